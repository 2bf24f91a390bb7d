//! The `hanoi` program, run as people run it.

mod check;
mod languages;
mod listings;
mod questions;
mod readings;
mod svg;
#[cfg(unix)]
mod terminal;
mod tree;
mod wordings;

use std::io::{Seek, Write};
use std::process::Command;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

/// The exit code, stdout and stderr.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let output = Command::new(HANOI)
        .env("HANOI_LOCALE", "en")
        .args(arguments)
        .stdin(stdin)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// The stdout of a command that must succeed in silence.
#[track_caller]
fn answer(arguments: &[&str]) -> String {
    let (code, stdout, stderr) = run(arguments, "");
    assert_eq!((code, stderr.as_str()), (0, ""), "{arguments:?}");
    stdout
}

#[track_caller]
fn ask(line: &str) -> String {
    answer(&words(line))
}

/// Checks for one line on stderr that holds `cause`, and nothing on stdout.
#[track_caller]
fn refuses(line: &str, input: impl AsRef<[u8]>, code: i32, cause: &str) {
    let (found, stdout, stderr) = run(&words(line), input);
    assert_eq!((found, stdout.as_str(), stderr.lines().count()), (code, "", 1), "{line}: {stderr}");
    assert!(stderr.contains(cause), "{line}: {stderr}");
}

/// A template filled in by plain replacement.
fn worded(template: &str, names: &[&str], moves: &[hanoi_oracle::Step]) -> String {
    let line = |(step, &(disk, from, to)): (u32, &hanoi_oracle::Step)| {
        let numbered =
            template.replace("{step}", &step.to_string()).replace("{disk}", &disk.to_string());
        numbered.replace("{from}", names[from]).replace("{to}", names[to]) + "\n"
    };
    (1..).zip(moves).map(line).collect()
}

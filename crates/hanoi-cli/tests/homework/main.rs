//! `hanoi judge` with no problem named. `data/` has programs in the manner of a first course.

mod changes;
mod demands;
mod mutants;
mod reports;
mod samples;

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn data(name: &str) -> PathBuf {
    Path::new("tests/homework/data").join(name)
}

/// The exit code, and all that it printed.
fn hanoi(command: &str, file: &Path, options: &[&str]) -> (i32, String) {
    let mut hanoi = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    hanoi.env("HANOI_LOCALE", "en");
    hanoi.env("HANOI_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("homework"));
    hanoi.envs((!hanoi_run::confinement::is_possible()).then_some(("HANOI_TRUST", "1")));
    let output = hanoi.arg(command).arg(file).args(options).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[track_caller]
fn report(file: &Path, options: &[&str]) -> Value {
    let (code, text) = hanoi("judge", file, &[options, &["--json"]].concat());
    let report: Value = serde_json::from_str(&text).expect(&text);
    assert_eq!(["right", "wrong", "unknown"][code as usize], report["verdict"], "{text}");
    report
}

/// The report on a source, which judging must leave as it is.
#[track_caller]
fn report_on(name: &str, text: &str, options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let report = report(&folder.path().join(name), options);
    assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    report
}

/// A source with its report's fix, if that has one.
#[track_caller]
fn fixed(text: &str, report: &Value) -> Option<String> {
    let mut lines = Vec::from_iter(text.split('\n'));
    for change in report["fix"].as_array()? {
        let line = &mut lines[change["line"].as_u64().unwrap() as usize - 1];
        assert_eq!(change["before"], *line);
        *line = change["after"].as_str().unwrap();
    }
    Some(lines.join("\n"))
}

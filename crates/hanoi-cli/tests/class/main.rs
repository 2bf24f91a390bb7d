//! Folders, zips and whole classes, as people hand them in.

mod archives;
mod layouts;
mod programs;
mod rows;
mod zip;

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

const TOWER: &str = "\
def move(n, a, b, c):
    if n > 0:
        move(n - 1, a, c, b)
        print(a, '->', c)
        move(n - 1, b, a, c)
";
const CALL: &str = "move(int(input()), 'A', 'B', 'C')\n";

/// A right homework in Python.
fn right() -> String {
    format!("{TOWER}{CALL}")
}

/// A temporary folder, in which `hanoi judge` is called.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk(TempDir::with_prefix("desk").unwrap());
        files.iter().for_each(|(path, text)| desk.write(path, text));
        desk
    }

    fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// With a cache that lasts, so that a source is compiled only once.
    fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
        command.envs(hanoi_run::confinement::trust_if_need_be());
        command.arg("judge").args(words).current_dir(&self.0);
        command.env("HANOI_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command.env("HANOI_LOCALE", "en").env_remove("HANOI_ROOT");
        command
    }

    /// Checks the exit code, and gives stdout and then stderr.
    #[track_caller]
    fn judge(&self, words: &[&str], code: i32) -> String {
        let Output { status, stdout, stderr } = self.command(words).output().unwrap();
        let text = String::from_utf8([stdout, stderr].concat()).unwrap();
        assert_eq!(status.code(), Some(code), "{text}");
        text
    }

    fn rows(&self, words: &[&str]) -> Vec<Value> {
        rows(self.command(&[&["--each", "--json"], words].concat()).output().unwrap())
    }
}

fn rows(output: Output) -> Vec<Value> {
    let all = serde_json::from_slice::<Value>(&output.stdout);
    let all = all.unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    all["files"].as_array().unwrap().clone()
}

/// One key of each row.
fn column<'a>(rows: &'a [Value], key: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[key].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

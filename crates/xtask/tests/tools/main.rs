//! `cargo xtask`, run as people run it.

mod bundler;
mod catalogue;
mod recipes;
mod scaffold;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

struct Outcome {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Outcome {
    /// Checks the exit code, and that each part occurs on stdout or stderr.
    #[track_caller]
    fn is(self, code: i32, parts: &[&str]) -> Outcome {
        let text = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.code, code, "{text}");
        parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
        self
    }
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn lasting_target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch")
}

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.envs(hanoi_run::confinement::trust_if_need_be());
    command.current_dir(folder).args(arguments).env("HANOI_LOCALE", "en");
    command
}

fn finish(command: &mut Command) -> Outcome {
    let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    Outcome {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn xtask(arguments: &[&str]) -> Outcome {
    finish(&mut command(repository(), arguments))
}

/// A workspace of its own that uses the real libraries, with one scaffolded problem, `mine`.
struct Scratch(TempDir);

impl Scratch {
    fn new() -> Scratch {
        let scratch = Scratch(tempfile::tempdir().unwrap());
        let library =
            |name| format!("{name} = {{ path = {:?} }}\n", repository().join("crates").join(name));
        let head = "[workspace]\nmembers = [\"problems/*\"]\nresolver = \"2\"\n[workspace.package]\n\
                    version = \"0.1.0\"\nlicense = \"MIT\"\nedition = \"2018\"\nrust-version = \"1.41\"\n\
                    [profile.dev]\ndebug = false\nincremental = false\n[workspace.dependencies]\n";
        let manifest = format!("{head}{}{}", library("hanoi-core"), library("hanoi-judge"));
        scratch.write("Cargo.toml", manifest);
        // Cargo refuses a pattern that matches nothing, so there is a first problem to start from.
        scratch.copy("problems/move-count", "problems/move-count");
        scratch.xtask(&["new", "mine"]).is(0, &["Created mine"]);
        scratch
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    #[track_caller]
    fn edit(&self, path: &str, old: &str, new: &str) {
        assert!(self.read(path).contains(old), "no {old:?} in {path}");
        self.write(path, self.read(path).replace(old, new));
    }

    /// Copies a file or folder of the repository.
    fn copy(&self, from: &str, to: &str) {
        match fs::read_dir(repository().join(from)) {
            Ok(entries) => entries
                .map(|entry| entry.unwrap().file_name().into_string().unwrap())
                .for_each(|name| {
                    self.copy(&format!("{from}/{name}"), &format!("{to}/{name}"));
                }),
            Err(_) => self.write(to, fs::read(repository().join(from)).unwrap()),
        }
    }

    fn sample(&self, input: &str, output: &str) {
        self.write("fixtures/mine/sample-1.in", input);
        self.write("fixtures/mine/sample-1.out", output);
    }

    /// In a target folder that outlives the workspace, so that nothing is compiled twice.
    fn lasting(&self, arguments: &[&str]) -> Command {
        let mut command = command(self.0.path(), arguments);
        command.env("CARGO_TARGET_DIR", lasting_target());
        command
    }

    fn xtask(&self, arguments: &[&str]) -> Outcome {
        finish(command(self.0.path(), arguments).env("CARGO_TARGET_DIR", self.path("target")))
    }
}

//! `hanoi judge` on a problem, `hanoi list` and `hanoi solution`, run as people run them.

mod calls;
mod causes;
mod comparing;
mod docs;
mod hunting;
mod installed;
mod judges;
mod languages;
mod limits;
mod refusals;
mod reports;
mod risks;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tempfile::TempDir;

/// The binary of `data/contestant.rs`.
static CONTESTANT: LazyLock<String> = LazyLock::new(|| {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.current_dir(&folder).arg(data("contestant.rs"));
    finish(rustc.args(["-O", "--edition=2021", "-o", "contestant.exe"])).is(0, &[]);
    // It arrives whole, for a runner that gives each test a process.
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join("contestant.exe");
    fs::rename(folder.path().join("contestant.exe"), &binary).unwrap();
    binary.display().to_string()
});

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

    #[track_caller]
    fn lacks(self, part: &str) -> Outcome {
        assert!(!self.stdout.is_empty(), "there is no report:\n{}", self.stderr);
        assert!(!self.stdout.contains(part), "{part:?} in:\n{}", self.stdout);
        self
    }

    /// The `causes` or `risks` of its JSON, each as its code, and `:line` if it has one.
    #[track_caller]
    fn remarks(&self, key: &str) -> Vec<String> {
        let shown = |remark: &serde_json::Value| {
            let line = remark["line"].as_u64().map(|line| format!(":{line}"));
            format!("{}{}", remark["code"].as_str().unwrap(), line.unwrap_or_default())
        };
        self.json()[key].as_array().unwrap().iter().map(shown).collect()
    }

    #[track_caller]
    fn has(self, key: &str, remarks: &[&str]) -> Outcome {
        assert_eq!(self.remarks(key), remarks, "{}", self.stdout);
        self
    }

    /// Checks that it has just this verdict and these causes.
    #[track_caller]
    fn fails(self, verdict: &str, causes: &[&str]) -> Outcome {
        self.is(1, &[&format!("\"verdict\":\"{verdict}\"")]).has("causes", causes)
    }

    /// Checks that it is AC, with just these risks.
    #[track_caller]
    fn passes(self, risks: &[&str]) -> Outcome {
        self.is(0, &["\"verdict\":\"AC\""]).has("risks", risks)
    }

    /// The lines of the input that the report shows.
    fn input(&self) -> Vec<&str> {
        let mut lines = self.stdout.lines().skip_while(|line| !line.starts_with("input "));
        let rows = lines.next().into_iter().chain(lines.take_while(|line| line.starts_with(' ')));
        rows.map(|row| &row[8..]).collect()
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn data(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/judge/data").join(path).display().to_string()
}

/// With a cache that lasts, so that a source is compiled only once.
fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.envs(hanoi_run::confinement::trust_if_need_be());
    command.args(arguments).env("HANOI_LOCALE", "en").env_remove("HANOI_ROOT");
    command.env("HANOI_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command
}

fn finish(command: &mut Command) -> Outcome {
    let (output, text) = (command.output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    let (stdout, stderr) = (text(output.stdout), text(output.stderr));
    Outcome { code: output.status.code().unwrap(), stdout, stderr }
}

fn hanoi(arguments: &[&str]) -> Outcome {
    finish(&mut command(arguments))
}

/// Judges with time to spare on a busy machine, unless `words` say otherwise. A hunt ends as soon
/// as it has shrunk a failure.
fn judge(id: &str, words: &[&str]) -> Outcome {
    hanoi(&[&["judge", "--time-limit=60", "--seconds=120", id], words].concat())
}

/// Judges a source with this name on the fixtures and the inputs that always run.
fn submit(id: &str, name: &str, source: impl AsRef<[u8]>) -> Outcome {
    submit_with(id, name, source, &[])
}

/// The same as JSON.
fn weigh(id: &str, name: &str, source: impl AsRef<[u8]>) -> Outcome {
    submit_with(id, name, source, &["--json"])
}

fn submit_with(id: &str, name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut judge = command(&["judge", "--time-limit=60", "--seconds=0.001", id]);
    let outcome = finish(judge.arg(format!("./{name}")).args(flags).current_dir(&folder));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "files were left beside the source");
    outcome
}

/// A folder of problems, with just one: `mine`.
struct Scratch(TempDir);

impl Scratch {
    /// `mine` has one case, whose output is `expected`.
    fn expecting(expected: &str) -> Scratch {
        let scratch = Scratch(tempfile::tempdir().unwrap());
        let facts = "time-limit-ms = 60000\nmemory-limit-mb = 128\n";
        let manifest = format!("[package]\nname = \"mine\"\n[package.metadata.judge]\n{facts}");
        scratch.write("problems/mine/Cargo.toml", manifest);
        scratch.sample("1\n", expected);
        scratch
    }

    /// Adds a line to the manifest's table.
    fn with(self, line: &str) -> Scratch {
        self.write("problems/mine/Cargo.toml", self.read("problems/mine/Cargo.toml") + line + "\n");
        self
    }

    /// Puts `mine` on one of the repository's judges.
    fn on_judge(self, judge: &str) -> Scratch {
        self.copy("problems/judges.toml", "problems/judges.toml");
        self.with(&format!("judge = {judge:?}"))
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

    /// Copies a file of the repository.
    fn copy(&self, from: &str, to: &str) {
        self.write(to, fs::read(repository().join(from)).unwrap());
    }

    fn sample(&self, input: &str, output: &str) {
        self.write("fixtures/mine/sample-1.in", input);
        self.write("fixtures/mine/sample-1.out", output);
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = command(arguments);
        command.current_dir(&self.0).env("HANOI_ROOT", self.0.path());
        command
    }

    fn hanoi(&self, arguments: &[&str]) -> Outcome {
        finish(&mut self.command(arguments))
    }

    fn judge(&self, words: &[&str]) -> Outcome {
        self.hanoi(&[&["judge", "mine"], words].concat())
    }

    fn limited(&self, limit: &str, mode: &str) -> Outcome {
        self.judge(&[limit, &CONTESTANT, mode])
    }

    fn contestant(&self, words: &[&str]) -> Outcome {
        self.judge(&[&[&**CONTESTANT], words].concat())
    }
}

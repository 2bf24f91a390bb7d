//! What the runs on a problem have shown.

use anyhow::{Context, Result};
use hanoi_messages::say;
use hanoi_run::outcome::{Usage, Verdict};
use hanoi_run::test::Test;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Findings {
    /// The problem's id, and its name on the judge that was asked for.
    pub id: String,
    pub name: String,
    /// The limits, and where each comes from.
    pub limits: String,
    pub verdict: Verdict,
    /// The user's own input, if that ran instead of the fixtures.
    pub case: Option<String>,
    /// Generated inputs follow the fixtures.
    pub hunts: bool,
    /// Those that ran, in order.
    pub fixtures: Vec<Fixture>,
    /// How many were left out after a TLE.
    pub skipped: usize,
    pub hunted: Hunted,
    pub failure: Option<Failure>,
}

pub struct Fixture {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
}

/// The generated inputs that passed.
#[derive(Default)]
pub struct Hunted {
    pub inputs: usize,
    pub usage: Usage,
    pub seed: u64,
    /// They hold every case within the judge's range.
    pub exhausted: bool,
    /// For a program that is too slow: the largest input that it managed, and what that took.
    pub managed: Option<(String, Usage)>,
}

pub struct Failure {
    pub verdict: Verdict,
    /// Set if it is a fixture, and not the smallest input found.
    pub fixture: Option<String>,
    pub beyond: bool,
    pub input: Vec<u8>,
    /// For a function, the input as calls.
    pub calls: Vec<String>,
    /// The starts of the right output and of the program's.
    pub expected: Vec<u8>,
    pub found: Vec<u8>,
    pub reasons: Vec<String>,
    /// The board where a list of moves goes wrong.
    pub board: Vec<String>,
    /// The start of what a function printed besides its result.
    pub printed: Vec<u8>,
    pub usage: Usage,
    pub(crate) test: Arc<Test>,
}

impl Findings {
    /// Before anything has run.
    pub(crate) fn new(id: String, name: String, limits: String) -> Findings {
        let (verdict, hunted) = (Verdict::Accepted, Hunted::default());
        Findings {
            id,
            name,
            limits,
            verdict,
            case: None,
            hunts: false,
            fixtures: Vec::new(),
            skipped: 0,
            hunted,
            failure: None,
        }
    }

    /// The most that any run used.
    pub fn usage(&self) -> Usage {
        let others = self.fixtures.iter().map(|it| it.usage);
        others.chain(self.failure.as_ref().map(|it| it.usage)).fold(self.hunted.usage, Usage::max)
    }
}

impl Failure {
    /// Writes `<id>.in`, and `<id>.out` beside it, and returns the path of the first.
    pub fn save(&self, folder: &Path, id: &str) -> Result<PathBuf> {
        let [input, output] = ["in", "out"].map(|it| folder.join(format!("{id}.{it}")));
        _ = fs::remove_file(&output);
        let expected = self.test.expected.get();
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&input, &self.input))
            .and_then(|()| expected.iter().try_for_each(|it| fs::copy(&***it, &output).map(drop)))
            .with_context(|| say!("cannot-write-file", file = input.display()))?;
        Ok(input)
    }
}

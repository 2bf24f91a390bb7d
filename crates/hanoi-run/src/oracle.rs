//! Talks to the oracle, the program that holds every spec.
//!
//! It is a process of its own even where it is our own binary: a child inherits its parent's peak
//! memory, so a judge that had held a large answer would misreport the student's.

use crate::process;
use crate::scratch::{self, Held};
use crate::test::{Reach, Test};
use anyhow::{Context, Result, anyhow, bail, ensure};
use hanoi_catalogue::{Checker, Problem};
use hanoi_messages::say;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};
use std::sync::{Arc, LazyLock};
use tempfile::TempDir;

/// How many inputs it prepares while the programs run.
const AHEAD: usize = 3;

type Words = Result<Vec<OsString>>;

pub struct Oracle {
    /// The problems whose specs it holds.
    specs: BTreeSet<String>,
    words: LazyLock<Words, Box<dyn FnOnce() -> Words + Send>>,
}

/// Which of a spec's inputs to go through.
#[derive(Clone, Copy)]
pub struct Plan {
    pub reach: Reach,
    pub seed: u64,
    /// The most inputs of listed cases and of random ones.
    pub depth: Option<[usize; 2]>,
}

impl Oracle {
    /// `locate` gives the command that starts it, and is called when the oracle is first needed.
    pub fn new(specs: BTreeSet<String>, locate: impl FnOnce() -> Words + Send + 'static) -> Oracle {
        Oracle { specs, words: LazyLock::new(Box::new(locate)) }
    }

    pub fn has_spec(&self, problem: &Problem) -> bool {
        problem.has_spec() && self.specs.contains(&problem.id)
    }

    /// The judge's most demanding input.
    pub fn largest(&self, problem: &Problem) -> Result<Vec<u8>> {
        succeeded(self.run(&["largest", &problem.id], &[])?)
    }

    /// Holds a spec to its own search and range, and says what was compared.
    pub fn audit(&self, problem: &Problem) -> Result<String> {
        let said = succeeded(self.run(&["audit", &problem.id], &[])?)?;
        Ok(String::from_utf8(said)?.trim_end().into())
    }

    pub fn answer(&self, problem: &Problem, input: &Path) -> Result<Vec<u8>> {
        succeeded(self.run(&["answer", &problem.id], &[input])?)
    }

    /// The answer to a user's input, and whether that is beyond the judge's range. Nothing bounds
    /// such an input, so the oracle is held to limits.
    pub fn case(&self, problem: &Problem, input: &Path) -> Result<(Vec<u8>, bool)> {
        let mut command = self.command()?;
        command.args(["case", &problem.id]).arg(input);
        let time = std::time::Duration::from_secs(10);
        let limits = process::Limits { time, memory_bytes: 1 << 30, output_bytes: 256 << 20 };
        let mut said = succeeded(process::output_within(command, &limits)?)?;
        let answer = said.split_off(said.len().min("within\n".len()));
        Ok((answer, said == b"beyond\n"))
    }

    /// What the problem's checker finds wrong with an output. A `loose` one overlooks letter case
    /// and spacing.
    pub fn fault(
        &self,
        problem: &Problem,
        files: [&Path; 2],
        loose: bool,
    ) -> Result<Option<String>> {
        let checker = if problem.checker == Checker::Spec { &problem.id } else { "shortest-path" };
        let words =
            Vec::from_iter(["verdict", checker].into_iter().chain(loose.then_some("--loose")));
        match self.run(&words, &files)? {
            reply if reply.status.code() == Some(1) => {
                Ok(Some(String::from_utf8_lossy(&reply.stdout).trim_end().into()))
            }
            reply => succeeded(reply).map(|_| None),
        }
    }

    /// How many cases an input holds, and the first few as tests of their own.
    pub fn split(&self, problem: &Problem, input: &Path) -> Result<(usize, Vec<Arc<Test>>)> {
        let folder = Arc::new(scratch::folder()?);
        let said = succeeded(self.run(&["split", &problem.id], &[folder.path(), input])?)?;
        let tests = (0..).map(|index| generated(&folder, index, false));
        let tests = tests.take_while(|test| test.input.exists()).collect();
        Ok((String::from_utf8(said)?.trim().parse()?, tests))
    }

    /// The plan's inputs in their order or, to `climb`, going up in size quickly.
    pub fn inputs(&self, problem: &Problem, plan: Plan, climb: bool) -> Result<Inputs> {
        let mut talk = self.talk("inputs", problem, plan, climb.then_some("--climb".into()))?;
        (0..AHEAD).for_each(|_| talk.say("next"));
        Ok(Inputs { talk, exhausted: false })
    }

    /// Has inputs tried that are smaller than one that failed, until `fails` gives `None`.
    pub fn shrink(
        &self,
        problem: &Problem,
        plan: Plan,
        failed: (&Test, Option<usize>),
        mut fails: impl FnMut(Arc<Test>) -> Result<Option<bool>>,
    ) -> Result<()> {
        let start = match failed {
            (_, Some(index)) => format!("--nth={index}").into(),
            (test, None) => OsString::from_iter(["--failing=".as_ref(), test.input.as_os_str()]),
        };
        let mut talk = self.talk("shrink", problem, plan, Some(start))?;
        while let Ok(offer) = talk.hear()?
            && let Some(failed) = fails(offer.test)?
        {
            talk.say(if failed { "fail" } else { "pass" });
        }
        Ok(())
    }

    pub fn binary(&self) -> Result<PathBuf> {
        Ok(self.command()?.get_program().into())
    }

    fn command(&self) -> Result<Command> {
        let words = self.words.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env(hanoi_messages::VARIABLE, hanoi_messages::language());
        Ok(command)
    }

    fn run(&self, words: &[&str], files: &[&Path]) -> Result<Output> {
        let mut command = self.command()?;
        command.args(words).args(files);
        process::output_within(command, &process::Limits::NONE)
    }

    fn talk(
        &self,
        verb: &str,
        problem: &Problem,
        plan: Plan,
        more: Option<OsString>,
    ) -> Result<Talk> {
        let (mut command, folder) = (self.command()?, Arc::new(scratch::folder()?));
        command.args([verb, &problem.id]).arg(folder.path()).arg(format!("--seed={}", plan.seed));
        command.args((plan.reach == Reach::All).then_some("--all")).args(more);
        if let Some([listed, random]) = plan.depth {
            command.args([format!("--listed={listed}"), format!("--random={random}")]);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().with_context(|| say!("oracle-cannot-run"))?;
        let lines = BufReader::new(child.stdout.take().expect("it is piped"));
        Ok(Talk { child, lines, folder })
    }
}

fn succeeded(reply: Output) -> Result<Vec<u8>> {
    ensure!(reply.status.success(), complaint(&reply.stderr));
    Ok(reply.stdout)
}

fn complaint(stderr: &[u8]) -> String {
    let text = String::from_utf8_lossy(stderr);
    say!("oracle-stopped", cause = text.trim_start_matches("error: ").trim_end())
}

fn generated(folder: &Arc<TempDir>, index: usize, beyond: bool) -> Arc<Test> {
    let [input, expected] = ["in", "out"].map(|it| Held::within(folder, &format!("{index}.{it}")));
    Arc::new(Test { name: None, input, expected: expected.into(), hash: None, beyond })
}

pub struct Offer {
    pub test: Arc<Test>,
    /// It is among the smallest or the most demanding, which run however long they take.
    pub is_essential: bool,
}

/// A conversation, a line at a time. The oracle's `program` module has the protocol.
struct Talk {
    child: Child,
    lines: BufReader<ChildStdout>,
    folder: Arc<TempDir>,
}

impl Talk {
    /// If the oracle has gone, its last words are still to be heard.
    fn say(&mut self, word: &str) {
        _ = self
            .child
            .stdin
            .as_mut()
            .expect("it is piped")
            .write_all(format!("{word}\n").as_bytes());
    }

    /// An input, or the word with which the oracle ends.
    fn hear(&mut self) -> Result<Result<Offer, String>> {
        let mut line = String::new();
        self.lines.read_line(&mut line)?;
        process::check_interruption()?;
        match Vec::from_iter(line.split_whitespace())[..] {
            [index, kind, range] => Ok(Ok(Offer {
                test: generated(&self.folder, index.parse()?, range == "beyond"),
                is_essential: ["small", "demanding"].contains(&kind),
            })),
            [end] => Ok(Err(end.into())),
            _ => {
                let mut stderr = Vec::new();
                self.child.stderr.as_mut().expect("it is piped").read_to_end(&mut stderr)?;
                bail!(complaint(&stderr))
            }
        }
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub struct Inputs {
    talk: Talk,
    /// Every case within the judge's range has been offered.
    pub exhausted: bool,
}

impl Iterator for Inputs {
    type Item = Result<Offer>;

    fn next(&mut self) -> Option<Result<Offer>> {
        self.talk.say("next");
        let heard = self.talk.hear();
        heard.map(|it| it.map_err(|end| self.exhausted = end == "exhausted").ok()).transpose()
    }
}

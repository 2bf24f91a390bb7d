//! One program on one test: run, compare, verdict.

use crate::build::{Call, Program, Ran};
use crate::compare::{Edges, Strictness, first_difference, identical};
use crate::excerpt::{Excerpt, head};
use crate::oracle::Oracle;
use crate::outcome::{Finding, Outcome, Usage, Verdict};
use crate::process::{self, End, Limits};
use crate::scratch::Held;
use crate::test::Test;
use crate::{cores, explain};
use anyhow::{Context, Result, bail, ensure};
use hanoi_catalogue::fixtures::Summary;
use hanoi_catalogue::{Checker, Comparison, Problem, Quirk};
use hanoi_messages::say;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

/// Java and Python print this when a second thread throws, and then exit with 0.
const THREAD_DIED: &str = "Exception in thread ";
/// How much is kept of what a function prints besides its result.
const ASIDE_BYTES: usize = 2000;

/// What a program is held to.
#[derive(Clone)]
pub struct Rules {
    pub time: Duration,
    pub memory_bytes: u64,
    pub strictness: Strictness,
    pub presentation_error: bool,
    /// Of these, those count that mind the edges of an output.
    pub quirks: Vec<Quirk>,
    /// The environment variable that names a file, which replaces stdout if it is written.
    pub output_variable: Option<String>,
    /// Only that file counts.
    pub stdout_is_aside: bool,
}

pub struct Pipeline<'a> {
    pub oracle: &'a Oracle,
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub rules: Rules,
    /// No TLE needs to be confirmed any more.
    is_slow: AtomicBool,
}

impl<'a> Pipeline<'a> {
    pub fn new(
        oracle: &'a Oracle,
        problem: &'a Problem,
        program: &'a Program,
        rules: Rules,
    ) -> Self {
        Pipeline { oracle, problem, program, rules, is_slow: false.into() }
    }

    /// The same for another program, whose TLE would be no verdict.
    pub fn trying<'b>(&'b self, program: &'b Program) -> Pipeline<'b> {
        Pipeline { program, rules: self.rules.clone(), is_slow: true.into(), ..*self }
    }

    pub fn run(&self, test: &Test) -> Result<Outcome> {
        let Ran { run, stderr, left_behind, refused } = self.start(test)?;
        let usage = Usage { time: run.time, peak_bytes: run.peak_bytes };
        let (output, aside) = match (run.named_output, self.rules.stdout_is_aside) {
            (named, false) => (named.unwrap_or(run.stdout), Vec::new()),
            (named, true) => {
                let output = named.map_or_else(tempfile::NamedTempFile::new, Ok)?;
                (output, head(run.stdout.path(), ASIDE_BYTES)?)
            }
        };
        let seconds = |time: Duration| format!("{:.2}", time.as_secs_f64());
        let (wall, mb) = (seconds(run.wall_time), self.rules.memory_bytes >> 20);
        let mut finding = match (run.end, run.time) {
            _ if run.overstepped.is_some() => Verdict::RuntimeError.into(),
            (End::Exited(status), _) => self.ended(test, output.path(), status, &stderr)?,
            (End::OutOfTime, _) => {
                let limit = self.rules.time.as_secs_f64();
                Verdict::TimeLimit.because(say!("run-out-of-time", seconds = limit))
            }
            (End::Stalled, Some(time)) => {
                Verdict::TimeLimit.because(say!("run-stalled", wall = wall, cpu = seconds(time)))
            }
            (End::Stalled, None) => Verdict::TimeLimit.because(say!("run-stopped", wall = wall)),
            (End::OutOfMemory, _) if run.mostly_stack => {
                Verdict::MemoryLimit.because(say!("run-out-of-stack", mb = mb))
            }
            (End::OutOfMemory, _) => {
                Verdict::MemoryLimit.because(say!("run-out-of-memory", mb = mb))
            }
            (End::Flooded, _) => {
                Verdict::OutputLimit.because(say!("run-flooded", mb = test.output_limit() >> 20))
            }
        };
        if finding.verdict.is_of_the_output() && output.as_file().metadata()?.len() == 0 {
            finding.reasons.push(match left_behind {
                Some(name) => say!("run-wrote-a-file", file = format!("{name:?}")),
                None => say!("run-printed-nothing"),
            });
        }
        finding.reasons.extend(refused.filter(|_| !finding.passed()).map(|it| it.to_string()));
        Ok(Outcome { finding, usage, writes: run.writes, output, aside, stderr })
    }

    pub fn limits(&self, test: &Test) -> Limits {
        let Rules { time, memory_bytes, .. } = self.rules;
        Limits { time, memory_bytes, output_bytes: test.output_limit() }
    }

    /// Runs that share the machine slow one another down, so the first TLE is tried again alone.
    fn start(&self, test: &Test) -> Result<Ran> {
        let (limits, output_variable) = (&self.limits(test), self.rules.output_variable.as_deref());
        let call = Call { output_variable, ..Call::new(&test.input, limits) };
        let too_slow = |ran: &Ran| matches!(ran.run.end, End::OutOfTime | End::Stalled);
        let (ran, had_company) = cores::in_company(|| self.program.run(&call));
        let ran = ran?;
        if !too_slow(&ran) || !had_company || self.is_slow.load(SeqCst) {
            return Ok(ran);
        }
        cores::alone(|| {
            let ran = if self.is_slow.load(SeqCst) { ran } else { self.program.run(&call)? };
            self.is_slow.store(too_slow(&ran), SeqCst);
            Ok(ran)
        })
    }

    fn ended(
        &self,
        test: &Test,
        output: &Path,
        status: ExitStatus,
        stderr: &str,
    ) -> Result<Finding> {
        let mut reasons = Vec::new();
        if status.success() {
            let finding = self.check(test, output)?;
            if finding.passed() || !stderr.contains(THREAD_DIED) {
                return Ok(finding);
            }
            reasons.push(say!("run-thread-died"));
        } else {
            reasons.push(process::describe(status));
        }
        reasons.extend(explain::stderr(stderr));
        let machine = self.program.language.and_then(|language| language.machine);
        if machine.is_some_and(|machine| stderr.contains(machine.out_of_memory)) {
            return Ok(Finding { reasons, ..Verdict::MemoryLimit.into() });
        }
        if !process::crashed(status) && self.check(test, output)?.passed() {
            reasons.push(say!("run-right-but-exit"));
        }
        Ok(Finding { reasons, ..Verdict::RuntimeError.into() })
    }

    /// Whether `found` is a right output for `test`.
    pub fn check(&self, test: &Test, found: &Path) -> Result<Finding> {
        let same = match &test.hash {
            Some(hash) => Summary::of(found)? == *hash,
            None => identical(self.expected(test)?, found)?,
        };
        match &test.hash {
            _ if same => Ok(Verdict::Accepted.into()),
            _ if self.problem.checker != Checker::Exact => self.ask_the_checker(test, found),
            // One of our own programs may be the only source of the text.
            Some(hash) if self.rules.strictness == Strictness::Bytes => {
                let found = Summary::of(found)?;
                let reasons = vec![
                    say!("output-expected-hash", bytes = hash.bytes, hash = hash.sha256),
                    say!("output-found-hash", bytes = found.bytes, hash = found.sha256),
                ];
                Ok(Finding { reasons, ..Verdict::WrongAnswer.into() })
            }
            _ => self.compare(self.expected(test)?, found),
        }
    }

    fn compare(&self, expected: &Path, found: &Path) -> Result<Finding> {
        let Rules { strictness, presentation_error, .. } = self.rules;
        let misspaced =
            if presentation_error { Verdict::PresentationError } else { Verdict::WrongAnswer };
        let Some([here, there]) = first_difference(expected, found, strictness)? else {
            let overlooked = Edges::of(found)?.minded_by(&Edges::of(expected)?);
            return Ok(match overlooked.iter().find(|quirk| self.rules.quirks.contains(quirk)) {
                Some(&quirk) => misspaced.because(explain::edge(quirk)),
                None => Finding { overlooked, ..Verdict::Accepted.into() },
            });
        };
        let excerpts =
            [Excerpt::read(expected, here, strictness)?, Excerpt::read(found, there, strictness)?];
        let mut reasons = explain::difference(&excerpts[0], &excerpts[1]);
        let agree = |looser| first_difference(expected, found, looser).map(|it| it.is_none());
        let only_spacing = agree(Strictness::NoSpacing)?;
        if only_spacing {
            reasons.push(say!("output-only-spacing"));
        } else if agree(Strictness::Judge(Comparison::TokensInAnyCase))? {
            reasons.push(say!("output-only-case"));
        }
        let verdict = if only_spacing { misspaced } else { Verdict::WrongAnswer };
        Ok(Finding { reasons, difference: Some(excerpts), ..verdict.into() })
    }

    fn ask_the_checker(&self, test: &Test, found: &Path) -> Result<Finding> {
        let fault = |output, loose| self.oracle.fault(self.problem, [&test.input, output], loose);
        if let Some(text) = fault(found, false)? {
            let mut reasons = Vec::from_iter(text.lines().map(String::from));
            reasons.extend(fault(found, true)?.is_none().then(|| say!("output-case-or-spacing")));
            return Ok(Finding { reasons, ..Verdict::WrongAnswer.into() });
        }
        // Our own tests would otherwise never notice a spoilt fixture.
        if self.rules.strictness == Strictness::Bytes
            && let (Some(_), Some(expected)) = (&test.name, test.expected.get())
            && let Some(fault) = fault(expected, false)?
        {
            bail!(say!("fixture-wrong", fault = fault));
        }
        Ok(Verdict::Accepted.into())
    }

    /// The right output. That of a hashed fixture comes from the spec or else from the problem's
    /// own binary, and the hash vouches for it.
    pub fn expected<'t>(&self, test: &'t Test) -> Result<&'t Path> {
        if let Some(expected) = test.expected.get() {
            return Ok(expected);
        }
        let failure =
            || say!("fixture-not-restored", name = test.name.as_deref().unwrap_or_default());
        let text = if self.oracle.has_spec(self.problem) {
            self.oracle.answer(self.problem, &test.input)?
        } else {
            let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
            cargo.args(["run", "--quiet", "--manifest-path"]);
            cargo.arg(self.problem.manifest_path().with_context(failure)?);
            let limits = Limits { output_bytes: test.output_limit(), ..Limits::NONE };
            std::fs::read(process::run(cargo, &test.input, &limits)?.stdout)?
        };
        let restored = Held::holding(&text)?;
        let vouched =
            self.problem.checker != Checker::Exact || Some(Summary::of(&restored)?) == test.hash;
        ensure!(vouched, failure());
        Ok(test.expected.get_or_init(|| restored))
    }
}

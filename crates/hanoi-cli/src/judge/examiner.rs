//! Judges one program, on a problem or as homework, and words the result.

use super::args::JudgeArgs;
use super::page::{label, print};
use super::words::flag_of_the_program;
use super::{homework, json, text, warn, warn_once_of_no_sandbox};
use crate::{home, progress};
use anyhow::{Result, bail};
use hanoi_catalogue::Asked;
use hanoi_grader::homework::judge as judge_homework;
use hanoi_grader::judge::{Failure, Grader, Options, Progress, Report, Submission};
use hanoi_messages::command_line::causes;
use hanoi_messages::say;
use hanoi_run::{Cache, Oracle, Reach, Verdict, cores};
use hanoi_source::Source;
use serde_json::Value;
use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

const HUNT_TIME: Duration = Duration::from_secs(5);
/// How many generated inputs each program of a class meets, unless `--seconds` is given.
const CLASS_INPUTS: usize = 40;

pub struct Examiner<'a> {
    /// Missing for homework.
    asked: Option<Asked<'a>>,
    pub args: &'a JudgeArgs,
    oracle: Oracle,
    cache: Cache,
}

/// One program's result in a class's table.
pub struct Row {
    /// The verdict as scripts read it, and as people do.
    pub code: String,
    pub label: String,
    pub cause: String,
    pub exit_code: u8,
    pub json: Value,
}

impl<'a> Examiner<'a> {
    pub fn new(asked: Option<Asked<'a>>, args: &'a JudgeArgs) -> Result<Examiner<'a>> {
        match (asked, args.problem.given(), args.homework.given()) {
            (None, Some(flag), _) => bail!(say!("call-needs-a-problem", flag = flag)),
            (Some(_), _, Some(flag)) => bail!(say!("call-only-for-homework", flag = flag)),
            _ => homework::options(args).validate()?,
        }
        Ok(Examiner { asked, args, oracle: home::oracle(), cache: home::cache()? })
    }

    /// Prints the whole report, and returns the exit code.
    pub fn one(&self, words: &[OsString]) -> Result<u8> {
        let Some(asked) = self.asked else {
            return self.one_homework(Path::new(&words[0]));
        };
        let texts = Vec::from_iter(words.iter().map(|word| word.to_string_lossy().into_owned()));
        let submission = Submission::new(&texts, self.args.encoding)?;
        if let Some(flag) = flag_of_the_program(words) {
            warn(&say!("call-flag-goes-to-the-program", flag = flag.display()));
        }
        let (mut report, notes_shown) = self.with_progress(asked, &submission)?;
        let save = |failure: &Failure| {
            failure.save(&home::cache_folder()?.join("judge"), &asked.problem.id)
        };
        let mut saved = None;
        match report.failure.as_ref().map(save).transpose() {
            Ok(path) => saved = path,
            Err(error) => report.notes.push(causes(&*error)),
        }
        let file = submission.source().map_or("", |source| &source.shown);
        print(&match self.args.json {
            true => format!("{}\n", json::report(&report, &asked.problem.id, saved.as_deref())),
            false => text::ending(&report, file, notes_shown, saved.as_deref()),
        })?;
        Ok(self.exit_code(&report))
    }

    fn one_homework(&self, path: &Path) -> Result<u8> {
        let bar = progress::spinner().with_message(say!("progress-running"));
        let report = judge_homework(path, &homework::options(self.args), &self.cache)?;
        drop(bar);
        if self.args.json {
            print(&format!("{}\n", homework::json(&report)))?;
        } else {
            warn_once_of_no_sandbox();
            print(&homework::text(&report))?;
        }
        Ok(report.exit_code())
    }

    /// Prints the first verdict as soon as there is one, and says how many notes went with it.
    fn with_progress(&self, asked: Asked, submission: &Submission) -> Result<(Report, usize)> {
        let (bar, notes_shown) = (progress::spinner(), OnceLock::new());
        let progress = |progress: Progress| match progress {
            Progress::Compiling => bar.set_message(say!("progress-compiling")),
            Progress::Running => bar.set_message(say!("progress-running")),
            Progress::Hunting => bar.set_message(say!("progress-hunting")),
            Progress::Shrinking => bar.set_message(say!("progress-shrinking")),
            Progress::Diagnosing => bar.set_message(say!("progress-diagnosing")),
            Progress::FixturesDone(_) if self.args.json => {}
            Progress::FixturesDone(report) => bar.suspend(|| {
                warn_once_of_no_sandbox();
                _ = notes_shown.set(print(&text::beginning(report)).map(|()| report.notes.len()));
            }),
        };
        let Examiner { oracle, cache, .. } = self;
        let grader = Grader { oracle, cache, options: &self.options(), progress: &progress };
        Ok((grader.judge(asked, submission)?, notes_shown.into_inner().unwrap_or(Ok(0))?))
    }

    /// Judges one file of a class, on one core. An error says that it got no verdict.
    pub fn row(&self, path: &Path) -> Result<Row> {
        let Some(asked) = self.asked else {
            let report = judge_homework(path, &homework::options(self.args), &self.cache)?;
            return Ok(homework::row(&report));
        };
        let given = &self.args.problem;
        let hunt_inputs = if given.seconds.is_some() { usize::MAX } else { CLASS_INPUTS };
        let options =
            &Options { threads: 1, hunt_inputs, second_build: given.strict, ..self.options() };
        let submission = Submission::Source(Source::read(path, self.args.encoding)?, Vec::new());
        let grader =
            Grader { oracle: &self.oracle, cache: &self.cache, options, progress: &|_| {} };
        let report = grader.judge(asked, &submission)?;
        Ok(Row {
            code: report.verdict().code().into(),
            label: label(report.verdict()),
            cause: text::summary(&report, &path.file_name().unwrap_or_default().to_string_lossy()),
            exit_code: self.exit_code(&report),
            json: json::report(&report, &asked.problem.id, None),
        })
    }

    fn options(&self) -> Options {
        let given = &self.args.problem;
        Options {
            reach: if given.all { Reach::All } else { Reach::Judge },
            hunt_time: given.seconds.unwrap_or(HUNT_TIME),
            hunt_inputs: usize::MAX,
            seed: given.seed.unwrap_or_default(),
            time_limit: given.time_limit,
            memory_limit_mb: given.memory_limit,
            second_build: true,
            threads: cores::count(),
        }
    }

    fn exit_code(&self, report: &Report) -> u8 {
        let is_risky = self.args.problem.strict && !report.risks.is_empty();
        (report.verdict() != Verdict::Accepted || is_risky).into()
    }
}

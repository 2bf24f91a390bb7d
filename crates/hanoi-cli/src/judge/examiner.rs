//! Judges one program, on a problem or as homework, and words the result.

use super::flags::Flags;
use super::page::{label, print};
use super::row::Row;
use super::text::{self, Shown};
use super::{homework, json};
use crate::{home, progress};
use anyhow::{Result, bail};
use hanoi_catalogue::Asked;
use hanoi_grader::causes::notes_on_saving;
use hanoi_grader::handin::{self, Handin};
use hanoi_grader::homework::judge as judge_homework;
use hanoi_grader::judge::{Failure, Grader, Options, Progress, Submission};
use hanoi_grader::{Findings, Report};
use hanoi_messages::command_line::causes;
use hanoi_messages::say;
use hanoi_run::{Cache, Oracle, Reach, cores};
use hanoi_source::Sources;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

const HUNT_TIME: Duration = Duration::from_secs(5);
/// How many generated inputs each program of a class meets, unless `--seconds` is given.
const CLASS_INPUTS: usize = 40;

pub struct Examiner<'a> {
    /// Missing for homework.
    asked: Option<Asked<'a>>,
    pub args: &'a Flags,
    oracle: Oracle,
    cache: Cache,
}

impl<'a> Examiner<'a> {
    pub fn new(asked: Option<Asked<'a>>, args: &'a Flags) -> Result<Examiner<'a>> {
        match (asked, args.problem.given(), args.homework.given()) {
            (None, Some(flag), _) => bail!(say!("call-needs-a-problem", flag = flag)),
            (Some(_), _, Some(flag)) => bail!(say!("call-only-for-homework", flag = flag)),
            _ => homework::options(&args.homework, args.strict).validate()?,
        }
        Ok(Examiner { asked, args, oracle: home::oracle(), cache: home::cache()? })
    }

    /// Prints the whole report, and returns the exit code.
    pub fn one(&self, words: &[OsString]) -> Result<u8> {
        let (submission, (mut report, notes)) = match self.asked {
            Some(asked) => {
                let texts =
                    Vec::from_iter(words.iter().map(|it| it.to_string_lossy().into_owned()));
                let (submission, notes) = Submission::new(&texts, self.args.encoding)?;
                let mut judged = self.with_progress(asked, &submission)?;
                judged.0.notes.extend(notes);
                (submission, judged)
            }
            None => {
                let Handin { sources, notes } =
                    handin::open_with_neighbours(words[0].as_ref(), self.args.encoding)?;
                let _bar = progress::spinner().with_message(say!("progress-running"));
                let mut report = self.homework(&sources)?;
                report.notes.extend(notes);
                (Submission::Source(sources), (report, None))
            }
        };
        let saved = save(&report).unwrap_or_else(|error| {
            report.notes.push(causes(&*error));
            None
        });
        let (file, saved) =
            (submission.sources().map_or("", |it| &it.main().shown), saved.as_deref());
        print(&match self.args.json {
            true => json::line(&json::report(&report, saved)),
            false => {
                self.text(&report, &Shown { file, notes, show_fix: self.args.show_fix, saved })
            }
        })?;
        Ok(report.exit_code(self.args.strict))
    }

    fn homework(&self, sources: &Sources) -> Result<Report> {
        let options = homework::options(&self.args.homework, self.args.strict);
        let mut report = judge_homework(sources, &options, &self.cache)?;
        report.notes.extend(notes_on_saving(sources));
        Ok(report)
    }

    /// All of a report that has not been shown.
    fn text(&self, report: &Report, shown: &Shown) -> String {
        match &report.findings {
            Findings::Problem(findings) => text::report(report, findings, shown),
            Findings::Homework(findings) => homework::text(report, findings, shown),
        }
    }

    /// Prints what the fixtures show as soon as they have run, and says how many notes went with it.
    fn with_progress(
        &self,
        asked: Asked,
        submission: &Submission,
    ) -> Result<(Report, Option<usize>)> {
        let (bar, notes_shown) = (progress::spinner(), OnceLock::new());
        let progress = |progress: Progress| match progress {
            Progress::Compiling => bar.set_message(say!("progress-compiling")),
            Progress::Running => bar.set_message(say!("progress-running")),
            Progress::Hunting => bar.set_message(say!("progress-hunting")),
            Progress::Shrinking => bar.set_message(say!("progress-shrinking")),
            Progress::Diagnosing => bar.set_message(say!("progress-diagnosing")),
            Progress::FixturesDone(..) if self.args.json => {}
            Progress::FixturesDone(findings, notes) => bar.suspend(|| {
                _ = notes_shown.set(print(&text::beginning(findings, notes)).map(|()| notes.len()));
            }),
        };
        let Examiner { oracle, cache, .. } = self;
        let grader = Grader { oracle, cache, options: &self.options(), progress: &progress };
        Ok((grader.judge(asked, submission)?, notes_shown.into_inner().transpose()?))
    }

    /// Judges one submission of a class, on one core. An error says that it got no verdict.
    pub fn row(&self, Handin { sources, notes }: &Handin) -> Result<Row> {
        let mut report = match self.asked {
            Some(asked) => self.briefly(asked, sources)?,
            None => self.homework(sources)?,
        };
        report.notes.extend_from_slice(notes);
        let file = &*sources.main().shown;
        let name = &Path::new(file).file_name().unwrap_or_default().to_string_lossy();
        let row = match &report.findings {
            Findings::Problem(findings) => {
                let (code, label) = (findings.verdict.code().into(), label(findings.verdict));
                let cause = text::summary(&report, findings, name);
                Row { code, label, cause, ..Row::default() }
            }
            Findings::Homework(findings) => homework::row(&report, findings),
        };
        let shown = Shown { file, notes: None, show_fix: self.args.show_fix, saved: None };
        let risks =
            report.risks.iter().map(|it| say!("report-risk", risk = text::remark(it, name)));
        Ok(Row {
            line: report.line(),
            notes: risks.chain(report.warnings.clone()).chain(report.notes.clone()).collect(),
            exit_code: report.exit_code(self.args.strict),
            json: json::report(&report, None),
            text: self.text(&report, &shown),
            ..row
        })
    }

    fn briefly(&self, asked: Asked, sources: &Sources) -> Result<Report> {
        let hunt_inputs =
            if self.args.problem.seconds.is_some() { usize::MAX } else { CLASS_INPUTS };
        let options = &Options { threads: 1, hunt_inputs, ..self.options() };
        let grader =
            Grader { oracle: &self.oracle, cache: &self.cache, options, progress: &|_| {} };
        grader.judge(asked, &Submission::Source(sources.clone()))
    }

    fn options(&self) -> Options {
        let given = &self.args.problem;
        Options {
            reach: if given.all { Reach::All } else { Reach::Judge },
            case: given.case.clone(),
            hunt_time: given.seconds.unwrap_or(HUNT_TIME),
            hunt_inputs: usize::MAX,
            seed: given.seed.unwrap_or_default(),
            time_limit: given.time_limit,
            memory_limit_mb: given.memory_limit,
            second_build: true,
            threads: cores::count(),
        }
    }
}

/// Keeps the input on which a problem's program fails, and gives its path.
fn save(report: &Report) -> Result<Option<PathBuf>> {
    let Findings::Problem(findings) = &report.findings else { return Ok(None) };
    let save = |failure: &Failure| failure.save(&home::cache_folder()?.join("judge"), &findings.id);
    findings.failure.as_ref().map(save).transpose()
}

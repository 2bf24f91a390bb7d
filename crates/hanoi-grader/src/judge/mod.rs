//! The local judge: someone's own program on a problem's fixtures, and then on its spec's inputs.

mod case;
mod causes;
mod failure;
mod habits;
mod hearing;
mod limits;
mod options;
mod reserved;
mod risks;
mod sanitizer;
mod search;
mod signs;
mod submission;
mod workshop;

pub use crate::report::problem::{Failure, Findings, Fixture, Hunted};
pub use options::{Options, Progress};
pub use submission::{Submission, is_source};

use crate::causes::{notes_on_saving, rule_out_age, worth_showing};
use crate::report::{self, Report};
use anyhow::{Result, ensure};
use hanoi_catalogue::{Asked, Judge, Support};
use hanoi_driver::function_of;
use hanoi_messages::say;
use hanoi_run::build::{Built, CompileError, Program};
use hanoi_run::pipeline::Pipeline;
use hanoi_run::test::Test;
use hanoi_run::{Cache, Oracle, Verdict};
use hearing::{Hearing, Made};
use limits::Limits;
use workshop::Workshop;

pub struct Grader<'a> {
    pub oracle: &'a Oracle,
    pub cache: &'a Cache,
    pub options: &'a Options,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Grader<'_> {
    /// An error says that no verdict can be given.
    pub fn judge(&self, asked: Asked, submission: &Submission) -> Result<Report> {
        let Grader { oracle, cache, options, progress } = *self;
        let unknown = Judge::unlisted(&say!("judge-unnamed"));
        let (problem, judge) = (asked.problem, asked.judge.unwrap_or(&unknown));
        let fixtures = match &options.case {
            Some(path) => vec![case::own(oracle, problem, path)?],
            None => Test::fixtures(problem, options.reach)?,
        };
        ensure!(!fixtures.is_empty(), say!("call-all-beyond"));
        let language = submission.language();
        let mut limits = Limits::new(asked, judge, language, options);
        let mut findings = Findings::new(problem.id.clone(), asked.name(), limits.words.clone());
        findings.case = options.case.as_ref().map(|path| path.display().to_string());
        let refused = language.filter(|it| judge.takes(it.key) == Support::No);
        let mut notes = Vec::from_iter(
            refused.map(|it| say!("note-language-refused", judge = judge, language = it.name)),
        );
        notes.extend(submission.sources().into_iter().flat_map(notes_on_saving));
        let is_beyond = options.case.is_some() && fixtures[0].beyond;
        notes.extend(is_beyond.then(|| say!("note-case-beyond", judge = judge)));

        let workshop = Workshop { judge, function: function_of(problem)?, cache };
        let (program, made) = match submission {
            Submission::Command(words) => (Program::command(words.clone(), language), None),
            Submission::File(words) => (Program::file(words.clone(), language)?, None),
            Submission::Source(sources) => {
                progress(Progress::Compiling);
                let (Built { program, warnings, dialect }, planned) = match workshop.build(sources)
                {
                    Ok(built) => built,
                    Err(error) => {
                        let CompileError(message) = error.downcast()?;
                        let causes = causes::of_refusal(&workshop, sources, &message)?;
                        findings.verdict = Verdict::CompileError;
                        return Ok(Report {
                            refusal: Some(message),
                            causes,
                            ..report_of(findings, notes)
                        });
                    }
                };
                notes.extend(planned.notes);
                notes.extend(habits::taken(sources.main(), judge));
                notes.extend((!dialect.is_empty()).then(|| say!("note-dialect", flags = dialect)));
                if planned.is_sanitized {
                    limits.allow_for_the_sanitizer();
                }
                if workshop.function.as_ref().is_some_and(|function| !function.prints) {
                    limits.rules.output_variable = Some(hanoi_driver::RESULT_VARIABLE.into());
                    limits.rules.stdout_is_aside = true;
                }
                (
                    program,
                    Some(Made { sources, recipe: planned.recipe, warnings, risks: planned.risks }),
                )
            }
        };
        let pipeline = Pipeline::new(oracle, problem, &program, limits.rules.clone());
        let generated = Default::default();
        let hearing =
            Hearing { options, progress, pipeline, workshop, limits, made, fixtures, generated };
        hold(&hearing, findings, notes)
    }
}

/// Runs the program, and then seeks the causes of its failure or the risks of its success.
fn hold(hearing: &Hearing, mut findings: Findings, mut notes: Vec<String>) -> Result<Report> {
    let (progress, problem, made) =
        (hearing.progress, hearing.pipeline.problem, hearing.made.as_ref());
    let signs = signs::Signs::default();
    progress(Progress::Running);
    let failed = search::run_fixtures(hearing, &mut findings, &signs)?;
    findings.hunts = hearing.hunts();
    progress(Progress::FixturesDone(&findings, &notes));
    if !hearing.pipeline.oracle.has_spec(problem) {
        notes.push(say!("note-no-spec", id = problem.id));
    }

    let passing = made.filter(|_| failed.is_none());
    let (failed, second) = std::thread::scope(|scope| {
        let second =
            scope.spawn(|| passing.map(|it| risks::by_second_builds(hearing, it)).transpose());
        let failed = search::search(hearing, failed, &mut findings.hunted, &signs);
        progress(Progress::Diagnosing);
        (failed, second.join().expect("it does not panic"))
    });
    let Some(failed) = failed? else {
        let (more, note) = second?.unwrap_or_default();
        let risks = made.into_iter().flat_map(|it| risks::in_the_source(hearing, it));
        let risks = risks.chain(signs.risks()).chain(more).collect();
        notes.extend(note);
        return Ok(Report { risks, ..report_of(findings, notes) });
    };

    if let Some(made) = made {
        rule_out_age(hearing.workshop.judge, made.sources.main(), &failed.outcome.stderr)?;
    }
    let mut failure = failure::failure(hearing, &failed)?;
    let (causes, fix) = causes::of_failure(hearing, &failed, &mut failure, &findings.hunted)?;
    let warnings = made.map(|it| worth_showing(it.sources, &it.warnings)).unwrap_or_default();
    if str::from_utf8(&failure.found).is_err_and(|error| error.error_len().is_some()) {
        notes.push(say!("note-output-not-utf8"));
    }
    (findings.verdict, findings.failure) = (failure.verdict, Some(failure));
    Ok(Report { causes, warnings, fix, ..report_of(findings, notes) })
}

fn report_of(findings: Findings, notes: Vec<String>) -> Report {
    Report { notes, ..Report::new(report::Findings::Problem(findings)) }
}

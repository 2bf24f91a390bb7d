//! The local judge: someone's own program on a problem's fixtures, and then on its spec's inputs.

mod causes;
mod failure;
mod foreign;
mod limits;
mod risks;
mod sanitizer;
mod search;
mod submission;

pub use crate::report::problem::{Failure, Findings, Fixture, Hunted};
pub use submission::{Submission, is_source};

use crate::causes::{SANITIZER_BYTES, worth_showing};
use crate::recipe::attempt;
use crate::report::{self, Report};
use crate::workshop::Workshop;
use anyhow::{Result, ensure};
use hanoi_catalogue::{Asked, Judge, Quirk, Support};
use hanoi_driver::function_of;
use hanoi_messages::say;
use hanoi_run::Cache;
use hanoi_run::Verdict;
use hanoi_run::build::{Built, CompileError, Program, Recipe};
use hanoi_run::oracle::{Oracle, Plan};
use hanoi_run::pipeline::Pipeline;
use hanoi_run::test::{Reach, Test};
use hanoi_source::{Source, Sources};
use limits::Limits;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// How many generated inputs an experiment runs, unless more are essential.
const SAMPLES: usize = 24;

#[derive(Clone)]
pub struct Options {
    pub reach: Reach,
    /// Zero leaves the hunt out.
    pub hunt_time: Duration,
    /// The most generated inputs to try.
    pub hunt_inputs: usize,
    pub seed: u64,
    /// These replace the judge's limits, allowances included.
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// Also look for the risks that only a second build shows.
    pub second_build: bool,
    pub threads: usize,
}

/// What has just begun or ended.
pub enum Progress<'a> {
    Compiling,
    Running,
    /// The findings so far, which have a first verdict, and the notes so far.
    FixturesDone(&'a Findings, &'a [String]),
    Hunting,
    Shrinking,
    Diagnosing,
}

pub struct Grader<'a> {
    pub oracle: &'a Oracle,
    pub cache: &'a Cache,
    pub options: &'a Options,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

/// One program that has been built, and all that it is held to.
struct Hearing<'a> {
    grader: &'a Grader<'a>,
    pipeline: Pipeline<'a>,
    workshop: Workshop<'a>,
    plan: Plan,
    memory_mb: u64,
    /// Missing for a command.
    made: Option<Made<'a>>,
    fixtures: Vec<Arc<Test>>,
    /// Generated inputs for experiments: the smallest, the most demanding, and a few more.
    samples: OnceLock<Vec<Arc<Test>>>,
}

struct Made<'a> {
    sources: &'a Sources,
    recipe: Recipe,
    warnings: String,
}

impl Grader<'_> {
    /// An error says that no verdict can be given.
    pub fn judge(&self, asked: Asked, submission: &Submission) -> Result<Report> {
        let unknown = Judge::unlisted(&say!("judge-unnamed"));
        let (problem, judge, options) =
            (asked.problem, asked.judge.unwrap_or(&unknown), self.options);
        let fixtures = Test::fixtures(problem, options.reach)?;
        ensure!(!fixtures.is_empty(), say!("call-all-beyond"));
        let language = submission.language();
        let Limits { mut rules, memory_mb, words } = Limits::new(asked, judge, language, options);
        let findings = Findings::new(problem.id.clone(), problem.id.clone(), words);
        let mut notes = Vec::new();
        if let Some(language) = language.filter(|it| judge.takes(it.key) == Support::No) {
            notes.push(say!("note-language-refused", judge = judge, language = language.name));
        }

        let function = function_of(problem)?;
        let mut workshop = Workshop { judge, function, arguments: &[], cache: self.cache };
        let (program, made) = match submission {
            Submission::Command(words) => (Program::command(words.clone(), language), None),
            Submission::File(words) => (Program::file(words.clone(), language)?, None),
            Submission::Source(sources, arguments) => {
                let source = sources.main();
                (self.progress)(Progress::Compiling);
                workshop.arguments = arguments;
                let (Built { program, warnings, dialect }, planned) = match workshop.build(sources)
                {
                    Ok(built) => built,
                    Err(error) => {
                        let CompileError(message) = error.downcast()?;
                        let causes = causes::of_refusal(&workshop, sources, &message)?;
                        notes.extend(garbled(source, &[message.as_bytes()]));
                        let findings = Findings { verdict: Verdict::CompileError, ..findings };
                        return Ok(Report {
                            refusal: Some(message),
                            causes,
                            ..report_of(findings, notes)
                        });
                    }
                };
                notes.extend(planned.notes);
                notes.extend(foreign::taken(source, judge));
                notes.extend((!dialect.is_empty()).then(|| say!("note-dialect", flags = dialect)));
                rules.memory_bytes += if planned.is_sanitized { SANITIZER_BYTES } else { 0 };
                if workshop.function.as_ref().is_some_and(|function| !function.prints_count()) {
                    rules.output_variable = Some(hanoi_driver::RESULT_VARIABLE.into());
                    rules.stdout_is_aside = true;
                }
                (program, Some(Made { sources, recipe: planned.recipe, warnings }))
            }
        };

        let pipeline = Pipeline::new(self.oracle, problem, &program, rules);
        let plan = Plan { reach: options.reach, seed: options.seed, depth: None };
        let samples = OnceLock::new();
        Hearing { grader: self, pipeline, workshop, plan, memory_mb, made, fixtures, samples }
            .hold(findings, notes)
    }
}

impl Hearing<'_> {
    fn hold(&self, mut findings: Findings, mut notes: Vec<String>) -> Result<Report> {
        let (progress, problem) = (self.grader.progress, self.pipeline.problem);
        let signs = risks::Signs::default();
        progress(Progress::Running);
        let failed = self.run_fixtures(&mut findings, &signs)?;
        progress(Progress::FixturesDone(&findings, &notes));
        if !self.grader.oracle.has_spec(problem) {
            notes.push(say!("note-no-spec", id = problem.id));
        }

        let passed_so_far = failed.is_none();
        let (failed, second) = std::thread::scope(|scope| {
            let second = scope.spawn(|| passed_so_far.then(|| self.second_builds()).transpose());
            let failed = self.search(failed, &mut findings.hunted, &signs);
            progress(Progress::Diagnosing);
            (failed, second.join().expect("it does not panic"))
        });
        let Some(failed) = failed? else {
            let (risks, more) = second?.unwrap_or_default();
            notes.extend(more);
            let risks = [self.plain_risks(signs), risks].concat();
            return Ok(Report { risks, ..report_of(findings, notes) });
        };
        let mut failure = self.failure(&failed)?;
        let (causes, mut warnings) = (self.causes(&failed, &mut failure)?, Vec::new());
        if let Some(made) = &self.made {
            warnings = worth_showing(made.sources, &made.warnings);
            notes.extend(garbled(made.sources.main(), &[&failure.found, &failure.printed]));
        }
        if str::from_utf8(&failure.found).is_err_and(|error| error.error_len().is_some()) {
            notes.push(say!("note-output-not-utf8"));
        }
        let findings = Findings { verdict: failure.verdict, failure: Some(failure), ..findings };
        Ok(Report { causes, warnings, ..report_of(findings, notes) })
    }

    /// A build of a changed source, or for other quirks. `None` if it would be the same program as
    /// the one that was `made`, or does not compile.
    fn variant(&self, made: &Made, sources: &Sources, quirks: &[Quirk]) -> Result<Option<Built>> {
        let recipe = self.workshop.plan(sources, quirks)?.recipe;
        if recipe.files == made.recipe.files && recipe.online_judge == made.recipe.online_judge {
            return Ok(None);
        }
        attempt(&recipe, self.workshop.cache)
    }

    fn hunts(&self) -> bool {
        self.grader.oracle.has_spec(self.pipeline.problem)
            && !self.grader.options.hunt_time.is_zero()
    }

    /// The fixtures, with the generated samples if there is a hunt, from the shortest input up.
    fn samples(&self) -> Result<Vec<&Arc<Test>>> {
        if self.samples.get().is_none() && self.hunts() {
            let inputs = self.grader.oracle.inputs(self.pipeline.problem, self.plan, false)?;
            let wanted = inputs.enumerate().map_while(|(index, offer)| match offer {
                Ok(offer) if index >= SAMPLES && !offer.is_essential => None,
                offer => Some(offer.map(|offer| offer.test)),
            });
            _ = self.samples.set(wanted.collect::<Result<_>>()?);
        }
        let mut tests =
            Vec::from_iter(self.samples.get().into_iter().flatten().chain(&self.fixtures));
        tests.sort_by_cached_key(|test| test.input.metadata().map_or(0, |it| it.len()));
        Ok(tests)
    }
}

fn report_of(findings: Findings, notes: Vec<String>) -> Report {
    Report { notes, ..Report::new(report::Findings::Problem(findings)) }
}

/// A word on the replacement characters in `shown`, if the source's encoding is their cause.
fn garbled(source: &Source, shown: &[&[u8]]) -> Option<String> {
    let has_any =
        shown.iter().any(|text| text.utf8_chunks().any(|it| it.valid().contains('\u{fffd}')));
    (source.garbled && has_any).then(|| say!("note-source-not-utf8", file = source.shown))
}

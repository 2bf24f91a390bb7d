//! Each plain solution passes the local judge with no risk, and each known-wrong one fails it.
//! Both keep their verdict under the name of any other listing.

use crate::{WORKSPACE, trial};
use anyhow::{Context, Result, ensure};
use hanoi_catalogue::{Asked, Listing, Mistake, Problem, Support, comment};
use hanoi_grader::judge::{self, Grader, Options, Submission};
use hanoi_grader::{Findings, Report};
use hanoi_run::build::Language;
use hanoi_run::verify::{Depth, Verifier};
use hanoi_run::{Reach, Verdict, confinement};
use hanoi_source::Source;
use libtest_mimic::Trial;
use std::time::Duration;

/// The environment variable that adds the strict C++ trials, of which one needs 32-bit libraries.
const STRICT: &str = "HANOI_STRICT_CPP";
const WARNINGS: [&str; 7] =
    ["-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-pedantic", "-Wno-long-long", "-Werror"];
const CPP_DEPTH: Depth = Depth { listed: 200, random: 25 };
/// How many generated inputs the judge tries on a plain solution, and on one that is to fail.
const PLAIN_INPUTS: usize = 14;
const WRONG_INPUTS: usize = 2000;

pub fn trials(problem: &'static Problem) -> Result<Vec<Trial>> {
    let (id, mut trials) = (&problem.id, Vec::new());
    for language in Language::ALL {
        let Some(recipe) = hanoi_driver::plain_solution(problem, language)? else { continue };
        let file = problem.solution(language.extensions[0]).expect("it has a recipe");
        let source = Source::new(&recipe.shown, language, &file.text()?);
        if language == Language::Cpp {
            trials.extend(exact_cpp(problem, &recipe));
        }
        for asked in other_listings(problem)? {
            let (name, source) =
                (format!("listing::{}::{}", asked.id(), language.key), source.clone());
            trials.push(trial(name, move || accepted(&judge(asked, source, PLAIN_INPUTS, false)?)));
        }
        trials.push(trial(format!("{}::{id}", language.key), || passes(problem, source)));
    }
    for mistake in problem.mistakes()? {
        for asked in other_listings(problem)? {
            let (name, source) =
                (format!("listing::{}::{}", asked.id(), mistake.name), source_of(&mistake)?);
            trials.push(trial(name, move || fails_alike(asked, source)));
        }
        trials.push(trial(format!("wrong::{id}::{}", mistake.name), move || {
            fails(problem, &mistake)
        }));
    }
    Ok(trials)
}

/// The problem under the name of each listing but its first.
fn other_listings(problem: &Problem) -> Result<Vec<Asked<'static>>> {
    let names = problem.listings.iter().skip(1).map(Listing::source);
    names.map(|name| WORKSPACE.catalogue.ask(&name)).collect()
}

/// With time to spare, since a test measures no speed.
fn judge(asked: Asked, source: Source, hunt_inputs: usize, second_build: bool) -> Result<Report> {
    if !confinement::is_possible() {
        confinement::trust();
    }
    let Verifier { oracle, cache, .. } = &WORKSPACE.verifier;
    let options = &Options {
        reach: Reach::Judge,
        hunt_time: Duration::from_secs(600),
        hunt_inputs,
        seed: 0,
        case: None,
        time_limit: Some(Duration::from_secs(120)),
        memory_limit_mb: None,
        second_build,
        threads: 1,
    };
    let grader = Grader { oracle, cache, options, progress: &|_| {} };
    grader.judge(asked, &Submission::Source(source.into()))
}

fn findings(report: &Report) -> &judge::Findings {
    let Findings::Problem(findings) = &report.findings else { panic!("it is no homework") };
    findings
}

fn accepted(report: &Report) -> Result<()> {
    let judge::Findings { verdict, failure, .. } = findings(report);
    let reasons = failure.as_ref().map(|failure| failure.reasons.join("\n"));
    let why = report.refusal.clone().or(reasons).unwrap_or_default();
    ensure!(*verdict == Verdict::Accepted, "{}\n{why}", verdict.code());
    Ok(())
}

fn passes(problem: &Problem, source: Source) -> Result<()> {
    let is_refused = problem.judge().is_some_and(|it| it.takes(source.language.key) == Support::No);
    let mut report = judge(problem.into(), source, PLAIN_INPUTS, true)?;
    accepted(&report)?;
    // Python alone nearly fills the 16 MB of a judge that takes no Python.
    report.risks.retain(|it| !is_refused || it.code != "memory");
    ensure!(report.risks.is_empty(), "a risk: {}", report.risks[0].text);
    Ok(())
}

fn source_of(mistake: &Mistake) -> Result<Source> {
    let language =
        Language::of_file(mistake.name.as_ref()).context("it is in no language of ours")?;
    Ok(Source::new(&mistake.name, language, &mistake.source))
}

/// It gets the same verdict under another listing's name as under the problem's own.
fn fails_alike(asked: Asked, source: Source) -> Result<()> {
    let own = findings(&judge(asked.problem.into(), source.clone(), WRONG_INPUTS, false)?).verdict;
    let other = findings(&judge(asked, source, WRONG_INPUTS, false)?).verdict;
    ensure!(own == other, "{} there, but {} on its own judge", other.code(), own.code());
    Ok(())
}

/// A comment `Fails on:` gives the smallest input that it fails on.
fn fails(problem: &Problem, mistake: &Mistake) -> Result<()> {
    ensure!(mistake.cause().is_some(), "it names no cause");
    let report = judge(problem.into(), source_of(mistake)?, WRONG_INPUTS, false)?;
    let failure = findings(&report)
        .failure
        .as_ref()
        .context(report.refusal.clone().unwrap_or("it passes".into()))?;
    ensure!(!report.causes.is_empty(), "its {} is given no cause", failure.verdict.code());
    if let Some(smallest) = comment(&mistake.source, "Fails on") {
        let found = str::from_utf8(&failure.input)?.trim_end().replace('\n', "\\n");
        ensure!(found == smallest.trim_end_matches("\\n"), "it is found to fail on {found}");
    }
    Ok(())
}

/// C++ prints the very bytes and, but for a function, suits every judge's compiler.
fn exact_cpp(problem: &'static Problem, source: &hanoi_run::build::Recipe) -> Vec<Trial> {
    // The judge's own warning about large arrays is no fault.
    let strictly =
        |standard| [&[standard, "-fsyntax-only", "-Wno-larger-than"][..], &WARNINGS].concat();
    let mut builds = vec![("exact", vec![], true)];
    if problem.function.is_none() && std::env::var_os(STRICT).is_some_and(|value| !value.is_empty())
    {
        builds.push(("c++98", strictly("-std=c++98"), false));
        builds.push(("c++20", strictly("-std=c++20"), false));
        builds.push(("32-bit", vec!["-std=c++98", "-m32"], true));
    }
    let verifier = &WORKSPACE.verifier;
    let as_trial = |(name, flags, runs): (&str, Vec<&'static str>, bool)| {
        let source = source.clone();
        trial(format!("cpp::{}::{name}", problem.id), move || {
            let program = verifier.build(&source.with_flags(&flags))?;
            if runs {
                verifier.fixtures(problem, &program, Reach::Judge)?;
            }
            if runs && verifier.oracle.has_spec(problem) {
                verifier.spec(problem, &program, Reach::Judge, CPP_DEPTH)?;
            }
            Ok(())
        })
    };
    builds.into_iter().map(as_trial).collect()
}

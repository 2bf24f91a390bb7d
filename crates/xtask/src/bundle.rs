//! `cargo xtask bundle`.

use anyhow::{Context, Result};
use hanoi_bundler::{Submission, Workspace, check_size, lines_of_code, submit_rust};
use hanoi_catalogue::{Asked, Problem, Support};
use hanoi_messages::{help, say};
use hanoi_run::Reach;
use hanoi_run::build::Language;
use hanoi_run::verify::Verifier;
use std::collections::BTreeSet;
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = help!("help-problem"))]
    id: String,
    #[arg(long, default_value = "rust", value_parser = Language::parse, help = help!("task-help-bundle-lang"))]
    lang: Language,
}

pub fn run(
    workspace: &Workspace,
    Options { id, lang }: Options,
    out: &mut impl Write,
) -> Result<()> {
    let asked = workspace.catalogue.ask(&id)?;
    let problem = asked.problem;
    let Submission { source, proof, notes } = match lang == Language::Rust {
        true => submit_rust(workspace, problem)?,
        false => submit_plain(&workspace.verifier, asked, lang)?,
    };
    out.write_all(source.as_bytes())?;
    notes.iter().for_each(|note| eprintln!("{note}"));
    let (id, bytes, lines) = (&problem.id, source.len(), lines_of_code(&source));
    eprintln!("{}", say!("bundle-done", id = id, bytes = bytes, lines = lines, proof = proof));
    let rules = problem.listings.iter().filter_map(|listing| listing.judge.rule());
    let rules = BTreeSet::from_iter(rules.map(String::from));
    for note in without_rust(problem).filter(|_| lang == Language::Rust).into_iter().chain(rules) {
        eprintln!("{}", say!("note-line", note = note));
    }
    Ok(())
}

/// A plain solution under its editorial, once it has passed the fixtures within the judge's range.
fn submit_plain(verifier: &Verifier, asked: Asked, language: Language) -> Result<Submission> {
    let (problem, ending) = (asked.problem, language.extensions[0]);
    let plain = hanoi_driver::plain_solution(problem, language)?
        .with_context(|| say!("bundle-no-such-file", id = problem.id, ending = ending))?;
    let heading = asked.heading(language.comment)?;
    let source = heading.comments + &problem.solution(ending).expect("it has a recipe").text()?;
    check_size(problem, &source)?;
    verifier
        .fixtures(problem, &verifier.build(&plain)?, Reach::Judge)
        .with_context(|| say!("bundle-file-fails", file = plain.shown))?;
    Ok(Submission {
        source,
        proof: say!("bundle-plain-proof"),
        notes: Vec::from_iter(heading.beside),
    })
}

/// What to say if a judge that sets the problem will not take its bundle.
fn without_rust(problem: &Problem) -> Option<String> {
    let (id, has_cpp) = (&problem.id, problem.solution("cpp").is_some());
    if problem.function.is_some() {
        return Some(say!("bundle-is-no-function", id = id));
    }
    let supports = problem.listings.iter().skip(1).map(|listing| listing.judge.takes("rust"));
    let supports = [problem.takes_rust()].into_iter().chain(supports);
    let fact =
        problem.listings.iter().zip(supports).find_map(|(listing, support)| match support {
            Support::No => Some(say!("bundle-no-rust", judge = listing.judge)),
            Support::Unknown if has_cpp => {
                Some(say!("bundle-maybe-no-rust", judge = listing.judge))
            }
            _ => None,
        })?;
    Some(match has_cpp {
        true => say!("bundle-try-cpp", fact = fact, id = id),
        false => say!("bundle-write-cpp", fact = fact, id = id),
    })
}

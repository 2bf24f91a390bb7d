//! `hanoi solution`.

use crate::home;
use anyhow::{Context, Result};
use hanoi_catalogue::{Support, comment};
use hanoi_driver::function_of;
use hanoi_messages::{help, say};
use hanoi_run::build::Language;
use itertools::Itertools;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct SolutionArgs {
    #[arg(required = true, value_name = "PROBLEM", help = help!("help-problem"))]
    words: Vec<String>,
    #[arg(long, default_value = "cpp", value_parser = Language::parse, help = help!("help-solution-lang"))]
    lang: Language,
    #[arg(long, help = help!("help-solution-starter"))]
    starter: bool,
}

pub fn print(
    SolutionArgs { words, lang, starter }: &SolutionArgs,
    out: &mut impl Write,
) -> Result<()> {
    let catalogue = home::catalogue()?;
    let asked = catalogue.ask(&words.join(" "))?;
    let (problem, id, language) = (asked.problem, &asked.problem.id, lang.name);
    if *starter {
        let function =
            function_of(problem)?.with_context(|| say!("solution-no-function", id = id))?;
        let form = function.starter(lang.key);
        let form =
            form.with_context(|| say!("solution-no-starter", id = id, language = language))?;
        return Ok(write!(out, "{form}")?);
    }

    let file = |language: Language| problem.solution(language.extensions[0]);
    let code = file(*lang).with_context(|| {
        let has =
            Language::ALL.into_iter().filter(|&it| file(it).is_some()).map(|it| it.key).join(", ");
        say!("solution-lacking", id = id, language = language, languages = has)
    })?;
    let code = code.text()?;
    let heading = asked.heading(lang.comment)?;
    heading.beside.inspect(|editorial| _ = writeln!(io::stderr(), "{editorial}"));
    write!(out, "{}{code}", heading.comments)?;
    out.flush()?;

    let refuses = asked.judge.filter(|judge| judge.takes(lang.key) == Support::No);
    let notes = [
        asked.judge.and_then(|judge| judge.rule()).map(String::from),
        refuses.map(|judge| say!("note-language-refused", judge = judge, language = language)),
        comment(&code, "too-slow").map(|_| say!("solution-too-slow", language = language)),
    ];
    notes
        .iter()
        .flatten()
        .for_each(|note| _ = writeln!(io::stderr(), "{}", say!("note-line", note = note)));
    Ok(())
}

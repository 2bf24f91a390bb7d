//! Why a program that passes here may not pass on the real judge.

use super::habits::{self, cpp_version, header, live_words};
use super::hearing::{Hearing, Made};
use super::reserved;
use super::sanitizer::sanitize;
use super::workshop::with;
use crate::recipe::console_commands;
use crate::remark;
use crate::remark::Remark;
use anyhow::Result;
use hanoi_catalogue::Quirk;
use hanoi_messages::say;
use hanoi_run::Language;
use hanoi_run::build::{CompileError, Recipe, build};
use hanoi_source::{Word, phrases};

/// Those that need no further build.
pub fn in_the_source(hearing: &Hearing, made: &Made) -> Vec<Remark> {
    let (source, judge) = (made.sources.main(), hearing.workshop.judge);
    let (words, class) = (&live_words(source), &made.recipe.class);
    // A value too many does no harm by itself.
    let mut risks =
        Vec::from_iter(made.faults().into_iter().filter(|it| it.code != "too-many-values"));
    risks.extend(made.risks.clone());
    risks.extend(habits::refused(source, judge).into_iter().map(|it| it.advice));
    let mut add =
        |word: Option<&Word>, risk: Remark| risks.extend(word.map(|it| risk.at_line(it.line)));
    let pause = console_commands(words).into_iter().find(|&(command, _)| command == "pause");
    add(pause.map(|(_, call)| &call[0]), remark!("risk-pause"));
    if judge.may_have(Quirk::LacksBitsHeader) {
        add(
            header(words, &["bits/stdc++.h"]).map(|it| it.0),
            remark!("risk-bits-header", judge = judge),
        );
    }
    if judge.may_have(Quirk::RefusesPragmas) {
        let mut pragmas = phrases(words, &["GCC", ""]).map(|it| &it[1]);
        add(
            pragmas.find(|it| ["optimize", "target"].contains(&it.text)),
            remark!("risk-pragma", judge = judge),
        );
    }
    let is_program = source.language == Language::Java && hearing.workshop.function.is_none();
    if is_program && class != "Main" && judge.may_have(Quirk::NeedsClassMain) {
        let outermost = class.split('$').next().unwrap_or_default();
        let word = words.iter().find(|it| ["package", outermost].contains(&it.text));
        add(word, remark!("risk-class-name", class = class, judge = judge));
    }
    risks.extend(reserved::risk(hearing.pipeline.program, source, hearing.limits.memory_mb));
    risks
}

/// The risks that further builds show, and a note on what could not be checked.
pub fn by_second_builds(hearing: &Hearing, made: &Made) -> Result<(Vec<Remark>, Option<String>)> {
    let is_compiled = made.sources.language().is_c_or_cpp();
    if is_compiled && !hearing.options.second_build {
        return Ok((Vec::new(), Some(say!("note-risks-not-sought"))));
    }
    let (fault, note) = if is_compiled { sanitize(hearing, made)? } else { (None, None) };
    // Whatever follows from a value that is left to chance would only mislead.
    let is_explained = |fault: &Remark| {
        made.faults().iter().any(|it| it.code == fault.code || it.leaves_a_variable_unset())
    };
    let mut risks = Vec::from_iter(fault.filter(|it| !is_explained(it)));
    risks.extend(too_new(hearing, made)?);
    for &quirk in &hearing.workshop.judge.assumed_quirks {
        risks.extend(if_assumed(hearing, made, quirk)?);
    }
    Ok((risks, note))
}

/// Whether the source needs a newer C++ than the judge is assumed to have.
fn too_new(hearing: &Hearing, made: &Made) -> Result<Option<Remark>> {
    let judge = hearing.workshop.judge;
    let assumed = judge.newest_cpp.filter(|_| judge.assumes("newest-cpp"));
    let Some(year) = assumed.filter(|_| made.sources.language() == Language::Cpp) else {
        return Ok(None);
    };
    let recipe =
        Recipe { newest_cpp: Some(year), ..made.recipe.clone() }.with_flags(&["-fsyntax-only"]);
    let Err(error) = build(&recipe, hearing.workshop.cache) else { return Ok(None) };
    let CompileError(message) = error.downcast()?;
    let line = habits::too_new_line(made.sources, &message);
    Ok(Some(remark!("risk-too-new", version = cpp_version(year), judge = judge).at_line(line)))
}

/// Whether the program would fail if the judge had a quirk that it is assumed to have.
fn if_assumed(hearing: &Hearing, made: &Made, quirk: Quirk) -> Result<Option<Remark>> {
    let (judge, quirks) = (hearing.workshop.judge, with(&hearing.workshop.quirks(), quirk));
    let Some(cause) = habits::of_quirk(made.sources.main(), quirk, judge) else { return Ok(None) };
    let Some(program) = hearing.variant(made.sources, &quirks)? else { return Ok(None) };
    let risk = remark!("risk-assumed", cause = cause.text).at_line(cause.line);
    hearing.first_failure(&program)?.map(|test| risk.on(test)).transpose()
}

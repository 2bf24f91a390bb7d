//! Habits that are a cause where a program fails, and a risk where it passes.

use crate::causes::errors;
use crate::recipe::{INT64, conversions, with_long};
use crate::remark;
use crate::remark::Remark;
use anyhow::Result;
use hanoi_catalogue::{Judge, Quirk};
use hanoi_messages::say;
use hanoi_run::Language::{self, *};
use hanoi_run::compare::Edges;
use hanoi_run::outcome::Outcome;
use hanoi_source::{Source, Sources, Word, phrases};

const WINDOWS_HEADERS: [&str; 7] =
    ["conio.h", "windows.h", "stdafx.h", "pch.h", "tchar.h", "io.h", "process.h"];

/// A word that only some compilers know.
pub struct Foreign {
    /// A judge with this quirk takes it.
    pub quirk: Quirk,
    /// As a compiler that refuses it quotes it.
    pub word: String,
    pub advice: Remark,
}

/// The words that are surely compiled.
pub fn live_words(source: &Source) -> Vec<Word<'_>> {
    source.words().into_iter().filter(|word| !word.is_conditional).collect()
}

/// The first of these headers that is surely included.
pub fn header<'a, 'b>(words: &'a [Word<'b>], names: &[&str]) -> Option<(&'a Word<'b>, &'b str)> {
    let included = words
        .windows(2)
        .filter(|it| it[0].text.starts_with('#') && it[0].text.ends_with("include"));
    let mut named = included.map(|it| (&it[1], it[1].text.trim_matches(['<', '>', '"'])));
    named.find(|(_, name)| names.iter().any(|it| it.eq_ignore_ascii_case(name)))
}

fn foreign_words(source: &Source, judge: &Judge) -> Vec<Foreign> {
    let words = &if source.language.is_c_or_cpp() { live_words(source) } else { Vec::new() };
    let named = |names: [&str; 2]| {
        let word = words.iter().find(|it| names.contains(&it.text));
        word.filter(|it| !source.defines(it.text)).map(|it| (it, it.text))
    };
    let void_main = phrases(words, &["void", "main"]).next().map(|it| (&it[1], "main"));
    let i64_format =
        words.iter().find(|word| conversions(word).iter().any(|it| it.1.starts_with("I64")));
    let found = [
        (
            header(words, &WINDOWS_HEADERS),
            Quirk::TakesVisualCpp,
            remark!("habit-windows-header", judge = judge),
        ),
        (
            named(["scanf_s", "printf_s"]),
            Quirk::TakesVisualCpp,
            remark!("habit-scanf-s", judge = judge),
        ),
        (void_main, Quirk::TakesVisualCpp, remark!("habit-void-main", judge = judge)),
        (named(INT64), Quirk::TakesInt64, remark!("habit-int64", judge = judge)),
        (
            i64_format.map(|it| (it, "I64")),
            Quirk::TakesI64Format,
            remark!("habit-i64-format", judge = judge),
        ),
    ];
    let found = found.into_iter().filter_map(|(place, quirk, advice)| {
        place.map(|(at, word)| Foreign {
            quirk,
            word: word.into(),
            advice: advice.at_line(at.line),
        })
    });
    found.collect()
}

/// Those in a source that the judge is not known to take.
pub fn refused(source: &Source, judge: &Judge) -> Vec<Foreign> {
    foreign_words(source, judge).into_iter().filter(|it| !judge.has(it.quirk)).collect()
}

/// A note, if the source has any and the judge has Visual C++.
pub fn taken(source: &Source, judge: &Judge) -> Option<String> {
    let has_any = judge.has(Quirk::TakesVisualCpp) && !foreign_words(source, judge).is_empty();
    has_any.then(|| say!("note-visual-cpp", judge = judge))
}

/// What to say if the judge's `quirk` is why this source fails, where it can be.
pub fn of_quirk(source: &Source, quirk: Quirk, judge: &Judge) -> Option<Remark> {
    match quirk {
        Quirk::NarrowLong if source.language.is_c_or_cpp() => {
            let first = with_long(&source.words(), true).iter().map(|it| it.bytes.start).min()?;
            let line = source.text[..first].matches('\n').count() + 1;
            Some(remark!("cause-narrow-long", judge = judge).at_line(line))
        }
        Quirk::NoOnlineJudge => {
            let word = source.words().into_iter().find(|it| it.text.contains("ONLINE_JUDGE"))?;
            Some(remark!("cause-no-online-judge", judge = judge).at_line(word.line))
        }
        _ => None,
    }
}

/// Says so if a run has made at least so many writes, and about one for each line.
pub fn flushes(
    language: Option<Language>,
    source: Option<&Source>,
    outcome: &Outcome,
    least: u64,
) -> Result<Option<Remark>> {
    let Some(writes) = outcome.writes.filter(|&writes| writes >= least) else { return Ok(None) };
    let lines = Edges::of(outcome.output.path())?.lines;
    let (names, remark) = match language {
        Some(C | Cpp) => (["endl", "fflush", "flush"], remark!("habit-flush-cpp", lines = lines)),
        Some(Java) => (["println", "printf", "print"], remark!("habit-flush-java", lines = lines)),
        _ => (["console", "flush", "println"], remark!("habit-flush", lines = lines)),
    };
    let word = source.map(live_words).into_iter().flatten().find(|it| names.contains(&it.text));
    Ok((writes >= lines / 2 && lines >= least / 4).then(|| remark.at_line(word.map(|it| it.line))))
}

/// Where a compiler has met a newer C++ than it was to take. It lets much of that through with a warning.
pub fn too_new_line(sources: &Sources, message: &str) -> Option<usize> {
    let said = errors(sources, &message.replace(": warning: ", ": error: "));
    said.iter().find(|it| it.has(r"[Cc]\+\+")).or(said.first()).map(|it| it.line)
}

pub fn cpp_version(year: u32) -> String {
    format!("C++{:02}", year % 100)
}

//! Problems as `hanoi list` shows them.

use crate::Catalogue;
use crate::asked::Asked;
use crate::fixtures::{self, Expected};
use crate::manifest::Fact;
use crate::problem::{Listing, Problem};
use crate::search;
use anyhow::Result;
use hanoi_messages::say;
use itertools::Itertools;
use textwrap::Options;
use unicode_width::UnicodeWidthStr;

/// A Windows console breaks a line that fills all its 80 columns.
const WIDTH: usize = 79;
const SAMPLE_LINES: usize = 16;

/// All problems if there are no `words`. Otherwise those that fit, and a single one in full.
pub fn list(catalogue: &Catalogue, words: &[String]) -> Result<String> {
    if words.is_empty() {
        return Ok(table(&Vec::from_iter(&catalogue.problems)));
    }
    let query = words.join(" ");
    let found = search::all(&catalogue.problems, &query)?;
    let shown = match found.problems[..] {
        [only] => card(Asked::new(only, search::listing(only, &query)))?,
        _ => table(&found.problems),
    };
    let warning = found.is_loose.then(|| say!("list-only-near", query = query.escape_debug()));
    Ok(warning.map(|it| wrapped("", &it) + "\n").unwrap_or_default() + &shown)
}

/// Each problem's title and task, after its id.
fn table(problems: &[&Problem]) -> String {
    let rows = problems.iter().map(|problem| {
        let task = problem.translated_task();
        let with_title = |title| say!("list-title-and-task", title = title, task = task);
        (problem.id.clone(), problem.title().map_or(task.into(), with_title))
    });
    let heading = (say!("list-id"), say!("list-title-and-task-heading"));
    let hint = problems.first().map(|it| format!("\n{}\n", say!("list-hint", id = it.id)));
    labelled(&[heading].into_iter().chain(rows).collect_vec()) + &hint.unwrap_or_default()
}

/// One problem's facts, task and sample, and nothing that gives its answer away.
fn card(asked: Asked) -> Result<String> {
    let (problem, id) = (asked.problem, asked.id());
    let translated = &problem.translated;
    let marked = |words: Option<&String>, is_assumed: bool| {
        words.map(|it| if is_assumed { say!("fact-assumed", fact = it) } else { it.clone() })
    };
    let source = asked.listing.map(Listing::translated_source);
    let sources = problem.listings.iter().map(Listing::translated_source);
    let also = sources.filter(|it| Some(it) != source.as_ref()).join(", ");
    let address = asked.listing.and_then(|listing| listing.address.as_ref());
    let is_address_assumed = asked.other_listing().is_none() && problem.assumes(Fact::Address);
    let range = translated.range.as_ref().or(problem.range.as_ref());
    let endings = problem.solutions().map(|(ending, _)| ending).collect_vec();
    let facts = [
        (say!("list-id"), Some(problem.id.clone())),
        (say!("list-task"), Some(problem.translated_task().into())),
        (say!("list-source"), Some(source.unwrap_or_else(|| say!("list-no-judge")))),
        (say!("list-title"), asked.title().map(String::from)),
        (say!("list-address"), marked(address, is_address_assumed)),
        (say!("list-also"), Some(also)),
        (say!("list-limits"), Some(asked.limits().to_string())),
        (say!("list-range"), marked(range, problem.assumes(Fact::Range))),
        (say!("list-answers"), translated.answers.clone().or(problem.answers.clone())),
        (say!("list-format"), problem.assumes(Fact::Format).then(|| say!("list-format-assumed"))),
        (say!("list-rule"), asked.judge.and_then(|judge| judge.rule()).map(String::from)),
    ];
    let hints = [
        (say!("list-judge-yours"), Some(format!("hanoi judge {id} mine.cpp"))),
        (
            say!("list-read-ours"),
            endings.first().map(|ending| format!("hanoi solution {id} --lang {ending}")),
        ),
        (say!("list-languages"), Some(endings.join(", "))),
    ];
    let known = |rows: &[(String, Option<String>)]| {
        let rows = rows.iter().cloned();
        let rows = rows.filter_map(|(name, it)| Some((name, it.filter(|it| !it.is_empty())?)));
        labelled(&rows.collect_vec())
    };
    let statement = problem.statement()?.iter().map(|it| reflowed(it)).collect_vec();
    Ok([vec![known(&facts)], statement, sample(problem)?, vec![known(&hints)]].concat().join("\n"))
}

/// The input and the output of the published sample, or else of a short case of our own.
fn sample(problem: &Problem) -> Result<Vec<String>> {
    let mut cases = Vec::new();
    // What is wrong with the fixtures is for the tests to say.
    for case in fixtures::cases(problem).unwrap_or_default() {
        let Expected::Text(output) = &case.expected else { continue };
        let is_published = case.name.contains("sample-");
        cases.push((is_published, [case.input.text()?, output.text()?]));
        if is_published {
            break;
        }
    }
    // Without an input, the output is the whole answer. And a line or two may not show the format.
    let cases = cases.into_iter().filter(|(_, [input, _])| !input.trim().is_empty());
    let best = cases.min_by_key(|(is_published, [_, out])| (!is_published, out.len().abs_diff(60)));
    let Some((is_published, texts)) = best else { return Ok(Vec::new()) };
    let names = match is_published {
        true => [say!("list-sample-input"), say!("list-sample-output")],
        false => [say!("list-example-input"), say!("list-example-output")],
    };
    let shown = names.iter().zip(texts).map(|(name, text)| {
        let more = text.lines().nth(SAMPLE_LINES).map(|_| "...");
        let lines = text.lines().take(SAMPLE_LINES).chain(more);
        format!("{name}\n{}", lines.map(sample_line).join(""))
    });
    Ok(shown.collect())
}

/// Cut short if it is too long, since a break would look like part of the format.
fn sample_line(line: &str) -> String {
    let line = format!("    {}", line.replace(char::is_control, " "));
    match line.chars().count() > WIDTH {
        true => format!("{}...\n", String::from_iter(line.chars().take(WIDTH - 3))),
        false => format!("{}\n", line.trim_end()),
    }
}

/// A paragraph broken anew for the terminal, unless it is an indented example.
fn reflowed(paragraph: &str) -> String {
    if paragraph.starts_with(' ') {
        return format!("{}\n", paragraph.trim_end());
    }
    let joined = paragraph.lines().map(String::from).reduce(|text, line| {
        // Chinese has spaces only around Latin letters and digits.
        let is_chinese = |it: char| !it.is_ascii();
        let after_a_stop = text.ends_with(|it: char| is_chinese(it) && !it.is_alphanumeric());
        let is_tight = after_a_stop || text.ends_with(is_chinese) && line.starts_with(is_chinese);
        text + if is_tight { "" } else { " " } + &line
    });
    wrapped("", &joined.unwrap_or_default())
}

/// Texts in a column of their own, each after its label.
fn labelled(rows: &[(String, String)]) -> String {
    let width = rows.iter().map(|(label, _)| label.width() + 2).max().unwrap_or_default();
    let padded = |label: &str| format!("{label}{}", " ".repeat(width - label.width()));
    rows.iter().map(|(label, text)| wrapped(&padded(label), text)).collect()
}

fn wrapped(label: &str, text: &str) -> String {
    let (text, indent) = (text.replace(char::is_control, " "), " ".repeat(label.width()));
    // A command or an address is there to be copied, so it stays on one line.
    let first_word = text.split(' ').next().unwrap_or_default();
    if first_word == "hanoi" || first_word.is_ascii() && first_word.contains('/') {
        return format!("{label}{text}\n");
    }
    let options = Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent);
    format!("{}\n", textwrap::fill(&text, options).trim_end())
}

/// Aligns by the width on a terminal, where a Chinese character takes two cells.
pub fn columns<const N: usize>(rows: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or_default());
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| {
            cell.replace(char::is_control, " ") + &" ".repeat(width - cell.width())
        });
        format!("{}\n", cells.format("  ").to_string().trim_end())
    };
    rows.iter().map(line).collect()
}

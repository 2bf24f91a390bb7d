//! The catalogue's page in the docs.

use crate::Catalogue;
use crate::fixtures::natural;
use crate::judge::{Allowance, Comparison, Judge, Quirk};
use crate::limits::StatedLimits;
use crate::manifest::Fact;
use crate::problem::{Listing, Problem};
use itertools::Itertools;

pub const PATH: &str = "docs/catalogue.md";

const INTRODUCTION: &str = "\
# Catalogue

Generated from the manifests and `problems/judges.toml` by `cargo xtask catalogue`. An id leads to the
Rust solution and its editorial; `hanoi list <words>` searches all of this. \"We answer\" is the range that the
Rust solution takes, and \"assumed\" marks a fact that we did not find. The [glossary](glossary.md) has the other terms.
The judges are as their own pages, their source or their users reported them up to 2026, and versions move.
";

/// The problems, grouped by judge, and then the judges.
pub fn text(catalogue: &Catalogue) -> String {
    let groups = catalogue
        .problems
        .iter()
        .sorted_by_key(|problem| natural(&problem.id))
        .sorted_by_key(|problem| problem.judge().map_or((1, ""), |judge| (0, &judge.id)))
        .chunk_by(|problem| problem.judge().map_or("No judge", |judge| &judge.name));
    let sections = groups.into_iter().map(|(judge, problems)| {
        let heading = [
            "id",
            "listed as",
            "task",
            "judge's range",
            "we answer",
            "limits",
            "plain solutions",
            "sample",
        ];
        format!("\n## {}\n\n{}", as_text(judge), table(heading, problems.map(problem_row)))
    });
    let heading = ["judge", "Rust", "C++", "other languages get", "compares", "worth knowing"];
    let judges = table(heading, catalogue.judges.iter().map(judge_row));
    format!("{INTRODUCTION}{}\n## The judges\n\n{judges}", sections.format(""))
}

fn table<const N: usize>(heading: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let top = [heading.map(String::from), ["---"; N].map(String::from)];
    top.into_iter().chain(rows).map(|cells| format!("| {} |\n", cells.join(" | "))).collect()
}

fn problem_row(problem: &Problem) -> [String; 8] {
    let id = &problem.id;
    let others = problem.listings.iter().skip(1);
    let others = others.map(|it| format!("{} with {}", listing(it), limits(it.limits)));
    let mut listings =
        problem.listings.first().map(listing).into_iter().chain(others).collect_vec();
    if let Some(first) = listings.first_mut().filter(|_| problem.assumes(Fact::Address)) {
        *first += " (address assumed)";
    }
    // The page is English whatever its writer's language, so it takes none of the program's words.
    let mark = |fact, words| if problem.assumes(fact) { words } else { "" };
    let range =
        problem.range.as_ref().map(|range| format!("{range}{}", mark(Fact::Range, " (assumed)")));
    [
        format!("[`{id}`](../problems/{id}/src/main.rs)"),
        listings.join("; "),
        as_text(problem.task()) + mark(Fact::Format, " (format assumed)"),
        as_text(&range.unwrap_or_default()),
        as_text(problem.answers.as_deref().unwrap_or_default()),
        limits(problem.limits),
        problem
            .solutions()
            .map(|(ending, _)| format!("[{ending}](../problems/{id}/solution.{ending})"))
            .join(" "),
        if problem.sample_published { "yes" } else { "none found" }.into(),
    ]
}

fn limits(StatedLimits { time_ms, memory_mb }: StatedLimits) -> String {
    let [time, memory] =
        [time_ms, memory_mb].map(|it| if it.is_assumed { " (assumed)" } else { "" });
    format!("{} s{time}, {} MB{memory}", f64::from(time_ms.value) / 1000.0, memory_mb.value)
}

fn listing(listing: &Listing) -> String {
    let name = as_text(&[&listing.source()].into_iter().chain(&listing.title).join(", "));
    let plain = |it: char| it.is_ascii_alphanumeric() || "./:?=&_-%#~+".contains(it);
    match listing.address.as_deref().filter(|address| address.chars().all(plain)) {
        Some(address) if address.starts_with("http") => format!("[{name}]({address})"),
        // Some of these sites have no HTTPS, and the others redirect to it.
        Some(address) => format!("[{name}](http://{address})"),
        None => name,
    }
}

fn judge_row(judge: &Judge) -> [String; 6] {
    let allowances = judge.allowances.iter().map(|(language, it)| allowance(language, it));
    let way = judge.compare.map(|way| match way {
        Comparison::Lines => "lines",
        Comparison::TrimmedLines => "lines, trimmed, without the blank ones",
        Comparison::Tokens => "tokens",
        Comparison::TokensInAnyCase => "tokens, in any letter case",
    });
    let assumed = if judge.assumes("compare") { " (assumed)" } else { "" };
    let compares = [
        way.map(|way| format!("{way}{assumed}")),
        judge.presentation_error.then(|| "has PE".into()),
    ];
    let refused = judge.refuses.iter().filter(|&language| language != "rust");
    let notes = [
        judge.source_limit_kb.map(|kb| format!("Takes {kb} KB of source.")),
        judge.output_variable.as_ref().map(|name| format!("Names an output file in {name}.")),
        judge.newest_cpp.map(|year| {
            let assumed = if judge.assumes("newest-cpp") { " (assumed)" } else { "" };
            format!("At most C++{:02}{assumed}.", year % 100)
        }),
        (!judge.unknown_memory.is_empty())
            .then(|| format!("The memory for {} was not found.", judge.unknown_memory.join(", "))),
        quirks("Known", &judge.quirks),
        quirks("Assumed", &judge.assumed_quirks),
        judge.rule.clone(),
        judge.note.clone(),
    ];
    let mut notes =
        refused.map(|language| format!("Takes no {language}.")).chain(notes.into_iter().flatten());
    [
        &judge.name,
        judge.version("rust"),
        judge.version("cpp"),
        &allowances.format("; ").to_string(),
        &compares.iter().flatten().join("; "),
        &notes.join(" "),
    ]
    .map(as_text)
}

fn quirks(heading: &str, quirks: &[Quirk]) -> Option<String> {
    let words = quirks.iter().map(|quirk| match quirk {
        Quirk::NarrowLong => "long has 32 bits",
        Quirk::TakesI64Format => "takes %I64d",
        Quirk::TakesInt64 => "takes __int64",
        Quirk::TakesVisualCpp => "takes Visual C++",
        Quirk::LacksBitsHeader => "has no bits/stdc++.h",
        Quirk::RefusesPragmas => "refuses optimisation pragmas",
        Quirk::NoOnlineJudge => "does not define ONLINE_JUDGE",
        Quirk::NeedsClassMain => "needs a class Main",
        Quirk::MindsLastLineEnd => "minds the last line's end",
        Quirk::MindsTrailingBlanks => "minds trailing blanks",
        Quirk::MindsFinalBlankLines => "minds final blank lines",
        Quirk::TakesChineseComments => "takes Chinese comments",
    });
    (!quirks.is_empty()).then(|| format!("{heading}: {}.", words.format(", ")))
}

fn allowance(language: &str, allowance: &Allowance) -> String {
    let Allowance { time_factor, extra_ms, memory_factor } = *allowance;
    let extra = (extra_ms > 0).then(|| format!(" + {} s", f64::from(extra_ms) / 1000.0));
    let memory = (memory_factor != 1.0).then(|| format!(", {memory_factor} × memory"));
    format!("{language} {time_factor} × time{}", extra.iter().chain(&memory).format(""))
}

/// Keeps a manifest's words from turning into Markdown or HTML.
fn as_text(words: &str) -> String {
    let escaped = words.chars().map(|letter| match letter {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '$' => {
            format!("\\{letter}")
        }
        _ if letter.is_control() => " ".into(),
        _ => letter.into(),
    });
    escaped.collect()
}

//! A problem's report as text.

use super::page::{Page, first_error, label};
use hanoi_grader::judge::{Failure, Findings, Hunted};
use hanoi_grader::{Change, Remark, Report};
use hanoi_messages::say;
use hanoi_run::{Usage, Verdict, escape_start};
use itertools::Itertools;
use std::path::Path;

const INPUT_LINES: usize = 12;
const INPUT_BYTES: usize = 92;
const COMPILER_LINES: usize = 30;

/// What is known once the fixtures have run.
pub fn beginning(findings: &Findings, notes: &[String]) -> String {
    let mut page = Page::new();
    page.paragraph(&say!("label-problem"), &findings.name);
    page.paragraph(&say!("label-limits"), &findings.limits);
    notes.iter().for_each(|note| page.paragraph(&say!("label-note"), note));
    let (all, verdicts) =
        (findings.fixtures.len(), findings.fixtures.iter().map(|it| it.verdict).sorted().dedup());
    // The failure's own lines follow at once, and say all of it.
    for verdict in verdicts.clone().filter(|&it| findings.case.is_none() || it == Verdict::Accepted)
    {
        let these = findings.fixtures.iter().filter(|fixture| fixture.verdict == verdict);
        let share = say!("report-fixtures", count = these.clone().count(), all = all);
        let share = findings.case.as_ref().map_or(share, |file| say!("report-case", file = file));
        if verdict == Verdict::Accepted {
            let usage = these.fold(Usage::default(), |most, it| most.max(it.usage));
            page.paragraph(
                &passed(!findings.hunts && verdicts.clone().count() == 1),
                &with_usage(share, usage),
            );
        } else {
            let names = these.map(|it| &it.name).join(", ");
            page.paragraph(&label(verdict), &say!("report-named", what = share, names = names));
        }
    }
    if findings.skipped > 0 {
        page.paragraph(&say!("label-skipped"), &say!("report-skipped", count = findings.skipped));
    }
    page.text
}

/// The label of inputs that have passed. It is AC only where that is the verdict.
fn passed(is_the_verdict: bool) -> String {
    if is_the_verdict { label(Verdict::Accepted) } else { say!("label-passed") }
}

/// How to show a report.
pub struct Shown<'a> {
    /// The name of the main source.
    pub file: &'a str,
    /// Set if its beginning has been shown, with so many notes.
    pub notes: Option<usize>,
    pub show_fix: bool,
    /// Where the failing input is.
    pub saved: Option<&'a Path>,
}

pub fn report(report: &Report, findings: &Findings, shown: &Shown) -> String {
    let (mut page, &Shown { file, notes, show_fix, saved }) = (Page::new(), shown);
    if notes.is_none() {
        page.text = beginning(findings, &report.notes);
    }
    let notes = notes.unwrap_or(report.notes.len());
    if let Some(message) = &report.refusal {
        page.rows(
            &label(Verdict::CompileError),
            first(COMPILER_LINES, message.lines().map(String::from)),
        );
    }
    if findings.hunted.inputs > 0 {
        page.paragraph(&passed(findings.failure.is_none()), &hunted(&findings.hunted));
    }
    findings.failure.iter().for_each(|it| failure(&mut page, it, findings.case.is_some()));
    report.causes.iter().for_each(|it| page.paragraph(&say!("label-cause"), &remark(it, file)));
    findings.failure.iter().for_each(|it| page.rows("", &it.board));
    page.rows(&say!("label-fix"), fix(report, file, show_fix));
    report.risks.iter().for_each(|it| page.paragraph(&say!("label-risk"), &remark(it, file)));
    page.rows(&say!("label-warning"), &report.warnings);
    report.notes[notes..].iter().for_each(|note| page.paragraph(&say!("label-note"), note));
    let here = std::env::current_dir().unwrap_or_default();
    page.rows(
        &say!("label-saved"),
        saved.map(|it| it.strip_prefix(here).unwrap_or(it).display().to_string()),
    );
    page.text
}

/// Why it failed, or its first risk, on one line.
pub fn summary(report: &Report, findings: &Findings, file: &str) -> String {
    let cause = report.causes.first().map(|cause| remark(cause, file));
    if let Some(message) = &report.refusal {
        return cause.unwrap_or(first_error(message).into());
    }
    let Some(failure) = &findings.failure else {
        let risk = report.risks.first().map(|it| say!("report-risk", risk = remark(it, file)));
        return risk.unwrap_or_default();
    };
    let mut reasons = failure.reasons.iter().take(2).flat_map(|it| it.split_whitespace());
    let input = escape_start(failure.input.trim_ascii_end(), 30);
    say!("report-on-input", input = input, what = cause.unwrap_or_else(|| reasons.join(" ")))
}

/// The lines on a report's fix, if it has one. A beginner learns more from the cause than from the
/// edit, so that is given only if it is asked for. `main` is the name of the main source.
pub fn fix(report: &Report, main: &str, show_fix: bool) -> Vec<String> {
    let Some(changes) = &report.fix else { return Vec::new() };
    if !show_fix {
        return vec![say!("report-has-fix")];
    }
    let mut lines = vec![say!("report-fix")];
    for Change { file, line, before, after } in changes {
        lines.push(format!("{}:{line}:", file.as_deref().unwrap_or(main)));
        lines.extend(before.lines().map(|line| format!("- {line}")));
        lines.extend(after.lines().map(|line| format!("+ {line}")));
    }
    lines
}

/// A cause or a risk with its place. `main` is the name of the main source.
pub fn remark(Remark { text, file, line, input, .. }: &Remark, main: &str) -> String {
    let file = file.as_deref().unwrap_or(main);
    let text =
        input.as_ref().map_or(text.clone(), |it| say!("report-on-input", input = it, what = text));
    line.map_or(text.clone(), |line| format!("{file}:{line}: {text}"))
}

fn hunted(hunted: &Hunted) -> String {
    let inputs = say!("report-generated", count = hunted.inputs);
    match &hunted.managed {
        Some((input, usage)) => {
            with_usage(say!("report-managed", inputs = inputs, input = input), *usage)
        }
        None if hunted.exhausted => {
            with_usage(say!("report-exhausted", inputs = inputs), hunted.usage)
        }
        None => with_usage(say!("report-seed", inputs = inputs, seed = hunted.seed), hunted.usage),
    }
}

fn failure(page: &mut Page, failure: &Failure, is_own: bool) {
    let which = match &failure.fixture {
        Some(name) if is_own => say!("report-on-case", file = name),
        Some(name) => say!("report-on-fixture", name = name),
        None => say!("report-on-smallest"),
    };
    let heading = match failure.beyond {
        true => say!("report-beyond", which = which),
        false => say!("report-within", which = which),
    };
    page.rows(&label(failure.verdict), [heading]);
    match failure.calls.is_empty() {
        true => page.rows(&say!("label-input"), lines(&failure.input)),
        false => page.rows(&say!("label-call"), lines(failure.calls.join("\n").as_bytes())),
    }
    let about =
        if failure.verdict.is_of_the_output() { say!("label-output") } else { say!("label-run") };
    page.rows(&about, &failure.reasons);
    if !failure.printed.is_empty() {
        page.rows(&say!("label-printed"), lines(&failure.printed));
    }
}

fn lines(text: &[u8]) -> Vec<String> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    first(INPUT_LINES, lines.map(|line| escape_start(line.trim_ascii_end(), INPUT_BYTES)))
}

fn first(most: usize, mut lines: impl Iterator<Item = String>) -> Vec<String> {
    let (mut shown, more) = (lines.by_ref().take(most).collect_vec(), lines.count());
    shown.extend((more > 0).then(|| say!("report-more-lines", count = more)));
    shown
}

fn with_usage(what: String, usage: Usage) -> String {
    let time = usage.time.map(|time| format!("{} ms", time.as_millis()));
    let memory =
        usage.peak_bytes.map(|bytes| format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)));
    match (time, memory) {
        (Some(time), Some(memory)) => {
            say!("report-usage", what = what, time = time, memory = memory)
        }
        (Some(one), None) | (None, Some(one)) => {
            say!("report-usage-of-one", what = what, usage = one)
        }
        (None, None) => what,
    }
}

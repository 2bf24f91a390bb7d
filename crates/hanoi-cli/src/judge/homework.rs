//! A homework's report as text, as JSON, and as a row of a class's table.

use super::page::{first_error, harmless};
use super::row::Row;
use super::text::{self, Shown};
use crate::args::{PuzzleArgs, disks};
use hanoi_grader::Report;
use hanoi_grader::homework::{Demands, Fault, Findings, Options, Outcome};
use hanoi_messages::{help, say};
use hanoi_replay::template::Template;
use itertools::Itertools;
use serde_json::{Value, json};

const COMPILER_LINES: usize = 12;

#[derive(clap::Args)]
pub struct HomeworkArgs {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help!("help-judge-input"))]
    pub input: Option<String>,
    #[arg(long, value_parser = disks, allow_negative_numbers = true, help = help!("help-judge-disks"))]
    pub disks: Option<u32>,
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, help = help!("check-help-format"))]
    pub format: Vec<Template>,
    #[arg(long, value_name = "NAME", help = help!("help-judge-function"))]
    pub function: Option<String>,
    #[arg(long, value_name = "required|forbidden", hide_possible_values = true, help = help!("help-judge-recursion"))]
    pub recursion: Option<Recursion>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Recursion {
    Required,
    Forbidden,
}

impl HomeworkArgs {
    /// One of them that was given and would mean nothing with a problem.
    pub fn given(&self) -> Option<&'static str> {
        let PuzzleArgs { from, to, board } = &self.puzzle;
        [
            ("--input", self.input.is_some()),
            ("--disks", self.disks.is_some()),
            ("--format", !self.format.is_empty()),
            ("--function", self.function.is_some()),
            ("--recursion", self.recursion.is_some()),
            ("--from", from.is_some()),
            ("--to", to.is_some()),
            ("--names", board.names.is_some()),
            ("--rules", board.rules != "classic"),
            ("--pegs", board.pegs != 3),
        ]
        .into_iter()
        .find_map(|(flag, given)| given.then_some(flag))
    }
}

pub fn options(args: &HomeworkArgs, strict: bool) -> Options {
    let list = hanoi_replay::Options { formats: args.format.clone(), ..args.puzzle.options() };
    let demands = Demands {
        wording: (strict && !args.format.is_empty()).then(|| list.clone()),
        function: args.function.clone(),
        recursion: args.recursion.map(|it| it == Recursion::Required),
    };
    Options { list, input: args.input.clone(), disks: args.disks, demands }
}

pub fn text(report: &Report, findings: &Findings, shown: &Shown) -> String {
    let (verdict, cause) = headline(findings);
    let mut lines = vec![say!("homework-headline", verdict = verdict, cause = cause)];
    for (cause, code) in report.causes.iter().zip(&findings.quoted) {
        let file = cause.file.as_deref().unwrap_or(shown.file);
        lines.extend(
            cause.line.zip(code.as_ref()).map(|(line, code)| format!("{file}:{line}:  {code}")),
        );
        lines.push(cause.text.clone());
    }
    let indented = |text: &str| Vec::from_iter(text.lines().map(|line| format!("    {line}")));
    lines.extend(
        indented(report.refusal.as_deref().unwrap_or_default()).into_iter().take(COMPILER_LINES),
    );
    match &findings.outcome {
        Outcome::Wrong(fault) => {
            lines.extend(fault.printed.iter().map(|line| say!("homework-printed", line = line)));
            if !fault.board.is_empty() {
                lines.push(say!("homework-board", when = when(fault), step = fault.step));
                lines.extend(indented(&fault.board.join("\n")));
            }
        }
        Outcome::Unknown { shown, .. } => lines.extend(indented(shown)),
        Outcome::Right { .. } | Outcome::Broken(_) => {}
    }
    lines.extend(text::fix(report, shown.file, shown.show_fix));
    if findings.twigs.iter().any(|twig| twig.is_astray) {
        // Shells agree only on double quotes, within which these would still mean something.
        let is_plain = |it: char| it.is_alphanumeric() || "._-/".contains(it);
        let file = match shown.file {
            file if file.chars().all(is_plain) && !file.starts_with('-') => file.into(),
            file if !file.contains(['"', '$', '`', '!', '%']) => format!("\"{file}\""),
            _ => "...".into(),
        };
        lines.push(say!("homework-see-tree", command = format!("hanoi tree {file}")));
    }
    lines.extend(
        report.risks.iter().map(|it| say!("report-risk", risk = text::remark(it, shown.file))),
    );
    lines.extend(findings.intake.clone());
    lines
        .extend(findings.wording.iter().map(|wording| say!("homework-wording", wording = wording)));
    lines.extend(report.notes.iter().cloned());
    lines.iter().flat_map(|line| line.lines()).map(|line| harmless(line) + "\n").collect()
}

/// The `code`, `label` and `cause` of a row.
pub fn row(report: &Report, findings: &Findings) -> Row {
    let ((label, cause), code) = (headline(findings), code(findings).into());
    // A row has no second line for what explains the first.
    let more =
        report.causes.first().map(|it| it.text.clone()).or_else(|| match &findings.outcome {
            Outcome::Unknown { shown, .. } => shown.lines().exactly_one().ok().map(String::from),
            _ => report.refusal.as_deref().map(|message| first_error(message).into()),
        });
    let cause = more.filter(|more| !cause.contains(more)).map_or(cause.clone(), |more| {
        say!("homework-row", cause = cause.trim_end_matches(['.', '。', '?', '？']), more = more)
    });
    Row { code, label, cause, ..Row::default() }
}

/// The verdict as scripts read it.
fn code(findings: &Findings) -> &'static str {
    ["right", "wrong", "unknown"][usize::from(findings.exit_code())]
}

/// The verdict, and its cause on one line.
pub fn headline(findings: &Findings) -> (String, String) {
    let (verdict, cause) = match &findings.outcome {
        Outcome::Right { heights, from, to } => (
            say!("homework-right"),
            match heights[..] {
                [first, .., last] if heights.len() as u32 == last - first + 1 => {
                    say!("homework-right-range", first = first, last = last, from = from, to = to)
                }
                _ => say!(
                    "homework-right-some",
                    heights = heights.iter().join(", "),
                    from = from,
                    to = to
                ),
            },
        ),
        Outcome::Wrong(fault) => {
            // The message takes 0 for any n.
            let (disks, step, rule) = (fault.disks.unwrap_or(0), fault.step, &fault.rule);
            let cause =
                say!("homework-fault", disks = disks, when = when(fault), step = step, rule = rule);
            (say!("homework-wrong"), cause)
        }
        Outcome::Broken(reason) => (say!("homework-wrong"), reason.clone()),
        Outcome::Unknown { reason, .. } => (say!("homework-unknown"), reason.clone()),
    };
    (verdict, harmless(&cause))
}

/// The keys that only a homework has.
pub fn json(report: &Report, findings: &Findings) -> Value {
    let (disks, fault, goal, shown) = match &findings.outcome {
        Outcome::Right { heights, to, .. } => (heights.last().copied(), None, Some(to), None),
        Outcome::Wrong(fault) => (fault.disks, Some(fault), None, None),
        Outcome::Broken(_) => (None, None, None, None),
        Outcome::Unknown { shown, .. } => (None, None, None, Some(shown)),
    };
    json!({
        "verdict": code(findings),
        "disks": disks,
        "step": fault.map(|fault| fault.step),
        "cause": headline(findings).1,
        "to": goal,
        "printed": fault.and_then(|fault| fault.printed.as_ref()),
        "mistake": report.causes.first().filter(|_| findings.exit_code() == 1).map(|it| &it.text),
        "detail": report.refusal.as_ref().or(shown).filter(|text| !text.is_empty()),
        "wording": findings.wording,
        "intake": findings.intake,
    })
}

fn when(fault: &Fault) -> &'static str {
    match fault.after {
        true if fault.step == 0 => "start",
        true => "after",
        false => "at",
    }
}

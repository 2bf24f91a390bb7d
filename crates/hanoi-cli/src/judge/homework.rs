//! A homework's report as text, as JSON, and as a row of a class's table.

use super::page::{first_error, harmless};
use super::row::Row;
use super::text;
use crate::args::{PuzzleArgs, disks};
use crate::tree;
use hanoi_core::{Peg, Tower, classic};
use hanoi_grader::Report;
use hanoi_grader::homework::{Deviation, Fault, Findings, Intake, Mistake, Options, Outcome};
use hanoi_messages::{help, say};
use hanoi_replay::template::Template;
use itertools::Itertools;
use serde_json::{Value, json};

const COMPILER_LINES: usize = 20;

#[derive(clap::Args)]
pub struct HomeworkArgs {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help!("help-judge-input"))]
    pub input: Option<String>,
    #[arg(long, value_parser = disks, allow_negative_numbers = true, help = help!("help-judge-disks"))]
    pub disks: Option<u32>,
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, help = help!("check-help-format"))]
    pub format: Vec<Template>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

impl HomeworkArgs {
    /// One of them that was given and would mean nothing with a problem.
    pub fn given(&self) -> Option<&'static str> {
        let PuzzleArgs { from, to, board } = &self.puzzle;
        [
            ("--input", self.input.is_some()),
            ("--disks", self.disks.is_some()),
            ("--format", !self.format.is_empty()),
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

pub fn options(args: &HomeworkArgs, encoding: Option<&'static hanoi_replay::Encoding>) -> Options {
    let list =
        hanoi_replay::Options { formats: args.format.clone(), encoding, ..args.puzzle.options() };
    Options { list, input: args.input.clone(), disks: args.disks }
}

pub fn text(report: &Report, findings: &Findings, show_fix: bool) -> String {
    let (verdict, cause) = headline(findings);
    let mut lines = vec![say!("homework-headline", verdict = verdict, cause = cause)];
    let indented = |text: &str| Vec::from_iter(text.lines().map(|line| format!("    {line}")));
    match &findings.outcome {
        Outcome::Right { .. } => {}
        Outcome::Wrong(fault) => {
            lines.extend(fault.printed.iter().map(|line| say!("homework-printed", line = line)));
            if !fault.board.is_empty() {
                lines.push(say!("homework-board", when = when(fault), step = fault.step));
                lines.extend(indented(&fault.board.join("\n")));
            }
            lines.extend(fault.mistake.map(mistake));
            lines.extend(fault.deviation.iter().map(deviation));
        }
        Outcome::Unknown { shown, .. } => lines.extend(indented(shown)),
        Outcome::Refused { message } => {
            lines.extend(indented(message).into_iter().take(COMPILER_LINES))
        }
    }
    lines.extend(findings.intake.as_ref().and_then(|it| intake(it, &findings.outcome)));
    lines
        .extend(findings.wording.iter().map(|wording| say!("homework-wording", wording = wording)));
    lines.extend(text::fix(report, "", show_fix));
    lines.extend(report.notes.iter().cloned());
    lines.iter().flat_map(|line| line.lines()).map(|line| harmless(line) + "\n").collect()
}

/// The `code`, `label` and `cause` of a row.
pub fn row(report: &Report, findings: &Findings) -> Row {
    let ((label, cause), code) = (headline(findings), code(findings).into());
    // A row has no second line for what explains the first.
    let more = match &findings.outcome {
        Outcome::Wrong(fault) => fault.mistake.map(mistake).or(report.notes.first().cloned()),
        Outcome::Unknown { shown, .. } => shown.lines().exactly_one().ok().map(String::from),
        _ => None,
    };
    let cause = more.map_or(cause.clone(), |more| say!("homework-row", cause = cause, more = more));
    Row { code, label, cause, ..Row::default() }
}

/// The verdict as scripts read it.
fn code(findings: &Findings) -> &'static str {
    ["right", "wrong", "unknown"][usize::from(findings.exit_code())]
}

/// The verdict, and its cause on one line.
fn headline(findings: &Findings) -> (String, String) {
    let is_fixed = !matches!(findings.intake, Some(Intake::Typed(_) | Intake::Arguments(_)));
    let (verdict, cause) = match &findings.outcome {
        Outcome::Right { disks, moves, from, to } if is_fixed => (
            say!("homework-right"),
            say!("homework-right-once", disks = disks, moves = moves, from = from, to = to),
        ),
        Outcome::Right { disks, from, to, .. } => (
            say!("homework-right"),
            say!("homework-right-up-to", disks = disks, from = from, to = to),
        ),
        Outcome::Wrong(fault) => {
            // The message takes 0 for any n.
            let (disks, step, rule) = (fault.disks.unwrap_or(0), fault.step, &fault.rule);
            let cause =
                say!("homework-fault", disks = disks, when = when(fault), step = step, rule = rule);
            (say!("homework-wrong"), cause)
        }
        Outcome::Unknown { reason, .. } => (say!("homework-unknown"), reason.clone()),
        Outcome::Refused { message } => {
            (say!("homework-unknown"), say!("homework-refused", error = first_error(message)))
        }
    };
    (verdict, harmless(&cause))
}

/// The keys that only a homework has.
pub fn json(findings: &Findings) -> Value {
    let (disks, fault, goal) = match &findings.outcome {
        Outcome::Right { disks, to, .. } => (Some(*disks), None, Some(to)),
        Outcome::Wrong(fault) => (fault.disks, Some(fault), None),
        Outcome::Unknown { .. } | Outcome::Refused { .. } => (None, None, None),
    };
    let detail = match &findings.outcome {
        Outcome::Unknown { shown: text, .. } | Outcome::Refused { message: text } => Some(text),
        _ => None,
    };
    json!({
        "verdict": code(findings),
        "disks": disks,
        "step": fault.map(|fault| fault.step),
        "cause": headline(findings).1,
        "to": goal,
        "printed": fault.and_then(|fault| fault.printed.as_ref()),
        "mistake": fault.and_then(|fault| fault.mistake.map(mistake)),
        "detail": detail.filter(|text| !text.is_empty()),
        "wording": findings.wording,
    })
}

fn when(fault: &Fault) -> &'static str {
    match fault.after {
        true if fault.step == 0 => "start",
        true => "after",
        false => "at",
    }
}

fn intake(intake: &Intake, outcome: &Outcome) -> Option<String> {
    Some(match intake {
        Intake::Typed(input) if input == "{n}" => say!("homework-reads-n"),
        Intake::Typed(input) => say!("homework-reads-more", input = input),
        Intake::Arguments(arguments) => say!("homework-takes-arguments", arguments = arguments),
        Intake::Source { line } => say!("homework-fixed-in-source", line = line),
        Intake::Told => say!("homework-fixed-as-told"),
        Intake::Solved => say!("homework-fixed-as-solved"),
        Intake::Hidden if matches!(outcome, Outcome::Wrong(_)) => say!("homework-fixed-hidden"),
        Intake::Hidden => return None,
    })
}

fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::FirstCallSwapped => say!("homework-first-call-swapped"),
        Mistake::SecondCallSwapped => say!("homework-second-call-swapped"),
        Mistake::BothCallsSwapped => say!("homework-both-calls-swapped"),
        Mistake::FirstCallMissing => say!("homework-first-call-missing"),
        Mistake::SecondCallMissing => say!("homework-second-call-missing"),
        Mistake::MoveSwapped => say!("homework-move-swapped"),
        Mistake::MoveMissing => say!("homework-move-missing"),
        Mistake::MoveMisplaced => say!("homework-move-misplaced"),
        Mistake::BaseCaseLate => say!("homework-base-case-late"),
        Mistake::BaseCaseEarly => say!("homework-base-case-early"),
        Mistake::BaseCaseSwapped => say!("homework-base-case-swapped"),
    }
}

/// The move that was due, the call that makes it, and the command that draws that call.
fn deviation(Deviation { step, tower, pegs }: &Deviation) -> String {
    let due = classic::nth_move(*tower, (*step).into()).expect("the solution has this step");
    let name = |peg: Peg| &pegs[peg.index()];
    // Other names might need quoting, which differs from shell to shell.
    let is_plain = pegs.iter().all(|peg| peg.chars().all(char::is_alphanumeric));
    let usual = ["A", "B", "C"].map(String::from);
    let shown = if is_plain { &pegs[..] } else { &usual };
    let options = [
        (shown != usual).then(|| format!(" --names {}", shown.join(","))),
        (tower.from != Peg::A).then(|| format!(" --from {}", shown[tower.from.index()])),
        (tower.to != Peg::C).then(|| format!(" --to {}", shown[tower.to.index()])),
    ];
    let command =
        format!("hanoi tree {} --step {step}{}", tower.disks, options.iter().flatten().join(""));
    say!(
        "homework-due",
        step = step,
        disk = due.disk,
        from = name(due.from),
        to = name(due.to),
        call = tree::signature(Tower::new(due.disk, due.from, due.to), pegs),
        command = command
    )
}

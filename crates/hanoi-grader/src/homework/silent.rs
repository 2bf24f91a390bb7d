//! What can be said of a program that gives no list.

use super::Options;
use super::intake::Miss;
use super::list::QUICK_DISKS;
use super::outline::Outline;
use super::runner::{Ending, Printed, Runner, SHORT};
use crate::report::homework::{Fault, Findings, Outcome};
use anyhow::Result;
use hanoi_messages::say;
use hanoi_run::build::CompileError;
use itertools::Itertools;

/// Of its output, and of its errors.
const SHOWN_LINES: usize = 8;

pub fn refused(
    CompileError(message): CompileError,
    outline: &Outline,
    options: &Options,
) -> Findings {
    // A linker refuses a function that has no `main` beside it.
    if outline.lacks_main()
        && let Some(report) = uncalled(outline)
    {
        return report;
    }
    let mut report = Findings::new(Outcome::Refused { message });
    let Outline { source, .. } = outline;
    report.notes.extend(source.garbled.then(|| super::encoding_doubt(options)));
    report
}

/// There is a miss for each way that was tried, the plainest first.
pub fn judge(runner: &Runner, misses: &[Miss], outline: &Outline) -> Result<Findings> {
    if let Some(report) = uncalled(outline) {
        return Ok(report);
    }
    if let Some(fault) = endless(runner, misses, outline)? {
        return Ok(Findings::new(Outcome::Wrong(Box::new(fault))));
    }
    let Miss { printed, why, .. } = &misses[0];
    let reason = match (printed.text.trim(), &printed.ending) {
        ("", Ending::Done) => say!("homework-prints-nothing"),
        ("", ending) | (_, ending @ Ending::Failed(_)) => {
            say!("homework-no-move-then", ending = ending.describe().unwrap_or_default())
        }
        _ => say!("homework-unreadable", why = why),
    };
    let start = |text: &str| {
        let lines = text.lines().filter(|it| !it.trim().is_empty()).take(SHOWN_LINES);
        lines.map(|line| String::from_iter(line.chars().take(100))).collect_vec()
    };
    let shown = [start(&printed.text), start(&printed.stderr)].concat().join("\n");
    let mut report = Findings::new(Outcome::Unknown { reason, shown });
    // A failure that is the same whatever is typed is not of our making.
    let always_fails = matches!(printed.ending, Ending::Failed(_))
        && outline.reads_only_n()
        && misses.iter().filter(|it| it.printed.ending == printed.ending).count() > 1;
    report
        .notes
        .extend((outline.reads_input() && !always_fails).then(|| say!("homework-try-input")));
    Ok(report)
}

/// A recursion that never comes to its first move, where we can be sure that it got a small n.
fn endless(runner: &Runner, misses: &[Miss], outline: &Outline) -> Result<Option<Fault>> {
    // More text than a prompt and a heading may be a list that we cannot read.
    let is_endless = |printed: &Printed| {
        matches!(printed.ending, Ending::Overflowed | Ending::Hung)
            && printed.text.trim().lines().count() < 3
    };
    // If it reads input, a later way may have given it nonsense.
    let mut telling = misses.iter().take(if outline.reads_input() { 1 } else { usize::MAX });
    let Some(miss) = telling.find(|miss| is_endless(&miss.printed) && !outline.opens_files())
    else {
        return Ok(None);
    };
    let disks = match &outline.heights()[..] {
        [] if outline.takes_a_plain_number() || outline.reads_arguments() => {
            let mut disks = 1;
            while disks < 4 && !is_endless(&runner.run(&miss.way, disks, SHORT)?) {
                disks += 1;
            }
            disks
        }
        [only] if only.disks <= QUICK_DISKS => only.disks,
        _ => return Ok(None),
    };
    let rule =
        say!("homework-no-move-then", ending = miss.printed.ending.describe().unwrap_or_default());
    Ok(Some(Fault { disks: Some(disks), after: true, rule, ..Fault::default() }))
}

fn uncalled(outline: &Outline) -> Option<Findings> {
    let (name, shown) = outline.missing_call()?;
    let reason = say!("homework-uncalled", name = name, place = outline.place_of_the_call());
    Some(Findings::new(Outcome::Unknown { reason, shown }))
}

//! What can be said of a program that gives no list of moves.

use super::as_shown;
use crate::homework::intake::Probe;
use crate::homework::list::Finding;
use crate::homework::series::Climb;
use crate::homework::subject::{Ending, FEW_DISKS, Printed, Subject};
use crate::report::homework::Fault;
use hanoi_messages::say;
use std::sync::Arc;

/// Whether a run has ended badly within its recursion, and through no lack of ours.
pub fn fails_inside(Printed { ending, trace, text, .. }: &Printed) -> bool {
    let is_open = trace.calls.first().is_some_and(|call| !call.has_returned());
    // An exception closes the calls, but a list would have taken more lines.
    trace.ran_away
        || matches!(ending, Ending::Failed(_))
            && (is_open
                || !trace.calls.is_empty()
                    && text.trim().lines().count() < 3
                    && trace.calls.len() < 7)
}

pub fn failed(printed: Arc<Printed>, disks: Option<u32>) -> Climb {
    let rule =
        say!("homework-does-not-finish", ending = printed.ending.describe().unwrap_or_default());
    as_shown(
        Finding::Wrong(Box::new(Fault { disks, after: true, rule, ..Fault::default() })),
        printed,
    )
}

/// Why there is no verdict.
pub fn unread(subject: &Subject, Probe { four, style, way, .. }: &Probe) -> Climb {
    let counts = |disks: u32| {
        let printed = subject.run(way, disks).ok()?;
        let last = printed.text.split(|it: char| !it.is_ascii_digit()).rfind(|it| !it.is_empty());
        Some(printed.text.lines().count() < 4 && last?.parse() == Ok((1 << disks) - 1))
    };
    let reason = match (four.text.trim(), &four.ending, style) {
        ("", Ending::Done, _) => say!("homework-prints-nothing"),
        ("", ending, _) | (_, ending @ (Ending::Failed(_) | Ending::Lacking(_)), _) => {
            say!("homework-no-list-then", ending = ending.describe().unwrap_or_default())
        }
        _ if [FEW_DISKS, 3, 7].into_iter().all(|disks| counts(disks) == Some(true)) => {
            return as_shown(Finding::Doubt(say!("homework-only-counts")), four.clone());
        }
        (.., Err(why)) => say!("homework-unreadable", why = why),
        _ if subject.reads_input => say!("homework-ignores-n"),
        _ => say!("homework-no-list"),
    };
    as_shown(Finding::Unclear(reason), four.clone())
}

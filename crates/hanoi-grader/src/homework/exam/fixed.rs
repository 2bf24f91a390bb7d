//! A program that has its own n is judged as it is written, and then at other heights.

use super::no_list::{failed, fails_inside, unread};
use super::{DEAR_DISKS, Exam, Examiner, Route, as_shown, exam};
use crate::homework::intake::{self, Probe};
use crate::homework::list::{self, Finding, MAX_DISKS};
use crate::homework::series::{Series, USUAL_DISKS};
use crate::homework::subject::{Ending, FEW_DISKS, Printed, Subject, Way};
use crate::homework::totals::{self, Remarks};
use crate::report::homework::Fault;
use anyhow::Result;
use hanoi_messages::say;
use hanoi_replay::Style;
use hanoi_replay::text::quote;
use hanoi_source::homework::{Number, numbers};
use itertools::Itertools;
use std::sync::Arc;

/// A taller tower is not listed to its end.
const TALLEST: u32 = 16;

impl Examiner<'_> {
    /// For one whose recursion we can watch, and give another n.
    pub(super) fn fixed(&self, subject: &Subject, probe: Probe) -> Result<Exam> {
        let start = probe.four.trace.starts[0].clone();
        let own = start.disks.expect("it has one");
        let route =
            Route::Fixed { way: probe.way.clone(), disks: Some(own), line: Some(start.line) };
        let is_cut =
            probe.four.ending == Ending::Flooded && (FEW_DISKS + 1..=TALLEST).contains(&own);
        let written = if is_cut { subject.run(&probe.way, own)? } else { probe.four.clone() };
        let way = Way {
            typed: probe.way.typed.replace("{n}", "4"),
            arguments: probe.way.arguments.replace("{n}", "4"),
            is_forced: true,
            ..probe.way
        };
        let forced = intake::probe(subject, way, self.list)?;
        // A list of a few moves teaches little, and a flood takes long.
        let prefers_forced = !(3..=6).contains(&own) && forced.four.ending == Ending::Done;
        let way = forced.way.clone();
        let style = match (&probe.style, &forced.style) {
            (_, Ok(_)) if prefers_forced => forced.style,
            (Ok(_), _) => probe.style,
            _ if fails_inside(&written) && own <= USUAL_DISKS => {
                return Ok(exam(subject, route, failed(written, Some(own)), None));
            }
            _ => return Ok(exam(subject, route, unread(subject, &probe), None)),
        };
        let style = style.expect("it was learned");
        let finding = self.as_written(&style, &written, own);
        if counts_from_zero(&style, &written, own) {
            let doubt = Finding::Doubt(say!("homework-from-zero", disks = own + 1, own = own));
            return Ok(exam(subject, route, as_shown(doubt, written), Some(style)));
        }
        let others = self.series(subject, &way, &style, Some(own))?;
        let climb = match (finding, &others.finding) {
            (Finding::Wrong(_) | Finding::Miscounted(..), Finding::Wrong(fault))
                if fault.disks > Some(own) =>
            {
                as_shown(self.as_written(&style, &written, own), written)
            }
            (_, Finding::Wrong(_) | Finding::Miscounted(..)) => others,
            (Finding::Right(_), _) => others,
            (Finding::Unclear(_), _)
                if own > USUAL_DISKS
                    && matches!(
                        written.ending,
                        Ending::Flooded | Ending::Hung | Ending::Overflowed
                    ) =>
            {
                others
            }
            (finding, _) => as_shown(finding, written),
        };
        Ok(exam(subject, route, climb, Some(style)))
    }

    /// A number that is the same at every n may still be a wrong total for the program's own.
    fn as_written(&self, style: &Style, printed: &Printed, own: u32) -> Finding {
        let finding = list::judge(style, printed, own, None);
        if let Finding::Miscounted(solution, fault) = &finding
            && let Some(number) = list::bare_number(fault)
            && number.abs_diff(solution.moves as i64) > 1
        {
            return Finding::Doubt(say!("homework-stray-number", number = number));
        }
        let Finding::Right(solution) = &finding else { return finding };
        let (moves, lines) = (solution.moves, style.remarks(&printed.text));
        match totals::near_miss(&Remarks { disks: own, moves, lines }) {
            Some(line) => Finding::Doubt(say!(
                "homework-near-total",
                disks = own,
                moves = moves,
                line = quote(line)
            )),
            None => finding,
        }
    }

    /// For a program that prints one list, and has no recursion that we can watch. Its n is the number
    /// in its text that changes the length of the list.
    pub(super) fn written(&self, subject: &Subject, probe: Probe) -> Result<Exam> {
        let (way, sources) = (&probe.way, subject.sources);
        let printed = if probe.four.ending == Ending::Flooded {
            subject.run(way, TALLEST)?
        } else {
            probe.four.clone()
        };
        let learned = Style::learn(&printed.text, self.disks, self.list).ok();
        let style = learned.or(probe.style.ok()).expect("it was learned");
        let solved = style
            .lists(&printed.text)
            .iter()
            .filter_map(|it| list::solution(&style, it))
            .map(|it| it.disks)
            .max();
        let length = |printed: &Printed| style.moves(&printed.text).map_or(0, |moves| moves.len());
        let mut candidates = numbers(sources);
        candidates.retain(|it| (2..=MAX_DISKS).contains(&it.value));
        let meant = self.disks.or(solved);
        candidates.sort_by_key(|it| (Some(it.value) != meant, it.value < 3));
        let run = |number: &Number, disks: u32| -> Result<Option<Arc<Printed>>> {
            let changed = number.changed(sources, disks);
            let subject = Subject::like(&changed, &subject.manner, self.cache)?;
            subject.map(|it| it.run(way, FEW_DISKS)).transpose()
        };
        let mut found = None;
        for number in candidates.iter().take(4) {
            let lower = (number.value - 1).min(FEW_DISKS);
            let Some(other) = run(number, lower)? else { continue };
            let is_lower = list::solution(&style, &other.text).is_some_and(|it| it.disks == lower);
            if is_lower
                || solved.is_none()
                    && other.ending == Ending::Done
                    && (1..length(&printed)).contains(&length(&other))
                    && length(&printed).ilog2().abs_diff(number.value) <= 1
            {
                found = Some(number);
                break;
            }
        }
        let own = self.disks.or(found.map(|it| it.value));
        let route = Route::Fixed { way: way.clone(), disks: own, line: found.map(|it| it.line) };
        let is_too_tall = own > Some(TALLEST);
        let climb = match (own.or(solved).map(|own| self.as_written(&style, &printed, own)), found)
        {
            (Some(Finding::Right(_)), None) => as_shown(
                Finding::Doubt(say!("homework-one-height", disks = own.or(solved).unwrap_or(0))),
                printed,
            ),
            (Some(finding), Some(number))
                if matches!(finding, Finding::Right(_))
                    || is_too_tall && matches!(finding, Finding::Unclear(_)) =>
            {
                // Where the tower goes may have been worked out for its own n alone.
                let heights = (1..=DEAR_DISKS + 1)
                    .filter_map(|disks| run(number, disks).transpose().map(|it| Ok((disks, it?))));
                let runs: Vec<_> = heights.take(DEAR_DISKS as usize).collect::<Result<_>>()?;
                let run = &|disks| {
                    Ok(runs.iter().find(|(own, _)| *own == disks).map(|(_, it)| it.clone()))
                };
                Series { style: &style, recursions: &[], run, most: Some(DEAR_DISKS), own }
                    .climb()?
            }
            // It may read n in a way that we did not try.
            _ if subject.reads_input && found.is_none() && self.disks.is_none() => {
                as_shown(Finding::Unclear(say!("homework-ignores-n")), printed)
            }
            (Some(finding), _) => as_shown(finding, printed),
            (None, _) => as_shown(for_every_n(&style, &printed), printed),
        };
        Ok(exam(subject, route, climb, Some(style)))
    }
}

/// Whether it solves a tower of one disk more than its recursion got, and numbers that disk so.
fn counts_from_zero(style: &Style, printed: &Printed, own: u32) -> bool {
    let moves = style.moves(&printed.text).unwrap_or_default();
    let largest = moves.get(moves.len() / 2).filter(|it| it.disk.is_some());
    largest.is_some_and(|it| it.printed.contains(&(own + 1).to_string()))
        && list::solution(style, &printed.text).is_some_and(|it| it.disks == own + 1)
}

/// A list that solves no tower, on the lowest of those on which it gets furthest.
fn for_every_n(style: &Style, printed: &Printed) -> Finding {
    let moves = style.moves(&printed.text).map_or(0, |moves| moves.len());
    let each = (1..=22)
        .map(|disks| (disks, list::judge_one(style, &printed.text, &printed.ending, disks, None)));
    let mut faults = Vec::new();
    for (disks, finding) in each {
        match finding {
            Finding::Wrong(fault) => faults.push(fault),
            // Many a list ends with a few moves that would solve a much lower tower.
            finding if moves >> disks < 2 => return finding,
            _ => {}
        }
    }
    match faults.into_iter().rev().max_set_by_key(|fault| fault.step).pop() {
        Some(fault) => Finding::Wrong(Box::new(Fault { disks: None, ..*fault })),
        None => Finding::Unclear(say!("homework-no-n")),
    }
}

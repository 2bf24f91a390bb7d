//! Tries a program that takes n on 1, 2, 3... disks, up to the first that fails.

use super::Options;
use super::intake::Trial;
use super::list::{self, Finding, Solution};
use super::mistakes::Ends;
use super::runner::{AT_ONCE, Ending, LONG, Printed, Runner, SHORT, at_once};
use crate::report::homework::Mistake;
use crate::report::homework::{Fault, Findings};
use anyhow::Result;
use hanoi_messages::say;

const USUAL_DISKS: u32 = 10;
/// Under rules that take more moves, it stops at a list of this length.
const USUAL_MOVES: u64 = 1000;
/// The trial's own height. A program that is right so far may refuse a taller tower.
const ENOUGH_DISKS: u32 = 4;

pub fn judge(runner: &Runner, trial: &Trial, options: &Options) -> Result<Findings> {
    let mut notes = Vec::new();
    let mut finding = climb(runner, trial, options, &mut notes)?;
    if let Finding::Wrong(fault) = &mut finding {
        // A few moves fit many mistakes, or none. The longer list tells which, or that we misread.
        let ends = fault
            .deviation
            .as_ref()
            .filter(|_| fault.disks > Some(1))
            .map(|it| Ends { from: it.tower.from.index(), to: it.tower.to.index() });
        match list::judge(&trial.style, &trial.four, ENOUGH_DISKS, ends, options) {
            _ if fault.disks > Some(ENOUGH_DISKS) => {}
            Finding::Wrong(longer) => {
                fault.mistake = longer.mistake;
                // The one move of n = 1 may have been the wrong one, and then tells no goal.
                if fault.disks == Some(2)
                    && fault.mistake.is_none_or(|it| it == Mistake::BothCallsSwapped)
                    && let Finding::Wrong(other) =
                        list::judge(&trial.style, &trial.four, ENOUGH_DISKS, None, options)
                    && other.mistake.is_some_and(|it| it != Mistake::BothCallsSwapped)
                {
                    (fault.mistake, fault.deviation) = (other.mistake, None);
                }
            }
            Finding::Right(_) => fault.mistake = None,
            Finding::Unclear(why) if fault.disks < Some(3) => finding = unclear(ENOUGH_DISKS, &why),
            Finding::Unclear(_) => {}
        }
    }
    let finding = finding.unless_miscounted();
    if let Finding::Right(solution) = &finding {
        notes.extend(trial.four.ending.afterthought().into_iter().chain(solution.notes.clone()));
    }
    let (intake, wording) = (Some(trial.way.intake()), Some(trial.style.format()));
    Ok(Findings { outcome: finding.outcome(&trial.style), intake, wording, notes })
}

fn climb(
    runner: &Runner,
    trial: &Trial,
    options: &Options,
    notes: &mut Vec<String>,
) -> Result<Finding> {
    let Trial { way, three, four, .. } = trial;
    let run = |disks| match disks {
        ..3 => runner.run(way, disks, SHORT),
        3 => Ok(three.clone()),
        4 => Ok(four.clone()),
        _ => runner.run(way, disks, LONG),
    };
    let heights = Vec::from_iter(1..=options.disks.unwrap_or(USUAL_DISKS));
    let (small, tall) = heights.split_at(heights.len().min(ENOUGH_DISKS as usize));
    let (mut last, mut doubt) = (None::<Solution>, None);
    'climb: for heights in [small].into_iter().chain(tall.chunks(AT_ONCE)) {
        for (&disks, printed) in heights.iter().zip(at_once(heights.iter().copied(), run)?) {
            match judge_one(trial, &printed, disks, last.as_ref().map(|it| it.ends), options) {
                Finding::Right(mut solution) => {
                    // A longer list has only more of the same to pass over.
                    let earlier = last.take().filter(|_| disks > 3);
                    solution.notes = earlier.map_or(solution.notes, |earlier| earlier.notes);
                    last = Some(solution);
                }
                Finding::Unclear(why) if disks > ENOUGH_DISKS => {
                    notes.push(say!("homework-stopped-at", disks = disks, why = why));
                    break 'climb;
                }
                // A taller tower may yet prove it wrong.
                Finding::Unclear(why) => _ = doubt.get_or_insert(unclear(disks, &why)),
                Finding::Wrong(fault) => {
                    notes.extend(
                        printed
                            .ending
                            .describe()
                            .filter(|_| printed.ending != Ending::Waiting && fault.step > 0),
                    );
                    return Ok(Finding::Wrong(fault));
                }
            }
        }
        let is_long = last.as_ref().is_some_and(|last| last.moves >= USUAL_MOVES);
        if doubt.is_some() || is_long && options.disks.is_none() {
            break;
        }
    }
    if let (Some(_), Some(last)) = (&doubt, &last) {
        notes.push(say!("homework-right-at", disks = last.disks));
    }
    Ok(doubt.or(last.map(Finding::Right)).expect("one disk was tried"))
}

fn judge_one(
    trial: &Trial,
    printed: &Printed,
    disks: u32,
    ends: Option<Ends>,
    options: &Options,
) -> Finding {
    let finding = list::judge(&trial.style, printed, disks, ends, options);
    if !matches!(finding, Finding::Unclear(_)) || trial.style.moves(&printed.text).is_ok() {
        return finding;
    }
    let rule = match &printed.ending {
        Ending::Failed(_) | Ending::Overflowed | Ending::Hung if disks <= USUAL_DISKS => {
            say!("homework-no-move-then", ending = printed.ending.describe().unwrap_or_default())
        }
        Ending::Done if disks <= ENOUGH_DISKS && has_no_move(&printed.text, trial) => {
            say!("homework-no-move")
        }
        _ => return finding,
    };
    Finding::Wrong(Box::new(Fault { disks: Some(disks), after: true, rule, ..Fault::default() }))
}

/// Whether a text surely has no move, in any words: it names no two pegs, and has only the prompts
/// and headings of the trial.
fn has_no_move(text: &str, trial: &Trial) -> bool {
    let mut words = text.split(|it: char| it.is_whitespace() || it.is_ascii_digit());
    let pegs = trial.style.pegs().iter().filter(|&peg| text.contains(peg));
    pegs.count() < 2 && words.all(|word| trial.four.text.contains(word))
}

fn unclear(disks: u32, why: &str) -> Finding {
    Finding::Unclear(say!("homework-unclear-at", disks = disks, why = why))
}

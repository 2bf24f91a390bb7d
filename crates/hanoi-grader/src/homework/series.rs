//! Tries a program on 1, 2, 3... disks, up to the first that fails.

use super::astray::Tree;
use super::list::{self, Ends, Finding, Solution};
use super::subject::{Ending, FEW_DISKS, Printed, at_once};
use super::totals::{self, Remarks, Total};
use crate::report::homework::Fault;
use anyhow::Result;
use hanoi_messages::say;
use hanoi_replay::Style;
use hanoi_replay::text::quote;
use hanoi_source::homework::Recursion;
use itertools::Itertools;
use std::sync::Arc;

pub const USUAL_DISKS: u32 = 10;
/// Under rules that take more moves, it stops at a list of this length.
const USUAL_MOVES: u64 = 1000;
/// A list that is typed in, or a function that is right by chance, is right at fewer heights.
pub const LEAST_HEIGHTS: usize = 3;

pub struct Series<'a> {
    pub style: &'a Style,
    pub recursions: &'a [Recursion<'a>],
    /// `None` if the program cannot be made to take this n.
    pub run: &'a (dyn Fn(u32) -> Result<Option<Arc<Printed>>> + Sync),
    /// The tallest tower to try, if the user has said.
    pub most: Option<u32>,
    /// For a program that fixes its n: that n, for which its stacks and totals may have been made.
    pub own: Option<u32>,
}

pub struct Climb {
    pub finding: Finding,
    /// The run that shows a fault, or else one of a few disks.
    pub shown: Option<Arc<Printed>>,
    /// The heights at which it is right.
    pub heights: Vec<u32>,
    pub has_a_total: bool,
    pub notes: Vec<String>,
}

impl From<Finding> for Climb {
    fn from(finding: Finding) -> Climb {
        Climb { finding, shown: None, heights: Vec::new(), has_a_total: false, notes: Vec::new() }
    }
}

impl Series<'_> {
    pub fn climb(&self) -> Result<Climb> {
        let top = self.most.unwrap_or(USUAL_DISKS).max(LEAST_HEIGHTS as u32);
        let (mut right, mut notes, mut doubt) =
            (Vec::<(Solution, Arc<Printed>)>::new(), Vec::new(), None);
        let mut stray = None;
        let rounds = (1..=top).chunk_by(|&disks| disks.saturating_sub(FEW_DISKS).div_ceil(2));
        'climb: for (_, heights) in &rounds {
            let heights = heights.collect_vec();
            for (&disks, printed) in heights.iter().zip(at_once(heights.clone(), self.run)?) {
                let Some(printed) = printed else { continue };
                let ends = right.last().map(|(last, _)| last.ends);
                match self.judge(&printed, disks, ends) {
                    Finding::Right(solution) => right.push((solution, printed)),
                    Finding::Miscounted(solution, _) if self.own.is_some() => {
                        right.push((solution, printed))
                    }
                    Finding::Miscounted(solution, fault)
                        if let Some(number) = list::bare_number(&fault) =>
                    {
                        stray.get_or_insert(number);
                        right.push((solution, printed))
                    }
                    Finding::Wrong(fault) if !self.is_to_blame(&printed) => {
                        let why = say!("homework-only-its-own-n", disks = disks, rule = fault.rule);
                        if Some(disks) < self.own {
                            doubt.get_or_insert((Finding::Doubt(why), printed));
                        }
                    }
                    finding @ (Finding::Wrong(_) | Finding::Miscounted(..)) => {
                        return Ok(Climb { shown: Some(printed), ..finding.into() });
                    }
                    _ if self.own.is_some() => {}
                    _ if disks < FEW_DISKS && self.refuses(&printed)? => {
                        notes.push(say!("homework-refuses", disks = disks))
                    }
                    Finding::Unclear(why) | Finding::Doubt(why) if disks > FEW_DISKS => {
                        notes.push(say!("homework-stopped-at", disks = disks, why = why));
                        break 'climb;
                    }
                    // A taller tower may yet prove it wrong.
                    Finding::Unclear(why) => {
                        _ = doubt.get_or_insert((
                            Finding::Unclear(say!("homework-unclear-at", disks = disks, why = why)),
                            printed,
                        ))
                    }
                    Finding::Doubt(why) => {
                        _ = doubt.get_or_insert((
                            Finding::Doubt(say!("homework-unclear-at", disks = disks, why = why)),
                            printed,
                        ))
                    }
                }
            }
            let (last, reached) = (right.last().map(|(last, _)| last), heights[heights.len() - 1]);
            let is_long = last.is_some_and(|last| last.moves >= USUAL_MOVES) && self.most.is_none();
            // A fixed n's stacks that are too small for one tower are too small for the next.
            let is_full = self.own.is_some_and(|own| reached > own)
                && last.is_none_or(|it| it.disks < reached);
            if doubt.is_some() || is_long || is_full {
                break;
            }
        }
        let heights = right.iter().map(|(solution, _)| solution.disks).collect_vec();
        if let Some((finding, printed)) = doubt {
            notes.extend(heights.last().map(|disks| say!("homework-right-at", disks = disks)));
            return Ok(Climb { shown: Some(printed), notes, ..finding.into() });
        }
        // A longer list has only more of the same to pass over.
        let Some((short, shown)) = right.get(LEAST_HEIGHTS - 1) else {
            return Ok(Climb {
                heights,
                notes,
                ..Finding::Doubt(say!("homework-few-heights")).into()
            });
        };
        notes.extend(short.notes.clone());
        let (finding, has_a_total, shown) = match self.total(&right)? {
            Ok(_) if let Some(number) = stray => {
                (Finding::Doubt(say!("homework-stray-number", number = number)), false, shown)
            }
            Ok(has_a_total) => {
                (Finding::Right(right[right.len() - 1].0.clone()), has_a_total, shown)
            }
            Err((finding, at)) => (finding, true, &right[at].1),
        };
        Ok(Climb { finding, shown: Some(shown.clone()), heights, has_a_total, notes })
    }

    /// Whether the lists have a total, or else what is amiss with it and in which of them.
    fn total(&self, right: &[(Solution, Arc<Printed>)]) -> Result<Result<bool, (Finding, usize)>> {
        let remarks = |(Solution { disks, moves, .. }, printed): &(Solution, Arc<Printed>)| {
            Remarks { disks: *disks, moves: *moves, lines: self.style.remarks(&printed.text) }
        };
        // Six heights show how a number grows, and the taller lists take long to read.
        let lists = right.iter().take(6).map(remarks).collect_vec();
        let place =
            |disks| right.iter().position(|(it, _)| it.disks == disks).expect("it is one of them");
        Ok(match totals::find(&lists) {
            Total::None => Ok(false),
            Total::Right => Ok(true),
            Total::Wrong { disks, count, line } => {
                let solution = right[place(disks)].0.clone();
                let rule = say!("homework-wrong-total", count = count, moves = solution.moves);
                let fault = Fault {
                    disks: Some(disks),
                    step: solution.moves,
                    after: true,
                    printed: Some(line),
                    rule,
                    board: Vec::new(),
                };
                Err((Finding::Miscounted(solution, Box::new(fault)), place(disks)))
            }
            Total::Odd { disks, line } => {
                let moves = right[place(disks)].0.moves;
                Err((
                    Finding::Doubt(say!(
                        "homework-near-total",
                        disks = disks,
                        moves = moves,
                        line = quote(&line)
                    )),
                    place(disks),
                ))
            }
        })
    }

    fn judge(&self, printed: &Printed, disks: u32, ends: Option<Ends>) -> Finding {
        let finding = list::judge(self.style, printed, disks, ends);
        if !matches!(finding, Finding::Unclear(_))
            || self.style.moves(&printed.text).is_ok()
            || self.style.is_boards()
        {
            return finding;
        }
        let pegs = self.style.pegs().iter().filter(|&peg| printed.text.contains(peg)).count();
        let is_inside = printed.trace.has_begun()
            || self.recursions.is_empty() && !printed.stderr.contains("ssert");
        let rule = match &printed.ending {
            Ending::Failed(_) | Ending::Overflowed | Ending::Hung
                if is_inside && disks <= USUAL_DISKS =>
            {
                say!(
                    "homework-no-move-then",
                    ending = printed.ending.describe().unwrap_or_default()
                )
            }
            Ending::Done
                if is_inside
                    && disks <= FEW_DISKS
                    && pegs < 2
                    && matches!(self.says_more(printed), Ok(false)) =>
            {
                match printed.trace.calls.iter().any(|call| !call.printed.is_empty()) {
                    true => say!("homework-no-list"),
                    false => say!("homework-no-move"),
                }
            }
            _ => return finding,
        };
        Finding::Wrong(Box::new(Fault {
            disks: Some(disks),
            after: true,
            rule,
            ..Fault::default()
        }))
    }

    /// Whether it has words that it does not have for a few disks, as a refusal or a move would.
    fn says_more(&self, printed: &Printed) -> Result<bool> {
        let usual = (self.run)(FEW_DISKS)?;
        let mut words = printed.text.split(|it: char| it.is_whitespace() || it.is_ascii_digit());
        Ok(!words.all(|word| usual.as_ref().is_some_and(|usual| usual.text.contains(word))))
    }

    /// Whether it says something in place of starting its recursion.
    fn refuses(&self, printed: &Printed) -> Result<bool> {
        let is_idle = !self.recursions.is_empty()
            && !printed.trace.has_begun()
            && self.style.moves(&printed.text).is_err();
        Ok(is_idle && (!printed.stderr.is_empty() || self.says_more(printed)?))
    }

    /// What was sized or typed for a program's own n is no fault at another, but a call is.
    fn is_to_blame(&self, printed: &Printed) -> bool {
        let moves = &self.style.moves(&printed.text).unwrap_or_default();
        let tree = Tree { recursions: self.recursions, printed, moves, pegs: self.style.pegs() };
        self.own.is_none() || printed.trace.ran_away || tree.first_astray(None).is_some()
    }
}

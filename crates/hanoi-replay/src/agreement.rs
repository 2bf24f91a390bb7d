//! Replays every reading of a list's start, and picks the one that its verdict may rest on.
//!
//! A solution does not come about by chance, so a reading that solves the puzzle is the right one.
//! A list is wrong only if it is wrong however it is read.

use crate::doubts::no_move;
use crate::learn::{Doubt, Evidence, Reading};
use crate::line::Line;
use crate::parts::Cutter;
use crate::reader::Reader;
use crate::suspicion::{LONGEST_REMARK, Place, Remark, Suspicion};
use crate::task::Task;
use crate::text::quote;
use crate::wording::{Origin, Wording};
use anyhow::{Result, bail, ensure};
use hanoi_messages::say;
use std::cmp::Reverse;

/// So many legal moves at the start of a longer list are no chance either.
const CONVINCING: u64 = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// After so many moves that are surely legal.
    Fails {
        after: u64,
    },
    /// But it leaves out a line that may be a move.
    SolvesInPart,
    /// But it is one that only `--format` may choose.
    SolvesInDoubt,
    Solves,
}

pub struct Contest<'a> {
    pub lines: &'a [Line],
    /// No more lines follow.
    pub is_whole: bool,
    /// What the list has to achieve, if it is in this wording.
    pub task: &'a dyn Fn(&Wording) -> Result<Task>,
}

impl Contest<'_> {
    /// The first of the best.
    pub fn choose(&self, readings: Vec<Reading>) -> Result<Wording> {
        let most = readings.iter().filter(|it| it.may_blame()).map(|it| it.wording.moves).max();
        let tried = readings.into_iter().map(|it| (self.standing(&it, most.unwrap_or(0)), it));
        // Of readings that fail, the best is the most evident, and then the one that gets furthest.
        let best = tried.min_by_key(|&(standing, ref it)| match standing {
            Standing::Fails { .. } => {
                let moves = it.wording.moves;
                Reverse((false, (it.may_blame(), moves > 2, it.evidence), standing, moves))
            }
            _ => Reverse((true, (true, true, Evidence::Words), standing, it.wording.moves)),
        });
        let (standing, Reading { wording, doubt, evidence }) =
            best.expect("there is always a reading");
        let has_move = |line: &&Line| !wording.all(line).is_empty();
        let Some(first) = self.lines.iter().find(has_move) else { return Ok(wording) };

        match (standing, doubt) {
            (Standing::Solves | Standing::SolvesInPart, _) => {}
            (Standing::SolvesInDoubt, Some(Doubt::Title)) if !wording.is_program => {
                let headings = self.lines.iter().take_while(|line| wording.whole(line).is_none());
                let Line { number, text, .. } = headings.last().unwrap_or(first);
                bail!(say!("check-heading-or-move", line = number, found = quote(text)))
            }
            (Standing::Fails { .. }, _) if evidence == Evidence::Slight => {
                bail!(no_move(first, &wording))
            }
            (_, Some(doubt)) => {
                bail!(say!("check-ambiguous", doubt = doubt.text(), format = wording.options()))
            }
            // A wording that leaves many moves unread may have misread the others.
            _ => {
                if let [line, others @ ..] = &self.unread(&wording)[..] {
                    ensure!(2 * others.len() + 1 < wording.moves, no_move(line, &wording));
                }
            }
        }
        Ok(wording)
    }

    /// The lines that look like moves, and are none in this wording.
    fn unread(&self, wording: &Wording) -> Vec<&Line> {
        let moves = Cutter::moves(wording, self.lines);
        let unread = self.lines.iter().enumerate().filter(|&(index, line)| {
            let (before, after) = moves.split_at(moves.partition_point(|it| it.0 < index));
            let [last, next] = [before.last(), after.first()].map(|it| Some(it?.1.claim));
            after.first().is_none_or(|it| it.0 != index)
                && line.text.len() <= LONGEST_REMARK
                && Remark::new(wording, line).suspicion(Place { start: Some(0), last, next })
                    == Some(Suspicion::Move)
        });
        unread.map(|(_, line)| line).collect()
    }

    /// Another reading plainly has `most` moves.
    fn standing(&self, Reading { wording, doubt, evidence }: &Reading, most: usize) -> Standing {
        let Ok(task) = (self.task)(wording) else { return Standing::Fails { after: 0 } };
        let mut reader = Reader::new(wording, &task, false);
        let is_legal = self.lines.iter().try_for_each(|line| reader.take(line).map(drop)).is_ok();
        let (moves, doubted_at) =
            (reader.replay.moves, reader.doubts.suspect.as_ref().map(|it| it.moves));
        let fails = Standing::Fails {
            after: doubted_at.unwrap_or(moves.saturating_sub((!is_legal).into())),
        };
        let solves = match self.is_whole {
            true => reader.replay.is_done(),
            false => moves >= CONVINCING && doubted_at.is_none(),
        };
        let is_clean = !self.is_whole || reader.finish().is_ok() && reader.doubts.suspect.is_none();
        // A move or two may be right by chance, and so may a few lines picked from many.
        let is_few = 2 * moves < most as u64;
        let is_slight = *evidence == Evidence::Slight && wording.origin != Origin::Usual;
        match (doubt, is_clean) {
            _ if !is_legal || !solves || moves < 3 && (is_few || is_slight) => fails,
            (None, true) => Standing::Solves,
            _ if is_few || is_slight => fails,
            (Some(_), true) => Standing::SolvesInDoubt,
            (_, false) => Standing::SolvesInPart,
        }
    }
}

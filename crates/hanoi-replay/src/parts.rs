//! Cuts a line into its moves and the text around them.

use crate::line::{Claim, Line};
use crate::pattern::{Found, Pattern};
use crate::suspicion::{is_board, speaks_of_whole};
use crate::vocabulary::speaks_of_several;
use crate::wording::Wording;
use itertools::Itertools;

pub enum Part {
    Move(Placed),
    Remark(Line),
    /// It has the wording of a move, but this reading takes it for none.
    Title(Line),
}

pub struct Placed {
    pub claim: Claim,
    pub found: Found,
    pub fit: Fit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// It is the whole line.
    Whole,
    /// It has the whole wording, and shares its line.
    Shared,
    /// It has other words before or after its fields, as "First, move" among "Then move".
    Reworded,
}

/// Goes through the lines of one list in turn.
pub struct Cutter<'a> {
    wording: &'a Wording,
    cores: Vec<Pattern>,
    has_begun: bool,
    awaits_title: bool,
}

impl<'a> Cutter<'a> {
    pub fn new(wording: &'a Wording) -> Cutter<'a> {
        let cores = wording.own().iter().map(Pattern::core).collect();
        Cutter { wording, cores, has_begun: false, awaits_title: wording.has_title }
    }

    /// The moves of some lines, each with the index of its line.
    pub fn moves(wording: &Wording, lines: &[Line]) -> Vec<(usize, Placed)> {
        let (mut cutter, mut moves) = (Cutter::new(wording), Vec::new());
        for (index, line) in lines.iter().enumerate() {
            for part in cutter.cut(line) {
                if let Part::Move(placed) = part {
                    moves.push((index, placed));
                }
            }
        }
        moves
    }

    pub fn cut(&mut self, line: &Line) -> Vec<Part> {
        if self.awaits_title
            && !self.has_begun
            && self.wording.whole(line).is_none()
            && self.wording.scan(&self.cores, line).len() == 1
        {
            self.awaits_title = false;
            return vec![Part::Title(line.clone())];
        }
        let parts = self.parts(line);
        self.has_begun |= parts.is_some();
        parts.unwrap_or_else(|| vec![Part::Remark(line.clone())])
    }

    fn parts(&self, line: &Line) -> Option<Vec<Part>> {
        let wording = self.wording;
        let placed =
            |found, fit| Some(Part::Move(Placed { claim: wording.claim(&found)?, found, fit }));
        if let Some(found) = wording.whole(line) {
            return Some(vec![placed(found, Fit::Whole)?]);
        }
        let (all, fit) = match wording.scan(wording.own(), line) {
            all if !all.is_empty() => (all, Fit::Shared),
            _ if wording.is_habit(line) => return None,
            _ => (wording.scan(&self.cores, line), Fit::Reworded),
        };
        let starts = [0].into_iter().chain(all.iter().map(|found| found.range.end));
        let ends = all.iter().map(|found| found.range.start).chain([line.text.len()]);
        let around = starts.zip(ends).map(|(start, end)| line.part(start..end)).collect_vec();
        let [lead, between @ .., tail] = &around[..] else { return None };

        let is_prompt = !self.has_begun && fit == Fit::Shared && self.is_prompt(lead);
        let is_heading = match fit {
            Fit::Reworded => speaks_of_whole(wording, line, true),
            _ => {
                !is_prompt && speaks_of_whole(wording, lead, true)
                    || tail.text.ends_with(':') && speaks_of_several(&tail.folded)
            }
        };
        let is_closing = fit == Fit::Shared && self.is_closing(tail);
        let fits = (is_prompt || self.is_aside(lead))
            && between.iter().all(|text| self.is_aside(text))
            && (is_closing || self.is_aside(tail))
            && all.iter().all(|found| wording.claim(found).is_some_and(|it| it.is_on_board()));
        if !fits || is_heading && all.len() == 1 {
            return None;
        }
        let is_said = |text: &Line| fit == Fit::Shared && (text.has_letters() || text.has_digits());
        let remarks = around.iter().map(|text| is_said(text).then(|| Part::Remark(text.clone())));
        let moves = all.iter().map(|found| placed(found.clone(), fit));
        Some(remarks.interleave(moves).flatten().collect())
    }

    /// Whether text beside a move cannot change what the move means.
    fn is_aside(&self, text: &Line) -> bool {
        !text.has_digits() && self.wording.mentions(text).is_empty() || is_board(self.wording, text)
    }

    /// Whether it may come before the first move, and is no broken item of the same list.
    fn is_prompt(&self, text: &Line) -> bool {
        let mentions = self.wording.mentions(text);
        let ends_in_peg = mentions.last().is_some_and(|(place, _)| place.end == text.text.len());
        let is_item =
            text.text.ends_with([',', ';']) && (text.has_digits() || !mentions.is_empty());
        text.has_letters() && !ends_in_peg && !is_item
    }

    /// Whether it may follow the last move, as a total does.
    fn is_closing(&self, text: &Line) -> bool {
        let words = text.text.trim_start_matches([' ', '.', '。', ',', ';', ']', ')']);
        let starts_with_peg =
            self.wording.mentions(&Line::new(0, words)).first().is_some_and(|it| it.0.start == 0);
        words.starts_with(char::is_alphabetic)
            && !starts_with_peg
            && (self.wording.has_numbered_pegs()
                || self.wording.mentions(text).is_empty()
                || speaks_of_whole(self.wording, text, false))
    }
}

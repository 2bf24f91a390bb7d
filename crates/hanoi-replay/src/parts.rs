//! Cuts a line into its moves and the text around them.

use crate::line::{CLOSERS, Claim, Line};
use crate::pattern::{Found, Pattern};
use crate::suspicion::{LONGEST_REMARK, Remark};
use crate::vocabulary::{ASKING, heights, speaks_of_several, word_end};
use crate::wording::{Wording, is_letter};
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
    /// The kind of prompt that came before the first move. It may come again, before another list.
    prompt: Option<String>,
}

impl<'a> Cutter<'a> {
    pub fn new(wording: &'a Wording) -> Cutter<'a> {
        let cores = wording.own().iter().map(Pattern::core).collect();
        Cutter { wording, cores, has_begun: false, awaits_title: wording.has_title, prompt: None }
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

    fn parts(&mut self, line: &Line) -> Option<Vec<Part>> {
        let wording = self.wording;
        let placed =
            |found, fit| Some(Part::Move(Placed { claim: wording.claim(&found)?, found, fit }));
        if let Some(found) = wording.whole(line) {
            return Some(vec![placed(found, Fit::Whole)?]);
        }
        let (all, fit) = match wording.scan(wording.own(), line) {
            all if !all.is_empty() => (all, Fit::Shared),
            _ if Remark::new(wording, line).habit().is_some() => return None,
            _ => (wording.scan(&self.cores, line), Fit::Reworded),
        };
        let starts = [0].into_iter().chain(all.iter().map(|found| found.range.end));
        let ends = all.iter().map(|found| found.range.start).chain([line.text.len()]);
        let texts = starts.zip(ends).map(|(start, end)| line.part(start..end)).collect_vec();
        let around = texts.iter().map(|text| Remark::new(wording, text)).collect_vec();
        let [lead, between @ .., tail] = &around[..] else { return None };

        let is_shared = fit == Fit::Shared;
        let is_prompt =
            is_shared && is_prompt(lead) && (!self.has_begun || self.prompt == Some(lead.kind()));
        let fits = texts.iter().all(|text| text.text.len() <= LONGEST_REMARK)
            && (is_prompt || is_aside(lead))
            && between.iter().all(is_aside)
            && (is_aside(tail) || is_shared && is_closing(tail))
            && all.iter().all(|found| wording.claim(found).is_some_and(|it| it.is_on_board()));
        let is_heading = || match is_shared {
            true => {
                !is_prompt && lead.speaks_of_whole()
                    || tail.line.text.ends_with(':') && speaks_of_several(&tail.line.folded)
            }
            false => Remark::new(wording, line).speaks_of_whole(),
        };
        if !fits || all.len() == 1 && is_heading() {
            return None;
        }
        let asks = |text| ASKING.occur_in(text) || heights(text).next().is_some();
        if is_prompt && wording.is_program && asks(&lead.line.folded) {
            self.prompt = Some(lead.kind());
        }
        let is_said = |text: &Line| is_shared && (text.has_letters() || text.has_digits());
        let remarks = texts.into_iter().map(|text| is_said(&text).then_some(Part::Remark(text)));
        Some(
            remarks.interleave(all.into_iter().map(|found| placed(found, fit))).flatten().collect(),
        )
    }
}

/// Whether text beside a move cannot change what the move means.
fn is_aside(text: &Remark) -> bool {
    !text.line.has_digits() && text.mentions.is_empty() || text.is_board()
}

/// Whether it may come before the first move, and is no broken item of the same list.
fn is_prompt(Remark { line, mentions, .. }: &Remark) -> bool {
    let ends_in_peg = mentions.last().is_some_and(|(place, _)| place.end == line.text.len());
    let is_item = line.text.ends_with([',', ';']) && (line.has_digits() || !mentions.is_empty());
    line.has_letters() && !ends_in_peg && !is_item
}

/// Whether it may follow the last move, as a total does.
fn is_closing(text: &Remark) -> bool {
    let words = text.line.text.trim_start_matches(|mark| CLOSERS.contains(&mark) || mark == ')');
    let first = text.mentions.first().map(|(place, _)| place.start);
    // The "e3" of "1e3" is no word.
    words.starts_with(char::is_alphabetic)
        && !is_letter(&words[..word_end(words, 1)])
        && first != Some(text.line.text.len() - words.len())
        && (first.is_none() || text.wording.has_numbered_pegs() || text.speaks_of_whole())
}

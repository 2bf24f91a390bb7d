//! Whether text that was not read as a move might be one all the same. Whatever names a peg might,
//! unless its words or its shape show that it is something else.

use crate::line::{CLOSERS, Claim, Line};
use crate::vocabulary::{self as words, leads_on, speaks_of_several};
use crate::wording::Wording;
use itertools::Itertools;

/// A line that is so much like the wording is a move with a slip in it.
const ALIKE: f64 = 0.7;
/// What a field that was not filled in may add to a move, in bytes.
const UNFILLED: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suspicion {
    None,
    /// It might be a move in prose, as "put it back on A" is. A `--format` says that it is not.
    Prose,
    /// It has a move's two pegs, or most of its words.
    Move,
}

pub struct Remark<'a> {
    pub wording: &'a Wording,
    pub line: &'a Line,
    /// The move before it, and whether one comes after it.
    pub last: Option<&'a Claim>,
    pub is_followed: bool,
}

impl Remark<'_> {
    pub fn suspicion(&self) -> Suspicion {
        let Remark { wording, line, last, is_followed } = *self;
        let (text, mentions) = (&line.folded, wording.mentions(line));
        let pegs = mentions.iter().map(|(_, peg)| *peg).collect_vec();
        let ways = mentions.iter().tuple_windows().take(2);
        let mut ways =
            ways.filter(|(from, to)| from.1 != to.1 && leads_on(&text[from.0.end..to.0.start]));
        let way_from = ways.next().map(|(from, _)| from.1);
        let has_way = way_from.is_some();
        let habit = wording.habits.get(&wording.kind(line));
        let names_two = match wording.has_numbered_pegs() {
            true => has_way || pegs.len() == 2 && habit.is_none() && self.is_bare_or_acts(),
            false if pegs.iter().unique().count() > 2 => has_way && last.is_some(),
            false => pegs.len() >= 2 && (has_way || last.is_some() || self.is_bare_or_acts()),
        };
        let is_in_order = pegs.iter().copied().eq(0..wording.names.list.len());
        if is_board(wording, line) || is_in_order && !has_way && !self.acts() {
            return Suspicion::None;
        }
        if speaks_of_whole(wording, line, has_way) {
            // "Done: A -> C" sums the list up, and "Done: C -> A" would undo it.
            let undoes = !is_followed && last.is_some_and(|last| Some(last.to) == way_from);
            return if undoes { Suspicion::Move } else { Suspicion::None };
        }
        if let Some(&count) = habit.filter(|_| names_two) {
            // Each move may be told twice, and a trace of calls names pegs too.
            let is_echo = count + 2 >= wording.moves
                && last.is_some_and(|it| pegs.ends_with(&[it.from, it.to]));
            let is_call =
                text.split_once('(').is_some_and(|(name, _)| name.ends_with(char::is_alphabetic));
            if is_echo || is_call && !wording.own()[0].words().contains('(') {
                return Suspicion::None;
            }
        }
        let is_heading = text.starts_with('#') || text.starts_with("**") || text.ends_with(':');
        let is_numbered = wording.own()[0].template.has_steps();
        let holds_move = habit.is_none() && !wording.all(line).is_empty();
        if holds_move || self.is_alike(habit.is_some()) {
            Suspicion::Move
        } else if is_heading && is_followed && is_numbered {
            Suspicion::None
        } else if names_two {
            Suspicion::Move
        } else if habit.is_none() && self.may_be_prose(&mentions) {
            Suspicion::Prose
        } else {
            Suspicion::None
        }
    }

    fn acts(&self) -> bool {
        words::DISK.occur_in(&self.line.folded) && words::ACTING.occur_in(&self.line.folded)
    }

    fn is_bare_or_acts(&self) -> bool {
        let text = &self.line.folded;
        !self.line.has_letters() || words::DISK.occur_in(text) || words::ACTING.occur_in(text)
    }

    fn may_be_prose(&self, mentions: &[(std::ops::Range<usize>, usize)]) -> bool {
        let text = &self.line.folded;
        let names_one = mentions.iter().any(|(place, _)| {
            let before = &text[..place.start];
            !self.wording.has_numbered_pegs()
                || words::PEG.end(before)
                || words::TO.end(before)
                || before.ends_with(char::is_alphabetic)
        });
        let is_stack = mentions.iter().any(|(place, _)| is_label(&text[place.end..]));
        let describes = is_stack || words::STANDING.occur_in(text) || words::TOTAL.occur_in(text);
        match self.last {
            Some(_) if !describes => self.acts() || names_one,
            _ => self.acts() && names_one && !text.ends_with(':'),
        }
    }

    /// Whether it is a move that was cut short, mistyped or not filled in.
    fn is_alike(&self, is_habit: bool) -> bool {
        let Remark { wording, line, .. } = self;
        let skeleton = wording.skeleton(line);
        let is_cut_off =
            self.last.is_some() || line.has_digits() || !wording.mentions(line).is_empty();
        wording.own().iter().any(|pattern| {
            let words = wording.skeleton(&Line::new(0, &pattern.words()));
            let (found, is_long) = (skeleton.trim_end_matches(CLOSERS), words.chars().count() > 4);
            let mut letters = skeleton.chars();
            let has_all = words.chars().all(|letter| letters.contains(&letter));
            let is_near = found.len() < 2 * words.len()
                && strsim::normalized_levenshtein(found, &words) >= ALIKE;
            match found {
                "" => {
                    !is_habit && !wording.mentions(line).is_empty() && !wording.has_numbered_pegs()
                }
                _ if words.starts_with(found) || words.ends_with(found) => {
                    is_cut_off && (!is_habit || is_long && line.has_letters() || found == words)
                }
                _ if found == words.replace(char::is_alphabetic, "") => is_cut_off && !is_habit,
                _ if is_long && words.contains(char::is_alphabetic) => {
                    let starts_alike = found.chars().take(4).eq(words.chars().take(4));
                    is_near || has_all && starts_alike && found.len() <= words.len() + UNFILLED
                }
                _ => {
                    let is_missing = ["none", "null", "nil", "undefined", "nan"]
                        .iter()
                        .any(|it| found.contains(it));
                    has_all && is_missing && !words.is_empty()
                }
            }
        })
    }
}

/// Whether its words, other than those of the moves, show that it speaks of the whole puzzle.
pub fn speaks_of_whole(wording: &Wording, line: &Line, has_way: bool) -> bool {
    let (text, own) = (&line.folded, wording.own()[0].words());
    // The "tower" of "from tower C" is a peg.
    let mentions = wording.mentions(line);
    let is_peg = |start: usize, end: usize| {
        mentions.iter().any(|(place, _)| {
            place.contains(&start) || place.start == end + 1 && words::PEG.end(&text[..end])
        })
    };
    let has = |words: words::Words| {
        words
            .spans(text)
            .any(|(start, end)| !own.contains(&text[start..end]) && !is_peg(start, end))
    };
    let moves_one = words::DISK.occur_in(text) && (has_way || words::ACTING.occur_in(text));
    // A program's heading is the same for one disk.
    let is_of_several = |text| {
        speaks_of_several(text) || wording.is_program && words::heights(text).next().is_some()
    };
    is_of_several(text) && !is_of_several(&own)
        || !moves_one && [words::WHOLE, words::MOVES, words::ASKING].into_iter().any(has)
}

/// Whether it has several stacks: lists in brackets, or pegs that are labels.
pub fn is_board(wording: &Wording, line: &Line) -> bool {
    let text = &line.folded;
    let mut numbers = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    let labels = wording.mentions(line).into_iter().map(|(place, _)| is_label(&text[place.end..]));
    let (labels, others) = labels.partition::<Vec<_>, _>(|&is_label| is_label);
    let is_listed =
        text.matches(['[', ']']).count() >= 5 && (text.contains("[]") || numbers.all_unique());
    (others.is_empty() || wording.has_numbered_pegs()) && (is_listed || labels.len() >= 2)
}

/// Whether a peg with this text after it heads a stack, as in "A: 3 2".
fn is_label(after: &str) -> bool {
    let after = after.trim_start_matches([' ', '\'', '"', '*', '柱', '杆']);
    after.starts_with([':', '[']) || after.starts_with('=') && !after.contains('>')
}

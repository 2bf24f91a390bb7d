//! Whether text that was not read as a move might be one all the same. Whatever names a peg might,
//! unless its words or its shape show that it is something else.

use crate::line::{CLOSERS, Claim, Line};
use crate::vocabulary::{self as words, Words, heights, leads_on, speaks_of_several};
use crate::wording::Wording;
use itertools::Itertools;
use std::ops::Range;

/// A longer text that is no move is not read.
pub const LONGEST_REMARK: usize = 4096;
/// A line that is so much like the wording is a move with a slip in it.
const ALIKE: f64 = 0.7;
/// What fields that were not filled in may add to a move, in bytes.
const UNFILLED: usize = 24;
/// What languages print for a value that is not there.
const MISSING: [&str; 5] = ["none", "null", "nil", "undefined", "nan"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suspicion {
    /// It might be a move in prose, as "put it back on A" is. A `--format` says that it is not.
    Prose,
    /// It has a move's two pegs, or most of its words.
    Move,
}

/// Where a remark stands in a list.
#[derive(Clone, Copy)]
pub struct Place {
    /// The peg that the tower starts on.
    pub start: Option<usize>,
    /// The moves before and after it.
    pub last: Option<Claim>,
    pub next: Option<Claim>,
}

/// Some text, as a list in this wording would mean it.
pub struct Remark<'a> {
    pub wording: &'a Wording,
    pub line: &'a Line,
    /// The pegs that it names, each with its place.
    pub mentions: Vec<(Range<usize>, usize)>,
}

impl<'a> Remark<'a> {
    pub fn new(wording: &'a Wording, line: &'a Line) -> Remark<'a> {
        Remark { wording, line, mentions: wording.mentions(line) }
    }

    /// Its text without pegs, numbers and blanks.
    pub fn skeleton(&self) -> String {
        let starts = [0].into_iter().chain(self.mentions.iter().map(|(place, _)| place.end));
        let ends = self.mentions.iter().map(|(place, _)| place.start).chain([self.line.text.len()]);
        let letters =
            starts.zip(ends).flat_map(|(start, end)| self.line.folded[start..end].chars());
        letters.filter(|letter| *letter != ' ' && !letter.is_ascii_digit()).collect()
    }

    /// What lines of one kind share: their words, or else that they are a number or a picture.
    pub fn kind(&self) -> String {
        match self.line.text.parse::<u64>() {
            Ok(_) => "0".into(),
            Err(_) => self.skeleton().chars().filter(|it| it.is_alphabetic()).collect(),
        }
    }

    /// How often its kind came between the first moves, if it kept coming.
    pub fn habit(&self) -> Option<usize> {
        let habits = Some(&self.wording.habits).filter(|habits| !habits.is_empty())?;
        habits.get(&self.kind()).copied()
    }

    pub fn suspicion(&self, place @ Place { start, last, next }: Place) -> Option<Suspicion> {
        let (wording, text, habit) = (self.wording, &self.line.folded, self.habit());
        if last.is_none() && habit.is_none() && self.runs_into_a_move() {
            return Some(Suspicion::Move);
        }
        // A prompt says nothing of what follows it in its line.
        if let Some(end) = text.rfind([':', '?']).filter(|_| last.is_none() && habit.is_none())
            && self.mentions.iter().filter(|(place, _)| place.start > end).count() >= 2
            && (words::ASKING.occur_in(&text[..=end])
                || !self.is_board() && !self.speaks_of_whole())
            && let Some(found) =
                Remark::new(wording, &self.line.part(end + 1..text.len())).suspicion(place)
        {
            return Some(found);
        }
        let pegs = self.mentions.iter().map(|(_, peg)| *peg).collect_vec();
        let way = self.way();
        let is_listing = way.is_none() && pegs.iter().copied().eq(0..wording.names.list.len());
        if self.is_board() || is_listing && (habit.is_some() || !self.acts()) {
            return None;
        }
        let is_terse = || self.is_only_pegs() || self.has(words::DISK) || self.has(words::ACTING);
        let names_two = match wording.has_numbered_pegs() {
            true if text.contains('[') && pegs.len() > 2 => way.is_some(),
            true => way.is_some() || pegs.len() >= 2 && habit.is_none() && is_terse(),
            false if pegs.iter().unique().count() > 2 => {
                way.is_some() && (last.is_some() || self.acts())
            }
            false => pegs.len() >= 2 && (way.is_some() || last.is_some() || is_terse()),
        };
        // Each move may be told twice, a trace of calls names pegs too, and so may a heading where
        // the steps show that no move is missing.
        let is_echo = habit.is_some_and(|count| count + 2 >= wording.moves)
            && [last, next].iter().flatten().any(|made| pegs.ends_with(&[made.from, made.to]));
        let is_call = habit.is_some()
            && text.split_once('(').is_some_and(|(name, _)| name.ends_with(char::is_alphabetic))
            && !wording.skeletons[0].contains('(');
        let is_marked = text.starts_with('*') || text.ends_with(':');
        let is_heading = (text.starts_with("##")
            || is_marked && text.trim_end_matches([':', '*']).contains(':'))
            && next.is_some()
            && wording.own()[0].template.has_steps();
        let holds_move = habit.is_none() && !wording.all(self.line).is_empty();
        let suspicion = match () {
            () if names_two && (is_echo || is_call) => return None,
            () if holds_move || self.is_alike(habit.is_some(), last.is_some()) => Suspicion::Move,
            () if is_heading => return None,
            () if names_two => Suspicion::Move,
            () if habit.is_none() && self.may_be_prose(last.is_some()) => Suspicion::Prose,
            () => return None,
        };
        // "Done: A -> C" sums the list up, but "Done: C -> A" does not, and neither belongs in it.
        let may_sum_up = match (way, last) {
            (None, _) => true,
            (_, Some(last)) if next.is_none() => {
                way == start || way != Some(last.to) && self.is_of_several()
            }
            _ => last.is_none() && way == start || habit.is_some() || self.is_of_several(),
        };
        (!may_sum_up || !self.speaks_of_whole()).then_some(suspicion)
    }

    /// Whether its last word may be a prompt's and a move's at once.
    fn runs_into_a_move(&self) -> bool {
        let Wording { pegs, names, .. } = self.wording;
        let is_peg = |(place, _): &(Range<usize>, _)| {
            names.list.iter().any(|name| *name == self.line.text[place.clone()])
        };
        let mut moves = self.wording.own().iter().filter_map(|it| it.glued(self.line, pegs));
        moves.any(|found| found.pegs.iter().all(is_peg))
    }

    /// Whether it is the "move the n-1 disks from B to C" that ends an outline of the recursion.
    pub fn ends_outline(&self, start: Option<usize>) -> bool {
        self.way().is_some_and(|from| Some(from) != start) && self.is_of_several()
    }

    fn is_of_several(&self) -> bool {
        // A program's heading is the same for one disk as for several.
        let is_of_several = |text| {
            speaks_of_several(text) || self.wording.is_program && heights(text).next().is_some()
        };
        is_of_several(&self.line.folded) && !is_of_several(&self.wording.own()[0].words())
    }

    /// Whether its words, other than those of the moves, show that it speaks of the whole puzzle.
    pub fn speaks_of_whole(&self) -> bool {
        let (text, own) = (&self.line.folded, self.wording.own()[0].words());
        // The "tower" of "from tower C" is a peg.
        let is_peg = |start: usize, end: usize| {
            let is_its =
                |place: &Range<usize>| place.start == end + 1 && words::PEG.end(&text[..end]);
            self.mentions.iter().any(|(place, _)| place.contains(&start) || is_its(place))
        };
        let has = |words: Words| {
            words
                .spans(text)
                .any(|(start, end)| !own.contains(&text[start..end]) && !is_peg(start, end))
        };
        let moves_one = self.acts() || self.has(words::DISK) && self.way().is_some();
        self.is_of_several()
            || !moves_one && [words::WHOLE, words::MOVES, words::ASKING].into_iter().any(has)
    }

    /// Whether it has several stacks: lists in brackets, or pegs that are labels.
    pub fn is_board(&self) -> bool {
        let text = &self.line.folded;
        let mut numbers = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        let is_listed =
            text.matches(['[', ']']).count() >= 5 && (text.contains("[]") || numbers.all_unique());
        let labels = self.labels();
        (labels == self.mentions.len() || self.wording.has_numbered_pegs())
            && (is_listed || labels >= 2)
    }

    /// How many of its pegs head a stack, as in "A: 3 2".
    fn labels(&self) -> usize {
        let after = self.mentions.iter().map(|(place, _)| &self.line.text[place.end..]);
        let after = after.map(|after| after.trim_start_matches([' ', '\'', '"', '*', '柱', '杆']));
        after
            .filter(|it| {
                it.starts_with([':', '[', '=']) && !it.trim_start_matches('=').starts_with('>')
            })
            .count()
    }

    /// The peg from which its words lead to another.
    fn way(&self) -> Option<usize> {
        let mut ways = self.mentions.iter().tuple_windows().take(2);
        let way = ways.find(|(from, to)| {
            from.1 != to.1 && leads_on(&self.line.folded[from.0.end..to.0.start])
        });
        way.map(|(from, _)| from.1)
    }

    /// Whether it has no words but, for each of two pegs, the "Pole" of "Pole1".
    fn is_only_pegs(&self) -> bool {
        let words = self.kind();
        words.split_at_checked(words.len() / 2).is_some_and(|(first, second)| first == second)
    }

    fn has(&self, words: Words) -> bool {
        words.occur_in(&self.line.folded)
    }

    fn acts(&self) -> bool {
        self.has(words::DISK) && self.has(words::ACTING)
    }

    fn may_be_prose(&self, has_begun: bool) -> bool {
        let text = &self.line.folded;
        let names_one = self.mentions.iter().map(|(place, _)| &text[..place.start]).any(|before| {
            let is_called_peg = || words::PEG.end(before) || words::TO.end(before);
            !self.wording.has_numbered_pegs()
                || is_called_peg()
                || before.ends_with(char::is_alphabetic)
        });
        let describes = self.labels() > 0 || self.has(words::STANDING) || self.has(words::TOTAL);
        match has_begun && !describes {
            true => self.acts() || names_one,
            false => self.acts() && names_one && !text.ends_with(':'),
        }
    }

    /// Whether it is a move that was cut short, mistyped or not filled in.
    fn is_alike(&self, is_habit: bool, has_begun: bool) -> bool {
        let skeleton = self.skeleton();
        let found = skeleton.trim_end_matches(CLOSERS);
        if found.is_empty() {
            return !is_habit && !self.mentions.is_empty() && !self.wording.has_numbered_pegs();
        }
        // A heading such as "Move" is no scrap of one.
        let may_be_scrap = has_begun || self.line.has_digits() || !self.mentions.is_empty();
        self.wording.skeletons.iter().any(|words| {
            let is_worded = words.chars().count() > 4 && words.contains(char::is_alphabetic);
            let mut letters = skeleton.chars();
            let has_all =
                !words.is_empty() && words.chars().all(|letter| letters.contains(&letter));
            if words.starts_with(found)
                || words.ends_with(found) && !self.mentions.is_empty()
                || found == words.replace(char::is_alphabetic, "")
            {
                may_be_scrap
                    && (!is_habit || is_worded && self.line.has_letters() || found == words)
            } else if is_worded {
                let starts_alike = found.chars().take(4).eq(words.chars().take(4));
                has_all && starts_alike && found.len() <= words.len() + UNFILLED
                    || found.len().abs_diff(words.len()) < words.len() / 2
                        && strsim::normalized_levenshtein(found, words) >= ALIKE
            } else {
                let has_pegs = self.mentions.len() == 2 && found.starts_with(words) && !is_habit;
                has_all && (has_pegs || MISSING.iter().any(|word| found.contains(word)))
            }
        })
    }

    /// Whether it is the start of a move, or has nothing but marks.
    pub fn is_loose_end(&self, is_done: bool) -> bool {
        !is_done && self.wording.skeletons[0].starts_with(&self.skeleton())
            || !self.line.has_letters() && !self.line.has_digits()
    }
}

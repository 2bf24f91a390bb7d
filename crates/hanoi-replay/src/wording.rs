//! One way to read a list: its templates, its pegs and how it numbers things.

use crate::line::{Claim, Line, STRAY};
use crate::names::Names;
use crate::pattern::{Found, Pattern, Pegs, is_edge};
use crate::template::Template;
use crate::text::key;
use crate::vocabulary::{is_spaced, leads_on, word_end};
use hanoi_messages::say;
use itertools::Itertools;
use std::collections::HashMap;
use std::ops::Range;

/// These may be mixed in one list, as may letters and numbers for the pegs.
const USUAL: [&str; 5] = [
    "{from} {to}",
    "{disk} {from} {to}",
    "{from}->{to}",
    "Move disk {disk} from {from} to {to}",
    "Move disk {disk} from Peg {from} to Peg {to}",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Usual,
    Given,
    Learned,
}

#[derive(Clone)]
pub struct Wording {
    /// The most used first.
    pub patterns: Vec<Pattern>,
    /// The text of each that it uses, without pegs, numbers and blanks.
    pub skeletons: Vec<String>,
    pub origin: Origin,
    /// The text is known to be a program's output, so it has no prose.
    pub is_program: bool,
    pub pegs: Pegs,
    pub names: Names,
    /// The names have an order, so the tower goes from the first to the last.
    pub is_ordered: bool,
    pub disks_from_zero: bool,
    pub steps_from_zero: bool,
    /// What the disks are called, smallest first, if they go by their widths.
    pub sizes: Vec<u64>,
    /// What looks like a first move after a prompt is a title, as "3 disks: A -> C" is.
    pub has_title: bool,
    /// How many moves it finds in the lines that it was learned from.
    pub moves: usize,
    /// The kinds of line that keep coming between those moves, as boards and calls do, and how often.
    pub habits: HashMap<String, usize>,
}

impl Wording {
    pub fn new(patterns: Vec<Pattern>, origin: Origin, names: &Names, pegs: Pegs) -> Wording {
        Wording {
            patterns,
            skeletons: Vec::new(),
            origin,
            is_program: false,
            pegs,
            names: names.clone(),
            is_ordered: true,
            disks_from_zero: false,
            steps_from_zero: false,
            sizes: Vec::new(),
            has_title: false,
            moves: 0,
            habits: HashMap::new(),
        }
    }

    /// The wordings that need no learning.
    pub fn usual(names: &Names) -> Wording {
        let templates = USUAL.map(|usual| usual.parse::<Template>().expect("it is valid"));
        let patterns = templates.iter().map(|template| Pattern::new(template, false)).collect();
        let mut spellings = names.list.iter().map(|name| key(name)).zip(0..).collect_vec();
        if !names.chosen {
            spellings.extend((0..names.list.len()).map(|peg| ((peg + 1).to_string(), peg)));
        }
        let pegs = Pegs::new(spellings, |word| is_letter(word) || is_number(word));
        Wording::new(patterns, Origin::Usual, names, pegs)
    }

    /// The patterns that may share a line with other text. Of the usual ones, that is the most used.
    pub fn own(&self) -> &[Pattern] {
        if self.origin == Origin::Usual { &self.patterns[..1] } else { &self.patterns }
    }

    /// The move that is the whole line.
    pub fn whole(&self, line: &Line) -> Option<Found> {
        self.patterns.iter().find_map(|pattern| pattern.whole(line, &self.pegs))
    }

    /// The moves of a line, whatever else it holds.
    pub fn all(&self, line: &Line) -> Vec<Found> {
        self.whole(line).map_or_else(|| self.scan(self.own(), line), |found| vec![found])
    }

    pub fn scan(&self, patterns: &[Pattern], line: &Line) -> Vec<Found> {
        let mut next = patterns.iter().map(|it| it.find(line, &self.pegs, 0)).collect_vec();
        let mut all = Vec::new();
        let earliest = |found: &&Found| (found.range.start, usize::MAX - found.range.end);
        while let Some(found) = next.iter().flatten().min_by_key(earliest).cloned() {
            for (next, pattern) in next.iter_mut().zip(patterns) {
                if next.as_ref().is_some_and(|next| next.range.start < found.range.end) {
                    *next = pattern.find(line, &self.pegs, found.range.end);
                }
            }
            all.push(found);
        }
        all
    }

    /// The move with its disk and step counted from 1, unless it names no peg or too large a disk.
    pub fn claim(&self, found: &Found) -> Option<Claim> {
        let disk = |written: Option<u64>| match written {
            None => Some(None),
            Some(size) if let Ok(rank) = self.sizes.binary_search(&size) => {
                Some(Some(rank as u32 + 1))
            }
            Some(disk) => {
                u32::try_from(disk).ok()?.checked_add(self.disks_from_zero.into()).map(Some)
            }
        };
        let step = found.step.map(|step| step.saturating_add(self.steps_from_zero.into()));
        let [(_, from), (_, to)] = found.pegs;
        let claim = Claim { step, disk: disk(found.disk)?, from, to, atop: disk(found.atop)? };
        (from != STRAY || to != STRAY).then_some(claim)
    }

    /// The pegs that a text names, each with its place. "CA" names two, and "a disk" none.
    pub fn mentions(&self, line: &Line) -> Vec<(Range<usize>, usize)> {
        let (text, mut mentions, mut at) = (&line.text, Vec::new(), 0);
        let named = |at| self.pegs.at(line, at).filter(|&(_, peg)| peg != STRAY);
        while at < text.len() {
            let word = word_end(text, at + 1);
            let alone = named(at).find(|&(end, _)| is_edge(text, end));
            let start = std::mem::replace(&mut at, alone.map_or(word, |(end, _)| end));
            let is_number = text[start..].starts_with(|it: char| it.is_ascii_digit());
            if is_number && (!self.has_numbered_pegs() || !is_edge(text, start)) {
                continue;
            } else if let Some((end, peg)) =
                alone.filter(|&(end, _)| !means_no_peg(line, start..end))
            {
                mentions.push((start..end, peg));
            } else if let Some((middle, from)) = named(start).next().filter(|_| !is_number)
                && let Some((_, to)) = named(middle).find(|&(end, _)| end == word)
            {
                mentions.extend([(start..middle, from), (middle..word, to)]);
            }
        }
        mentions
    }

    pub fn has_numbered_pegs(&self) -> bool {
        is_number(&self.names.list[0])
    }

    /// The templates as words for a shell.
    pub fn quoted(&self) -> impl Iterator<Item = String> {
        self.own().iter().map(|pattern| pattern.template.quoted())
    }

    /// The options that read a list in this way.
    pub fn options(&self) -> String {
        self.quoted().map(|format| format!("--format {format}")).join(" ")
    }

    pub fn numbering_note(&self) -> Option<String> {
        match (self.disks_from_zero, self.steps_from_zero) {
            (true, true) => Some(say!("check-note-both-from-zero")),
            (true, false) => Some(say!("check-note-disks-from-zero")),
            (false, true) => Some(say!("check-note-steps-from-zero")),
            (false, false) => None,
        }
    }
}

pub fn is_letter(word: &str) -> bool {
    word.parse().is_ok_and(is_spaced)
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether this is the "a" of "move a disk", an "A" that starts a sentence, or a part of a path.
fn means_no_peg(line: &Line, place: Range<usize>) -> bool {
    let (before, after) = (line.text[..place.start].trim_end(), &line.folded[place.end..]);
    let next = after.strip_prefix(' ').and_then(|it| it.split(|it| !is_spaced(it)).next());
    let starts_sentence = before.is_empty() || before.ends_with(['.', '!', '?']);
    let is_path = before.ends_with(['\\', '/']) && !after.is_empty() || after.starts_with(":\\");
    is_path
        || next.is_some_and(|next| next.len() > 1 && !leads_on(next))
            && match &line.text[place] {
                "a" | "I" => true,
                word => word == "A" && starts_sentence,
            }
}

/// Whether disks with these numbers, from the least, are neither counted, nor counted with a slip as in 1, 3, 4.
pub fn are_widths(sizes: &[u64]) -> bool {
    let is_counted =
        |sizes: &[u64]| sizes.iter().tuple_windows().all(|(this, next)| this + 1 == *next);
    sizes.len() > 1 && (sizes[0] > 1 || !is_counted(&sizes[1..]))
}

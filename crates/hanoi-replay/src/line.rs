//! A line of a list, and the move that it may claim.

use crate::text::{fold, plain};
use itertools::Itertools;
use std::ops::Range;

/// What may follow any move: the end of a sentence, or of an item in a list.
pub const CLOSERS: [char; 6] = [' ', '.', '。', ',', ';', ']'];

#[derive(Clone)]
pub struct Line {
    pub number: u64,
    /// Plain text, with single blanks between its words and none around them.
    pub text: String,
    /// The same in lower case, with the same offsets.
    pub folded: String,
}

impl Line {
    pub fn new(number: u64, text: &str) -> Line {
        let text = plain(text).split_whitespace().join(" ");
        Line { number, folded: fold(&text), text }
    }

    pub fn part(&self, range: Range<usize>) -> Line {
        let [text, folded] = [&self.text, &self.folded].map(|it| it[range.clone()].trim().into());
        Line { number: self.number, text, folded }
    }

    /// Whether it is empty, or a spreadsheet's empty row.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(|mark| ",;\" ".contains(mark))
    }

    /// Whether it opens or closes a Markdown block, and does nothing else.
    pub fn is_fence(&self) -> bool {
        let language = self.text.trim_start_matches('`').trim_start();
        self.text.starts_with("```")
            && language
                .chars()
                .all(|letter| letter.is_ascii_alphanumeric() || "+#".contains(letter))
    }

    pub fn has_letters(&self) -> bool {
        self.text.contains(char::is_alphabetic)
    }

    pub fn has_digits(&self) -> bool {
        self.text.contains(char::is_numeric)
    }
}

/// A move as a list states it.
#[derive(Clone, Copy, PartialEq, Default)]
pub struct Claim {
    pub step: Option<u64>,
    pub disk: Option<u32>,
    pub from: usize,
    pub to: usize,
    /// The disk that it lands on.
    pub atop: Option<u32>,
}

/// The position of a peg that no board has.
pub const STRAY: usize = usize::MAX;

impl Claim {
    pub fn is_on_board(&self) -> bool {
        self.from != STRAY && self.to != STRAY
    }
}

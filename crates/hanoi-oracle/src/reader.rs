//! Reads a valid input, and notes whether it lies within the judge's range.

use crate::{text, textbook};
use num_bigint::BigUint;
use std::ops::RangeBounds;
use std::str::FromStr;

/// Blank-separated tokens. It panics on an input that breaks the format.
#[derive(Clone)]
pub struct Reader<'a> {
    pub(crate) rest: &'a str,
    pub(crate) case: usize,
    pub(crate) beyond: bool,
    /// The input is made up, so anything beyond the range or oddly written breaks the format too.
    pub(crate) strict: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        Reader { rest: text.trim_start_matches('\u{feff}'), case: 1, beyond: false, strict: false }
    }

    /// Whether another token follows.
    pub fn has_more(&self) -> bool {
        !self.rest.trim_start().is_empty()
    }

    pub fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        assert!(!text.is_empty(), "the input ends too early");
        let word;
        (word, self.rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        assert!(!self.strict || word == "0" || !word.starts_with('0'), "a zero leads");
        word
    }

    /// The next number. One outside the judge's `range` is read too, and marks the input as beyond.
    pub fn number<T: FromStr + PartialOrd>(&mut self, range: impl RangeBounds<T>) -> T {
        let word = self.word();
        let number = word.parse().unwrap_or_else(|_| panic!("{word:?} is no number that fits"));
        self.within_range_if(range.contains(&number));
        number
    }

    /// A step of the ordinary solution for so many disks, from `first` on.
    pub fn step(&mut self, disks: u32, first: u32) -> BigUint {
        let step = self.number(BigUint::from(first)..);
        assert!(step <= textbook::power_less_one(2, disks), "{disks} disks have no step {step}");
        step
    }

    /// Marks the input as beyond the judge's range, unless `promise` holds.
    pub fn within_range_if(&mut self, promise: bool) {
        assert!(promise || !self.strict, "the input is beyond the range");
        self.beyond |= !promise;
    }

    /// The pegs of `disks` disks, each written from 1 to `pegs`, as a state.
    pub fn pegs(&mut self, disks: usize, pegs: usize) -> Vec<usize> {
        (0..disks).map(|_| self.number(1..=pegs) - 1).collect()
    }

    /// Three stacks, each a count and that many disks.
    pub fn stacks(&mut self) -> [Vec<usize>; 3] {
        let stacks: [Vec<usize>; 3] =
            [(); 3].map(|()| (0..self.number::<usize>(..)).map(|_| self.number(1..)).collect());
        assert!(!self.strict || text::is_each_once(&stacks.concat()), "a disk is missing");
        stacks
    }

    /// The number of the case that is being read, from 1.
    pub fn case(&self) -> usize {
        self.case
    }
}

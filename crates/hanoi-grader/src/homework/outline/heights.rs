//! The n that a source fixes, followed from the recursion back to a number.

use super::syntax::{Function, NAME, name_of};
use super::{DEPTH, Outline, argument};
use crate::homework::MAX_DISKS;
use hanoi_run::Language;
use hanoi_source::regex;
use itertools::Itertools;

/// What changes a variable in a way that is not followed: counting, looping over it, reading into it.
const CHANGED: &str = r"{name}\s*(\+\+|--|[-+*/]=|(in|of)\b)|(\+\+|--|&|>>)\s*{bare}\b";
/// In Python's `a, n = 1, 3` its value is not the one after the sign.
const UNPACKED: &str = r"(?m)^[\w \t,]*(,\s*{bare}\b|\b{bare}\s*,)[\w ,]*=[^=]";
/// What gives it a value, which is the one group.
const SET: &str = r"(?:{name}\s*(?::\s*\w+\s*)?=|#\s*define\s+{bare}[ \t])[ \t]*([^=;,\n][^;,\n]*)";

/// An n that the source fixes, and the line on which the number stands.
#[derive(Clone, Copy)]
pub struct Height {
    pub disks: u32,
    pub line: usize,
}

impl Outline<'_> {
    /// The heights that the recursion is called with, in the source's order. None if any is unknown.
    pub fn heights(&self) -> Vec<Height> {
        let each =
            self.solvers().into_iter().map(|(solver, place)| self.passed(solver, place, DEPTH));
        let heights = Option::<Vec<_>>::from_iter(each).unwrap_or_default().concat();
        match heights.iter().all(|height| (1..=MAX_DISKS).contains(&height.disks)) {
            true => heights.into_iter().unique_by(|height| height.disks).collect(),
            false => Vec::new(),
        }
    }

    /// The values that a function gets from outside for one parameter.
    fn passed(&self, function: &Function, place: usize, depth: u32) -> Option<Vec<Height>> {
        let value =
            |call| self.value(argument(call, function, place)?, call.at, depth.checked_sub(1)?);
        Some(Option::<Vec<_>>::from_iter(self.callers(function).map(value))?.concat())
    }

    /// The values of a number or a name that stands `at` a place.
    fn value(&self, word: &str, at: usize, depth: u32) -> Option<Vec<Height>> {
        if let Ok(disks) = word.parse() {
            return Some(vec![Height { disks, line: self.syntax.line(at) }]);
        }
        regex(&format!(r"\A{NAME}\z")).find(word)?;
        let (code, here) = (&self.syntax.code, self.syntax.around(at));
        let place_in =
            |function: &Function| function.parameters.iter().position(|it| name_of(it) == word);
        // Where it is another function's parameter, it is another variable.
        let is_ours = |at| {
            let is_here = |it: &Function| here.is_some_and(|here| here.span == it.span);
            self.syntax.around(at).is_none_or(|it| place_in(it).is_none() || is_here(it))
        };
        let about_it = |pattern: &str| {
            let whole = pattern.replace("{name}", r"(?:^|[^\w$\x{80}-\x{10FFFF}]){bare}");
            regex(&whole.replace("{bare}", &regex_lite::escape(word)))
        };
        let occurs =
            |pattern| about_it(pattern).find_iter(code).any(|found| is_ours(found.end() - 1));
        if occurs(CHANGED) || self.source.language == Language::Python && occurs(UNPACKED) {
            return None;
        }
        let set = about_it(SET);
        let values = set.captures_iter(code).filter_map(|found| found.get(1));
        let values = values.filter(|value| is_ours(value.start())).collect_vec();
        match (here.and_then(|here| Some((here, place_in(here)?))), &values[..]) {
            (Some((function, place)), []) => self.passed(function, place, depth),
            (Some(_), _) | (None, []) => None,
            (None, values) => {
                let each = values
                    .iter()
                    .map(|it| self.value(it.as_str().trim(), it.start(), depth.checked_sub(1)?));
                Some(Option::<Vec<_>>::from_iter(each)?.concat())
            }
        }
    }
}

//! Finds the total in a remark. Only a bare number or a known label, as in "Total moves: 7" or
//! "共7步", is sure to be one. Any other count of moves may be, unless it counts only some of them.

use crate::line::Line;
use crate::vocabulary::{self as words, heights};
use regex_lite::Regex;
use std::sync::LazyLock;

/// A longer line is a paragraph, in which no number is plainly the total.
const LONGEST_REMARK: usize = 400;

/// After a word, the dash of "moves:-7" or "step-7" is no sign.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?:(?:^|[ =]|[^ -~]:?)(-))?(\d{1,3}(?:,\d{3})+\b|\d+(?:[.:/]\d+)*)"));
/// 2^n - 1, a time, a height, and Markdown.
static ASIDE: LazyLock<Regex> = LazyLock::new(|| {
    let formula = r"\(?2(?: ?(?:\^|\*\*) ?[\w{}()]+|[ⁿ⁰¹²³⁴-⁹]+)\)? ?[-−–] ?1\b\)?";
    regex(&format!(r"{formula}|(?:time:? )?[\d.]+ ?(?:ms|s|seconds)\b|\bn ?= ?\d+|[*$`]"))
});

#[derive(Clone)]
pub struct Total {
    pub line: Line,
    /// As they are written, which may be `8.0` or `-7`. One that fits is enough.
    pub counts: Vec<String>,
    /// It is a bare number or has a known label, so a list can be blamed for it.
    pub is_labelled: bool,
    /// It may be the length of the shortest solution instead.
    pub may_be_least: bool,
}

impl Total {
    pub fn fits(&self, moves: u64, least: Option<u128>) -> bool {
        self.counts.iter().any(|count| {
            let (whole, fraction) = count.split_once('.').unwrap_or((count, ""));
            let is_whole = fraction.bytes().all(|it| it == b'0');
            let value = whole.replace(',', "").parse::<u128>().ok().filter(|_| is_whole);
            // Many countries write 1.023 for 1023.
            let grouped = count.replace('.', "").parse().ok().filter(|_| fraction.len() >= 3);
            let is = |count| [value, grouped].contains(&Some(count));
            is(moves.into()) || self.may_be_least && least.is_none_or(is)
        })
    }
}

/// The total that is the whole of this line. `0.0` and `0.12` are times.
pub fn bare(line: &Line) -> Option<Total> {
    let text = line.text.trim_end_matches('.');
    let whole = text.strip_suffix(".0").filter(|&whole| whole != "0").unwrap_or(text);
    let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole);
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    let counts = || vec![text.into()];
    is_number.then(|| Total {
        line: line.clone(),
        counts: counts(),
        is_labelled: true,
        may_be_least: false,
    })
}

/// The total in a remark on a puzzle of so many disks.
pub fn worded(line: &Line, disks: u32) -> Option<Total> {
    let counts = |text: &str| words::MOVES.occur_in(text) || words::TOTAL.occur_in(text);
    let is_step = line.folded.starts_with("step:") || line.folded.starts_with("step =");
    if line.text.len() > LONGEST_REMARK || !line.has_digits() || !counts(&line.folded) && !is_step {
        return None;
    }
    let mut text = ASIDE.replace_all(&line.folded, " ").into_owned();
    while let Some((is_ours, place)) =
        { heights(&text).next().map(|(it, place)| (it == disks.to_string(), place)) }
    {
        is_ours.then_some(())?;
        text.replace_range(place, " ");
    }
    let numbers = NUMBER
        .captures_iter(&text)
        .filter_map(|found| Some(found.get(1).or(found.get(2))?.start()..found.get(2)?.end()));
    let numbers: Vec<_> = numbers.collect();
    let is_labelled = numbers.len() == 1 && is_label(&text);
    let is_count = |place: &&std::ops::Range<usize>| {
        let (before, after) = (&text[..place.start], text[place.end..].trim_start());
        let ends_clause = !after.starts_with(|it: char| it.is_alphanumeric() || it == ':');
        let is_of_disks = words::DISKS.occur_in(before) && !words::MOVES.occur_in(before);
        words::MOVES.start(after) || ends_clause && (counts(before) || is_step) && !is_of_disks
    };
    let counts: Vec<String> =
        numbers.iter().filter(is_count).map(|it| text[it.clone()].into()).collect();
    // The recursion is often set out in "3 steps:", and a counter starts at "Step: 0".
    let is_heading = counts == ["3"] && text.trim_end().ends_with(':')
        || is_step && (counts == ["0"] || counts == ["1"]);
    let is_of_part = words::PART
        .occur_in(&text.replace("after", if speaks_of_end(line) { "" } else { "after" }))
        || numbers.iter().any(|place| words::DISK.end(&text[..place.start]) && !is_labelled);
    let is_total = !counts.is_empty() && !is_heading && !is_of_part;
    let may_be_least = words::LEAST.occur_in(&text);
    is_total.then(|| Total { line: line.clone(), counts, is_labelled, may_be_least })
}

/// "After 4 moves" says what holds half way, unless the remark is of the whole tower.
pub fn speaks_of_end(line: &Line) -> bool {
    words::speaks_of_several(&line.folded) || words::WHOLE.occur_in(&line.folded)
}

/// Whether all its words are those of a label.
fn is_label(text: &str) -> bool {
    let known = [words::MOVES, words::TOTAL, words::LEAST, words::LABEL];
    let spans: Vec<_> = known.iter().flat_map(|words| words.spans(text)).collect();
    let mut letters = text.char_indices().filter(|(_, letter)| letter.is_alphabetic());
    letters.all(|(at, _)| spans.iter().any(|&(start, end)| (start..end).contains(&at)))
}

fn regex(text: &str) -> Regex {
    Regex::new(text).expect("it is valid")
}

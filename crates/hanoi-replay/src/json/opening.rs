//! Finds where JSON lists open in a text.

use crate::line::Line;
use crate::total;
use itertools::Itertools;
use regex_lite::Regex;
use std::sync::LazyLock;

/// So many bytes on either side of a bracket tell what it opens.
const REACH: usize = 2000;
/// So many nested brackets are looked at, from the last.
const MOST_BRACKETS: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opening {
    /// A list that is called the answer, or comes first, but does not start with a triple.
    Odd,
    /// `[[1, 0, 2], ...`.
    Triples,
}

/// Each list with the place of its bracket, the last first.
pub fn all(text: &str) -> impl Iterator<Item = (usize, Opening)> {
    let is_nested = |&at: &usize| text[at + 1..].trim_start().starts_with(['[', ']', '#', '/']);
    let brackets = text.rmatch_indices('[').map(|(at, _)| at).filter(is_nested);
    brackets.take(MOST_BRACKETS).filter_map(|at| {
        let before = &text[text.floor_char_boundary(at.saturating_sub(REACH))..at];
        Some((at, opening(before, &text[at + 1..text.floor_char_boundary(at + REACH)])?))
    })
}

fn opening(before: &str, after: &str) -> Option<Opening> {
    static FORMS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        let (gap, number) = (r"(?:\s|(?:#|//).*|/\*.*?\*/)*", r"\s*-?\d+(?:\.\d+)?\s*");
        let triple = format!(r"{gap}\[{number},{number},{number}\]");
        // The first item may be the broken one.
        let starts = format!(r"^(?:{gap}\[[^\[\]]*\],?{triple},?)?{triple}");
        [starts, format!("^(?:{triple},?){{3}}"), format!(r#"^{gap}\[\s*["'\d]"#)]
            .map(|form| Regex::new(&form).expect("it is valid"))
    });
    let [triple, three_triples, nested] = &*FORMS;
    let lead = before.trim_end_matches([' ', '`', '$', '*']);
    let label = lead.trim_end_matches(|mark: char| !mark.is_alphanumeric()).to_lowercase();
    let is_answer = label.ends_with("answer") || label.ends_with("answer is");
    let rest = without_name(before.trim_end());
    let is_named = rest.len() < before.trim_end().len() || is_answer;
    let is_first = rest.trim().is_empty() || total::bare(&Line::new(0, rest)).is_some();
    // Amid a sentence, a move or two are an example.
    let is_set_apart = is_named || lead.is_empty() || lead.ends_with(['\n', ':', '{']);
    let next = after.trim_start();
    let is_odd = is_named && nested.is_match(after)
        || is_answer && next.starts_with(']')
        || is_first && next.starts_with(['[', ']']);
    match if is_set_apart { triple } else { three_triples }.is_match(after) {
        _ if is_board(after) => None,
        true => Some(Opening::Triples),
        false => is_odd.then_some(Opening::Odd),
    }
}

/// Whether stacks follow, as in `[3, 2, 1], [4], []]`: three lists or more, and no number twice.
fn is_board(after: &str) -> bool {
    let mut depth = 1;
    let mut lists = after.split(|mark| {
        depth += i32::from(mark == '[') - i32::from(mark == ']');
        depth == 0
    });
    let list = lists.next().unwrap_or_default();
    let mut numbers = list.split(|mark: char| !mark.is_ascii_digit()).filter(|it| !it.is_empty());
    list.matches('[').count() >= 3 && !list.contains(['"', '\'']) && numbers.all_unique()
}

/// The text without the `moves =` that may end it, in quotes or in bold.
pub fn without_name(text: &str) -> &str {
    let marks = [' ', '*', '`', '"', '\'', '}', '$', '\\'];
    let name = text.trim_end_matches(marks).strip_suffix(['=', ':']).unwrap_or_default();
    let name = name.trim_end_matches(marks);
    match name.split_at_checked(name.len().saturating_sub("moves".len())) {
        Some((rest, name)) if name.eq_ignore_ascii_case("moves") => rest,
        _ => text,
    }
}

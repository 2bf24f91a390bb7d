//! What a list may call its pegs, and the order that such names have.

use crate::line::Line;
use crate::names::Names;
use crate::pattern::Pegs;
use crate::text::{fold, key};
use crate::vocabulary::{FROM, PLACES, TO, word_end, word_start};
use crate::wording::{is_letter, is_number};
use hanoi_messages::say;
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// So many different lines are compared with one another.
const COMPARED: usize = 40;
const LONGEST_LINE: usize = 400;
const LONGEST_NAME: usize = 40;
/// So many sets of words are tried as the names.
const MOST_SETS: usize = 4;

#[derive(Clone, PartialEq)]
pub enum Spelling {
    /// Any letter that stands alone.
    Letters,
    Numbers,
    /// In lower case.
    Words(Vec<String>),
    /// Letters that touch the wording or each other, as they are written.
    Glued(Vec<String>),
}

impl Spelling {
    /// The likeliest first.
    pub fn all(lines: &[Line], names: &Names) -> Vec<Spelling> {
        let glued = |names: &[String]| Spelling::Glued(names.to_vec());
        if names.chosen {
            let keys = names.list.iter().map(|name| key(name)).collect_vec();
            return match keys.iter().all(|name| is_number(name)) {
                true => vec![Spelling::Numbers],
                false => vec![Spelling::Words(keys), glued(&names.list)],
            };
        }
        let mut all = vec![Spelling::Letters, Spelling::Numbers];
        let words = sets(lines, true).into_iter().filter(|set| !set.iter().all(|it| is_letter(it)));
        all.extend(words.map(|set| Spelling::Words(set.iter().map(|it| fold(it)).collect())));
        // A lone move, or a list in one line, has no other line to differ from.
        let places = lines.iter().flat_map(|line| {
            let start = &line.folded[..word_start(&line.text, line.text.len().min(LONGEST_LINE))];
            let spans = PLACES.iter().flat_map(move |place| place.spans(start));
            spans.map(|(start, end)| &line.folded[start..end])
        });
        let is_preposition = |word: &str| {
            FROM.start(word) || TO.start(word) || ["via", "using", "by"].contains(&word)
        };
        let places = places.filter(|word| !is_preposition(word));
        let known = places.chain(["甲", "乙", "丙", "i", "ii", "iii"]).unique();
        all.push(Spelling::Words(known.map(String::from).collect()));
        all.extend(sets(lines, false).iter().map(|set| glued(set)));
        all.push(glued(&names.list));
        all
    }

    /// Lets any of these names stand for a peg, before it is known which is which.
    pub fn pegs(&self) -> Pegs {
        match self {
            Spelling::Letters => Pegs::new(Vec::new(), is_letter),
            Spelling::Numbers => Pegs::new(Vec::new(), is_number),
            Spelling::Words(names) | Spelling::Glued(names) => {
                Pegs::new(names.iter().map(|name| (fold(name), 0)).collect(), |_| false)
            }
        }
    }
}

/// The sets of words, or else of letters inside words, that take one another's place: where two
/// lines are the same but for one of each, those are two pegs.
fn sets(lines: &[Line], of_words: bool) -> Vec<Vec<String>> {
    let without_numbers = |text: &str| {
        text.split(|it: char| it.is_ascii_digit()).filter(|piece| !piece.is_empty()).join("#")
    };
    let texts = lines.iter().map(|line| &*line.text).filter(|text| text.len() < LONGEST_LINE);
    // A prompt may share the first move's line.
    let unprompted =
        texts.clone().take(4).filter_map(|it| Some(it.split_once(['?', ':'])?.1.trim()));
    let texts = unprompted.chain(texts).map(without_numbers).unique().take(COMPARED).collect_vec();
    let differences = texts.iter().array_combinations().filter_map(|[this, that]| {
        let (start, kept) = (shared(this.chars(), that.chars()), this.len().min(that.len()));
        let end =
            shared(this[start..].chars().rev(), that[start..].chars().rev()).min(kept - start);
        if !of_words {
            let pair = [this, that].map(|text| (&text[start..text.len() - end], ""));
            let is_inside = |text: &String| {
                word_start(text, start) < start
                    || word_end(text, text.len() - end) > text.len() - end
            };
            return (pair.iter().all(|it| is_letter(it.0)) && is_inside(this)).then_some(pair);
        }
        let start = word_start(this, start).min(word_start(that, start));
        let after = |text: &str| text.len() - word_end(text, text.len() - end);
        let end = after(this).min(after(that));
        let pair = [this, that].map(|text| {
            let stop = text.len() - end;
            let next = word_end(text, stop + 1 + usize::from(text[stop..].starts_with(' ')));
            (&text[start..stop], &text[start..next])
        });
        pair.iter().all(|it| is_name(it.0)).then_some(pair)
    });
    let differences = differences.collect_vec();
    let seen: BTreeSet<_> = differences.iter().flatten().map(|it| it.0).collect();
    let mut sets: Vec<BTreeSet<&str>> = Vec::new();
    for [this, that] in differences {
        // Two of "Start peg", "Spare peg" and "Goal" differ in less than their whole names.
        let is_part = seen.contains(this.1) || seen.contains(that.1);
        let pair = if is_part { [this.1, that.1] } else { [this.0, that.0] };
        let joined = sets.extract_if(.., |set| pair.iter().any(|name| set.contains(name)));
        let joined = joined.flatten().chain(pair).collect();
        sets.push(joined);
    }
    sets.sort_by_key(|set| (set.len() < 3, set.iter().map(|name| name.len()).max()));
    sets.iter().take(MOST_SETS).map(|set| set.iter().map(|&it| it.into()).collect()).collect()
}

/// How many bytes two texts share at their start.
pub fn shared(this: impl Iterator<Item = char>, that: impl Iterator<Item = char>) -> usize {
    this.zip(that).take_while(|(this, that)| this == that).map(|(it, _)| it.len_utf8()).sum()
}

fn is_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.len())
        && text.trim() == text
        && text.chars().all(|letter| letter.is_alphabetic() || " _".contains(letter))
}

/// The pegs of a list whose moves use these names in turn, and whether their order means something.
/// If it does not, the first move's source comes first.
pub fn arrange(used: &[&str], pegs: usize) -> (Names, bool) {
    let counts = used.iter().map(|name| fold(name)).counts();
    let distinct = used.iter().copied().unique_by(|name| fold(name)).collect_vec();
    let common = distinct.iter().sorted_by_key(|name| Reverse(counts[&fold(name)])).take(pegs);
    // The end of a prompt may have been taken for the start of the first name.
    let common = common.copied().sorted_by_key(|name| Reverse(name.len())).collect_vec();
    let meant = |used: &&str| common.iter().copied().find(|name| used.ends_with(name));
    let names = distinct.iter().filter_map(meant).unique().collect_vec();

    // With too few names or too many, a well-known row shows which is missing or astray.
    let hits = |row: &Vec<String>| row.iter().filter_map(|name| counts.get(name)).sum::<usize>();
    let least = if distinct.len() == pegs { used.len() } else { used.len().div_ceil(2) };
    let row = rows(&names, pegs).into_iter().min_by_key(|row| Reverse(hits(row)));
    let row = row.filter(|row| hits(row) >= least && (hits(row) > 1 || row[0] != "x"));
    let is_capital = used.first().is_none_or(|name| name.to_uppercase() == *name);
    let spelled = |name: &String| match distinct.iter().find(|used| fold(used) == *name) {
        Some(used) => Some(used.to_string()),
        None => Some(if is_capital { name.to_uppercase() } else { name.clone() }),
    };
    let ordered =
        row.map(|row| row.iter().map(spelled).collect()).or_else(|| by_place(&names, pegs));
    let is_ordered = ordered.is_some();
    let slots: Vec<_> =
        ordered.unwrap_or_else(|| (0..pegs).map(|peg| Some(names.get(peg)?.to_string())).collect());
    let list = slots.into_iter().map(|slot| slot.unwrap_or_else(|| say!("check-unused-peg")));
    // Where there is no order, "the second peg" means nothing.
    (Names { list: list.collect(), chosen: !is_ordered }, is_ordered)
}

/// The rows of names that have an order, in lower case.
fn rows(names: &[&str], pegs: usize) -> Vec<Vec<String>> {
    let letters = |first: char| (first..).take(pegs).map(String::from).collect_vec();
    let numbers = |first: u32| (first..).take(pegs).map(|it| it.to_string()).collect_vec();
    let mut rows = vec![letters('a'), numbers(1), numbers(0)];
    if pegs == 3 {
        let others = [["x", "y", "z"], ["i", "ii", "iii"], ["甲", "乙", "丙"]];
        rows.extend(others.map(|row| row.map(String::from).to_vec()));
    }
    if names.len() == pegs {
        let values = names.iter().map(|name| name.parse::<u64>().ok()).collect::<Option<Vec<_>>>();
        rows.extend(values.map(|values| values.iter().sorted().map(u64::to_string).collect()));
        rows.extend(names.iter().filter_map(|name| fold(name).parse().ok()).min().map(letters));
    }
    rows
}

/// "left", "spare", "target". Two such names leave one place for the third.
fn by_place(names: &[&str], pegs: usize) -> Option<Vec<Option<String>>> {
    let place =
        |name: &str| (0..3).filter(|&place| PLACES[place].occur_in(&fold(name))).exactly_one().ok();
    let (placed, others): (Vec<&str>, Vec<&str>) =
        names.iter().partition(|name| place(name).is_some());
    if pegs != 3 || placed.len() < 2 || !placed.iter().map(|name| place(name)).all_unique() {
        return None;
    }
    let name = |slot| placed.iter().find(|name| place(name) == Some(slot)).or(others.first());
    Some((0..3).map(|slot| name(slot).map(|name| name.to_string())).collect())
}

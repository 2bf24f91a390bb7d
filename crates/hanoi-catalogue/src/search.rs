//! Finds problems by whatever people know of them.

use crate::address::Address;
use crate::problem::{Listing, Problem};
use anyhow::{Error, Result, anyhow, bail};
use hanoi_messages::say;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// What else "Tower of Hanoi" is called in Chinese, in traditional characters too.
const SYNONYMS: [&str; 4] = ["漢諾塔", "河内塔", "河內塔", "汉罗塔"];
/// Judges number a series of problems so, and people type digits.
const ROMAN: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
/// What people write around a problem's number: "problem" and "No." in their languages.
const FILLERS: [&str; 8] = ["problem", "no", "задача", "第", "题", "題", "문제", "번"];

/// How well some words fit a problem. Only the best fit that any problem has counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Every word is part of one of its words.
    Partly,
    /// Every word is one of its words, or the address names its judge and number.
    Words,
    /// They are one of its listings or addresses.
    Listing,
    Id,
}

pub struct Found<'a> {
    pub problems: Vec<&'a Problem>,
    /// They only come near the words, which may well mean a problem that we do not have.
    pub is_loose: bool,
}

pub fn all<'a>(problems: &'a [Problem], query: &str) -> Result<Found<'a>> {
    let (problems, fit) = best(problems, query).ok_or_else(|| nothing(problems, query))?;
    let is_loose = match problems[..] {
        [only] => !is_named(only, query, fit),
        _ => fit == Fit::Partly,
    };
    Ok(Found { problems, is_loose })
}

pub fn one<'a>(problems: &'a [Problem], query: &str) -> Result<&'a Problem> {
    let (found, fit) = best(problems, query).ok_or_else(|| nothing(problems, query))?;
    // A whole title settles it where the same words are also part of longer ones.
    // Failing that, people leave out a tag in front of it, such as `[SHOI2008]`.
    let likeness = |problem: &&Problem| {
        let title = problem.title().unwrap_or_default();
        [title, title.rsplit(']').next().unwrap_or(title)].map(|it| words(it) == words(query))
    };
    if let [only] = found.iter().copied().max_set_by_key(likeness)[..]
        && is_named(only, query, fit)
    {
        return Ok(only);
    }
    let (query, count) = (query.escape_debug(), found.len());
    let ids = found.iter().map(|problem| &problem.id).join(", ");
    match count == 1 || fit == Fit::Partly {
        true => bail!(say!("search-only-near", query = query, count = count, ids = ids)),
        false => bail!(say!("search-several", query = query, count = count, ids = ids)),
    }
}

/// Whether words that fit a problem are enough to act on it. Hundreds of problems have nearly the
/// same title, so they must hold its judge or its number, or be a whole title or a clause of one.
fn is_named(problem: &Problem, query: &str, fit: Fit) -> bool {
    let typed = words(query);
    let clauses =
        titles(problem).flat_map(|title| title.split(['，', ']', '(', '>']).chain([&**title]));
    let short_id = problem.id.split_once('-').map(|(_, rest)| rest);
    let is_title = clauses.chain(short_id).any(|title| words(title) == typed);
    let is_placed = problem.listings.iter().any(|listing| points_to(&typed, listing));
    fit > Fit::Words || fit == Fit::Words && (is_title || is_placed)
}

/// The listing of `problem` that `query` means: the first whose address, judge or number it holds,
/// or else the first that has it as its title, or else the problem's own.
pub fn listing<'a>(problem: &'a Problem, query: &str) -> Option<&'a Listing> {
    let (typed, pasted, listings) = (words(query), Address::parse(query), &problem.listings);
    let by_address = |listing: &&Listing| {
        pasted.as_ref().is_some_and(|pasted| address_fit(listing, pasted, &typed).is_some())
    };
    let by_title = |listing: &&Listing| listing.title.iter().any(|title| words(title) == typed);
    (listings.iter().find(by_address))
        .or_else(|| listings.iter().find(|listing| points_to(&typed, listing)))
        .or_else(|| listings.iter().find(by_title))
        .or(listings.first())
}

/// Whether the words hold a listing's judge, or its number with or without the letters in front.
fn points_to(typed: &[String], listing: &Listing) -> bool {
    let number = listing.number.as_deref().unwrap_or_default();
    let digits = number.trim_start_matches(char::is_alphabetic);
    listing.judge.names().map(String::as_str).chain([number, digits]).any(|it| holds(typed, it))
}

fn titles(problem: &Problem) -> impl Iterator<Item = &String> {
    problem.listings.iter().flat_map(|listing| &listing.title).chain(&problem.other_titles)
}

/// Whether every word of `text` was typed.
fn holds(typed: &[String], text: &str) -> bool {
    let words = words(text);
    !words.is_empty() && words.iter().all(|word| typed.contains(word))
}

fn best<'a>(problems: &'a [Problem], query: &str) -> Option<(Vec<&'a Problem>, Fit)> {
    let fits = problems.iter().filter_map(|problem| Some((problem, fit(problem, query)?)));
    let (found, fits): (Vec<_>, Vec<_>) = fits.max_set_by_key(|&(_, fit)| fit).into_iter().unzip();
    Some((found, *fits.first()?))
}

/// The error for no match. It suggests an id only where the query looks like a slip in typing it.
fn nothing(problems: &[Problem], query: &str) -> Error {
    let distance = |id: &str| strsim::damerau_levenshtein(&query.to_lowercase(), id);
    let near = problems.iter().map(|problem| &problem.id).filter(|id| 4 * distance(id) <= id.len());
    match near.min_by_key(|id| distance(id)) {
        Some(id) => anyhow!(say!("search-nearest", query = query.escape_debug(), id = id)),
        None => anyhow!(say!("search-nothing", query = query.escape_debug())),
    }
}

fn fit(problem: &Problem, query: &str) -> Option<Fit> {
    let typed = words(query);
    if query == problem.id {
        return Some(Fit::Id);
    }
    if let Some(pasted) = Address::parse(query) {
        return problem.listings.iter().filter_map(|it| address_fit(it, &pasted, &typed)).max();
    }
    let is_listing = |listing: &Listing| {
        let Some(number) = &listing.number else { return false };
        listing.judge.names().any(|name| words(&format!("{name} {number}")) == typed)
    };
    if typed == words(&problem.id) || problem.listings.iter().any(is_listing) {
        return Some(Fit::Listing);
    }

    let titles = titles(problem).join(" ");
    let places = problem.listings.iter().flat_map(|it| it.judge.names().chain(&it.number));
    let names = places.chain([&titles, &problem.id]).join(" ");
    let addresses = problem.listings.iter().flat_map(|listing| &listing.address).join(" ");
    let (known, text) = (words(&names), words(&format!("{names} {addresses} {}", problem.task())));
    // Chinese has no spaces between its words, so there a part of two characters counts as a word.
    let is_known = |word: &String| {
        let may_be_a_part = !word.is_ascii() && word.chars().count() > 1;
        known.iter().any(|known| known == word || may_be_a_part && known.contains(word))
    };
    let occurs = |word: &String| match kind(word.chars().next()?) {
        Kind::Digit => text.contains(word).then_some(()),
        Kind::Letter => text.iter().any(|text| text.contains(word)).then_some(()),
        _ => (is_known(word) || word.chars().all(|it| titles.contains(it))).then_some(()),
    };
    match &typed[..] {
        [] => None,
        typed if typed.iter().all(is_known) => Some(Fit::Words),
        typed => typed.iter().try_for_each(occurs).map(|()| Fit::Partly),
    }
}

/// Judges have several addresses for one problem, and mirrors more, but all hold its number or key.
fn address_fit(listing: &Listing, pasted: &Address, typed: &[String]) -> Option<Fit> {
    let known = listing.address.as_deref().and_then(Address::parse);
    let holds = |text: &String| holds(typed, text);
    let same_host = known.as_ref().is_some_and(|known| known.host() == pasted.host());
    let same_judge = same_host || listing.judge.names().any(holds);
    if known.is_some_and(|it| pasted.leads_to(&it) || same_judge && pasted.has_the_key_of(&it)) {
        return Some(Fit::Listing);
    }
    (same_judge && holds(listing.number.as_ref()?)).then_some(Fit::Words)
}

#[derive(PartialEq)]
enum Kind {
    Digit,
    Letter,
    OtherScript,
    Separator,
}

fn kind(character: char) -> Kind {
    match character {
        '0'..='9' => Kind::Digit,
        'a'..='z' => Kind::Letter,
        _ if character.is_alphanumeric() => Kind::OtherScript,
        _ => Kind::Separator,
    }
}

/// The runs of digits, of letters and of other scripts, without case, width, accents or zeros in
/// front: `洛谷Ｐ1242` is `洛谷`, `p` and `1242`, and `汉诺塔III` is `汉诺塔` and `3`.
fn words(text: &str) -> Vec<String> {
    let plain = text.nfkd().filter(|character| !('\u{300}'..='\u{36f}').contains(character));
    let plain = plain.nfc().collect::<String>().to_lowercase();
    let plain = SYNONYMS.iter().fold(plain, |text, synonym| text.replace(synonym, "汉诺塔"));
    let runs = plain.chars().chunk_by(|&character| kind(character));
    let runs = runs.into_iter().filter(|(kind, _)| *kind != Kind::Separator);
    runs.map(|(_, run)| {
        let word: String = run.collect();
        let roman = ROMAN.iter().position(|&numeral| numeral == word).map(|index| index + 1);
        roman.or(word.parse().ok()).map_or(word, |number| number.to_string())
    })
    .filter(|word| !FILLERS.contains(&&**word))
    .collect()
}

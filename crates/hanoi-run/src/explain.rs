//! Puts a failed run into words. It says only what the run shows.

use crate::excerpt::{Excerpt, escape_start};
use hanoi_catalogue::Quirk;
use hanoi_messages::say;
use itertools::Itertools;

/// A double holds every whole number up to this.
const EXACT_IN_A_DOUBLE: f64 = (1u64 << 53) as f64;

pub fn difference(expected: &Excerpt, found: &Excerpt) -> Vec<String> {
    let mut lines = vec![
        say!("output-expected", line = expected.line, text = expected.show()),
        say!("output-found", line = found.line, text = found.show()),
    ];
    lines.extend(wrong_number(number_at(expected), number_at(found)));
    lines
}

/// The number that the excerpt's place lies in, which may be empty.
fn number_at(excerpt: &Excerpt) -> &str {
    let (before, after) = excerpt.text.split_at(excerpt.at);
    let back = before.iter().rev().take_while(|&&it| it.is_ascii_digit() || it == b'.').count();
    let on = after.iter().take_while(|it| it.is_ascii_digit() || b"-+.eE".contains(it)).count();
    let number = str::from_utf8(&excerpt.text[excerpt.at - back..excerpt.at + on]);
    number
        .unwrap_or_default()
        .trim_start_matches('.')
        .trim_end_matches(|it: char| !it.is_ascii_digit())
}

fn wrong_number(right: &str, found: &str) -> Option<String> {
    let push =
        |low: u64, digit: char| Some(low.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()));
    let low = right.chars().try_fold(0, push)?;
    let (size, found_size) = (right.parse::<f64>().ok()?, found.parse::<f64>().ok()?);
    let Ok(whole) = found.parse::<i128>() else {
        return match found.contains(['.', 'e', 'E']) {
            // C and C++ print six digits of it unless told otherwise.
            true => ((found_size - size).abs() <= size * 5e-6).then(|| say!("output-floating")),
            false => (found_size == size && size.is_finite() && !found.starts_with(['+', '0']))
                .then(|| say!("output-rounded")),
        };
    };
    // JavaScript pads a double's shortest digits with zeros, as Rust does.
    let is_a_double = whole == size as i128 || found == size.to_string();
    if right.parse() == Ok(whole) {
        None
    } else if size > EXACT_IN_A_DOUBLE && found_size == size && is_a_double {
        Some(say!("output-rounded"))
    } else {
        let in_32 = [i128::from(low as u32), i128::from(low as i32)].contains(&whole);
        let in_64 = [i128::from(low), i128::from(low as i64)].contains(&whole);
        match (in_32, in_64) {
            (true, true) => Some(say!("output-wrapped")),
            (true, false) => Some(say!("output-wrapped-32")),
            (false, true) => Some(say!("output-wrapped-64")),
            (false, false) => (size > EXACT_IN_A_DOUBLE
                && (found_size - size).abs() <= size * 1e-15)
                .then(|| say!("output-nearly")),
        }
    }
}

/// The last lines of stderr, with only the first frame of each stack trace of Java or Node.
pub fn stderr(text: &str) -> Vec<String> {
    // The address sanitizer prints pages, of which one line says what happened.
    let found = text.lines().find_map(|line| line.split_once("ERROR: AddressSanitizer"));
    if let Some((_, what)) = found {
        return vec![format!(
            "stderr: AddressSanitizer{}",
            what.split(" on ").next().unwrap_or(what)
        )];
    }
    let lines = text.lines().map(str::trim_end);
    let is_frame = |line: &str| line.trim_start().starts_with("at ");
    let in_library = |line: &str| {
        let of_node = is_frame(line) && line.contains("node:") || line.starts_with("Node.js v");
        of_node || line.starts_with("\tat java.") || line.starts_with("\tat jdk.")
    };
    lines
        .filter(|line| !line.is_empty() && !in_library(line))
        .dedup_by(|a, b| is_frame(a) && is_frame(b))
        .tail(5)
        .map(|line| {
            format!("stderr: {}", escape_start(line.trim_start_matches('\t').as_bytes(), 300))
        })
        .collect()
}

/// What is amiss with an output that a judge with this quirk refuses.
pub fn edge(quirk: Quirk) -> String {
    match quirk {
        Quirk::MindsTrailingBlanks => say!("output-trailing-blanks"),
        Quirk::MindsLastLineEnd => say!("output-last-line-end"),
        _ => say!("output-final-blank-lines"),
    }
}

//! What GCC and clang say of a source that they compile.

use super::Made;
use super::report::Remark;
use hanoi_messages::say;
use hanoi_source::regex;
use itertools::Itertools;

const SHOWN: usize = 3;
/// We ask for this one only to learn the sizes of arrays.
const SIZES: &str = "-Wlarger-than";
/// Most of these do no harm, and MinGW gives them for a right `%lld`.
const FORMATS: &str = "-Wformat";

/// The warnings about the user's own file, each with its line.
fn all<'a>(made: &'a Made) -> impl Iterator<Item = (usize, &'a str)> {
    let lines = made.warnings.lines().filter_map(|line| line.strip_prefix(&made.source.shown));
    let parse = |line: &'a str| {
        let (place, text) = line.split_once(": warning: ")?;
        Some((place.split(':').nth(1)?.parse().ok()?, text))
    };
    lines.filter_map(parse).unique()
}

pub fn worth_showing(made: &Made) -> Vec<String> {
    let warnings =
        all(made).filter(|(_, text)| !text.contains(SIZES) && !text.contains(FORMATS)).take(SHOWN);
    warnings.map(|(line, text)| format!("{}:{line}: {text}", made.source.shown)).collect()
}

/// The faults that the compiler is sure of.
pub fn sure(made: &Made) -> Vec<Remark> {
    // Old C lets `main` run off its end, and its exit code has been seen.
    let in_main = |line: usize| {
        let before = made.warnings.split(&format!("{}:{line}:", made.source.shown)).next();
        let function = before.and_then(|it| it.rsplit_once("In function")).map(|(_, name)| name);
        function.is_some_and(|it| regex(r"\A\W+(int )?main\b").is_match(it))
    };
    let fault = |(line, text): (usize, &str)| {
        let text = if text.contains("non-void") && !in_main(line) {
            say!("fault-missing-return")
        } else if text.contains("-Wreturn-local-addr") || text.contains("-Wreturn-stack-address") {
            say!("fault-local-address")
        } else {
            wrong_format(text)?
        };
        Some(Remark::at(Some(line), text))
    };
    unset(made).into_iter().chain(all(made).filter_map(fault)).collect()
}

/// A `printf` that takes more bits than it is given, or a whole number for a floating one or the reverse.
fn wrong_format(warning: &str) -> Option<String> {
    let pattern = r"format [‘'](.+?)[’'] expects argument of type [‘']([\w ]+)[’'], .* type [‘'](.+?)[’'](?: \{aka [‘'](.+?)[’'])?";
    let found = regex(pattern).captures(warning)?;
    let (wanted, given) = (&found[2], found.get(4).or(found.get(3))?.as_str());
    let is_wrong = wanted.contains("double") != given.contains("double")
        || wanted.contains("long long") && ["int", "unsigned int"].contains(&given);
    is_wrong.then(|| say!("fault-format", format = &found[1], wanted = wanted, given = given))
}

/// The first variable that is surely read before it is set.
pub fn unset(made: &Made) -> Option<Remark> {
    let pattern = regex(r"[‘'](.+?)[’'] is (used )?uninitialized");
    let (line, found) = all(made).find_map(|(line, text)| Some((line, pattern.captures(text)?)))?;
    Some(Remark::at(Some(line), say!("fault-unset-variable", name = &found[1])))
}

/// A line on which a variable may be read before it is set.
pub fn maybe_unset(made: &Made) -> Option<usize> {
    all(made).find(|(_, text)| text.contains("uninitialized")).map(|(line, _)| line)
}

/// How many MB the large arrays have together, and the line of the largest.
pub fn declared(made: &Made) -> Option<(u64, usize)> {
    let size = regex(r"(\d+) bytes");
    let bytes = |text| size.captures(text)?[1].parse::<u64>().ok();
    let arrays = all(made).filter(|(_, text)| text.contains(SIZES));
    let arrays = arrays.filter_map(|(line, text)| Some((bytes(text)?, line))).collect_vec();
    let total = arrays.iter().fold(0, |total: u64, &(bytes, _)| total.saturating_add(bytes));
    Some((total >> 20, arrays.iter().max()?.1))
}

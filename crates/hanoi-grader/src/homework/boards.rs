//! A program that prints no moves, but its three stacks after each: `[3, 2] [] [1]`.

use hanoi_replay::Style;
use hanoi_source::regex;
use itertools::Itertools;

type Stacks = [Vec<u32>; 3];

/// The moves between the boards of a text, a line each. There are none unless every board is one
/// move from the last, since stacks that are printed in a changing order tell nothing.
pub fn as_moves(text: &str) -> Option<String> {
    let list = regex(r"\[([\d, ]*)\]");
    let stack = |found: regex_lite::Captures| {
        found[1].split([',', ' ']).filter(|it| !it.is_empty()).map(|it| it.parse().ok()).collect()
    };
    let stacks: Vec<Vec<u32>> = list.captures_iter(text).map(stack).collect::<Option<_>>()?;
    let (boards, []) = stacks.as_chunks::<3>() else { return None };
    // The first board may be the one after the first move.
    let tower = boards.first()?.concat().into_iter().sorted().rev().collect();
    let start = [tower, Vec::new(), Vec::new()];
    let boards = [&start].into_iter().chain(boards).dedup();
    boards.tuple_windows().map(|(before, after)| between(before, after)).collect()
}

/// Whether the wording that was learned is only that of some boards with stacks of like heights.
pub fn are_taken_for_moves(text: &str, style: &Style) -> bool {
    text.contains("[]")
        && regex(r"\{(from|to)\}[^\[]*\].*\[|\].*\[[^\]]*\{(from|to)\}").is_match(&style.format())
        && style.pegs().iter().all(|peg| peg.parse::<u32>().is_ok())
}

fn between(before: &Stacks, after: &Stacks) -> Option<String> {
    (0..3).cartesian_product(0..3).find_map(|(from, to)| {
        let mut moved = before.clone();
        let disk = moved[from].pop()?;
        moved[to].push(disk);
        let [from, to] = [from, to].map(|peg| ["A", "B", "C"][peg]);
        (moved == *after).then(|| format!("Move disk {disk} from {from} to {to}\n"))
    })
}

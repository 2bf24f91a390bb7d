//! Tells what the numbers around a list are, in any language, by how they follow n.

use itertools::Itertools;
use std::collections::BTreeMap;

/// A count of calls grows as a total does, and only its words tell the two apart.
const OF_CALLS: [&str; 11] = [
    "call",
    "recurs",
    "invo",
    "调用",
    "递归",
    "llamad",
    "chamad",
    "вызов",
    "호출",
    "aufruf",
    "appel",
];

/// The lines that are no moves in a right list of so many disks and moves.
pub struct Remarks {
    pub disks: u32,
    pub moves: u64,
    pub lines: Vec<String>,
}

/// What a program says of the length of its lists.
pub enum Total {
    None,
    Right,
    /// The smallest n at which a number that doubles with each disk is not the length, and its line.
    Wrong {
        disks: u32,
        count: u64,
        line: String,
    },
    /// A number that grows in another way, which may be another exercise's or a time.
    Odd {
        disks: u32,
        line: String,
    },
}

/// The lists go up in height.
pub fn find(lists: &[Remarks]) -> Total {
    let mut series = BTreeMap::<_, Vec<_>>::new();
    for list in lists {
        let by_wording = list
            .lines
            .iter()
            .into_group_map_by(|line| line.replace(|it: char| it.is_ascii_digit(), ""));
        // A line that comes again and again counts something else.
        for (wording, lines) in by_wording.into_iter().filter(|(_, lines)| lines.len() <= 2) {
            let line = lines[lines.len() - 1];
            for (place, number) in numbers(line).enumerate() {
                series.entry((wording.clone(), place)).or_default().push((list, number, line));
            }
        }
    }
    let top = lists.last().map_or(0, |it| it.disks);
    series.retain(|_, it| it.len() >= 3 && it[it.len() - 1].0.disks == top);
    if series.values().any(|it| it.iter().all(|(list, number, _)| *number == list.moves)) {
        return Total::Right;
    }
    let mut total = Total::None;
    for ((wording, _), seen) in &series {
        let signed = |&(list, number, _): &(&Remarks, u64, _)| {
            (i128::from(list.disks), i128::from(list.moves), i128::from(number))
        };
        let steps = || {
            seen.iter().map(signed).tuple_windows().map(|(a, b)| (b.0 - a.0, b.1 - a.1, b.2 - a.2))
        };
        let is_an_echo = steps().all(|(disks, _, number)| number == disks);
        if is_an_echo
            || steps().any(|(.., number)| number <= 0)
            || OF_CALLS.iter().any(|it| wording.to_lowercase().contains(it))
        {
            continue;
        }
        let (list, count, line) =
            seen.iter().find(|(list, number, _)| *number != list.moves).expect("it is not right");
        let (disks, line) = (list.disks, line.to_string());
        // Some of the moves are counted, or some twice: half, one and a half, or double.
        match (1..=4).any(|halves| steps().all(|(_, moves, number)| 2 * number == halves * moves)) {
            true => return Total::Wrong { disks, count: *count, line },
            false => total = Total::Odd { disks, line },
        }
    }
    total
}

/// A line with a number that misses the length of a list by one, and none that is it.
pub fn near_miss(list: &Remarks) -> Option<&String> {
    let has = |line: &str, wanted| numbers(line).any(|number| number == wanted);
    let is_near = |line: &&String| has(line, list.moves - 1) || has(line, list.moves + 1);
    // In a short list, such a number may be a disk, a peg or a step.
    let is_plain = list.moves >= 7
        && list.lines.len() < 6
        && !list.lines.iter().any(|line| has(line, list.moves));
    list.lines.iter().find(is_near).filter(|_| is_plain)
}

/// The whole numbers in a line. `7.0` is one, and `0.25` is not.
fn numbers(line: &str) -> impl Iterator<Item = u64> {
    let words = line.split(|it: char| !it.is_ascii_digit() && it != '.');
    words.filter_map(|word| {
        let (whole, fraction) = word
            .trim_start_matches('.')
            .split_once('.')
            .unwrap_or((word.trim_start_matches('.'), ""));
        whole.parse().ok().filter(|_| fraction.bytes().all(|it| b"0.".contains(&it)))
    })
}

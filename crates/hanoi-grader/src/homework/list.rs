//! Holds one output to the rules, for one n.

use super::Options;
use super::mistakes::{self, Ends};
use super::runner::{Ending, Printed};
use crate::report::homework::{Fault, Outcome};
use hanoi_messages::say;
use hanoi_replay::text::quote;
use hanoi_replay::{Kind, Made, Style, Verdict};
use hanoi_source::regex;

/// Any program that works is through with so many disks long before the time is up.
pub const QUICK_DISKS: u32 = 12;

pub enum Finding {
    Right(Solution),
    Wrong(Box<Fault>),
    /// With the reason.
    Unclear(String),
}

#[derive(Clone)]
pub struct Solution {
    pub disks: u32,
    pub moves: u64,
    pub ends: Ends,
    pub notes: Vec<String>,
    /// A line that was passed over, and may be a wrong total.
    suspect: Option<String>,
}

/// `ends` is where the tower has gone for another n, and so must go for this one.
pub fn judge(
    style: &Style,
    printed: &Printed,
    disks: u32,
    ends: Option<Ends>,
    options: &Options,
) -> Finding {
    let whole = judge_one(style, &printed.text, &printed.ending, disks, ends, options);
    let lists = match whole {
        Finding::Right(_) => return whole,
        _ => style.lists(&printed.text),
    };
    if lists.len() < 2 || matches!(&whole, Finding::Wrong(fault) if fault.mistake.is_some()) {
        return whole;
    }
    // It may show two methods, or the smaller towers as well.
    let solved = Vec::from_iter(lists.iter().map(|list| solution(style, list, options)));
    match solved.iter().flatten().find(|it| it.disks == disks) {
        Some(it)
            if solved.iter().all(Option::is_some) && ends.is_none_or(|ends| ends == it.ends) =>
        {
            Finding::Right(it.clone())
        }
        Some(_) if solved[0].is_some() => Finding::Unclear(say!("homework-several-lists")),
        _ => whole,
    }
}

/// The tower that a list solves rightly, whatever its height.
pub fn solution(style: &Style, text: &str, options: &Options) -> Option<Solution> {
    // The height of a right list is what its first peg loses.
    let moves = style.moves(text).ok()?;
    let start = moves.first()?.from;
    let count = |end: fn(&Made) -> usize| moves.iter().filter(|made| end(made) == start).count();
    let height = count(|made| made.from).checked_sub(count(|made| made.to))?;
    let disks = (1..=super::MAX_DISKS).find(|&disks| disks as usize == height)?;
    match judge_one(style, text, &Ending::Done, disks, None, options) {
        Finding::Right(solution) => Some(solution),
        _ => None,
    }
}

pub fn judge_one(
    style: &Style,
    text: &str,
    ending: &Ending,
    disks: u32,
    ends: Option<Ends>,
    options: &Options,
) -> Finding {
    let verdict = match style.replay(text, disks, ends.map(|ends| ends.from)) {
        Ok(verdict) => verdict,
        Err(error) => return Finding::Unclear(format!("{error:#}")),
    };
    let Verdict { kind, step, start, tower, least, .. } = verdict;
    let name = |peg: usize| &style.pegs()[peg];
    let rule = match (kind, start.zip(tower), ends) {
        (Kind::Solved, Some((_, to)), Some(ends)) if to != ends.to => {
            say!("homework-other-goal", peg = name(to), other = name(ends.to))
        }
        (Kind::Solved, ..) if least.is_some_and(|least| least < step.into()) => {
            say!("homework-too-long", moves = step, least = least.unwrap_or_default())
        }
        (Kind::Solved, ..) if *ending == Ending::Overflowed => say!("homework-never-returns"),
        (Kind::Solved, Some((from, to)), _) => {
            let (ends, notes) = (Ends { from, to }, verdict.notes);
            let suspect = near_total(text, step, verdict.line);
            return Finding::Right(Solution { disks, moves: step, ends, notes, suspect });
        }
        (Kind::Miscounted, ..) if let Some(number) = stray_number(&verdict) => {
            return Finding::Unclear(say!("homework-stray-number", number = number));
        }
        (Kind::Unfinished, ..) if was_cut_short(ending, disks) && !asks_again(text, step) => {
            let ending = ending.describe().unwrap_or_default();
            return Finding::Unclear(say!("homework-cut-short", moves = step, ending = ending));
        }
        _ => verdict.rule.clone(),
    };
    let mut fault = Fault {
        disks: Some(disks),
        step,
        after: !matches!(kind, Kind::Illegal | Kind::Misnumbered),
        printed: verdict.printed.filter(|_| kind != Kind::Unfinished),
        rule,
        board: verdict.board,
        ..Fault::default()
    };
    let moves = style.moves(text).unwrap_or_default();
    if style.pegs().len() == 3 && options.list.rules.eq_ignore_ascii_case("classic") {
        fault.mistake = mistakes::name(&moves, disks, ends);
        let asked = options.list.to.as_ref();
        let goal = style
            .pegs()
            .iter()
            .position(|peg| asked.is_some_and(|it| it.eq_ignore_ascii_case(peg)));
        let goal = goal.or(ends.map(|ends| ends.to));
        fault.deviation = mistakes::deviation(&moves, disks, start, goal, style.pegs());
    }
    match misreading(style, &moves, disks).filter(|_| fault.mistake.is_none()) {
        Some(why) => Finding::Unclear(why),
        None => Finding::Wrong(Box::new(fault)),
    }
}

/// Why moves that look wrong may mean something else than they were taken to.
fn misreading(style: &Style, moves: &[Made], disks: u32) -> Option<String> {
    let is_off_the_board = |made: &&Made| made.from.max(made.to) >= style.pegs().len();
    let goes_nowhere = moves.first().filter(|first| first.from == first.to);
    if let Some(odd) = moves.iter().find(is_off_the_board).or(goes_nowhere) {
        let pegs = style.pegs().join(", ");
        return Some(say!("homework-odd-move", line = quote(&odd.printed), pegs = pegs));
    }
    if mistakes::ends_with_a_solution(moves, disks) {
        return Some(say!("homework-moves-before", disks = disks));
    }
    mistakes::numbers_from_the_largest(moves, disks).then(|| say!("homework-largest-first"))
}

/// A number on a line of its own that no slip in counting gives, as a returned 0 or another
/// exercise's answer. A count of calls is twice the moves and one more.
fn stray_number(verdict: &Verdict) -> Option<u64> {
    let number = verdict.printed.as_ref()?.parse().ok()?;
    (number == 0 || number > 2 * verdict.step + 1).then_some(number)
}

/// Whether it is our doing that the list stops where it does.
fn was_cut_short(ending: &Ending, disks: u32) -> bool {
    match ending {
        Ending::Waiting | Ending::Flooded => true,
        Ending::Hung | Ending::Overflowed => disks > QUICK_DISKS,
        Ending::Done | Ending::Failed(_) => false,
    }
}

/// Whether the text ends in a prompt that came only once before, ahead of the moves.
fn asks_again(text: &str, moves: u64) -> bool {
    let prompt = text.trim_end().lines().next_back().unwrap_or_default().trim();
    let is_open = !text.ends_with('\n') && prompt.ends_with([':', '?', '>', '=', '：', '？']);
    moves > 1 && is_open && text.matches(prompt).count() == 2
}

pub fn same_moves<'a>(
    these: impl Iterator<Item = &'a Made>,
    those: impl Iterator<Item = &'a Made>,
) -> bool {
    let essence = |made: &Made| (made.disk, made.from, made.to);
    these.map(essence).eq(those.map(essence))
}

/// A line after the last move with a number that misses the count by one, or a label with the
/// count of only the base cases or only the others, in whatever language.
fn near_total(text: &str, moves: u64, last_line: u64) -> Option<String> {
    let number = regex(r"\d+(\.\d*[1-9]\d*)?");
    let has = |line: &str, wanted: u64| {
        number.find_iter(line).any(|it| it.as_str().parse() == Ok(wanted))
    };
    // In a shorter list, such a number may be a disk or a peg.
    let mut after = text.lines().skip(last_line as usize).filter(|_| moves >= 7);
    let label = regex(r"^\D+[:=：] *(\d+)$");
    let is_half = |line: &str| {
        let count = label.captures(line.trim()).and_then(|found| found[1].parse::<u64>().ok());
        count.is_some_and(|count| count > 3 && (2 * count).abs_diff(moves) == 1)
    };
    let is_near = |line: &str| (has(line, moves - 1) || has(line, moves + 1)) && !has(line, moves);
    after.find(|line| is_near(line) || is_half(line)).map(quote)
}

impl Finding {
    /// For the tallest tower only, where a number is least likely to be near the count by chance.
    pub fn unless_miscounted(self) -> Finding {
        match self {
            Finding::Right(Solution { disks, moves, suspect: Some(line), .. }) => Finding::Unclear(
                say!("homework-near-total", disks = disks, moves = moves, line = line),
            ),
            other => other,
        }
    }

    pub fn outcome(self, style: &Style) -> Outcome {
        match self {
            Finding::Right(Solution { disks, moves, ends, .. }) => {
                let [from, to] = [ends.from, ends.to].map(|peg| style.pegs()[peg].clone());
                Outcome::Right { disks, moves, from, to }
            }
            Finding::Wrong(fault) => Outcome::Wrong(fault),
            Finding::Unclear(reason) => Outcome::unknown(reason),
        }
    }
}

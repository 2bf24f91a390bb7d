//! Holds one output to the rules, for one n.

use super::subject::{Ending, Printed};
use crate::report::homework::Fault;
use hanoi_core::{Peg, Tower, classic};
use hanoi_messages::say;
use hanoi_replay::text::quote;
use hanoi_replay::{Kind, Made, Style, Verdict};
use itertools::Itertools;

pub const MAX_DISKS: u32 = 64;
/// Any program that works is through with so many disks long before the time is up.
const QUICK_DISKS: u32 = 12;

pub enum Finding {
    Right(Solution),
    Wrong(Box<Fault>),
    /// Its moves are right, and a total is not their number.
    Miscounted(Solution, Box<Fault>),
    /// Its moves may well be right. With the reason.
    Doubt(String),
    /// It was not read, or not to its end.
    Unclear(String),
}

#[derive(Clone)]
pub struct Solution {
    pub disks: u32,
    pub moves: u64,
    pub ends: Ends,
    pub notes: Vec<String>,
}

/// The pegs that a tower goes from and to.
#[derive(Clone, Copy, PartialEq)]
pub struct Ends {
    pub from: usize,
    pub to: usize,
}

/// `ends` is where the tower has gone for another n, and so must go for this one.
pub fn judge(style: &Style, printed: &Printed, disks: u32, ends: Option<Ends>) -> Finding {
    let Printed { text, trace, ending, .. } = printed;
    let whole = judge_one(style, text, ending, disks, ends);
    if matches!(whole, Finding::Right(_)) {
        return whole;
    }
    // A heading may look like a move, but the trace shows that it came before the tower was begun.
    if let (Finding::Unclear(_), [start]) = (&whole, &trace.starts[..])
        && let Some((heading, list)) = text.split_at_checked(start.at)
        && style.moves(heading).is_err()
        && let right @ Finding::Right(_) = judge_one(style, list, ending, disks, ends)
    {
        return right;
    }
    // A program may show two methods, or several towers in turn.
    let cuts = trace.starts.iter().skip(1).map(|start| start.at.min(text.len()));
    let pieces =
        [0].into_iter().chain(cuts).chain([text.len()]).tuple_windows().map(|(a, b)| &text[a..b]);
    let started = Option::<Vec<_>>::from_iter(trace.starts.iter().map(|it| it.disks));
    if let Some(heights) = started.filter(|it| it.len() > 1 && it.contains(&disks) && it.len() < 64)
    {
        let each = pieces.zip(heights).filter(|(_, own)| (1..=MAX_DISKS).contains(own));
        let each = each.map(|(piece, own)| judge_anew(style, piece, own)).collect_vec();
        return worst(each, disks);
    }
    let lists = style.lists(text);
    let solved = Vec::from_iter(lists.iter().map(|list| solution(style, list)));
    match solved.iter().flatten().find(|it| it.disks == disks).filter(|_| lists.len() > 1) {
        Some(it)
            if solved.iter().all(Option::is_some) && ends.is_none_or(|ends| ends == it.ends) =>
        {
            Finding::Right(it.clone())
        }
        Some(_) if solved[0].is_some() => Finding::Doubt(say!("homework-several-lists")),
        _ => whole,
    }
}

/// One of several towers, which may have a wording of its own.
fn judge_anew(style: &Style, text: &str, disks: u32) -> Finding {
    match judge_one(style, text, &Ending::Done, disks, None) {
        // What is printed between two towers may be a total of both.
        Finding::Miscounted(solution, _) => Finding::Right(solution),
        finding => finding,
    }
}

fn worst(findings: Vec<Finding>, disks: u32) -> Finding {
    let badness = |finding: &Finding| match finding {
        Finding::Wrong(_) => 3,
        Finding::Right(solution) => u8::from(solution.disks == disks),
        _ => 2,
    };
    findings.into_iter().rev().max_by_key(badness).expect("one has this height")
}

/// The tower that a list solves rightly, whatever its height.
pub fn solution(style: &Style, text: &str) -> Option<Solution> {
    // The height of a right list is what its first peg loses.
    let moves = style.moves(text).ok()?;
    let start = moves.first()?.from;
    let count = |end: fn(&Made) -> usize| moves.iter().filter(|made| end(made) == start).count();
    let height = count(|made| made.from).checked_sub(count(|made| made.to))?;
    let disks = (1..=MAX_DISKS).find(|&disks| disks as usize == height)?;
    match judge_one(style, text, &Ending::Done, disks, None) {
        Finding::Right(solution) | Finding::Miscounted(solution, _) => Some(solution),
        _ => None,
    }
}

pub fn judge_one(
    style: &Style,
    text: &str,
    ending: &Ending,
    disks: u32,
    ends: Option<Ends>,
) -> Finding {
    let verdict = match style.replay(text, disks, ends.map(|ends| ends.from)) {
        Ok(verdict) => verdict,
        Err(error) => return Finding::Unclear(format!("{error:#}")),
    };
    let Verdict { kind, step, start, tower, least, .. } = verdict;
    let fault = |rule| {
        let printed = verdict.printed.clone().filter(|_| kind != Kind::Unfinished);
        let after = !matches!(kind, Kind::Illegal | Kind::Misnumbered);
        Box::new(Fault {
            disks: Some(disks),
            step,
            after,
            printed,
            rule,
            board: verdict.board.clone(),
        })
    };
    let name = |peg: usize| &style.pegs()[peg];
    let arrival = start.zip(tower).filter(|_| matches!(kind, Kind::Solved | Kind::Miscounted));
    let rule = match (arrival, ends) {
        (Some((_, to)), Some(ends)) if to != ends.to => {
            say!("homework-other-goal", peg = name(to), other = name(ends.to))
        }
        (Some(_), _) if least.is_some_and(|least| least < step.into()) => {
            say!("homework-too-long", moves = step, least = least.unwrap_or_default())
        }
        (Some(_), _) if *ending == Ending::Overflowed => say!("homework-never-returns"),
        (Some((from, to)), _) => {
            let solution = Solution {
                disks,
                moves: step,
                ends: Ends { from, to },
                notes: verdict.notes.clone(),
            };
            return match kind {
                Kind::Solved => Finding::Right(solution),
                _ => Finding::Miscounted(solution, fault(verdict.rule.clone())),
            };
        }
        _ if kind == Kind::Unfinished
            && was_cut_short(ending, disks)
            && !asks_again(text, step) =>
        {
            let ending = ending.describe().unwrap_or_default();
            return Finding::Unclear(say!("homework-cut-short", moves = step, ending = ending));
        }
        _ => verdict.rule.clone(),
    };
    misreading(style, text, disks).unwrap_or(Finding::Wrong(fault(rule)))
}

/// Why moves that look wrong may mean something else than they were taken to.
fn misreading(style: &Style, text: &str, disks: u32) -> Option<Finding> {
    // Boards may be a sample of the moves, or upside down, so they prove a program only right.
    if style.is_boards() {
        return Some(Finding::Unclear(say!("homework-only-stacks")));
    }
    let moves = style.moves(text).ok()?;
    let is_off_the_board = |made: &&Made| made.from.max(made.to) >= style.pegs().len();
    let goes_nowhere = moves.first().filter(|first| first.from == first.to);
    if let Some(odd) = moves.iter().find(is_off_the_board).or(goes_nowhere) {
        let (line, pegs) = (quote(&odd.printed), style.pegs().join(", "));
        return Some(Finding::Unclear(say!("homework-odd-move", line = line, pegs = pegs)));
    }
    // Its author may have tried the printing out.
    let extra = (moves.len() as u128).saturating_sub(classic::count(disks));
    if disks >= 3 && (1..3).contains(&extra) && is_solution(&moves[extra as usize..], disks) {
        return Some(Finding::Doubt(say!("homework-moves-before", disks = disks)));
    }
    // Some books call the largest disk the first. The trailing zeros of a step tell its disk.
    let sums =
        moves.iter().zip(1u64..).map(|(made, step)| made.disk?.checked_add(step.trailing_zeros()));
    let is_upside_down = disks > 1 && matches!(sums.dedup().exactly_one(), Ok(Some(_)));
    (is_upside_down && is_solution(&moves, disks))
        .then(|| Finding::Doubt(say!("homework-largest-first")))
}

fn is_solution(moves: &[Made], disks: u32) -> bool {
    let follows = |ends: Vec<Peg>| {
        let due = classic::moves(Tower::new(disks, ends[0], ends[1]));
        moves
            .iter()
            .zip(due)
            .all(|(made, due)| (made.from, made.to) == (due.from.index(), due.to.index()))
    };
    moves.len() as u128 == classic::count(disks)
        && Peg::ALL.into_iter().permutations(2).any(follows)
}

/// The number that was taken for a wrong total, if it has no label. It may be a returned value or
/// another exercise's answer, so it is a total only if it behaves as one.
pub fn bare_number(fault: &Fault) -> Option<i64> {
    fault.printed.as_ref()?.trim().parse().ok()
}

/// Whether it is our doing that the list stops where it does.
fn was_cut_short(ending: &Ending, disks: u32) -> bool {
    match ending {
        Ending::Waiting | Ending::Flooded | Ending::Lacking(_) => true,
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

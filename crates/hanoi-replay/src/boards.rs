//! A program that prints no moves, but its three stacks after each: `[3, 2] [] [1]`, or `A: 3 2` a
//! line each. Its moves are what changes from board to board.

use crate::learn::arrange;
use crate::line::{Claim, Line};
use crate::names::Names;
use crate::text::fold;
use crate::vocabulary::{MOVE, PEG, STEP};
use itertools::Itertools;
use regex_lite::Regex;
use std::sync::LazyLock;

/// Numbers in brackets, or after a label's mark.
static STACK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\[([\d, ]*)\]|[:|=]((?:[ ,]*\d+)*)[ ,]*(\[[\d, ]*\])?").expect("it is valid")
});

/// Each from the bottom up.
type Board = [Vec<u64>; 3];

struct Stack<'a> {
    label: &'a str,
    is_listed: bool,
    disks: Vec<u64>,
    line: u64,
}

/// How one program prints its boards.
pub struct Boards {
    /// In the order of the pegs. Without them, the stacks are known by their places.
    labels: Option<Vec<String>>,
    pub names: Names,
    is_top_first: bool,
    /// Where the tower starts, and whether its largest disk has the highest number.
    start: usize,
    is_largest_highest: bool,
}

impl Boards {
    /// There are none unless the boards show some moves.
    pub fn learn(lines: &[Line]) -> Option<Boards> {
        let stacks = stacks(lines);
        // Every peg is empty at some time and not at another, unlike "Step: 3" or a prompt.
        let is_peg = |label: &&str| {
            let own = stacks.iter().filter(|stack| stack.label == *label);
            !label.is_empty()
                && own.clone().count() > 2
                && !own.map(|it| it.disks.is_empty()).all_equal()
        };
        let labels =
            stacks.iter().map(|stack| stack.label).unique().take(64).filter(is_peg).collect_vec();
        let names = if labels.len() == 3 { arrange(&labels, 3).0 } else { Names::usual(3) };
        let labels = (labels.len() == 3).then(|| names.list.clone());
        let mut boards =
            Boards { labels, names, is_top_first: false, start: 0, is_largest_highest: true };
        let (first, _) = boards.boards(lines)?.into_iter().next()?;
        boards.start = (0..3).rev().max_by_key(|&peg| first[peg].len())?;
        let falls = first[boards.start].is_sorted_by(|below, above| below > above);
        for is_top_first in [!falls, falls] {
            (boards.is_top_first, boards.is_largest_highest) =
                (is_top_first, falls != is_top_first);
            if boards.moves(lines).is_some_and(|moves| moves.len() > 1) {
                return Some(boards);
            }
        }
        None
    }

    /// Each move with the last line of the board that shows it. There are none unless every board
    /// is one move from the last, since stacks that are printed in a changing order tell nothing.
    pub fn moves(&self, lines: &[Line]) -> Option<Vec<(Claim, u64)>> {
        let boards = self.boards(lines)?;
        // The first board may be the one after the first move.
        let mut tower = boards.first()?.0.concat();
        tower.sort_by(
            |this, that| if self.is_largest_highest { that.cmp(this) } else { this.cmp(that) },
        );
        let mut start = (Board::default(), 0);
        start.0[self.start] = tower.clone();
        let boards = [&start].into_iter().chain(&boards).dedup_by(|this, that| this.0 == that.0);
        let between = |((before, _), (after, line)): (&(Board, u64), &(Board, u64))| {
            (0..3).cartesian_product(0..3).find_map(|(from, to)| {
                let mut moved = before.clone();
                let size = moved[from].pop()?;
                moved[to].push(size);
                let disk = tower.iter().rev().position(|&it| it == size).map(|it| it as u32 + 1);
                (moved == *after).then_some((Claim { disk, from, to, ..Claim::default() }, *line))
            })
        };
        boards.tuple_windows().map(between).collect()
    }

    /// Whether the line holds a stack.
    pub fn show_in(&self, line: &Line) -> bool {
        stacks(std::slice::from_ref(line)).iter().any(|stack| self.owns(stack))
    }

    fn owns(&self, stack: &Stack) -> bool {
        self.labels
            .as_ref()
            .map_or(stack.is_listed, |labels| labels.iter().any(|it| it == stack.label))
    }

    fn boards(&self, lines: &[Line]) -> Option<Vec<(Board, u64)>> {
        let stacks = stacks(lines).into_iter().filter(|stack| self.owns(stack)).collect_vec();
        let (boards, []) = stacks.as_chunks::<3>() else { return None };
        let board = |stacks: &[Stack; 3]| {
            let stack = |peg: usize| {
                let labelled =
                    |labels: &Vec<String>| stacks.iter().find(|it| it.label == labels[peg]);
                let mut disks =
                    self.labels.as_ref().map_or(Some(&stacks[peg]), labelled)?.disks.clone();
                if self.is_top_first {
                    disks.reverse();
                }
                Some(disks)
            };
            Some(([stack(0)?, stack(1)?, stack(2)?], stacks[2].line))
        };
        boards.iter().map(board).collect()
    }
}

fn stacks(lines: &[Line]) -> Vec<Stack<'_>> {
    let mut stacks = Vec::new();
    for line in lines {
        let mut since = 0;
        for found in STACK.captures_iter(&line.text) {
            let whole = found.get(0).expect("a match has its whole");
            let before = line.text[since..whole.start()].split(|it: char| !it.is_alphanumeric());
            let mut words = before.rev().filter(|word| !word.is_empty() && !PEG.start(&fold(word)));
            let label = words.next().filter(|_| {
                words.next().is_none_or(|it| !STEP.start(&fold(it)) && !MOVE.start(&fold(it)))
            });
            let list = found.get(1).or(found.get(3));
            let numbers = list.or(found.get(2)).map_or("", |it| it.as_str());
            // An array of fixed size has zeros where there is no disk.
            let disks =
                numbers.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
            let (disks, is_listed) = (disks.filter(|&disk| disk > 0).collect(), list.is_some());
            stacks.push(Stack {
                label: label.unwrap_or_default(),
                is_listed,
                disks,
                line: line.number,
            });
            since = whole.end();
        }
    }
    stacks
}

//! The few ways to give a table's columns the roles of step, disk, source and goal. Known words rule
//! some out. The moves themselves are not looked at here.

use super::table::{Table, WIDEST_LINE};
use crate::line::Line;
use crate::template::{Piece, Template};
use crate::vocabulary::{self as words, leads_on, number_length};
use crate::wording::are_widths;
use hanoi_messages::say;
use itertools::{Itertools, iproduct};
use std::cmp::Reverse;

/// So many ways to read the numbers are tried for each pair of pegs.
const MOST_WAYS: usize = 12;

/// Why a reading can save a list from blame, but cannot make it solved.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// It passes over something that changes from move to move.
    MoreVaries,
    Backwards,
    /// It takes a less likely pair of numbers for the pegs, in a list too short to prove that.
    WhichDisk,
    /// It has a wording that only one line uses.
    OneLine,
    /// It leaves out what may be the first move.
    Title,
}

impl Doubt {
    pub fn text(self) -> String {
        match self {
            Doubt::MoreVaries => say!("check-doubt-more-varies"),
            Doubt::Backwards => say!("check-doubt-backwards"),
            Doubt::WhichDisk => say!("check-doubt-which-disk"),
            Doubt::OneLine | Doubt::Title => say!("check-doubt-one-line"),
        }
    }
}

/// How plainly some lines are moves, even if they solve nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// They might be anything, so nobody is blamed for them.
    Slight,
    /// Each has two pegs.
    Pegs,
    /// Known words lead from the one to the other.
    Words,
}

/// A table with a role for each column.
#[derive(Clone)]
pub struct Casting {
    pub template: Template,
    pub doubt: Option<Doubt>,
    pub evidence: Evidence,
    /// The lines of its first and last rows, and how many it has.
    pub lines: [u64; 2],
    pub rows: usize,
    /// Whether each of its pegs is the same in every row, and whether the two are the same.
    pub is_constant: bool,
    pub goes_nowhere: bool,
}

struct Column<'a> {
    values: Vec<&'a str>,
    /// None, if it holds names.
    numbers: Vec<u64>,
    varies: bool,
    before: String,
    after: String,
    heading: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Direction {
    Unknown,
    Backward,
    Onward,
}

pub struct Roles<'a> {
    table: &'a Table<'a>,
    columns: Vec<Column<'a>>,
    /// The lines are known to be a program's, and no Markdown.
    is_program: bool,
    /// The rows have most of the numbers, so they are no chance part of some boards.
    is_most: bool,
}

impl<'a> Roles<'a> {
    pub fn new(table: &'a Table<'a>, lines: &[&Line], is_program: bool) -> Roles<'a> {
        let column = |(index, heading): (usize, String)| {
            let values = table.rows.iter().map(|row| row.value(index)).collect_vec();
            let number = |value: &&str| value[..number_length(value).0].parse().unwrap_or(u64::MAX);
            let numbers = values.iter().filter(|_| !table.rows[0].cells[index].is_name).map(number);
            let (numbers, varies) = (numbers.collect(), !values.iter().all_equal());
            let [before, after] = [index, index + 1].map(|joint| table.text(joint..joint + 1));
            Column { values, numbers, varies, before, after, heading }
        };
        let columns = table.headings(lines).into_iter().enumerate().map(column).collect();
        let has_row = |line: &Line| table.rows.iter().any(|row| row.line.number == line.number);
        let numbers =
            lines.iter().filter(|line| !line.text.contains('[') || has_row(line)).map(|line| {
                line.text
                    .split(|it: char| !it.is_ascii_digit())
                    .filter(|it| !it.is_empty())
                    .take(WIDEST_LINE)
                    .count()
            });
        let numbers: usize = numbers.filter(|&count| count > 1).sum();
        let is_of_stacks = table.joints.concat().contains(['[', ','])
            && lines.iter().any(|line| line.text.contains("[]"));
        let is_most = 4 * table.rows.len() * table.width() >= 3 * numbers && !is_of_stacks;
        Roles { table, columns, is_program, is_most }
    }

    /// Whether a header says which column is which peg.
    pub fn headed_pegs(&self) -> Option<(usize, usize)> {
        let find = |words: words::Words| {
            self.columns.iter().positions(|it| words.occur_in(&it.heading)).exactly_one().ok()
        };
        Some((find(words::SOURCE_COLUMN)?, find(words::GOAL_COLUMN)?))
            .filter(|(from, to)| from != to)
    }

    /// The likeliest first. The pegs are names, or else numbers.
    pub fn castings(&self, by_name: bool, pegs: usize) -> Vec<Casting> {
        let may_be_peg = |column: &Column| match by_name {
            true => column.numbers.is_empty() && !(column.varies && column.is_called_spare()),
            false => column.called().is_none() && column.values.iter().unique().count() <= pegs + 1,
        };
        if let Some((from, to)) = self.headed_pegs() {
            let fits = [from, to].iter().all(|&it| may_be_peg(&self.columns[it]));
            return if fits { self.cast(from, to, None, Evidence::Words) } else { Vec::new() };
        }
        let pairs = self.columns.iter().positions(may_be_peg).array_combinations();
        let varying = |pair: [usize; 2]| pair.iter().filter(|&&it| self.columns[it].varies).count();
        let pairs = pairs.sorted_by_cached_key(|&pair @ [left, right]| {
            let varying = if by_name { varying(pair) } else { 0 };
            let [this, that] =
                pair.map(|it| self.columns[it].before.split_whitespace().next_back());
            let are_called_alike =
                this == that && this.is_some_and(|it| it.ends_with(char::is_alphabetic));
            Reverse((
                varying,
                self.direction(left, right),
                are_called_alike,
                Reverse(right - left),
                left,
            ))
        });
        // Only a list of some length can show that a less likely pair is the right one.
        let is_long = self.table.rows.len() >= 3;
        let pairs =
            pairs.enumerate().filter(|&(rank, pair)| rank == 0 || is_long && varying(pair) == 2);
        let castings = pairs.flat_map(|(rank, [left, right])| {
            let (direction, backwards) = (self.direction(left, right), Some(Doubt::Backwards));
            let evidence = self.evidence(left, right, direction);
            let (from, to) =
                if direction == Direction::Backward { (right, left) } else { (left, right) };
            let is_unproved =
                rank > 0 && self.table.rows.len() < 4 && direction != Direction::Onward;
            let mut castings =
                self.cast(from, to, is_unproved.then_some(Doubt::WhichDisk), evidence);
            if is_long && direction != Direction::Onward {
                castings.extend(self.cast(to, from, backwards, evidence));
            }
            castings
        });
        castings.collect()
    }

    fn direction(&self, left: usize, right: usize) -> Direction {
        let text = |joints| self.table.text(joints);
        let (lead, between) = (text(0..left + 1), text(left + 1..right + 1));
        let is_led_from = words::FROM.occur_in(&lead);
        let leads_back = words::FROM.occur_in(&between) || between.contains(['<', '←']);
        match (leads_on(&between), leads_back) {
            (false, _) if words::FROM_AFTER.start(&self.columns[right].after) => {
                Direction::Backward
            }
            (false, true) if !is_led_from => Direction::Backward,
            // "Put on A the disk that lies on C".
            (true, false) if !words::TO.occur_in(&lead) => Direction::Onward,
            (true, _) if is_led_from => Direction::Onward,
            _ if words::FROM.end(&lead) && between != " " => Direction::Onward,
            _ => Direction::Unknown,
        }
    }

    fn evidence(&self, left: usize, right: usize, direction: Direction) -> Evidence {
        let (rows, text) = (self.table.rows.len(), self.table.text(0..self.table.width() + 1));
        let has_words = self.table.joints.concat().contains(char::is_alphabetic);
        let [from, to] = [left, right].map(|column| &self.columns[column]);
        let names = self.columns.iter().filter(|it| it.numbers.is_empty()).count();
        let differ = from.values.iter().zip(&to.values).filter(|(from, to)| from != to).count();
        let are_pegs = match from.numbers.is_empty() {
            true => (rows > 1 || !has_words) && (names == 2 || from.varies && to.varies),
            // A picture of the board has rows of numbers too.
            false => {
                let is_no_picture = self.columns.len() == 2 || 5 * differ >= 4 * rows;
                (rows > 2 || !has_words) && self.is_most && is_no_picture
            }
        };
        // "Error 1 on line 3" is no move.
        let speaks_of_moving = [words::FROM, words::DISK, words::ACTING, words::PEG]
            .iter()
            .any(|it| it.occur_in(&text));
        let may_be_chance =
            rows == 1 && names == 0 && !speaks_of_moving && !text.contains(['>', '→']);
        let is_clear = direction == Direction::Onward && !may_be_chance
            || direction == Direction::Backward && (from.numbers.is_empty() || are_pegs);
        match (is_clear, words::SEVERAL.occur_in(&text) || text.contains("[]")) {
            (true, false) => Evidence::Words,
            (true, true) if rows > 2 && from.varies => Evidence::Pegs,
            (false, false) if are_pegs => Evidence::Pegs,
            _ => Evidence::Slight,
        }
    }

    fn cast(
        &self,
        from: usize,
        to: usize,
        doubt: Option<Doubt>,
        evidence: Evidence,
    ) -> Vec<Casting> {
        let Table { rows, joints, is_crowded } = self.table;
        let roles = (0..self.columns.len()).map(|column| match column {
            _ if column == from => vec![(Piece::From, None)],
            _ if column == to => vec![(Piece::To, None)],
            _ => self.roles(column),
        });
        // A step or a disk may be printed twice.
        let is_consistent = |way: &Vec<(Piece, Option<Doubt>)>| {
            [Piece::Step, Piece::Disk].iter().all(|role| {
                way.iter()
                    .positions(|it| it.0 == *role)
                    .map(|it| &self.columns[it].values)
                    .all_equal()
            })
        };
        let ways = roles.multi_cartesian_product().filter(is_consistent).take(MOST_WAYS);
        let margins = [[false; 2], *is_crowded].into_iter().dedup();
        let casting = |(way, margins): (Vec<(Piece, Option<Doubt>)>, [bool; 2])| {
            let more = way.iter().find_map(|it| it.1);
            let more = more.or(margins.contains(&true).then_some(Doubt::MoreVaries));
            let texts = joints.iter().map(|&text| Piece::Text(text.into()));
            let [lead, tail] = margins.map(|has_more| has_more.then_some(Piece::Anything));
            let pieces = texts.interleave(way.into_iter().map(|it| it.0));
            let [from, to] = [from, to].map(|column| &self.columns[column]);
            Casting {
                template: Template(lead.into_iter().chain(pieces).chain(tail).collect()).tidied(),
                doubt: doubt.or(more),
                evidence,
                lines: [&rows[0], &rows[rows.len() - 1]].map(|row| row.line.number),
                rows: rows.len(),
                is_constant: !from.varies && !to.varies,
                goes_nowhere: from.values == to.values,
            }
        };
        iproduct!(ways, margins).map(casting).collect()
    }

    /// What a column that is no peg may be.
    fn roles(&self, index: usize) -> Vec<(Piece, Option<Doubt>)> {
        let column = &self.columns[index];
        let (step, disk) = ((Piece::Step, None), (Piece::Disk, None));
        let passed_over = (Piece::Anything, Some(Doubt::MoreVaries));
        let is_item =
            index == 0 && column.before.is_empty() && column.after.starts_with(['.', ')']);
        match column.called() {
            _ if column.is_called_spare() && column.varies => vec![(Piece::Anything, None)],
            _ if column.numbers.is_empty() && column.varies => vec![passed_over],
            Some(Piece::Disk) if column.has_other_disks() => vec![disk, passed_over],
            Some(role) => vec![(role, None)],
            None if column.varies
                && column.is_moved()
                && self.columns.iter().any(|it| it.called() == Some(Piece::Step)) =>
            {
                vec![disk]
            }
            // The moves that are left.
            None if column.counts_down() && index > 0 && !column.is_moved() => {
                vec![(Piece::Anything, None)]
            }
            None if column.counts_steps() => vec![step, disk],
            None if column.has_smallest_disk() && !column.has_other_disks() => vec![disk, step],
            None if column.varies => vec![disk, step, passed_over],
            // Markdown numbers its items itself, so people write "1." before each.
            None if is_item && column.numbers.first().is_some_and(|&it| it < 10) => {
                let is_markdown = column.numbers[0] == 1 && !self.is_program;
                vec![if is_markdown { (Piece::Text("1".into()), None) } else { step }]
            }
            None if self.is_stuck(index) => vec![disk, step],
            None => vec![(Piece::Text(self.table.model(index).into()), None)],
        }
    }

    /// Whether a number that never changes is still meant to: it is what is moved, as in "Move 3
    /// from", or there are no words that it could be one of.
    fn is_stuck(&self, index: usize) -> bool {
        let Column { numbers, values, before, after, .. } = &self.columns[index];
        if numbers.is_empty() {
            return false;
        }

        let has_words = self.table.joints.concat().contains(char::is_alphabetic);
        let is_number = |index: Option<usize>| {
            index.and_then(|it| self.columns.get(it)).is_some_and(|it| !it.numbers.is_empty())
        };
        // "a2c", R's "[1]", a date or a time.
        let is_part = before.is_empty() && after.is_empty() && index > 0
            || before.ends_with('[') && after.starts_with(']')
            || [(before, index.checked_sub(1)), (after, Some(index + 1))].iter().any(
                |&(joint, other)| ["-", ":", "/", "."].contains(&&**joint) && is_number(other),
            );
        self.columns[index].is_moved()
            || !has_words && !is_part && (values[0].len() == 1 || values.len() == 1)
    }
}

impl Column<'_> {
    /// The role that the words around a number give it.
    fn called(&self) -> Option<Piece> {
        let marks = [' ', '#', '№', '[', '(', '*', '=', '.', ':', '"', '\''];
        let label = self.before.trim_end_matches(marks);
        let label = label.strip_suffix(" number").or(label.strip_suffix(" no")).unwrap_or(label);
        // "第2个盘" is a disk, and "1个盘" a quantity.
        let is_ordinal =
            self.before.trim_end().ends_with(['第', '#']) || self.before.ends_with("no.");
        let after = self.after.replace(' ', "");
        let noun = self.after.trim_start_matches([' ', '个']);
        if self.numbers.is_empty() {
            None
        } else if words::DISK.end(label)
            || words::DISK.occur_in(&self.heading)
            || words::DISK_AFTER.start(&after)
            || is_ordinal && words::DISK.start(noun)
        {
            Some(Piece::Disk)
        } else {
            let is_step = words::STEP.end(label)
                || words::STEP.occur_in(&self.heading)
                || is_ordinal && words::STEP_AFTER.start(&after);
            is_step.then_some(Piece::Step)
        }
    }

    /// Whether it is the 3 of "Move 3 from", and not the 1 of "Move 1 disk".
    fn is_moved(&self) -> bool {
        words::MOVE.end(self.before.trim_end_matches([' ', '#', ':']))
            && !words::DISKS.start(&self.after)
            && !words::STEP_AFTER.start(&self.after)
    }

    fn is_called_spare(&self) -> bool {
        words::VIA.occur_in(&self.before)
            && !leads_on(&self.before)
            && !words::FROM.occur_in(&self.before)
    }

    /// Whether it starts at 0 or 1, and most numbers are one more than the last.
    fn counts_steps(&self) -> bool {
        let follows =
            self.numbers.windows(2).filter(|pair| pair[0].checked_add(1) == Some(pair[1]));
        self.varies && self.numbers[0] <= 1 && 2 * follows.count() >= self.numbers.len()
    }

    fn counts_down(&self) -> bool {
        self.numbers.len() > 2
            && self.numbers.is_sorted_by(|this, next| this.checked_sub(1) == Some(*next))
    }

    /// Whether disk 1, or disk 0, makes about half of the moves, and the next disk some.
    fn has_smallest_disk(&self) -> bool {
        let moves_of = |disk| self.numbers.iter().filter(|&&it| it == disk).count();
        // "01" is a part of a time.
        self.values[0].len() == 1
            && [0, 1]
                .iter()
                .any(|&it| 3 * moves_of(it) >= self.numbers.len().max(1) && moves_of(it + 1) > 0)
    }

    /// Whether one disk makes every other move, but the disks are not numbered from the smallest.
    fn has_other_disks(&self) -> bool {
        let mut rows = self.numbers.iter().enumerate();
        self.numbers.len() >= 3
            && rows.all(|(row, number)| (row % 2 == 0) == (*number == self.numbers[0]))
            && (self.numbers[0] > 1
                || !self.has_smallest_disk()
                    && are_widths(&self.numbers.iter().copied().sorted().dedup().collect_vec()))
    }
}

//! The board that the moves are made on, and the verdict.

use crate::line::Claim;
use crate::picture;
use crate::sprint::Sprint;
use crate::task::{Goal, Task};
use crate::text;
use crate::total::Total;
use crate::verdict::{Kind, Stop, Verdict};
use anyhow::Result;
use hanoi_core::{Board, Move};
use hanoi_messages::say;
use std::cmp::Ordering;

pub struct Replay<'a> {
    pub task: &'a Task,
    pub board: Board,
    pub moves: u64,

    pub last_line: u64,
    /// The peg that the tower starts on, if it starts whole.
    pub start: Option<usize>,
}

impl Replay<'_> {
    pub fn new(task: &Task) -> Replay<'_> {
        Replay {
            task,
            board: task.board_of(&task.start),
            moves: 0,
            last_line: 1,
            start: task.source(),
        }
    }

    pub fn make(&mut self, claim: &Claim, line: u64) -> Result<(), Stop> {
        (self.moves, self.last_line) = (self.moves + 1, line);
        let Claim { step, disk, from, to, atop } = *claim;
        if let Some(step) = step.filter(|&step| step != self.moves) {
            return Err(Stop::Wrong(Kind::Misnumbered, say!("check-other-step", step = step)));
        }
        if let Some(atop) = atop {
            self.check_landing(to, atop)?;
        }
        let made = match disk {
            Some(disk) => self.board.apply(Move { disk, from, to }),
            None => self.board.move_top(from, to).map(drop),
        };
        made.map_err(|illegal| Stop::Wrong(Kind::Illegal, text::rule_broken(illegal)))
    }

    /// Lets `run` make moves on a quicker board, one for each line after `line`. It returns how
    /// many bytes they took, and so does this.
    pub fn sprint(&mut self, line: &mut u64, run: impl FnOnce(&mut Sprint) -> usize) -> usize {
        let Some(mut sprint) = Sprint::new(&self.board, self.moves) else { return 0 };
        let bytes = run(&mut sprint);
        if sprint.moves > self.moves {
            *line += sprint.moves - self.moves;
            self.board = self.task.board_of(&sprint.places(self.task.disks()));
            (self.moves, self.last_line) = (sprint.moves, *line);
        }
        bytes
    }

    fn check_landing(&self, to: usize, atop: u32) -> Result<(), Stop> {
        let rule = match self.board.stacks().get(to).map(|stack| stack.last()) {
            Some(Some(&top)) if top != atop => say!("check-lands-on-other", disk = atop, top = top),
            Some(None) => say!("check-lands-on-nothing", disk = atop),
            _ => return Ok(()),
        };
        Err(Stop::Wrong(Kind::Illegal, rule))
    }

    pub fn is_done(&self) -> bool {
        self.task.is_done(&self.board)
    }

    /// The verdict, once the reading has ended in this way.
    pub fn verdict(&self, reading: Result<(), Stop>, totals: &[Total]) -> Result<Verdict> {
        let (task, moves, mut line) = (self.task, self.moves, self.last_line);
        let least = reading.as_ref().ok().and_then(|()| task.least(&self.board));
        let miscount = totals.iter().find(|total| total.is_labelled && !total.fits(moves, least));
        let (kind, rule) = match (reading, miscount) {
            (Err(Stop::Unreadable(error)), _) => return Err(error),
            (Err(Stop::Wrong(kind, rule)), _) => (kind, rule),
            _ if !self.is_done() => (Kind::Unfinished, self.shortfall()),
            (_, Some(total)) => {
                line = total.line.number;
                (
                    Kind::Miscounted,
                    say!("check-other-count", count = total.counts[0], moves = moves),
                )
            }
            _ => (Kind::Solved, self.comparison(least)),
        };
        let (start, tower) = (self.start, task.new_tower(&self.board));
        let is_elsewhere = kind == Kind::Unfinished && matches!(task.goal, Goal::Peg(_));
        let hint = tower.filter(|_| is_elsewhere).map(|peg| {
            say!("check-other-peg", peg = task.names.list[peg], option = task.typed(peg))
        });
        let board = match kind {
            Kind::Solved | Kind::Miscounted => Vec::new(),
            _ => picture::draw_or_list(&self.board, &task.names),
        };
        let (step, printed, notes) = (moves, None, Vec::new());
        Ok(Verdict { kind, step, line, printed, rule, start, tower, least, hint, board, notes })
    }

    fn shortfall(&self) -> String {
        match self.task.goal {
            Goal::Peg(to) => say!("check-ends-before-peg", peg = self.task.names.list[to]),
            Goal::AnyPeg => say!("check-ends-before-any"),
            Goal::State(_) => say!("check-ends-before-state"),
        }
    }

    fn comparison(&self, least: Option<u128>) -> String {
        let moves = u128::from(self.moves);
        let Some(least) = least else { return say!("check-length", moves = moves) };
        let best = if self.task.names.list.len() > 4 { "known" } else { "proved" };
        let gap = least.abs_diff(moves);
        match moves.cmp(&least) {
            Ordering::Equal => say!("check-shortest", moves = moves, best = best),
            Ordering::Greater => say!("check-longer", moves = moves, gap = gap, best = best),
            Ordering::Less => say!("check-shorter", moves = moves, gap = gap),
        }
    }
}

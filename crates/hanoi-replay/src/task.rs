//! What a list has to achieve. Its pegs are looked up among the names that the list uses.

use crate::names::Names;
use crate::options::Options;
use crate::text::key;
use crate::wording::Wording;
use anyhow::{Context, Result, ensure};
use hanoi_core::{Board, Checked, Puzzle, Rules, State, path};
use hanoi_messages::say;
use itertools::Itertools;

pub struct Task {
    pub names: Names,
    /// The names as the options take them.
    typed: Vec<String>,
    pub rules: Rules,
    /// The peg of each disk, smallest first.
    pub start: Vec<usize>,
    pub goal: Goal,
}

pub enum Goal {
    Peg(usize),
    /// A whole tower on any peg but the one that it started on.
    AnyPeg,
    State(Vec<usize>),
}

impl Task {
    pub fn new(options: &Options, disks: u32, wording: &Wording) -> Result<Task> {
        let names = wording.names.clone();
        let rules = names.rules(&options.rules)?;
        ensure!(
            wording.is_ordered || rules == Rules::CLASSIC,
            say!("check-rules-need-order", pegs = names.list.join(", "))
        );
        // The "Pole" of "Pole2" is in every line, and so counts as wording.
        let peg = |word: &str| {
            let is_worded = |name: &String| {
                let (typed, name) = (key(word), key(name));
                let rest = typed.strip_suffix(&name).or(typed.strip_prefix(&name));
                rest.is_some_and(|rest| wording.own()[0].words().contains(rest.trim()))
            };
            names.peg(word).or_else(|error| names.list.iter().position(is_worded).ok_or(error))
        };
        let state = |text: &str| {
            let usual = Names::usual(names.list.len());
            let state = names
                .state(text)
                .or_else(|error| usual.state(text).ok().filter(|_| !names.chosen).ok_or(error))?;
            ensure!(
                state.len() == disks as usize,
                say!("check-state-height", found = state.len(), disks = disks)
            );
            Ok(state)
        };
        let from = options.from.as_deref().map_or(Ok(0), peg).context("--from")?;
        let start = options
            .state
            .as_deref()
            .map_or(Ok(vec![from; disks as usize]), state)
            .context("--state")?;
        let goal = match (&options.goal, options.to.as_deref()) {
            (Some(goal), _) => Goal::State(state(goal).context("--goal")?),
            (_, Some(to)) if key(to) == "any" && names.peg(to).is_err() => Goal::AnyPeg,
            (_, Some(to)) => Goal::Peg(peg(to).context("--to")?),
            _ if wording.is_ordered => Goal::Peg(names.list.len() - 1),
            _ => Goal::AnyPeg,
        };
        if let (None, Goal::Peg(to)) = (&options.state, &goal) {
            names.check_distinct(from, *to)?;
        }
        Ok(Task { typed: names.list.clone(), names, rules, start, goal })
    }

    /// With the pegs called as JSON does, unless `--names` calls them otherwise.
    pub fn shown_from_zero(mut self) -> Task {
        if !self.names.chosen {
            self.names.list = (0..self.typed.len()).map(|peg| peg.to_string()).collect();
        }
        self
    }

    /// The peg as one word for a shell.
    pub fn typed(&self, peg: usize) -> String {
        let name = &self.typed[peg];
        if name.chars().all(char::is_alphanumeric) { name.clone() } else { format!("{name:?}") }
    }

    pub fn disks(&self) -> u32 {
        self.start.len() as u32
    }

    pub fn board_of(&self, places: &[usize]) -> Board {
        Board::with_pegs(self.names.list.len(), places).under(self.rules)
    }

    /// The peg that the tower starts on, if it starts whole.
    pub fn source(&self) -> Option<usize> {
        self.start.iter().all_equal_value().ok().copied()
    }

    /// The peg, other than the source, that holds every disk.
    pub fn new_tower(&self, board: &Board) -> Option<usize> {
        let peg = board.stacks().iter().position(|stack| stack.len() == self.start.len());
        peg.filter(|&peg| Some(peg) != self.source())
    }

    pub fn is_done(&self, board: &Board) -> bool {
        match &self.goal {
            Goal::Peg(to) => board.is_solved(*to),
            Goal::AnyPeg => self.new_tower(board).is_some(),
            Goal::State(goal) => board.places() == *goal,
        }
    }

    /// The length of the best known way to the state on this board, where the core has one.
    pub fn least(&self, board: &Board) -> Option<u128> {
        if board.places() == self.start {
            return Some(0);
        }
        let pegs = self.names.list.len();
        if let (Some(from), Some(to)) = (self.source(), self.new_tower(board)) {
            let puzzle = Puzzle::with_pegs(self.disks(), pegs)
                .and_then(|puzzle| puzzle.between(from, to)?.under(self.rules));
            return puzzle.ok()?.moves().remaining();
        }
        let (start, end) = (State::from_places(&self.start)?, board.to_state()?);
        let is_classic = self.rules == Rules::CLASSIC && pegs == 3;
        is_classic.then(|| path::distance::<Checked>(&start, &end).exact())?
    }
}

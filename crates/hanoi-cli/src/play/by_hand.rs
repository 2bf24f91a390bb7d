//! The puzzle, played by hand: choose a peg, and then another.

use super::guide::{self, Remainder};
use super::screen::{Input, SIGNAL_POLL, Screen};
use crate::picture;
use crate::question::Question;
use anyhow::{Result, ensure};
use crossterm::event::KeyCode;
use hanoi_core::{Board, Illegal, Move};
use hanoi_messages::say;

struct Game<'a> {
    question: &'a Question,
    board: Board,
    made: Vec<Move<usize>>,
    /// The peg whose top disk is in hand.
    chosen: Option<usize>,
    /// The answer to the last key, if it needs one.
    message: Option<String>,
}

/// `rules` is the option as it was typed.
pub fn by_hand(question: &Question, rules: &str) -> Result<()> {
    let puzzle = &question.puzzle;
    ensure!(puzzle.pegs() == 3, say!("play-hand-pegs", pegs = puzzle.pegs()));
    ensure!(guide::knows(puzzle.rules()), say!("play-hand-rules", rules = rules));
    let screen = Screen::take(true)?;
    let mut game =
        Game { question, board: puzzle.start(), made: Vec::new(), chosen: None, message: None };
    loop {
        game.show(&screen)?;
        let input = loop {
            if let Some(input) = screen.wait(SIGNAL_POLL)? {
                break input;
            }
        };
        match input {
            Input::Key(KeyCode::Esc) if game.chosen.is_some() => {
                (game.chosen, game.message) = (None, None)
            }
            Input::Quit | Input::Key(KeyCode::Char('q' | 'Q') | KeyCode::Esc) => return Ok(()),
            Input::Key(KeyCode::Char('u' | 'U') | KeyCode::Backspace) => game.undo(),
            Input::Key(KeyCode::Char('h' | 'H' | '?')) => game.hint(),
            Input::Key(KeyCode::Char(key)) => {
                game.peg_of(key).into_iter().for_each(|peg| game.choose(peg))
            }
            Input::Click(column) => picture::peg_at(&game.board, &question.names, column)
                .into_iter()
                .for_each(|peg| game.choose(peg)),
            Input::Key(_) | Input::Resize => {}
        }
    }
}

impl Game<'_> {
    /// A peg answers to its name, and else to its place from 1.
    fn peg_of(&self, key: char) -> Option<usize> {
        self.question.names.peg(&key.to_string()).ok().or("123".find(key))
    }

    fn choose(&mut self, peg: usize) {
        self.message = match self.chosen.take() {
            None if self.board.stacks()[peg].is_empty() => {
                Some(say!("play-empty-peg", peg = self.name(peg)))
            }
            None => {
                self.chosen = Some(peg);
                None
            }
            Some(from) if from == peg => None,
            Some(from) => match self.board.move_top(from, peg) {
                Ok(disk) => {
                    self.made.push(Move { disk, from, to: peg });
                    None
                }
                Err(Illegal::OnSmaller { disk, below }) => {
                    Some(say!("play-on-smaller", disk = disk, below = below))
                }
                // A disk is in hand and the peg is another, so only the rules are left to refuse.
                Err(_) => Some(say!("play-forbidden")),
            },
        };
    }

    fn undo(&mut self) {
        self.chosen = None;
        self.message = Some(match self.made.pop() {
            Some(mv) => {
                self.board.move_top(mv.to, mv.from).expect("these rules allow every move back");
                let (from, to) = (self.name(mv.from), self.name(mv.to));
                say!("play-undone", disk = mv.disk, from = from, to = to)
            }
            None => say!("play-nothing-to-undo"),
        });
    }

    fn hint(&mut self) {
        self.chosen = None;
        self.message = self.way().first.map(|mv| {
            say!("play-hint", disk = mv.disk, from = self.name(mv.from), to = self.name(mv.to))
        });
    }

    fn way(&self) -> Remainder {
        guide::way(&self.question.puzzle, &self.board, &self.made)
    }

    fn show(&self, screen: &Screen) -> Result<()> {
        let (Question { puzzle, names }, made, left) =
            (self.question, self.made.len() as u128, self.way().length);
        let shortest: u128 = puzzle.count();
        let status = say!(
            "play-hand-status",
            made = made,
            left = left,
            best = made + left,
            shortest = shortest
        );
        let prompt = match self.chosen {
            Some(peg) => say!("play-where-to", peg = self.name(peg)),
            None if left > 0 => say!("play-task", peg = self.name(puzzle.goal())),
            None if made == shortest => say!("play-solved"),
            None => say!("play-solved-late", extra = made - shortest),
        };
        let marker =
            self.chosen.map_or(String::new(), |peg| picture::marker(&self.board, names, peg));
        let text = [marker, status, self.message.clone().unwrap_or(prompt), say!("play-hand-keys")];
        screen.show(picture::draw(&self.board, names), &text)
    }

    fn name(&self, peg: usize) -> &str {
        &self.question.names.list[peg]
    }
}

//! The lines that stand in the way of a verdict, and what to tell the user of them.

use crate::line::Line;
use crate::suspicion::Suspicion;
use crate::text::quote;
use crate::verdict::{Kind, Verdict};
use crate::wording::{Origin, Wording};
use anyhow::{Error, Result, anyhow};
use hanoi_messages::say;
use itertools::Itertools;

pub struct Suspect {
    pub line: Line,
    pub suspicion: Suspicion,
    /// The length of the list when it came.
    pub moves: u64,
    /// It comes before the first move, in a line of its own.
    pub is_heading: bool,
}

pub struct Doubts<'a> {
    wording: &'a Wording,
    /// It may be a move, so there is no verdict.
    pub suspect: Option<Suspect>,
    /// It is unlikely to be one, but would explain a fault: the list may be solved, but not blamed.
    excuse: Option<Suspect>,
}

impl<'a> Doubts<'a> {
    pub fn new(wording: &'a Wording) -> Doubts<'a> {
        Doubts { wording, suspect: None, excuse: None }
    }

    /// Keeps the first of the gravest or, of headings, the last: `--skip` must take them all.
    pub fn suspect(&mut self, new: Suspect) {
        let is_prose = new.suspicion == Suspicion::Prose;
        let is_settled =
            is_prose && (self.wording.is_program || self.wording.origin == Origin::Given);
        let yields = |old: &Suspect| (old.suspicion, false) < (new.suspicion, new.is_heading);
        if !is_settled && self.suspect.as_ref().is_none_or(yields) {
            self.suspect = Some(new);
        }
    }

    pub fn excuse(&mut self, line: &Line, suspicion: Suspicion) {
        let is_settled = suspicion == Suspicion::Prose && self.wording.origin == Origin::Given;
        if !is_settled && self.excuse.as_ref().is_none_or(|old| old.suspicion < suspicion) {
            self.excuse =
                Some(Suspect { line: line.clone(), suspicion, moves: 0, is_heading: false });
        }
    }

    /// The verdict, unless there is a doubt of it.
    pub fn allow(&self, verdict: Result<Verdict>) -> Result<Verdict> {
        let has_steps = self.wording.own()[0].template.has_steps();
        let excuse =
            self.excuse.as_ref().filter(|excuse| match verdict.as_ref().map(|it| it.kind) {
                // Steps that follow one another leave no room for a move between them.
                Ok(Kind::Illegal) => !has_steps || excuse.suspicion == Suspicion::Move,
                Ok(Kind::Unfinished | Kind::Misnumbered) => true,
                Ok(Kind::Solved | Kind::Miscounted) | Err(_) => false,
            });
        self.suspect.as_ref().or(excuse).map_or(verdict, |suspect| Err(self.error(suspect)))
    }

    /// Says what is in doubt and, where an option would settle it, which.
    fn error(&self, Suspect { line, suspicion, is_heading, .. }: &Suspect) -> Error {
        let (wording, line, found) = (self.wording, line.number, quote(&line.text));
        anyhow!(match suspicion {
            Suspicion::Prose if !wording.is_program => {
                say!("check-remark-or-move", line = line, found = found, format = wording.options())
            }
            _ if *is_heading && !wording.is_program =>
                say!("check-heading-or-move", line = line, found = found),
            _ if wording.origin == Origin::Given =>
                say!("check-no-move-given", line = line, found = found),
            _ => say!(
                "check-no-move-like",
                line = line,
                found = found,
                format = wording.quoted().join(", ")
            ),
        })
    }
}

/// The error for a line of a text in which no wording finds moves.
pub fn no_move(line: &Line, wording: &Wording) -> Error {
    let (line, found) = (line.number, quote(&line.text));
    anyhow!(match wording.origin {
        Origin::Given => say!("check-no-move-given", line = line, found = found),
        _ => say!("check-no-move", line = line, found = found),
    })
}

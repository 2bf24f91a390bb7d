//! The lines that are no moves: their totals are kept for the verdict, and the rest is passed over.

use crate::line::Line;
use crate::replay::Replay;
use crate::suspicion::Remark;
use crate::text::quote;
use crate::total::{self, Total};
use crate::verdict::Verdict;
use crate::wording::{Origin, Wording};
use anyhow::{Result, bail, ensure};
use hanoi_messages::say;

/// So many are quoted in the notes.
const SHOWN: usize = 5;
/// So many totals are kept.
const MOST_TOTALS: usize = 4096;

#[derive(Default)]
pub struct Remarks {
    is_strict: bool,
    /// The first few that were passed over.
    shown: Vec<Line>,
    pub passed: usize,
    last: Option<Line>,
    pub totals: Vec<Total>,
    /// The length of the list when the last count line came.
    counted_at: Option<u64>,
}

impl Remarks {
    pub fn new(is_strict: bool) -> Remarks {
        Remarks { is_strict, ..Remarks::default() }
    }

    /// Whether the line has nothing to say.
    pub fn ignores(&self, line: &Line) -> bool {
        line.is_blank() || line.is_fence() && !self.is_strict
    }

    /// Takes a remark before the first move or after the last, and says whether it is surely a total.
    pub fn take(&mut self, remark: &Remark, replay: &Replay) -> Result<bool> {
        let Remark { wording, line, .. } = *remark;
        let disks = replay.task.disks();
        // A pasted session has the answer to a prompt on a line of its own, and a program may echo it.
        let is_asked = |last: &Line| {
            let answered = Line::new(0, &format!("{} {disks}", last.text));
            total::worded(&answered, disks).is_none_or(|total| !total.is_labelled)
        };
        let is_echo = line.text == disks.to_string()
            && match &self.last {
                Some(last) => is_asked(last) && (replay.moves == 0 || wording.is_program),
                None => wording.is_program,
            };
        if let Some(count) = total::bare(line).filter(|_| !is_echo) {
            let is_first = self.counted_at.replace(replay.moves) != Some(replay.moves);
            ensure!(is_first, say!("check-second-count", line = line.number));
            // After "Time:" or "Choice:", it may be what those words ask for.
            let is_answer = self.last.as_ref().is_some_and(|last| {
                last.number + 1 == line.number && last.text.ends_with([':', '?']) && is_asked(last)
            });
            self.totals.push(Total { is_labelled: wording.is_program || !is_answer, ..count });
            return Ok(true);
        }
        let is_of_one_peg = || {
            !wording.has_numbered_pegs()
                && remark.mentions.len() == 1
                && !total::speaks_of_end(line)
        };
        // A program's other totals show by how they follow n, unless it never counts at all.
        let is_never_counted = |total: &Total| replay.moves > 0 && total.counts == ["0"];
        let total = total::worded(line, disks).filter(|total| {
            total.is_labelled
                || (!wording.is_program || is_never_counted(total)) && !is_of_one_peg()
        });
        let is_total = total.as_ref().is_some_and(|total| total.is_labelled);
        self.totals.extend(total.filter(|_| self.totals.len() < MOST_TOTALS));
        if !is_total || !wording.is_program {
            self.pass_over(line)?;
        }
        Ok(is_total)
    }

    /// Refuses a line that is not just a move, if the reading is strict.
    pub fn allow(&self, line: &Line) -> Result<()> {
        let found = &line.text;
        ensure!(!self.is_strict, say!("check-strict", line = line.number, found = quote(found)));
        Ok(())
    }

    pub fn pass_over(&mut self, line: &Line) -> Result<()> {
        self.allow(line)?;
        self.passed += 1;
        if self.passed <= SHOWN {
            self.shown.push(line.clone());
        }
        self.last = Some(line.clone());
        Ok(())
    }

    /// Doubts a solved list if its prose counts other moves. A JSON list has no wording.
    pub fn check_prose(&self, verdict: &Verdict, wording: Option<&Wording>) -> Result<()> {
        let moves = verdict.step;
        let Some(total) = self.totals.iter().find(|it| !it.fits(moves, verdict.least)) else {
            return Ok(());
        };
        let (line, found) = (total.line.number, quote(&total.line.text));
        let doubt = say!("check-remark-or-total", line = line, found = found, moves = moves);
        match wording {
            Some(wording) if wording.origin == Origin::Given => Ok(()),
            Some(it) => bail!(say!("check-if-remark", doubt = doubt, format = it.options())),
            None => bail!(doubt),
        }
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        let note = |it: &Line| say!("check-note-passed", line = it.number, text = quote(&it.text));
        let more = self.passed.checked_sub(SHOWN).filter(|&more| more > 0);
        self.shown.iter().map(note).chain(more.map(|more| say!("check-note-more", lines = more)))
    }
}

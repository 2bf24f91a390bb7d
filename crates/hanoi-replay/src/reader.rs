//! Reads a list in one wording: makes its moves, and keeps track of what may have been missed.

use crate::line::{Claim, Line};
use crate::memo::Memo;
use crate::parts::{Cutter, Fit, Part, Placed};
use crate::remarks::Remarks;
use crate::replay::Replay;
use crate::source::{HEAD_BYTES, cannot_read, read_line};
use crate::suspicion::{Remark, Suspicion, is_board};
use crate::task::Task;
use crate::text::quote;
use crate::total;
use crate::verdict::{Kind, Stop, Verdict};

use crate::wording::{Origin, Wording};
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use hanoi_messages::say;
use itertools::Itertools;
use std::io::BufRead;

const MOST_REMARKS: usize = 1000;

/// A line that casts doubt on a verdict, and the length of the list when it came.
struct Suspect {
    line: Line,
    suspicion: Suspicion,
    moves: u64,
}

pub struct Reader<'a> {
    wording: &'a Wording,
    is_strict: bool,
    cutter: Cutter<'a>,
    pub replay: Replay<'a>,
    remarks: Remarks,
    last: Option<Claim>,
    /// The remarks since the last move, or since the start.
    gap: Vec<Line>,
    /// It may be a move, so there is no verdict.
    suspect: Option<Suspect>,
    /// It is unlikely to be a move, but would explain a fault: the list may be solved, but not blamed.
    excuse: Option<Suspect>,
}

impl<'a> Reader<'a> {
    pub fn new(wording: &'a Wording, task: &'a Task, is_strict: bool) -> Self {
        Reader {
            wording,
            is_strict,
            cutter: Cutter::new(wording),
            replay: Replay::new(task),
            remarks: Remarks::new(is_strict),
            last: None,
            gap: Vec::new(),
            suspect: None,
            excuse: None,
        }
    }

    pub fn stream(&mut self, mut bytes: impl BufRead) -> Result<(), Stop> {
        let (mut memo, mut raw, mut number) = (Memo::default(), Vec::new(), 0);
        // A sprint takes time to start, so it waits for a sign that it will get somewhere.
        let mut known_in_a_row = 0;
        loop {
            if known_in_a_row >= 2 {
                let ready = bytes.fill_buf().with_context(cannot_read)?;
                let known = self
                    .replay
                    .sprint(&mut number, |sprint| memo.run(ready, |claim| sprint.make(claim)));
                if let Some(line) =
                    ready[..known].split_inclusive(|&byte| byte == b'\n').next_back()
                {
                    self.last = memo.get(line);
                }
                bytes.consume(known);
            }
            read_line(&mut bytes, &mut raw, HEAD_BYTES).with_context(cannot_read)?;
            number += 1;
            if raw.is_empty() {
                return self.finish();
            }
            let known = memo.get(&raw);
            let is_running = known.is_some() && self.gap.is_empty();
            known_in_a_row = if is_running { 2.min(known_in_a_row + 1) } else { 0 };
            if let Some(claim) = known {
                self.make(&claim, number)?;
            } else if let Some(claim) = self.take(&decode(&raw, number)?)? {
                memo.insert(&raw, claim, self.wording.steps_from_zero);
            }
        }
    }

    /// Returns the move that the line is, if it is one and nothing else.
    pub fn take(&mut self, line: &Line) -> Result<Option<Claim>, Stop> {
        if self.remarks.ignores(line) {
            return Ok(None);
        }
        let mut whole = None;
        for part in self.cutter.cut(line) {
            match part {
                Part::Move(Placed { claim, fit, .. }) => {
                    let is_odd = fit == Fit::Reworded || !claim.is_on_board();
                    if is_odd && self.last.is_some() && self.replay.is_done()
                        || fit == Fit::Reworded && (self.last.is_some() || !self.wording.is_program)
                    {
                        self.excuse(line, Suspicion::Move);
                    }
                    if fit == Fit::Reworded && self.is_strict {
                        self.remarks.pass_over(line)?;
                    }
                    self.make(&claim, line.number)?;
                    whole = (fit == Fit::Whole).then_some(claim);
                }
                Part::Remark(_) if self.gap.len() >= MOST_REMARKS => {
                    let cause = say!("check-many-remarks", line = line.number, most = MOST_REMARKS);
                    return Err(anyhow!(cause).into());
                }
                Part::Remark(remark) => self.gap.push(remark),
                Part::Title(title) => self.remarks.pass_over(&title)?,
            }
        }
        Ok(whole)
    }

    pub fn finish(&mut self) -> Result<(), Stop> {
        let first = self.gap.iter().find(|line| total::bare(line).is_none()).cloned();
        self.close_gap(None)?;
        // Words and no move: more likely a wording that was not understood than an empty list.
        match first.filter(|_| self.last.is_none()) {
            Some(line) if self.remarks.totals.is_empty() || !self.replay.is_done() => {
                Err(self.no_move(&line).into())
            }
            _ => Ok(()),
        }
    }

    fn make(&mut self, claim: &Claim, line: u64) -> Result<(), Stop> {
        if !self.gap.is_empty() {
            self.close_gap(Some(line))?;
        }
        self.last = Some(*claim);
        self.replay.make(claim, line)
    }

    /// Settles the remarks before the move on the line `next`, or after the last move.
    fn close_gap(&mut self, next: Option<u64>) -> Result<()> {
        let (wording, is_program) = (self.wording, self.wording.is_program);
        let is_between = self.last.is_some() && next.is_some();
        for line in std::mem::take(&mut self.gap) {
            let (is_habit, is_count) = (wording.is_habit(&line), total::bare(&line).is_some());
            if is_between && is_count && wording.habits.is_empty() {
                bail!(say!("check-move-after-end", line = next.unwrap_or_default()));
            }
            let totals = self.remarks.totals.len();
            match is_between || is_habit && (is_count || line.has_letters()) {
                true => self.remarks.pass_over(&line)?,
                false => self.remarks.take(&line, wording, &self.replay)?,
            }
            let is_total = self.remarks.totals[totals..].iter().any(|total| total.is_labelled);
            if is_count || is_total {
                continue;
            }
            let (last, is_followed) = (self.last.as_ref(), next.is_some());
            match (Remark { wording, line: &line, last, is_followed }).suspicion() {
                // A program's last words may be a prompt such as "->", or be cut off.
                Suspicion::Move if is_program && next.is_none() && self.is_loose_end(&line) => {}
                Suspicion::Prose if is_program || wording.origin == Origin::Given => {}
                Suspicion::None => {}
                suspicion => keep(&mut self.suspect, &line, suspicion, self.replay.moves),
            }
            if is_between && !is_habit && !is_board(wording, &line) {
                // It may be a move without pegs or, once the tower has arrived, start another list.
                self.excuse(
                    &line,
                    if self.replay.is_done() { Suspicion::Move } else { Suspicion::Prose },
                );
            }
        }
        Ok(())
    }

    fn is_loose_end(&self, line: &Line) -> bool {
        let words = self.wording.skeleton(&Line::new(0, &self.wording.own()[0].words()));
        let is_cut_off = words.starts_with(&self.wording.skeleton(line)) && !self.replay.is_done();
        is_cut_off || !line.has_letters() && !line.has_digits()
    }

    fn excuse(&mut self, line: &Line, suspicion: Suspicion) {
        if suspicion == Suspicion::Move || self.wording.origin != Origin::Given {
            keep(&mut self.excuse, line, suspicion, self.replay.moves);
        }
    }

    /// How many moves came before the line that may be one too.
    pub fn doubted_at(&self) -> Option<u64> {
        self.suspect.as_ref().map(|suspect| suspect.moves)
    }

    /// The verdict, once the reading has ended in this way.
    pub fn verdict(&self, reading: Result<(), Stop>) -> Result<Verdict> {
        let verdict = self.replay.verdict(reading, &self.remarks.totals);
        let mut verdict = match &self.suspect {
            Some(suspect) if !self.is_strict => return Err(self.unread(suspect)),
            _ => verdict?,
        };
        match (&self.excuse, verdict.kind) {
            (_, Kind::Solved) => self.remarks.check_prose(&verdict, Some(self.wording))?,
            (None, _) | (_, Kind::Miscounted) => {}
            // Steps that follow one another leave no room for a move between them.
            (Some(Suspect { suspicion: Suspicion::Prose, .. }), Kind::Illegal)
                if self.last.is_some_and(|last| last.step.is_some()) => {}
            (Some(excuse), _) => return Err(self.unread(excuse)),
        }
        verdict.notes.extend(self.wording.numbering_note().into_iter().chain(self.remarks.notes()));
        Ok(verdict)
    }

    pub fn has_passed_over(&self) -> bool {
        self.remarks.passed > 0
    }

    /// Says what is in doubt and, where an option would settle it, which.
    fn unread(&self, Suspect { line, suspicion, moves }: &Suspect) -> Error {
        let (found, format) = (quote(&line.text), self.wording.options());
        let is_first = *moves == 0 && line.number < self.replay.first_line;
        match suspicion {
            _ if self.wording.is_program || self.last.is_none() => self.no_move(line),
            Suspicion::Prose => {
                anyhow!(say!(
                    "check-remark-or-move",
                    line = line.number,
                    found = found,
                    format = format
                ))
            }
            _ if is_first => {
                anyhow!(say!("check-heading-or-move", line = line.number, found = found))
            }
            _ => self.no_move(line),
        }
    }

    fn no_move(&self, line: &Line) -> Error {
        let (line, found, format) =
            (line.number, quote(&line.text), self.wording.quoted().join(", "));
        anyhow!(match self.wording.origin {
            Origin::Given => say!("check-no-move-given", line = line, found = found),
            _ if self.last.is_none() => say!("check-no-move", line = line, found = found),
            _ => say!("check-no-move-like", line = line, found = found, format = format),
        })
    }
}

/// Keeps the first of the gravest or, before the first move, the last: `--skip` must take them all.
fn keep(kept: &mut Option<Suspect>, line: &Line, suspicion: Suspicion, moves: u64) {
    if kept
        .as_ref()
        .is_none_or(|it| it.suspicion < suspicion || it.suspicion == suspicion && moves == 0)
    {
        *kept = Some(Suspect { line: line.clone(), suspicion, moves });
    }
}

fn decode(raw: &[u8], line: u64) -> Result<Line> {
    let start = || quote(&String::from_utf8_lossy(raw));
    ensure!(
        raw.len() < HEAD_BYTES,
        say!("check-long-line", line = line, most = HEAD_BYTES - 1, start = start())
    );
    let text = str::from_utf8(raw).ok().filter(|text| !text.contains('\0'));
    Ok(Line::new(line, text.with_context(|| say!("check-not-utf8", line = line))?))
}

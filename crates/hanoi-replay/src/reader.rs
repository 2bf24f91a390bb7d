//! Reads a list in one wording: makes its moves, and keeps track of what may have been missed.

use crate::doubts::{Doubts, Suspect, no_move};
use crate::line::{Claim, Line};
use crate::memo::Memo;
use crate::parts::{Cutter, Fit, Part, Placed};
use crate::remarks::Remarks;
use crate::replay::Replay;
use crate::source::{HEAD_BYTES, cannot_read, read_line};
use crate::suspicion::{LONGEST_REMARK, Place, Remark, Suspicion};
use crate::task::Task;
use crate::text::quote;
use crate::total;
use crate::verdict::{Kind, Stop, Verdict};
use crate::wording::Wording;
use anyhow::{Context, Error, Result, anyhow, ensure};
use hanoi_messages::say;
use std::io::BufRead;

const MOST_REMARKS: usize = 1000;

pub struct Reader<'a> {
    wording: &'a Wording,
    cutter: Cutter<'a>,
    pub replay: Replay<'a>,
    pub remarks: Remarks,
    pub doubts: Doubts<'a>,
    last: Option<Claim>,
    /// The remarks since the last move, or since the start.
    gap: Vec<Line>,
}

impl<'a> Reader<'a> {
    pub fn new(wording: &'a Wording, task: &'a Task, is_strict: bool) -> Self {
        let (cutter, doubts) = (Cutter::new(wording), Doubts::new(wording));
        let (replay, remarks) = (Replay::new(task), Remarks::new(is_strict));
        Reader { wording, cutter, replay, remarks, doubts, last: None, gap: Vec::new() }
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
                    let is_reworded = fit == Fit::Reworded;
                    if is_reworded {
                        self.remarks.allow(line)?;
                    }
                    // A program's first move may well have words of its own.
                    let is_unsure =
                        is_reworded && (self.last.is_some() || !self.wording.is_program);
                    if is_unsure || !claim.is_on_board() && self.replay.is_done() {
                        self.doubts.excuse(line, Suspicion::Move);
                    }
                    self.make(&claim, line.number)?;
                    whole = (fit == Fit::Whole).then_some(claim);
                }
                Part::Remark(_) if self.gap.len() >= MOST_REMARKS => {
                    let cause = say!("check-many-remarks", line = line.number, most = MOST_REMARKS);
                    return Err(anyhow!(cause).into());
                }
                Part::Remark(Line { text, .. }) if text.len() > LONGEST_REMARK => {
                    return Err(too_long(line.number, LONGEST_REMARK, &text).into());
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
                let suspect = self.doubts.suspect.take().map(|suspect| suspect.line);
                Err(no_move(&suspect.unwrap_or(line), self.wording).into())
            }
            _ => Ok(()),
        }
    }

    fn make(&mut self, claim: &Claim, line: u64) -> Result<(), Stop> {
        if !self.gap.is_empty() {
            self.close_gap(Some((*claim, line)))?;
        }
        self.last = Some(*claim);
        self.replay.make(claim, line)
    }

    /// Settles the remarks before the next move, which comes with its line, or after the last.
    fn close_gap(&mut self, next: Option<(Claim, u64)>) -> Result<()> {
        let (next, next_line) = next.unzip();
        let (wording, last) = (self.wording, self.last);
        let is_between = last.is_some() && next.is_some();
        let place = Place { start: self.replay.start, last, next };
        for line in std::mem::take(&mut self.gap) {
            let remark = Remark::new(wording, &line);
            let (is_habit, is_count) = (remark.habit().is_some(), total::bare(&line).is_some());
            ensure!(
                !is_between || !is_count || !wording.habits.is_empty(),
                say!("check-move-after-end", line = next_line.unwrap_or_default())
            );
            if last.is_none() && remark.ends_outline(place.start) {
                self.doubts.suspect.take_if(|it| it.line.number + 1 == line.number);
            }
            if is_between || is_habit && (is_count || line.has_letters()) {
                self.remarks.pass_over(&line)?;
            } else if self.remarks.take(&remark, &self.replay)? {
                continue;
            }
            if is_between && !is_habit && !remark.is_board() {
                // It may be a move without pegs or, once the tower has arrived, start another list.
                let is_done = self.replay.is_done();
                self.doubts.excuse(&line, if is_done { Suspicion::Move } else { Suspicion::Prose });
            }
            // A program's last words may be a prompt such as "->", or be cut off.
            let is_loose_end =
                wording.is_program && next.is_none() && remark.is_loose_end(self.replay.is_done());
            // A number that trails a move may be a part of it.
            let trails = is_between
                && line.number == self.replay.last_line
                && line.has_digits()
                && !is_habit
                && !remark.is_board();
            let suspicion = if trails { Some(Suspicion::Move) } else { remark.suspicion(place) };
            if let Some(suspicion) = suspicion.filter(|_| !is_loose_end && !is_count) {
                let is_heading = last.is_none() && next_line.is_some_and(|next| line.number < next);
                self.doubts.suspect(Suspect {
                    line,
                    suspicion,
                    moves: self.replay.moves,
                    is_heading,
                });
            }
        }
        Ok(())
    }

    /// The verdict, once the reading has ended in this way.
    pub fn verdict(&self, reading: Result<(), Stop>) -> Result<Verdict> {
        let mut verdict = self.doubts.allow(self.replay.verdict(reading, &self.remarks.totals))?;
        if verdict.kind == Kind::Solved {
            self.remarks.check_prose(&verdict, Some(self.wording))?;
        }
        verdict.notes.extend(self.wording.numbering_note().into_iter().chain(self.remarks.notes()));
        Ok(verdict)
    }
}

fn decode(raw: &[u8], line: u64) -> Result<Line> {
    ensure!(raw.len() <= HEAD_BYTES, too_long(line, HEAD_BYTES, &String::from_utf8_lossy(raw)));
    let text = str::from_utf8(raw).ok().filter(|text| !text.contains('\0'));
    Ok(Line::new(line, text.with_context(|| say!("check-not-utf8", line = line))?))
}

fn too_long(line: u64, most: usize, text: &str) -> Error {
    anyhow!(say!("check-long-line", line = line, most = most, start = quote(text)))
}

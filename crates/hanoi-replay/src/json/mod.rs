//! Checks the last JSON list in a text, which is how a language model is asked to answer.

mod opening;
mod triples;

use crate::line::{CLOSERS, Line};
use crate::options::Options;
use crate::remarks::Remarks;
use crate::replay::Replay;
use crate::source::{self, HEAD_BYTES, Source, cannot_read, read_line};
use crate::suspicion::Remark;
use crate::task::Task;
use crate::text::plain;
use crate::total;
use crate::verdict::{Kind, Verdict};
use crate::wording::Wording;
use anyhow::{Context, Result, ensure};
use hanoi_messages::say;
use itertools::Itertools;
pub use opening::Opening;
use std::io::BufRead;

/// The most certain kind of list that opens in these bytes.
pub fn opening(head: &[u8]) -> Option<Opening> {
    memchr::memchr(b'[', head).or_else(|| memchr::memmem::find(head, "［".as_bytes()))?;
    opening::all(&plain(&String::from_utf8_lossy(head))).map(|(_, opening)| opening).max()
}

pub fn check(mut source: Source, disks: u32, options: &Options) -> Result<Verdict> {
    let usual = Wording::usual(&options.names()?);
    let task = Task::new(options, disks, &usual)?.shown_from_zero();
    let (mut replay, mut remarks) = (Replay::new(&task), Remarks::new(options.strict));
    let text = plain(&String::from_utf8_lossy(&source.head));
    let places = opening::all(&text).map(|(at, _)| at).collect_vec();
    let (before, list) = text.split_at(*places.first().with_context(cannot_read)?);

    // Of all that comes before, only a count straight before the list speaks of it.
    let lines = source::lines(opening::without_name(before).as_bytes());
    let mut lines = lines.filter(|line| !remarks.ignores(line)).collect_vec();
    remarks.totals.extend(lines.last().and_then(total::bare));
    lines.truncate(lines.len() - remarks.totals.len());
    lines.iter().try_for_each(|line| remarks.pass_over(line))?;

    let start = 1 + before.matches('\n').count() as u64;
    source.head = list[1..].into();
    let (mut bytes, mut line) = (source.stream(), start);
    let reading = triples::read(&mut bytes, &mut line, &mut replay);
    if reading.is_ok() {
        read_after(bytes, line, &usual, &replay, &mut remarks)?;
    }
    let mut verdict = replay.verdict(reading, &remarks.totals)?;
    if verdict.kind == Kind::Solved {
        remarks.check_prose(&verdict, None)?;
    }
    if remarks.passed > 0 {
        verdict.notes.push(say!("check-note-json", lists = places.len(), line = start));
    }
    verdict.notes.extend(remarks.notes());
    Ok(verdict)
}

/// Takes the remarks after a list that closed in the line `first`.
fn read_after(
    mut bytes: impl BufRead,
    first: u64,
    usual: &Wording,
    replay: &Replay,
    remarks: &mut Remarks,
) -> Result<()> {
    let (mut raw, headings) = (Vec::new(), remarks.passed);
    for number in first.. {
        read_line(&mut bytes, &mut raw, HEAD_BYTES).with_context(cannot_read)?;
        let line = Line::new(number, &String::from_utf8_lossy(&raw));
        if raw.is_empty() {
            break;
        } else if remarks.ignores(&line) || line.text.trim_matches(CLOSERS).is_empty() {
            continue;
        }
        // "```C A", a triple after the closing bracket, or a list beyond the head.
        let bare = Line::new(number, &line.text.replace(['`', '[', ']', ','], " "));
        let is_move =
            remarks.passed == headings && usual.whole(&bare).is_some() && !line.text.contains("[]");
        let is_list = opening(&raw) == Some(Opening::Triples);
        ensure!(!is_move && !is_list, say!("check-move-after-end", line = number));
        remarks.take(&Remark::new(usual, &line), replay)?;
    }
    Ok(())
}

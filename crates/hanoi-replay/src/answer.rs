//! Finds the list that a text gives as its answer, and checks that one.

use crate::json::{self, Opening};
use crate::line::Line;
use crate::options::Options;
use crate::printout::{self, likeliest};
use crate::source::Source;
use crate::verdict::{Kind, Verdict};
use crate::vocabulary::{ANSWER, THINKING};
use crate::wording::Origin;
use anyhow::{Result, ensure};
use hanoi_messages::say;
use itertools::Itertools;
use memchr::{memchr, memmem, memrchr};
use std::io::Read;

/// So many announcements of an answer are looked at, from the last.
const MOST_ANSWERS: usize = 8;

/// Replays one list, as a stream.
pub fn check(bytes: impl Read, disks: u32, options: &Options) -> Result<Verdict> {
    options.validate()?;
    let mut source = Source::new(bytes, options.encoding)?;
    source.leave_out_lines(options.skip);
    let start = if options.strict { None } else { answer_start(&source, disks, options)? };
    let line = start.map(|start| source.leave_out(start));
    let mut verdict = check_list(source, disks, options)?;
    verdict.notes.extend(line.map(|line| say!("check-note-draft", line = line)));
    Ok(verdict)
}

fn check_list(source: Source, disks: u32, options: &Options) -> Result<Verdict> {
    let opening = json::opening(&source.head).filter(|_| options.formats.is_empty());
    // `[[1, 3], [1, 2], ...]` is a wording. `[[1, 0]]` is JSON with a mistake.
    if opening.is_none() || opening == Some(Opening::Odd) && is_list(&source.head, disks, options)?
    {
        return printout::check(source, disks, options);
    }
    let copy = source.is_whole.then(|| source.head.clone());
    let verdict = json::check(source, disks, options)?;
    let Some(copy) = copy.filter(|_| verdict.kind == Kind::Solved) else { return Ok(verdict) };
    // A few worded moves after the JSON explain it. A whole list is a later answer.
    let mut rest = Source::new(&copy[..], None)?;
    rest.leave_out_lines(verdict.line);
    let moves = likeliest(&rest.head, options)?.map_or(0, |wording| wording.moves);
    let is_whole = moves as u64 >= (verdict.step.saturating_sub(1)).clamp(3, 64);
    let later = is_whole.then(|| printout::check(rest, disks, options).ok()).flatten();
    Ok(later.filter(|later| later.kind != Kind::Solved).unwrap_or(verdict))
}

/// Where the answer starts, if a draft comes before it: after a model's thinking, and at the last
/// words that announce an answer and have a list on both sides.
fn answer_start(source: &Source, disks: u32, options: &Options) -> Result<Option<usize>> {
    let (head, folded) = (&source.head, source.head.to_ascii_lowercase());
    let last_end = |tag: &str| Some(memmem::rfind(&folded, tag.as_bytes())? + tag.len());
    let closing = |tag: &str| format!("{}/{}", &tag[..1], &tag[1..]);
    let thought = THINKING.iter().filter_map(|tag| last_end(&closing(tag))).max();
    let start = thought.unwrap_or(0);
    ensure!(THINKING.iter().all(|tag| last_end(tag) <= thought), say!("check-only-thinking"));

    let places = ANSWER.split('|').flat_map(|words| memmem::find_iter(&folded[start..], words));
    let has_list = |text| {
        anyhow::Ok(json::opening(text) == Some(Opening::Triples) || is_list(text, disks, options)?)
    };
    let is_short_answer =
        |text| anyhow::Ok(likeliest(text, options)?.is_some_and(|it| it.origin == Origin::Usual));
    for at in places.map(|at| start + at).sorted().rev().take(MOST_ANSWERS) {
        let line_start = memrchr(b'\n', &head[..=at]).map_or(0, |end| end + 1);
        let line_end =
            memchr(b'\n', &head[line_start..]).map_or(head.len(), |end| line_start + end);
        let line = Line::new(0, &String::from_utf8_lossy(&head[line_start..line_end]));
        if has_list(&head[start..at])?
            && (has_list(&head[at..])? || is_short_answer(&head[at..])?)
            && likeliest(&head[start..], options)?
                .is_none_or(|it| it.moves < 2 || it.whole(&line).is_none())
        {
            return Ok(Some(at.max(line_start)));
        }
    }
    Ok(thought)
}

fn is_list(text: &[u8], disks: u32, options: &Options) -> Result<bool> {
    Ok(likeliest(text, options)?.is_some_and(|wording| wording.moves > 1 || disks == 1))
}

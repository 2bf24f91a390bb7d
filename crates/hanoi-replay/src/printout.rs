//! Checks a list of worded moves: learns the wording from its start, then streams it all.

use crate::agreement::Contest;
use crate::learn::{Evidence, SAMPLE, Sample};
use crate::line::Line;
use crate::names::Names;
use crate::options::Options;
use crate::reader::Reader;
use crate::source::{self, Source};
use crate::task::Task;
use crate::verdict::Verdict;
use crate::wording::{Origin, Wording};
use anyhow::{Result, ensure};
use hanoi_messages::say;
use std::cmp::Reverse;

pub fn check(source: Source, disks: u32, options: &Options) -> Result<Verdict> {
    let (mut lines, is_all) = sample(&source.head);
    if is_all && !source.is_whole {
        // It is cut off where the head ends.
        lines.pop();
    }
    // Text in another encoding would be read as a wording of its own.
    let unread = lines.iter().find(|line| line.text.contains([char::REPLACEMENT_CHARACTER, '\0']));
    let is_text = str::from_utf8(&source.head).is_ok() && !source.head.contains(&0);
    ensure!(
        unread.is_none() || !source.is_whole || is_text,
        say!("check-not-utf8", line = unread.map_or(0, |line| line.number))
    );

    let task = |wording: &Wording| Task::new(options, disks, wording);
    let sample = Sample { lines: &lines, names: &options.names()?, is_program: false };
    let trial = Contest { lines: &lines, is_whole: is_all && source.is_whole, task: &task };
    let wording = trial.choose(sample.readings(&options.formats))?;

    let task = task(&wording)?;
    let mut reader = Reader::new(&wording, &task, options.strict);
    let reading = reader.stream(source.stream());
    let mut verdict = reader.verdict(reading)?;
    let is_news = match wording.origin {
        Origin::Given => false,
        Origin::Usual => reader.remarks.passed > 0,
        Origin::Learned => true,
    };
    let format = is_news.then(|| say!("check-note-format", format = wording.options()));
    verdict
        .notes
        .splice(..0, format.into_iter().chain(pegs_note(&wording, verdict.tower, options)));
    Ok(verdict)
}

/// The lines that a wording is learned from, and whether they are all.
pub fn sample(text: &[u8]) -> (Vec<Line>, bool) {
    let mut lines = source::lines(text).filter(|line| !line.is_blank() && !line.is_fence());
    (lines.by_ref().take(SAMPLE).collect(), lines.next().is_none())
}

/// The wording in which the text has the most moves, if it plainly has any.
pub fn likeliest(text: &[u8], options: &Options) -> Result<Option<Wording>> {
    let sample = Sample { lines: &sample(text).0, names: &options.names()?, is_program: false };
    let readings = sample.readings(&options.formats).into_iter();
    let plain = readings.filter(|it| it.evidence > Evidence::Slight && it.wording.moves > 0);
    Ok(plain.map(|reading| reading.wording).min_by_key(|wording| Reverse(wording.moves)))
}

fn pegs_note(wording: &Wording, tower: Option<usize>, options: &Options) -> Option<String> {
    let names = &wording.names.list;
    if wording.is_ordered {
        let is_usual = wording.origin == Origin::Usual || *names == Names::usual(names.len()).list;
        let is_news = options.names.is_none() && !is_usual;
        return is_news.then(|| say!("check-note-pegs", pegs = names.join(", ")));
    }
    let start = (options.from.is_none() && options.state.is_none())
        .then(|| say!("check-note-start", peg = names[0]));
    let goal = (options.to.is_none() && options.goal.is_none()).then(|| match tower {
        Some(peg) => say!("check-note-goal", peg = names[peg]),
        None => say!("check-note-any-goal"),
    });
    match (start, goal) {
        (Some(start), Some(goal)) => {
            Some(say!("check-note-no-order-both", start = start, goal = goal))
        }
        (start, goal) => start.or(goal).map(|taken| say!("check-note-no-order", taken = taken)),
    }
}

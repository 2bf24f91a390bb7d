//! Judges a program whose moves are the same whatever it is given, at the n that it has fixed.

use super::Options;
use super::intake::Trial;
use super::list::{self, Finding};
use super::outline::{Height, Outline};
use super::runner::{Ending, LONG, Printed, Runner};
use crate::report::homework::{Findings, Intake, Outcome};
use anyhow::Result;
use hanoi_core::classic;
use hanoi_messages::say;
use hanoi_replay::Style;

/// No taller tower has a list that fits in the longest output.
const TALLEST: u32 = 22;

pub fn judge(
    runner: &Runner,
    trial: &Trial,
    outline: &Outline,
    options: &Options,
) -> Result<Findings> {
    let report = judge_output(&trial.style, &trial.four, outline, options);
    // A tall tower needs more room, unless its start has settled it. A flood is not read twice.
    let may_end = || outline.heights().iter().all(|height| height.disks <= TALLEST);
    if trial.four.ending == Ending::Flooded
        && may_end()
        && !matches!(report.outcome, Outcome::Wrong(_))
    {
        let whole = runner.run(&trial.way, 4, LONG)?;
        if !matches!(whole.ending, Ending::Flooded | Ending::Hung) {
            return Ok(judge_output(&trial.style, &whole, outline, options));
        }
    }
    Ok(report)
}

fn judge_output(
    style: &Style,
    printed: &Printed,
    outline: &Outline,
    options: &Options,
) -> Findings {
    let heights = outline.heights();
    let typed = options.input.as_ref().is_some_and(|input| !input.contains("{n}"));
    let (finding, intake) = match (options.disks, &heights[..]) {
        (Some(disks), _) => (list::judge(style, printed, disks, None, options), Intake::Told),
        // Either it takes n in a way that we did not try, or it reads n and does not use it.
        _ if outline.reads_a_number() && !typed => {
            return Findings::unknown(say!("homework-ignores-n"));
        }
        (_, []) => guess(style, printed, outline, options),
        (_, [only]) => (
            list::judge(style, printed, only.disks, None, options),
            Intake::Source { line: only.line },
        ),
        (_, several) => each(style, printed, several, options),
    };
    let (finding, mut notes) = (finding.unless_miscounted(), Vec::new());
    match &finding {
        Finding::Right(solution) => {
            notes.extend(printed.ending.afterthought().into_iter().chain(solution.notes.clone()))
        }
        Finding::Wrong(_) if printed.ending != Ending::Waiting => {
            notes.extend(printed.ending.describe())
        }
        _ => {}
    }
    let (intake, wording) = (Some(intake), Some(style.format()));
    Findings { outcome: finding.outcome(style), intake, wording, notes }
}

/// For a source that calls its function on several heights.
fn each(
    style: &Style,
    printed: &Printed,
    heights: &[Height],
    options: &Options,
) -> (Finding, Intake) {
    let mut lists = style.lists(&printed.text);
    if let [whole] = lists[..] {
        lists = by_length(style, whole, heights).unwrap_or(lists);
    }
    let source = |height: &Height| Intake::Source { line: height.line };
    let is_called = |disks| heights.iter().find(|height| height.disks == disks);
    let solved = lists.iter().map(|list| {
        list::solution(style, list, options).and_then(|it| Some((is_called(it.disks)?, it)))
    });
    if let Some((height, tallest)) = Option::<Vec<_>>::from_iter(solved)
        .and_then(|all| all.into_iter().max_by_key(|it| it.1.disks))
    {
        return (Finding::Right(tallest), source(height));
    }
    // The calls need not run in the order of the source, so a list must fail for all of them.
    for (list, own) in lists.iter().zip(heights).filter(|_| lists.len() == heights.len()) {
        let judge = |height: &Height| {
            list::judge_one(style, list, &printed.ending, height.disks, None, options)
        };
        if heights.iter().all(|height| matches!(judge(height), Finding::Wrong(_))) {
            return (judge(own), source(own));
        }
    }
    (Finding::Unclear(say!("homework-several-lists")), Intake::Hidden)
}

/// Cuts a text into a list for each height, if their lengths fit.
fn by_length<'a>(style: &Style, text: &'a str, heights: &[Height]) -> Option<Vec<&'a str>> {
    let moves = style.moves(text).ok()?;
    let lines = Vec::from_iter(text.split_inclusive('\n').map(str::len));
    let (mut lists, mut made, mut start) = (Vec::new(), 0, 0);
    for height in heights {
        made += usize::try_from(classic::count::<u128>(height.disks))
            .ok()
            .filter(|&it| it <= moves.len())?;
        let end = lines.get(..moves.get(made - 1)?.line as usize)?.iter().sum();
        lists.push(&text[start..if made == moves.len() { text.len() } else { end }]);
        start = end;
    }
    (made == moves.len()).then_some(lists)
}

/// For a source that does not show its n. Only a right list gives it away.
fn guess(
    style: &Style,
    printed: &Printed,
    outline: &Outline,
    options: &Options,
) -> (Finding, Intake) {
    let unclear = |why| (Finding::Unclear(why), Intake::Hidden);
    let lists = style.lists(&printed.text);
    let solve = |text: &str| list::solution(style, text, options);
    let in_turn = || Option::<Vec<_>>::from_iter(lists.iter().map(|list| solve(list)));
    if let Some(solution) =
        solve(&printed.text).or_else(|| in_turn()?.into_iter().max_by_key(|it| it.disks))
    {
        // A base case that is off by one solves a tower too, so the source must have this height,
        // and not the next. A loop over several towers may name the first that it leaves out.
        let has = |disks: u32| {
            outline.occurrences(disks) > style.pegs().contains(&disks.to_string()).into()
        };
        let is_meant = match has(solution.disks + 1) {
            true => lists.len() == solution.disks as usize,
            false => has(solution.disks),
        };
        return match solution.disks > 1 && is_meant {
            true => (Finding::Right(solution), Intake::Solved),
            false => unclear(say!("homework-which-n", disks = solution.disks)),
        };
    }
    if lists.len() > 1 && solve(lists[0]).is_some_and(|first| first.disks > 1) {
        return unclear(say!("homework-several-lists"));
    }
    // It is shown on the lowest of the towers on which it gets furthest.
    let mut furthest = None::<Box<super::Fault>>;
    let moves = style.moves(&printed.text).map_or(0, |moves| moves.len());
    for disks in 1..=TALLEST {
        match list::judge_one(style, &printed.text, &printed.ending, disks, None, options) {
            Finding::Wrong(fault)
                if furthest.as_ref().is_none_or(|best| fault.step > best.step) =>
            {
                furthest = Some(fault)
            }
            // Many a list ends with a few moves that would solve a much lower tower.
            Finding::Unclear(why) if moves >> disks < 2 => return unclear(why),
            _ => {}
        }
    }
    let Some(mut fault) = furthest else { return unclear(say!("homework-no-n")) };
    (fault.disks, fault.mistake, fault.deviation) = (None, None, None);
    (Finding::Wrong(fault), Intake::Hidden)
}

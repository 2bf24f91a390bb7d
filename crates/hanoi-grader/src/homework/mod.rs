//! Judges a program that solves no judge's problem, but gives the moves in its author's words.
//!
//! [`exam`] finds how to give it n, and holds its lists to the rules at every n. [`diagnosis`] then
//! looks for the line at fault and a fix, and [`demands`] at what else the assignment asks for.

mod astray;
mod demands;
mod diagnosis;
mod exam;
mod harness;
mod intake;
mod list;
mod series;
mod subject;
mod totals;
mod trace;

pub use crate::report::homework::{Fault, Findings, Outcome, Twig};
pub use demands::Demands;

use crate::causes::note_on_age;
use crate::report::{self, Report};
use anyhow::{Result, ensure};
use demands::Unmet;
use diagnosis::{Diagnosis, diagnose};
use exam::{Exam, Examiner, Route};
use hanoi_messages::say;
use hanoi_run::Cache;
use hanoi_source::Sources;
use itertools::Itertools;
use list::{Finding, MAX_DISKS};
use subject::{Ending, Printed};

/// It fits in any pipe.
const MAX_INPUT_BYTES: usize = 1000;
/// Of an output that was not read, and of its errors.
const SHOWN_LINES: usize = 8;

#[derive(Clone, Default)]
pub struct Options {
    /// The puzzle and the wording.
    pub list: hanoi_replay::Options,
    /// What to type to the program, with `{n}` for the number of disks.
    pub input: Option<String>,
    /// The n that the source fixes, or the largest to try.
    pub disks: Option<u32>,
    pub demands: Demands,
}

impl Options {
    /// Refuses what is wrong whatever the program.
    pub fn validate(&self) -> Result<()> {
        let is_in_range = self.disks.is_none_or(|disks| (1..=MAX_DISKS).contains(&disks));
        ensure!(is_in_range, say!("homework-bad-disks", most = MAX_DISKS));
        let is_short = self.input.as_ref().is_none_or(|input| input.len() <= MAX_INPUT_BYTES);
        ensure!(is_short, say!("homework-long-input", most = MAX_INPUT_BYTES));
        if self.list.pegs > 3 {
            hanoi_replay::names::Names::usual(self.list.pegs).rules(&self.list.rules)?;
        }
        self.list.validate()
    }
}

/// An error is a fault of the call or of this machine, never one of the program.
pub fn judge(sources: &Sources, options: &Options, cache: &Cache) -> Result<Report> {
    options.validate()?;
    let Options { list, input, disks, demands } = options;
    // Moves in another wording than is demanded must be read to be told from no moves.
    let unworded = hanoi_replay::Options { formats: Vec::new(), names: None, ..list.clone() };
    let first = if demands.wording.is_some() { &unworded } else { list };
    let mut examiner = Examiner { list: first, input: input.as_deref(), disks: *disks, cache };
    let mut exam = examiner.examine(sources)?;
    if demands.wording.is_some() && matches!(exam.climb.finding, Finding::Unclear(_)) {
        examiner.list = list;
        exam = examiner.examine(sources)?;
    }
    let Diagnosis { is_wrong, mut causes, risks, fix, twigs } =
        diagnose(&examiner, sources, &exam)?;
    let mut outcome = outcome(&exam, is_wrong, causes.is_empty());
    if !is_wrong && exam.route != Route::Unbuilt {
        match demands.unmet(&examiner, sources, &exam)? {
            Some(Unmet::Broken(cause)) => {
                (outcome, causes) = (Outcome::Broken(say!("homework-demand-unmet")), vec![cause])
            }
            Some(Unmet::Unknown(reason)) if matches!(outcome, Outcome::Right { .. }) => {
                outcome = Outcome::Unknown { reason, shown: String::new() }
            }
            _ => {}
        }
    }
    let quote = |cause: &crate::Remark| {
        let source = sources.files.iter().find(|it| Some(&it.shown) == cause.file.as_ref());
        Some(source.unwrap_or(sources.main()).text.lines().nth(cause.line? - 1)?.trim().to_string())
    };
    let mut notes = notes(&exam, &outcome, sources);
    if let Outcome::Unknown { .. } = outcome {
        let said = exam.climb.shown.as_ref().map_or(&exam.compiler, |it| &it.stderr);
        notes.extend(note_on_age(sources.main(), said));
    }
    let findings = Findings {
        outcome,
        intake: intake(&exam.route),
        wording: exam.style.as_ref().filter(|it| !it.is_boards()).map(|it| it.format()),
        quoted: causes.iter().map(quote).collect(),
        twigs,
    };
    let refusal = (exam.route == Route::Unbuilt).then_some(exam.compiler);
    Ok(Report {
        notes,
        refusal,
        causes,
        risks,
        fix,
        ..Report::new(report::Findings::Homework(findings))
    })
}

fn outcome(Exam { route, climb, style, .. }: &Exam, is_wrong: bool, has_no_cause: bool) -> Outcome {
    let printed = climb.shown.as_deref();
    match (&climb.finding, style) {
        _ if *route == Route::Unbuilt && is_wrong => {
            Outcome::Broken(say!("homework-no-compiler-takes-it"))
        }
        _ if *route == Route::Unbuilt => {
            Outcome::Unknown { reason: say!("homework-not-compiled-here"), shown: String::new() }
        }
        (Finding::Wrong(fault) | Finding::Miscounted(_, fault), _) => Outcome::Wrong(fault.clone()),
        (Finding::Right(_), _) if is_wrong => Outcome::Broken(say!("homework-right-by-chance")),
        _ if is_wrong => Outcome::Broken(match printed.and_then(|it| it.ending.describe()) {
            Some(ending) => say!("homework-no-list-then", ending = ending),
            None => say!("homework-no-list"),
        }),
        (Finding::Right(solution), Some(style)) => {
            let [from, to] =
                [solution.ends.from, solution.ends.to].map(|peg| style.pegs()[peg].clone());
            Outcome::Right { heights: climb.heights.clone(), from, to }
        }
        (Finding::Right(_), None) => unreachable!("a right list has been read"),
        (Finding::Doubt(reason), _) => {
            Outcome::Unknown { reason: reason.clone(), shown: String::new() }
        }
        (Finding::Unclear(reason), _) => {
            let start = |text: &str| {
                let lines = text.lines().filter(|it| !it.trim().is_empty()).take(SHOWN_LINES);
                lines.map(|line| String::from_iter(line.chars().take(100))).collect_vec()
            };
            let shown = |it: &Printed| {
                [start(&it.text), start(if has_no_cause { &it.stderr } else { "" })]
                    .concat()
                    .join("\n")
            };
            Outcome::Unknown {
                reason: reason.clone(),
                shown: printed.map(shown).unwrap_or_default(),
            }
        }
    }
}

fn intake(route: &Route) -> Option<String> {
    Some(match route {
        Route::Given(way) if !way.arguments.is_empty() => {
            say!("homework-takes-arguments", arguments = way.arguments)
        }
        Route::Given(way) if way.typed.trim() == "{n}" => say!("homework-reads-n"),
        Route::Given(way) => {
            say!("homework-reads-more", input = way.typed.trim().replace('\n', " "))
        }
        Route::Fixed { disks: Some(disks), line: Some(line), .. } => {
            say!("homework-fixed", line = line, disks = disks)
        }
        _ => return None,
    })
}

/// What its author should know, whatever the verdict.
fn notes(
    Exam { route, climb, style, .. }: &Exam,
    outcome: &Outcome,
    sources: &Sources,
) -> Vec<String> {
    let ending = climb.shown.as_ref().map(|it| &it.ending);
    let mut notes = Vec::from_iter(match route {
        Route::Called { call, was_cut_off: true } => {
            Some(say!("homework-called-past-main", call = call))
        }
        Route::Called { call, .. } => Some(say!("homework-called", call = call)),
        _ => None,
    });
    match (outcome, ending) {
        (Outcome::Right { .. }, Some(Ending::Failed(why))) => {
            notes.push(say!("homework-failed-afterwards", ending = why))
        }
        (Outcome::Wrong(fault), Some(ending)) if *ending != Ending::Waiting && fault.step > 0 => {
            notes.extend(ending.describe())
        }
        (Outcome::Unknown { .. }, _)
            if matches!(route, Route::Lost(_))
                && hanoi_source::homework::reads_input(sources)
                && matches!(climb.finding, Finding::Unclear(_)) =>
        {
            notes.push(say!("homework-try-input"))
        }
        _ => {}
    }
    if let (Outcome::Right { from, to, .. }, Some(style)) = (outcome, style) {
        // Programs often say that the tower goes to the last peg, and take it to the middle one.
        if let [first, middle, last] = &style.pegs().iter().sorted().collect_vec()[..]
            && [from, to] == [*first, *middle]
            && ["ABC", "abc", "123", "012", "XYZ", "xyz"]
                .contains(&&*format!("{first}{middle}{last}"))
        {
            notes.push(say!("homework-middle-goal", peg = to, last = last));
        }
        notes.extend(style.is_boards().then(|| say!("homework-boards")));
    }
    notes.into_iter().chain(climb.notes.clone()).collect()
}

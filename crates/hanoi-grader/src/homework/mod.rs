//! Judges a program that solves no judge's problem, but prints the moves in its author's words.
//!
//! [`intake`] finds how it takes n. Then [`series`] tries it on n = 1, 2, 3..., or [`fixed`] judges
//! the one list that it prints. Both hold each output to the rules through [`list`].

mod boards;
mod fixed;
mod intake;
mod lenient;
mod list;
mod mistakes;
mod outline;
mod runner;
mod series;
mod silent;

pub use crate::report::homework::{Deviation, Fault, Findings, Intake, Mistake, Outcome};

use crate::report::{self, Report};
use anyhow::{Result, ensure};
use hanoi_messages::say;
use hanoi_run::Cache;
use hanoi_run::build::{CompileError, build};
use hanoi_source::{Source, Sources};
use intake::Found;
use outline::Outline;
use runner::Runner;

const MAX_DISKS: u32 = 64;
/// It fits in any pipe.
const MAX_INPUT_BYTES: usize = 1000;

#[derive(Clone, Default)]
pub struct Options {
    /// The puzzle, the wording and the source's encoding.
    pub list: hanoi_replay::Options,
    /// What to type to the program, with `{n}` for the number of disks.
    pub input: Option<String>,
    /// The n that the source fixes, or the largest to try.
    pub disks: Option<u32>,
}

impl Options {
    /// Refuses what is wrong whatever the program.
    pub fn validate(&self) -> Result<()> {
        let is_in_range = self.disks.is_none_or(|disks| (1..=MAX_DISKS).contains(&disks));
        ensure!(is_in_range, say!("homework-bad-disks", most = MAX_DISKS));
        let is_short = self.input.as_ref().is_none_or(|input| input.len() <= MAX_INPUT_BYTES);
        ensure!(is_short, say!("homework-long-input", most = MAX_INPUT_BYTES));
        self.list.validate()
    }
}

/// An error is a fault of the call or of this machine, never one of the program.
pub fn judge(sources: &Sources, options: &Options, cache: &Cache) -> Result<Report> {
    let mut findings = findings(sources.main(), options, cache)?;
    let notes = std::mem::take(&mut findings.notes);
    Ok(Report { notes, ..Report::new(report::Findings::Homework(findings)) })
}

fn findings(source: &Source, options: &Options, cache: &Cache) -> Result<Findings> {
    options.validate()?;
    let outline = Outline::of(source);
    let program = match build(&lenient::lenient(source), cache) {
        Ok(built) => built.program,
        Err(error) => {
            return Ok(silent::refused(error.downcast::<CompileError>()?, &outline, options));
        }
    };
    let runner = Runner::new(&program, outline.reads_input());
    let judge = |found: &Found| match found {
        Found::Varies(trial) => series::judge(&runner, trial, options),
        Found::Constant(trial) => fixed::judge(&runner, trial, &outline, options),
        Found::Nothing(misses) => silent::judge(&runner, misses, &outline),
    };
    let found = intake::find(&runner, &outline, options)?;
    let mut report = judge(&found)?;
    // Boards may be a sample of the moves, or upside down, so they prove a program only right.
    if let Found::Nothing(misses) = &found
        && let Some(found) = intake::find_in_boards(&runner, misses, options)?
        && let right @ Findings { outcome: Outcome::Right { .. }, .. } = judge(&found)?
    {
        report = Findings { wording: None, notes: vec![say!("homework-boards")], ..right };
    }
    // What was lost may have been a peg's name or a total.
    Ok(match source.garbled && runner.printed_garbled_text() {
        true => Findings::unknown(encoding_doubt(options)),
        false => report,
    })
}

fn encoding_doubt(options: &Options) -> String {
    match options.list.encoding {
        Some(encoding) => say!("homework-other-encoding", encoding = encoding.name()),
        None => say!("homework-encoding"),
    }
}

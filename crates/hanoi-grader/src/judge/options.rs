//! What the caller tells the judge, and hears from it meanwhile.

use crate::report::problem::Findings;
use hanoi_run::test::Reach;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone)]
pub struct Options {
    pub reach: Reach,
    /// The user's own input, which is run instead of the fixtures and the hunt.
    pub case: Option<PathBuf>,
    /// Zero leaves the hunt out.
    pub hunt_time: Duration,
    /// The most generated inputs to try.
    pub hunt_inputs: usize,
    pub seed: u64,
    /// These replace the judge's limits, allowances included.
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// Also look for the risks that only a second build shows.
    pub second_build: bool,
    pub threads: usize,
}

/// What has just begun or ended.
pub enum Progress<'a> {
    Compiling,
    Running,
    /// The findings so far, and the notes so far.
    FixturesDone(&'a Findings, &'a [String]),
    Hunting,
    Shrinking,
    Diagnosing,
}

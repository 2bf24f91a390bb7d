//! The flags that say how each program is judged and reported.

use super::homework::HomeworkArgs;
use clap::ValueHint;
use hanoi_messages::{help, say};
use hanoi_replay::{Encoding, encoding};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, conflicts_with = "csv", help = help!("help-judge-json"))]
    pub json: bool,
    #[arg(long, help = help!("help-judge-strict"))]
    pub strict: bool,
    #[arg(long, help = help!("help-judge-show-fix"))]
    pub show_fix: bool,
    #[arg(long, value_parser = encoding, help = help!("help-judge-encoding"))]
    pub encoding: Option<&'static Encoding>,
    #[command(flatten, next_help_heading = help!("help-judge-for-a-problem"))]
    pub problem: ProblemArgs,
    #[command(flatten, next_help_heading = help!("help-judge-for-homework"))]
    pub homework: HomeworkArgs,
}

#[derive(clap::Args)]
pub struct ProblemArgs {
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["all", "seconds", "seed"], help = help!("help-judge-case"))]
    pub case: Option<PathBuf>,
    #[arg(long, help = help!("help-judge-all"))]
    pub all: bool,
    #[arg(long, value_parser = duration, allow_negative_numbers = true, help = help!("help-judge-seconds"))]
    pub seconds: Option<Duration>,
    #[arg(long, allow_negative_numbers = true, help = help!("help-judge-seed"))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "TIME", value_parser = time_limit, allow_negative_numbers = true, help = help!("help-judge-time-limit"))]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = megabytes, allow_negative_numbers = true, help = help!("help-judge-memory-limit"))]
    pub memory_limit: Option<u64>,
}

impl ProblemArgs {
    /// One of them that was given and would mean nothing without a problem.
    pub fn given(&self) -> Option<&'static str> {
        first_given([
            ("--case", self.case.is_some()),
            ("--all", self.all),
            ("--seconds", self.seconds.is_some()),
            ("--seed", self.seed.is_some()),
            ("--time-limit", self.time_limit.is_some()),
            ("--memory-limit", self.memory_limit.is_some()),
        ])
    }
}

fn first_given<const N: usize>(flags: [(&'static str, bool); N]) -> Option<&'static str> {
    flags.into_iter().find_map(|(flag, given)| given.then_some(flag))
}

fn duration(text: &str) -> Result<Duration, String> {
    let (number, unit) =
        text.strip_suffix("ms").map_or((text.trim_end_matches('s'), 1.0), |it| (it, 1e3));
    let seconds = number.trim().parse::<f64>().map(|number| number / unit);
    let seconds = seconds.ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!("call-bad-time"))
}

fn time_limit(text: &str) -> Result<Duration, String> {
    match duration(text)? {
        Duration::ZERO => Err(say!("call-zero-limit")),
        // Judges state limits in seconds and in milliseconds.
        time if time.as_secs() >= 100 && !text.ends_with('s') => {
            Err(say!("call-which-unit", number = text))
        }
        time => Ok(time),
    }
}

fn megabytes(text: &str) -> Result<u64, String> {
    let number = text.to_lowercase().trim_end_matches(['m', 'i', 'b', ' ']).parse();
    number.ok().filter(|mb| (1..=1 << 20).contains(mb)).ok_or_else(|| say!("call-bad-memory"))
}

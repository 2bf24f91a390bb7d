//! The time and memory that a judge gives a problem, and whether that was found or is assumed.

use crate::judge::Judge;
use crate::manifest::Fact;
use anyhow::{Context, Result};
use hanoi_messages::say;
use std::fmt;

/// Those of one listing, before any language's allowance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatedLimits {
    pub time_ms: Limit,
    pub memory_mb: Limit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limit {
    pub value: u32,
    pub is_assumed: bool,
}

impl StatedLimits {
    /// The time and memory that a manifest states, or else the judge's. `first` holds the limits of
    /// the problem's first listing, if this is another.
    pub(crate) fn new(
        [time, memory]: [Option<u32>; 2],
        assumed: &[Fact],
        judge: &Judge,
        first: Option<StatedLimits>,
    ) -> Result<StatedLimits> {
        let limit =
            |fact, name: &str, own: Option<u32>, usual: Option<u32>, last: Option<Limit>| {
                // Another listing may have limits that we have not found, so all else is a guess.
                let is_a_guess = own.is_none() && (first.is_some() || judge.assumes(name));
                let value = own.or(usual).or(last.map(|limit| limit.value))?;
                Some(Limit { value, is_assumed: is_a_guess || assumed.contains(&fact) })
            };
        let (last_time, last_memory) = first.map(|it| (it.time_ms, it.memory_mb)).unzip();
        Ok(StatedLimits {
            time_ms: limit(Fact::Time, "time", time, judge.time_limit_ms, last_time)
                .with_context(|| say!("manifest-missing", key = "time-limit-ms"))?,
            memory_mb: limit(Fact::Memory, "memory", memory, judge.memory_limit_mb, last_memory)
                .with_context(|| say!("manifest-missing", key = "memory-limit-mb"))?,
        })
    }
}

impl fmt::Display for StatedLimits {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let seconds = f64::from(self.time_ms.value) / 1000.0;
        let limits = format!("{seconds} s, {} MB", self.memory_mb.value);
        formatter.write_str(&match (self.time_ms.is_assumed, self.memory_mb.is_assumed) {
            (true, true) => say!("fact-assumed", fact = limits),
            (true, false) => say!("fact-time-assumed", limits = limits),
            (false, true) => say!("fact-memory-assumed", limits = limits),
            (false, false) => limits,
        })
    }
}

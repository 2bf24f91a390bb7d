//! The limits that a judge gives a language on a problem.

use super::options::Options;
use crate::causes::SANITIZER_BYTES;
use hanoi_catalogue::{Allowance, Asked, Judge, StatedLimits};
use hanoi_messages::say;
use hanoi_run::build::Language;
use hanoi_run::compare::Strictness;
use hanoi_run::pipeline::Rules;
use std::time::Duration;

/// Memory varies from run to run and from machine to machine, so more than this share is a risk.
const SAFE_SHARE_OF_MEMORY: f64 = 0.8;
/// Where a judge may give a language more memory than it states, so many times the limit are
/// only a risk.
const UNKNOWN_MEMORY_FACTOR: u64 = 4;

pub struct Limits {
    pub rules: Rules,
    /// The memory limit without what a virtual machine needs for itself.
    pub memory_mb: u64,
    /// More than this is a risk.
    pub safe_bytes: u64,
    /// The limits, and where each comes from.
    pub words: String,
}

impl Limits {
    pub fn new(
        asked: Asked,
        judge: &Judge,
        language: Option<Language>,
        options: &Options,
    ) -> Limits {
        let StatedLimits { time_ms, memory_mb: stated_mb } = asked.limits();
        let Allowance { time_factor, extra_ms, memory_factor } =
            language.map(|language| judge.allowance(language.key)).unwrap_or_default();
        let allowed_ms = (f64::from(time_ms.value) * time_factor) as u64 + u64::from(extra_ms);
        let time = options.time_limit.unwrap_or(Duration::from_millis(allowed_ms));
        let allowed_mb = (f64::from(stated_mb.value) * memory_factor) as u64;
        let memory_mb = options.memory_limit_mb.unwrap_or(allowed_mb);

        let marked = |limit: String, given: bool, is_assumed: bool| match given {
            true => say!("limits-given", limit = limit),
            false if is_assumed => say!("fact-assumed", fact = limit),
            false => limit,
        };
        let is_memory_assumed =
            stated_mb.is_assumed || language.is_some_and(|it| !judge.knows_memory_for(it.key));
        let of_time = say!("limits-time", seconds = time.as_secs_f64());
        let mut words = say!(
            "limits-both",
            time = marked(of_time, options.time_limit.is_some(), time_ms.is_assumed),
            memory = marked(
                format!("{memory_mb} MB"),
                options.memory_limit_mb.is_some(),
                is_memory_assumed
            ),
        );
        let more_time = options.time_limit.is_none() && allowed_ms != u64::from(time_ms.value);
        let more_memory = options.memory_limit_mb.is_none() && memory_factor != 1.0;
        if let Some(language) = language.filter(|_| more_time || more_memory) {
            words =
                say!("limits-allowance", limits = words, judge = judge, language = language.name);
        }

        let mut rules = Rules {
            time,
            memory_bytes: memory_mb << 20,
            strictness: Strictness::Judge(judge.compare.unwrap_or_default()),
            presentation_error: judge.presentation_error,
            quirks: judge.quirks.clone(),
            output_variable: judge.output_variable.clone(),
            stdout_is_aside: false,
        };
        if let Some(machine) = language.and_then(|language| language.machine) {
            let (time, mb) = (Duration::from_millis(machine.extra_ms), machine.extra_mb);
            rules.time += time;
            rules.memory_bytes += mb << 20;
            let (seconds, machine) = (time.as_secs_f64(), machine.name);
            words = say!(
                "limits-machine",
                limits = words,
                seconds = seconds,
                mb = mb,
                machine = machine
            );
        }
        let safe_bytes = (rules.memory_bytes as f64 * SAFE_SHARE_OF_MEMORY) as u64;
        if options.memory_limit_mb.is_none()
            && language.is_some_and(|it| !judge.knows_memory_for(it.key))
        {
            rules.memory_bytes += (memory_mb << 20) * (UNKNOWN_MEMORY_FACTOR - 1);
        }
        Limits { rules, memory_mb, safe_bytes, words }
    }

    pub fn allow_for_the_sanitizer(&mut self) {
        self.rules.memory_bytes += SANITIZER_BYTES;
        self.safe_bytes += SANITIZER_BYTES;
    }
}

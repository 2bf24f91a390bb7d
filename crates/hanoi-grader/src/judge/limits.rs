//! The limits that a judge gives a language on a problem.

use super::Options;
use hanoi_catalogue::{Allowance, Fact, Judge, Problem};
use hanoi_messages::say;
use hanoi_run::build::Language;
use hanoi_run::compare::Strictness;
use hanoi_run::pipeline::Rules;
use std::time::Duration;

pub struct Limits {
    pub rules: Rules,
    /// The memory limit without what a virtual machine needs for itself.
    pub memory_mb: u64,
    /// The limits, and where each comes from.
    pub words: String,
}

impl Limits {
    pub fn new(
        problem: &Problem,
        judge: &Judge,
        language: Option<Language>,
        options: &Options,
    ) -> Limits {
        let Allowance { time_factor, extra_ms, memory_factor } =
            language.map(|language| judge.allowance(language.key)).unwrap_or_default();
        let allowed_ms =
            (f64::from(problem.time_limit_ms) * time_factor) as u64 + u64::from(extra_ms);
        let time = options.time_limit.unwrap_or(Duration::from_millis(allowed_ms));
        let allowed_mb = (f64::from(problem.memory_limit_mb) * memory_factor) as u64;
        let memory_mb = options.memory_limit_mb.unwrap_or(allowed_mb);

        let marked = |limit: String, given: bool, fact| match given {
            true => say!("limits-given", limit = limit),
            false => problem.marked(&limit, fact),
        };
        let of_time = say!("limits-time", seconds = time.as_secs_f64());
        let mut words = say!(
            "limits-both",
            time = marked(of_time, options.time_limit.is_some(), Fact::Time),
            memory =
                marked(format!("{memory_mb} MB"), options.memory_limit_mb.is_some(), Fact::Memory),
        );
        let more_time =
            options.time_limit.is_none() && allowed_ms != u64::from(problem.time_limit_ms);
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
        Limits { rules, memory_mb, words }
    }
}

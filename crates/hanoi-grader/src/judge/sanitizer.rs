//! The samples under the sanitizers.

use super::search::SHRINK_TIME;
use super::{Hearing, Made};
use crate::causes::{Checked, SANITIZER_BYTES, in_sanitizers_report, in_warnings, maybe_unset};
use crate::remark;
use crate::remark::Remark;
use anyhow::Result;
use hanoi_messages::say;
use hanoi_run::hunt::Trial;
use hanoi_run::outcome::{Outcome, Verdict};
use hanoi_run::pipeline::Pipeline;

/// How much slower that build may be.
const SLOWDOWN: u32 = 4;

impl Hearing<'_> {
    pub fn checked_build(&self, made: &Made) -> Result<Option<Checked>> {
        Checked::build(&made.recipe, self.memory_mb, self.workshop.cache)
    }

    pub fn pipeline_of<'a>(&'a self, checked: &'a Checked) -> Pipeline<'a> {
        let mut pipeline = self.pipeline.trying(&checked.program);
        pipeline.rules.time *= SLOWDOWN;
        pipeline.rules.memory_bytes += SANITIZER_BYTES;
        pipeline
    }

    /// The first fault that the samples show in a program that passes them, and a note on what
    /// was not checked.
    pub fn sanitize(&self, made: &Made) -> Result<(Option<Remark>, Option<String>)> {
        let Some(checked) = self.checked_build(made)? else {
            return Ok((None, Some(say!("note-no-sanitizer"))));
        };
        let pipeline = self.pipeline_of(&checked);
        let fault = |outcome: &Outcome| match outcome.verdict() {
            Verdict::RuntimeError if !checked.has_sanitizers => Some(remark!("fault-trapped")),
            Verdict::RuntimeError => {
                in_sanitizers_report(made.sources, &outcome.stderr, self.memory_mb)
            }
            // A missing `return` explains it as well, and has been named.
            Verdict::WrongAnswer if in_warnings(made.sources, &made.warnings).is_empty() => {
                Some(maybe_unset(made.sources, &made.warnings, remark!("fault-unset-somewhere")))
            }
            _ => None,
        };
        for test in self.samples()? {
            let trial = Trial { test: test.clone(), outcome: pipeline.run(test)?, index: None };
            if trial.outcome.verdict() == Verdict::TimeLimit {
                return Ok((None, Some(say!("note-sanitizer-too-slow"))));
            }
            if fault(&trial.outcome).is_some() {
                let shrink =
                    || pipeline.shrink(self.plan, &trial, SHRINK_TIME, |it| fault(it).is_some());
                let smallest = self.hunts().then(shrink).transpose()?.flatten().unwrap_or(trial);
                return Ok((
                    fault(&smallest.outcome).map(|it| it.on(&smallest.test)).transpose()?,
                    None,
                ));
            }
        }
        Ok((None, checked.note.clone()))
    }
}

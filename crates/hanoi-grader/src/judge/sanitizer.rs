//! The samples under the sanitizers.

use super::hearing::{Hearing, Made, SHRINK_TIME};
use crate::causes::{in_sanitizers_report, maybe_unset};
use crate::remark;
use crate::remark::Remark;
use anyhow::Result;
use hanoi_messages::say;
use hanoi_run::hunt::Trial;
use hanoi_run::outcome::{Outcome, Verdict};

/// The first fault that the samples show in a program that passes them, and a note on what
/// was not checked.
pub fn sanitize(hearing: &Hearing, made: &Made) -> Result<(Option<Remark>, Option<String>)> {
    let Some(checked) = hearing.checked_build(made)? else {
        return Ok((None, Some(say!("note-no-sanitizer"))));
    };
    let pipeline = hearing.pipeline_of(&checked);
    let fault = |outcome: &Outcome| match outcome.verdict() {
        Verdict::RuntimeError if !checked.has_sanitizers => Some(remark!("fault-trapped")),
        Verdict::RuntimeError => {
            in_sanitizers_report(made.sources, &outcome.stderr, hearing.limits.memory_mb)
        }
        // A missing `return` explains it as well, and has been named.
        Verdict::WrongAnswer if made.faults().is_empty() => {
            Some(maybe_unset(made.sources, &made.warnings, remark!("fault-unset-somewhere")))
        }
        _ => None,
    };
    for test in hearing.samples()? {
        let trial = Trial { test: test.clone(), outcome: pipeline.run(test)?, index: None };
        if trial.outcome.verdict() == Verdict::TimeLimit {
            return Ok((None, Some(say!("note-sanitizer-too-slow"))));
        }
        if fault(&trial.outcome).is_some() {
            let shrink =
                || pipeline.shrink(hearing.plan(), &trial, SHRINK_TIME, |it| fault(it).is_some());
            let smallest = hearing.hunts().then(shrink).transpose()?.flatten().unwrap_or(trial);
            return Ok((
                fault(&smallest.outcome).map(|it| it.on(&smallest.test)).transpose()?,
                None,
            ));
        }
    }
    Ok((None, checked.note.clone()))
}

//! What is kept of the run that failed.

use super::hearing::Hearing;
use crate::report::problem::Failure;
use anyhow::Result;
use hanoi_messages::say;
use hanoi_run::excerpt::{Excerpt, escape_start, head};
use hanoi_run::explain;
use hanoi_run::hunt::Trial;
use hanoi_run::outcome::Verdict;
use std::fs;

/// How much of each output is kept.
const KEPT: usize = 1 << 20;
/// How much of a function's result is shown.
const SHOWN: usize = 150;

pub fn failure(hearing: &Hearing, Trial { test, outcome, .. }: &Trial) -> Result<Failure> {
    let input = fs::read(&*test.input)?;
    let function = hearing.workshop.function.as_ref();
    let mut failure = Failure {
        verdict: outcome.verdict(),
        fixture: test
            .name
            .clone()
            .filter(|_| !hearing.hunts() || outcome.verdict() == Verdict::TimeLimit),
        beyond: test.beyond,
        calls: function.map(|it| it.calls(&String::from_utf8_lossy(&input))).unwrap_or_default(),
        input,
        expected: head(hearing.pipeline.expected(test)?, KEPT)?,
        found: head(outcome.output.path(), KEPT)?,
        reasons: outcome.finding.reasons.clone(),
        board: Vec::new(),
        printed: outcome.aside.clone(),
        usage: outcome.usage,
        test: test.clone(),
    };
    if hearing.pipeline.rules.stdout_is_aside {
        let result = function.and_then(|it| it.result_parameter());
        as_a_call(&mut failure, outcome.finding.difference.as_ref(), result);
    }
    // Those of a crash have it already.
    let stderr = explain::stderr(&outcome.stderr);
    if !stderr.iter().any(|line| failure.reasons.contains(line)) {
        failure.reasons.extend(stderr);
    }
    Ok(failure)
}

/// Each line of a function's output is the result of one call, which may be what it leaves in a `parameter`.
fn as_a_call(failure: &mut Failure, difference: Option<&[Excerpt; 2]>, parameter: Option<&str>) {
    let gave = |call: &str, value: String| match parameter {
        Some(name) => say!("call-left", call = call, name = name, value = value),
        None => say!("call-returned", call = call, value = value),
    };
    let results = Vec::from_iter(failure.found.split_inclusive(|&byte| byte == b'\n'));
    let Some([expected, found]) = difference.filter(|[it, _]| it.line as usize <= results.len())
    else {
        let first = match (failure.calls.get(results.len()), &failure.calls[..], &results[..]) {
            (Some(call), ..) => say!("call-did-not-return", call = call),
            (None, [call], [result]) => gave(call, escape_start(result.trim_ascii(), SHOWN)),
            _ => return,
        };
        return failure.reasons.insert(0, first);
    };
    if let Some(call) = failure.calls.get(expected.line as usize - 1) {
        let lines =
            [gave(call, found.unquoted()), say!("call-expected", value = expected.unquoted())];
        failure.reasons.splice(..2, lines);
    }
}

//! Habits that show in how a wrong output relates to the right one.

use crate::judge::hearing::Hearing;
use crate::remark;
use crate::remark::Remark;
use crate::report::problem::Failure;
use anyhow::Result;
use hanoi_run::build::Call;
use hanoi_run::compare::{Edges, identical};
use hanoi_run::excerpt::{escape_start, head};
use hanoi_run::hunt::Trial;
use hanoi_run::outcome::Verdict;
use hanoi_run::process::{End, Limits};
use hanoi_run::scratch::Held;
use itertools::Itertools;
use std::collections::HashSet;
use std::time::Duration;

const LONGEST_PROMPT: usize = 300;
/// What every system's pipes hold.
const PIPE_BYTES: u64 = 4000;
/// The CPU time that a program gets to show that it only waits.
const WAIT_MS: u64 = 200;

fn words(text: &[u8]) -> Vec<&[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect()
}

pub fn by_the_shape_of_the_output(
    hearing: &Hearing,
    failed: &Trial,
    failure: &Failure,
) -> Result<Option<Remark>> {
    let (expected, found) = (words(&failure.expected), words(&failure.found));
    let goes_on = found.len() > expected.len() && found.starts_with(&expected);
    let text = match failure.verdict {
        Verdict::TimeLimit | Verdict::OutputLimit | Verdict::MemoryLimit if goes_on => {
            Some(match waits_for_more(hearing, failed)? {
                true => remark!("cause-endless-input"),
                false => remark!("cause-endless-printing"),
            })
        }
        Verdict::RuntimeError if hearing.workshop.function.is_some() => {
            between_cases(hearing, failed, &expected, &found)?
        }
        verdict if !verdict.is_of_the_output() => None,
        _ if Edges::of(failed.outcome.output.path())?.bare_return => {
            Some(remark!("cause-bare-return"))
        }
        // Only the spacing is wrong, which has been said.
        _ if expected.concat() == found.concat() => None,
        _ if goes_on && let Some(cause) = past_the_last_case(hearing, failed, failure)? => {
            Some(cause)
        }
        _ => match prompt(hearing, failed, failure)? {
            Some(prompt) => {
                Some(remark!("cause-prompt", prompt = escape_start(prompt.trim_ascii(), 90)))
            }
            None => between_cases(hearing, failed, &expected, &found)?,
        },
    };
    Ok(text)
}

/// Whether it rests when its input stays open, which a recursion without end would not.
fn waits_for_more(hearing: &Hearing, failed: &Trial) -> Result<bool> {
    if failed.test.input.metadata()?.len() > PIPE_BYTES {
        return Ok(false);
    }
    let machine = hearing.pipeline.program.language.and_then(|it| it.machine);
    let time = Duration::from_millis(WAIT_MS + machine.map_or(0, |it| it.extra_ms));
    let memory_bytes = hearing.pipeline.rules.memory_bytes;
    let limits = Limits { time, memory_bytes, output_bytes: 1 << 16 };
    let call = Call { keep_open: true, ..Call::new(&failed.test.input, &limits) };
    Ok(matches!(hearing.pipeline.program.run(&call)?.run.end, End::Stalled))
}

/// Whether it is right once the end of the input is cut off, and so has answered that too.
fn past_the_last_case(
    hearing: &Hearing,
    failed: &Trial,
    failure: &Failure,
) -> Result<Option<Remark>> {
    let input = failure.input.trim_ascii_end();
    let is_right_on = |input: &[u8]| -> Result<bool> {
        let (input, limits) = (Held::holding(input)?, hearing.pipeline.limits(&failed.test));
        let output = hearing.pipeline.program.run(&Call::new(&input, &limits))?.run.stdout;
        Ok(hearing.pipeline.check(&failed.test, output.path())?.passed())
    };
    if is_right_on(input)? {
        return Ok(Some(remark!("cause-last-case-twice")));
    }
    let (cases, last) =
        input.split_at(input.iter().rposition(|&it| it == b'\n').map_or(0, |at| at + 1));
    let closes = words(last).iter().all(|word| word == b"0");
    Ok((closes && !cases.is_empty() && is_right_on(cases)?).then(|| remark!("cause-closing-line")))
}

/// Whether three fixtures or more, with different answers, all get the same output.
pub fn ignores_its_input(hearing: &Hearing, failed: &Trial) -> Result<bool> {
    let (output, mut answers) = (failed.outcome.output.path(), HashSet::new());
    if !failed.outcome.verdict().is_of_the_output()
        || hearing.workshop.function.is_some()
        || output.metadata()?.len() == 0
    {
        return Ok(false);
    }
    for test in &hearing.fixtures {
        if !identical(hearing.pipeline.run(test)?.output.path(), output)? {
            return Ok(false);
        }
        answers.insert(head(hearing.pipeline.expected(test)?, 1000)?);
    }
    Ok(answers.len() >= 3)
}

/// Words at the start of the output, without which, there and elsewhere, it is right.
fn prompt<'a>(hearing: &Hearing, failed: &Trial, failure: &'a Failure) -> Result<Option<&'a [u8]>> {
    let Failure { expected, found, .. } = failure;
    let Some(first) = words(expected).first().copied() else { return Ok(None) };
    let is_foreign =
        |byte: &u8| (byte.is_ascii_alphabetic() || !byte.is_ascii()) && !expected.contains(byte);
    let starts = (1..found.len().min(LONGEST_PROMPT)).filter(|&at| found[at..].starts_with(first));
    for prompt in starts.map(|at| &found[..at]).filter(|it| it.iter().any(is_foreign)).take(5) {
        let (mut rest, mut kept) = (&found[..], Vec::new());
        while let Some((&byte, after)) = rest.split_first() {
            rest = rest.strip_prefix(prompt).unwrap_or_else(|| {
                kept.push(byte);
                after
            });
        }
        if hearing.pipeline.check(&failed.test, &Held::holding(&kept)?)?.passed() {
            return Ok(Some(prompt));
        }
    }
    Ok(None)
}

/// What goes wrong with several cases that are each answered rightly alone.
fn between_cases(
    hearing: &Hearing,
    failed: &Trial,
    expected: &[&[u8]],
    found: &[&[u8]],
) -> Result<Option<Remark>> {
    let (oracle, problem) = (hearing.pipeline.oracle, hearing.pipeline.problem);
    if !oracle.has_spec(problem) {
        return Ok(None);
    }
    let (cases, singles) = oracle.split(problem, &failed.test.input)?;
    if cases < 2 {
        return Ok(None);
    }
    let outcomes: Vec<_> = singles.iter().map(|test| hearing.pipeline.run(test)).try_collect()?;
    if outcomes.iter().any(|outcome| !outcome.passed()) {
        return Ok(None);
    }
    let alone: Vec<_> = outcomes.iter().map(|it| std::fs::read(it.output.path())).try_collect()?;
    let has_ended = failed.outcome.verdict().is_of_the_output();
    Ok(match has_ended && found.len() < expected.len() && expected.starts_with(found) {
        true if words(&alone[0]) == found => Some(remark!("cause-first-case-only")),
        true => Some(remark!("cause-stops-early", cases = cases)),
        false if cases > singles.len() => None,
        false if words(&alone.concat()) == found => Some(remark!("cause-each-as-the-first")),
        false if hearing.workshop.function.is_some() => Some(remark!("cause-state-between-calls")),
        false => Some(remark!("cause-state-between-cases")),
    })
}

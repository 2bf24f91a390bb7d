//! Why a program fails. A cause is named only when a run, an experiment or the compiler shows it.

mod known;
mod refusal;
mod repairs;
mod shapes;
mod slips;
mod source;

pub use refusal::of_refusal;

use super::habits::flushes;
use super::hearing::{Hearing, Made};
use crate::causes::{exception, in_sanitizers_report, in_stderr, symptom};
use crate::remark;
use crate::remark::Remark;
use crate::report::Change;
use crate::report::problem::{Failure, Hunted};
use anyhow::Result;
use hanoi_catalogue::Checker;
use hanoi_run::excerpt::head;
use hanoi_run::hunt::Trial;
use hanoi_run::outcome::Verdict;

/// So many flushes explain a TLE.
const SLOW_WRITES: u64 = 20_000;
/// An answer of more bytes does not solve a tower by chance.
const SURELY_A_LIST: usize = 60;
/// An answer of fewer bytes takes no time to print.
const SHORT_ANSWER: usize = 1000;

/// The surest cause, and what is wrong with the output as a list of moves; and a fix, if one is found.
pub fn of_failure(
    hearing: &Hearing,
    failed: &Trial,
    failure: &mut Failure,
    hunted: &Hunted,
) -> Result<(Vec<Remark>, Option<Vec<Change>>)> {
    let Causes { mut causes, may_be_a_slip } = of_the_runs(hearing, failed, failure, hunted)?;
    let suspects = Vec::from_iter(causes.iter().filter_map(|it| it.line));
    let repair = may_be_a_slip.then(|| slips::by_a_mend(hearing, failed, &suspects)).transpose()?;
    let Some(repair) = repair.flatten() else { return Ok((causes, None)) };
    // What the output does wrong is still worth saying, but the line is now known for certain.
    causes.retain(|it| ["wrong-list", "known-mistake"].contains(&it.code));
    Ok(([repair.causes, causes].concat(), Some(repair.changes)))
}

struct Causes {
    causes: Vec<Remark>,
    /// No experiment has put the fault outside the recursion, so a search for edits is worth its time.
    may_be_a_slip: bool,
}

fn of_the_runs(
    hearing: &Hearing,
    failed: &Trial,
    failure: &mut Failure,
    hunted: &Hunted,
) -> Result<Causes> {
    let made = hearing.made.as_ref();
    let is_slow_when_large = failure.verdict == Verdict::TimeLimit
        && hunted.managed.is_some()
        && failure.expected.len() < SHORT_ANSWER;
    if let Some(cause) = by_what_it_says(hearing, failed, failure)? {
        return Ok(Causes { may_be_a_slip: cause.line.is_some(), causes: vec![cause] });
    }
    let finders: [&dyn Fn() -> Result<Option<Remark>>; 4] = [
        &|| shapes::by_the_shape_of_the_output(hearing, failed, failure),
        &|| repairs::by_a_repair(hearing, failed),
        // Whatever follows from such a variable would only mislead.
        &|| Ok(made.iter().flat_map(|it| it.faults()).find(Remark::leaves_a_variable_unset)),
        &|| {
            Ok(made
                .filter(|_| is_slow_when_large)
                .and_then(|it| source::of_slowness(it.sources.main())))
        },
    ];
    if let Some(habit) = finders.iter().find_map(|find| find().transpose()) {
        let habit = habit?;
        return Ok(Causes { may_be_a_slip: habit.leaves_a_variable_unset(), causes: vec![habit] });
    }
    let mut causes = Vec::from_iter(known::by_a_known_mistake(hearing, failed)?);
    if causes.is_empty() && shapes::ignores_its_input(hearing, failed)? {
        let assignment = made.iter().flat_map(|it| it.faults()).find(|it| it.code == "assignment");
        let causes = vec![assignment.unwrap_or(remark!("cause-ignores-input"))];
        return Ok(Causes { causes, may_be_a_slip: true });
    }
    let is_named = !causes.is_empty();
    // A checker has replayed the list itself.
    if failure.verdict == Verdict::WrongAnswer
        && hearing.pipeline.problem.checker == Checker::Exact
        && let Some(explained) = hanoi_replay::explain(&failure.expected, &failure.found)
        && asks_for_a_list(hearing, failure)?
    {
        causes.push(Remark::new("cause-wrong-list", explained.text));
        failure.board = explained.board;
    }
    match made.filter(|it| it.sources.language().is_c_or_cpp() && !is_named) {
        Some(made) if causes.is_empty() => causes.extend(by_the_compiler(hearing, made, failed)?),
        Some(made) => _ = causes.splice(..0, made.faults().into_iter().take(1)),
        None => {}
    }
    let may_be_a_slip = !is_named || causes.iter().any(|it| it.code == "wrong-list");
    Ok(Causes { causes, may_be_a_slip })
}

/// A problem that asks for one move may have an answer that is also the list for one disk, so a
/// short list counts only if a longer answer is a list too.
fn asks_for_a_list(hearing: &Hearing, Failure { expected, found, .. }: &Failure) -> Result<bool> {
    if expected.len() > SURELY_A_LIST {
        return Ok(true);
    }
    for answer in hearing.fixtures.iter().filter_map(|test| test.expected.get()) {
        let answer = head(answer, 1 << 20)?;
        if answer.len() > 2 * expected.len() && hanoi_replay::explain(&answer, found).is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn by_what_it_says(hearing: &Hearing, failed: &Trial, failure: &Failure) -> Result<Option<Remark>> {
    let (stderr, language) = (&failed.outcome.stderr, hearing.pipeline.program.language);
    let sources = hearing.made.as_ref().map(|made| made.sources);
    if failure.verdict == Verdict::TimeLimit {
        // Flushes are not what is wrong with a program that prints on and on.
        let prints_too_much = failure.found.len() > 2 * failure.expected.len();
        let cause = flushes(language, sources.map(|it| it.main()), &failed.outcome, SLOW_WRITES)?;
        return Ok(cause.filter(|_| !prints_too_much));
    }
    let Some(sources) = sources else {
        return Ok(language.and_then(|it| symptom(it, stderr)).or_else(|| exception(stderr)));
    };
    let silent = Some(sources.main()).filter(|_| failure.found.is_empty());
    Ok(in_stderr(sources, stderr)
        .or_else(|| source::only_a_function(&hearing.workshop, silent?))
        .or_else(|| in_sanitizers_report(sources, stderr, hearing.limits.memory_mb))
        .or_else(|| source::of_silence(silent.filter(|_| failure.verdict.is_of_the_output())?)))
}

/// Undefined behaviour on the failing input, or else what the compiler is sure of.
fn by_the_compiler(hearing: &Hearing, made: &Made, failed: &Trial) -> Result<Option<Remark>> {
    let (verdict, faults) = (failed.outcome.verdict(), made.faults());
    // Without a `return`, optimised C++ may also loop or run on.
    let may_be_undefined = [Verdict::WrongAnswer, Verdict::RuntimeError].contains(&verdict)
        || made.warnings.contains("non-void");
    if may_be_undefined
        && hearing.options.second_build
        && let Some(checked) = hearing.checked_build(made)?
    {
        let stderr = hearing.pipeline_of(&checked).run(&failed.test)?.stderr;
        if let Some(fault) = in_sanitizers_report(made.sources, &stderr, hearing.limits.memory_mb) {
            // The compiler knows more of that line.
            return Ok(Some(faults.into_iter().find(|it| it.line == fault.line).unwrap_or(fault)));
        }
    }
    Ok(faults.into_iter().next().filter(|_| verdict != Verdict::PresentationError))
}

//! The fixtures, the hunt, and the way from a failure to the smallest one.

use super::hearing::{Hearing, SHRINK_TIME};
use super::options::Progress;
use super::signs::Signs;
use crate::remark::brief;
use crate::report::problem::{Findings, Fixture, Hunted};
use anyhow::Result;
use hanoi_run::batch::Batches;
use hanoi_run::cores;
use hanoi_run::hunt::{Budget, Course, Trial};
use hanoi_run::outcome::{Outcome, Verdict};
use hanoi_run::test::Test;
use std::sync::Mutex;

/// A command's runs share the user's folder, so they go one at a time.
fn threads(hearing: &Hearing) -> usize {
    if hearing.pipeline.program.is_compiled() { hearing.options.threads } else { 1 }
}

/// Gives the first that fails. Stops at a TLE, since each further one would cost the limit again.
pub fn run_fixtures(
    hearing: &Hearing,
    findings: &mut Findings,
    signs: &Signs,
) -> Result<Option<Trial>> {
    let trials = Mutex::new(Vec::new());
    cores::share(threads(hearing), hearing.fixtures.iter().cloned().map(Ok), |index, test| {
        let outcome = hearing.pipeline.run(&test)?;
        signs.watch(hearing, &test, &outcome)?;
        let goes_on = outcome.verdict() != Verdict::TimeLimit;
        trials
            .lock()
            .expect("no holder panics")
            .push((index, Trial { test, outcome, index: None }));
        Ok(goes_on)
    })?;
    let mut trials = trials.into_inner().expect("no holder panics");
    trials.sort_by_key(|&(index, _)| index);
    findings.skipped = hearing.fixtures.len() - trials.len();
    findings.fixtures = Vec::from_iter(trials.iter().map(|(_, Trial { test, outcome, .. })| {
        let name = test.name.clone().unwrap_or_default();
        Fixture { name, verdict: outcome.verdict(), usage: outcome.usage }
    }));
    Ok(trials.into_iter().map(|(_, trial)| trial).find(|trial| !trial.outcome.passed()))
}

/// Goes on from the fixtures, of which `failed` has failed, to the smallest failure.
pub fn search(
    hearing: &Hearing,
    mut failed: Option<Trial>,
    hunted: &mut Hunted,
    signs: &Signs,
) -> Result<Option<Trial>> {
    if !hearing.hunts() {
        return Ok(failed);
    }
    let (options, progress) = (hearing.options, hearing.progress);
    let budget =
        Budget { time: options.hunt_time, inputs: options.hunt_inputs, threads: threads(hearing) };
    hunted.seed = options.seed;
    if failed.is_none() {
        progress(Progress::Hunting);
        let batches = Batches::of(&hearing.pipeline, hearing.workshop.cache);
        let tally = Mutex::new(&mut *hunted);
        let end = hearing.pipeline.hunt(
            hearing.plan(),
            budget,
            Course::InOrder(batches.as_ref()),
            |test, outcome| {
                tally.lock().expect("no holder panics").add(outcome);
                signs.watch(hearing, test, outcome)
            },
        )?;
        (failed, hunted.exhausted) = (end.failure, end.exhausted);
    }
    let Some(failed) = failed else { return Ok(None) };
    progress(Progress::Shrinking);
    let time = options.hunt_time.max(SHRINK_TIME);
    let smaller = match failed.outcome.verdict() {
        Verdict::TimeLimit => climb(hearing, Budget { time, threads: 1, ..budget }, hunted)?,
        _ => hearing.pipeline.shrink(hearing.plan(), &failed, time, |it| !it.passed())?,
    };
    // A fixture that nothing smaller replaces is the smallest too.
    Ok(Some(smaller.unwrap_or(failed)))
}

/// Shrinking a slow input would cost the limit at every try, so this goes up in size instead.
fn climb(hearing: &Hearing, budget: Budget, hunted: &mut Hunted) -> Result<Option<Trial>> {
    let climbed = Mutex::new(Hunted { seed: hunted.seed, ..Hunted::default() });
    let note = |test: &Test, outcome: &Outcome| {
        let mut climbed = climbed.lock().expect("no holder panics");
        climbed.add(outcome);
        climbed.managed = Some((brief(test)?, outcome.usage));
        Ok(())
    };
    let failure = hearing.pipeline.hunt(hearing.plan(), budget, Course::Climbing, note)?.failure;
    *hunted = climbed.into_inner().expect("no holder panics");
    Ok(failure)
}

impl Hunted {
    fn add(&mut self, outcome: &Outcome) {
        self.inputs += 1;
        self.usage = self.usage.max(outcome.usage);
    }
}

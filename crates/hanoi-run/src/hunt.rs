//! Runs a spec's inputs in search of one that fails, and makes that as small as it can.

use crate::batch::{self, Batches};
use crate::cores;
use crate::oracle::{Offer, Plan};
use crate::outcome::{Outcome, Verdict};
use crate::pipeline::Pipeline;
use crate::test::Test;
use anyhow::Result;
use itertools::Itertools;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// A test, and what came of it.
pub struct Trial {
    pub test: Arc<Test>,
    pub outcome: Outcome,
    /// Its place among the plan's inputs.
    pub index: Option<usize>,
}

/// How far a hunt goes after the essential inputs.
#[derive(Clone, Copy)]
pub struct Budget {
    pub time: Duration,
    pub inputs: usize,
    pub threads: usize,
}

/// In which order a hunt takes the inputs.
pub enum Course<'a, 'b> {
    InOrder(Option<&'a Batches<'b>>),
    /// Up in size quickly, for a program that is too slow.
    Climbing,
}

pub struct Hunted {
    /// The earliest of the plan's inputs that failed.
    pub failure: Option<Trial>,
    /// Every case within the judge's range has passed.
    pub exhausted: bool,
}

impl Pipeline<'_> {
    /// Shows each input that passes to `passed`.
    pub fn hunt(
        &self,
        plan: Plan,
        budget: Budget,
        course: Course,
        passed: impl Fn(&Test, &Outcome) -> Result<()> + Sync,
    ) -> Result<Hunted> {
        let (climb, batches) = match course {
            Course::Climbing => (true, None),
            Course::InOrder(batches) => (false, batches),
        };
        let (mut inputs, started) =
            (self.oracle.inputs(self.problem, plan, climb)?, Instant::now());
        let offers = inputs.by_ref().enumerate().map_while(|(index, offer)| {
            let is_essential = offer.as_ref().map_or(true, |offer| offer.is_essential);
            let has_room = started.elapsed() < budget.time && index < budget.inputs;
            (is_essential || has_room).then(|| Ok((index, offer?)))
        });
        let failures = Mutex::new(Vec::new());
        cores::share(budget.threads, lots(offers, batches), |_, lot| {
            let tests = Vec::from_iter(lot.iter().map(|(_, offer)| &*offer.test));
            let batched = batches.filter(|_| tests.len() > 1).map(|it| it.run(self, &tests));
            let mut batched = batched.transpose()?.into_iter().flatten();
            for (index, Offer { test, .. }) in lot {
                let outcome = batched.next().map_or_else(|| self.run(&test), Ok)?;
                if !outcome.passed() {
                    let trial = Trial { test, outcome, index: (!climb).then_some(index) };
                    failures.lock().expect("no holder panics").push(trial);
                    return Ok(false);
                }
                passed(&test, &outcome)?;
            }
            Ok(true)
        })?;
        let failures = failures.into_inner().expect("no holder panics");
        let failure = failures.into_iter().min_by_key(|trial| trial.index);
        Ok(Hunted { exhausted: inputs.exhausted && failure.is_none(), failure })
    }

    /// The smallest input that is found in `time` to show the fault, if it is smaller than `failed`.
    pub fn shrink(
        &self,
        plan: Plan,
        failed: &Trial,
        time: Duration,
        shows_the_fault: impl Fn(&Outcome) -> bool,
    ) -> Result<Option<Trial>> {
        let (started, mut smallest) = (Instant::now(), None::<Trial>);
        self.oracle.shrink(self.problem, plan, (&failed.test, failed.index), |test| {
            if started.elapsed() > time {
                return Ok(None);
            }
            // An input that the judge may give is worth more than a smaller one that it may not.
            if test.beyond && !smallest.as_ref().unwrap_or(failed).test.beyond {
                return Ok(Some(false));
            }
            let outcome = self.run(&test)?;
            // A slow input is another matter than the failure at hand, unless that is a flood.
            let is_related = outcome.verdict() != Verdict::TimeLimit
                || failed.outcome.verdict() == Verdict::OutputLimit;
            let fails = is_related && shows_the_fault(&outcome);
            if fails {
                smallest = Some(Trial { test, outcome, index: None });
            }
            Ok(Some(fails))
        })?;
        Ok(smallest)
    }
}

type Numbered = (usize, Offer);

/// The offers one by one, but those in a row that a batch can take together.
fn lots(
    offers: impl Iterator<Item = Result<Numbered>>,
    batches: Option<&Batches>,
) -> impl Iterator<Item = Result<Vec<Numbered>>> {
    let is_batched = move |offer: &Result<Numbered>| match (offer, batches) {
        (Ok((_, offer)), Some(batches)) => !offer.is_essential && batches.takes(&offer.test),
        _ => false,
    };
    offers.fuse().peekable().batching(move |offers| {
        let first = offers.next()?;
        let more = if is_batched(&first) { batch::INPUTS - 1 } else { 0 };
        Some([first].into_iter().chain(offers.peeking_take_while(is_batched).take(more)).collect())
    })
}

//! One program that has been built, all that it is held to, and the means for experiments on it.

use super::limits::Limits;
use super::options::{Options, Progress};
use super::workshop::Workshop;
use crate::causes::{Checked, SANITIZER_BYTES, in_warnings};
use crate::recipe::attempt;
use crate::remark::Remark;
use anyhow::Result;
use hanoi_catalogue::Quirk;
use hanoi_run::build::{Program, Recipe};
use hanoi_run::oracle::Plan;
use hanoi_run::pipeline::Pipeline;
use hanoi_run::test::Test;
use hanoi_source::Sources;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// Shrinking may always take this long, since most of its gain comes early and is worth the wait.
pub const SHRINK_TIME: Duration = Duration::from_secs(4);
/// How many generated inputs an experiment runs, unless more are essential.
const SAMPLES: usize = 24;
/// How much slower a build with the sanitizers may be.
const SLOWDOWN: u32 = 4;

pub struct Hearing<'a> {
    pub options: &'a Options,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    pub pipeline: Pipeline<'a>,
    pub workshop: Workshop<'a>,
    pub limits: Limits,
    /// Missing for a command.
    pub made: Option<Made<'a>>,
    pub fixtures: Vec<Arc<Test>>,
    /// Inputs for experiments: the smallest, the most demanding, and a few more.
    pub generated: OnceLock<Vec<Arc<Test>>>,
}

/// How the program was built.
pub struct Made<'a> {
    pub sources: &'a Sources,
    pub recipe: Recipe,
    pub warnings: String,
    /// Those that its preparation has shown.
    pub risks: Vec<Remark>,
}

impl Made<'_> {
    /// The faults that the compiler is sure of.
    pub fn faults(&self) -> Vec<Remark> {
        in_warnings(self.sources, &self.warnings)
    }
}

impl Hearing<'_> {
    pub fn plan(&self) -> Plan {
        Plan { reach: self.options.reach, seed: self.options.seed, depth: None }
    }

    pub fn hunts(&self) -> bool {
        self.pipeline.oracle.has_spec(self.pipeline.problem)
            && !self.options.hunt_time.is_zero()
            && self.options.case.is_none()
    }

    /// The fixtures, with some generated inputs if there is a hunt, from the shortest input up.
    pub fn samples(&self) -> Result<Vec<&Arc<Test>>> {
        if self.generated.get().is_none() && self.hunts() {
            let inputs = self.pipeline.oracle.inputs(self.pipeline.problem, self.plan(), false)?;
            let wanted = inputs.enumerate().map_while(|(index, offer)| match offer {
                Ok(offer) if index >= SAMPLES && !offer.is_essential => None,
                offer => Some(offer.map(|offer| offer.test)),
            });
            _ = self.generated.set(wanted.collect::<Result<_>>()?);
        }
        let mut tests =
            Vec::from_iter(self.generated.get().into_iter().flatten().chain(&self.fixtures));
        tests.sort_by_cached_key(|test| test.input.metadata().map_or(0, |it| it.len()));
        Ok(tests)
    }

    /// A build of changed sources, or for other quirks than the workshop's. `None` if it would be
    /// the program that is judged, or does not compile.
    pub fn variant(&self, sources: &Sources, quirks: &[Quirk]) -> Result<Option<Program>> {
        let recipe = self.workshop.plan(sources, quirks)?.recipe;
        let is_the_same = |Made { recipe: made, .. }: &Made| {
            recipe.files == made.files && recipe.online_judge == made.online_judge
        };
        if self.made.as_ref().is_some_and(is_the_same) {
            return Ok(None);
        }
        Ok(attempt(&recipe, self.workshop.cache)?.map(|built| built.program))
    }

    /// The first of the samples that another program does not pass. With [`Hearing::variant`], this
    /// proves that a change mends a source.
    pub fn first_failure(&self, program: &Program) -> Result<Option<&Arc<Test>>> {
        let pipeline = self.pipeline.trying(program);
        for test in self.samples()? {
            if !pipeline.run(test)?.passed() {
                return Ok(Some(test));
            }
        }
        Ok(None)
    }

    pub fn checked_build(&self, made: &Made) -> Result<Option<Checked>> {
        Checked::build(&made.recipe, self.limits.memory_mb, self.workshop.cache)
    }

    pub fn pipeline_of<'a>(&'a self, checked: &'a Checked) -> Pipeline<'a> {
        let mut pipeline = self.pipeline.trying(&checked.program);
        pipeline.rules.time *= SLOWDOWN;
        pipeline.rules.memory_bytes += SANITIZER_BYTES;
        pipeline
    }
}

//! Holds our own programs to a problem's fixtures and spec, byte for byte.

use crate::build::{Program, Recipe, build};
use crate::cache::Cache;
use crate::compare::Strictness;
use crate::excerpt::{escape_start, head};
use crate::hunt::{Budget, Course};
use crate::oracle::{Oracle, Plan};
use crate::outcome::{Outcome, Verdict};
use crate::pipeline::{Pipeline, Rules};
use crate::test::{Reach, Test};
use anyhow::{Context, Result, ensure};
use hanoi_catalogue::Problem;
use hanoi_catalogue::fixtures::{self, Case, Expected, Summary};
use hanoi_messages::say;
use std::fs;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

/// This only stops a runaway. Speed is the benchmarks' business.
const PATIENCE: Duration = Duration::from_secs(60);

/// How many of a spec's inputs to run, at most.
#[derive(Clone, Copy)]
pub struct Depth {
    pub listed: usize,
    pub random: usize,
}

pub struct Verifier {
    pub oracle: Oracle,
    pub cache: Cache,
    /// It changes whenever a spec does.
    oracle_hash: OnceLock<String>,
}

impl Verifier {
    pub fn new(oracle: Oracle, cache: Cache) -> Verifier {
        Verifier { oracle, cache, oracle_hash: OnceLock::new() }
    }

    pub fn build(&self, recipe: &Recipe) -> Result<Program> {
        let built = build(recipe, &self.cache);
        Ok(built.with_context(|| say!("verify-cannot-build", file = recipe.shown))?.program)
    }

    pub fn fixture(&self, problem: &Problem, program: &Program, case: &Case) -> Result<()> {
        passed(&self.pipeline(problem, program).run(&*Test::fixture(case)?)?)
    }

    pub fn fixtures(&self, problem: &Problem, program: &Program, reach: Reach) -> Result<()> {
        let pipeline = self.pipeline(problem, program);
        Test::fixtures(problem, reach)?.iter().try_for_each(|test| {
            let name = test.name.as_deref().unwrap_or_default();
            passed(&pipeline.run(test)?).with_context(|| say!("verify-case", name = name))
        })
    }

    /// Runs the spec's inputs, and says how many. A failure names the smallest that fails.
    pub fn spec(
        &self,
        problem: &Problem,
        program: &Program,
        reach: Reach,
        depth: Depth,
    ) -> Result<usize> {
        let plan = Plan { reach, seed: 0, depth: Some([depth.listed, depth.random]) };
        let settings = format!("inputs {:?} {}", plan.depth, reach as u8);
        let count =
            self.remembered(problem, &[&program.identity()?, settings.as_bytes()], || {
                let (pipeline, inputs) = (self.pipeline(problem, program), AtomicUsize::new(0));
                let budget = Budget { time: Duration::MAX, inputs: usize::MAX, threads: 1 };
                let count = |_: &Test, _: &Outcome| {
                    inputs.fetch_add(1, SeqCst);
                    Ok(())
                };
                let Some(mut failure) =
                    pipeline.hunt(plan, budget, Course::InOrder(None), count)?.failure
                else {
                    return Ok(inputs.into_inner().to_string());
                };
                // Shrinking would take a minute at every try.
                if failure.outcome.verdict() != Verdict::TimeLimit {
                    failure = pipeline
                        .shrink(plan, &failure, PATIENCE, |it| !it.passed())?
                        .unwrap_or(failure);
                }
                let input = escape_start(&head(&failure.test.input, 201)?, 200);
                passed(&failure.outcome)
                    .with_context(|| say!("verify-on", input = input))
                    .map(|()| input)
            })?;
        Ok(count.parse()?)
    }

    /// Holds the spec to its own search and to the published cases, and says what was compared.
    pub fn audit(&self, problem: &Problem) -> Result<String> {
        let mut stored = Vec::new();
        for case in fixtures::cases(problem)? {
            let output = match case.expected {
                Expected::Text(content) => content.bytes()?.into(),
                Expected::Hash(summary) => summary.sha256.into_bytes(),
            };
            stored.extend([case.name.into_bytes(), case.input.bytes()?.into(), output]);
        }
        let key = Vec::from_iter(stored.iter().map(Vec::as_slice));
        self.remembered(problem, &key, || self.oracle.audit(problem))
    }

    /// Repeats a check that has passed only if the oracle or something in `key` has changed.
    fn remembered(
        &self,
        problem: &Problem,
        key: &[&[u8]],
        check: impl FnOnce() -> Result<String>,
    ) -> Result<String> {
        if self.oracle_hash.get().is_none() {
            _ = self.oracle_hash.set(Summary::of(&self.oracle.binary()?)?.sha256);
        }
        let oracle = self.oracle_hash.get().expect("it is set");
        let own = [oracle, &problem.id, hanoi_messages::language()].map(str::as_bytes);
        let write = |folder: &Path| Ok(fs::write(folder.join("passed"), check()?)?);
        let folder = self
            .cache
            .remember(&[&own, &[&[problem.checker as u8][..]][..], key].concat(), write)?;
        Ok(fs::read_to_string(folder.path().join("passed"))?)
    }

    fn pipeline<'a>(&'a self, problem: &'a Problem, program: &'a Program) -> Pipeline<'a> {
        let rules = Rules {
            time: PATIENCE,
            memory_bytes: 2 << 30,
            strictness: Strictness::Bytes,
            presentation_error: false,
            quirks: Vec::new(),
            output_variable: None,
            stdout_is_aside: false,
        };
        Pipeline::new(&self.oracle, problem, program, rules)
    }
}

fn passed(outcome: &Outcome) -> Result<()> {
    let (code, reasons) = (outcome.verdict().code(), outcome.finding.reasons.join("\n"));
    ensure!(outcome.passed(), "{code}\n{reasons}");
    Ok(())
}

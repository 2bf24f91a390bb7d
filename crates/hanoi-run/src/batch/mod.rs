//! Many small inputs in one start of a language that is slow to start.
//!
//! A batch can only pass inputs. It is held to the limits of a single run, and whatever does not
//! pass in it is run again in the ordinary way.

use crate::Language;
use crate::build::{Call, Program, Recipe, build};
use crate::cache::Cache;
use crate::cores;
use crate::outcome::{Outcome, Usage};
use crate::pipeline::Pipeline;
use crate::process::{End, Limits};
use crate::test::Test;
use anyhow::Result;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use tempfile::NamedTempFile;

/// The most inputs in one batch, and the most bytes that one of them and its answer have.
pub const INPUTS: usize = 24;
const BYTES: u64 = 32 << 10;

type Lazy<'a> = LazyLock<Option<Program>, Box<dyn FnOnce() -> Option<Program> + Send + 'a>>;

pub struct Batches<'a> {
    /// What runs the program's files. It is built when it is first needed.
    runner: Lazy<'a>,
    /// The program's folder, and what to start there.
    place: [String; 2],
    /// Until a batch goes wrong, as for a program that calls `System.exit`.
    works: AtomicBool,
}

impl<'a> Batches<'a> {
    /// `None` unless the program is in such a language, and needs nothing but its two streams.
    pub fn of(pipeline: &Pipeline, cache: &'a Cache) -> Option<Batches<'a>> {
        let (recipe, folder) = pipeline.program.recipe_and_folder()?;
        let (name, text, start) = match recipe.language {
            Language::Java => ("Batch.java", include_str!("Batch.java"), &recipe.class),
            Language::Python if cfg!(unix) => ("batch.py", include_str!("batch.py"), &recipe.entry),
            _ => return None,
        };
        let own = Recipe::named(recipe.language, name, name, text);
        let (online_judge, machine_flags) = (recipe.online_judge, recipe.machine_flags.clone());
        let own = Recipe { online_judge, machine_flags, is_trusted: recipe.is_trusted, ..own };
        let runner: Lazy = LazyLock::new(Box::new(move || Some(build(&own, cache).ok()?.program)));
        let is_plain = pipeline.rules.output_variable.is_none();
        let place = [folder.to_str()?.into(), start.clone()];
        is_plain.then(|| Batches { runner, place, works: true.into() })
    }

    pub fn takes(&self, test: &Test) -> bool {
        let size = |path: &std::path::Path| path.metadata().map_or(0, |it| it.len());
        let bytes = size(&test.input) + test.expected.get().map_or(0, |it| size(it));
        self.works.load(SeqCst) && bytes <= BYTES
    }

    /// The outcomes of as many of the first tests as pass.
    pub fn run(&self, pipeline: &Pipeline, tests: &[&Test]) -> Result<Vec<Outcome>> {
        let passed = match &*self.runner {
            Some(runner) => self.run_with(runner, pipeline, tests)?,
            None => Vec::new(),
        };
        self.works.fetch_and(passed.len() == tests.len(), SeqCst);
        Ok(passed)
    }

    fn run_with(
        &self,
        runner: &Program,
        pipeline: &Pipeline,
        tests: &[&Test],
    ) -> Result<Vec<Outcome>> {
        let (mut arguments, mut outputs) = (self.place.to_vec(), Vec::new());
        for test in tests {
            let output = outputs.push_mut(NamedTempFile::new()?);
            arguments.extend([&*test.input, output.path()].map(|path| path.display().to_string()));
        }
        // Within half the time for all, none is even near the limit.
        let (time, memory_bytes) = (pipeline.rules.time / 2, pipeline.rules.memory_bytes);
        let limits = Limits { time, memory_bytes, output_bytes: BYTES };
        let call = Call { arguments: &arguments, ..Call::new(&tests[0].input, &limits) };
        let inputs = tests.iter().map(|test| test.input.to_path_buf());
        let readable = Vec::from_iter(inputs.chain([self.place[0].clone().into()]));
        let writable = Vec::from_iter(outputs.iter().map(|output| output.path().into()));
        let ran = cores::in_company(|| runner.run_beside(&call, &readable, &writable)).0?;
        let ended_well = matches!(ran.run.end, End::Exited(status) if status.success());
        let mut passed = Vec::new();
        for (test, output) in
            tests.iter().zip(outputs).filter(|_| ended_well && ran.left_behind.is_none())
        {
            let finding = pipeline.check(test, output.path())?;
            if !finding.passed() {
                break;
            }
            let (usage, aside, stderr) = (Usage::default(), Vec::new(), String::new());
            passed.push(Outcome { finding, usage, writes: None, output, aside, stderr });
        }
        Ok(passed)
    }
}

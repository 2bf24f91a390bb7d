//! An input and its right output, as files.

use crate::scratch::Held;
use anyhow::Result;
use hanoi_catalogue::fixtures::{self, Case, Expected, Summary};
use hanoi_catalogue::{Content, Problem};
use std::sync::{Arc, OnceLock};

/// Which inputs a program has to answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Those that the judge itself would give.
    Judge,
    All,
}

pub struct Test {
    /// Set for a fixture.
    pub name: Option<String>,
    pub input: Held,
    /// For a fixture that is stored as a hash, it is restored when it is needed.
    pub expected: OnceLock<Held>,
    pub hash: Option<Summary>,
    /// The real judge would not give it.
    pub beyond: bool,
}

impl Test {
    pub fn fixture(case: &Case) -> Result<Arc<Test>> {
        let hold = |it: &Content| {
            it.path().map_or_else(|| Held::holding(&it.bytes()?), |it| Ok(Held::lasting(it)))
        };
        let (expected, hash) = match &case.expected {
            Expected::Text(content) => (hold(content)?.into(), None),
            Expected::Hash(summary) => (OnceLock::new(), Some(summary.clone())),
        };
        let (name, beyond) = (Some(case.name.clone()), case.is_beyond_the_judge());
        Ok(Arc::new(Test { name, input: hold(&case.input)?, expected, hash, beyond }))
    }

    pub fn fixtures(problem: &Problem, reach: Reach) -> Result<Vec<Arc<Test>>> {
        let mut cases = fixtures::cases(problem)?;
        cases.retain(|case| reach == Reach::All || !case.is_beyond_the_judge());
        cases.iter().map(Test::fixture).collect()
    }

    /// How much a program may print before it is stopped.
    pub fn output_limit(&self) -> u64 {
        let stored = || Some(self.expected.get()?.metadata().ok()?.len());
        let expected = self.hash.as_ref().map(|hash| hash.bytes).or_else(stored);
        expected.unwrap_or(0).saturating_mul(2).max(64 << 20)
    }
}

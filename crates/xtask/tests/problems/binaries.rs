//! Each problem's binary against its fixtures and its spec, and each spec against its search.

use crate::{WORKSPACE, shared, trial};
use anyhow::Result;
use hanoi_catalogue::{Problem, fixtures};
use hanoi_run::Reach;
use hanoi_run::build::Program;
use hanoi_run::verify::Depth;
use libtest_mimic::Trial;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::LazyLock;

const DEPTH: Depth = Depth { listed: 1100, random: 40 };

static BINARIES: LazyLock<Result<HashMap<String, PathBuf>>> = LazyLock::new(|| {
    WORKSPACE.build("test", WORKSPACE.catalogue.problems.iter().map(|problem| problem.id.as_str()))
});

pub fn trials(problem: &'static Problem) -> Vec<Trial> {
    let (id, verifier) = (&problem.id, &WORKSPACE.verifier);
    let binary = move || shared(&BINARIES).map(|binaries| Program::binary(&binaries[id]));
    let mut trials = match fixtures::cases(problem) {
        Err(error) => vec![trial(format!("fixture::{id}"), || Err(error))],
        Ok(cases) => Vec::from_iter(cases.into_iter().map(|case| {
            let name = format!("fixture::{id}::{}", case.name);
            trial(name, move || verifier.fixture(problem, &binary()?, &case))
        })),
    };
    if verifier.oracle.has_spec(problem) {
        trials.push(trial(format!("audit::{id}"), || verifier.audit(problem).map(drop)));
        trials.push(trial(format!("spec::{id}"), move || {
            verifier.spec(problem, &binary()?, Reach::All, DEPTH).map(drop)
        }));
    }
    trials
}

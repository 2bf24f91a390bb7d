//! Every problem's binary on its fixtures and its spec.

use super::log::Log;
use anyhow::{Context, Result};
use hanoi_bundler::Workspace;
use hanoi_catalogue::{Problem, fixtures};
use hanoi_messages::say;
use hanoi_run::build::Program;
use hanoi_run::verify::{Depth, Verifier};
use hanoi_run::{Reach, cores, process};
use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;

/// Beside the most demanding inputs, which always run. `cargo test` and a test of one problem go
/// deeper, and also hold the spec itself to its search.
const DEPTH: Depth = Depth { listed: 40, random: 8 };

/// The cases that have passed.
#[derive(Clone, Copy, Default)]
struct Cases {
    fixtures: usize,
    generated: usize,
}

/// Builds each problem's binary, and the oracle beside them so that no core waits.
pub fn build(workspace: &Workspace) -> Result<HashMap<String, PathBuf>> {
    let problems = &workspace.catalogue.problems;
    eprintln!("{}", say!("test-building", count = problems.len()));
    let oracle = Some("hanoi-oracle").filter(|name| workspace.has_member(name));
    workspace.build("dev", problems.iter().map(|problem| problem.id.as_str()).chain(oracle))
}

/// Prints a line for each problem and then the counts, and says whether all passed.
pub fn run(
    workspace: &Workspace,
    binaries: &HashMap<String, PathBuf>,
    out: &mut (impl Write + Send),
) -> Result<bool> {
    let _supervision = process::supervise()?;
    let problems = &workspace.catalogue.problems;
    let tally = Mutex::new((Log::new(out), Cases::default()));
    cores::share(cores::count(), problems.iter().map(Ok), |_, problem| {
        let id = &problem.id;
        let binary = binaries.get(id).with_context(|| say!("cargo-no-binary", name = id));
        let result = binary.and_then(|it| test(&workspace.verifier, problem, &Program::binary(it)));
        let (log, total) = &mut *tally.lock().expect("no holder panics");
        let extent = result.map(|Cases { fixtures, generated }| {
            total.fixtures += fixtures;
            total.generated += generated;
            say!("test-cases", fixtures = fixtures, generated = generated)
        });
        log.add_with_extent(id, extent).map(|()| true)
    })?;
    let (log, Cases { fixtures, generated }) = tally.into_inner().expect("no holder panics");
    let (passed, failed, cases) = (log.passed, log.failed, fixtures + generated);
    let extent = say!("test-cases", fixtures = fixtures, generated = generated);
    let total =
        say!("test-problems", passed = passed, cases = cases, extent = extent, failed = failed);
    writeln!(log.out, "{total}")?;
    Ok(failed == 0)
}

fn test(verifier: &Verifier, problem: &Problem, binary: &Program) -> Result<Cases> {
    let mut cases = Cases { fixtures: fixtures::cases(problem)?.len(), generated: 0 };
    verifier.fixtures(problem, binary, Reach::All)?;
    if verifier.oracle.has_spec(problem) {
        cases.generated = verifier.spec(problem, binary, Reach::All, DEPTH)?;
    }
    Ok(cases)
}

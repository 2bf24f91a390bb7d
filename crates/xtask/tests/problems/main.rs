//! A named test for every fixture, spec, solution and bundle of every problem.
//!
//! The proofs of bundles and of files in other languages are slow and need other compilers, so they
//! are ignored tests, which `just test --all` runs.

mod binaries;
mod bundles;
mod sources;

use anyhow::{Result, anyhow, ensure};
use hanoi_bundler::Workspace;
use hanoi_catalogue::page;
use hanoi_run::Oracle;
use libtest_mimic::{Arguments, Trial};
use std::env;
use std::process::ExitCode;
use std::sync::LazyLock;

/// With this first argument the test is its own oracle, which spares cargo a second build of that.
const ORACLE: &str = "be-the-oracle";

static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| {
    let mut workspace = Workspace::current().unwrap();
    let specs = workspace.tools().specs(&workspace.catalogue);
    workspace.verifier.oracle =
        Oracle::new(specs, || Ok(vec![env::current_exe()?.into(), ORACLE.into()]));
    workspace
});

fn trial(name: String, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, move || test().map_err(|error| format!("{error:#}").into()))
}

/// A result that several tests use.
fn shared<T>(result: &Result<T>) -> Result<&T> {
    result.as_ref().map_err(|error| anyhow!("{error:#}"))
}

fn main() -> Result<ExitCode> {
    if env::args_os().nth(1).is_some_and(|word| word == ORACLE) {
        return Ok(hanoi_oracle::program::main(env::args_os().skip(2).collect()));
    }
    let mut trials = vec![trial("catalogue_is_current".into(), catalogue_is_current)];
    for problem in &WORKSPACE.catalogue.problems {
        trials.extend(binaries::trials(problem));
        let slow = sources::trials(problem)?.into_iter().chain([bundles::trial(problem)]);
        trials.extend(slow.map(|trial| trial.with_ignored_flag(true)));
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn catalogue_is_current() -> Result<()> {
    let stored = std::fs::read_to_string(WORKSPACE.root.join(page::PATH))?;
    ensure!(
        stored == page::text(&WORKSPACE.catalogue),
        "{} is stale; run `cargo xtask catalogue`",
        page::PATH
    );
    Ok(())
}

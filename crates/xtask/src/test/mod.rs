//! `cargo xtask test`: every problem, one problem in depth, or all that the workspace has.

mod every;
mod log;
mod one;

use anyhow::{Context, Result};
use hanoi_bundler::Workspace;
use hanoi_messages::{help, say};
use std::io::Write;
use std::process::Command;
use std::{env, fs};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = help!("task-help-test-id"))]
    id: Option<String>,
    #[arg(long, conflicts_with = "id", help = help!("task-help-test-all"))]
    all: bool,
}

/// The libraries that get submitted.
const LIBRARIES: [&str; 2] = ["hanoi-core", "hanoi-judge"];

/// Returns the exit code.
pub fn run(workspace: &Workspace, options: Options, out: &mut (impl Write + Send)) -> Result<u8> {
    if let Some(id) = options.id {
        return one::run(workspace, workspace.catalogue.problem(&id)?, out);
    }
    let passed = if options.all {
        // Cargo will build this program again, and Windows lets a running one move but not go.
        if cfg!(windows) {
            let running = env::current_exe()?;
            _ = fs::rename(&running, running.with_extension("old"));
        }
        cargo_test(workspace, ["--workspace", "--", "--include-ignored"])?
    } else {
        let binaries = every::build(workspace)?;
        let libraries_passed = libraries(workspace)?;
        let problems_passed = every::run(workspace, &binaries, out)?;
        if !libraries_passed {
            writeln!(out, "{}", say!("test-libraries-failed"))?;
        }
        libraries_passed && problems_passed
    };
    Ok((!passed).into())
}

fn libraries(workspace: &Workspace) -> Result<bool> {
    let members = LIBRARIES.into_iter().filter(|name| workspace.has_member(name));
    let packages = Vec::from_iter(members.flat_map(|name| ["--package", name]));
    if packages.is_empty() {
        return Ok(true);
    }
    // In the profile of the problems, so that nothing is built twice.
    cargo_test(workspace, packages.into_iter().chain(["--quiet", "--profile", "dev"]))
}

/// Runs it in view of the user, and says whether it passed.
fn cargo_test<'a>(workspace: &Workspace, words: impl IntoIterator<Item = &'a str>) -> Result<bool> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let status = cargo.current_dir(&workspace.root).arg("test").args(words).status();
    Ok(status.with_context(|| say!("process-cannot-run", program = "cargo"))?.success())
}

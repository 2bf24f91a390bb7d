//! One problem in depth: its binary and its plain solutions.

use super::log::Log;
use anyhow::Result;
use hanoi_bundler::Workspace;
use hanoi_catalogue::{Problem, fixtures};
use hanoi_messages::say;
use hanoi_run::build::{Language, Program, Recipe};
use hanoi_run::verify::{Depth, Verifier};
use hanoi_run::{Reach, process};
use std::io::Write;

/// Deeper than the routine, since this is only one problem.
const DEPTH: Depth = Depth { listed: 2000, random: 300 };
/// For a language that is slow to start.
const SHALLOW: Depth = Depth { listed: 20, random: 5 };

/// Returns the exit code.
pub fn run(workspace: &Workspace, problem: &Problem, out: &mut (impl Write + Send)) -> Result<u8> {
    let _supervision = process::supervise()?;
    let cases = fixtures::cases(problem)?;
    let binary = Program::binary(&workspace.binary(problem)?);
    let verifier = &workspace.verifier;
    let mut log = Log::new(out);

    for case in &cases {
        log.add(&case.name, verifier.fixture(problem, &binary, case))?;
    }
    if verifier.oracle.has_spec(problem) {
        log.add_with_extent(&say!("test-the-spec"), verifier.audit(problem))?;
        let result = verifier.spec(problem, &binary, Reach::All, DEPTH).map(inputs);
        log.add_with_extent(&say!("test-on-the-spec", what = "Rust"), result)?;
    }
    for language in Language::ALL {
        if let Some(source) = hanoi_driver::plain_solution(problem, language)? {
            plain_solution(verifier, problem, &source, &mut log)?;
        }
    }
    writeln!(log.out, "{}", say!("test-total", passed = log.passed, failed = log.failed))?;
    Ok((log.failed > 0).into())
}

fn plain_solution(
    verifier: &Verifier,
    problem: &Problem,
    source: &Recipe,
    log: &mut Log,
) -> Result<()> {
    let language = source.language;
    let file = format!("solution.{}", language.extensions[0]);
    if !language.is_installed() {
        let tools = language.compilers.join(", ");
        return Ok(writeln!(log.out, "{}", say!("test-skipped", file = file, tools = tools))?);
    }
    let program = match verifier.build(source) {
        Ok(program) => program,
        Err(error) => return log.add(&file, Err(error)),
    };
    // The problem's own binary is Rust too.
    let what = if language.key == "rust" { &file } else { language.name };
    let result = verifier.fixtures(problem, &program, Reach::Judge);
    log.add(&say!("test-on-the-fixtures", what = what), result)?;
    if verifier.oracle.has_spec(problem) {
        let depth = if language.interpreters.is_empty() { DEPTH } else { SHALLOW };
        let result = verifier.spec(problem, &program, Reach::Judge, depth).map(inputs);
        log.add_with_extent(&say!("test-on-the-spec", what = what), result)?;
    }
    Ok(())
}

fn inputs(count: usize) -> String {
    say!("verify-inputs", count = count)
}

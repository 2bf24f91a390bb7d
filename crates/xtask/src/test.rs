//! `cargo xtask test`.

use anyhow::Result;
use hanoi_bundler::Workspace;
use hanoi_catalogue::{Problem, fixtures};
use hanoi_messages::command_line::causes;
use hanoi_messages::say;
use hanoi_run::build::Program;
use hanoi_run::build::{Language, Recipe};
use hanoi_run::verify::{Depth, Verifier};
use hanoi_run::{Reach, process};
use std::io::Write;

/// Deeper than `cargo test` goes, since this is only one problem.
const DEPTH: Depth = Depth { listed: 2000, random: 300 };
/// For a language that is slow to start.
const SHALLOW: Depth = Depth { listed: 20, random: 5 };

/// Returns the exit code.
pub fn run(workspace: &Workspace, problem: &Problem, out: &mut impl Write) -> Result<u8> {
    let _supervision = process::supervise()?;
    let cases = fixtures::cases(problem)?;
    let binary = Program::binary(&workspace.binary(problem)?);
    let verifier = &workspace.verifier;
    let mut log = Log { out, passed: 0, failed: 0 };

    for case in &cases {
        log.add(&case.name, verifier.fixture(problem, &binary, case))?;
    }
    if verifier.oracle.has_spec(problem) {
        log.add_with_extent(&say!("test-the-spec"), verifier.audit(problem))?;
        let result = verifier.spec(problem, &binary, Reach::All, DEPTH);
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
        let result = verifier.spec(problem, &program, Reach::Judge, depth);
        log.add_with_extent(&say!("test-on-the-spec", what = what), result)?;
    }
    Ok(())
}

struct Log<'a> {
    out: &'a mut dyn Write,
    passed: usize,
    failed: usize,
}

impl Log<'_> {
    fn add(&mut self, name: &str, result: Result<()>) -> Result<()> {
        process::check_interruption()?;
        let row = match result {
            Ok(()) => {
                self.passed += 1;
                say!("test-passed", name = name)
            }
            Err(error) => {
                self.failed += 1;
                say!("test-failed", name = name, cause = causes(&*error))
            }
        };
        Ok(writeln!(self.out, "{}", row.replace('\n', "\n        "))?)
    }

    /// For a check that says what it covered.
    fn add_with_extent(&mut self, name: &str, result: Result<String>) -> Result<()> {
        match result {
            Ok(extent) => self.add(&format!("{name}: {extent}"), Ok(())),
            Err(error) => self.add(name, Err(error)),
        }
    }
}

//! An input of the user's own, with the spec's answer to it.

use anyhow::{Context, Result, ensure};
use hanoi_catalogue::Problem;
use hanoi_messages::say;
use hanoi_run::Oracle;
use hanoi_run::scratch::Held;
use hanoi_run::test::Test;
use std::path::Path;
use std::sync::Arc;

const LARGEST_BYTES: u64 = 64 << 20;

pub fn own(oracle: &Oracle, problem: &Problem, path: &Path) -> Result<Arc<Test>> {
    let file = path.display();
    ensure!(oracle.has_spec(problem), say!("case-no-spec", id = problem.id));
    let facts = path.metadata().with_context(|| say!("cannot-read-file", file = file))?;
    ensure!(
        facts.len() <= LARGEST_BYTES,
        say!("source-too-large", file = file, mb = LARGEST_BYTES >> 20)
    );
    let bytes = std::fs::read(path).with_context(|| say!("cannot-read-file", file = file))?;
    // The program gets it as a judge would give it, however an editor has saved it.
    let text = hanoi_source::decode(&bytes, None).0.replace("\r\n", "\n");
    ensure!(!text.trim().is_empty(), say!("case-empty", file = file));
    let input = Held::holding(format!("{}\n", text.trim_end()).as_bytes())?;
    // What a spec says of a bad input is for its author.
    let answer = oracle.case(problem, &input).ok();
    let (answer, beyond) =
        answer.with_context(|| say!("case-not-answered", file = file, id = problem.id))?;
    let (name, expected) = (Some(file.to_string()), Held::holding(&answer)?.into());
    Ok(Arc::new(Test { name, input, expected, hash: None, beyond }))
}

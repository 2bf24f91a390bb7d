//! Builds that are experiments.

use anyhow::Result;
use hanoi_run::Cache;
use hanoi_run::build::{Built, Call, CompileError, Language, Recipe, build};
use hanoi_run::process::{End, Limits};
use hanoi_run::scratch::Held;
use std::time::Duration;

/// `None` if it does not compile, which tells nothing.
pub fn attempt(recipe: &Recipe, cache: &Cache) -> Result<Option<Built>> {
    match build(recipe, cache) {
        Err(error) if error.is::<CompileError>() => Ok(None),
        built => built.map(Some),
    }
}

/// Whether this machine builds and runs a program with these flags.
pub fn works(language: Language, flags: &[&str], cache: &Cache) -> Result<bool> {
    let mut recipe = Recipe::new(language, "", language.least).with_flags(flags);
    recipe.environment.push(("ASAN_OPTIONS", "detect_leaks=0".into()));
    let Some(Built { program, .. }) = attempt(&recipe, cache)? else { return Ok(false) };
    let limits =
        &Limits { time: Duration::from_secs(2), memory_bytes: 1 << 30, output_bytes: 1 << 20 };
    let input = &Held::holding(b"")?;
    let ran = program.run(&Call::new(input, limits));
    Ok(ran.is_ok_and(|ran| matches!(ran.run.end, End::Exited(status) if status.success())))
}

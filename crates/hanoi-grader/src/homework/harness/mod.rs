//! Builds a homework as its author's machine would, with the harness that reports its calls.

use crate::recipe::{NARROW_LONG_HERE, recipe};
use hanoi_catalogue::Quirk;
use hanoi_run::Language::*;
use hanoi_run::build::Recipe;
use hanoi_source::homework::{Recursion, harnessed};
use hanoi_source::{Function, Sources};
use itertools::Itertools;

/// The variable that gives n in place of the program's own.
pub const HEIGHT_VARIABLE: &str = "HANOI_N";

/// For the sources as they are. What the program has printed is kept even if it is killed.
pub fn unwatched(sources: &Sources) -> Recipe {
    let mut quirks = vec![Quirk::TakesI64Format, Quirk::TakesInt64, Quirk::TakesVisualCpp];
    quirks.extend(
        [Quirk::NoOnlineJudge].into_iter().chain(NARROW_LONG_HERE.then_some(Quirk::NarrowLong)),
    );
    let mut recipe = recipe(sources, &quirks);
    match sources.language() {
        C | Cpp => {
            recipe.include("hanoi_unbuffered.h", include_str!("unbuffered.h"));
            // As an editor builds it. Optimized, a function that lacks its `return` runs astray.
            recipe.flags.push("-O0".into());
        }
        Python => recipe.environment.push(("PYTHONUNBUFFERED", "1".into())),
        JavaScript => {
            recipe.add("hanoi_harness.cjs", include_str!("harness.cjs"));
            recipe.machine_flags.push("--require={folder}hanoi_harness.cjs");
        }
        Java | Rust => {}
    }
    recipe
}

/// The same with the calls of the `recursions` and of some `others` reported.
pub fn watched(
    sources: &Sources,
    recursions: &[Recursion],
    others: &[(usize, Function)],
) -> Recipe {
    let mut recipe = unwatched(&harnessed(sources, recursions, others));
    match sources.language() {
        C | Cpp => recipe.include("hanoi_harness.h", include_str!("harness.h")),
        Java => recipe.add("hanoi_harness/Harness.java", include_str!("Harness.java")),
        Rust => recipe.add("hanoi_harness.rs", include_str!("harness.rs")),
        Python => {
            let towers = recursions.iter().enumerate().map(|(number, it)| {
                format!("{number} {} {}", it.function.name, it.shown().join(" "))
            });
            let others = others.iter().map(|(_, it)| format!("{} {}", recursions.len(), it.name));
            recipe.environment.push(("HANOI_WATCHED", towers.chain(others).join("\n")));
            recipe.environment.push(("HANOI_MAIN", recipe.entry.clone()));
            recipe.entry = "hanoi_harness.py".into();
            recipe.add("hanoi_harness.py", include_str!("harness.py"));
        }
        JavaScript => {}
    }
    recipe
}

/// The same for sources that a start of ours has been added to, which in Java is in this `class`.
pub fn calling(sources: &Sources, recursions: &[Recursion], class: Option<&str>) -> Recipe {
    let mut recipe = watched(sources, recursions, &[]);
    if let Some(class) = class {
        let package = recipe.class.rfind('.').map_or(0, |dot| dot + 1);
        recipe.class.replace_range(package.., class);
    }
    recipe
}

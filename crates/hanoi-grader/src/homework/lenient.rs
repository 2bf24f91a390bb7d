use crate::recipe::{NARROW_LONG_HERE, recipe};
use hanoi_catalogue::Quirk;
use hanoi_run::build::{Language, Recipe};
use hanoi_source::Source;

/// For a program that was written for its author's own machine, whichever that is. What it has
/// printed is kept even if it is killed.
pub fn lenient(source: &Source) -> Recipe {
    let mut quirks = vec![Quirk::TakesI64Format, Quirk::TakesInt64, Quirk::TakesVisualCpp];
    quirks.extend(NARROW_LONG_HERE.then_some(Quirk::NarrowLong));
    // An animation's pauses would outlast any limit.
    let pause = r"\b((?:time|Thread)\.sleep\()|\b((?:u?sleep|(?:milli)?seconds)\()(\d)";
    let mut recipe = recipe(&source.with(pause, "${1}${2}0*${3}").into(), &quirks);
    recipe.environment.push(("PYTHONUNBUFFERED", "1".into()));
    if source.language.is_c_or_cpp() {
        recipe.include("unbuffered.h", include_str!("../recipe/headers/unbuffered.h"));
        // As an editor builds it. Optimized, a function that lacks its `return` runs astray.
        recipe.flags.push("-O0".into());
    } else if source.language == Language::JavaScript {
        recipe.add("homework.cjs", include_str!("../recipe/headers/homework.cjs"));
        recipe.machine_flags.push("--require={folder}homework.cjs");
    }
    recipe
}

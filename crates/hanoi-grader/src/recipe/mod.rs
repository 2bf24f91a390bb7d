//! The recipe that builds a student's sources as another machine would.

mod imitate;
mod java;

pub use imitate::{I64_FORMAT, INT64, NARROW_LONG_HERE};

use hanoi_catalogue::Quirk;
use hanoi_run::build::{Language, Recipe};
use hanoi_source::{Source, Sources};
use imitate::imitate;

/// For a judge with these quirks.
pub fn recipe(sources: &Sources, quirks: &[Quirk]) -> Recipe {
    let (source, language) = (sources.main(), sources.language());
    let text = &imitate(source, quirks).text;
    let mut recipe = match name_in_the_build(source, sources.others().is_empty()) {
        Some(name) => Recipe::named(language, &name, &source.shown, text),
        None => Recipe::new(language, &source.shown, text),
    };
    for other in sources.others() {
        let name = name_in_the_build(other, false).expect("one of several keeps a name");
        recipe.add(&name, &imitate(other, quirks).text);
        recipe.units.extend(sources.is_linked(other).then_some(name));
    }
    recipe.online_judge = !quirks.contains(&Quirk::NoOnlineJudge);
    if language == Language::Java {
        recipe.class = java::names(source).class;
        recipe.machine_flags.extend(recipe.online_judge.then_some("-DONLINE_JUDGE=true"));
    } else if language.is_c_or_cpp() && quirks.contains(&Quirk::TakesVisualCpp) {
        add_visual_cpp(&mut recipe, sources);
    }
    recipe
}

/// Files that go together find one another by their names. One alone needs none of its own.
fn name_in_the_build(source: &Source, is_alone: bool) -> Option<String> {
    match source.language {
        Language::Java if is_alone => Some(java::names(source).file),
        _ if !is_alone => Some(source.shown.clone()),
        Language::JavaScript if source.has(r"(?m)^\s*(import[\s{*]|export\s)") => {
            Some("main.mjs".into())
        }
        _ => None,
    }
}

fn add_visual_cpp(recipe: &mut Recipe, sources: &Sources) {
    let has = |pattern| sources.files.iter().any(|source| source.has(pattern));
    recipe.add("spare/windows.h", include_str!("headers/windows/windows.h"));
    // The real one would wait for a key.
    recipe.flags.push("-Ifirst".into());
    recipe.add("first/conio.h", include_str!("headers/windows/conio.h"));
    if has(r"\b(scanf|printf)_s\b") {
        recipe.include("secure.h", include_str!("headers/windows/secure.h"));
    }
    // Its `return;` stands in what is now an `int main`.
    if has(r"\bvoid\s+main\b") {
        recipe.flags.push("-fpermissive".into());
    }
}

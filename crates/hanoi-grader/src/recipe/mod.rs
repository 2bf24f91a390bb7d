//! The recipe that builds a student's sources as another machine would.

mod imitate;
mod java;
mod trying;

pub use imitate::{I64_FORMAT, INT64, NARROW_LONG_HERE};
pub use trying::{attempt, works};

use hanoi_catalogue::Quirk;
use hanoi_run::build::{Language, Recipe};
use hanoi_source::{Source, Sources, Syntax};
use imitate::imitate;
use std::path::Path;

/// For a judge with these quirks.
pub fn recipe(sources: &Sources, quirks: &[Quirk]) -> Recipe {
    let (source, language) = (sources.main(), sources.language());
    let text = &imitate(source, quirks).text;
    let mut recipe = match name_in_the_build(source, sources) {
        Some(name) => Recipe::named(language, &name, &source.shown, text),
        None => Recipe::new(language, &source.shown, text),
    };
    for other in sources.others() {
        let name = name_in_the_build(other, sources).expect("one of several keeps a name");
        recipe.add(&name, &imitate(other, quirks).text);
        recipe.units.extend(sources.is_linked(other).then_some(name));
    }
    recipe.online_judge = !quirks.contains(&Quirk::NoOnlineJudge);
    if language == Language::Java {
        recipe.class = java::main_class(source);
        recipe.machine_flags.extend(recipe.online_judge.then_some("-DONLINE_JUDGE=true"));
    } else if language.is_c_or_cpp() {
        // `causes::in_warnings` reads these.
        recipe = recipe.with_flags(&["-Wparentheses", "-Wempty-body"]);
        if quirks.contains(&Quirk::TakesVisualCpp) {
            add_visual_cpp(&mut recipe, sources);
        }
    }
    recipe
}

/// Files that go together find one another by their names. One alone needs none of its own.
pub fn name_in_the_build(source: &Source, sources: &Sources) -> Option<String> {
    let is_alone = sources.others().is_empty();
    match source.language {
        Language::Java if is_alone => Some(java::file_name(source)),
        Language::Java if let Some(class) = java::public_class(source) => Some(
            Path::new(&source.shown).with_file_name(format!("{class}.java")).display().to_string(),
        ),
        _ if !is_alone => Some(source.shown.clone()),
        Language::JavaScript if is_a_module(source) => Some("main.mjs".into()),
        _ => None,
    }
}

/// Whether JavaScript imports, exports, or awaits outside any function.
fn is_a_module(source: &Source) -> bool {
    let in_a_function = |it: hanoi_source::Node| {
        it.around().any(|it| it.kind().contains("function") || it.kind() == "method_definition")
    };
    source.nodes().any(|node| match node.kind() {
        "import_statement" | "export_statement" => true,
        "await" => !in_a_function(node),
        _ => false,
    })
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

//! The recipe that builds a student's sources as another machine would.

mod imitate;
mod java;
mod trying;

pub use imitate::{INT64, NARROW_LONG_HERE, coding_line, console_commands, conversions, with_long};
pub use trying::{attempt, works};

use hanoi_catalogue::Quirk;
use hanoi_run::build::{Language, Recipe};
use hanoi_source::{Source, Sources, Syntax, phrases};
use imitate::imitate;
use std::path::Path;

/// Those in `spare` serve only where the system has none. The real `conio.h` would wait for a key.
const WINDOWS_HEADERS: [(&str, &str); 7] = [
    ("first/conio.h", include_str!("headers/windows/conio.h")),
    ("spare/io.h", include_str!("headers/windows/io.h")),
    ("spare/pch.h", ""),
    ("spare/process.h", include_str!("headers/windows/process.h")),
    ("spare/stdafx.h", include_str!("headers/windows/stdafx.h")),
    ("spare/tchar.h", include_str!("headers/windows/tchar.h")),
    ("spare/windows.h", include_str!("headers/windows/windows.h")),
];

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
        if language == Language::C {
            // Most judges' compilers only warn of these, and a newer one would stop before the real error.
            recipe = recipe.with_flags(&[
                "-Wno-error=int-conversion",
                "-Wno-error=implicit-function-declaration",
            ]);
        }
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
        // A compiler would take such a name for a flag.
        _ if !is_alone && source.shown.starts_with('-') => Some(format!("./{}", source.shown)),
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
    let words = Vec::from_iter(sources.files.iter().flat_map(Source::words));
    let has = |phrase: &[&str]| phrases(&words, phrase).next().is_some();
    WINDOWS_HEADERS.iter().for_each(|(name, text)| recipe.add(name, text));
    recipe.flags.push("-Ifirst".into());
    if has(&["scanf_s"]) || has(&["printf_s"]) {
        recipe.include("secure.h", include_str!("headers/windows/secure.h"));
    }
    // It was written for Visual C++ 6, which also takes a function that has no type.
    if has(&["void", "main"]) && recipe.language == Language::Cpp {
        recipe.flags.push("-fpermissive".into());
    }
}

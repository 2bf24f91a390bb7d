//! Among a submission's exercises, the one with the tower.

use hanoi_source::Source;
use hanoi_source::homework::has_a_tower;
use hanoi_source::links::{Links, Program};
use itertools::Itertools;
use std::path::Path;

/// Parts of the names that people give the puzzle, in lower case.
const NAMES: [&str; 11] = [
    "hano",
    "hanio",
    "hannoi",
    "hannuo",
    "tower",
    "汉诺",
    "漢諾",
    "河内",
    "ハノイ",
    "하노이",
    "ханой",
];

/// The different programs that the files make: those that may be the one to judge, and the others.
pub fn exercises(files: &[Source], links: &Links) -> (Vec<Program>, Vec<Program>) {
    let towers = files.iter().map(has_a_tower).collect_vec();
    let tower_of = |program: &Program| program.places().find(|&place| towers[place]);
    let (started, others): (Vec<_>, Vec<_>) =
        links.programs().into_iter().partition(|it| it.starts);
    // Without a `main`, what stands around the tower is its tests, or is not used.
    let others = others.into_iter().map(|it| match tower_of(&it) {
        Some(place) => links.program(place),
        None => it,
    });
    let is_apart = |other: &Program| {
        let shared = |place| started.iter().any(|it| it.places().contains(&place));
        tower_of(other).map_or_else(|| !other.places().any(shared), |place| !shared(place))
    };
    let others = others.filter(is_apart).collect_vec();
    // People hand in a folder and its zip.
    let texts = |program: &Program| program.places().map(|it| &files[it].text).collect_vec();
    let programs = started.into_iter().chain(others).unique_by(texts).collect_vec();

    let by_function = |it: &Program| it.places().any(|place| defines_it(&files[place]));
    let by_file = |it: &Program| it.places().any(|place| is_its_name(&stem(&files[place])));
    // Files that are all named after the assignment say nothing.
    let files_tell = !programs.iter().all(by_file);
    let claim = |it: &Program| {
        let is_named = by_function(it) || files_tell && by_file(it);
        (tower_of(it).is_some() || is_named && it.starts, is_named || tower_of(it).is_some())
    };
    let claims = programs.iter().map(claim).collect_vec();
    let best = claims.iter().max().copied();
    let (likely, others): (Vec<_>, Vec<_>) =
        programs.into_iter().zip(claims).partition(|it| Some(it.1) == best);
    let [mut likely, mut others] =
        [likely, others].map(|it| it.into_iter().map(|it| it.0).collect_vec());

    // One tower may have a `main` file beside its demonstrations and tests.
    let is_main = |it: &Program| stem(&files[it.first()]).eq_ignore_ascii_case("main");
    if let Ok(Some(_)) = likely.iter().map(tower_of).all_equal_value()
        && likely.iter().filter(|it| is_main(it)).count() == 1
    {
        others.extend(likely.extract_if(.., |it| !is_main(it)));
    }
    (likely, others)
}

/// Whether anything at all says that this is the assignment.
pub fn is_about_the_tower(files: &[Source], program: &Program) -> bool {
    let mut files = program.places().map(|place| &files[place]);
    files.any(|file| has_a_tower(file) || defines_it(file) || is_its_name(&stem(file)))
}

fn defines_it(source: &Source) -> bool {
    source.functions().iter().any(|function| is_its_name(function.name))
}

fn stem(source: &Source) -> String {
    Path::new(&source.shown).file_stem().unwrap_or_default().to_string_lossy().into()
}

fn is_its_name(name: &str) -> bool {
    let name = name.to_lowercase();
    name == "toh" || NAMES.iter().any(|part| name.contains(part))
}

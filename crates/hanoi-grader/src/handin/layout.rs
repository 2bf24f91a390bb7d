//! How the platforms lay out a class's download.

use super::gather::{Gathered, Kind};
use super::item::{DEEPEST, Item};
use anyhow::{Result, ensure};
use hanoi_messages::say;
use hanoi_source::Encoding;
use hanoi_source::links::Links;
use itertools::Itertools;
use regex_lite::{Captures, Regex};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// How each platform names what is at the top of its export. `name` and `id` together are one
/// student, and `file` is the name that the student gave. Of several `attempt`s the last counts.
const LAYOUTS: [&str; 3] = [
    // Moodle, with a folder for each student or without.
    r"^(?<name>.*?)_(?<id>\d+)_assignsubmission_(file|onlinetext)_?(?<file>.*)$",
    // Blackboard. Its `name` begins with the assignment's.
    r"^(?<name>.+?_.+?)_attempt_(?<attempt>\d[\d-]{7,})(_(?<file>.+)|\.txt)$",
    // Canvas.
    r"^(?<name>[^\s_A-Z]*)(_LATE|_late)?_(?<id>\d+)_((?<upload>\d+)_(?<file>.+)|(text|link)\.html)$",
];
/// The index of a class's own zip stays in memory.
const MOST_ENTRIES: usize = 500_000;

static PATTERNS: LazyLock<[Regex; 3]> =
    LazyLock::new(|| LAYOUTS.map(|layout| Regex::new(layout).expect("the pattern is valid")));

/// Whether a folder or a zip has several students, by the names that a platform has given them.
pub fn is_a_class(item: &Item, encoding: Option<&'static Encoding>) -> bool {
    top(item, encoding).is_ok_and(|mut top| take_students(&mut top).len() > 1)
}

/// What an export holds, below the folders that only wrap it.
pub fn top(export: &Item, encoding: Option<&'static Encoding>) -> Result<Vec<Item>> {
    let mut folder = export.clone();
    if export.is_zip() {
        let archive = export.archive()?;
        ensure!(archive.count()? <= MOST_ENTRIES, say!("handin-too-many", most = MOST_ENTRIES));
        folder = export.unzipped(&archive, encoding)?;
    }
    let seen = |items: Vec<Item>| items.into_iter().filter(|it| !it.is_hidden()).collect_vec();
    let mut top = seen(folder.inside(encoding)?);
    for _ in 0..DEEPEST {
        let [only] = &top[..] else { break };
        // GitHub Classroom clones `task-login` into `task-submissions`.
        let task = folder.name.trim_end_matches(".zip").strip_suffix("-submissions");
        let login = task.and_then(|task| only.name.strip_prefix(task)?.strip_prefix('-'));
        let inside = only.inside(encoding)?;
        let is_a_student = PATTERNS.iter().any(|pattern| pattern.is_match(&only.name))
            || login.is_some_and(|login| login != "submissions")
            || inside.iter().any(|item| item.name == ".git");
        let inside = seen(inside);
        if is_a_student || inside.is_empty() {
            break;
        }
        (folder, top) = (only.clone(), inside);
    }
    Ok(top)
}

/// Takes out what a platform has named. Gives each student's name, number of attempts and files.
pub fn take_students(top: &mut Vec<Item>) -> Vec<(String, usize, Vec<Item>)> {
    let Some(pattern) = PATTERNS.iter().find(|pattern| fits(pattern, top)) else {
        return Vec::new();
    };
    let mut students = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    for mut item in top.extract_if(.., |item| pattern.is_match(&item.name)) {
        let found = pattern.captures(&item.name).expect("it matches");
        let [name, id, attempt, file] =
            ["name", "id", "attempt", "file"].map(|it| part(&found, it));
        item.name = if file.is_empty() { item.name } else { file };
        students.entry((name, id)).or_default().entry(attempt).or_default().push(item);
    }
    let has_ids = students.keys().any(|(_, id)| !id.is_empty());
    let start = if has_ids { 0 } else { assignment_length(students.keys().map(|(name, _)| name)) };
    let namesakes = students.keys().map(|(name, _)| name.clone()).counts();
    let student = |((name, id), attempts): ((String, String), BTreeMap<_, Vec<Item>>)| {
        let name = match namesakes[&name] {
            _ if name.is_empty() => id,
            1 => name[start..].into(),
            _ => format!("{name}_{id}"),
        };
        (name, attempts.len(), attempts.into_values().next_back().unwrap_or_default())
    };
    students.into_iter().map(student).collect()
}

fn part(found: &Captures, name: &str) -> String {
    found.name(name).map_or("", |part| part.as_str()).into()
}

/// Whether the pattern has named most of what may hold a program.
fn fits(pattern: &Regex, top: &[Item]) -> bool {
    let found = top.iter().filter_map(|item| pattern.captures(&item.name)).collect_vec();
    let matter = top.iter().filter(|it| it.is_folder() || Kind::of(&it.name) != Kind::Other);
    let unfit = matter.filter(|item| !pattern.is_match(&item.name)).count();
    // `lab_1_2_ann.c` and `lab_1_3_bob.c` only look like one student's uploads to Canvas.
    let name = found.iter().map(|it| part(it, "name")).all_equal_value();
    let is_in_doubt = found.iter().any(|it| it.name("upload").is_some())
        && name.is_ok_and(|name| !["", "anon"].contains(&&*name));
    found.len() > unfit && (!is_in_doubt || is_one_program(top))
}

fn is_one_program(items: &[Item]) -> bool {
    let starts =
        |it: Gathered| Links::new(&it.sources).programs().iter().filter(|it| it.starts).count();
    Gathered::of(items, None).is_ok_and(|gathered| starts(gathered) <= 1)
}

/// An assignment's name and a user's may both hold a `_`, but only the first is the same for all.
fn assignment_length<'a>(names: impl Iterator<Item = &'a String> + Clone) -> usize {
    let Some(first) = names.clone().next() else { return 0 };
    let mut ends = first.rmatch_indices('_').map(|(at, _)| at + 1);
    ends.find(|&end| names.clone().all(|name| name.starts_with(&first[..end]))).unwrap_or(0)
}

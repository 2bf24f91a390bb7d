//! Which of a student's files make one program. Each `shown` here is a relative path with `/`.

mod ties;

use crate::{Source, Sources};
use hanoi_run::Language;
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;
use ties::Ties;

/// A header may be asked for under several names. Two that ask for each other must come to an end.
const MOST_NAMES: usize = 4;

pub struct Links<'a> {
    files: &'a [Source],
    ties: Vec<Ties>,
    by_name: HashMap<String, Vec<usize>>,
    /// For a name, each definition that it calls for, with the files that have one.
    givers: HashMap<String, BTreeMap<String, BTreeSet<usize>>>,
}

/// A file, and all that it leads to.
pub struct Program {
    /// Their places, each with the path at which the others look for it.
    pub files: Vec<(usize, String)>,
    /// The first has a `main`, or is a script that does something.
    pub starts: bool,
    /// A name that it needs, and two files with an equal claim to define it.
    pub rivals: Option<(String, usize, usize)>,
}

impl Program {
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.files.iter().map(|&(place, _)| place)
    }

    pub fn first(&self) -> usize {
        self.files[0].0
    }
}

impl<'a> Links<'a> {
    pub fn new(files: &'a [Source]) -> Links<'a> {
        let ties = files.iter().map(Ties::of).collect_vec();
        let names = files.iter().map(|file| loosely(split(&file.shown).1).to_lowercase());
        let mut givers = HashMap::<_, BTreeMap<_, BTreeSet<_>>>::new();
        for (place, ties) in ties.iter().enumerate() {
            for (name, definition) in ties.gives.iter().cloned() {
                givers.entry(name).or_default().entry(definition).or_default().insert(place);
            }
        }
        Links { files, ties, by_name: names.zip(0..).into_group_map(), givers }
    }

    /// Those that are part of no other. What cannot start takes in nothing that can.
    pub fn programs(&self) -> Vec<Program> {
        let places = (0..self.files.len()).filter(|&place| !is_header(&self.files[place].shown));
        let all = places.map(|place| self.program(place)).collect_vec();
        let uses = all.iter().flat_map(|it| it.places().map(|place| (it.first(), place)));
        let uses = HashSet::<_>::from_iter(uses);
        let takes_in = |outer: usize, inner: usize| {
            let (starts, inner_starts) = (self.ties[outer].starts, self.ties[inner].starts);
            starts && !inner_starts || starts == inner_starts && !uses.contains(&(inner, outer))
        };
        let parts = uses.iter().filter(|&&(outer, inner)| takes_in(outer, inner));
        let parts = HashSet::<_>::from_iter(parts.map(|&(_, inner)| inner));
        all.into_iter().filter(|program| !parts.contains(&program.first())).collect()
    }

    pub fn program(&self, first: usize) -> Program {
        let (files, starts) = (vec![(first, self.own_path(first))], self.ties[first].starts);
        let mut program = Program { files, starts, rivals: None };
        // A file that is included may define a name, so all paths are followed before any name.
        let (mut followed, mut linked) = (0, 0);
        while linked < program.files.len() {
            let done = if followed < program.files.len() {
                self.follow_paths(&mut program, followed);
                &mut followed
            } else {
                self.link_names(&mut program, linked);
                &mut linked
            };
            *done += 1;
        }
        program
    }

    /// The program's files, with their paths from the folder that holds them all.
    pub fn sources(&self, program: &Program) -> Sources {
        let (language, path) = (self.files[program.first()].language, &program.files[0].1);
        let depth = program.files.iter().map(|(_, other)| nearness(path, other)).min().unwrap_or(0);
        let source = |(place, path): &(usize, String)| {
            let mut source = self.files[*place].clone();
            source.shown = path.split('/').skip(depth).join("/");
            let was = std::mem::replace(&mut source.language, language);
            if was == language { source } else { source.with_text(&source.text) }
        };
        Sources { files: program.files.iter().map(source).collect() }
    }

    fn own_path(&self, place: usize) -> String {
        let shown = &self.files[place].shown;
        let class = self.ties[place].public_class.as_ref();
        class.and_then(|class| beside(shown, &format!("{class}.java"))).unwrap_or(shown.clone())
    }

    /// A file gets the path at which it is looked for, which stands in for its author's search
    /// path and for a disk that ignores letter case.
    fn follow_paths(&self, program: &mut Program, at: usize) {
        let asker = program.files[at].0;
        for wanted in &self.ties[asker].paths {
            let is_python = self.files[asker].language == Language::Python;
            let (from, path) =
                &program.files[if is_python && !wanted.starts_with('.') { 0 } else { at }];
            if let Some(path) = beside(path, wanted)
                && let Some(found) = self.find(*from, wanted)
                && program.files.iter().all(|(_, taken)| *taken != path)
                && program.places().filter(|&place| place == found).count() < MOST_NAMES
            {
                program.files.push((found, path));
            }
        }
    }

    /// A header may lie anywhere. A module lies below the folder of the one who asks, or below a
    /// folder around that, and so is not mistaken for a library's.
    fn find(&self, from: usize, wanted: &str) -> Option<usize> {
        let Source { shown: asker, language, .. } = &self.files[from];
        let ups = (0..=asker.matches('/').count()).map(|up| "../".repeat(up) + wanted);
        let paths = ups.filter_map(|wanted| beside(asker, &wanted)).collect_vec();
        let named = self.by_name.get(&loosely(split(wanted).1).to_lowercase())?;
        let is_in_reach = |&place: &usize| {
            let shown = loosely(&self.files[place].shown);
            place != from && (language.is_c_or_cpp() || paths.iter().any(|it| loosely(it) == shown))
        };
        named.iter().copied().filter(is_in_reach).max_by_key(|&place| {
            let shown = &self.files[place].shown;
            let is_as_named = split(shown).1 == split(wanted).1;
            (paths.first() == Some(shown), nearness(asker, shown), is_as_named)
        })
    }

    fn link_names(&self, program: &mut Program, at: usize) {
        let (asker, language) = (program.files[at].0, self.files[program.first()].language);
        let can_join = |&place: &usize| match (language, self.files[place].language) {
            (Language::Cpp, Language::Cpp) | (Language::C | Language::Cpp, Language::C) => {
                !self.ties[place].starts && !is_header(&self.files[place].shown)
            }
            (own, other) => own == other,
        };
        let wanted = self.ties[asker].wants.iter().filter_map(|name| self.givers.get(name));
        for (name, givers) in wanted.flatten() {
            if program.places().any(|place| givers.contains(&place)) {
                continue;
            }
            // Of `hanoi.c` and `old.c`, the first goes with `hanoi.h`.
            let claim = |&place: &usize| {
                let shown = &self.files[place].shown;
                let stem = |path| Path::new(path).file_stem();
                let has_twin = program.files.iter().any(|(_, path)| stem(path) == stem(shown));
                let is_named_so = name.rsplit('.').next() == stem(shown).and_then(|it| it.to_str());
                (nearness(&self.files[asker].shown, shown), has_twin, is_named_so)
            };
            let best = givers.iter().copied().filter(can_join).max_set_by_key(claim);
            let Some(&giver) = best.first() else { continue };
            let rival = best.iter().find(|&&it| self.files[it].text != self.files[giver].text);
            program.rivals = program.rivals.take().or(rival.map(|&it| (name.clone(), giver, it)));
            program.files.push((giver, self.own_path(giver)));
        }
    }
}

/// The paths of the files that a source may mean by its includes, imports and classes.
pub fn named_files(source: &Source) -> Vec<String> {
    let ties = Ties::of(source);
    match source.language {
        Language::Java => ties.wants.iter().map(|it| it.replace('.', "/") + ".java").collect(),
        _ => ties.paths,
    }
}

pub fn is_header(path: &str) -> bool {
    let ending = Path::new(path).extension().unwrap_or_default();
    ["h", "hpp", "hh", "hxx", "inc", "inl", "tpp"].iter().any(|it| ending.eq_ignore_ascii_case(it))
}

/// A path's folders, with their last `/`, and its name.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |at| at + 1))
}

/// Where `relative` leads from the folder of `path`, unless that is outside.
fn beside(path: &str, relative: &str) -> Option<String> {
    // Windows reads `C:` as a drive, and `.. ` as `..`.
    if relative.starts_with('/') || relative.contains(':') || relative.contains(" /") {
        return None;
    }
    let mut parts = Vec::new();
    for part in split(path).0.split('/').chain(relative.split('/')) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// How many folders two paths share.
fn nearness(one: &str, other: &str) -> usize {
    let [one, other] = [one, other].map(|path| split(path).0.split_terminator('/'));
    one.zip(other).take_while(|(one, other)| one == other).count()
}

/// A path without what its journey may have changed: the `-1` of a second upload, and the letters
/// that an archive keeps in an unknown encoding.
fn loosely(path: &str) -> String {
    let (folder, name) = split(path);
    let (stem, ending) = name.split_once('.').unwrap_or((name, ""));
    let copied = stem.rsplit_once('-').filter(|(_, copy)| copy.parse::<u8>().is_ok());
    let path = format!("{folder}{}.{ending}", copied.map_or(stem, |(stem, _)| stem));
    let letters = path.chars().map(|it| if it.is_ascii() { it } else { '?' });
    letters.dedup_by(|&one, &next| one == '?' && next == '?').collect()
}

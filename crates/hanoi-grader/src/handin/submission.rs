//! From one person's files to the sources that are judged.

use super::choose::{exercises, is_about_the_tower};
use super::gather::{Gathered, Kind, without_txt};
use super::item::Item;
use super::layout;
use anyhow::{Result, bail, ensure};
use hanoi_messages::command_line::causes;
use hanoi_messages::say;
use hanoi_run::Language;
use hanoi_source::links::{Links, Program, is_header, named_files};
use hanoi_source::{Encoding, Source, Sources, endings};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::Path;

/// How many files a message names.
const LISTED: usize = 5;

pub struct Handin {
    pub sources: Sources,
    /// What was chosen, renamed or left out on the way.
    pub notes: Vec<String>,
}

/// Whether this is a file that [`open`] knows by its name.
pub fn is_known(path: &Path) -> bool {
    let name = path.to_string_lossy();
    Kind::of(&name) != Kind::Other && !is_header(without_txt(&name))
}

/// A file, a folder or a zip. A file stays alone, as on a judge.
pub fn open(path: &Path, encoding: Option<&'static Encoding>) -> Result<Handin> {
    let (mut item, shown) = (Item::at(path), path.display().to_string());
    if !item.is_folder() && (Language::of_file(path).is_some() || !is_known(path)) {
        return Ok(Handin { sources: Source::read(path, encoding)?.into(), notes: Vec::new() });
    }
    let is_folder = item.is_folder();
    let is_a_file = !is_folder && !item.is_zip();
    // One student's verdict must not pass for that of all.
    ensure!(is_a_file || !layout::is_a_class(&item, encoding), say!("handin-class", file = shown));
    item.name = if is_a_file { item.name } else { shown.clone() };
    let mut handin = from_items(&shown, &[item], encoding)?;
    if let [alone] = &mut handin.sources.files[..] {
        if is_a_file {
            alone.shown = shown;
        } else if is_folder {
            alone.shown = path.join(&alone.shown).display().to_string();
        }
    }
    Ok(handin)
}

/// The same, but a file gets those beside it and below it that it names.
pub fn open_with_neighbours(path: &Path, encoding: Option<&'static Encoding>) -> Result<Handin> {
    let (mut handin, item) = (open(path, encoding)?, Item::at(path));
    if item.is_folder() || item.is_zip() {
        return Ok(handin);
    }
    let (named, language) = (named_files(handin.sources.main()), handin.sources.language());
    let named = named.iter().flat_map(|path| path.split('/')).map(str::to_lowercase);
    let named = HashSet::<_>::from_iter(named);
    let is_named =
        |it: &Item| it.name != item.name && named.contains(&without_txt(&it.name).to_lowercase());
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".as_ref());
    let mut beside = Item::at(folder).inside(encoding).unwrap_or_default();
    if !beside.iter().any(is_named) {
        return Ok(handin);
    }
    // What a header declares, any file may define.
    let is_akin =
        |other: Language| other == language || other.is_c_or_cpp() && language.is_c_or_cpp();
    beside.retain(|it| {
        let is_akin = matches!(Kind::of(&it.name), Kind::Source(other) if is_akin(other));
        is_named(it) || is_akin && !it.is_hidden() && it.name != item.name
    });
    let gathered = Gathered::of(&[vec![item], beside].concat(), encoding)?;
    let links = Links::new(&gathered.sources);
    let program = links.program(0);
    if program.files.len() > 1 {
        handin = built_from(&gathered, &links, &program)?;
        let files = listed(program.places().skip(1).unique().map(|place| &gathered.paths[place]));
        handin.notes.push(say!("handin-neighbours", files = files));
    }
    Ok(handin)
}

/// `whole` is what a message calls them together.
pub(super) fn from_items(
    whole: &str,
    items: &[Item],
    encoding: Option<&'static Encoding>,
) -> Result<Handin> {
    let mut gathered = Gathered::of(items, encoding)?;
    let mut obstacles = std::mem::take(&mut gathered.obstacles).into_iter();
    let links = Links::new(&gathered.sources);
    let (likely, others) = exercises(&gathered.sources, &links);
    let firsts =
        |programs: &[Program]| listed(programs.iter().map(|it| &gathered.paths[it.first()]));
    // What could not be read may be the very program.
    if !likely.iter().any(|it| is_about_the_tower(&gathered.sources, it))
        && let Some(obstacle) = obstacles.next()
    {
        return Err(obstacle);
    }
    let program = match &likely[..] {
        [program] => program,
        [] if gathered.paths.is_empty() && gathered.others.is_empty() => {
            bail!(say!("handin-empty", file = whole))
        }
        [] => {
            let files = listed(gathered.paths.iter().chain(&gathered.others));
            bail!(say!("handin-nothing", files = files, endings = endings()))
        }
        _ => bail!(say!("handin-several", file = whole, files = firsts(&likely))),
    };
    let mut handin = built_from(&gathered, &links, program)?;
    if !others.is_empty() {
        let file = &gathered.paths[program.first()];
        handin.notes.push(say!("handin-chosen", file = file, others = firsts(&others)));
    }
    let left_out = obstacles.take(LISTED).map(|it| say!("handin-left-out", cause = causes(&*it)));
    handin.notes.extend(left_out);
    Ok(handin)
}

fn built_from(gathered: &Gathered, links: &Links, program: &Program) -> Result<Handin> {
    let paths = &gathered.paths;
    if let Some((name, one, other)) = &program.rivals {
        bail!(say!("handin-rivals", name = name, one = paths[*one], other = paths[*other]));
    }
    let mut sources = links.sources(program);
    if let [alone] = &mut sources.files[..] {
        alone.shown = paths[program.first()].clone();
    }
    let note = |path: &String| match Kind::of(path) {
        Kind::Notebook => Some(say!("handin-notebook", file = path)),
        _ if without_txt(path) == path => None,
        _ => Some(say!("handin-txt", file = path, name = without_txt(path))),
    };
    let notes = program.places().unique().filter_map(|place| note(&paths[place])).collect();
    Ok(Handin { sources, notes })
}

fn listed<'a>(paths: impl Iterator<Item = &'a String>) -> String {
    let shown = paths.enumerate().map(|(at, path)| if at < LISTED { path } else { "..." });
    let shown = shown.take(LISTED + 1).map(hanoi_messages::harmless);
    shown.reduce(|list, next| say!("handin-list", list = list, next = next)).unwrap_or_default()
}

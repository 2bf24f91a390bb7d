//! Reads the sources of one submission, within limits.

use super::item::{DEEPEST, Item, ending, of_file};
use super::{names, notebook};
use anyhow::{Error, Result, anyhow, ensure};
use hanoi_messages::say;
use hanoi_run::Language;
use hanoi_source::links::is_header;
use hanoi_source::{Encoding, Source};
use std::path::Path;

const MOST_ENTRIES: usize = 100_000;
const MOST_NESTED_ZIPS: usize = 5;
/// Of the sources, the notebooks and the zips within zips, since nothing else is unpacked.
const MOST_UNPACKED_MB: u64 = 200;
/// A syntax tree takes many times the memory of its text.
const MOST_CODE_MB: u64 = 8;
const MOST_SOURCES: usize = 1000;

const OTHER_ARCHIVES: [&str; 7] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];
/// Folders that tools fill, some with sources that are not the student's.
const MADE_FOLDERS: [&str; 10] = [
    "__pycache__",
    "build",
    "cmakefiles",
    "debug",
    "node_modules",
    "out",
    "release",
    "site-packages",
    "target",
    "venv",
];
/// Parts of the names of sources that are no program: an editor's scrap, and JavaScript's tests.
const MADE_FILES: [&str; 3] = ["tempCodeRunnerFile.", ".test.js", ".spec.js"];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Source(Language),
    Notebook,
    Zip,
    OtherArchive,
    Other,
}

impl Kind {
    /// A header counts as C++ until a program takes it.
    pub fn of(name: &str) -> Kind {
        let own = without_txt(name);
        match (Language::of_file(Path::new(own)), &*ending(name)) {
            (Some(language), _) => Kind::Source(language),
            _ if is_header(own) => Kind::Source(Language::Cpp),
            (_, "ipynb") => Kind::Notebook,
            (_, "zip") => Kind::Zip,
            (_, ending) if OTHER_ARCHIVES.contains(&ending) => Kind::OtherArchive,
            _ => Kind::Other,
        }
    }
}

/// Notepad adds that ending, and Windows hides it.
pub fn without_txt(name: &str) -> &str {
    if ending(name) == "txt" { &name[..name.len() - ".txt".len()] } else { name }
}

#[derive(Default)]
pub struct Gathered {
    /// Each under a path that is safe to build at.
    pub sources: Vec<Source>,
    /// The path that each was handed in under.
    pub paths: Vec<String>,
    /// Why something that may hold a source could not be read.
    pub obstacles: Vec<Error>,
    /// The paths of the files that hold none.
    pub others: Vec<String>,
    encoding: Option<&'static Encoding>,
    entries: usize,
    unpacked_bytes: u64,
    code_bytes: u64,
}

/// Where an item lies: the folders that lead to it, and how many of them are zips.
#[derive(Clone, Default)]
struct Trail {
    folders: Vec<String>,
    zips: usize,
}

impl Trail {
    fn to(&self, name: &str, spelled: fn(&str) -> String) -> String {
        let folders = self.folders.iter().map(|folder| spelled(folder) + "/");
        String::from_iter(folders) + &spelled(name)
    }
}

impl Gathered {
    pub fn of(items: &[Item], encoding: Option<&'static Encoding>) -> Result<Gathered> {
        let mut gathered = Gathered { encoding, ..Gathered::default() };
        items
            .iter()
            .try_for_each(|item| gathered.add(item, &Trail::default(), items.len() == 1))?;
        Ok(gathered)
    }

    /// An error is a limit that is passed. A folder or a zip that `is_all` is no part of a path.
    fn add(&mut self, item: &Item, way: &Trail, is_all: bool) -> Result<()> {
        let path = way.to(&item.name, str::to_owned);
        match Kind::of(&item.name) {
            _ if item.is_folder() => self.add_folder(item, way.clone(), is_all)?,
            _ if item.is_link() => _ = self.unless_in_the_way(of_file(&path, item.read())),
            Kind::Zip => self.add_zip(item, way, is_all)?,
            Kind::Source(language) => self.add_source(item, way, Some(language))?,
            Kind::Notebook => self.add_source(item, way, None)?,
            Kind::OtherArchive => self.obstacles.push(anyhow!(say!("handin-no-zip", file = path))),
            Kind::Other => self.others.push(path),
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Item, mut way: Trail, is_all: bool) -> Result<()> {
        let inside = of_file(&way.to(&folder.name, str::to_owned), folder.inside(self.encoding));
        let inside = self.unless_in_the_way(inside).unwrap_or_default();
        way.folders.extend((!is_all).then(|| folder.name.clone()));
        ensure!(way.folders.len() <= DEEPEST, say!("handin-too-deep", most = DEEPEST));
        // A zip's entries are counted when it is opened.
        self.count(if way.zips == 0 { inside.len() } else { 0 })?;
        let is_made = |item: &Item| match item.is_folder() {
            true => MADE_FOLDERS.contains(&&*item.name.to_lowercase()),
            false => MADE_FILES.iter().any(|part| item.name.contains(part)),
        };
        let mut own = inside.iter().filter(|item| !item.is_hidden() && !is_made(item));
        own.try_for_each(|item| self.add(item, &way, false))
    }

    fn add_zip(&mut self, zip: &Item, way: &Trail, is_all: bool) -> Result<()> {
        ensure!(way.zips < MOST_NESTED_ZIPS, say!("handin-too-nested", most = MOST_NESTED_ZIPS));
        self.unpack(if zip.is_packed() { zip.size() } else { 0 })?;
        let path = way.to(&zip.name, str::to_owned);
        let opened = of_file(&path, zip.archive().and_then(|it| Ok((it.count()?, it))));
        let Some((count, archive)) = self.unless_in_the_way(opened) else { return Ok(()) };
        self.count(count)?;
        match self.unless_in_the_way(of_file(&path, zip.unzipped(&archive, self.encoding))) {
            Some(folder) => {
                self.add_folder(&folder, Trail { zips: way.zips + 1, ..way.clone() }, is_all)
            }
            None => Ok(()),
        }
    }

    /// What has no language is a notebook.
    fn add_source(&mut self, file: &Item, way: &Trail, language: Option<Language>) -> Result<()> {
        ensure!(
            self.sources.len() < MOST_SOURCES,
            say!("handin-too-many-sources", most = MOST_SOURCES)
        );
        self.unpack(file.size())?;
        self.parse(language.map_or(0, |_| file.size()))?;
        let path = way.to(&file.name, str::to_owned);
        let source = of_file(&path, file.read()).and_then(|bytes| match language {
            // Visual Studio's `stdafx.h` includes it, and it asks for nothing but Microsoft's kit.
            Some(language) if file.name == "targetver.h" => Ok(Source::new(&path, language, "")),
            Some(language) => Source::of_bytes(&path, language, &bytes, self.encoding),
            None => notebook::source(&path, &bytes),
        });
        let Some(mut source) = self.unless_in_the_way(source) else { return Ok(()) };
        self.parse(language.map_or(source.text.len() as u64, |_| 0))?;
        source.shown = way.to(without_txt(&file.name), names::plain);
        self.sources.push(source);
        self.paths.push(path);
        Ok(())
    }

    fn unless_in_the_way<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|obstacle| self.obstacles.push(obstacle)).ok()
    }

    fn count(&mut self, entries: usize) -> Result<()> {
        self.entries = self.entries.saturating_add(entries);
        ensure!(self.entries <= MOST_ENTRIES, say!("handin-too-many", most = MOST_ENTRIES));
        Ok(())
    }

    fn unpack(&mut self, bytes: u64) -> Result<()> {
        self.unpacked_bytes = self.unpacked_bytes.saturating_add(bytes);
        let fits = self.unpacked_bytes <= MOST_UNPACKED_MB << 20;
        ensure!(fits, say!("handin-too-large", mb = MOST_UNPACKED_MB));
        Ok(())
    }

    fn parse(&mut self, bytes: u64) -> Result<()> {
        self.code_bytes += bytes;
        ensure!(
            self.code_bytes <= MOST_CODE_MB << 20,
            say!("handin-too-much-code", mb = MOST_CODE_MB)
        );
        Ok(())
    }
}

//! A file or a folder, alike on a disk and in a zip. Nothing is read before it is asked for.

use super::archive::{Archive, Entry};
use super::names;
use anyhow::{Context, Result, bail};
use hanoi_messages::say;
use hanoi_source::Encoding;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How deep folders may lie in one another.
pub const DEEPEST: usize = 40;

#[derive(Clone)]
pub struct Item {
    pub name: String,
    place: Place,
}

#[derive(Clone)]
enum Place {
    File(PathBuf),
    Folder(PathBuf),
    PackedFile(Arc<Entry>),
    /// The entries below it, and how many parts of their paths lead to it.
    PackedFolder(Vec<Arc<Entry>>, usize),
    /// Or anything else that is neither a file nor a folder.
    Link,
}

impl Item {
    /// What the user has named, who may do so through a link.
    pub fn at(path: &Path) -> Item {
        let name = path.file_name().unwrap_or(path.as_os_str());
        let name =
            names::decoded(&[(name.as_encoded_bytes(), name.to_str().is_some())], None).remove(0);
        let place = match path.metadata() {
            Ok(facts) if facts.is_dir() => Place::Folder(path.into()),
            Ok(facts) if !facts.is_file() => Place::Link,
            _ => Place::File(path.into()),
        };
        Item { name, place }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.place, Place::Folder(_) | Place::PackedFolder(..))
    }

    pub fn is_link(&self) -> bool {
        matches!(self.place, Place::Link)
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && ending(&self.name) == "zip"
    }

    pub fn is_packed(&self) -> bool {
        matches!(self.place, Place::PackedFile(_))
    }

    /// What a system or an editor has put there, and its owner never sees.
    pub fn is_hidden(&self) -> bool {
        let name = self.name.to_lowercase();
        let is_marked = name.starts_with('.') || name.starts_with("~$");
        is_marked || ["__macosx", "thumbs.db", "desktop.ini"].contains(&&*name)
    }

    pub fn size(&self) -> u64 {
        match &self.place {
            Place::File(path) => path.metadata().map_or(0, |facts| facts.len()),
            Place::PackedFile(entry) => entry.size(),
            _ => 0,
        }
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        match &self.place {
            Place::File(path) => Ok(fs::read(path)?),
            Place::PackedFile(entry) => entry.read(),
            _ => bail!(say!("handin-link")),
        }
    }

    pub fn archive(&self) -> Result<Archive> {
        Ok(match &self.place {
            Place::File(path) => Archive::OnDisk(path.clone().into()),
            _ => Archive::InMemory(self.read()?.into()),
        })
    }

    /// The folder that a zip is.
    pub fn unzipped(&self, archive: &Archive, encoding: Option<&'static Encoding>) -> Result<Item> {
        // Room for the folders around a class's students, and for one part too many.
        let entries = archive.entries(2 * DEEPEST + 2, encoding)?;
        let place = Place::PackedFolder(entries.into_iter().map(Arc::new).collect(), 0);
        Ok(Item { name: self.name.clone(), place })
    }

    /// What a folder holds, in the order of the names.
    pub fn inside(&self, encoding: Option<&'static Encoding>) -> Result<Vec<Item>> {
        let items = match &self.place {
            Place::Folder(path) => on_disk(path, encoding)?,
            Place::PackedFolder(entries, depth) => packed(entries, *depth),
            _ => Vec::new(),
        };
        Ok(items.into_iter().sorted_by(|one, other| one.name.cmp(&other.name)).collect())
    }
}

/// A name's last ending, in lower case.
pub fn ending(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, ending)| ending).to_lowercase()
}

/// Says which file an error is about.
pub fn of_file<T>(file: &str, result: Result<T>) -> Result<T> {
    result.with_context(|| say!("cannot-read-file", file = file))
}

fn on_disk(folder: &Path, encoding: Option<&'static Encoding>) -> Result<Vec<Item>> {
    let entries: Vec<_> = fs::read_dir(folder)?.try_collect()?;
    let raw = entries.iter().map(fs::DirEntry::file_name).collect_vec();
    let raw = raw.iter().map(|name| (name.as_encoded_bytes(), false)).collect_vec();
    let item = |(name, entry): (String, &fs::DirEntry)| {
        let place = match entry.file_type()? {
            kind if kind.is_dir() => Place::Folder(entry.path()),
            kind if kind.is_file() => Place::File(entry.path()),
            _ => Place::Link,
        };
        Ok(Item { name, place })
    };
    names::decoded(&raw, encoding).into_iter().zip(&entries).map(item).collect()
}

fn packed(entries: &[Arc<Entry>], depth: usize) -> Vec<Item> {
    let (mut items, mut folders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for entry in entries {
        match &entry.path[depth..] {
            [name] if !name.is_empty() => {
                let place =
                    if entry.is_link() { Place::Link } else { Place::PackedFile(entry.clone()) };
                items.push(Item { name: name.clone(), place });
            }
            [name, _, ..] => folders.entry(name).or_default().push(entry.clone()),
            _ => {}
        }
    }
    let folder = |(name, below): (&String, _)| Item {
        name: name.clone(),
        place: Place::PackedFolder(below, depth + 1),
    };
    items.extend(folders.into_iter().map(folder));
    items
}

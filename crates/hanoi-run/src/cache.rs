//! Remembers what a compiler produced, by the hash of everything that went into it.
//!
//! Nothing runs from the cache. Each caller gets a copy that has been held to a checksum, so
//! neither damage nor another run can change a result, and a cache that fails only costs time.

use crate::scratch;
use anyhow::Result;
use itertools::Itertools;
use sha2::{Digest, Sha256};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, io};
use tempfile::TempDir;
use walkdir::WalkDir;

/// In an entry: the checksum of the others.
const SUM: &str = "sum";
const FILES: &str = "files";
/// Trimming reads the whole cache, which a class must not pay for each of its files. So it comes
/// ever more seldom, but at least after so many.
const STORES_TO_A_TRIM: usize = 256;

static STORED: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone)]
pub struct Cache {
    folder: PathBuf,
    largest_bytes: u64,
}

impl Cache {
    /// Past `largest_bytes`, the entries that were used longest ago are removed.
    pub fn new(folder: PathBuf, largest_bytes: u64) -> Cache {
        Cache { folder, largest_bytes }
    }

    /// The cache of a clone, which `cargo clean` empties.
    pub fn in_target(target: &Path) -> Cache {
        Cache::new(target.join("hanoi-cache"), u64::MAX)
    }

    /// A folder as `make` filled it for this `key`. A failure is not remembered.
    ///
    /// The key must hold all that the result depends on: the input, the flags and the version.
    pub fn remember(
        &self,
        key: &[&[u8]],
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<TempDir> {
        let mut hasher = Sha256::new();
        key.iter().for_each(|part| add(&mut hasher, part));
        let entry = self.folder.join(hex::encode(&hasher.finalize()[..16]));
        if let Ok(Some(copy)) = restore(&entry) {
            return Ok(copy);
        }
        let folder = scratch::folder()?;
        make(folder.path())?;
        _ = self.store(folder.path(), &entry);
        Ok(folder)
    }

    fn store(&self, made: &Path, entry: &Path) -> io::Result<()> {
        // One entry must not push all the others out.
        if !scratch::fits(made, self.largest_bytes / 2) {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        let draft = tempfile::tempdir_in(&self.folder)?;
        copy(made, &draft.path().join(FILES))?;
        fs::write(draft.path().join(SUM), checksum(made)?)?;
        _ = fs::remove_dir_all(entry);
        fs::rename(draft.path(), entry)?;
        let stored = STORED.fetch_add(1, Relaxed);
        let is_due = stored.is_multiple_of(STORES_TO_A_TRIM) || [16, 64].contains(&stored);
        if is_due && self.largest_bytes < u64::MAX {
            self.trim()?;
        }
        Ok(())
    }

    /// What a killed run has left grows old and goes like the rest.
    fn trim(&self) -> io::Result<()> {
        let entries = fs::read_dir(&self.folder)?.flatten().map(|entry| {
            let parts = WalkDir::new(entry.path()).into_iter().flatten();
            let facts = parts.filter_map(|part| part.metadata().ok()).collect_vec();
            let used = facts.iter().filter_map(|it| it.modified().ok()).max();
            (used, facts.iter().map(fs::Metadata::len).sum::<u64>(), entry.path())
        });
        let mut total = 0;
        for (_, bytes, path) in entries.sorted().rev() {
            total += bytes;
            if total > self.largest_bytes {
                _ = fs::remove_dir_all(path);
            }
        }
        Ok(())
    }
}

fn restore(entry: &Path) -> Result<Option<TempDir>> {
    let (sum, folder) = (fs::read_to_string(entry.join(SUM))?, scratch::folder()?);
    copy(&entry.join(FILES), folder.path())?;
    let marker = fs::File::options().append(true).open(entry.join(SUM));
    _ = marker.and_then(|file| file.set_modified(std::time::SystemTime::now()));
    Ok((checksum(folder.path())? == sum).then_some(folder))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        match entry.file_type()? {
            kind if kind.is_dir() => copy(&entry.path(), &to.join(entry.file_name()))?,
            kind if kind.is_file() => drop(fs::copy(entry.path(), to.join(entry.file_name()))?),
            // A link could lead anywhere, and a pipe might never end.
            _ => return Err(io::ErrorKind::InvalidData.into()),
        }
    }
    Ok(())
}

fn checksum(folder: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            add(&mut hasher, entry.file_name().as_encoded_bytes());
            add(&mut hasher, format!("{:?}", entry.metadata()?.permissions()).as_bytes());
            add(&mut hasher, &fs::read(entry.path())?);
        }
    }
    Ok(hex::encode(hasher.finalize()))
}

fn add(hasher: &mut Sha256, part: &[u8]) {
    hasher.update((part.len() as u64).to_le_bytes());
    hasher.update(part);
}

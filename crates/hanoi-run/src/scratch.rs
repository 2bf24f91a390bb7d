//! Temporary files, which go when their last user does.

use anyhow::{Context, Result};
use hanoi_messages::say;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};
use tempfile::TempDir;

/// What a file or a folder counts for at least, so that a limit on bytes bounds their number too.
const LEAST_BYTES: u64 = 64 << 10;

/// It is closed to other users.
pub fn folder() -> Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    if let Some(permissions) = for_the_owner() {
        builder.permissions(permissions);
    }
    builder.tempdir().map_err(|cause| {
        let (folder, cause) = (env::temp_dir(), cause.kind());
        anyhow::anyhow!(say!("process-temporary-folder", folder = folder.display(), cause = cause))
    })
}

fn for_the_owner() -> Option<fs::Permissions> {
    cfg_select! {
        unix => { Some(std::os::unix::fs::PermissionsExt::from_mode(0o700)) }
        _ => { None }
    }
}

/// Lets the owner read, write and run it.
pub(crate) fn open_up(path: &Path) -> io::Result<()> {
    for_the_owner().map_or(Ok(()), |permissions| fs::set_permissions(path, permissions))
}

/// Whether all that is in a folder takes at most so many bytes. What cannot be measured does not.
pub(crate) fn fits(folder: &Path, mut bytes: u64) -> bool {
    let mut folders = vec![folder.to_path_buf()];
    while let Some(folder) = folders.pop() {
        let entries = match folder.read_dir().or_else(|_| open_up(&folder).and(folder.read_dir())) {
            Ok(entries) => entries,
            Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
            Err(_) => return false,
        };
        for entry in entries.flatten() {
            let Ok(facts) = entry.metadata() else { continue };
            let Some(left) = bytes.checked_sub(facts.len().max(LEAST_BYTES)) else { return false };
            bytes = left;
            folders.extend(facts.is_dir().then(|| entry.path()));
        }
    }
    true
}

/// A program's own folder, which goes whatever the program has done there.
pub(crate) struct Home(TempDir);

impl Home {
    pub fn new() -> Result<Home> {
        folder().map(Home)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Home {
    /// Folders that are locked, or nested very deep, would defeat the removal. So each is unlocked,
    /// and moved to one pile.
    fn drop(&mut self) {
        if fs::remove_dir(self.path()).is_ok() || self.path().is_symlink() {
            return;
        }
        let Ok(pile) = folder() else { return };
        let (mut folders, mut count) = (vec![self.path().to_path_buf()], 0);
        _ = open_up(self.path());
        while let Some(folder) = folders.pop() {
            let entries = folder.read_dir().into_iter().flatten().flatten();
            for inner in entries.filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir())) {
                count += 1;
                let place = pile.path().join(count.to_string());
                let moved = open_up(&inner.path()).and(fs::rename(inner.path(), &place));
                folders.extend(moved.is_ok().then_some(place));
            }
        }
    }
}

/// A file that stays at least as long as this does.
pub struct Held {
    path: PathBuf,
    /// Set if the file is ours to remove.
    folder: Option<Arc<TempDir>>,
}

impl Held {
    /// A file of the user's.
    pub fn lasting(path: &Path) -> Held {
        Held { path: path.into(), folder: None }
    }

    pub fn within(folder: &Arc<TempDir>, name: &str) -> Held {
        Held { path: folder.path().join(name), folder: Some(folder.clone()) }
    }

    pub fn holding(bytes: &[u8]) -> Result<Held> {
        let file = Held::within(&Arc::new(folder()?), "text");
        fs::write(&*file, bytes)
            .with_context(|| say!("cannot-write-file", file = file.display()))?;
        Ok(file)
    }
}

impl Deref for Held {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.path
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if self.folder.is_some() {
            _ = fs::remove_file(&self.path);
        }
    }
}

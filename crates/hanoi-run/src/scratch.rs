//! Temporary files, which go when their last user does.

use anyhow::{Context, Result};
use hanoi_messages::say;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};
use tempfile::TempDir;

pub fn folder() -> Result<TempDir> {
    tempfile::tempdir().map_err(|cause| {
        let (folder, cause) = (env::temp_dir(), cause.kind());
        anyhow::anyhow!(say!("process-temporary-folder", folder = folder.display(), cause = cause))
    })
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

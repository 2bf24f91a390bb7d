//! Remembers texts that the bundler itself works out.

use crate::Workspace;
use anyhow::Result;
use hanoi_run::Cache;
use std::{env, fs};

pub struct Memory {
    pub cache: Cache,
    /// Tells this build of the bundler from any other.
    build: String,
}

impl Memory {
    pub fn of(workspace: &Workspace) -> Result<Memory> {
        let program = env::current_exe()?.metadata()?;
        let build = format!("{} {:?}", program.len(), program.modified()?);
        Ok(Memory { cache: workspace.verifier.cache.clone(), build })
    }

    /// What `make` gave for this `key`, which must hold all that it depends on.
    pub fn text(&self, key: &[&str], make: impl FnOnce() -> Result<String>) -> Result<String> {
        let key =
            Vec::from_iter(key.iter().chain([&self.build.as_str()]).map(|part| part.as_bytes()));
        let entry =
            self.cache.remember(&key, |folder| Ok(fs::write(folder.join("text"), make()?)?))?;
        Ok(fs::read_to_string(entry.path().join("text"))?)
    }
}

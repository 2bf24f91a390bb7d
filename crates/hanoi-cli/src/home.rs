//! Where the problems come from, and where results are kept.

use anyhow::{Context, Result};
use hanoi_catalogue::Catalogue;
use hanoi_messages::say;
use hanoi_run::{Cache, Oracle};
use std::env;
use std::path::PathBuf;

/// The hidden command with which this program is its own oracle.
pub const ORACLE_COMMAND: &str = "__oracle";

/// A clone's recipes name its folder and its `target/` in these, to be used in place of the
/// compiled-in problems and the user's cache.
const ROOT_VARIABLE: &str = "HANOI_ROOT";
const CACHE_VARIABLE: &str = "HANOI_CACHE";

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
const CACHE_BYTES: u64 = 128 << 20;

fn named_by(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}

pub fn catalogue() -> Result<Catalogue> {
    named_by(ROOT_VARIABLE)
        .map_or_else(|| Catalogue::compiled_in(FILES), |it| Catalogue::from_folder(&it))
}

pub fn oracle() -> Oracle {
    let id = |path: &str| Some(path.strip_prefix("problems/")?.strip_suffix("/spec.rs")?.into());
    let specs = FILES.iter().filter_map(|(path, _)| id(path)).collect();
    Oracle::new(specs, || Ok(vec![env::current_exe()?.into(), ORACLE_COMMAND.into()]))
}

/// It may be missing or read-only.
pub fn cache_folder() -> Result<PathBuf> {
    let usual = || Some(dirs::cache_dir()?.join("hanoi"));
    named_by(CACHE_VARIABLE)
        .or_else(usual)
        .with_context(|| say!("home-no-cache", variable = CACHE_VARIABLE))
}

pub fn cache() -> Result<Cache> {
    Ok(Cache::new(cache_folder()?.join("programs"), CACHE_BYTES))
}

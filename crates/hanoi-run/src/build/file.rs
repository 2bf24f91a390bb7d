//! A binary or an executable script, made ready to run confined.

use super::installation::Installation;
use super::language::Language;
use super::tool::Tool;
use crate::excerpt::head;
use crate::scratch;
use anyhow::{Context, Result};
use hanoi_messages::say;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A script's first line lies in these, and so do the names that a binary takes from libraries.
const START_BYTES: usize = 1 << 16;

pub struct ProgramFile {
    pub shown: String,
    /// It runs as a copy in here, since a shared disk such as WSL's `/mnt/c` cannot be granted.
    pub folder: TempDir,
    pub words: Vec<String>,
    /// What it needs of a toolchain.
    pub paths: Vec<PathBuf>,
    /// It calls the C library's `tmpfile`, which insists on `/tmp` and so fails.
    pub needs_tmp: bool,
}

impl ProgramFile {
    /// The first word is the file.
    pub fn new(words: &[String]) -> Result<ProgramFile> {
        let (shown, folder) = (words[0].clone(), scratch::folder()?);
        let copy = folder.path().join(Path::new(&shown).file_name().unwrap_or_default());
        File::open(&shown)
            .and_then(|mut file| io::copy(&mut file, &mut File::create(&copy)?))
            .and_then(|_| scratch::open_up(&copy))
            .with_context(|| say!("cannot-read-file", file = shown))?;
        let start = String::from_utf8_lossy(&head(&copy, START_BYTES)?).into_owned();
        let (interpreter, paths) = match start.strip_prefix("#!") {
            Some(line) => interpreter(line).unwrap_or_default(),
            // The compiler here has probably built it, with libraries of its own.
            None => (vec![], Tool::find(Language::Cpp, None).map_or(vec![], |it| it.paths())),
        };
        let words = [&interpreter[..], &[copy.display().to_string()], &words[1..]].concat();
        Ok(ProgramFile { shown, folder, words, paths, needs_tmp: start.contains("\0tmpfile") })
    }
}

/// The real Python or Node behind a script's first line, with its arguments, and its paths.
///
/// Asking runs it unconfined, so it must be on the user's `PATH`: a stranger wrote that line.
fn interpreter(text: &str) -> Option<(Vec<String>, Vec<PathBuf>)> {
    let words = text.lines().next()?.split_whitespace();
    let mut words = words.skip_while(|word| word.ends_with("/env") || word.starts_with('-'));
    let named = Path::new(words.next()?);
    let language = Language::of_interpreter(named).filter(|it| it.is_script())?;
    let is_meant = |it: &PathBuf| it == named || it.file_name() == Some(named.as_os_str());
    let command = which::which_all(named.file_name()?).ok()?.find(is_meant)?;
    let command = std::path::absolute(command).ok()?;
    let Installation { program, paths, .. } = Installation::of(language, &command, None)?;
    let program = program.display().to_string();
    Some(([program].into_iter().chain(words.map(String::from)).collect(), paths))
}

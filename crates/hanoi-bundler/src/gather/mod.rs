//! Gathers a problem and its libraries into one text that holds everything, a module per library.
//!
//! That text is a bundle already, and the last resort. Each file is prepared on its own and
//! remembered, so gathering parses only what has changed.

mod cfg;
mod crates;
mod docs;
mod paths;
mod prepare;

pub use crates::Crates;

use crate::edit::words;
use crate::memory::Memory;
use anyhow::{Context, Result, ensure};
use crates::Crate;
use hanoi_messages::say;
use itertools::Itertools;
use prepare::{MARK, prepare};
use std::fs;
use std::path::Path;

pub struct Whole {
    pub text: String,
    /// The modules at the top of `text` that are libraries.
    pub libraries: Vec<String>,
}

/// Errors name files from `root`.
pub fn gather(crates: &Crates, root: &Path, memory: &Memory) -> Result<Whole> {
    let load = |source: &Crate| {
        let mut loader = Loader { source, root, memory, hoisted: String::new() };
        let body = loader.load(&source.root, &source.root.with_file_name(""), 0)?;
        anyhow::Ok((loader.hoisted, body))
    };
    let (attributes, solution) = load(&crates.solution)?;
    let (mut before, mut after) = (String::new(), String::new());
    let libraries = crates.libraries.iter().filter_map(|it| it.module.clone()).collect_vec();
    for (library, name) in crates.libraries.iter().zip(&libraries) {
        let (macros, body) = load(library)?;
        let module = format!("\n#[allow(unused)]\nmod {name} {{\n{macros}{body}\n}}\n");
        // A macro reaches the text below it: a library's must, and the solution's must not.
        let mut own = solution.split("macro_rules!").skip(1).filter_map(|rest| words(rest).next());
        if !macros.is_empty() {
            before += &format!("#[macro_use]{module}");
        } else if own.any(|name| body.contains(&format!("{name}!"))) {
            before += &module;
        } else {
            after += &module;
        }
    }
    Ok(Whole { text: format!("{attributes}{before}{solution}\n{after}"), libraries })
}

struct Loader<'a> {
    source: &'a Crate,
    root: &'a Path,
    memory: &'a Memory,
    /// What must stand at the top of the crate.
    hoisted: String,
}

impl Loader<'_> {
    fn shown(&self, file: &Path) -> String {
        file.strip_prefix(self.root).unwrap_or(file).display().to_string()
    }

    fn read(&self, file: &Path) -> Result<Vec<u8>> {
        fs::read(file).with_context(|| say!("cannot-read-file", file = self.shown(file)))
    }

    /// A file, with what it includes pasted in. Its child modules live in `folder`.
    fn load(&mut self, file: &Path, folder: &Path, depth: usize) -> Result<String> {
        let shown = self.shown(file);
        ensure!(depth < 32, say!("bundle-includes-itself", file = shown));
        let text = String::from_utf8(self.read(file)?).context(shown.clone())?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        // A first line such as `#!/usr/bin/env` is a comment to rustc.
        let is_script = text.starts_with("#!/");
        let text = if is_script { format!("//{text}") } else { text };
        let key = format!("{} {}", self.source.key(), depth == 0);
        let prepare = || prepare(&text, self.source, depth == 0);
        let prepared = self.memory.text(&["prepared", &key, &text], prepare).context(shown)?;

        let mut pasted = String::new();
        for (code, mark) in prepared.split(MARK).chain([""]).tuples() {
            pasted += code;
            let Some((action, subject)) = mark.split_once(' ') else { continue };
            let (beside, inside) = (file.with_file_name("").join(subject), folder.join(subject));
            let mut load = |file: &Path, folder: &Path| self.load(file, folder, depth + 1);
            pasted += &match action {
                "mod" if inside.join("mod.rs").exists() => load(&inside.join("mod.rs"), &inside)?,
                "mod" => load(&inside.with_extension("rs"), &inside)?,
                "path" => load(&beside, &beside.with_file_name(""))?,
                "inner-path" => load(&inside, &inside.with_file_name(""))?,
                "include" => String::from_utf8(self.read(&beside)?)?,
                "include_str" => format!("{:?}", String::from_utf8(self.read(&beside)?)?),
                "include_bytes" => format!("b\"{}\"", self.read(&beside)?.escape_ascii()),
                _ => {
                    self.hoisted += &format!("{subject}\n");
                    continue;
                }
            };
        }
        Ok(pasted)
    }
}

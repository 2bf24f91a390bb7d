//! A language's compiler or interpreter on this machine, and the commands that use it.

use super::installation::{self, Installation};
use super::language::Language;
use super::recipe::{Recipe, as_argument};
use crate::cache::Cache;
use crate::confinement::Cell;
use crate::process;
use anyhow::{Context, Result};
use hanoi_messages::say;
use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock};

/// What compilers and compiled programs find in their environment.
const ENVIRONMENT: [(&str, &str); 3] =
    [("LC_ALL", "C.UTF-8"), ("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8")];
/// These would change the speed, the limits or the messages of a program that is not confined.
const NOT_ON_A_JUDGE: [&str; 10] = [
    "PYTHONUNBUFFERED",
    "PYTHON_COLORS",
    "RUST_BACKTRACE",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "NODE_OPTIONS",
    "FORCE_COLOR",
    "LANGUAGE",
    "ONLINE_JUDGE",
];
/// The JVM refuses a larger stack.
const LARGEST_STACK_MB: u64 = 1024;
/// What `-Xmn` gives to young objects.
const YOUNG_MB: u64 = 16;
/// Node's own, which is what its binary has on Windows.
const USUAL_STACK_KB: u64 = 984;

pub struct Tool {
    language: Language,
    path: PathBuf,
    /// Changes when it is replaced.
    pub identity: String,
    /// It is asked for only when it is needed, as a shim takes its time.
    installation: OnceLock<Option<Installation>>,
    cache: OnceLock<Cache>,
}

impl Tool {
    /// What the tool tells of itself is kept in the first cache that is given.
    pub fn find(language: Language, cache: Option<&Cache>) -> Result<Arc<Tool>> {
        static FOUND: Mutex<BTreeMap<Language, Arc<Tool>>> = Mutex::new(BTreeMap::new());
        let mut found = FOUND.lock().expect("no holder panics");
        let tool = found.get(&language).cloned().or_else(|| {
            let mut candidates = language.compilers.iter().flat_map(which::which);
            candidates.find_map(|path| Tool::at(path, language, cache)).map(Arc::new)
        });
        process::check_interruption()?;
        let tool = tool.with_context(|| {
            let tools = language.compilers.join(" / ");
            say!("build-no-compiler", language = language.name, tools = tools)
        })?;
        cache.map(|cache| tool.cache.get_or_init(|| cache.clone()));
        Ok(found.entry(language).or_insert(tool).clone())
    }

    fn at(path: PathBuf, language: Language, cache: Option<&Cache>) -> Option<Tool> {
        let (mut path, mut installation) = (std::path::absolute(path).ok()?, OnceLock::new());
        // A shim can take ten times as long to start as Python itself, and Windows has a `python`
        // that only opens its store.
        if language == Language::Python {
            let real = Installation::of(language, &path, cache)?;
            (path, installation) = (real.program.clone(), Some(real).into());
        }
        let identity = installation::identity(&path)?;
        Some(Tool { language, path, identity, installation, cache: OnceLock::new() })
    }

    fn installation(&self) -> Option<&Installation> {
        let ask = || Installation::of(self.language, &self.path, self.cache.get());
        self.installation.get_or_init(ask).as_ref()
    }

    pub fn version(&self) -> Option<(u32, u32)> {
        self.installation()?.version
    }

    /// What it, and the programs that it builds, must be able to read.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.installation().map_or_else(|| vec![self.path.clone()], |it| it.paths.clone())
    }

    /// One of the language's commands, for a recipe whose files lie in `folder`.
    pub fn words(
        &self,
        pattern: &[&str],
        recipe: &Recipe,
        folder: &Path,
        mb: u64,
        is_confined: bool,
    ) -> Vec<String> {
        let program = || {
            let real = is_confined.then(|| self.installation()).flatten();
            real.map_or(&self.path, |it| &it.program)
        };
        let stack_kb = if cfg!(unix) { mb.min(64) * 1024 / 2 } else { USUAL_STACK_KB };
        let value = |name: &str| match name {
            "heap-mb" => (mb + YOUNG_MB).to_string(),
            "stack-mb" => mb.min(LARGEST_STACK_MB).to_string(),
            "stack-kb" => stack_kb.to_string(),
            "class" => recipe.class.trim_start_matches(['-', '@']).into(),
            "own" => as_argument(&recipe.own),
            "entry" => as_argument(&recipe.entry),
            "folder" => format!("{}{MAIN_SEPARATOR}", folder.display()),
            "java" => installation::java_beside(program()).display().to_string(),
            "tool" => program().display().to_string(),
            _ => format!("{{{name}}}"),
        };
        let names = recipe.files.iter().map(|(name, _)| name);
        let sources = names.filter(|name| Language::of_file(name.as_ref()) == Some(self.language));
        let fill = |word: &&str| match *word {
            "{units}" => recipe.units.iter().map(|name| as_argument(name)).collect(),
            "{files}" => sources.clone().map(|name| as_argument(name)).collect(),
            // In one pass, since a file's name may hold braces too.
            word => vec![String::from_iter(
                word.split(['{', '}'])
                    .enumerate()
                    .map(|(at, part)| if at % 2 == 1 { value(part) } else { part.into() }),
            )],
        };
        pattern.iter().flat_map(fill).collect()
    }
}

/// A command without the variables that a judge would not have. `words` is not empty.
pub fn command(words: &[String]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    for name in NOT_ON_A_JUDGE.into_iter().filter(|name| std::env::var_os(name).is_some()) {
        command.env_remove(name);
    }
    command
}

/// The same in `folder`, and speaking UTF-8.
pub fn command_in(words: &[String], folder: &Path, cell: Option<&Cell>) -> Command {
    let mut command = command(words);
    cell.inspect(|cell| cell.set_environment(&mut command));
    command.current_dir(folder).envs(ENVIRONMENT);
    command
}

//! A language's compiler or interpreter on this machine, and the commands that use it.

use super::language::Language;
use super::recipe::Recipe;
use crate::process;
use anyhow::{Context, Result};
use hanoi_messages::say;
use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

/// What compilers and compiled programs find in their environment.
const ENVIRONMENT: [(&str, &str); 3] =
    [("LC_ALL", "C.UTF-8"), ("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8")];
/// These would change a program's speed, its limits or its messages.
const NOT_ON_A_JUDGE: [&str; 9] = [
    "PYTHONUNBUFFERED",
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

#[derive(Clone)]
pub struct Tool {
    path: PathBuf,
    /// Changes when it is replaced. Asking `javac` for its version would take a third of a second.
    pub identity: String,
}

impl Tool {
    pub fn find(language: Language) -> Result<Tool> {
        static FOUND: Mutex<BTreeMap<&str, Tool>> = Mutex::new(BTreeMap::new());
        let mut found = FOUND.lock().expect("no holder panics");
        if let Some(tool) = found.get(language.key) {
            return Ok(tool.clone());
        }
        let mut candidates = language.compilers.iter().flat_map(which::which);
        let tool = candidates.find_map(|path| Tool::at(path, language).transpose()).transpose()?;
        let tool = tool.with_context(|| {
            say!(
                "build-no-compiler",
                language = language.name,
                tools = language.compilers.join(" / ")
            )
        })?;
        Ok(found.entry(language.key).or_insert(tool).clone())
    }

    fn at(mut path: PathBuf, language: Language) -> Result<Option<Tool>> {
        if !language.probe.is_empty() {
            let mut command = Command::new(&path);
            command.args(language.probe);
            path = String::from_utf8_lossy(&process::output(command)?.stdout).trim().into();
        }
        let Ok(facts) = path.metadata() else { return Ok(None) };
        let identity = format!("{path:?} {} {:?}", facts.len(), facts.modified().ok());
        Ok(Some(Tool { path: std::path::absolute(path)?, identity }))
    }

    /// One of the language's commands, for a recipe whose files lie in `folder`.
    pub fn words(&self, pattern: &[&str], recipe: &Recipe, folder: &Path, mb: u64) -> Vec<String> {
        // Windows often has an older `java` on the path than its `javac`.
        let java = which::which_in("java", self.path.parent(), ".").unwrap_or("java".into());
        let stack_kb = if cfg!(unix) { mb.min(64) * 1024 / 2 } else { USUAL_STACK_KB };
        let values = [
            ("{heap-mb}", (mb + YOUNG_MB).to_string()),
            ("{stack-mb}", mb.min(LARGEST_STACK_MB).to_string()),
            ("{stack-kb}", stack_kb.to_string()),
            ("{class}", recipe.class.clone()),
            ("{own}", recipe.own.clone()),
            ("{entry}", recipe.entry.clone()),
            ("{folder}", format!("{}{MAIN_SEPARATOR}", folder.display())),
            ("{java}", java.display().to_string()),
            ("{tool}", self.path.display().to_string()),
        ];
        let fill = |word: &&str| match *word {
            "{units}" => recipe.units.clone(),
            "{files}" => recipe.files.iter().map(|(name, _)| name.clone()).collect(),
            word => vec![
                values
                    .iter()
                    .fold(word.into(), |it: String, (name, value)| it.replace(name, value)),
            ],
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
pub fn command_in(words: &[String], folder: &Path) -> Command {
    let mut command = command(words);
    command.current_dir(folder).envs(ENVIRONMENT);
    command
}

//! Compiles a recipe once, and remembers the result.

use super::program::Program;
use super::recipe::Recipe;
use super::tool::{Tool, command_in};
use crate::cache::Cache;
use crate::{cores, process, scratch};
use anyhow::{Context, Result, bail};
use hanoi_messages::say;
use itertools::Itertools;
use std::path::Path;
use std::{fmt, fs};

/// The compiler's message about a source that it refuses.
#[derive(Debug)]
pub struct CompileError(pub String);

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}\n{}", say!("build-refused"), self.0)
    }
}

impl std::error::Error for CompileError {}

pub struct Built {
    pub program: Program,
    /// What the compiler said, with the source under its own name.
    pub warnings: String,
    /// The flags of the dialect that it needed, if the first would not do.
    pub dialect: String,
}

/// Tries each dialect in turn. If none will do, the error is a [`CompileError`] from the first.
pub fn build(recipe: &Recipe, cache: &Cache) -> Result<Built> {
    let (tool, settings) = (Tool::find(recipe.language)?, recipe.identity());
    let key = [env!("CARGO_PKG_VERSION"), &tool.identity, &settings].map(str::as_bytes);
    let folder = cache.remember(&key, |folder| compile(&tool, recipe, folder))?;
    let read = |name| fs::read_to_string(folder.path().join(name));
    let (warnings, dialect) =
        (read("warnings")?.replace(&recipe.own, &recipe.shown), read("dialect")?);
    Ok(Built { program: Program::compiled(tool, recipe.clone(), folder), warnings, dialect })
}

fn compile(tool: &Tool, recipe: &Recipe, folder: &Path) -> Result<()> {
    write_files(recipe, folder)?;
    let too_new = |message: &str| recipe.newest_cpp.is_some() && message.lines().any(is_too_new);
    let dialects = recipe.language.dialects.iter().filter(|dialect| {
        recipe.newest_cpp.is_none_or(|newest| dialect.year.is_some_and(|year| year <= newest))
    });
    let mut refusal = None;
    for dialect in dialects {
        let (compiled, message) = invoke(tool, recipe, dialect.flags, folder)?;
        if compiled && !too_new(&message) {
            let needed = if refusal.is_some() { dialect.flags.join(" ") } else { String::new() };
            write(&folder.join("dialect"), &needed)?;
            return write(&folder.join("warnings"), &message);
        }
        refusal.get_or_insert(message);
    }
    check_the_tool(tool, recipe)?;
    Err(CompileError(of_the_users_file(&refusal.unwrap_or_default(), recipe)).into())
}

/// Compilers let a newer C++ through with only a warning.
fn is_too_new(line: &str) -> bool {
    let Some((_, warning)) = line.split_once("warning: ") else { return false };
    let is_extension = |rest: &str| rest.get(2..).is_some_and(|it| it.starts_with(" extension"));
    warning.contains("only available with") || warning.split("C++").skip(1).any(is_extension)
}

/// A compiler's message without Node's own frames, or what follows in a driver from a first error.
fn of_the_users_file(message: &str, Recipe { own, entry, shown, .. }: &Recipe) -> String {
    let mut has_own_error = false;
    let is_wanted = |line: &&str| {
        has_own_error |= line.starts_with(own) && line.contains("error");
        let is_of_the_driver = has_own_error && entry != own && line.starts_with(entry);
        !is_of_the_driver && !line.contains("(node:")
    };
    message.lines().take_while(is_wanted).join("\n").replace(own, shown)
}

/// Fails if the compiler would refuse any source, since that is no fault of this one.
fn check_the_tool(tool: &Tool, refused: &Recipe) -> Result<()> {
    process::check_space(&std::env::temp_dir())?;
    let (language, folder) = (refused.language, scratch::folder()?);
    let least = Recipe::new(language, "", language.least);
    write_files(&least, folder.path())?;
    if let (false, message) = invoke(tool, &least, &[], folder.path())? {
        let message = message.lines().next().unwrap_or_default();
        bail!(say!("build-broken-compiler", language = language.name, message = message));
    }
    Ok(())
}

fn invoke(tool: &Tool, recipe: &Recipe, dialect: &[&str], folder: &Path) -> Result<(bool, String)> {
    let mut command = command_in(&tool.words(recipe.language.compile, recipe, folder, 0), folder);
    // A compiler that is killed leaves its temporary files, so they go where ours are removed.
    command
        .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")))
        .args(dialect)
        .args(recipe.all_flags());
    let (reply, _) = cores::in_company(|| process::output(command));
    let reply = reply?;
    let message = String::from_utf8_lossy(&[reply.stdout, reply.stderr].concat()).replace('\r', "");
    let inside = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    Ok((reply.status.success(), message.trim_end().replace(&inside, "")))
}

fn write_files(recipe: &Recipe, folder: &Path) -> Result<()> {
    recipe.files.iter().try_for_each(|(name, text)| write(&folder.join(name), text))
}

fn write(path: &Path, text: &str) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text));
    written.with_context(|| say!("cannot-write-file", file = path.display()))
}

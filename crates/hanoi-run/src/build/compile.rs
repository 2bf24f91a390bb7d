//! Compiles a recipe once, and remembers the result.

use super::language::{Dialect, Language};
use super::program::Program;
use super::recipe::{Recipe, as_argument};
use super::tool::{Tool, command_in};
use crate::cache::Cache;
use crate::confinement::{self, Cell, Refusal};
use crate::{cores, process, scratch};
use anyhow::{Context, Result, bail, ensure};
use hanoi_messages::say;
use itertools::Itertools;
use std::path::{Component, Path};
use std::{fmt, fs};

/// What a confined compiler may write. A large array that has a value is in its output twice.
const ROOM_BYTES: u64 = 1 << 30;
/// Our notes in a build's folder.
const WARNINGS: &str = ".hanoi-warnings";
const DIALECT: &str = ".hanoi-dialect";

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
    let is_confined = !recipe.is_trusted && confinement::is_wanted()?;
    let (tool, mut recipe) = (Tool::find(recipe.language, Some(cache))?, recipe.clone());
    if is_confined {
        keep_temporary_files_at_home(&mut recipe);
    }
    // What was built unconfined may hold a file that a confined compiler is refused.
    let settings = format!("{is_confined} {}", recipe.identity());
    let key = [env!("CARGO_PKG_VERSION"), &tool.identity, &settings].map(str::as_bytes);
    let compiler = Compiler { tool: &tool, is_confined };
    let folder = cache.remember(&key, |folder| compiler.compile(&recipe, folder))?;
    let read = |name| fs::read_to_string(folder.path().join(name));
    let (warnings, dialect) = (recipe.in_the_owners_names(&read(WARNINGS)?), read(DIALECT)?);
    Ok(Built { program: Program::compiled(tool, recipe, folder, is_confined), warnings, dialect })
}

/// One more file takes time to compile, so only a program that names these functions gets it.
fn keep_temporary_files_at_home(recipe: &mut Recipe) {
    let needs_it = |(_, text): &(_, String)| text.contains("tmpfile") || text.contains("tmpnam");
    if recipe.language.is_c_or_cpp() && recipe.files.iter().any(needs_it) {
        let name = format!("spare/temporary.{}", recipe.language.extensions[0]);
        recipe.add(&name, include_str!("temporary.c"));
        recipe.units.push(name);
    }
}

struct Compiler<'a> {
    tool: &'a Tool,
    is_confined: bool,
}

impl Compiler<'_> {
    fn compile(&self, recipe: &Recipe, folder: &Path) -> Result<()> {
        write_files(recipe, folder)?;
        let too_new = |said: &str| recipe.newest_cpp.is_some() && said.lines().any(is_too_new);
        let dialects = recipe.language.dialects.iter().filter(|dialect| {
            recipe.newest_cpp.is_none_or(|newest| dialect.year.is_some_and(|year| year <= newest))
        });
        let is_asked = |&(place, dialect): &(usize, &Dialect)| match recipe.dialect.as_deref() {
            Some("") => place == 0,
            asked => asked.is_none_or(|flags| flags == dialect.flags.join(" ")),
        };
        let mut first = None;
        for (place, dialect) in dialects.enumerate().filter(is_asked) {
            let (compiled, message) = self.invoke(recipe, dialect.flags, folder)?;
            if compiled && !too_new(&message) {
                // A confined linker cannot make its output executable.
                _ = scratch::open_up(&folder.join("main.exe"));
                let needed = if place > 0 { dialect.flags.join(" ") } else { String::new() };
                write(&folder.join(DIALECT), &needed)?;
                return write(&folder.join(WARNINGS), &message);
            }
            first.get_or_insert(message);
        }
        if recipe.dialect.is_none() {
            self.check_the_tool(recipe.language)?;
        }
        let message = of_the_users_file(&first.unwrap_or_default(), recipe);
        // A compiler quotes the source, whose own words must not pass for a refusal.
        let is_refused = |line: &str| {
            line.contains("error")
                && !line.starts_with(' ')
                && Refusal::shown_by(line) == Some(Refusal::File)
        };
        let refused = self.is_confined && message.lines().any(is_refused);
        let lines = [message].into_iter().chain(refused.then(|| say!("refused-to-the-compiler")));
        Err(CompileError(lines.format("\n").to_string()).into())
    }

    /// Fails if the compiler would refuse any source, since that is no fault of this one.
    fn check_the_tool(&self, language: Language) -> Result<()> {
        process::check_space(&std::env::temp_dir())?;
        let (least, folder) = (Recipe::new(language, "", language.least), scratch::folder()?);
        write_files(&least, folder.path())?;
        let (false, message) = self.invoke(&least, &[], folder.path())? else { return Ok(()) };
        // The source is our own, so it is safe to see whether the confinement is to blame.
        let free = Compiler { is_confined: false, ..*self };
        let works_free = self.is_confined && free.invoke(&least, &[], folder.path())?.0;
        let (language, message) = (language.name, message.lines().next().unwrap_or_default());
        bail!(match works_free {
            true => say!("confinement-breaks-the-compiler", language = language, message = message),
            false => say!("build-broken-compiler", language = language, message = message),
        })
    }

    fn invoke(&self, recipe: &Recipe, dialect: &[&str], folder: &Path) -> Result<(bool, String)> {
        let cell = self.is_confined.then(|| {
            // Rust links with C's compiler.
            let linker = (recipe.language == Language::Rust).then(|| Tool::find(Language::C, None));
            let linker = linker.into_iter().flatten().flat_map(|it| it.paths());
            Cell::new(folder, ROOM_BYTES, linker.chain(self.tool.paths()).collect())
        });
        let words = self.tool.words(recipe.language.compile, recipe, folder, 0, self.is_confined);
        let mut command = command_in(&words, folder, cell.as_ref());
        // A compiler that is killed leaves its temporary files, so they go where ours are removed.
        command
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")))
            .args(dialect)
            .args(recipe.all_flags());
        let reply = cores::in_company(|| process::output_in(command, cell)).0?;
        let message = [reply.stdout, reply.stderr].concat();
        let message = String::from_utf8_lossy(&message).replace('\r', "");
        let inside = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        Ok((reply.status.success(), message.trim_end().replace(&inside, "")))
    }
}

/// Compilers let a newer C++ through with only a warning.
fn is_too_new(line: &str) -> bool {
    let Some((_, warning)) = line.split_once("warning: ") else { return false };
    let is_extension = |rest: &str| rest.get(2..).is_some_and(|it| it.starts_with(" extension"));
    warning.contains("only available with") || warning.split("C++").skip(1).any(is_extension)
}

/// A compiler's message without Node's warnings and own frames, or what follows in a driver from a
/// first error.
fn of_the_users_file(message: &str, recipe: &Recipe) -> String {
    let (own, entry) = (&as_argument(&recipe.own), &as_argument(&recipe.entry));
    let mut has_own_error = false;
    let is_wanted = |line: &&str| {
        has_own_error |= line.starts_with(own) && line.contains("error");
        let is_of_the_driver = has_own_error && entry != own && line.starts_with(entry);
        !is_of_the_driver && !line.contains("(node:")
    };
    let is_a_warning = |line: &&str| line.starts_with("(node:") || line.starts_with("(Use `node");
    let mut lines = message.lines().filter(|line| !is_a_warning(line)).take_while(is_wanted);
    recipe.in_the_owners_names(&lines.join("\n"))
}

/// The names may come from a stranger's archive.
fn write_files(recipe: &Recipe, folder: &Path) -> Result<()> {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    for (name, text) in &recipe.files {
        // On Windows, a name such as CON leads to a device.
        let is_inside = Path::new(name).components().all(is_plain)
            && std::path::absolute(folder.join(name))?.starts_with(std::path::absolute(folder)?);
        ensure!(is_inside, say!("build-bad-name", file = format!("{name:?}")));
        [name.clone(), as_argument(name)]
            .iter()
            .dedup()
            .try_for_each(|it| write(&folder.join(it), text))?;
    }
    Ok(())
}

fn write(path: &Path, text: &str) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text));
    written.with_context(|| say!("cannot-write-file", file = path.display()))
}

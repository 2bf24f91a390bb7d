//! Something that can be run: a binary, a command or a compiled source.

use super::language::Language;
use super::recipe::Recipe;
use super::tool::{self, Tool};
use crate::confinement::Refusal;
use crate::process::{self, Limits, Run};
use crate::scratch;
use anyhow::{Context, Result};
use hanoi_messages::say;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{MAIN_SEPARATOR, Path};
use std::sync::OnceLock;
use tempfile::TempDir;

pub struct Program {
    pub language: Option<Language>,
    form: Form,
}

enum Form {
    /// It runs in the user's own folder.
    Command(Vec<String>),
    /// Each run is in an empty folder, as on a judge, so it finds no file of its owner's.
    Compiled(Box<Compiled>),
}

struct Compiled {
    tool: Tool,
    recipe: Recipe,
    folder: TempDir,
    /// The command, which is the same for every run.
    words: OnceLock<Vec<String>>,
}

/// How to run a program once.
pub struct Call<'a> {
    pub input: &'a Path,
    pub arguments: &'a [String],
    /// Variables for this run alone.
    pub environment: &'a [(&'a str, String)],
    /// These include what a virtual machine needs for itself.
    pub limits: &'a Limits,
    /// The environment variable that names a second file for output.
    pub output_variable: Option<&'a str>,
    /// The input has no end, as at a terminal. It must fit in a pipe.
    pub keep_open: bool,
}

impl<'a> Call<'a> {
    pub fn new(input: &'a Path, limits: &'a Limits) -> Call<'a> {
        Call {
            input,
            arguments: &[],
            environment: &[],
            limits,
            output_variable: None,
            keep_open: false,
        }
    }
}

pub struct Ran {
    pub run: Run,
    /// With the source under its own name.
    pub stderr: String,
    /// A file that it has created in its empty folder.
    pub left_behind: Option<OsString>,
    /// What its confinement kept from it, as far as that is known. It may have done well without.
    pub refused: Option<Refusal>,
}

impl Program {
    pub fn binary(path: &Path) -> Program {
        Program::command(vec![path.display().to_string()], None)
    }

    /// `words` is not empty.
    pub fn command(words: Vec<String>, language: Option<Language>) -> Program {
        Program { language, form: Form::Command(words) }
    }

    /// A stranger's binary or script, and its arguments.
    pub fn file(words: Vec<String>, language: Option<Language>) -> Result<Program> {
        Ok(Program::command(words, language))
    }

    pub(super) fn compiled(tool: Tool, recipe: Recipe, folder: TempDir) -> Program {
        let language = Some(recipe.language);
        let compiled = Compiled { tool, recipe, folder, words: OnceLock::new() };
        Program { language, form: Form::Compiled(Box::new(compiled)) }
    }

    /// Whether each run has a folder of its own, so that several can go on at once.
    pub fn is_compiled(&self) -> bool {
        matches!(self.form, Form::Compiled(_))
    }

    pub fn recipe_and_folder(&self) -> Option<(&Recipe, &Path)> {
        match &self.form {
            Form::Command(_) => None,
            Form::Compiled(it) => Some((&it.recipe, it.folder.path())),
        }
    }

    /// Bytes that differ for another program.
    pub fn identity(&self) -> Result<Vec<u8>> {
        match &self.form {
            Form::Command(words) => Ok(std::fs::read(&words[0])?),
            Form::Compiled(it) => Ok((it.tool.identity.clone() + &it.recipe.identity()).into()),
        }
    }

    /// A virtual machine keeps the memory limit of the first call.
    pub fn run(&self, call: &Call) -> Result<Ran> {
        let (mut command, home) = match &self.form {
            Form::Command(words) => (tool::command(words), None),
            Form::Compiled(compiled) => {
                let home = scratch::folder()?;
                let mut command = tool::command_in(compiled.words(call.limits), home.path());
                command.envs(compiled.recipe.online_judge.then_some(("ONLINE_JUDGE", "1")));
                command.envs(compiled.recipe.environment.iter().cloned());
                (command, Some(home))
            }
        };
        command.envs(call.environment.iter().cloned());
        process::confine(command.args(call.arguments), call.limits);
        let input = File::open(call.input);
        let input = input.with_context(|| say!("cannot-read-file", file = call.input.display()))?;
        let (input, _writer) = match call.keep_open {
            true => {
                let (reader, mut writer) = io::pipe()?;
                io::copy(&mut &input, &mut writer)?;
                (reader.into(), Some(writer))
            }
            false => (input.into(), None),
        };
        let run = process::run_with(command, input, call.limits, call.output_variable)?;

        let mut stderr = String::from_utf8_lossy(&run.stderr).into_owned();
        if let Form::Compiled(compiled) = &self.form {
            let inside = format!("{}{MAIN_SEPARATOR}", compiled.folder.path().display());
            stderr =
                stderr.replace(&inside, "").replace(&compiled.recipe.own, &compiled.recipe.shown);
        }
        let left_behind =
            home.and_then(|home| Some(home.path().read_dir().ok()?.next()?.ok()?.file_name()));
        Ok(Ran { run, stderr, left_behind, refused: None })
    }
}

impl Compiled {
    fn words(&self, limits: &Limits) -> &[String] {
        self.words.get_or_init(|| {
            let Compiled { tool, recipe, folder, .. } = self;
            let own_mb = recipe.language.machine.map_or(0, |machine| machine.extra_mb);
            let mb = (limits.memory_bytes >> 20).saturating_sub(own_mb).clamp(2, 1 << 16);
            let (machine, rest) = recipe.language.run.split_at(1);
            let pattern = [machine, &recipe.machine_flags, rest].concat();
            [tool.words(&pattern, recipe, folder.path(), mb), recipe.arguments.clone()].concat()
        })
    }
}

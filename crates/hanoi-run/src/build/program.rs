//! Something that can be run: a binary, a command or a compiled source.

use super::file::ProgramFile;
use super::language::Language;
use super::recipe::Recipe;
use super::tool::{self, Tool};
use crate::confinement::{self, Cell, Refusal};
use crate::process::{self, End, Limits, Run};
use crate::scratch::Home;
use anyhow::{Context, Result, bail};
use hanoi_messages::say;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use tempfile::TempDir;

/// What a confined program may write in its folder.
const ROOM_BYTES: u64 = 64 << 20;
/// How a shell, Python and Node say that something is not there.
const MISSING: [&str; 3] = ["No such file", "No module named", "Cannot find module"];

pub struct Program {
    pub language: Option<Language>,
    form: Form,
    /// Folders that confined runs have left empty. Making a new one slows a short run down.
    homes: Mutex<Vec<Home>>,
}

enum Form {
    /// It runs in the user's own folder, unconfined.
    Command(Vec<String>),
    /// It runs confined, in an empty folder.
    File(ProgramFile),
    /// Each run is in an empty folder, as on a judge, so it finds no file of its owner's.
    Compiled(Box<Compiled>),
}

struct Compiled {
    tool: Arc<Tool>,
    recipe: Recipe,
    folder: TempDir,
    is_confined: bool,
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
    fn new(language: Option<Language>, form: Form) -> Program {
        Program { language, form, homes: Mutex::default() }
    }

    pub fn binary(path: &Path) -> Program {
        Program::command(vec![path.display().to_string()], None)
    }

    /// `words` is not empty.
    pub fn command(words: Vec<String>, language: Option<Language>) -> Program {
        Program::new(language, Form::Command(words))
    }

    /// A stranger's binary or script, and its arguments.
    pub fn file(words: Vec<String>, language: Option<Language>) -> Result<Program> {
        Ok(match confinement::is_wanted()? {
            true => Program::new(language, Form::File(ProgramFile::new(&words)?)),
            false => Program::command(words, language),
        })
    }

    pub(super) fn compiled(
        tool: Arc<Tool>,
        recipe: Recipe,
        folder: TempDir,
        is_confined: bool,
    ) -> Program {
        let language = Some(recipe.language);
        let compiled = Compiled { tool, recipe, folder, is_confined, words: OnceLock::new() };
        Program::new(language, Form::Compiled(Box::new(compiled)))
    }

    /// Whether each run has a folder of its own, so that several can go on at once.
    pub fn is_compiled(&self) -> bool {
        matches!(self.form, Form::Compiled(_))
    }

    pub fn recipe_and_folder(&self) -> Option<(&Recipe, &Path)> {
        match &self.form {
            Form::Command(_) | Form::File(_) => None,
            Form::Compiled(it) => Some((&it.recipe, it.folder.path())),
        }
    }

    /// Bytes that differ for another program.
    pub fn identity(&self) -> Result<Vec<u8>> {
        match &self.form {
            Form::Command(words) => Ok(std::fs::read(&words[0])?),
            Form::File(it) => Ok(std::fs::read(&it.shown)?),
            Form::Compiled(it) => Ok((it.tool.identity.clone() + &it.recipe.identity()).into()),
        }
    }

    /// A virtual machine keeps the memory limit of the first call.
    pub fn run(&self, call: &Call) -> Result<Ran> {
        self.run_beside(call, &[], &[])
    }

    /// The same for a program that may also read some paths, and write some files.
    pub(crate) fn run_beside(
        &self,
        call: &Call,
        readable: &[PathBuf],
        writable: &[PathBuf],
    ) -> Result<Ran> {
        let (words, folder, paths) = match &self.form {
            Form::Command(words) => (&words[..], None, None),
            Form::File(it) => (&it.words[..], Some(it.folder.path()), Some(it.paths.clone())),
            Form::Compiled(it) => (it.words(call.limits), Some(it.folder.path()), it.paths()),
        };
        let homes = || self.homes.lock().expect("no holder panics");
        let home = folder.map(|_| homes().pop().map_or_else(Home::new, Ok)).transpose()?;
        let cell = paths.zip(home.as_ref()).map(|(mut paths, home)| {
            // Opening /dev/stdin counts as opening the file behind it.
            paths.extend(folder.into_iter().chain([call.input]).map(PathBuf::from));
            let mut cell = Cell::new(home.path(), ROOM_BYTES, [&paths, readable].concat());
            cell.writable = writable.into();
            cell
        });
        let is_confined = cell.is_some();
        let mut command = match &home {
            Some(home) => tool::command_in(words, home.path(), cell.as_ref()),
            None => tool::command(words),
        };
        if let Form::Compiled(compiled) = &self.form {
            command.envs(compiled.recipe.online_judge.then_some(("ONLINE_JUDGE", "1")));
            command.envs(compiled.recipe.environment.iter().cloned());
        }
        command.envs(call.environment.iter().cloned());
        process::set_limits(command.args(call.arguments), call.limits);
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
        let run = process::run_in(command, input, call.limits, call.output_variable, cell);
        let run = run.or_else(|error| match error.downcast_ref::<io::Error>() {
            Some(cause) if is_confined && cause.kind() == ErrorKind::PermissionDenied => {
                bail!(self.cannot_run(&cause.to_string()))
            }
            _ => Err(error),
        })?;

        let mut stderr = String::from_utf8_lossy(&run.stderr).into_owned();
        if let Some(folder) = folder {
            stderr = stderr.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        if let Form::Compiled(compiled) = &self.form {
            stderr = compiled.recipe.in_the_owners_names(&stderr);
        }
        let refused = if is_confined { self.refusal(&run, &stderr)? } else { None };
        let left_behind = home
            .as_ref()
            .and_then(|home| Some(home.path().read_dir().ok()?.next()?.ok()?.file_name()));
        homes().extend(home.filter(|_| is_confined && left_behind.is_none()));
        Ok(Ran { run, stderr, left_behind, refused })
    }

    /// It is an error if the confinement has kept it from running, which is no fault of its.
    fn refusal(&self, run: &Run, stderr: &str) -> Result<Option<Refusal>> {
        let is_a_file = matches!(self.form, Form::File(_));
        if let (End::Exited(status), None) = (run.end, run.overstepped) {
            // The loader, `env` and a shell end so if they cannot run something.
            let lacks_a_part = matches!(status.code(), Some(126 | 127))
                && (is_a_file && !stderr.is_empty() || stderr.contains("loading shared libraries"));
            if lacks_a_part {
                bail!(self.cannot_run(stderr.lines().last().unwrap_or_default()));
            } else if is_a_file && Some(status) == process::forbidden() {
                bail!(self.cannot_run(&say!("confinement-32-bits")));
            } else if !status.success() && matches!(&self.form, Form::File(it) if it.needs_tmp) {
                bail!(self.cannot_run(&say!("confinement-needs-tmp")));
            }
        }
        let misses_one = is_a_file && MISSING.iter().any(|mark| stderr.contains(mark));
        let shown = Refusal::shown_by(stderr).or(misses_one.then_some(Refusal::Neighbour));
        Ok(run.overstepped.or(shown))
    }

    fn cannot_run(&self, cause: &str) -> String {
        let program = match &self.form {
            Form::Command(words) => &words[0],
            Form::File(it) => &it.shown,
            Form::Compiled(it) => &it.recipe.shown,
        };
        let cause = crate::escape_start(cause.as_bytes(), 300);
        say!("confinement-breaks-the-program", program = program, cause = cause)
    }
}

impl Compiled {
    /// What it needs of its toolchain, if it is confined. A program in Rust holds all of that.
    fn paths(&self) -> Option<Vec<PathBuf>> {
        let is_whole = self.recipe.language == Language::Rust;
        self.is_confined.then(|| if is_whole { Vec::new() } else { self.tool.paths() })
    }

    fn words(&self, limits: &Limits) -> &[String] {
        self.words.get_or_init(|| {
            let Compiled { tool, recipe, folder, .. } = self;
            let own_mb = recipe.language.machine.map_or(0, |machine| machine.extra_mb);
            let mb = (limits.memory_bytes >> 20).saturating_sub(own_mb).clamp(2, 1 << 16);
            let (machine, rest) = recipe.language.run.split_at(1);
            let pattern = [machine, &recipe.machine_flags, rest].concat();
            tool.words(&pattern, recipe, folder.path(), mb, self.is_confined)
        })
    }
}

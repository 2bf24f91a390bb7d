//! Where a compiler or interpreter really is, as it tells when asked.
//!
//! The command on the `PATH` may be a version manager's shim, which cannot work confined. So it is
//! asked unconfined, with nothing of a submission in sight, and the real program is started.

use super::language::Language;
use crate::cache::Cache;
use crate::excerpt::head;
use crate::process;
use anyhow::{Context, ensure};
use itertools::Itertools;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use walkdir::WalkDir;

/// Each prints its version, itself, and then what else it needs.
const PYTHON: &str = "import sys; from os.path import join
site, custom = map(sys.modules.get, ['site', 'sitecustomize'])
lines = [sys.version.split()[0], sys.executable, join(sys.prefix, 'lib'), join(sys.base_prefix, 'lib'),
    getattr(site, 'USER_SITE', ''), getattr(custom, '__file__', '')]
sys.stdout.buffer.write('\\n'.join(filter(None, lines)).encode())";
const NODE: &str = "process.versions.node + '\\n' + process.execPath";
/// A folder that holds one of these is a prefix, such as `/usr` or a virtual environment.
const OF_A_PREFIX: [&str; 4] = ["bin", "lib", "lib64", "libexec"];

pub struct Installation {
    pub program: PathBuf,
    pub version: Option<(u32, u32)>,
    /// The files and folders that it must read.
    pub paths: Vec<PathBuf>,
}

impl Installation {
    /// `None` if the command gives no answer. A shim's answer may change, so it is not remembered.
    pub fn of(language: Language, command: &Path, cache: Option<&Cache>) -> Option<Installation> {
        let (mut answer, identity) = (None, identity(command)?);
        let remembered = cache.and_then(|cache| {
            let key =
                format!("{:?}", (language, identity, env::home_dir(), PYTHON, language.parts));
            let folder = cache.remember(&[key.as_bytes()], |folder| {
                let lines = answer.insert(ask(language, command)).as_ref().context("no answer")?;
                let is_itself = fs::canonicalize(&lines[1])? == fs::canonicalize(command)?;
                ensure!(is_itself && head(command, 2)? != b"#!");
                Ok(fs::write(folder.join("answer"), lines.join("\n"))?)
            });
            let text = fs::read_to_string(folder.ok()?.path().join("answer")).ok()?;
            Some(text.split('\n').map(String::from).collect_vec())
        });
        let lines = remembered.or_else(|| answer.unwrap_or_else(|| ask(language, command)))?;
        let paths = lines[1..].iter().map(PathBuf::from).filter(|path| path.exists()).collect();
        Some(Installation { program: lines.get(1)?.into(), version: version(&lines[0]), paths })
    }
}

/// It changes when the file is replaced.
pub fn identity(path: &Path) -> Option<String> {
    let facts = path.metadata().ok()?;
    Some(format!("{path:?} {} {:?}", facts.len(), facts.modified().ok()))
}

/// The `java` of the JDK that `javac` belongs to. Another may be on the `PATH`, or linked beside it.
pub fn java_beside(javac: &Path) -> PathBuf {
    let beside = |javac: &Path| which::which_in("java", javac.parent(), ".").ok();
    beside(&resolved(javac)).or_else(|| beside(javac)).unwrap_or("java".into())
}

/// On Windows this would give a kind of path that tools refuse.
fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).ok().filter(|_| cfg!(unix)).unwrap_or(path.into())
}

/// The version, the real program, and the other paths.
fn ask(language: Language, command: &Path) -> Option<Vec<String>> {
    let (mut named, mut linked) = (Vec::new(), Vec::new());
    let (version, program) = match language {
        Language::C | Language::Cpp => {
            let lists = answer(command, &["-print-search-dirs"])?;
            let lists = lists.lines().filter_map(|line| Some(line.split_once(": =")?.1));
            named.extend(lists.flat_map(env::split_paths));
            (answer(command, &["-dumpversion"])?, command.into())
        }
        Language::Java => {
            let (home, version) = jdk(command)?;
            // Distributions move its settings to /etc, and leave links.
            let parts = language.parts.iter().flat_map(|part| WalkDir::new(home.join(part)));
            let links = parts.flatten().filter(walkdir::DirEntry::path_is_symlink);
            linked.extend(links.flat_map(|link| fs::canonicalize(link.path())));
            // Java 8 calls itself 1.8.
            let version = version.strip_prefix("1.").unwrap_or(&version).into();
            (version, which::which_in("javac", Some(home.join("bin")), ".").ok()?)
        }
        Language::Python | Language::JavaScript => {
            // Without -I, Python would import from the current folder, where submissions may lie.
            let words: &[_] =
                if language == Language::Python { &["-I", "-c", PYTHON] } else { &["-p", NODE] };
            let answer = answer(command, words)?;
            let mut lines = answer.lines();
            let (version, program) = lines.next_tuple()?;
            named.extend(lines.map(PathBuf::from));
            (version.into(), program.into())
        }
        Language::Rust => {
            let bin = PathBuf::from(answer(command, &["--print", "sysroot"])?).join("bin");
            let program = which::which_in("rustc", Some(bin), ".").unwrap_or(command.into());
            (answer(&program, &["--version"])?, program)
        }
    };
    named.push(program.clone());
    // What has yet to be installed counts too, unless only a `..` leads there.
    let named = named.iter().map(|path| resolved(path));
    let named = named.filter(|path| !path.components().contains(&Component::ParentDir));
    let (files, prefixes): (Vec<_>, Vec<_>) =
        named.map(|path| (path.is_file().then(|| path.clone()), prefixes(&path))).unzip();
    let parts = prefixes.into_iter().flatten().cartesian_product(language.parts);
    let paths = parts.map(|(prefix, part)| prefix.join(part));
    let paths = [program].into_iter().chain(files.into_iter().flatten()).chain(paths).chain(linked);
    Some([version].into_iter().chain(paths.unique().map(|it| it.display().to_string())).collect())
}

/// Only the parts of a prefix are ever granted, as it may be the home folder, or a class's.
fn prefixes(path: &Path) -> Vec<PathBuf> {
    let part = path.ancestors().find(|it| OF_A_PREFIX.iter().any(|part| it.ends_with(part)));
    // What lies in /var/lib is data.
    let own = part.and_then(Path::parent).filter(|it| it.is_absolute() && *it != "/var");
    // In an environment of conda's, each package uses the others' libraries.
    let shared = path.ancestors().find(|it| it.join("conda-meta").is_dir());
    own.into_iter().chain(shared).map(PathBuf::from).collect()
}

/// Its folder and its version.
fn jdk(javac: &Path) -> Option<(PathBuf, String)> {
    let after = |text: &str, start| {
        text.lines().find_map(|line| line.trim().strip_prefix(start)).map(String::from)
    };
    // Asking takes a tenth of a second, which most JDKs spare us.
    let around = resolved(javac).parent()?.with_file_name("");
    let release = fs::read_to_string(around.join("release")).unwrap_or_default();
    after(&release, "JAVA_VERSION=\"").map(|version| (around, version)).or_else(|| {
        let words = ["-XshowSettings:properties", "-version"];
        let settings = answer(&java_beside(javac), &words)?;
        let home = after(&settings, "java.home = ")?;
        Some((
            home.strip_suffix("jre").unwrap_or(&home).into(),
            after(&settings, "java.version = ")?,
        ))
    })
}

fn answer(program: &Path, words: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    command.args(words).env("LC_ALL", "C.UTF-8");
    // These would add the user's own folders to the answer, or colours.
    for name in ["LIBRARY_PATH", "COMPILER_PATH", "NODE_OPTIONS", "FORCE_COLOR"] {
        command.env_remove(name);
    }
    // A file among the submissions could name any program to rustup or asdf as their toolchain.
    // pyenv's can only choose among the versions that are installed.
    if !program.to_string_lossy().contains("pyenv") {
        command.current_dir(program.ancestors().last()?);
    }
    let output = process::output(command).ok().filter(|output| output.status.success())?;
    let bytes = if output.stdout.is_empty() { output.stderr } else { output.stdout };
    Some(String::from_utf8_lossy(&bytes).trim().into())
}

/// The first two numbers. A second that is missing is 0.
fn version(text: &str) -> Option<(u32, u32)> {
    let mut numbers = text.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse);
    Some((numbers.next()?, numbers.next().unwrap_or(0)))
}

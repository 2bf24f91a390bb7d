//! What the words after a problem's id stand for: a source to compile, or a command.

use crate::handin::{self, Handin};
use anyhow::{Context, Result, bail, ensure};
use hanoi_messages::say;
use hanoi_run::build::Language;
use hanoi_run::excerpt::head;
use hanoi_source::Encoding;
use hanoi_source::{Sources, endings};
use std::path::Path;

pub enum Submission {
    Source(Sources),
    /// A binary or an executable script, and its arguments.
    File(Vec<String>),
    /// The user's own words, which run as they are typed. Not empty.
    Command(Vec<String>),
}

impl Submission {
    /// With the notes on how it was opened.
    pub fn new(
        words: &[String],
        encoding: Option<&'static Encoding>,
    ) -> Result<(Submission, Vec<String>)> {
        let mut words = match words {
            // On Windows a backslash is no escape.
            [quoted] if !Path::new(quoted).exists() => match cfg!(windows) {
                true => shlex::split(&quoted.replace('\\', "/")).unwrap_or_default(),
                false => shlex::split(quoted).unwrap_or_default(),
            },
            words => words.to_vec(),
        };
        let first = Path::new(words.first().with_context(|| say!("call-empty-command"))?);
        let is_bare = first.components().count() == 1;
        let on_the_path = is_bare && which::which(first).is_ok();
        if is_source(first) || first.is_dir() && !on_the_path {
            let is_another = |word: &Path| handin::is_known(word) || word.is_dir();
            if let Some(second) = words[1..].iter().find(|word| is_another(word.as_ref())) {
                bail!(say!("call-two-sources", first = words[0], second = second));
            }
            if let Some(word) = words.get(1) {
                bail!(say!("call-stray-word", word = word, file = words[0]));
            }
            let Handin { sources, notes } = handin::open(first, encoding)?;
            return Ok((Submission::Source(sources), notes));
        }
        if first.is_file() && !on_the_path {
            ensure!(
                is_executable(first),
                say!("call-not-executable", file = first.display(), endings = endings())
            );
            let is_a_tool = words.len() > 1 && is_a_tool(first);
            words[0].insert_str(0, if is_bare { "./" } else { "" });
            if !is_a_tool {
                return Ok((Submission::File(words), Vec::new()));
            }
        }
        Ok((Submission::Command(words), Vec::new()))
    }

    pub fn sources(&self) -> Option<&Sources> {
        match self {
            Submission::Source(sources) => Some(sources),
            Submission::File(_) | Submission::Command(_) => None,
        }
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Submission::Source(sources) => Some(sources.language()),
            Submission::File(words) | Submission::Command(words) => Language::of_command(words),
        }
    }
}

/// Whether the first word of a submission is a file to compile, and not a command.
pub fn is_source(word: &Path) -> bool {
    handin::is_known(word) && (word.components().count() == 1 || !is_script(word))
}

/// Whether a path names a command of the user's, as `/bin/sh` and `venv/bin/python` do.
fn is_a_tool(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let is_installed =
        path.parent().is_some_and(|it| it.ends_with("bin") || it.ends_with("Scripts"));
    is_installed && Language::of_interpreter(path).is_some()
        || which::which_all(name).into_iter().flatten().any(|it| it == path)
}

/// Whether the file can be run as it is, by an interpreter that it names itself and that is here.
fn is_script(path: &Path) -> bool {
    let start = head(path, 200).unwrap_or_default();
    let line = start.split(|&byte| byte == b'\n').next().and_then(|it| it.strip_prefix(b"#!"));
    let line = String::from_utf8_lossy(line.unwrap_or_default());
    let interpreter =
        line.split(' ').find(|it| !it.is_empty() && !it.ends_with("/env") && !it.starts_with('-'));
    cfg!(unix) && is_executable(path) && interpreter.is_some_and(|it| which::which(it).is_ok())
}

/// On a disk of Windows every file has the mode of a program, a student's documents too.
#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    path.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::mode(&it) & 0o111 != 0)
        && !["txt", "md", "doc", "docx", "pdf", "zip"]
            .iter()
            .any(|it| ending.eq_ignore_ascii_case(it))
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["exe", "com", "bat", "cmd"].iter().any(|known| ending.eq_ignore_ascii_case(known))
}

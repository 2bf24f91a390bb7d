//! `--reports`: each student's whole report, in a file of its own.

use anyhow::{Context, Result, bail};
use hanoi_grader::handin::{Student, distinct, plain};
use hanoi_messages::{harmless, say};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// At four bytes each, and with a number and an ending, a file system takes so many.
const LONGEST_NAME: usize = 60;

/// The file of each student.
pub struct Reports(Vec<PathBuf>);

impl Reports {
    /// Fails before anyone is judged if a file is in the way.
    pub fn new(folder: &Path, students: &[Student]) -> Result<Reports> {
        // Of a path, it is the end that tells students apart.
        let name = |student: &Student| {
            let extra = student.name.chars().count().saturating_sub(LONGEST_NAME);
            plain(&String::from_iter(student.name.chars().skip(extra)))
        };
        let names = distinct(students.iter().map(name).collect());
        let files = Vec::from_iter(names.into_iter().map(|name| folder.join(name + ".txt")));
        if let Some(file) = files.iter().find(|file| file.symlink_metadata().is_ok()) {
            bail!(say!("class-report-exists", file = harmless(&file.display().to_string())));
        }
        let made = fs::create_dir_all(folder);
        made.with_context(|| say!("cannot-write-file", file = folder.display()))?;
        Ok(Reports(files))
    }

    pub fn write(&self, place: usize, student: &Student, report: &str) -> Result<()> {
        let (path, text) = (&self.0[place], format!("{}\n\n{report}", harmless(&student.name)));
        let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| say!("cannot-write-file", file = path.display()))
    }
}

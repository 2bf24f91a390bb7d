//! From a class's download to its students.

use super::item::{Item, of_file};
use super::submission::{Handin, from_items, is_known};
use super::{layout, names};
use anyhow::{Result, ensure};
use hanoi_messages::say;
use hanoi_source::links::named_files;
use hanoi_source::{Encoding, endings};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Student {
    /// No other in the class has it.
    pub name: String,
    items: Vec<Item>,
    attempts: usize,
    /// For one that is a loose file, the names of all those, in lower case.
    loose: Option<Arc<HashSet<String>>>,
    encoding: Option<&'static Encoding>,
}

/// The students of one export, which is a folder or a zip, or else one for each path. Only names
/// are read yet.
pub fn students(paths: &[PathBuf], encoding: Option<&'static Encoding>) -> Result<Vec<Student>> {
    if let [path] = paths {
        of_file(&path.display().to_string(), path.metadata().map_err(Into::into))?;
    }
    let student = |name, items| Student { name, items, attempts: 1, loose: None, encoding };
    let given = paths.iter().map(|path| Item::at(path)).collect_vec();
    let mut students = Vec::new();
    match &given[..] {
        [export] if export.is_folder() || export.is_zip() => {
            let shown = paths[0].display().to_string();
            let mut top = of_file(&shown, layout::top(export, encoding))?;
            ensure!(!top.is_empty(), say!("handin-empty", file = shown));
            for (name, attempts, items) in layout::take_students(&mut top) {
                students.push(Student { attempts, ..student(name, items) });
            }
            for item in top {
                let end = item.name.len() - if item.is_zip() { ".zip".len() } else { 0 };
                students.push(student(item.name[..end].into(), vec![item]));
            }
            students.sort_by(|one, other| one.name.cmp(&other.name));
        }
        _ => {
            let raw = paths.iter().map(|path| (path.as_os_str().as_encoded_bytes(), false));
            let names = names::decoded(&raw.collect_vec(), encoding).into_iter();
            students.extend(names.zip(given).map(|(name, item)| student(name, vec![item])));
        }
    }
    let is_loose = |it: &Student| matches!(&it.items[..], [only] if it.name.ends_with(&only.name) && !only.is_folder() && !only.is_zip());
    let loose = students.iter().filter(|it| is_loose(it)).map(|it| it.items[0].name.to_lowercase());
    let loose = Arc::new(HashSet::from_iter(loose));
    let names = names::distinct(students.iter().map(|it| it.name.clone()).collect());
    for (student, name) in students.iter_mut().zip(names) {
        (student.loose, student.name) = (is_loose(student).then(|| loose.clone()), name);
    }
    Ok(students)
}

impl Student {
    /// Its sources, which are none but its own.
    pub fn open(&self) -> Result<Handin> {
        if let (Some(_), [file]) = (&self.loose, &self.items[..]) {
            let is_known = file.is_link() || is_known(Path::new(&file.name));
            ensure!(is_known, say!("source-unknown-ending", file = file.name, endings = endings()));
        }
        let mut handin = from_items(&self.name, &self.items, self.encoding)?;
        let count = self.attempts;
        handin.notes.extend((count > 1).then(|| say!("handin-attempts", count = count)));
        Ok(handin)
    }

    /// Another of the class's loose files that this one names. Both may be one student's, so that
    /// a failure without it proves nothing.
    pub fn lacks(&self, handin: &Handin) -> Option<String> {
        let (loose, own) = (self.loose.as_ref()?, self.items[0].name.to_lowercase());
        let paths = named_files(handin.sources.main());
        let mut names = paths.iter().filter_map(|path| path.rsplit('/').next());
        let is_another = |name: String| name != own && loose.contains(&name);
        names.find(|name| is_another(name.to_lowercase())).map(String::from)
    }
}

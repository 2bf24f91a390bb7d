//! The sources that make one program.

use crate::Source;
use hanoi_run::Language;
use std::path::Path;

#[derive(Clone)]
pub struct Sources {
    /// The one that starts the program comes first. A header has the language of the program.
    pub files: Vec<Source>,
}

impl From<Source> for Sources {
    fn from(source: Source) -> Sources {
        Sources { files: vec![source] }
    }
}

impl Sources {
    pub fn main(&self) -> &Source {
        &self.files[0]
    }

    pub fn others(&self) -> &[Source] {
        &self.files[1..]
    }

    pub fn language(&self) -> Language {
        self.main().language
    }

    /// A copy in which the file at this place is another.
    pub fn with(&self, place: usize, source: Source) -> Sources {
        let mut changed = self.clone();
        changed.files[place] = source;
        changed
    }

    /// Whether this is C or C++ that is compiled by itself: no header, and included by no other.
    pub fn is_linked(&self, source: &Source) -> bool {
        let path = Path::new(&source.shown);
        let mut included = self.files.iter().flat_map(Source::includes);
        Language::of_file(path).is_some_and(Language::is_c_or_cpp)
            && !included.any(|(name, _)| Path::new(name).file_name() == path.file_name())
    }
}

//! Judges, problems and fixtures as data, from a folder or compiled in. It serves the tools, and is
//! not a stable interface.

pub mod editorial;
pub mod fixtures;
pub mod page;
pub mod terminal;

mod address;
mod asked;
mod files;
mod judge;
mod limits;
mod manifest;
mod problem;
mod search;

pub use asked::Asked;
pub use files::Content;
pub use judge::{Allowance, Comparison, Judge, Quirk, Support};
pub use limits::{Limit, StatedLimits};
pub use manifest::{Checker, Fact};
pub use problem::{Listing, Mistake, Problem, comment};

use anyhow::{Context, Result};
use files::Files;
use std::path::Path;

const JUDGES: &str = "problems/judges.toml";

pub struct Catalogue {
    pub judges: Vec<Judge>,
    /// Those with a rank first.
    pub problems: Vec<Problem>,
}

impl Catalogue {
    /// From `problems/` and `fixtures/` under `root`.
    pub fn from_folder(root: &Path) -> Result<Catalogue> {
        Catalogue::new(&files::in_folder(root)?)
    }

    /// From the paths and contents of the files in those two folders.
    pub fn compiled_in(files: &[(&str, &'static [u8])]) -> Result<Catalogue> {
        let files = files.iter().map(|&(path, bytes)| (path.into(), Content::CompiledIn(bytes)));
        Catalogue::new(&files.collect())
    }

    fn new(files: &Files) -> Result<Catalogue> {
        let judges = files.get(JUDGES).map(|content| Judge::parse_all(&content.text()?));
        let judges = judges.transpose().context(JUDGES)?.unwrap_or_default();
        let (mut problems, mut fixtures) = (Vec::new(), files::by_folder(files, "fixtures/"));
        for (id, own) in files::by_folder(files, "problems/") {
            let problem = Problem::new(id, own, fixtures.remove(id).unwrap_or_default(), &judges);
            problems.extend(problem.with_context(|| format!("problems/{id}/Cargo.toml"))?);
        }
        problems.sort_by_cached_key(|it| (it.rank.unwrap_or(u32::MAX), fixtures::natural(&it.id)));
        Ok(Catalogue { judges, problems })
    }

    /// The one problem that has this id, listing, address or title.
    pub fn problem(&self, name: &str) -> Result<&Problem> {
        search::one(&self.problems, name)
    }

    /// The same, with the judge that `name` means where several set the problem.
    pub fn ask(&self, name: &str) -> Result<Asked<'_>> {
        let problem = self.problem(name)?;
        Ok(Asked::new(problem, search::listing(problem, name)))
    }

    /// The problems that these words describe, or an error if there is none.
    pub fn search(&self, words: &str) -> Result<Vec<&Problem>> {
        Ok(search::all(&self.problems, words)?.problems)
    }
}

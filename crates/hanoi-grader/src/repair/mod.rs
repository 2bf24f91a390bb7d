//! Looks for small edits with which a wrong program passes. Only a run of the edited program proves
//! one, and the student's own file is never changed.

mod slips;

pub use slips::explain;

use crate::remark::Remark;
use crate::report::Change;
use anyhow::Result;
use hanoi_run::cores;
use hanoi_source::Sources;
use hanoi_source::homework::{Likelihood, Mend, mends};
use itertools::Itertools;
use std::collections::{HashSet, VecDeque};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A program seldom has more slips that a report could teach.
const MOST_MENDS: usize = 3;
/// So many programs with more than one mend are tried.
const MOST_CHAINS: usize = 8;
/// Edits of a program that never ends cost a limit each.
const MOST_TIME: Duration = Duration::from_secs(30);

pub struct Repair {
    /// One for each mend.
    pub causes: Vec<Remark>,
    pub changes: Vec<Change>,
}

/// What to try.
pub struct Search<'a> {
    pub sources: &'a Sources,
    pub is_wanted: &'a dyn Fn(&Mend) -> bool,
    /// Lines that something has pointed at, whose mends go first.
    pub suspects: &'a [usize],
    /// How many programs are tried once each evident mend has been.
    pub most_guesses: usize,
    /// It is also told whether every mend was an evident one.
    pub passes: &'a (dyn Fn(&Sources, bool) -> Result<bool> + Sync),
}

/// The sources after some mends.
#[derive(Clone)]
struct Mended {
    sources: Sources,
    causes: Vec<Remark>,
    is_evident: bool,
    /// For each line of each source, the original's line that it stands for.
    origins: Vec<Vec<usize>>,
}

impl Search<'_> {
    pub fn run(&self) -> Result<Option<Repair>> {
        let lines = |text: &str| (1..=text.split('\n').count()).collect();
        let origins = self.sources.files.iter().map(|it| lines(&it.text)).collect();
        let original =
            Mended { sources: self.sources.clone(), causes: Vec::new(), is_evident: true, origins };
        let mut seen = HashSet::from([original.key()]);
        let wanted = |mended: &Mended| mends(&mended.sources).into_iter().filter(self.is_wanted);
        let is_evident = |mend: &Mend| mend.likelihood == Likelihood::Evident;
        let rank =
            |mend: &Mend| (!is_evident(mend), !self.suspects.contains(&mend.line), mend.likelihood);
        let (evident, others): (Vec<_>, Vec<_>) =
            wanted(&original).sorted_by_key(rank).partition(is_evident);

        // What is evidently amiss is amiss whatever else is, so those mends are also tried together.
        let singles = evident
            .iter()
            .map(|mend| original.with(mend))
            .filter(|it| seen.insert(it.key()))
            .collect_vec();
        if let Some(found) = self.first(singles.iter().cloned(), 1)? {
            return Ok(Some(found));
        }
        let (mut next, mut chains) = (VecDeque::from(singles), Vec::new());
        while chains.len() < MOST_CHAINS
            && let Some(mended) = next.pop_front()
        {
            let further = wanted(&mended).filter(is_evident).take(2).map(|mend| mended.with(&mend));
            for chain in further.filter(|it| seen.insert(it.key())) {
                next.extend(Some(chain.clone()).filter(|it| it.causes.len() < MOST_MENDS));
                chains.push(chain);
            }
        }
        let others =
            others.iter().map(|mend| original.with(mend)).filter(|it| seen.insert(it.key()));
        self.first(chains.into_iter().chain(others).take(self.most_guesses), cores::count())
    }

    /// The earliest that passes.
    fn first(
        &self,
        candidates: impl Iterator<Item = Mended> + Send,
        threads: usize,
    ) -> Result<Option<Repair>> {
        let (found, passes, started) = (Mutex::new(Vec::new()), self.passes, Instant::now());
        cores::share(threads, candidates.map(Ok), |index, mended| {
            let passed = passes(&mended.sources, mended.is_evident)?;
            found.lock().expect("no holder panics").extend(passed.then_some((index, mended)));
            Ok(!passed && started.elapsed() < MOST_TIME)
        })?;
        let found = found.into_inner().expect("no holder panics");
        Ok(found.into_iter().min_by_key(|&(index, _)| index).map(|(_, it)| it.beside(self.sources)))
    }
}

impl Mended {
    fn key(&self) -> Vec<String> {
        self.sources.files.iter().map(|it| it.text.clone()).collect()
    }

    fn with(&self, mend: &Mend) -> Mended {
        let (source, mut origins) = (&self.sources.files[mend.file], self.origins.clone());
        let cause =
            explain(&mend.slip).at(&self.sources, source, origins[mend.file][mend.line - 1]);
        let ends = |text: &str| text.matches('\n').count();
        for edit in mend.edits.iter().sorted_by_key(|it| it.bytes.start).rev() {
            let (row, lines) = (ends(&source.text[..edit.bytes.start]), &mut origins[mend.file]);
            let added = ends(&edit.text).saturating_sub(ends(&source.text[edit.bytes.clone()]));
            lines.splice(row..row, vec![lines[row]; added]);
        }
        let sources = self.sources.with(mend.file, source.edited(mend.edits.clone()));
        let is_evident = self.is_evident && mend.likelihood == Likelihood::Evident;
        Mended { sources, causes: [self.causes.clone(), vec![cause]].concat(), is_evident, origins }
    }

    fn beside(self, original: &Sources) -> Repair {
        let mut changes = Vec::new();
        for (place, (old, new)) in original.files.iter().zip(&self.sources.files).enumerate() {
            let lines =
                self.origins[place].iter().zip(new.text.split('\n')).chunk_by(|(line, _)| **line);
            for ((line, after), before) in (&lines).into_iter().zip(old.text.split('\n')) {
                let (file, after) = (
                    (place > 0).then(|| old.shown.clone()),
                    after.map(|(_, text)| text).join("\n"),
                );
                changes.extend((after != before).then(|| Change {
                    file,
                    line,
                    before: before.into(),
                    after,
                }));
            }
        }
        Repair { causes: self.causes, changes }
    }
}

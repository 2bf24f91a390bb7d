//! A slip in the tower's recursion, which is proved as a homework's is: a small edit mends it.

use crate::judge::hearing::Hearing;
use crate::repair::{Repair, Search};
use anyhow::Result;
use hanoi_run::Verdict;
use hanoi_run::hunt::Trial;
use hanoi_source::Sources;
use hanoi_source::homework::{Likelihood, Mend, has_a_tower};

/// On a problem the fault is often elsewhere, and the report should not wait for many builds.
const MOST_GUESSES: usize = 4;

/// `suspects` are the lines that other causes have named.
pub fn by_a_mend(hearing: &Hearing, failed: &Trial, suspects: &[usize]) -> Result<Option<Repair>> {
    let is_mendable = [Verdict::WrongAnswer, Verdict::RuntimeError, Verdict::MemoryLimit]
        .contains(&failed.outcome.verdict());
    // One input of the user's own proves too little.
    let made = hearing.made.as_ref().filter(|_| is_mendable && hearing.options.case.is_none());
    let Some(made) = made.filter(|it| it.sources.files.iter().any(has_a_tower)) else {
        return Ok(None);
    };
    let passes = &|edited: &Sources, _| {
        // An edited function may no longer fit the judge's call.
        let Ok(Some(program)) = hearing.variant(edited, &hearing.workshop.quirks()) else {
            return Ok(false);
        };
        Ok(hearing.pipeline.trying(&program).run(&failed.test)?.passed()
            && hearing.first_failure(&program)?.is_none())
    };
    let is_wanted = &|mend: &Mend| mend.likelihood != Likelihood::Possible;
    Search { sources: made.sources, is_wanted, suspects, most_guesses: MOST_GUESSES, passes }.run()
}

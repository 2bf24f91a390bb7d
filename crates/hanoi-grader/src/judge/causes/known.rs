//! The problem's known-wrong solutions: a program that prints what one of them prints has its fault.

use crate::judge::hearing::Hearing;
use crate::recipe::attempt;
use crate::remark::Remark;
use anyhow::Result;
use hanoi_catalogue::Comparison;
use hanoi_run::build::Language;
use hanoi_run::compare::{Strictness, first_difference};
use hanoi_run::hunt::Trial;
use hanoi_run::outcome::Outcome;
use hanoi_run::pipeline::Pipeline;
use hanoi_source::Source;
use itertools::Itertools;

/// Two programs with one fault may still differ now and then, as in how they round.
const FAILURES_TO_A_DIFFERENCE: usize = 5;

pub fn by_a_known_mistake(hearing: &Hearing, failed: &Trial) -> Result<Option<Remark>> {
    let outcome = &failed.outcome;
    // Such solutions run well and print a wrong answer, within the judge's range. One input
    // of the user's is too little to tell them apart.
    if !outcome.verdict().is_of_the_output() || failed.test.beyond || hearing.options.case.is_some()
    {
        return Ok(None);
    }
    let mut causes = Vec::new();
    for mistake in hearing.pipeline.problem.mistakes()? {
        let language = Language::of_file(mistake.name.as_ref()).filter(|it| it.is_installed());
        let Some((language, cause)) = language.zip(mistake.cause()) else { continue };
        let source = Source::new(&mistake.name, language, &mistake.source);
        let recipe = hearing.workshop.plan(&source.into(), &hearing.workshop.quirks())?.recipe;
        let Some(built) = attempt(&recipe, hearing.workshop.cache)? else { continue };
        let mut theirs = hearing.pipeline.trying(&built.program);
        // It may be in another language, with other needs.
        theirs.rules.memory_bytes += 1 << 30;
        if agree(outcome, &theirs.run(&failed.test)?)?
            && let Some(differences) = few_differences(hearing, &theirs)?
        {
            causes.push((differences, cause.to_string()));
        }
    }
    // Two that these inputs do not tell apart are no diagnosis.
    let nearest = causes.into_iter().min_set_by_key(|&(differences, _)| differences);
    Ok(nearest
        .into_iter()
        .map(|(_, cause)| cause)
        .all_equal_value()
        .ok()
        .map(|text| Remark::new("cause-known-mistake", text)))
}

/// One input proves little: where the answer is yes or no, all wrong programs agree on it. So
/// this counts the samples on which the two differ, unless they are too many for one fault.
fn few_differences(hearing: &Hearing, theirs: &Pipeline) -> Result<Option<usize>> {
    let ours = hearing.pipeline.trying(hearing.pipeline.program);
    let (mut failures, mut differences) = (0, 0);
    for test in hearing.samples()?.into_iter().filter(|test| !test.beyond) {
        let outcome = ours.run(test)?;
        // A program may also be too slow for the large inputs, and each would cost the limit.
        if !outcome.passed() && !outcome.verdict().is_of_the_output() {
            break;
        }
        failures += usize::from(!outcome.passed());
        differences += usize::from(!agree(&outcome, &theirs.run(test)?)?);
    }
    Ok(Some(differences).filter(|it| it * FAILURES_TO_A_DIFFERENCE <= failures))
}

fn agree(ours: &Outcome, theirs: &Outcome) -> Result<bool> {
    let (a, b) = (ours.output.path(), theirs.output.path());
    Ok(ours.verdict() == theirs.verdict()
        && (ours.passed()
            || first_difference(a, b, Strictness::Judge(Comparison::Lines))?.is_none()))
}

//! Why a program fails. A cause is named only when a run, an experiment or the compiler shows it.

mod known;
mod repairs;
mod shapes;
mod symptoms;

pub use repairs::of_quirk;

use super::{Hearing, foreign};
use crate::causes::{
    self, exception, in_sanitizers_report, in_stderr, in_warnings, regex, symptom,
};
use crate::recipe::attempt;
use crate::remark;
use crate::remark::Remark;
use crate::report::problem::Failure;
use crate::workshop::Workshop;
use anyhow::{Context, Result, bail};
use hanoi_catalogue::Checker;
use hanoi_messages::say;
use hanoi_run::build::Recipe;
use hanoi_run::excerpt::head;
use hanoi_run::hunt::Trial;
use hanoi_run::outcome::Verdict;
use hanoi_source::{Source, Sources};
use regex_lite::Regex;

/// So many flushes explain a TLE.
const SLOW_WRITES: u64 = 20_000;
/// An answer of more bytes does not solve a tower by chance.
const SURELY_A_LIST: usize = 60;

/// Why a source does not compile. It is an error if the judge's own compiler may take it.
pub fn of_refusal(workshop: &Workshop, sources: &Sources, message: &str) -> Result<Vec<Remark>> {
    let source = sources.main();
    let (judge, words) = (workshop.judge, foreign::refused(source, workshop.judge));
    for (what, pattern) in &judge.has_more {
        let found =
            Regex::new(pattern).with_context(|| format!("has-more.{what:?}"))?.find(message);
        if let Some(line) = found.and_then(|it| message[it.start()..].lines().next()) {
            bail!(say!("judge-has-more", what = what, judge = judge, message = line.trim()));
        }
    }
    let quoted = words.into_iter().filter(|(word, _)| regex(word.pattern).is_match(message));
    let mut causes = Vec::from_iter(quoted.map(|(_, remark)| remark));
    causes.extend(
        only_a_function(workshop, source).filter(|_| regex(r"(?i)main\b").is_match(message)),
    );
    let recipe = workshop.plan(sources, &judge.quirks)?.recipe;
    if let Some(year) = recipe.newest_cpp.filter(|_| causes.is_empty())
        && attempt(
            &Recipe { newest_cpp: None, ..recipe }.with_flags(&["-fsyntax-only"]),
            workshop.cache,
        )?
        .is_some()
    {
        causes.push(remark!("cause-too-new", version = cpp_version(year), judge = judge));
    }
    Ok(if causes.is_empty() { causes::of_refusal(sources, message).causes } else { causes })
}

pub fn cpp_version(year: u32) -> String {
    format!("C++{:02}", year % 100)
}

fn only_a_function(workshop: &Workshop, source: &Source) -> Option<Remark> {
    let is_one = hanoi_driver::looks_like_a_function(source.language.key, &source.text);
    (workshop.function.is_none() && is_one).then(|| remark!("cause-only-a-function"))
}

impl Hearing<'_> {
    /// The surest cause, and what is wrong with the output as a list of moves.
    pub fn causes(&self, failed: &Trial, failure: &mut Failure) -> Result<Vec<Remark>> {
        let finders: [&dyn Fn() -> Result<Option<Remark>>; 4] = [
            &|| self.by_what_it_says(failed, failure),
            &|| self.by_the_shape_of_the_output(failed, failure),
            &|| self.by_a_repair(failed),
            // Whatever follows from such a variable would only mislead.
            &|| {
                Ok(self.made.as_ref().and_then(|it| {
                    in_warnings(it.sources, &it.warnings)
                        .into_iter()
                        .find(|it| ["unset-variable", "missing-ampersand"].contains(&it.code))
                }))
            },
        ];
        if let Some(habit) = finders.iter().find_map(|find| find().transpose()) {
            return Ok(vec![habit?]);
        }
        let mut causes = Vec::from_iter(self.by_a_known_mistake(failed)?);
        if causes.is_empty() && self.ignores_its_input(failed)? {
            return Ok(vec![remark!("cause-ignores-input")]);
        }
        // A checker has replayed the list itself.
        if failure.verdict == Verdict::WrongAnswer
            && self.pipeline.problem.checker == Checker::Exact
            && let Some(explained) = hanoi_replay::explain(&failure.expected, &failure.found)
            && self.asks_for_a_list(failure)?
        {
            causes.push(Remark::new("cause-wrong-list", explained.text));
            failure.board = explained.board;
        }
        if causes.is_empty() {
            causes.extend(self.by_the_compiler(failed)?);
        }
        Ok(causes)
    }

    /// A problem that asks for one move may have an answer that is also the list for one disk, so a
    /// short list counts only if a longer answer is a list too.
    fn asks_for_a_list(&self, Failure { expected, found, .. }: &Failure) -> Result<bool> {
        if expected.len() > SURELY_A_LIST {
            return Ok(true);
        }
        for answer in self.fixtures.iter().filter_map(|test| test.expected.get()) {
            let answer = head(answer, 1 << 20)?;
            if answer.len() > 2 * expected.len() && hanoi_replay::explain(&answer, found).is_some()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn by_what_it_says(&self, failed: &Trial, failure: &Failure) -> Result<Option<Remark>> {
        if failure.verdict == Verdict::TimeLimit {
            // Flushes are not what is wrong with a program that prints on and on.
            let prints_too_much = failure.found.len() > 2 * failure.expected.len();
            return Ok(self.flushes(&failed.outcome, SLOW_WRITES)?.filter(|_| !prints_too_much));
        }
        let (stderr, made) = (&failed.outcome.stderr, self.made.as_ref());
        let silent = made.filter(|_| failure.found.is_empty());
        Ok(silent
            .and_then(|made| only_a_function(&self.workshop, made.sources.main()))
            .or_else(|| match made {
                Some(made) => in_stderr(made.sources, stderr),
                None => {
                    symptom(self.pipeline.program.language?, stderr).or_else(|| exception(stderr))
                }
            })
            .or_else(|| in_sanitizers_report(made?.sources, stderr, self.memory_mb))
            .or_else(|| {
                symptoms::of_silence(
                    silent.filter(|_| failure.verdict.is_of_the_output())?.sources.main(),
                )
            }))
    }

    /// Undefined behaviour on the failing input, or else what the compiler is sure of.
    fn by_the_compiler(&self, failed: &Trial) -> Result<Option<Remark>> {
        let Some(made) = self.made.as_ref().filter(|it| it.sources.language().is_c_or_cpp()) else {
            return Ok(None);
        };
        let verdict = failed.outcome.verdict();
        let may_be_undefined = [Verdict::WrongAnswer, Verdict::RuntimeError].contains(&verdict);
        if may_be_undefined
            && self.grader.options.second_build
            && let Some(checked) = self.checked_build(made)?
        {
            let stderr = self.pipeline_of(&checked).run(&failed.test)?.stderr;
            if let Some(fault) = in_sanitizers_report(made.sources, &stderr, self.memory_mb) {
                return Ok(Some(fault));
            }
        }
        // Without a `return`, optimised C++ may also loop or run on.
        Ok(in_warnings(made.sources, &made.warnings)
            .into_iter()
            .next()
            .filter(|_| verdict != Verdict::PresentationError))
    }
}

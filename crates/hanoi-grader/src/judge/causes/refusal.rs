//! Why a source does not compile, as far as that depends on the judge.

use super::source::only_a_function;
use crate::causes;
use crate::judge::habits::{self, cpp_version};
use crate::judge::workshop::Workshop;
use crate::recipe::attempt;
use crate::remark;
use crate::remark::Remark;
use anyhow::{Context, Result, bail};
use hanoi_messages::say;
use hanoi_run::build::Recipe;
use hanoi_source::Sources;
use regex_lite::Regex;

/// It is an error if the judge's own compiler may take the source.
pub fn of_refusal(workshop: &Workshop, sources: &Sources, message: &str) -> Result<Vec<Remark>> {
    let (judge, source) = (workshop.judge, sources.main());
    let refusal = causes::of_refusal(sources, message);
    if refusal.is_sure {
        return Ok(refusal.causes);
    }
    for (what, pattern) in &judge.has_more {
        let pattern = Regex::new(pattern).with_context(|| format!("has-more.{what:?}"))?;
        if let Some(line) =
            pattern.find(message).and_then(|it| message[it.start()..].lines().next())
        {
            bail!(say!("judge-has-more", what = what, judge = judge, message = line.trim()));
        }
    }
    causes::rule_out_age(judge, source, message)?;
    let quoted = habits::refused(source, judge).into_iter().filter(|it| message.contains(&it.word));
    let mut causes = Vec::from_iter(quoted.map(|it| it.advice));
    causes.extend(
        only_a_function(workshop, source).filter(|_| message.to_lowercase().contains("main")),
    );
    let recipe = workshop.plan(sources, &workshop.quirks())?.recipe;
    if let Some(year) = recipe.newest_cpp.filter(|_| causes.is_empty()) {
        let newest = Recipe { newest_cpp: None, ..recipe }.with_flags(&["-fsyntax-only"]);
        let line = habits::too_new_line(sources, message);
        let cause =
            remark!("cause-too-new", version = cpp_version(year), judge = judge).at_line(line);
        causes.extend(attempt(&newest, workshop.cache)?.map(|_| cause));
    }
    Ok(if causes.is_empty() { refusal.causes } else { causes })
}

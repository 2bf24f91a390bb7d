//! Why a program that passes here may not pass on the real judge.

use super::{Hearing, Made, causes, foreign};
use crate::causes::{declared_mb, errors, in_warnings};
use crate::remark;
use crate::remark::Remark;
use crate::workshop::with;
use anyhow::Result;
use hanoi_catalogue::Quirk;
use hanoi_messages::say;
use hanoi_run::Language;
use hanoi_run::build::{CompileError, Recipe, build};
use hanoi_run::compare::Edges;
use hanoi_run::explain;
use hanoi_run::outcome::Outcome;
use hanoi_run::test::Test;
use itertools::Itertools;
use regex_lite::escape;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Fewer flushes than this cost no judge much time.
const MANY_WRITES: u64 = 100_000;
/// A judge may be slower than this machine by the inverse of this.
const SAFE_SHARE_OF_TIME: f64 = 2.0 / 3.0;

/// The risks that runs have shown: of each kind, the one with the greatest weight.
#[derive(Default)]
pub struct Signs(Mutex<BTreeMap<Sign, (u128, Remark)>>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    Edge(u8),
    Printing,
    Flushes,
    Time,
}

impl Signs {
    pub(super) fn watch(&self, hearing: &Hearing, test: &Test, outcome: &Outcome) -> Result<()> {
        let (judge, limit) = (hearing.workshop.judge, hearing.pipeline.rules.time);
        let mut seen = Vec::new();
        for &quirk in outcome.finding.overlooked.iter().filter(|&&it| judge.may_have(it)) {
            let text = remark!("risk-edge", what = explain::edge(quirk), judge = judge);
            seen.push((Sign::Edge(quirk as u8), 0, text));
        }
        let function = hearing.workshop.function.as_ref();
        if !outcome.aside.is_empty() && function.is_some_and(|it| it.printing_is_a_risk()) {
            seen.push((Sign::Printing, 0, remark!("risk-printing", judge = judge)));
        }
        if let Some(flushes) = hearing.flushes(outcome, MANY_WRITES)? {
            seen.push((Sign::Flushes, outcome.writes.unwrap_or(0).into(), flushes));
        }
        if let Some(time) = outcome.usage.time.filter(|&it| it > limit.mul_f64(SAFE_SHARE_OF_TIME))
        {
            let text = remark!("risk-time", ms = time.as_millis(), limit = limit.as_millis());
            seen.push((Sign::Time, time.as_nanos(), text));
        }
        let mut kept = self.0.lock().expect("no holder panics");
        for (sign, weight, remark) in seen {
            if kept.get(&sign).is_none_or(|&(greatest, _)| weight > greatest) {
                kept.insert(sign, (weight, remark.on(test)?));
            }
        }
        Ok(())
    }
}

impl Hearing<'_> {
    /// Says so if a run has made at least so many writes, and about one for each line.
    pub fn flushes(&self, outcome: &Outcome, least: u64) -> Result<Option<Remark>> {
        let Some(writes) = outcome.writes.filter(|&writes| writes >= least) else {
            return Ok(None);
        };
        let lines = Edges::of(outcome.output.path())?.lines;
        let (pattern, text) = match self.pipeline.program.language.map(|language| language.key) {
            Some("c" | "cpp") => {
                (r"\b(endl|fflush|flush)\b", remark!("habit-flush-cpp", lines = lines))
            }
            Some("java") => (r"System\.out\.print", remark!("habit-flush-java", lines = lines)),
            _ => (r"console\.log|flush|println!", remark!("habit-flush", lines = lines)),
        };
        let line = self.made.as_ref().and_then(|made| made.sources.main().line_of(pattern));
        Ok((writes >= lines / 2 && lines >= least / 4).then(|| text.at_line(line)))
    }

    /// Those that need no further build.
    pub fn plain_risks(&self, signs: Signs) -> Vec<Remark> {
        let signs = signs.0.into_inner().expect("no holder panics").into_values();
        let of_source = self.made.iter().flat_map(|made| self.risks_in_the_source(made));
        of_source.chain(signs.map(|(_, remark)| remark)).collect()
    }

    fn risks_in_the_source(&self, made: &Made) -> Vec<Remark> {
        let (source, recipe, judge) = (made.sources.main(), &made.recipe, self.workshop.judge);
        let mut risks = in_warnings(made.sources, &made.warnings);
        risks.extend(foreign::refused(source, judge).into_iter().map(|(_, remark)| remark));
        let mut look_for = |pattern: &str, text: Remark| {
            risks.extend(source.line_of(pattern).map(|line| text.at_line(line)));
        };
        look_for(r#"\bsystem\s*\(\s*["'](?i:pause)"#, remark!("risk-pause"));
        if judge.may_have(Quirk::LacksBitsHeader) {
            look_for(r"bits/stdc\+\+\.h", remark!("risk-bits-header", judge = judge));
        }
        if judge.may_have(Quirk::RefusesPragmas) {
            look_for(
                r"#\s*pragma\s+GCC\s+(optimize|target)",
                remark!("risk-pragma", judge = judge),
            );
        }
        let is_program = source.language == Language::Java && self.workshop.function.is_none();
        if is_program && recipe.class != "Main" && judge.may_have(Quirk::NeedsClassMain) {
            let text = remark!("risk-class-name", class = recipe.class, judge = judge);
            look_for(&format!(r"\bpackage\s|\bclass\s+{}\b", escape(&recipe.class)), text);
        }
        if let Some((mb, largest)) =
            declared_mb(made.sources, &made.warnings).filter(|it| it.0 > self.memory_mb)
        {
            risks.push(largest.place(remark!("risk-reserved", mb = mb, limit = self.memory_mb)));
        }
        risks
    }

    /// The risks that further builds show, and notes on what could not be checked.
    pub fn second_builds(&self) -> Result<(Vec<Remark>, Vec<String>)> {
        let (mut risks, mut notes) = (Vec::new(), Vec::new());
        let Some(made) = &self.made else { return Ok((risks, notes)) };
        if !self.grader.options.second_build {
            notes.extend(
                made.sources.language().is_c_or_cpp().then(|| say!("note-risks-not-sought")),
            );
            return Ok((risks, notes));
        }
        if made.sources.main().language.is_c_or_cpp() {
            let (fault, note) = self.sanitize(made)?;
            let known = in_warnings(made.sources, &made.warnings);
            risks.extend(fault.filter(|fault| known.iter().all(|it| it.text != fault.text)));
            notes.extend(note);
        }
        risks.extend(self.too_new(made)?);
        for &quirk in &self.workshop.judge.assumed_quirks {
            risks.extend(self.if_assumed(made, quirk)?);
        }
        Ok((risks, notes))
    }

    /// Whether the source needs a newer C++ than the judge is assumed to have.
    fn too_new(&self, made: &Made) -> Result<Option<Remark>> {
        let judge = self.workshop.judge;
        let assumed = judge.newest_cpp.filter(|_| judge.assumes("newest-cpp"));
        let Some(year) = assumed.filter(|_| made.sources.main().language == Language::Cpp) else {
            return Ok(None);
        };
        let recipe =
            Recipe { newest_cpp: Some(year), ..made.recipe.clone() }.with_flags(&["-fsyntax-only"]);
        let Err(error) = build(&recipe, self.workshop.cache) else { return Ok(None) };
        let CompileError(message) = error.downcast()?;
        let line = errors(made.sources, &message).first().map(|it| it.line);
        let text = remark!("risk-too-new", version = causes::cpp_version(year), judge = judge);
        Ok(Some(text.at_line(line)))
    }

    /// Whether the program would fail if the judge had a quirk that it is assumed to have.
    fn if_assumed(&self, made: &Made, quirk: Quirk) -> Result<Option<Remark>> {
        let judge = self.workshop.judge;
        let Some(cause) = causes::of_quirk(made.sources.main(), quirk, judge) else {
            return Ok(None);
        };
        let quirks = with(&judge.quirks, quirk);
        let Some(built) = self.variant(made, made.sources, &quirks)? else { return Ok(None) };
        let pipeline = self.pipeline.trying(&built.program);
        let outcomes = self.samples()?.into_iter().map(|test| Ok((test, pipeline.run(test)?)));
        let failed = outcomes.filter_ok(|(_, outcome)| !outcome.passed()).next();
        let risk = remark!("risk-assumed", cause = cause.text).at_line(cause.line);
        failed.map(|it: Result<_>| risk.on(it?.0)).transpose()
    }
}

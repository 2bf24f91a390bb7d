//! Builds a source as one judge would for one problem.

use crate::function;
use crate::recipe::{NARROW_LONG_HERE, recipe, works};
use crate::remark::Remark;
use anyhow::Result;
use hanoi_catalogue::{Judge, Quirk};
use hanoi_driver::Signature;
use hanoi_messages::say;
use hanoi_run::Cache;
use hanoi_run::build::{Built, CompileError, Language, Recipe, build};
use hanoi_source::Sources;

/// What a judge that runs the address sanitizer compiles with.
const SANITIZED: [&str; 2] = ["-g", "-fsanitize=address"];

pub struct Workshop<'a> {
    pub judge: &'a Judge,
    /// Set where the judge calls a function.
    pub function: Option<Signature>,
    pub cache: &'a Cache,
}

/// A recipe, with what its author should know of it.
pub struct Planned {
    pub recipe: Recipe,
    pub notes: Vec<String>,
    pub risks: Vec<Remark>,
    pub is_sanitized: bool,
}

impl Workshop<'_> {
    /// The judge's known quirks, and the words that it is assumed to take: refusing one of those
    /// might be a false verdict, so it is only a risk.
    pub fn quirks(&self) -> Vec<Quirk> {
        let lenient = [Quirk::TakesI64Format, Quirk::TakesInt64, Quirk::TakesVisualCpp];
        let assumed = self.judge.assumed_quirks.iter().filter(|it| lenient.contains(it));
        self.judge.quirks.iter().chain(assumed).copied().collect()
    }

    pub fn plan(&self, sources: &Sources, quirks: &[Quirk]) -> Result<Planned> {
        let (mut recipe, language) = (recipe(sources, quirks), sources.language());
        if language == Language::Cpp && !self.judge.assumes("newest-cpp") {
            recipe.newest_cpp = self.judge.newest_cpp;
        }
        let Some(signature) = &self.function else {
            return Ok(Planned {
                recipe,
                notes: Vec::new(),
                risks: Vec::new(),
                is_sanitized: false,
            });
        };
        let function::Advice { mut notes, risks } =
            function::wrap(signature, sources.main(), &mut recipe)?;
        let judge_sanitizes = signature.sanitized && language.is_c_or_cpp();
        let is_sanitized = judge_sanitizes && works(language, &SANITIZED, self.cache)?;
        if is_sanitized {
            recipe = recipe.with_flags(&SANITIZED);
            recipe.environment.push(("ASAN_OPTIONS", "detect_leaks=0".into()));
        } else if judge_sanitizes {
            notes.push(say!("note-judge-is-sanitized", judge = self.judge));
        }
        Ok(Planned { recipe, notes, risks, is_sanitized })
    }

    /// The build that is judged.
    pub fn build(&self, sources: &Sources) -> Result<(Built, Planned)> {
        let planned = self.plan(sources, &self.quirks())?;
        let refusal = match build(&planned.recipe, self.cache) {
            Err(error) if error.is::<CompileError>() => error,
            built => return Ok((built?, planned)),
        };
        // Resizing `long` can make two overloads one, which is no fault of the source.
        let mut quirks = without(&self.quirks(), Quirk::NarrowLong);
        quirks.extend(NARROW_LONG_HERE.then_some(Quirk::NarrowLong));
        let mut as_here = self.plan(sources, &quirks)?;
        if as_here.recipe.files == planned.recipe.files {
            return Err(refusal);
        }
        as_here.notes.push(say!("note-long-not-checked", judge = self.judge));
        Ok((build(&as_here.recipe, self.cache)?, as_here))
    }
}

pub fn without(quirks: &[Quirk], left_out: Quirk) -> Vec<Quirk> {
    quirks.iter().copied().filter(|&quirk| quirk != left_out).collect()
}

pub fn with(quirks: &[Quirk], added: Quirk) -> Vec<Quirk> {
    [quirks, &[added]].concat()
}

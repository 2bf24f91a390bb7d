//! A problem's own plain solutions.

use crate::function_of;
use anyhow::Result;
use hanoi_catalogue::Problem;
use hanoi_run::build::{Language, Recipe};

/// The recipe of the plain solution in this language, if the problem has one.
pub fn plain_solution(problem: &Problem, language: Language) -> Result<Option<Recipe>> {
    let ending = language.extensions[0];
    let Some(file) = problem.solution(ending) else { return Ok(None) };
    let (shown, text) = (format!("problems/{}/solution.{ending}", problem.id), file.text()?);
    let mut recipe = Recipe { is_trusted: true, ..Recipe::new(language, &shown, &text) };
    if let Some(function) = function_of(problem)? {
        let wrapped = function.wrap(language.key, &text)?;
        recipe.files.splice(..1, wrapped.files);
        (recipe.own, recipe.entry, recipe.class) = (wrapped.own, wrapped.entry, wrapped.class);
    }
    Ok(Some(recipe))
}

//! Turns a function, as it is pasted into a judge, into a whole program.
//!
//! Text goes in and text comes out: nothing here starts a process or reads a student's code, so
//! our own solutions are tested without a parser. The program reads calls from standard input, a
//! JSON value a line, and writes each result as a line of JSON. It serves the tools, and is not a
//! stable interface.

mod definition;
mod signature;
mod starter;
mod wrap;

pub use definition::{Definition, Pasted};
pub use signature::{Form, Signature};

use anyhow::{Context, Result};
use hanoi_catalogue::Problem;
use hanoi_messages::say;
use hanoi_run::build::{Language, Recipe};
use itertools::Itertools;

/// Names the file that gets the results. Without it, or if the problem asks for printing, they go
/// to standard output.
pub const RESULT_VARIABLE: &str = "HANOI_RESULTS";

impl Signature {
    /// Makes the recipe for one pasted file that of the whole program around it.
    pub fn wrap(&self, form: &Form, pasted: &Pasted, recipe: &mut Recipe) {
        wrap::wrap(self, form, pasted, recipe);
    }

    /// The form that the judge's editor starts with, if the problem is offered in this language.
    pub fn starter(&self, language: &str) -> Option<String> {
        self.form(Language::parse(language).ok()?).map(|form| starter::starter(self, form))
    }

    /// The function and its class on one line, for a message.
    pub fn outline(&self, form: &Form) -> String {
        starter::outline(self, form)
    }
}

/// The function that a problem asks for, as its own judge calls it.
pub fn function_of(problem: &Problem) -> Result<Option<Signature>> {
    let habits = problem.judge().and_then(|judge| judge.functions.as_ref());
    problem.function.as_ref().map(|own| Signature::new(own, habits)).transpose()
}

/// The recipe of a problem's own plain solution in this language, if it has one. A function is
/// written just as the judge's editor starts it.
pub fn plain_solution(problem: &Problem, language: Language) -> Result<Option<Recipe>> {
    let ending = language.extensions[0];
    let Some(file) = problem.solution(ending) else { return Ok(None) };
    let (shown, text) = (format!("problems/{}/solution.{ending}", problem.id), file.text()?);
    let mut recipe = Recipe { is_trusted: true, ..Recipe::new(language, &shown, &text) };
    if let Some(signature) = function_of(problem)? {
        let languages = signature.languages().map(|it| it.name).join(", ");
        let form = signature
            .form(language)
            .with_context(|| say!("function-not-offered", languages = languages))?;
        let function = Definition::of(&signature, form);
        signature.wrap(form, &Pasted { text, function, ..Pasted::default() }, &mut recipe);
    }
    Ok(Some(recipe))
}

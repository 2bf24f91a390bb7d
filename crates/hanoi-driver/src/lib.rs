//! Turns a function, as it is pasted into a judge, into a whole program.
//!
//! Text goes in and text comes out: nothing here starts a process. The program reads calls from
//! standard input, a JSON value a line, and writes each result as a line of JSON. It serves the
//! tools, and is not a stable interface.

mod code;
mod definition;
mod plain;
mod script;
mod signature;
mod starter;
mod wrap;

pub use plain::plain_solution;
pub use wrap::{Misfit, Wrapped};

use code::Code;
use hanoi_run::Language;
use itertools::Itertools;
use signature::Signature;

/// Names the file that gets the results. Without it, or if [`Function::prints_count`], they go to
/// standard output.
pub const RESULT_VARIABLE: &str = "HANOI_RESULTS";

/// What a problem asks for, and how its judge calls it.
#[derive(Clone)]
pub struct Function(Signature);

impl Function {
    /// From the `function` table of a manifest, and the `functions` table of its judge.
    pub fn new(signature: &toml::Table, habits: Option<&toml::Table>) -> anyhow::Result<Function> {
        Signature::new(signature, habits).map(Function)
    }

    /// The whole program around `source`. Languages go by their keys in `judges.toml`.
    pub fn wrap(&self, language: &str, source: &str) -> Result<Wrapped, Misfit> {
        wrap::wrap(&self.0, language, source)
    }

    /// The form that the judge's editor starts with, if the problem is offered in this language.
    pub fn starter(&self, language: &str) -> Option<String> {
        self.0.form(language).map(|form| starter::starter(&self.0, form))
    }

    /// The calls in an input, each as `solution(2)`.
    pub fn calls(&self, input: &str) -> Vec<String> {
        let arguments = input.lines().map(str::trim).filter(|line| !line.is_empty());
        let calls = arguments.chunks(self.0.parameters.len());
        calls.into_iter().map(|mut call| format!("{}({})", self.0.name, call.join(", "))).collect()
    }

    /// The parameter that holds the result, if nothing is returned.
    pub fn result_parameter(&self) -> Option<&str> {
        Some(&self.0.parameters[self.0.result_at()?].name)
    }

    /// The problem asks for printing, so all of standard output is judged.
    pub fn prints_count(&self) -> bool {
        self.0.prints
    }

    /// The problem asks for no printing, but the real judge would take it for part of the answer.
    pub fn printing_is_a_risk(&self) -> bool {
        self.0.compares_text && !self.0.prints
    }
}

/// The function that a problem asks for, as its own judge calls it.
pub fn function_of(problem: &hanoi_catalogue::Problem) -> anyhow::Result<Option<Function>> {
    let habits = problem.judge().and_then(|judge| judge.functions.as_ref());
    problem.function.as_ref().map(|signature| Function::new(signature, habits)).transpose()
}

/// Whether a source defines functions and has nothing that would call one.
pub fn looks_like_a_function(language: &str, source: &str) -> bool {
    Language::parse(language).is_ok_and(|language| {
        let code = Code::new(language, source);
        !script::is_program(&code) && !definition::all(&code).is_empty()
    })
}

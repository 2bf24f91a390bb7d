//! Picks the student's function, and puts a language's driver around it.

mod c;
mod java;
mod rust;
mod scripts;

use crate::code::{Code, regex};
use crate::definition::{self, Definition};
use crate::signature::{Form, Signature};
use crate::{script, starter};
use hanoi_messages::say;
use hanoi_run::Language::*;
use itertools::Itertools;
use std::fmt;

/// A whole program.
#[derive(Debug, Default)]
pub struct Wrapped {
    /// Each file's name and text.
    pub files: Vec<(String, String)>,
    /// The file to compile or to run. In Java all the files are compiled.
    pub entry: String,
    /// The file under whose name messages show the student's lines, with their own numbers. In
    /// Python and JavaScript, it is the one whose syntax to check.
    pub own: String,
    /// Java's main class.
    pub class: String,
    /// The judge runs it under AddressSanitizer.
    pub sanitized: bool,
    /// What to change before submitting, if the function has another name or place there.
    pub note: Option<String>,
}

/// Why a source cannot be called, as a line for its author.
#[derive(Debug)]
pub struct Misfit(pub String);

impl fmt::Display for Misfit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Misfit {}

/// What a language's driver is to call.
struct Call<'a> {
    signature: &'a Signature,
    form: &'a Form,
    /// `None` if the source is too broken to tell. Its compiler then has the word.
    function: Option<&'a Definition>,
}

pub fn wrap(signature: &Signature, language: &str, source: &str) -> Result<Wrapped, Misfit> {
    let form = signature.form(language).ok_or_else(|| {
        let languages = signature.languages().map(|it| it.name).join(", ");
        Misfit(say!("function-not-offered", languages = languages))
    })?;
    let mut code = Code::new(form.language, source);
    code.open_first_block();
    if let Some((what, _)) = form.style.lacking.iter().find(|(_, pattern)| code.has(pattern)) {
        return Err(Misfit(say!("function-lacking", what = what)));
    }
    let (definitions, outline) = (definition::all(&code), starter::outline(signature, form));
    let named = definitions.iter().filter(|it| {
        [&form.name, &signature.name].into_iter().chain(&signature.older_names).contains(&it.name)
    });
    let differences = |it: &&Definition| {
        (it.name != form.name, it.classes.last().map(String::as_str) != form.class_name())
    };
    let function = named.clone().filter(|it| fits(signature, form, &code, it));
    let function = function.min_by_key(differences);
    if function.is_none() && code.is_balanced {
        // A script that only tries its function out is no whole program.
        let is_program =
            script::is_program(&code) && (!form.language.is_script() || script::reads_input(&code));
        return Err(Misfit(match (is_program, named.clone().count()) {
            _ if named.clone().any(|it| is_stray(form, it)) => {
                say!("function-no-class", name = form.name, form = outline)
            }
            (true, _) => say!("function-whole-program", form = outline),
            (false, 0) => say!("function-not-found", name = form.name, form = outline),
            (false, _) => say!("function-other-shape", name = form.name, form = outline),
        }));
    }
    let is_renamed = function.is_some_and(|it| differences(&it) != (false, false));
    let note = is_renamed.then(|| say!("function-other-name", form = outline));
    if let C | Cpp | Rust = form.language {
        let mains = definitions.iter().filter(|it| it.name == "main" && it.classes.is_empty());
        mains.filter(|_| function.is_some()).for_each(|main| code.erase(main.extent.clone()));
    }
    let call = Call { signature, form, function };
    let wrapped = match form.language {
        C | Cpp => c::wrap(&call, code),
        Java => java::wrap(&call, code),
        Python | JavaScript => scripts::wrap(&call, code),
        Rust => rust::wrap(&call, code),
    };
    let sanitized = signature.sanitized && matches!(form.language, C | Cpp);
    Ok(Wrapped { sanitized, note, ..wrapped })
}

/// Whether a function takes the problem's arguments, and can give its result.
fn fits(signature: &Signature, form: &Form, code: &Code, function: &Definition) -> bool {
    let is_older = older_result(signature, form, function).is_some();
    let is_void = match form.language.is_script() {
        // A function that merely forgets to return is run, and gets its verdict.
        true => script::reads_input(code) && !code.has(r"\breturn[ \t]*[^\s;}]|=>|\blambda\b"),
        false => function.is_void,
    };
    if is_stray(form, function) || is_void && signature.returns.is_some() && !is_older {
        return false;
    }
    let Some(parameters) = &function.parameters else { return true };
    let given = starter::parameters(signature, form).len();
    let given = given + usize::from(is_older && form.language == Cpp);
    let is_many = |it: &String| it.starts_with('*') || it.contains("...");
    let needed = parameters.iter().filter(|it| !it.contains('=') && !is_many(it)).count();
    let takes_more = form.language == JavaScript || parameters.iter().any(is_many);
    needed <= given && (given <= parameters.len() || takes_more)
}

/// Java has no function outside a class.
fn is_stray(form: &Form, function: &Definition) -> bool {
    form.language == Java && function.classes.is_empty()
}

/// The variable that gets the result, if the function has the older form that returns nothing.
fn older_result<'a>(signature: &'a Signature, form: &Form, it: &Definition) -> Option<&'a str> {
    let is_older = match form.language {
        Cpp => it.is_void && it.parameters.as_ref()?.last()?.contains('&'),
        Python => Some(it.classes.last()?.as_str()) != form.class_name(),
        _ => false,
    };
    signature.older_result.as_deref().filter(|_| is_older)
}

/// The names `argument1`, `argument2` and so on, which generated code gives the arguments.
fn arguments(signature: &Signature) -> Vec<String> {
    (1..=signature.parameters.len()).map(|number| format!("argument{number}")).collect()
}

/// Each match of the pattern's first group.
fn captures<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    regex(pattern).captures_iter(text).filter_map(|it| Some(it.get(1)?.as_str())).collect()
}

//! Finds the function that a judge would call, and clears the way for a driver.

mod clean;
mod script;

use crate::remark;
use crate::remark::Remark;
use anyhow::{Context, Result, bail};
use hanoi_driver::{Definition, Form, Signature};
use hanoi_messages::say;
use hanoi_run::Language::*;
use hanoi_run::build::Recipe;
use hanoi_source::{Function, Node, Source, Syntax};
use itertools::Itertools;
use regex_lite::Regex;

/// What its author should know before submitting a function.
#[derive(Default)]
pub struct Advice {
    pub notes: Vec<String>,
    pub risks: Vec<Remark>,
}

/// Turns the recipe of `source` into that of a whole program. An error says why it cannot be called.
pub fn wrap(signature: &Signature, source: &Source, recipe: &mut Recipe) -> Result<Advice> {
    let form = signature.form(source.language).with_context(|| {
        say!("function-not-offered", languages = signature.languages().map(|it| it.name).join(", "))
    })?;
    let source = &clean::without_the_first_block(&source.with_text(recipe.own_text()));
    if let Some(what) = lacking(form, source)? {
        bail!(say!("function-lacking", what = what));
    }
    let (function, mut advice) = (choose(signature, form, source)?, Advice::default());
    if differences(form, &function.name, &function.classes) != (false, false) {
        advice.notes.push(say!("function-other-name", form = signature.outline(form)));
    }
    if form.language.is_c_or_cpp() && clean::mains(source).next().is_some() && !reads_input(source)
    {
        advice.notes.push(say!("function-has-main"));
    }
    let mut trials = Vec::new();
    if form.language.is_script() {
        trials = script::trials(source, &function.name);
        // A saved driver, which reads input, is the judge's own.
        let spoils = |it: &&Node| {
            signature.prints || signature.compares_text && script::prints(source, **it)
        };
        let first = trials.iter().find(spoils).filter(|_| !reads_input(source));
        advice.risks.extend(first.map(|it| remark!("risk-leftover-call").at_line(it.line())));
    }
    signature.wrap(form, &clean::pasted(form, source, function, &trials), recipe);
    Ok(advice)
}

/// Whether a source defines functions and has nothing that would call one.
pub fn is_only_functions(source: &Source) -> bool {
    !is_program(source) && !source.functions().is_empty()
}

fn is_program(source: &Source) -> bool {
    match source.language.is_script() {
        true => script::acts(source),
        false => source.named(&["main", "_tmain"]).next().is_some(),
    }
}

fn reads_input(source: &Source) -> bool {
    match source.language.is_script() {
        true => script::reads(source, source.root()),
        false => source.named(&["cin", "scanf"]).next().is_some(),
    }
}

/// What only the judge has. Each is known by a pattern for the start of a name, call or statement.
fn lacking<'a>(form: &'a Form, source: &Source) -> Result<Option<&'a str>> {
    for (what, pattern) in &form.style.lacking {
        let pattern = Regex::new(&format!(r"\A(?:{pattern})")).with_context(|| pattern.clone())?;
        let tells = |it: &Node| {
            it.is_name() || it.kind().starts_with("call") || it.kind() == "print_statement"
        };
        if source.nodes().filter(tells).any(|it| pattern.is_match(source.of(it))) {
            return Ok(Some(what));
        }
    }
    Ok(None)
}

fn choose(signature: &Signature, form: &Form, source: &Source) -> Result<Definition> {
    let names =
        [&form.name, &signature.name].into_iter().chain(&signature.older_names).collect_vec();
    let is_reachable = |function: &Function| {
        let hides = |kind: &str| {
            ["function", "lambda", "method", "object"].iter().any(|it| kind.contains(it))
        };
        !function.node.around().any(|it| hides(it.kind()))
    };
    let mut named = source.functions();
    named.retain(|it| names.iter().any(|name| *name == it.name) && is_reachable(it));
    let fitting = named.iter().filter_map(|it| fitting(signature, form, source, it));
    if let Some(function) = fitting.min_by_key(|it| differences(form, &it.name, &it.classes)) {
        return Ok(function);
    }
    // Where the source is too broken to tell, its compiler has the word.
    if source.root().has_error() {
        return Ok(Definition::of(signature, form));
    }
    // A script that only tries its function out is no whole program.
    let is_program = is_program(source) && (!form.language.is_script() || reads_input(source));
    let (name, outline) = (&form.name, signature.outline(form));
    bail!(match (is_program, named.len()) {
        _ if named.iter().any(|it| is_stray(form, it)) => {
            say!("function-no-class", name = name, form = outline)
        }
        (true, _) => say!("function-whole-program", form = outline),
        (false, 0) => say!("function-not-found", name = name, form = outline),
        (false, _) => say!("function-other-shape", name = name, form = outline),
    })
}

/// Whether its name and its class are others than the judge's.
fn differences(form: &Form, name: &str, classes: &[String]) -> (bool, bool) {
    (name != form.name, classes.last().map(String::as_str) != form.class_name())
}

/// Its definition, if it takes the problem's arguments and can give its result.
fn fitting(
    signature: &Signature,
    form: &Form,
    source: &Source,
    function: &Function,
) -> Option<Definition> {
    let parameters =
        function.parameters.iter().map(|it| source.of(it.node).to_string()).collect_vec();
    let is_void = match form.language {
        // A function that merely forgets to return is run, and gets its verdict.
        Python | JavaScript => reads_input(source) && !script::returns_anything(source),
        Rust => function.returns.is_none(),
        _ => function.returns == Some("void"),
    };
    let is_older = signature.older_result.is_some()
        && match form.language {
            Cpp => is_void && parameters.last().is_some_and(|it| it.contains('&')),
            Python => function.classes.last().is_some_and(|&it| Some(it) != form.class_name()),
            _ => false,
        };
    let given = Definition::of(signature, form).parameters.len()
        + usize::from(is_older && form.language == Cpp);
    let needed = function.parameters.iter().filter(|it| !it.is_optional).count();
    let takes_more = form.language == JavaScript
        || parameters.iter().any(|it| it.starts_with('*') || it.contains("..."));
    let gives_a_result = !is_void || is_older || signature.returns.is_none();
    let takes_them = needed <= given && (given <= parameters.len() || takes_more);
    (gives_a_result && takes_them && !is_stray(form, function)).then(|| Definition {
        name: function.name.into(),
        classes: function.classes.iter().map(|&it| it.into()).collect(),
        parameters,
        has_receiver: function.has_receiver,
        is_older,
    })
}

/// The judge's Java has no function outside a class.
fn is_stray(form: &Form, function: &Function) -> bool {
    form.language == Java && function.classes.is_empty()
}

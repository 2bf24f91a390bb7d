//! C and C++: one file holds what is implicit, the student's text, the driver and a `main`.

use crate::definition::{Definition, Pasted};
use crate::signature::{Form, Item, Signature, Type};
use crate::starter::spell;
use hanoi_run::Language::C;
use hanoi_run::build::Recipe;
use itertools::Itertools;

pub fn wrap(signature: &Signature, form: &Form, pasted: &Pasted, recipe: &mut Recipe) {
    let (extension, function) = (form.language.key, &pasted.function);
    let (entry, own) = (format!("judge.{extension}"), format!("solution.{extension}"));
    // Unlike `#include`, `#line` puts no "included from" before each of the compiler's messages.
    let mut text = format!("{}\n#line 1 \"{own}\"\n{}", form.style.implicit, pasted.text);
    if !pasted.is_open {
        let (driver, steps) = match form.language {
            C => (include_str!("../../drivers/driver.c"), c_steps(signature, form, function)),
            _ => (include_str!("../../drivers/driver.cpp"), cpp_steps(signature, form, function)),
        };
        // A `;` that is missing at the very end must be missed there, and not in the driver.
        if form.language != C {
            text = format!("{}\nnamespace hanoi_end {{}}", text.trim_end());
        }
        // The driver comes last, so that its headers do not stand in for one that was forgotten.
        text += &format!("\n\n#line {} \"{entry}\"\n", text.matches('\n').count() + 4);
        text.extend(pasted.macros.iter().map(|name| format!("#undef {name}\n")));
        let (prints, steps) = (u8::from(signature.prints), steps.join("\n        "));
        text += &format!(
            "{driver}
int main(void) {{
    hanoi_open({prints});
    while (hanoi_peek() != EOF) {{
        {steps}
        hanoi_end_call();
    }}
    return 0;
}}
"
        );
    }
    recipe.add(&entry, &text);
    recipe.add(&own, &pasted.text);
    (recipe.own, recipe.entry) = (own, entry);
}

fn cpp_steps(signature: &Signature, form: &Form, function: &Definition) -> Vec<String> {
    let full =
        |kind| spell(kind, form).replace("vector", "std::vector").replace("string", "std::string");
    let (mut names, mut steps) = (signature.arguments(), Vec::new());
    for (name, parameter) in names.iter().zip(&signature.parameters) {
        steps.push(format!("{} {name}; hanoi_read({name});", full(parameter.kind)));
    }
    let callee = match function.classes.is_empty() {
        true => format!("::{}", function.name),
        false => format!("::{}().{}", function.classes.join("::"), function.name),
    };
    let result = signature.result_at().map_or("result".into(), |at| names[at].clone());
    let is_older = function.is_older;
    names.extend(is_older.then(|| result.clone()));
    let call = format!("{callee}({});", names.join(", "));
    steps.push(match signature.returns.map(full) {
        Some(kind) if is_older => format!("{kind} result = 0; {call}"),
        Some(kind) => format!("{kind} result = {call}"),
        None => call,
    });
    steps.push(format!("hanoi_flush(); hanoi_write({result});"));
    steps
}

fn c_steps(signature: &Signature, form: &Form, function: &Definition) -> Vec<String> {
    let (names, mut steps, mut passed) = (signature.arguments(), Vec::new(), Vec::new());
    let mut result = signature.returns.map(|kind| ("result", kind));
    for (at, (name, parameter)) in names.iter().zip(&signature.parameters).enumerate() {
        let kind = spell(parameter.kind, form);
        let is_result = signature.result_at() == Some(at);
        result = result.or(is_result.then_some((name, parameter.kind)));
        if parameter.kind.depth == 0 {
            steps.push(format!("{kind} {name} = ({kind})hanoi_read_number();"));
            passed.push(name.clone());
        } else {
            let address = if is_result { "&" } else { "" };
            let list = format!("hanoi_read_list(sizeof *{name}, &{name}_size)");
            steps.push(format!("int {name}_size = 0; {kind} {name} = {list};"));
            passed.push(format!("{address}{name}, {address}{name}_size"));
        }
    }
    if signature.returns.is_some_and(|kind| kind.depth > 0) {
        steps.push("int result_size = 0;".into());
        passed.push("&result_size".into());
    }
    let kept = signature.returns.map(|kind| format!("{} result = ", spell(kind, form)));
    let passed = passed.iter().join(", ");
    steps.push(format!("{}{}({passed});", kept.unwrap_or_default(), function.name));
    steps.extend(result.map(|(name, Type { item, depth })| {
        let write = if item == Item::String { "hanoi_write_string" } else { "hanoi_write_number" };
        match depth {
            0 => format!("{write}({name});"),
            _ => format!("HANOI_WRITE_LIST({write}, {name}, {name}_size);"),
        }
    }));
    steps
}

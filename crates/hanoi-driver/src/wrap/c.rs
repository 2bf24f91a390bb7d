//! C and C++: one file holds what is implicit, the student's text, the driver and a `main`.

use super::{Call, Wrapped, arguments, captures, older_result};
use crate::code::Code;
use crate::definition::Definition;
use crate::signature::{Item, Type};
use crate::starter::spell;
use hanoi_run::Language::C;
use itertools::Itertools;

pub(super) fn wrap(call: &Call, code: Code) -> Wrapped {
    let extension = call.form.language.key;
    let (entry, own) = (format!("judge.{extension}"), format!("solution.{extension}"));
    // Unlike `#include`, `#line` puts no "included from" before each of the compiler's messages.
    let mut text = format!("{}\n#line 1 \"{own}\"\n{}", call.form.style.implicit, code.text);
    // A brace that is never closed would put the compiler's messages in the driver.
    if let Some(function) = call.function.filter(|_| code.is_balanced || code.has(r"#\s*el")) {
        let (driver, steps) = match call.form.language {
            C => (include_str!("../../drivers/driver.c"), c_steps(call, function)),
            _ => (include_str!("../../drivers/driver.cpp"), cpp_steps(call, function)),
        };
        // A `;` that is missing at the very end must be missed there, and not in the driver.
        if call.form.language != C {
            text = format!("{}\nnamespace hanoi_end {{}}", text.trim_end());
        }
        // The driver comes last, so that its headers do not stand in for one that was forgotten.
        text += &format!("\n\n#line {} \"{entry}\"\n", text.matches('\n').count() + 4);
        for name in captures(r"(?m)^\s*#\s*define\s+(\w+)", &code.bare) {
            text += &format!("#undef {name}\n");
        }
        let (prints, steps) = (u8::from(call.signature.prints), steps.join("\n        "));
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
    let files = vec![(entry.clone(), text), (own.clone(), code.text)];
    Wrapped { files, entry, own, ..Wrapped::default() }
}

fn cpp_steps(call: &Call, function: &Definition) -> Vec<String> {
    let Call { signature, form, .. } = call;
    let full =
        |kind| spell(kind, form).replace("vector", "std::vector").replace("string", "std::string");
    let (mut names, mut steps) = (arguments(signature), Vec::new());
    for (name, parameter) in names.iter().zip(&signature.parameters) {
        steps.push(format!("{} {name}; hanoi_read({name});", full(parameter.kind)));
    }
    let callee = match function.classes.is_empty() {
        true => format!("::{}", function.name),
        false => format!("::{}().{}", function.classes.join("::"), function.name),
    };
    let result = signature.result_at().map_or("result".into(), |at| names[at].clone());
    let is_older = older_result(signature, form, function).is_some();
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

fn c_steps(call: &Call, function: &Definition) -> Vec<String> {
    let Call { signature, form, .. } = call;
    let (names, mut steps, mut passed) = (arguments(signature), Vec::new(), Vec::new());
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

//! Spells a signature in each language.

use crate::signature::{Form, Item, Signature, Type};
use hanoi_run::Language::*;
use itertools::Itertools;

/// What the judge's editor starts with.
pub fn starter(signature: &Signature, form: &Form) -> String {
    let body = if form.language == Python { ":\n    pass" } else { " {\n\n}" };
    let function = declaration(signature, form) + body;
    let indent = |line: &str| format!("    {line}").trim_end().to_string();
    let (class, method) = (&form.class, function.lines().map(indent).join("\n"));
    let code = match form.language {
        _ if class.is_empty() => function,
        Python => format!("{class}:\n{method}"),
        Cpp => format!("{class} {{\npublic:\n{method}\n}};"),
        _ => format!("{class} {{\n{method}\n}}"),
    };
    let parts = [form.style.before.clone(), code, form.style.after.replace("{name}", &form.name)];
    let gap = if form.language == Python { "\n\n\n" } else { "\n\n" };
    parts.iter().filter(|part| !part.is_empty()).join(gap) + "\n"
}

/// The function and its class on one line, for a message.
pub fn outline(signature: &Signature, form: &Form) -> String {
    let (class, function) = (&form.class, declaration(signature, form));
    match form.language {
        _ if class.is_empty() => function,
        Python => format!("{class}: {function}"),
        Cpp => format!("{class} {{ public: {function} }}"),
        _ => format!("{class} {{ {function} }}"),
    }
}

fn declaration(signature: &Signature, form: &Form) -> String {
    let (name, list) = (&form.name, parameters(signature, form).join(", "));
    let result = signature.returns.map(|it| spell(it, form));
    let result_or = |nothing| result.as_deref().unwrap_or(nothing);
    let is_method = !form.class.is_empty();
    match form.language {
        C | Cpp => format!("{} {name}({list})", result_or("void")),
        Java => {
            let modifiers = form.style.modifiers.as_deref().unwrap_or("public");
            format!("{modifiers} {} {name}({list})", result_or("void"))
        }
        Python => {
            let arrow = form.style.annotated.then(|| format!(" -> {}", result_or("None")));
            let receiver = if is_method { "self, " } else { "" };
            format!("def {name}({receiver}{list}){}", arrow.unwrap_or_default())
        }
        JavaScript if is_method => format!("{name}({list})"),
        JavaScript => format!("function {name}({list})"),
        Rust => {
            let arrow = result.map(|it| format!(" -> {it}"));
            format!("pub fn {name}({list}){}", arrow.unwrap_or_default())
        }
    }
}

/// The parameters as they are declared. In C each list has its size beside it.
pub fn parameters(signature: &Signature, form: &Form) -> Vec<String> {
    let mut list = Vec::new();
    for (at, (name, parameter)) in form.parameters.iter().zip(&signature.parameters).enumerate() {
        let (kind, is_list) = (spell(parameter.kind, form), parameter.kind.depth > 0);
        let star = if signature.result_at() == Some(at) { "*" } else { "" };
        match form.language {
            C if is_list => {
                list.extend([format!("{kind}{star} {name}"), format!("int{star} {name}Size")]);
            }
            Cpp if is_list => list.push(format!("{kind}& {name}")),
            C | Cpp | Java => list.push(format!("{kind} {name}")),
            Rust if is_list && signature.returns.is_none() => {
                list.push(format!("{name}: &mut {kind}"));
            }
            Python | JavaScript if !form.style.annotated => list.push(name.clone()),
            Python | JavaScript | Rust => list.push(format!("{name}: {kind}")),
        }
    }
    if form.language == C && signature.returns.is_some_and(|it| it.depth > 0) {
        list.push("int* returnSize".into());
    }
    list
}

pub fn spell(kind: Type, form: &Form) -> String {
    let list = form.style.list.as_deref().unwrap_or("List");
    let items = match form.language {
        C => ["int", "long long", "char*"],
        Cpp => ["int", "long long", "string"],
        Java if kind.depth > 0 && list != "[]" => ["Integer", "Long", "String"],
        Java => ["int", "long", "String"],
        Python | JavaScript => ["int", "int", "str"],
        Rust => ["i32", "i64", "String"],
    };
    let item = match kind.item {
        Item::Int => items[0],
        Item::Long => items[1],
        Item::String => items[2],
    };
    (0..kind.depth).fold(item.into(), |inner, _| match form.language {
        C => format!("{inner}*"),
        Cpp => format!("vector<{inner}>"),
        Java if list == "[]" => format!("{inner}[]"),
        Java => format!("{list}<{inner}>"),
        Python | JavaScript => format!("List[{inner}]"),
        Rust => format!("Vec<{inner}>"),
    })
}

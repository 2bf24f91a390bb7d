//! Rust: items may come in any order, so all that is added follows the student's text.

use crate::definition::Pasted;
use crate::signature::{Form, Signature};
use crate::starter::spell;
use hanoi_run::build::Recipe;
use itertools::Itertools;

pub fn wrap(signature: &Signature, form: &Form, pasted: &Pasted, recipe: &mut Recipe) {
    let (function, class) = (&pasted.function, pasted.function.classes.last());
    let mut text = format!("{}\n{}\nmod hanoi_driver;\n", pasted.text, form.style.implicit);
    if let Some(class) = class.filter(|_| !pasted.declares_class) {
        text += &format!("pub struct {class};\n");
    }
    let path = match class {
        None => String::new(),
        Some(class) if !function.has_receiver => format!("{class}::"),
        Some(class) if pasted.has_new => format!("{class}::new()."),
        Some(class) => format!("({class} {{}})."),
    };
    let (names, mut reads, mut passed) = (signature.arguments(), String::new(), Vec::new());
    let declared = &function.parameters;
    for ((name, parameter), declared) in names.iter().zip(&signature.parameters).zip(declared) {
        let borrow = ["&mut ", "&"].into_iter().find(|it| declared.contains(it));
        // A number takes whichever type the student gave it.
        let is_list = parameter.kind.depth > 0;
        let kind = if is_list { spell(parameter.kind, form) } else { "_".into() };
        reads += &format!("let mut {name}: {kind} = judge.read();\n        ");
        passed.push(format!("{}{name}", borrow.unwrap_or_default()));
    }
    let call = format!("{path}{}({})", function.name, passed.iter().join(", "));
    let result = signature.result_at().map_or("result", |at| &names[at]);
    let prints = signature.prints;
    text += &format!(
        "#[allow(warnings)]
fn main() {{
    let mut judge = hanoi_driver::Judge::new({prints});
    while judge.has_call() {{
        {reads}let result = {call};
        judge.write(&{result});
    }}
}}
"
    );
    recipe.add("hanoi_driver.rs", include_str!("../../drivers/driver.rs"));
    recipe.add("solution.rs", &text);
    (recipe.own, recipe.entry) = ("solution.rs".into(), "solution.rs".into());
}

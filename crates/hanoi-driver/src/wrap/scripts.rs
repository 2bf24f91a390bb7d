//! Python and JavaScript: the driver loads the student's file, and is told the rest as JSON.

use crate::definition::Pasted;
use crate::signature::{Form, Item, Signature};
use hanoi_run::Language::Python;
use hanoi_run::build::Recipe;

pub fn wrap(signature: &Signature, form: &Form, pasted: &Pasted, recipe: &mut Recipe) {
    let function = &pasted.function;
    let (own, entry, driver) = match form.language {
        Python => ("solution.py", "judge.py", include_str!("../../drivers/driver.py")),
        _ => ("solution.cjs", "judge.cjs", include_str!("../../drivers/driver.cjs")),
    };
    let is_numeric = signature.returns.is_some_and(|kind| kind.item != Item::String);
    let settings = serde_json::json!({
        "implicit": form.style.implicit,
        "classes": function.classes,
        "name": function.name,
        "count": signature.parameters.len(),
        "result": signature.result_at(),
        "field": signature.older_result.as_ref().filter(|_| function.is_older),
        "prints": signature.prints,
        "unquoted": signature.compares_text && is_numeric,
    });
    recipe.add(own, &pasted.text);
    recipe.add(entry, driver);
    recipe.add("call.json", &settings.to_string());
    (recipe.own, recipe.entry) = (own.into(), entry.into());
}

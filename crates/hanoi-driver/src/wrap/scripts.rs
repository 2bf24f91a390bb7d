//! Python and JavaScript: the driver loads the student's file, and is told the rest as JSON.

use super::{Call, Wrapped, older_result};
use crate::code::{Code, regex};
use crate::script;
use crate::signature::Item;
use hanoi_run::Language::Python;

pub(super) fn wrap(call: &Call, mut code: Code) -> Wrapped {
    let Call { signature, form, function } = *call;
    if let Some(function) = function {
        script::erase_trials(&mut code, &function.name);
    }
    let (own, entry, driver) = if form.language == Python {
        // Whatever it was saved in, it is UTF-8 now.
        code.text = regex(r"(?m)^#.*coding[:=].*").replace(&code.text, "").into();
        ("solution.py", "judge.py", include_str!("../../drivers/driver.py"))
    } else {
        code.erase_at_top(r"\b(export\s*\{[^}]*\}|export(\s+default)?\b)");
        ("solution.cjs", "judge.cjs", include_str!("../../drivers/driver.cjs"))
    };
    let is_numeric = signature.returns.is_some_and(|kind| kind.item != Item::String);
    let settings = serde_json::json!({
        "implicit": form.style.implicit,
        "classes": function.map(|it| &it.classes),
        "name": function.map(|it| &it.name),
        "count": signature.parameters.len(),
        "result": signature.result_at(),
        "field": function.and_then(|it| older_result(signature, form, it)),
        "prints": signature.prints,
        "unquoted": signature.compares_text && is_numeric,
    });
    let files = [(own, code.text), (entry, driver.into()), ("call.json", settings.to_string())];
    let files = files.map(|(name, text)| (name.into(), text)).into();
    Wrapped { files, entry: entry.into(), own: own.into(), ..Wrapped::default() }
}

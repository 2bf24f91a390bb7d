//! Java: the driver is a file of its own, and calls by reflection.

use crate::definition::Pasted;
use crate::signature::{Form, Signature};
use hanoi_run::build::Recipe;
use itertools::Itertools;

const DRIVER: &str = include_str!("../../drivers/HanoiDriver.java");
const PLACEHOLDERS: &str = r#""Class", "method", 1, -1, false"#;

pub fn wrap(signature: &Signature, form: &Form, pasted: &Pasted, recipe: &mut Recipe) {
    let (class, name) = (pasted.function.classes.join("$"), &pasted.function.name);
    let result = signature.result_at().map_or(-1, |at| at as isize);
    let (count, prints) = (signature.parameters.len(), signature.prints);
    let settings = format!("\"{class}\", \"{name}\", {count}, {result}, {prints}");
    let own = format!("{}.java", form.class_name().unwrap_or("Solution"));
    recipe.add("HanoiDriver.java", &DRIVER.replace(PLACEHOLDERS, &settings));
    if pasted.needs_pair {
        recipe.add("Pair.java", include_str!("../../drivers/Pair.java"));
    }
    // The imports share the first line, so that no line's number changes.
    let imports = form.style.implicit.lines().filter(|line| !line.contains("javafx")).join(" ");
    recipe.add(&own, &(imports + &pasted.text));
    (recipe.own, recipe.entry, recipe.class) =
        (own, "HanoiDriver.java".into(), "HanoiDriver".into());
}

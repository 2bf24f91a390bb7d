//! Java ties a file's name and the command to the classes inside, so they are read from the source.

use hanoi_source::{Part, Source};
use itertools::Itertools;

/// What must be called what.
pub struct Names {
    /// The public class, after which the file must be named.
    pub file: String,
    /// The class that has `main`, with its package.
    pub class: String,
}

pub fn names(source: &Source) -> Names {
    let code = source.rewritten(|part, text| if part == Part::Code { text } else { " " }.into());
    let spaced = code.replace('{', " { ").replace('}', " } ");
    let words = spaced.split(|it: char| it.is_whitespace() || ";(<".contains(it));
    let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
    let (mut class, mut is_public) = ("Main", false);
    // For each open brace, the class that it opens.
    let (mut around, mut declared) = (Vec::new(), None);
    for (word, next) in words.filter(|word| !word.is_empty()).tuple_windows() {
        match (around.len(), word) {
            (_, "{") => around.push(declared.take()),
            (_, "}") => _ = around.pop(),
            (0, "package") => package = format!("{next}."),
            (0, "public") => is_public = true,
            (0, "class" | "interface" | "enum" | "record") => {
                (class, declared) = (next, Some(next));
                public = public.or(std::mem::take(&mut is_public).then_some(next));
            }
            (_, "class") => declared = Some(next),
            (_, "void") if next == "main" => mains.push(around.iter().flatten().join("$")),
            _ => {}
        }
    }
    let mains = mains.iter().map(String::as_str).filter(|it| !it.is_empty());
    let first = mains.min_by_key(|&it| (it != "Main", Some(it) != public, it.contains('$')));
    let class = first.or(public).unwrap_or(class);
    let is_name = |name: &&str| name.chars().all(|it| it.is_alphanumeric() || "_$".contains(it));
    let file = format!("{}.java", public.filter(is_name).unwrap_or("Main"));
    Names { file, class: package + class }
}

//! Java ties a file's name and the command to the classes inside, so they are read from the source.

use hanoi_source::{Node, Source, Syntax};

/// The name of a file that has no class of its own, whose methods stand by themselves.
const COMPACT: &str = "Main";

/// The classes, interfaces, enums and records at the top, each with its name.
fn classes(source: &Source) -> impl Iterator<Item = (&str, Node<'_>)> {
    let tops = source.root().parts().into_iter().filter(|it| it.kind() != "method_declaration");
    tops.filter_map(|it| Some((source.of(it.field("name")?), it)))
}

/// Found among the words, so that it is right for a source with a broken tree too.
pub fn public_class(source: &Source) -> Option<&str> {
    let (mut tokens, mut depth, mut is_public) =
        (source.words().into_iter().map(|it| it.text), 0, false);
    while let Some(token) = tokens.next() {
        match token {
            "{" => (depth, is_public) = (depth + 1, false),
            "}" => depth -= 1,
            "public" => is_public = depth == 0,
            "class" | "interface" | "enum" | "record" if is_public => {
                let is_name = |it: char| it.is_alphanumeric() || "_$".contains(it);
                return tokens.next().filter(|name| name.chars().all(is_name));
            }
            _ => {}
        }
    }
    None
}

/// What a file that is built alone must be called.
pub fn file_name(source: &Source) -> String {
    let is_compact = !source.root().has_error() && mains(source).iter().any(String::is_empty);
    format!("{}.java", public_class(source).filter(|_| !is_compact).unwrap_or(COMPACT))
}

/// The class of each `main`, which is empty for one that stands by itself.
fn mains(source: &Source) -> Vec<String> {
    let mains = source.functions().into_iter().filter(|it| it.name == "main");
    mains.map(|main| main.classes.join("$")).collect()
}

/// The class to start, with its package.
pub fn main_class(source: &Source) -> String {
    let (public, mains) = (public_class(source), mains(source));
    let mains = mains.iter().map(|it| if it.is_empty() { COMPACT } else { it });
    let first = mains.min_by_key(|&it| (it != "Main", Some(it) != public, it.contains('$')));
    let class = first.or(public).or(classes(source).last().map(|it| it.0)).unwrap_or(COMPACT);
    let package = source.root().parts().into_iter().find(|it| it.kind() == "package_declaration");
    match package.and_then(|it| it.parts().pop()) {
        Some(package) => format!("{}.{class}", source.of(package)),
        None => class.into(),
    }
}

//! The top-level statements of Python and JavaScript: which define, and which try things out.

use hanoi_run::Language::Python;
use hanoi_source::{Node, Source, Syntax};
use std::collections::BTreeSet;

/// A statement at the top, and the names in it.
struct Statement<'a> {
    node: Node<'a>,
    /// The function or class that it defines.
    defines: Option<&'a str>,
    names: BTreeSet<&'a str>,
    /// From the outermost call.
    called: Vec<&'a str>,
}

fn statements(source: &Source) -> Vec<Statement<'_>> {
    let statement = |node| {
        let (names, called) = (names(source, node).collect(), called(source, node).collect());
        Statement { node, defines: defined(source, node), names, called }
    };
    source.root().parts().into_iter().map(statement).collect()
}

fn names<'a>(source: &'a Source, node: Node<'a>) -> impl Iterator<Item = &'a str> {
    let is_name = |it: &Node| it.is_name() || it.kind() == "shorthand_property_identifier_pattern";
    node.all().filter(is_name).map(|it| source.of(it))
}

fn called<'a>(source: &'a Source, node: Node<'a>) -> impl Iterator<Item = &'a str> {
    node.all().filter(|it| it.field("arguments").is_some()).filter_map(|it| source.name_of(it))
}

fn defined<'a>(source: &'a Source, node: Node<'a>) -> Option<&'a str> {
    let is_one =
        |it: Node| ["function", "class", "lambda"].iter().any(|word| it.kind().contains(word));
    match node.kind() {
        "decorated_definition" | "export_statement" => defined(source, node.parts().pop()?),
        "expression_statement" | "lexical_declaration" | "variable_declaration" => {
            let assignment = node.named_child(0)?;
            let value = assignment.field("right").or(assignment.field("value"))?;
            source.name_of(assignment).filter(|_| is_one(value))
        }
        _ => source.name_of(node).filter(|_| is_one(node)),
    }
}

/// Whether it reads input, or ends the program.
pub fn reads(source: &Source, node: Node) -> bool {
    let has = |name| names(source, node).any(|it| it == name);
    ["stdin", "readFileSync", "argv"].into_iter().any(has)
        || has("unittest") && has("main")
        || called(source, node).any(|it| ["input", "prompt", "exit"].contains(&it))
}

pub fn prints(source: &Source, node: Node) -> bool {
    called(source, node).any(|it| ["print", "write"].contains(&it))
        || node
            .all()
            .any(|it| it.child_count() == 0 && ["console", "assert"].contains(&source.of(it)))
}

pub fn returns_anything(source: &Source) -> bool {
    source.nodes().any(|it| match it.kind() {
        "return_statement" => !it.parts().is_empty(),
        kind => ["arrow_function", "lambda"].contains(&kind),
    })
}

impl Statement<'_> {
    fn is_import(&self) -> bool {
        self.node.kind().contains("import")
    }

    /// It defines, imports or exports.
    fn is_passive(&self) -> bool {
        let is_export = self.node.kind() == "export_statement" || self.names.contains("exports");
        self.defines.is_some() || self.is_import() || is_export && self.called.is_empty()
    }
}

/// Whether the source would do anything if it were run by itself.
pub fn acts(source: &Source) -> bool {
    let defined = BTreeSet::from_iter(source.functions().iter().map(|it| it.name));
    statements(source).iter().filter(|it| !it.is_passive()).any(|it| {
        reads(source, it.node) || prints(source, it.node) || !it.names.is_disjoint(&defined)
    })
}

/// What only its author's own runs need: each statement that calls `function` or reads input, at
/// first hand or not, and each later one that prints or needs its variables.
pub fn trials<'a>(source: &'a Source, function: &str) -> Vec<Node<'a>> {
    // Erasing from a broken tree might hide the error.
    let statements = if source.root().has_error() { Vec::new() } else { statements(source) };
    let definitions = statements.iter().filter_map(|it| Some((it.defines?, it)));
    let starts = |statement: &Statement, starters: &BTreeSet<&str>| {
        reads(source, statement.node) || statement.called.iter().any(|it| starters.contains(it))
    };
    // Making an object of a class starts none of its methods.
    let functions = definitions.clone().filter(|it| it.1.node.all().all(|it| it.kind() != "class"));
    let mut starters = BTreeSet::from([function]);
    while let Some((name, _)) =
        functions.clone().find(|(name, it)| !starters.contains(name) && starts(it, &starters))
    {
        starters.insert(name);
    }
    let own = definitions.clone().filter(|(_, it)| it.names.contains(function));
    let mut helpers = BTreeSet::from_iter(own.flat_map(|(_, it)| it.called.clone()));
    helpers.retain(|&helper| definitions.clone().any(|(name, _)| name == helper));

    let (mut trials, mut lost) = (Vec::new(), BTreeSet::new());
    for statement @ Statement { node, called, .. } in &statements {
        let (first, prints) = (node.named_child(0), prints(source, *node));
        // The driver loads JavaScript as a script, which cannot import.
        if statement.is_import() && source.language != Python {
            lost.extend(&statement.names);
            trials.push(*node);
        }
        if statement.is_passive() {
            continue;
        }
        // A variable that gets a fresh value is no longer lost.
        if let Some((target, value)) = first.and_then(|it| it.field("left").zip(it.field("right")))
            && names(source, value).all(|it| !lost.contains(it))
            && first.is_some_and(|it| it.kind().starts_with("assignment"))
        {
            lost.remove(source.of(target));
        }
        let is_a_call = first.is_some_and(|it| it.field("arguments").is_some());
        let tried =
            if prints { &called[..] } else { &called[..called.len().min(is_a_call.into())] };
        if starts(statement, &starters)
            || tried.iter().any(|it| helpers.contains(it))
            || !trials.is_empty() && prints
            || !statement.names.is_disjoint(&lost)
        {
            let targets = node.all().filter_map(|it| match it.kind() {
                "variable_declarator" => it.field("name"),
                kind => it.field("left").filter(|_| kind.contains("assignment")),
            });
            lost.extend(targets.flat_map(|it| names(source, it)));
            trials.push(*node);
        }
    }
    trials
}

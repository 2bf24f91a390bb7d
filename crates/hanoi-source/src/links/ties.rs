//! What one source asks of other files, and what it offers them.

use crate::{Node, Source, Syntax};
use hanoi_run::Language;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::Path;

const MAINS: [&str; 3] = ["main", "_tmain", "wmain"];
/// A script that imports one of these is there to test another.
const TEST_FRAMEWORKS: [&str; 2] = ["unittest.py", "pytest.py"];

#[derive(Default)]
pub struct Ties {
    /// A program can start here.
    pub starts: bool,
    /// The files that it may mean. In Python only those that begin with `.` are from its own folder.
    pub paths: Vec<String>,
    /// The functions, variables and classes that it uses and does not define.
    pub wants: BTreeSet<String>,
    /// What it defines, each after the name that calls for it: `Stack` for `Stack::push`.
    pub gives: Vec<(String, String)>,
    /// Java's public class, after which its file must be named.
    pub public_class: Option<String>,
}

impl Ties {
    pub fn of(source: &Source) -> Ties {
        let mut ties = match source.language {
            Language::C | Language::Cpp => c(source),
            Language::Java => java(source),
            Language::Python => Ties { paths: python(source), ..Ties::default() },
            Language::JavaScript => Ties { paths: javascript(source), ..Ties::default() },
            Language::Rust => Ties { paths: rust(source), ..Ties::default() },
        };
        let functions = source.functions();
        let is_a_test = ties.paths.iter().any(|path| TEST_FRAMEWORKS.contains(&path.as_str()));
        let bodies = BTreeSet::from_iter(functions.iter().map(|function| function.body.id()));
        let runs_at_once = |call: Node| call.around().all(|it| !bodies.contains(&it.id()));
        ties.starts = match source.language.is_script() {
            true => !is_a_test && source.calls().iter().any(|call| runs_at_once(call.node)),
            false => functions.iter().any(|function| MAINS.contains(&function.name)),
        };
        ties
    }
}

fn of_kind<'a>(source: &'a Source, kinds: &'a [&str]) -> impl Iterator<Item = Node<'a>> {
    source.nodes().filter(|node| kinds.contains(&node.kind()))
}

fn fields<'a>(node: Node<'a>, name: &str) -> Vec<Node<'a>> {
    node.children_by_field_name(name, &mut node.walk()).collect()
}

fn stem(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().to_string_lossy().into()
}

fn c(source: &Source) -> Ties {
    let is_quoted = |directive: Node| directive.field("path").is_some_and(Syntax::is_text);
    let quoted = source.includes().filter(|&(_, directive)| is_quoted(directive));
    let paths = quoted.map(|(path, _)| path.replace('\\', "/")).collect_vec();
    let is = |node: Node, word| node.parts().iter().any(|&part| source.of(part) == word);

    let mut wants = BTreeSet::from_iter(source.calls().iter().map(|call| call.name));
    wants.extend(of_kind(source, &["type_identifier"]).map(|node| source.of(node)));
    let (mut gives, mut give) = (Vec::new(), Vec::new());
    for declaration in of_kind(source, &["declaration"]) {
        let is_shared = declaration.parent() == Some(source.root()) && !is(declaration, "static");
        for declarator in fields(declaration, "declarator") {
            let is_a_prototype = declarator.all().any(|it| it.kind() == "function_declarator");
            let is_elsewhere = is_a_prototype || is(declaration, "extern");
            match source.name_of(declarator) {
                Some(name) if is_elsewhere && declarator.field("value").is_none() => {
                    wants.insert(name);
                }
                Some(name) if is_shared => give.push(name),
                _ => {}
            }
        }
    }
    for function in source.functions() {
        match function.classes.last() {
            // What stands within its class is reached by an `#include` alone.
            Some(_) if function.node.around().any(|it| it.kind() == "field_declaration_list") => {}
            Some(class) => gives.push((class.to_string(), format!("{class}::{}", function.name))),
            None if is(function.node, "static") => _ = wants.remove(function.name),
            None => give.push(function.name),
        }
    }
    // A slip of syntax can hide a definition, so then the header of the same name calls for the file.
    let header = |path: &str| stem(path) + ".h";
    let broken = source.root().has_error().then(|| header(&source.shown));
    gives.extend(give.into_iter().map(String::from).chain(broken).map(|it| (it.clone(), it)));
    let wants = wants.into_iter().map(String::from).chain(paths.iter().map(|it| header(it)));
    Ties { wants: wants.collect(), paths, gives, ..Ties::default() }
}

/// Its names are whole, with their packages.
fn java(source: &Source) -> Ties {
    let path = |node: Node| {
        let path = node.parts().into_iter().find(|part| part.kind().ends_with("identifier"));
        path.map_or("", |path| source.of(path))
    };
    let package = of_kind(source, &["package_declaration"]).next();
    let package = package.map_or(String::new(), |node| format!("{}.", path(node)));
    let imports = of_kind(source, &["import_declaration"]).collect_vec();
    let open = imports.iter().filter(|import| import.all().any(|it| it.kind() == "asterisk"));
    let open = open.map(|&it| format!("{}.", path(it))).chain([package.clone()]).collect_vec();

    let kinds = &["class", "interface", "enum", "record"].map(|it| format!("{it}_declaration"));
    let classes = source.nodes().filter(|node| kinds.iter().any(|kind| kind == node.kind()));
    let classes = classes.filter_map(|node| Some((node, source.name_of(node)?))).collect_vec();
    let imported = imports.iter().filter_map(|&import| path(import).rsplit('.').next());
    let settled = BTreeSet::from_iter(classes.iter().map(|&(_, name)| name).chain(imported));
    let receivers = of_kind(source, &["method_invocation", "field_access", "method_reference"]);
    let receivers =
        receivers.filter_map(|it| it.child(0).filter(|&first| it.field("name") != Some(first)));
    let named = of_kind(source, &["type_identifier"]).chain(receivers.filter(|it| it.is_name()));
    let named = named.map(|node| source.of(node)).filter(|name| !settled.contains(name)).unique();
    let whole = of_kind(source, &["scoped_identifier", "scoped_type_identifier", "field_access"]);
    let wants = named.flat_map(|name| open.iter().map(move |package| format!("{package}{name}")));

    let outermost = classes.iter().filter(|(node, _)| node.parent() == Some(source.root()));
    let is_public =
        |node: Node| node.child(0).is_some_and(|it| it.all().any(|it| it.kind() == "public"));
    Ties {
        wants: wants.chain(whole.map(|node| source.of(node).into())).collect(),
        public_class: outermost.clone().find(|it| is_public(it.0)).map(|it| it.1.into()),
        gives: outermost
            .map(|(_, name)| package.clone() + name)
            .map(|it| (it.clone(), it))
            .collect(),
        ..Ties::default()
    }
}

fn python(source: &Source) -> Vec<String> {
    let mut paths = Vec::new();
    for import in of_kind(source, &["import_statement", "import_from_statement"]) {
        let from = import.field("module_name").map_or("", |module| source.of(module));
        let start = match from.len() - from.trim_start_matches('.').len() {
            0 => String::new(),
            dots => format!("./{}", "../".repeat(dots - 1)),
        };
        // What is imported from a package may be a module too.
        let names = fields(import, "name").into_iter().map(|it| it.field("name").unwrap_or(it));
        for name in names.map(|name| source.of(name)).chain([""]) {
            let mut module = start.clone();
            for part in from.split('.').chain(name.split('.')).filter(|part| !part.is_empty()) {
                paths.extend([format!("{module}{part}.py"), format!("{module}{part}/__init__.py")]);
                module += &format!("{part}/");
            }
        }
    }
    paths.into_iter().unique().collect()
}

fn javascript(source: &Source) -> Vec<String> {
    let required = source.calls().into_iter().filter(|call| call.name == "require");
    let imported = of_kind(source, &["import_statement", "export_statement"]);
    let texts = required.filter_map(|call| call.arguments.first().copied());
    let texts = texts.chain(imported.filter_map(|it| it.field("source")));
    let paths = texts.map(|text| source.of(text).trim_matches(['"', '\'', '`']));
    let own = paths.filter(|path| path.starts_with('.'));
    own.flat_map(|path| ["", ".js", "/index.js"].map(|end| format!("{path}{end}"))).collect()
}

fn rust(source: &Source) -> Vec<String> {
    let modules = of_kind(source, &["mod_item"]).filter(|it| it.field("body").is_none());
    let own = stem(&source.shown);
    let places =
        |name| [format!("{name}.rs"), format!("{name}/mod.rs"), format!("{own}/{name}.rs")];
    modules.filter_map(|module| source.name_of(module)).flat_map(places).collect()
}

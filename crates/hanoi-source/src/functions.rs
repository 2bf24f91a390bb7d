//! The functions that a source defines, and the calls that it makes.

use crate::{Node, Source, Syntax};
use hanoi_run::Language;

const FUNCTIONS: [&str; 12] = [
    "function_definition",
    "lambda_expression",
    "method_declaration",
    "constructor_declaration",
    "lambda",
    "function_declaration",
    "generator_function_declaration",
    "function_expression",
    "generator_function",
    "arrow_function",
    "method_definition",
    "function_item",
];
/// What gives its name to a function that has none of its own.
const ASSIGNMENTS: [&str; 6] = [
    "init_declarator",
    "variable_declarator",
    "assignment",
    "assignment_expression",
    "pair",
    "field_definition",
];
const CLASSES: [&str; 9] = [
    "class_specifier",
    "struct_specifier",
    "class_declaration",
    "enum_declaration",
    "interface_declaration",
    "record_declaration",
    "class_definition",
    "class",
    "impl_item",
];
const CALLS: [&str; 5] = [
    "call_expression",
    "call",
    "method_invocation",
    "object_creation_expression",
    "new_expression",
];
/// The fields that lead from a declaration or a callee to its name, the likeliest first.
const TO_THE_NAME: [&str; 11] = [
    "name",
    "declarator",
    "pattern",
    "left",
    "key",
    "field",
    "attribute",
    "property",
    "function",
    "constructor",
    "type",
];

#[derive(Clone)]
pub struct Function<'a> {
    pub name: &'a str,
    pub node: Node<'a>,
    pub body: Node<'a>,
    /// Without Python's or Rust's `self`.
    pub parameters: Vec<Parameter<'a>>,
    /// The classes that it belongs to, from the outermost.
    pub classes: Vec<&'a str>,
    /// It is called on an object. A constructor is not.
    pub has_receiver: bool,
    /// The result's type as it is declared, but for C's stars.
    pub returns: Option<&'a str>,
}

#[derive(Clone)]
pub struct Parameter<'a> {
    pub name: &'a str,
    pub node: Node<'a>,
    /// Its type as it is declared, but for C's stars and brackets.
    pub kind: Option<&'a str>,
    /// It has a default, or takes any number of arguments.
    pub is_optional: bool,
}

#[derive(Clone)]
pub struct Call<'a> {
    /// The last name of what is called: `c` for `a.b.c()`, and the class for a `new`.
    pub name: &'a str,
    pub node: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

impl Source {
    /// Those that have a name and a body, nested ones too.
    pub fn functions(&self) -> Vec<Function<'_>> {
        let nodes = self.nodes().filter(|it| it.is_named() && FUNCTIONS.contains(&it.kind()));
        nodes.filter_map(|node| self.function(node)).collect()
    }

    pub fn calls(&self) -> Vec<Call<'_>> {
        let nodes = self.nodes().filter(|node| CALLS.contains(&node.kind()));
        let call = |node| {
            let arguments = Syntax::field(node, "arguments").map(Syntax::parts).unwrap_or_default();
            let name = self.name_of(node)?;
            let is_handed_itself = arguments.first().is_some_and(|&it| self.of(it) == name);
            let own = is_handed_itself.then(|| self.taker_of(name, node)).flatten();
            Some(Call { name: own.unwrap_or(name), node, arguments })
        };
        nodes.filter_map(call).collect()
    }

    /// The function around a node that has this first parameter. A lambda of C++ cannot name itself,
    /// and so recurs as `self(self, n - 1)`.
    fn taker_of<'a>(&'a self, parameter: &str, node: Node<'a>) -> Option<&'a str> {
        let function = self.function(node.around().find(|it| FUNCTIONS.contains(&it.kind()))?)?;
        (function.parameters.first()?.name == parameter).then_some(function.name)
    }

    /// The name that a declaration declares, or that a path ends in.
    pub fn name_of(&self, mut node: Node) -> Option<&str> {
        while node.child_count() > 0 {
            let named = TO_THE_NAME.iter().find_map(|field| node.field(field));
            // Python's `n: int` has a field for its type alone.
            let named = named.filter(|_| node.kind() != "typed_parameter");
            node = named.or_else(|| node.named_child(0))?;
        }
        node.is_name().then(|| self.of(node))
    }

    fn function<'a>(&'a self, node: Node<'a>) -> Option<Function<'a>> {
        let declarators = || std::iter::successors(Some(node), |&it| inner_declarator(it));
        let has_own_name = node.field("name").is_some() || node.kind() == "function_definition";
        let assigned = || node.parent().filter(|it| ASSIGNMENTS.contains(&it.kind()));
        let name = self.name_of(if has_own_name { node } else { assigned()? })?;
        let listed = declarators().find_map(|it| it.field("parameters")).map(Syntax::parts);
        let listed = listed.unwrap_or_else(|| Vec::from_iter(node.field("parameter")));
        let mut parameters = Vec::from_iter(listed.iter().filter_map(|&it| self.parameter(it)));

        let owners = node.around().filter(|it| it.is_named() && CLASSES.contains(&it.kind()));
        let mut classes = Vec::from_iter(owners.filter_map(|it| self.name_of(it)));
        classes.reverse();
        classes.extend(declarators().filter_map(|it| it.field("scope")).map(|it| self.of(it)));
        let body = node.field("body")?;
        let outer =
            node.around().find(|it| FUNCTIONS.contains(&it.kind()) || CLASSES.contains(&it.kind()));
        let is_local = outer.is_some_and(|it| FUNCTIONS.contains(&it.kind()));
        let whole = node.parent().filter(|it| it.kind() == "decorated_definition").unwrap_or(node);
        let mut head = whole.all().take_while(|it| it.start_byte() < body.start_byte());
        let is_static = head.any(|it| ["static", "staticmethod"].contains(&self.of(it)));
        let has_receiver = match self.language {
            Language::Rust => listed.iter().any(|it| it.kind() == "self_parameter"),
            _ => !is_local && !is_static && classes.last().is_some_and(|&class| class != name),
        };
        if self.language == Language::Python && has_receiver && !parameters.is_empty() {
            parameters.remove(0);
        }
        let returns = node.field("type").or(node.field("return_type")).map(|it| self.of(it));
        Some(Function { name, node, body, parameters, classes, has_receiver, returns })
    }

    fn parameter<'a>(&'a self, node: Node<'a>) -> Option<Parameter<'a>> {
        let is_none = ["self_parameter", "keyword_separator", "positional_separator"];
        if is_none.contains(&node.kind()) || self.of(node) == "void" {
            return None;
        }
        let signs = ["default", "optional", "assignment", "splat", "rest", "spread", "variadic"];
        Some(Parameter {
            name: self.name_of(node).unwrap_or_default(),
            node,
            kind: node.field("type").map(|it| self.of(it)),
            is_optional: signs.iter().any(|sign| node.kind().contains(sign)),
        })
    }
}

/// C wraps a function's name in its stars and its parameters.
fn inner_declarator(node: Node) -> Option<Node> {
    let is_wrapper = node.kind() == "reference_declarator";
    node.field("declarator").or_else(|| node.named_child(0).filter(|_| is_wrapper))
}

impl<'a> Call<'a> {
    /// What it passes for a parameter of this function, by its name or by its place.
    pub fn argument(&self, source: &Source, function: &Function, place: usize) -> Option<Node<'a>> {
        let is_named = |node: &&Node| node.kind() == "keyword_argument";
        let name = function.parameters.get(place)?.name;
        match self.arguments.iter().filter(is_named).find(|&&it| source.name_of(it) == Some(name)) {
            Some(named) => named.field("value"),
            None => self.arguments.get(place).filter(|it| !is_named(it)).copied(),
        }
    }
}

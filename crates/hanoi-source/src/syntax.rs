//! The grammars, and walking a tree.

use crate::Source;
use hanoi_run::Language;
pub use tree_sitter::Node;
use tree_sitter::{Parser, Tree};

/// A text that breaks the grammar gets a tree too, with error nodes in it.
pub fn parse(language: Language, text: &str) -> Tree {
    let grammar = match language {
        Language::C => tree_sitter_c::LANGUAGE,
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        Language::Rust => tree_sitter_rust::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammars suit the library");
    parser.parse(text, None).expect("nothing cancels it")
}

/// What every grammar's nodes have in common.
#[allow(clippy::wrong_self_convention, reason = "a node is `Copy`")]
pub trait Syntax<'a> {
    /// Itself and all within it, in the order of the text.
    fn all(self) -> impl Iterator<Item = Node<'a>>;
    /// The nodes around it, from the nearest.
    fn around(self) -> impl Iterator<Item = Node<'a>>;
    /// Its children but for punctuation, keywords and comments.
    fn parts(self) -> Vec<Node<'a>>;
    fn field(self, name: &str) -> Option<Node<'a>>;
    /// The line that it starts on, from 1.
    fn line(self) -> usize;
    fn holds(self, other: Node) -> bool;
    fn is_name(self) -> bool;
    fn is_comment(self) -> bool;
    fn is_number(self) -> bool;
    /// A string or a character.
    fn is_text(self) -> bool;
}

impl<'a> Syntax<'a> for Node<'a> {
    fn all(self) -> impl Iterator<Item = Node<'a>> {
        let mut cursor = self.walk();
        std::iter::successors(Some(self), move |_| {
            if !cursor.goto_first_child() {
                while !cursor.goto_next_sibling() {
                    cursor.goto_parent().then_some(())?;
                }
            }
            Some(cursor.node())
        })
    }

    fn around(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), Node::parent)
    }

    fn parts(self) -> Vec<Node<'a>> {
        self.named_children(&mut self.walk()).filter(|it| !it.is_comment()).collect()
    }

    fn field(self, name: &str) -> Option<Node<'a>> {
        self.child_by_field_name(name)
    }

    fn line(self) -> usize {
        self.start_position().row + 1
    }

    fn holds(self, other: Node) -> bool {
        self.start_byte() <= other.start_byte() && other.end_byte() <= self.end_byte()
    }

    fn is_name(self) -> bool {
        self.kind().ends_with("identifier") && self.child_count() == 0
    }

    fn is_comment(self) -> bool {
        self.kind().ends_with("comment")
    }

    fn is_number(self) -> bool {
        let kind = self.kind();
        ["number_literal", "integer", "number"].contains(&kind) || kind.ends_with("integer_literal")
    }

    fn is_text(self) -> bool {
        let kinds = ["string", "template_string", "char_literal", "character_literal"];
        self.is_named() && (kinds.contains(&self.kind()) || self.kind().ends_with("string_literal"))
    }
}

impl Source {
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().all()
    }

    /// The words and signs that it is written in, without its comments.
    pub fn tokens(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|it| it.child_count() == 0 && !it.is_missing() && !it.is_comment())
    }

    /// Where it breaks the grammar: what is too much, and what is missing.
    pub fn errors(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.is_error() || node.is_missing())
    }

    /// Whether a text that is taken for C is C++: it includes a header of C++, or has a form of
    /// C++ and suits that grammar better.
    pub(crate) fn is_cpp(&self) -> bool {
        let is_of_cpp = |name: &str| !name.contains('.') || name == "bits/stdc++.h";
        let is_sure = |node: Node| node.parent() == Some(self.root());
        let forms =
            ["class_specifier", "using_declaration", "template_type", "reference_declarator"];
        let suits_cpp = || {
            let cpp = Source::new("", Language::Cpp, &self.text);
            cpp.errors().count() < self.errors().count()
                && cpp.nodes().any(|it| forms.contains(&it.kind()))
        };
        self.includes().any(|(name, node)| is_of_cpp(name) && is_sure(node))
            || self.root().has_error() && suits_cpp()
    }

    /// Where the code has one of these names. Comments and strings do not count.
    pub fn named<'a>(&'a self, names: &'a [&str]) -> impl Iterator<Item = Node<'a>> {
        self.nodes().filter(|&node| node.is_name() && names.contains(&self.of(node)))
    }

    /// The headers that C or C++ includes, each with its directive.
    pub fn includes(&self) -> impl Iterator<Item = (&str, Node<'_>)> {
        let directives = self.nodes().filter(|node| node.kind() == "preproc_include");
        let name = |node| self.of(node).trim_matches(['"', '<', '>', ' ']);
        directives.filter_map(move |node| Some((name(node.field("path")?), node)))
    }
}

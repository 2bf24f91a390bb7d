//! Statements and blocks, which every grammar names in its own way.

use crate::{Edit, Node, Source, Syntax};
use hanoi_run::Language;

const BLOCKS: [&str; 7] = [
    "compound_statement",
    "block",
    "statement_block",
    "constructor_body",
    "module",
    "program",
    "translation_unit",
];

pub fn is_block(node: Node) -> bool {
    BLOCKS.contains(&node.kind())
}

pub fn is_if(node: Node) -> bool {
    ["if_statement", "if_expression"].contains(&node.kind())
}

fn is_statement(node: Node) -> bool {
    let stands_in_a_block = node.is_named() && node.parent().is_some_and(is_block);
    (stands_in_a_block || node.kind().ends_with("_statement")) && !node.is_comment()
}

/// The innermost statement that holds a node.
pub fn statement_of(node: Node) -> Node {
    [node].into_iter().chain(node.around()).find(|&it| is_statement(it)).unwrap_or(node)
}

/// The statements within a node that hold no others.
pub fn simple_statements(node: Node) -> Vec<Node> {
    let is_simple = |it: &Node| !it.all().skip(1).any(is_statement) && !is_block(*it);
    node.all().filter(|&it| is_statement(it)).filter(is_simple).collect()
}

pub fn is_one_line(node: Node) -> bool {
    node.start_position().row == node.end_position().row
}

/// Without its brackets.
pub fn unwrapped(mut node: Node) -> Node {
    while ["parenthesized_expression", "condition_clause"].contains(&node.kind())
        && let [inner] = node.parts()[..]
    {
        node = inner;
    }
    node
}

/// The two sides of an operator, and the operator.
pub fn operation(node: Node) -> Option<[Node; 3]> {
    let is_one = ["binary_expression", "binary_operator", "comparison_operator"];
    let sides = Some(node.parts()).filter(|_| is_one.contains(&node.kind()))?;
    let [left, right] = sides[..] else { return None };
    Some([left, left.next_sibling()?, right])
}

impl Source {
    /// What ends a statement.
    pub(super) fn stop(&self) -> &'static str {
        if self.language == Language::Python { "" } else { ";" }
    }

    pub(super) fn indent_of(&self, node: Node) -> &str {
        let start = node.start_byte() - node.start_position().column;
        let line = &self.text[start..node.start_byte()];
        &line[..line.len() - line.trim_start().len()]
    }

    /// Puts a new statement after one, and in the same branch.
    pub(super) fn add_after(&self, statement: Node, new: &str) -> Vec<Edit> {
        let ended = if self.of(statement).ends_with(';') { "" } else { ";" };
        match self.own_line(statement) {
            Some(next) => vec![Edit::insert(statement.end_byte(), format!("{next}{new}"))],
            None if statement.parent().is_some_and(is_block) => {
                vec![Edit::insert(statement.end_byte(), format!("{ended} {new}"))]
            }
            None => Edit::wrap(statement, "{ ", format!("{ended} {new} }}")).into(),
        }
    }

    /// Puts a new statement before one that stands in a block.
    pub(super) fn add_before(&self, statement: Node, new: &str) -> Edit {
        let next = self.own_line(statement).unwrap_or(" ".into());
        Edit::insert(statement.start_byte(), format!("{new}{next}"))
    }

    /// What starts another line like this statement's, if it starts a line of a block.
    pub(super) fn own_line(&self, statement: Node) -> Option<String> {
        let indent = self.indent_of(statement);
        let is_first = indent.len() == statement.start_position().column;
        (is_first && statement.parent().is_some_and(is_block)).then(|| format!("\n{indent}"))
    }

    pub(super) fn has_word(&self, node: Node, word: &str) -> bool {
        node.all().any(|it| it.child_count() == 0 && self.of(it) == word)
    }

    pub(super) fn number(&self, node: Node) -> Option<i64> {
        self.of(node).parse().ok().filter(|_| node.is_number())
    }

    /// A string or a character without its quotes.
    pub(super) fn unquoted(&self, node: Node) -> &str {
        self.of(node).trim_matches(['"', '\'', '`'])
    }
}

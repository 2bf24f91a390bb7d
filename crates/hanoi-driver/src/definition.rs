//! Finds the functions that a source defines, free or in classes.

use crate::code::{Code, regex};
use hanoi_run::Language::*;
use regex_lite::Regex;
use std::ops::Range;
use std::sync::LazyLock;

pub struct Definition {
    pub name: String,
    /// The classes around it, from the outermost.
    pub classes: Vec<String>,
    /// Without the receiver. `None` for a function that is assigned to its name.
    pub parameters: Option<Vec<String>>,
    pub has_receiver: bool,
    /// It is declared to return nothing.
    pub is_void: bool,
    /// From its result type to its closing brace, in a language that has those.
    pub extent: Range<usize>,
}

const KEYWORDS: [&str; 6] = ["if", "for", "while", "switch", "catch", "function"];

static NAME: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(\w+)\s*(?:\(|=\s*(?:function\b|lambda\b|\w+\s*=>|\([^()]*\)\s*=>))"));
static BODY: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^\s*(?:(?:const|noexcept|override|throws|->)[^;{}]*)?\{"));
static CLASS: LazyLock<Regex> = LazyLock::new(|| regex(r"\b(?:class|struct|impl)\s+(\w+)[^()]*$"));
static PYTHON_CLASS: LazyLock<Regex> = LazyLock::new(|| regex(r"^\s*class\s+(\w+)"));
static QUALIFIER: LazyLock<Regex> = LazyLock::new(|| regex(r"(\w+)\s*::\s*$"));
static VOID: LazyLock<Regex> = LazyLock::new(|| regex(r"\bvoid\s+(\w+\s*::\s*)?$"));
/// The words of a declaration that stand on its own line or the one before, and in no directive.
static RESULT_TYPE: LazyLock<Regex> = LazyLock::new(|| regex(r"(?m)(^[ \t]*\w+\s+|[\w \t]*)\z"));

pub fn all(code: &Code) -> Vec<Definition> {
    let names = NAME.captures_iter(&code.bare).filter(|it| !KEYWORDS.contains(&&it[1]));
    let read = |found: regex_lite::Captures| {
        let (name, whole) = (found.get(1)?, found.get(0)?);
        read(code, name.range(), whole.as_str().ends_with('(').then(|| whole.end() - 1))
    };
    names.filter_map(read).collect()
}

/// The definition of the name at this place, whose parameters `open` unless it is assigned.
fn read(code: &Code, name: Range<usize>, open: Option<usize>) -> Option<Definition> {
    let (bare, head) = (&code.bare, code.head(name.start));
    let mut definition = Definition {
        name: bare[name.clone()].into(),
        classes: Vec::new(),
        parameters: None,
        has_receiver: false,
        is_void: false,
        extent: name.clone(),
    };
    if let Some(open) = open {
        let close = *code.pairs.get(&open)?;
        let mut parameters = split(&bare[open + 1..close]);
        if code.language == Python {
            head.trim_end().ends_with("def").then_some(())?;
            let mut lines = head.lines().rev();
            let is_indented = lines.next()?.starts_with([' ', '\t']);
            let mut decorators = lines.take_while(|line| line.trim_start().starts_with('@'));
            definition.has_receiver = is_indented && !decorators.any(|it| it.contains("static"));
        } else {
            let between = BODY.find(&bare[close + 1..])?;
            let end = code.pairs.get(&(close + between.end()))? + 1;
            definition.extent = name.start - RESULT_TYPE.find(head)?.len()..end;
            definition.is_void = VOID.is_match(head);
            if code.language == Rust {
                definition.is_void = !between.as_str().contains("->");
                definition.has_receiver = parameters.first().is_some_and(|it| it.ends_with("self"));
            }
        }
        parameters.drain(..parameters.len().min(definition.has_receiver.into()));
        definition.parameters = Some(parameters);
    } else {
        code.language.is_script().then_some(())?;
    }
    definition.classes = classes(code, name.start)?;
    if code.language == Cpp {
        definition.classes.extend(QUALIFIER.captures(head).map(|it| it[1].to_string()));
    }
    Some(definition)
}

/// The classes around a place, or `None` if anything else is around it.
fn classes(code: &Code, at: usize) -> Option<Vec<String>> {
    if code.language != Python {
        let class = |start| Some(CLASS.captures(code.head(start))?[1].to_string());
        return code.around(at).map(class).collect();
    }
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = code.bare[..=at].lines().rev().filter(|line| !line.trim().is_empty());
    let (mut depth, mut classes) = (indent(lines.next()?), Vec::new());
    for line in lines {
        // The bracket that closes a long parameter list stands level with its `def`.
        if indent(line) < depth && !line.trim_start().starts_with([')', ']', '}']) {
            depth = indent(line);
            classes.insert(0, PYTHON_CLASS.captures(line)?[1].to_string());
        }
    }
    Some(classes)
}

fn split(list: &str) -> Vec<String> {
    let mut depth = 0;
    let parts = list.split(|letter| {
        depth += i32::from("([{<".contains(letter)) - i32::from(")]}>".contains(letter));
        letter == ',' && depth <= 0
    });
    parts.map(str::trim).filter(|part| !part.is_empty()).map(String::from).collect()
}

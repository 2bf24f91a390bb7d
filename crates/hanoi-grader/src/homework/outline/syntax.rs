//! The functions and calls of a source, as far as brackets and indentation show them.

use hanoi_run::Language;
use hanoi_source::{Part, Source, regex};
use std::ops::Range;

pub const NAME: &str = r"[A-Za-z_$\x{80}-\x{10FFFF}][\w$\x{80}-\x{10FFFF}]*";
/// Words that stand before a bracket and name no function.
const KEYWORDS: [&str; 8] = ["if", "for", "while", "switch", "catch", "function", "return", "with"];
/// Any other word before a name is a type, which makes a declaration of it.
const BEFORE_A_CALL: &str =
    r"(\b(return|else|do|await|yield|from|in|of|and|or|not|if)|[^\w \t])[ \t]*$|^[ \t]*$";

pub struct Syntax {
    /// The source on the same lines, without its comments and with its strings empty.
    pub code: String,
    pub functions: Vec<Function>,
    calls: Vec<Call>,
}

pub struct Function {
    pub name: String,
    /// As they are declared, without Python's `self`.
    pub parameters: Vec<String>,
    /// From its name to the end of its body.
    pub span: Range<usize>,
}

pub struct Call {
    name: String,
    pub arguments: Vec<String>,
    pub at: usize,
}

impl Syntax {
    pub fn of(source: &Source) -> Syntax {
        let code = source.rewritten(|part, text| match part {
            Part::Code => text.into(),
            Part::Comment => "\n".repeat(text.matches('\n').count()),
            // Its later lines are indented, so that they do not end a Python block.
            Part::Literal => {
                format!("\"{}\"", format!("\n{:80}", "").repeat(text.matches('\n').count()))
            }
        });
        let is_python = source.language == Language::Python;
        let head = regex(&format!(r"({NAME})\s*(=\s*(?:async\s*)?(?:function\s*\w*\s*)?)?\("));
        let opening = regex(r"\A\s*(?:const\b|throws[\w\s,.]+|->[^{;]+|=>)?\s*\{");
        let (before_a_call, mut functions, mut calls) = (regex(BEFORE_A_CALL), vec![], vec![]);
        for found in head.captures_iter(&code) {
            let (whole, name) = (found.get(0).expect("it matched"), found[1].to_string());
            let Some((mut listed, end)) = bracketed(&code, whole.end() - 1) else { continue };
            let (at, line) =
                (whole.start(), code[..whole.start()].rsplit('\n').next().unwrap_or(""));
            let body_end = match is_python {
                true => line.ends_with("def ").then(|| end_of_block(&code, end, indent(line))),
                false => opening
                    .find(&code[end..])
                    .and_then(|it| Some(bracketed(&code, end + it.end() - 1)?.1)),
            };
            listed.retain(|it| !["self", "cls", "void"].contains(&it.as_str()));
            match body_end {
                _ if KEYWORDS.contains(&name.as_str()) => {}
                Some(end) => functions.push(Function { name, parameters: listed, span: at..end }),
                None if found.get(2).is_none() && before_a_call.is_match(line) => {
                    calls.push(Call { name, arguments: listed, at })
                }
                None => {}
            }
        }
        Syntax { code, functions, calls }
    }

    /// Those that have too many arguments are another function's of the same name.
    pub fn calls_of<'a>(&'a self, function: &'a Function) -> impl Iterator<Item = &'a Call> {
        let is_twin = |call: &Call| {
            let mut twins = self.functions.iter().filter(|it| it.name == function.name);
            twins.any(|twin| twin.parameters.len() == call.arguments.len())
        };
        self.calls.iter().filter(move |call| {
            let (given, taken) = (call.arguments.len(), function.parameters.len());
            call.name == function.name && (given == taken || given < taken && !is_twin(call))
        })
    }

    /// The innermost function around a place.
    pub fn around(&self, at: usize) -> Option<&Function> {
        self.functions.iter().rfind(|function| function.span.contains(&at))
    }

    pub fn line(&self, at: usize) -> usize {
        self.code[..at].matches('\n').count() + 1
    }
}

/// The name in `int n`, `n: int` or `n = 3`.
pub fn name_of(parameter: &str) -> &str {
    let declared = parameter.split('=').next().unwrap_or(parameter);
    let declared = if declared.contains("::") {
        declared
    } else {
        declared.split(':').next().unwrap_or(declared)
    };
    regex(NAME).find_iter(declared).last().map_or("", |name| name.as_str())
}

/// What stands between the commas of the bracket that opens here, and where that ends.
fn bracketed(code: &str, opening: usize) -> Option<(Vec<String>, usize)> {
    let (mut depth, mut start, mut items) = (0, opening + 1, Vec::new());
    for (at, byte) in code.bytes().enumerate().skip(opening) {
        depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
        if depth == 0 || depth == 1 && byte == b',' {
            items.extend(Some(code[start..at].trim().to_string()).filter(|item| !item.is_empty()));
            start = at + 1;
        }
        if depth == 0 {
            return Some((items, at + 1));
        }
    }
    None
}

/// Where the lines after `from` stop being indented by more than `outer`.
fn end_of_block(code: &str, from: usize, outer: usize) -> usize {
    let mut lines = code[from..].split_inclusive('\n');
    let first = lines.next().map_or(0, str::len);
    let inside = lines.take_while(|line| line.trim().is_empty() || indent(line) > outer);
    from + first + inside.map(str::len).sum::<usize>()
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

//! The top-level statements of Python and JavaScript: which define, and which try things out.

use crate::code::{Code, regex};
use crate::definition;
use hanoi_run::Language::Python;
use itertools::Itertools;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

static DEFINES: LazyLock<Regex> = LazyLock::new(|| {
    let declared = r"(?:def|class|function)[\s*]+([^\s(:{]+)";
    let assigned = r"[\w.]*?(\w+)\s*=\s*(?:function\b|class\b|lambda\b|\w+\s*=>|\([^()]*\)\s*=>)";
    let prefix = r"(?:(?:export|default|async|const|let|var)\s+)*";
    regex(&format!(r"^{prefix}(?:{declared}|{assigned})"))
});
static READS: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"\b(?:stdin|readFileSync|argv|unittest\.main)\b|\b(?:input|prompt|exit)\s*\(")
});
static PRINTS: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\b(?:print|write|console\.\w+)\s*\(|\bassert\b"));
static IMPORTS: LazyLock<Regex> = LazyLock::new(|| regex(r"^(?:import|from)\b"));
static AFRESH: LazyLock<Regex> = LazyLock::new(|| regex(r"(?s)^(\w+)\s*=([^=].*)"));
static CALLED: LazyLock<Regex> = LazyLock::new(|| regex(r"(\w+)\s*\("));
static ASSIGNED: LazyLock<Regex> = LazyLock::new(|| regex(r"([\w, \t{}\[\]]+)(?::[^=\n]+)?=[^=>]"));

/// Whether the source would do anything if it were run by itself.
pub fn is_program(code: &Code) -> bool {
    if !code.language.is_script() {
        return code.has(r"\bmain\b");
    }
    let defined = BTreeSet::from_iter(definition::all(code).into_iter().map(|it| it.name));
    let acts = |statement: &str| {
        READS.is_match(statement)
            || PRINTS.is_match(statement)
            || words(statement).any(|word| defined.contains(word))
    };
    let statements = statements(code).into_iter().map(|range| &code.bare[range]);
    statements.filter(|it| defines(it).is_none() && !is_passive(it)).any(acts)
}

pub fn reads_input(code: &Code) -> bool {
    READS.is_match(&code.bare)
}

/// Erases what only its author's own runs need: each statement that calls `function` or reads
/// input, at first hand or not, and each later one that prints or needs its variables.
pub fn erase_trials(code: &mut Code, function: &str) {
    let (bare, ranges) = (code.bare.clone(), statements(code));
    let bodies = ranges.iter().map(|range| &bare[range.clone()]);
    let definitions = Vec::from_iter(bodies.filter_map(|body| Some((defines(body)?, body))));
    let mut starters = BTreeSet::from([function]);
    let starts = |body: &str, starters: &BTreeSet<&str>| {
        READS.is_match(body) || called(body).any(|name| starters.contains(name))
    };
    // Making an object of a class starts none of its methods.
    let functions = definitions.iter().filter(|it| !words(it.1).take(3).contains(&"class"));
    while let Some((name, _)) =
        functions.clone().find(|(name, body)| !starters.contains(name) && starts(body, &starters))
    {
        starters.insert(name);
    }
    let own = definitions.iter().filter(|(_, body)| words(body).contains(&function));
    let helpers = BTreeSet::from_iter(own.flat_map(|(_, body)| called(body)));
    let (mut lost, mut has_begun) = (BTreeSet::new(), false);
    for range in ranges {
        let statement = &bare[range.clone()];
        let is_module_syntax = code.language != Python && IMPORTS.is_match(statement);
        if !is_module_syntax && (defines(statement).is_some() || is_passive(statement)) {
            continue;
        }
        let is_helper = |name| helpers.contains(name) && definitions.iter().any(|it| it.0 == name);
        let tries_a_helper = words(statement).next().is_some_and(is_helper)
            && called(statement).next() == words(statement).next()
            || PRINTS.is_match(statement) && called(statement).any(is_helper);
        // A variable that gets a fresh value is no longer lost.
        if let Some(found) = AFRESH.captures(statement)
            && !words(&found[2]).any(|word| lost.contains(word))
        {
            lost.remove(&found[1]);
        }
        if is_module_syntax {
            lost.extend(words(statement).filter(|it| !["import", "from", "as"].contains(it)));
        } else if starts(statement, &starters)
            || tries_a_helper
            || has_begun && PRINTS.is_match(statement)
            || words(statement).any(|word| lost.contains(word))
        {
            let targets = ASSIGNED.captures_iter(statement).filter_map(|it| it.get(1));
            let names = targets.flat_map(|it| words(it.as_str()));
            lost.extend(names.filter(|it| !["const", "let", "var"].contains(it)));
        } else {
            continue;
        }
        has_begun = true;
        code.erase(range);
    }
}

fn defines(statement: &str) -> Option<&str> {
    DEFINES.captures(statement)?.iter().skip(1).flatten().next().map(|name| name.as_str())
}

/// An import, an export or a decorator.
fn is_passive(statement: &str) -> bool {
    IMPORTS.is_match(statement)
        || ["@", "module.exports", "export"].iter().any(|start| statement.starts_with(start))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

fn called(text: &str) -> impl Iterator<Item = &str> {
    CALLED.captures_iter(text).filter_map(|it| it.get(1)).map(|name| name.as_str())
}

fn statements(code: &Code) -> Vec<Range<usize>> {
    let (bare, mut ranges, mut start, mut at) = (&code.bare, Vec::new(), 0, 0);
    while at <= bare.len() {
        at = code.pairs.get(&at).copied().unwrap_or(at);
        let is_last = at == bare.len();
        if is_last || b";\n}".contains(&bare.as_bytes()[at]) {
            let end = bare.len().min(at + 1);
            let statement = bare[start..end].trim_start();
            if statement.is_empty() {
                start = end;
            } else if is_last || ends(code, statement, &bare[end..]) {
                ranges.push(end - statement.len()..end);
                start = end;
            }
        }
        at += 1;
    }
    ranges
}

/// Whether a statement that has come to a line's end, a `;` or a `}` is complete.
fn ends(code: &Code, statement: &str, rest: &str) -> bool {
    static CLAUSE: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^(?:else|elif|except|catch|finally)\b"));
    static HEADER: LazyLock<Regex> =
        LazyLock::new(|| regex(r"^(?:if|for|while)\s*\((?:[^()]|\([^()]*\))*\)\s*$"));
    if code.language == Python {
        let line = rest.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let goes_on = line.starts_with([' ', '\t']) || CLAUSE.is_match(line);
        return statement.ends_with('\n') && !statement.ends_with("\\\n") && !goes_on;
    }
    let next = rest.trim_start();
    let is_open = statement.trim_end().ends_with(|it| "=,.?:&|>*(".contains(it))
        || HEADER.is_match(statement)
        || next.starts_with(|it| ".,;?:&|=)".contains(it))
        || next.starts_with('{') && !statement.trim_end().ends_with('}');
    let is_block = statement.ends_with('}') && defines(statement).is_some() && !is_open;
    !CLAUSE.is_match(next)
        && (statement.ends_with(';') || is_block || statement.ends_with('\n') && !is_open)
}

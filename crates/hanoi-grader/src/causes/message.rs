//! Takes a compiler's message apart, and finds the student's lines in it.

use crate::recipe::name_in_the_build;
use crate::remark::Remark;
use hanoi_run::Language;
use hanoi_source::{Node, Source, Sources, Syntax};
use itertools::Itertools;
use regex_lite::Regex;
use std::path::Path;

/// Each is looked up in the tree, and a generated source may have thousands.
const WARNINGS_READ: usize = 100;

/// A pattern of our own, for a tool's message.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// One thing that a tool says of a line of the student's.
pub struct Said<'a> {
    pub sources: &'a Sources,
    pub source: &'a Source,
    pub line: usize,
    /// With plain quotes.
    pub text: String,
}

impl<'a> Said<'a> {
    /// `None` if the file is none of the student's.
    pub fn new(sources: &'a Sources, file: &str, line: &str, text: &str) -> Option<Said<'a>> {
        let is_built_as = |source: &&Source| {
            let name = name_in_the_build(source, sources).filter(|_| sources.files.len() > 1);
            name.is_some_and(|name| Path::new(&name).ends_with(file.trim_start_matches("./")))
        };
        let shown = sources.files.iter().find(|source| source.shown == file);
        let source = shown.or_else(|| sources.files.iter().find(is_built_as))?;
        Some(Said {
            sources,
            source,
            line: line.parse().ok()?,
            text: text.replace(['‘', '’'], "'"),
        })
    }

    pub fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.text)
    }

    /// What the first group of a pattern holds that matches anything.
    pub fn find(&self, pattern: &str) -> Option<&str> {
        Some(regex(pattern).captures(&self.text)?.iter().skip(1).flatten().next()?.as_str())
    }

    pub fn first_line(&self) -> &str {
        self.text.lines().next().unwrap_or_default()
    }

    /// The nodes that start on its line.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'a>> {
        self.source.nodes().filter(|node| node.line() == self.line)
    }

    pub fn place(&self, remark: Remark) -> Remark {
        remark.at(self.sources, self.source, self.line)
    }
}

/// The errors in a compiler's message, in order.
pub fn errors<'a>(sources: &'a Sources, message: &str) -> Vec<Said<'a>> {
    let patterns: &[&str] = match sources.language() {
        Language::Python => &[
            r#"File "(?<file>.+)", line (?<line>\d+)\n(?:.*\n)*?(?<text>\w+Error: .*)"#,
            r"Sorry: (?<text>.*?) \((?<file>.+), line (?<line>\d+)\)",
        ],
        Language::JavaScript => {
            &[r"(?m)^(?:file://)?(?<file>.+):(?<line>\d+)\n(?:.*\n)*?(?<text>\w+Error: .*)"]
        }
        Language::Rust => &[r"(?m)^error\S*: (?<text>.*)\n +--> (?<file>.+):(?<line>\d+):\d+"],
        // It names the symbol that it cannot find below the line and its caret.
        Language::Java => {
            &[r"(?m)^(?<file>.+?):(?<line>\d+): error: (?<text>.*(?:\n.*\n.*\n +symbol:.*)?)"]
        }
        Language::C | Language::Cpp => {
            &[r"(?m)^(?<file>.+?):(?<line>\d+):(?:\d+:)? (?:fatal )?error: (?<text>.*)"]
        }
    };
    patterns.iter().flat_map(|pattern| all(sources, pattern, message)).collect()
}

/// The warnings of GCC or clang, each once.
pub fn warnings<'a>(sources: &'a Sources, message: &str) -> Vec<Said<'a>> {
    let pattern = r"(?m)^(?<file>.+?):(?<line>\d+):(?:\d+:)? warning: (?<text>.*)";
    let warnings = all(sources, pattern, message).into_iter();
    warnings
        .unique_by(|it| (&it.source.shown, it.line, it.text.clone()))
        .take(WARNINGS_READ)
        .collect()
}

/// Each match of a pattern with the groups `file` and `line`, and perhaps `text`.
pub fn all<'a>(sources: &'a Sources, pattern: &str, message: &str) -> Vec<Said<'a>> {
    let said = |found: regex_lite::Captures| {
        let text = found.name("text").map_or("", |it| it.as_str());
        Said::new(sources, &found["file"], &found["line"], text)
    };
    regex(pattern).captures_iter(message).filter_map(said).collect()
}

/// The student's lines in a stack trace or a sanitizer's report, from the innermost.
pub fn frames<'a>(sources: &'a Sources, trace: &str) -> Vec<Said<'a>> {
    if sources.language() == Language::Python {
        let frames = all(sources, r#"File "(?<file>.+)", line (?<line>\d+)"#, trace);
        return frames.into_iter().rev().collect();
    }
    // A name may hold blanks and brackets, so the student's own are looked for as they are.
    let names = sources.files.iter().map(|it| regex_lite::escape(&it.shown)).join("|");
    all(sources, &format!(r"(?<file>{names}|[\w$]+\.java):(?<line>\d+)"), trace)
}

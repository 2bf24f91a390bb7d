//! Patterns on a source's text.

use crate::Source;
use hanoi_run::Language;
use itertools::Itertools;
use regex_lite::Regex;

/// Strings and characters, of which a backslash may not end one.
const LITERAL: &str = r#"""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

/// What a piece of a source is.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Code,
    Comment,
    Literal,
}

/// A pattern of our own.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

impl Source {
    /// The text, with each piece as `change` gives it.
    pub fn rewritten(&self, change: impl Fn(Part, &str) -> String) -> String {
        let comment =
            if self.language == Language::Python { r"#[^\n]*" } else { r"//[^\n]*|/\*.*?\*/" };
        let (mut text, mut done) = (String::new(), 0);
        for found in regex(&format!("(?s)({comment})|{LITERAL}")).captures_iter(&self.text) {
            let (piece, is_comment) = (found.get(0).expect("it matched"), found.get(1).is_some());
            text += &change(Part::Code, &self.text[done..piece.start()]);
            text += &change(if is_comment { Part::Comment } else { Part::Literal }, piece.as_str());
            done = piece.end();
        }
        text + &change(Part::Code, &self.text[done..])
    }

    /// The text on the same lines, but without comments, and without what stands under an `#if`,
    /// which may never be compiled.
    pub fn live_text(&self) -> String {
        let blank = |text: &str| format!(" {}", "\n".repeat(text.matches('\n').count()));
        let text =
            self.rewritten(|part, it| if part == Part::Comment { blank(it) } else { it.into() });
        let (directive, mut depth) = (regex(r"^\s*#\s*(if|endif)"), 0u32);
        let live = |line| {
            match directive.captures(line) {
                Some(found) if &found[1] == "if" => depth += 1,
                Some(_) => depth = depth.saturating_sub(1),
                None if depth == 0 => return line,
                None => {}
            }
            ""
        };
        text.split('\n').map(live).join("\n")
    }

    /// The first line, from 1, on which the live text has this pattern.
    pub fn line_of(&self, pattern: &str) -> Option<usize> {
        let pattern = regex(pattern);
        // Most sources have it nowhere, which is quicker to see.
        let text = pattern.is_match(&self.text).then(|| self.live_text())?;
        Some(text[..pattern.find(&text)?.start()].matches('\n').count() + 1)
    }

    pub fn has(&self, pattern: &str) -> bool {
        self.line_of(pattern).is_some()
    }

    /// A copy with each match of `pattern` replaced.
    pub fn with(&self, pattern: &str, replacement: impl regex_lite::Replacer) -> Source {
        self.with_text(&regex(pattern).replace_all(&self.text, replacement))
    }
}

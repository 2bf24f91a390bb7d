//! A problem's editorial as plain text, to read in a terminal or at the top of a source.

use crate::asked::Asked;
use crate::judge::Quirk;
use crate::problem::Problem;
use anyhow::Result;
use hanoi_messages::say;
use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

/// How the paragraph starts that holds only for the problem's Rust binary.
const OF_THE_BINARY: &str = "Speed.";

/// How the first paragraph starts that gives the answer away, in each language.
const SPOILERS: [&str; 2] = ["Idea.", "思路。"];

/// The signs that editorials use, as they are typed in ASCII.
#[rustfmt::skip]
const SIGNS: [(char, &str); 22] = [
    ('−', "-"), ('–', "-"), ('—', "--"), ('·', "*"), ('×', "x"), ('≤', "<="), ('≥', ">="),
    ('≠', "!="), ('≈', "~"), ('→', "->"), ('←', "<-"), ('↔', "<->"), ('…', "..."), ('²', "^2"),
    ('³', "^3"), ('√', "sqrt "), ('‘', "'"), ('’', "'"), ('“', "\""), ('”', "\""), ('\u{a0}', " "),
    ('é', "e"),
];

impl Problem {
    /// The paragraphs of the editorial that state the task, in the user's language if it has been
    /// written in that. May be empty.
    pub(crate) fn statement(&self) -> Result<Vec<String>> {
        let text = self.translated_editorial()?.map_or_else(|| self.english_editorial(), Ok)?;
        let spoils = |paragraph: &str| SPOILERS.iter().any(|it| paragraph.starts_with(it));
        Ok(text.split_terminator("\n\n").take_while(|it| !spoils(it)).map(String::from).collect())
    }

    fn translated_editorial(&self) -> Result<Option<String>> {
        let file = self.files.get(&format!("editorial.{}.md", hanoi_messages::language()));
        file.map(|content| Ok(plain(&content.text()?))).transpose()
    }

    /// The module doc of the solution.
    fn english_editorial(&self) -> Result<String> {
        let source =
            self.files.get(&self.main).map(|it| it.text()).transpose()?.unwrap_or_default();
        let lines = source.lines().skip_while(|line| !line.starts_with("//!"));
        let doc = lines.map_while(|line| line.strip_prefix("//!"));
        Ok(plain(&doc.map(|line| line.strip_prefix(' ').unwrap_or(line)).join("\n")))
    }

    /// The comments at the top of its bundle: its name, address and editorial, in ASCII.
    pub fn heading_of_bundle(&self) -> Result<String> {
        Ok(commented(
            "//",
            &ascii(&(self.name_and_address(self.task()) + &self.english_editorial()?)),
        ))
    }

    fn name_and_address(&self, task: &str) -> String {
        let source = self.listings.first().map(|listing| format!(" ({})", listing.source()));
        let source = source.filter(|source| source.is_ascii()).unwrap_or_default();
        let name = format!("{}{source}: {task}", self.id);
        let address = self.address().map(|address| format!("\n{address}")).unwrap_or_default();
        format!("{}{address}\n\n", name.trim_end_matches(": "))
    }
}

/// The editorial for a plain solution.
pub struct Heading {
    /// For the top of the source. They are ASCII unless the judge is known to take more.
    pub comments: String,
    /// The editorial in the user's language, if it cannot go into the comments.
    pub beside: Option<String>,
}

impl Asked<'_> {
    /// `mark` starts a comment.
    pub fn heading(&self, mark: &str) -> Result<Heading> {
        let problem = self.problem;
        let takes_it = self.judge.is_some_and(|judge| judge.has(Quirk::TakesChineseComments));
        let name = problem.name_and_address(problem.task());
        let (text, beside) = match problem.translated_editorial()? {
            Some(translated) if takes_it => {
                (problem.name_and_address(problem.translated_task()) + &translated, None)
            }
            Some(translated) => {
                (ascii(&name), Some(format!("{}\n\n{translated}", say!("solution-beside"))))
            }
            None => {
                let english = problem.english_editorial()?;
                let mut kept = english.split("\n\n").filter(|it| !it.starts_with(OF_THE_BINARY));
                (ascii(&(name + &kept.join("\n\n"))), None)
            }
        };
        Ok(Heading { comments: commented(mark, &text), beside })
    }
}

/// Markdown as it was typed, but without the marks of bold text, and with examples indented.
fn plain(markdown: &str) -> String {
    let mut changes = Vec::new();
    for (event, place) in Parser::new(markdown).into_offset_iter() {
        match event {
            Event::Start(Tag::Strong) => {
                changes.push((place.start..place.start + 2, String::new()));
                // Markdown needs a space there that Chinese does not.
                let space = markdown[..place.end].ends_with("。**")
                    && markdown[place.end..].starts_with(' ');
                changes.push((place.end - 2..place.end + usize::from(space), String::new()));
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => {
                let inside = markdown[place.clone()].lines().dropping(1).dropping_back(1);
                changes.push((place, inside.map(|line| format!("    {line}")).join("\n")));
            }
            _ => {}
        }
    }
    let mut text = markdown.to_string();
    for (place, new) in changes.into_iter().sorted_by_key(|(place, _)| place.start).rev() {
        text.replace_range(place, &new);
    }
    text.lines().map(|line| format!("{}\n", line.trim_end())).join("")
}

fn commented(mark: &str, text: &str) -> String {
    let line = |line: &str| {
        // Java reads `\u` as an escape even in a comment.
        let line = line.replace(char::is_control, " ").replace("\\u", "U+");
        // In C++ a comment that ends in a backslash would take in the next line.
        let end = if line.trim_end().ends_with('\\') { " ." } else { "" };
        format!("{}{end}\n", format!("{mark} {line}").trim_end())
    };
    text.trim_end().lines().map(line).join("") + "\n"
}

/// A comment's text in ASCII.
pub fn ascii(text: &str) -> String {
    let spell = |letter: char| match SIGNS.iter().find(|&&(sign, _)| sign == letter) {
        // A sign must not become the `*` that opens or closes a block comment.
        Some(&(_, typed)) if typed != "*" || !text.contains("/*") => typed.into(),
        _ if letter.is_ascii() => letter.into(),
        _ => letter.escape_unicode().to_string(),
    };
    text.chars().map(spell).join("")
}

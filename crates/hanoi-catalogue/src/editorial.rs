//! A problem's editorial as plain text, to read in a terminal or at the top of a source.

use crate::asked::Asked;
use crate::judge::Quirk;
use crate::problem::Problem;
use anyhow::Result;
use hanoi_messages::say;
use itertools::Itertools;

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

/// An editorial as it was typed, but without the marks around a bold heading, and with examples
/// indented instead of fenced.
fn plain(markdown: &str) -> String {
    let (mut text, mut is_example) = (String::new(), false);
    for line in markdown.lines() {
        let line = match line.strip_prefix("**").and_then(|rest| rest.split_once("**")) {
            _ if line.starts_with("```") => {
                is_example = !is_example;
                continue;
            }
            _ if is_example => format!("    {line}"),
            // Markdown needs a space there that Chinese does not.
            Some((heading, rest)) if heading.ends_with('。') => {
                [heading, rest.trim_start()].concat()
            }
            Some((heading, rest)) => [heading, rest].concat(),
            None => line.into(),
        };
        text += &format!("{}\n", line.trim_end());
    }
    text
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

//! A report's layout: a short label, and text in a column beside it.

use anyhow::{Context, Result};
use hanoi_messages::say;
use hanoi_run::Verdict;
use std::io::{self, ErrorKind, IsTerminal, Write};
use unicode_width::UnicodeWidthStr;

const WIDEST: usize = 100;
/// A compiler or a program may print lines of any length.
const LONGEST_LINE: usize = 600;

pub struct Page {
    pub text: String,
    margin: usize,
    /// Set on a terminal. In a pipe a sentence stays on one line, where a script can find it.
    width: Option<usize>,
}

impl Page {
    pub fn new() -> Page {
        let columns =
            io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
        let width = columns.map(|(columns, _)| usize::from(columns).clamp(40, WIDEST));
        let margin = say!("label-warning").width().max(label(Verdict::TimeLimit).width());
        Page { text: String::new(), margin, width }
    }

    /// The lines as they are, the first after `label`.
    pub fn rows(&mut self, label: &str, lines: impl IntoIterator<Item: AsRef<str>>) {
        for (label, line) in [label].into_iter().chain(std::iter::repeat("")).zip(lines) {
            let gap = " ".repeat(self.margin.saturating_sub(label.width()) + 1);
            self.text += format!("{label}{gap}{}", harmless(line.as_ref())).trim_end();
            self.text.push('\n');
        }
    }

    /// Running text, broken to fit the terminal.
    pub fn paragraph(&mut self, label: &str, text: &str) {
        match self.width {
            Some(width) => self.rows(label, textwrap::wrap(text, width - self.margin - 2)),
            None => self.rows(label, [text]),
        }
    }
}

/// A verdict's letters, and in some languages the judges' words for it.
pub fn label(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => say!("verdict-ac"),
        Verdict::WrongAnswer => say!("verdict-wa"),
        Verdict::PresentationError => say!("verdict-pe"),
        Verdict::TimeLimit => say!("verdict-tle"),
        Verdict::MemoryLimit => say!("verdict-mle"),
        Verdict::OutputLimit => say!("verdict-ole"),
        Verdict::RuntimeError => say!("verdict-re"),
        Verdict::CompileError => say!("verdict-ce"),
    }
}

/// Users' text must not steer the terminal.
pub fn harmless(line: &str) -> String {
    hanoi_messages::harmless(&String::from_iter(line.chars().take(LONGEST_LINE)))
}

/// A reader that has gone does not change the verdict, and so not the exit code.
pub fn print(text: &str) -> Result<()> {
    let mut out = crate::output::Output::new();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.with_context(|| say!("error-cannot-write")),
    }
}

/// The line of a compiler's or a linker's message that says most.
pub fn first_error(message: &str) -> &str {
    let tells = |line: &&str| line.to_lowercase().contains("error") || line.contains("undefined");
    message.lines().find(tells).or(message.lines().next()).unwrap_or_default().trim()
}

pub fn warn(note: &str) {
    _ = writeln!(io::stderr(), "{}", say!("note-line", note = harmless(note)));
}

//! A source beside a copy that is safe to search, and edits that keep every line's number.

use hanoi_run::Language::{self, *};
use regex_lite::Regex;
use std::collections::BTreeMap;
use std::ops::Range;

pub struct Code {
    pub language: Language,
    pub text: String,
    /// The text with spaces for its comments and for the insides of its strings, byte for byte.
    pub bare: String,
    /// From each opening bracket to its closing one.
    pub pairs: BTreeMap<usize, usize>,
    pub is_balanced: bool,
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our own patterns are valid")
}

impl Code {
    pub fn new(language: Language, source: &str) -> Code {
        let text = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let (comment, string) = comment_and_string(language);
        let hidden = regex(&format!("{comment}|({string})"));
        let bare = hidden.replace_all(&text, |found: &regex_lite::Captures| match found.get(1) {
            Some(string) => format!("\"{}\"", " ".repeat(string.len() - 2)),
            None => " ".repeat(found[0].len()),
        });
        let (mut pairs, mut open, mut is_balanced) = (BTreeMap::new(), Vec::new(), true);
        for (at, byte) in bare.bytes().enumerate() {
            match byte {
                b'(' | b'[' | b'{' => open.push(at),
                b')' | b']' | b'}' => match open.pop() {
                    Some(start) => _ = pairs.insert(start, at),
                    None => is_balanced = false,
                },
                _ => {}
            }
        }
        is_balanced &= open.is_empty();
        Code { language, bare: bare.into(), text, pairs, is_balanced }
    }

    pub fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.bare)
    }

    /// The opening brackets around a place, from the outermost.
    pub fn around(&self, at: usize) -> impl Iterator<Item = usize> {
        self.pairs.range(..at).filter(move |&(_, &end)| end > at).map(|(&start, _)| start)
    }

    /// What stands before a place, since the last statement or brace.
    pub fn head(&self, at: usize) -> &str {
        self.bare[..at].rsplit([';', '{', '}']).next().unwrap_or_default()
    }

    pub fn erase(&mut self, range: Range<usize>) {
        let bytes = self.text[range.clone()].bytes();
        let blanks = String::from_iter(bytes.map(|it| if it == b'\n' { '\n' } else { ' ' }));
        self.text.replace_range(range.clone(), &blanks);
        self.bare.replace_range(range, &blanks);
    }

    /// GeeksforGeeks once saved its driver in a pair of braces, at the head of the file.
    pub fn open_first_block(&mut self) {
        let start = self.bare.len() - self.bare.trim_start().len();
        if self.bare[start..].starts_with('{')
            && self.language != Language::JavaScript
            && let Some(end) = self.pairs.remove(&start)
        {
            self.erase(start..start + 1);
            self.erase(end..end + 1);
        }
    }

    /// Erases the first group of each match that no bracket is around.
    pub fn erase_at_top(&mut self, pattern: &str) {
        let pattern = regex(pattern);
        let found = pattern.captures_iter(&self.bare).filter_map(|it| it.get(1));
        let at_top = found.filter(|it| self.around(it.start()).next().is_none());
        for range in Vec::from_iter(at_top.map(|it| it.range())) {
            self.erase(range);
        }
    }
}

/// The patterns of a comment, and of a string or a character.
fn comment_and_string(language: Language) -> (&'static str, String) {
    const SLASHES: &str = r"//.*|/\*(?s:.*?)\*/";
    const QUOTED: &str = r#""(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    match language {
        C | Cpp => (SLASHES, QUOTED.into()),
        Java => (SLASHES, format!(r#""""(?s:.*?)"""|{QUOTED}"#)),
        Python => ("#.*", format!(r#""""(?s:.*?)"""|'''(?s:.*?)'''|{QUOTED}"#)),
        JavaScript => (SLASHES, format!(r"`(?:\\.|[^`\\])*`|{QUOTED}")),
        // A lone quote starts a lifetime.
        Rust => (SLASHES, r#""(?:\\(?s:.)|[^"\\])*"|'(?:\\.[^']*|[^'\\])'"#.into()),
    }
}

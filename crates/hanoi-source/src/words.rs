//! A source as a row of words, for what can be told without its structure.

use crate::{Edit, Source, Syntax};
use std::ops::Range;

/// A name, a number, a sign, or a whole string.
#[derive(Clone)]
pub struct Word<'a> {
    pub text: &'a str,
    pub bytes: Range<usize>,
    pub line: usize,
    /// It is a string or a character.
    pub is_text: bool,
    /// It stands under an `#if`, and may never be compiled.
    pub is_conditional: bool,
}

impl Word<'_> {
    pub fn replaced(&self, text: impl Into<String>) -> Edit {
        Edit { bytes: self.bytes.clone(), text: text.into() }
    }

    /// What stands between a string's quotes.
    pub fn content(&self) -> Option<&str> {
        self.is_text.then(|| self.text.trim_matches(['"', '\'', '`']))
    }
}

impl Source {
    /// Without comments, but with what macros stand for, which the grammar leaves in one piece.
    pub fn words(&self) -> Vec<Word<'_>> {
        let mut words = Vec::new();
        for (word, is_a_macro) in self.pieces() {
            if !is_a_macro {
                words.push(word);
                continue;
            }
            let (start, body) = (word.bytes.start, self.with_text(&format!("{}\n;", word.text)));
            let inner = body.pieces().map(|it| it.0).filter(|it| it.bytes.end <= word.text.len());
            words.extend(inner.map(|it| {
                let bytes = start + it.bytes.start..start + it.bytes.end;
                Word { text: &self.text[bytes.clone()], bytes, is_text: it.is_text, ..word }
            }));
        }
        words
    }

    /// The words, each with whether it is a macro's whole body.
    fn pieces(&self) -> impl Iterator<Item = (Word<'_>, bool)> {
        let (mut done, mut conditions) = (0, 0u32);
        self.nodes().filter_map(move |node| {
            let is_whole = node.child_count() == 0 || node.is_text() || node.is_comment();
            if !is_whole || node.start_byte() < done || self.of(node).trim().is_empty() {
                return None;
            }
            let (text, bytes, line) = (self.of(node), node.byte_range(), node.line());
            match text.strip_prefix('#').filter(|_| self.language.is_c_or_cpp()).map(str::trim) {
                Some("if" | "ifdef" | "ifndef") => conditions += 1,
                Some("endif") => conditions = conditions.saturating_sub(1),
                _ => {}
            }
            done = bytes.end;
            let word =
                Word { text, bytes, line, is_text: node.is_text(), is_conditional: conditions > 0 };
            (!node.is_comment()).then_some((word, node.kind() == "preproc_arg"))
        })
    }

    /// Whether C or C++ gives a word a meaning of its own, if only under an `#if`.
    pub fn defines(&self, word: &str) -> bool {
        let is_typedef = |statement: &[Word]| {
            statement.last().is_some_and(|it| it.text == word)
                && statement.iter().any(|it| it.text == "typedef")
        };
        self.text.contains(word)
            && (self.macros().any(|it| it == word)
                || self.words().split(|it| it.text == ";").any(is_typedef))
    }

    /// The names that `#define` gives a meaning.
    pub fn macros(&self) -> impl Iterator<Item = &str> {
        let kinds = ["preproc_def", "preproc_function_def"];
        let definitions = self.nodes().filter(move |it| kinds.contains(&it.kind()));
        definitions.filter_map(|it| Some(self.of(it.field("name")?)))
    }
}

/// Each place where words stand in this order. An empty one stands for any.
pub fn phrases<'a, 'b>(
    words: &'a [Word<'b>],
    phrase: &'a [&str],
) -> impl Iterator<Item = &'a [Word<'b>]> {
    let fits = |(word, wanted): (&Word, &&str)| wanted.is_empty() || word.text == *wanted;
    words.windows(phrase.len()).filter(move |it| it.iter().zip(phrase).all(fits))
}

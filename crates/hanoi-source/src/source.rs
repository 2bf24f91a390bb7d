//! From a file's bytes to its text and its tree.

use crate::syntax::{self, Node, Syntax};
use anyhow::{Context, Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use hanoi_messages::say;
use hanoi_run::Language;
use std::fs;
use std::path::Path;
use tree_sitter::Tree;

const LARGEST_BYTES: u64 = 4 << 20;

#[derive(Clone)]
pub struct Source {
    pub language: Language,
    /// The path as its owner gave it or, for one of several, its path among them.
    pub shown: String,
    /// With `\n` for every line end.
    pub text: String,
    /// What it was saved in.
    pub encoding: &'static Encoding,
    /// Some of its bytes were not text in that encoding, and have become replacement characters.
    pub garbled: bool,
    /// Its encoding is a guess, and the text outside its comments depends on that.
    pub is_guessed: bool,
    tree: Tree,
}

impl Source {
    pub fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<Source> {
        let shown = path.display().to_string();
        let facts = path.metadata().with_context(|| say!("cannot-read-file", file = shown))?;
        ensure!(facts.is_file(), say!("source-is-a-folder", file = shown));
        let language = Language::of_file(path)
            .with_context(|| say!("source-unknown-ending", file = shown, endings = endings()))?;
        check_size(&shown, facts.len())?;
        let bytes = fs::read(path).with_context(|| say!("cannot-read-file", file = shown))?;
        Source::of_bytes(&shown, language, &bytes, encoding)
    }

    pub fn of_bytes(
        shown: &str,
        language: Language,
        bytes: &[u8],
        encoding: Option<&'static Encoding>,
    ) -> Result<Source> {
        check_size(shown, bytes.len() as u64)?;
        let is_told = encoding.is_some() || Encoding::for_bom(bytes).is_some();
        let (text, encoding, garbled) = decode(bytes, encoding);
        ensure!(!text.contains('\0'), say!("source-is-binary", file = shown));
        let text = text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n");
        let mut source = Source::new(shown, language, &text);
        // A judge is told the language apart from the file, so people save C++ under any name.
        if language == Language::C && source.is_cpp() {
            source = Source::new(shown, Language::Cpp, &text);
        }
        let is_guessed = !is_told && encoding != encoding_rs::UTF_8 && source.has_foreign_code();
        Ok(Source { encoding, garbled, is_guessed, ..source })
    }

    pub fn new(shown: &str, language: Language, text: &str) -> Source {
        let (tree, encoding) = (syntax::parse(language, text), encoding_rs::UTF_8);
        let (shown, text) = (shown.into(), text.into());
        Source { language, shown, text, encoding, garbled: false, is_guessed: false, tree }
    }

    /// The same file with another text.
    pub fn with_text(&self, text: &str) -> Source {
        let Source { encoding, garbled, is_guessed, .. } = *self;
        Source { encoding, garbled, is_guessed, ..Source::new(&self.shown, self.language, text) }
    }

    fn has_foreign_code(&self) -> bool {
        let foreign = |text: &str| text.bytes().filter(|byte| !byte.is_ascii()).count();
        let comments = self.nodes().filter(|it| it.is_comment());
        foreign(&self.text) > comments.map(|it| foreign(self.of(it))).sum()
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// The text of one of its nodes.
    pub fn of(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }
}

/// Bytes as text, with their encoding and whether any were no text in it. A byte-order mark goes
/// before the `encoding` that is given, and that before the one that they look like.
pub fn decode(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
) -> (String, &'static Encoding, bool) {
    let likeliest = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    };
    let (text, encoding, garbled) = encoding.unwrap_or_else(likeliest).decode(bytes);
    (text.into(), encoding, garbled)
}

fn check_size(file: &str, bytes: u64) -> Result<()> {
    ensure!(
        bytes <= LARGEST_BYTES,
        say!("source-too-large", file = file, mb = LARGEST_BYTES >> 20)
    );
    Ok(())
}

/// The usual ending of each language's files.
pub fn endings() -> String {
    format!(".{}", Language::ALL.map(|language| language.extensions[0]).join(", ."))
}

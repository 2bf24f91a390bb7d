//! Changes to a source's text.

use crate::{Node, Source};
use itertools::Itertools;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn replace(node: Node, text: impl Into<String>) -> Edit {
        Edit { bytes: node.byte_range(), text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Edit {
        Edit { bytes: at..at, text: text.into() }
    }

    /// Puts text on both sides of a node, within which other edits may fall.
    pub fn wrap(node: Node, before: impl Into<String>, after: impl Into<String>) -> [Edit; 2] {
        [Edit::insert(node.start_byte(), before), Edit::insert(node.end_byte(), after)]
    }
}

impl Source {
    /// A copy with these edits, in which every line keeps its number unless an edit adds one. An
    /// edit that starts within an earlier one is left out.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Source {
        let (mut text, mut done) = (String::new(), 0);
        let edits = edits.into_iter().sorted_by_key(|it| (it.bytes.start, !it.bytes.is_empty()));
        if edits.len() == 0 {
            return self.clone();
        }
        for Edit { bytes, text: new } in edits {
            let Some(kept) = self.text.get(done..bytes.start) else { continue };
            let ends = |text: &str| text.matches('\n').count();
            let lost = ends(&self.text[bytes.clone()]).saturating_sub(ends(&new));
            text.extend([kept, &new, &"\n".repeat(lost)]);
            done = bytes.end;
        }
        self.with_text(&(text + &self.text[done..]))
    }
}

//! Mends of a text that breaks its grammar.

use super::{Found, Likelihood, Mend, Slip};
use crate::{Edit, Node, Syntax};
use hanoi_run::Language;
use itertools::Itertools;

pub(super) fn find(found: &mut Found) {
    let (source, root) = (found.source, found.source.root());
    let mut add = |likelihood, edits: Vec<Edit>| {
        let Some(first) = edits.first() else { return };
        let line = source.text[..first.bytes.start].matches('\n').count() + 1;
        found.mends.push(Mend { file: found.file, line, edits, slip: Slip::Character, likelihood });
    };
    let is_code = |at: usize| {
        let node = root.descendant_for_byte_range(at, at + 1).unwrap_or(root);
        ![node].into_iter().chain(node.around()).any(|it| it.is_text() || it.is_comment())
    };
    let strays = source.text.char_indices().filter_map(|(at, letter)| {
        let text = plain(letter).filter(|_| is_code(at))?;
        Some(Edit { bytes: at..at + letter.len_utf8(), text })
    });
    add(Likelihood::Evident, strays.collect());
    if !root.has_error() {
        return;
    }
    let is_mark = |it: &Node| it.is_missing() && !it.is_named();
    let missing = source.nodes().filter(is_mark).map(|it| Edit::insert(it.start_byte(), it.kind()));
    add(Likelihood::Evident, missing.collect());

    // Where the parser has found no way on, a line there lacks its end.
    let rows = source.nodes().filter(Node::is_error).flat_map(|error| {
        let row = error.start_position().row;
        [row, row.saturating_sub(1), error.end_position().row]
    });
    let ends: &[_] = if source.language == Language::Python { &[":", ")"] } else { &[";", " }"] };
    for (row, end) in rows.unique().take(3).cartesian_product(ends) {
        let is_on_it = |it: &Node| it.end_position().row == row && it.child_count() == 0;
        let last = source.nodes().filter(is_on_it).filter(|it| !it.is_comment()).last();
        add(Likelihood::Likely, Vec::from_iter(last.map(|it| Edit::insert(it.end_byte(), *end))));
    }
}

/// What a character of a Chinese keyboard, a word processor or a web page stands for.
fn plain(letter: char) -> Option<String> {
    Some(match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0)?.into(),
        '“' | '”' => "\"".into(),
        '‘' | '’' => "'".into(),
        '–' | '—' | '−' => "-".into(),
        '\u{a0}' | '\u{3000}' => " ".into(),
        '\u{200b}' | '\u{feff}' => String::new(),
        _ => return None,
    })
}

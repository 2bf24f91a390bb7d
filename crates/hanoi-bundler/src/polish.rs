//! Makes a bundle ASCII and formats it. No value changes.

use crate::edit::tokens;
use anyhow::{Result, ensure};
use cargo_metadata::Edition;
use hanoi_catalogue::editorial::ascii;
use hanoi_run::Cache;
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use std::fs;
use std::ops::Range;
use std::process::Command;
use std::sync::LazyLock;
use syn::Lit;

const RUSTFMT_SETTINGS: &str = include_str!("../../../.rustfmt.toml");

/// The version of rustfmt, if there is one.
pub static RUSTFMT: LazyLock<Option<String>> = LazyLock::new(|| {
    let output = Command::new("rustfmt").arg("--version").output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into())
});

/// Closes the holes that pruning left, and spells out whatever is not ASCII, but for names: those
/// can be seen at run time.
pub fn tidy(text: &str) -> Result<String> {
    let (mut result, mut copied, mut places) = (String::new(), 0, Vec::new());
    words_and_literals(tokens(text)?, &mut places);
    for place in places {
        let token = &text[place.clone()];
        // A doc comment comes as tokens too.
        if token.is_ascii() && !token.contains('\n') || token.starts_with('/') {
            continue;
        }
        result += &gap(&text[copied..place.start]);
        result += &match syn::parse_str(token) {
            Ok(Lit::Str(raw)) if token.starts_with('r') && !token.is_ascii() => {
                format!("\"{}\"", raw.value().escape_default())
            }
            Ok(_) => token.chars().map(escape).collect(),
            Err(_) => token.into(),
        };
        copied = place.end;
    }
    Ok(result + &gap(&text[copied..]))
}

fn words_and_literals(stream: TokenStream, places: &mut Vec<Range<usize>>) {
    for token in stream {
        match token {
            TokenTree::Group(group) => words_and_literals(group.stream(), places),
            TokenTree::Punct(_) => {}
            _ => places.push(token.span().byte_range()),
        }
    }
}

/// Text that holds no string of several lines, with no two blank lines in a row.
fn gap(text: &str) -> String {
    let mut lines = text.split_inclusive('\n').dedup_by(|a, b| *a == "\n" && *b == "\n");
    ascii(&lines.join(""))
}

fn escape(letter: char) -> String {
    if letter.is_ascii() { letter.into() } else { letter.escape_unicode().to_string() }
}

/// What rustfmt makes of `text`, or `None` if it is absent or gives up.
pub fn format(cache: &Cache, text: &str, edition: Edition) -> Option<String> {
    let key = [text, edition.as_str(), RUSTFMT_SETTINGS, RUSTFMT.as_ref()?].map(str::as_bytes);
    let entry = cache.remember(&key, |folder| {
        fs::write(folder.join("main.rs"), text)?;
        fs::write(folder.join("rustfmt.toml"), RUSTFMT_SETTINGS)?;
        let mut rustfmt = Command::new("rustfmt");
        rustfmt.current_dir(folder).args(["--edition", edition.as_str(), "main.rs"]);
        ensure!(rustfmt.output()?.status.success(), "rustfmt failed");
        Ok(())
    });
    fs::read_to_string(entry.ok()?.path().join("main.rs")).ok()
}

/// The lines that are neither blank nor a `//` comment.
pub fn lines_of_code(text: &str) -> usize {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//")).count()
}

//! Shows a little of an output, with invisible characters made visible.

use crate::compare::{Cursor, Place, Strictness};
use hanoi_messages::say;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// How much of a line is kept on either side of a place: enough for any number in it.
const KEPT: u64 = 1 << 17;
/// How much of that is shown.
const SHOWN: usize = 60;

/// A line of an output, around one place in it.
pub struct Excerpt {
    pub line: u64,
    pub text: Vec<u8>,
    /// The index of that place in `text`, or the text's length.
    pub at: usize,
    past_the_end: bool,
}

impl Excerpt {
    pub fn read(path: &Path, place: Place, strictness: Strictness) -> io::Result<Excerpt> {
        let (mut cursor, first) =
            (Cursor::open(path, strictness)?, place.column.saturating_sub(KEPT));
        while (cursor.place.line, cursor.place.column) < (place.line, first)
            && cursor.next_byte()?.is_some()
        {}
        let mut text = Vec::new();
        while cursor.place.line == place.line
            && cursor.place.column < place.column + KEPT
            && let Some(byte) = cursor.next_byte()?
        {
            text.push(byte);
        }
        let past_the_end = text.is_empty();
        text.pop_if(|last| *last == b'\n' && strictness != Strictness::Bytes);
        let at = text.len().min((place.column - first) as usize);
        Ok(Excerpt { line: place.line, text, at, past_the_end })
    }

    pub fn show(&self) -> String {
        self.between("\"", |text| text.replace('"', "\\\""))
    }

    pub fn unquoted(&self) -> String {
        self.between("", |text| text)
    }

    fn between(&self, quote: &str, protect: fn(String) -> String) -> String {
        if self.past_the_end {
            return say!("output-end");
        }
        let (start, end) = (self.at.saturating_sub(SHOWN), self.text.len().min(self.at + SHOWN));
        let [start, end] = [start, end].map(|at| whole_character(&self.text, at));
        let dots = |cut| if cut { "..." } else { "" };
        let text = protect(escape(&self.text[start..end]));
        format!("{}{quote}{text}{quote}{}", dots(start > 0), dots(end < self.text.len()))
    }
}

/// Makes invisible characters and broken bytes visible.
pub fn escape(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for letter in chunk.valid().chars() {
            match letter {
                '"' | '\'' | '\\' => shown.push(letter),
                _ => shown.extend(letter.escape_debug()),
            }
        }
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    shown
}

/// The same for at most `most` bytes.
pub fn escape_start(bytes: &[u8], most: usize) -> String {
    if bytes.len() <= most {
        return escape(bytes);
    }
    escape(&bytes[..whole_character(bytes, most)]) + "..."
}

/// `at`, or if that cuts a character in two, its start.
fn whole_character(bytes: &[u8], at: usize) -> usize {
    let is_inside = |at: usize| bytes.get(at).is_some_and(|byte| byte & 0xc0 == 0x80);
    (at.saturating_sub(3)..=at).rfind(|&at| !is_inside(at)).unwrap_or(at)
}

/// The first bytes of a file.
pub fn head(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

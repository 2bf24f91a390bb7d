//! Finds where two outputs first differ, in constant memory.

use hanoi_catalogue::{Comparison, Quirk};
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

/// What counts when outputs are compared.
#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    Bytes,
    Judge(Comparison),
    /// Every byte but the blanks.
    NoSpacing,
}

/// The line counts from 1, and the column in bytes from 0.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

/// The places in `expected` and in `found` where they part.
pub fn first_difference(
    expected: &Path,
    found: &Path,
    strictness: Strictness,
) -> io::Result<Option<[Place; 2]>> {
    let [mut expected, mut found] =
        [Cursor::open(expected, strictness)?, Cursor::open(found, strictness)?];
    let mut begun = false;
    loop {
        let (a, b) = (expected.next_mark()?, found.next_mark()?);
        let (Some(x), Some(y)) = (a.byte, b.byte) else {
            return Ok((a.byte != b.byte).then(|| places(&a, &b, strictness)));
        };
        let same_tokens = !begun || a.is_spaced() == b.is_spaced();
        let same = match strictness {
            Strictness::Bytes | Strictness::NoSpacing => x == y,
            Strictness::Judge(Comparison::Lines) => {
                x == y && a.place.line == b.place.line && a.indent == b.indent
            }
            Strictness::Judge(Comparison::TrimmedLines) => {
                let starts = |mark: &Mark| !begun || mark.place.line != mark.after.line;
                x == y && starts(&a) == starts(&b) && (starts(&a) || a.indent == b.indent)
            }
            Strictness::Judge(Comparison::Tokens) => same_tokens && x == y,
            Strictness::Judge(Comparison::TokensInAnyCase) => {
                same_tokens && x.eq_ignore_ascii_case(&y)
            }
        };
        if !same {
            return Ok(Some(places(&a, &b, strictness)));
        }
        begun = true;
    }
}

/// The quick test, which settles nearly every right output.
pub fn identical(expected: &Path, found: &Path) -> io::Result<bool> {
    let (mut a, mut b) =
        (BufReader::new(File::open(expected)?), BufReader::new(File::open(found)?));
    loop {
        let (x, y) = (a.fill_buf()?, b.fill_buf()?);
        let shared = x.len().min(y.len());
        if shared == 0 || x[..shared] != y[..shared] {
            return Ok(x == y);
        }
        a.consume(shared);
        b.consume(shared);
    }
}

/// What most comparisons overlook in an output.
#[derive(Default)]
pub struct Edges {
    /// How many lines end in a space or a tab.
    trailing_blanks: u64,
    /// How many line ends follow the last visible byte.
    final_line_ends: u64,
    pub lines: u64,
    /// It has a carriage return that no line feed follows.
    pub bare_return: bool,
}

impl Edges {
    pub fn of(path: &Path) -> io::Result<Edges> {
        let (mut cursor, mut edges) =
            (Cursor::open(path, Strictness::NoSpacing)?, Edges::default());
        let mut last = b'\n';
        while let Some(byte) = cursor.next_byte()? {
            if byte == b'\n' {
                edges.trailing_blanks += u64::from(last == b' ' || last == b'\t');
                edges.final_line_ends += 1;
                edges.lines += 1;
            } else if !byte.is_ascii_whitespace() {
                edges.final_line_ends = 0;
            }
            edges.bare_return |= last == b'\r' && byte != b'\n';
            last = byte;
        }
        edges.trailing_blanks += u64::from(last == b' ' || last == b'\t');
        Ok(edges)
    }

    /// The quirks of the judges that would refuse these edges in place of the `expected` ones.
    pub fn minded_by(&self, expected: &Edges) -> Vec<Quirk> {
        let [ends, expected_ends] = [self.final_line_ends, expected.final_line_ends];
        let differences = [
            (self.trailing_blanks != expected.trailing_blanks, Quirk::MindsTrailingBlanks),
            (ends == 0 && expected_ends > 0, Quirk::MindsLastLineEnd),
            (ends.max(1) != expected_ends.max(1), Quirk::MindsFinalBlankLines),
        ];
        differences.into_iter().filter_map(|(differs, quirk)| differs.then_some(quirk)).collect()
    }
}

/// Where to show two marks that differ.
fn places(a: &Mark, b: &Mark, strictness: Strictness) -> [Place; 2] {
    let ended_early = a.byte.is_some() && b.byte.is_some() && a.is_spaced() != b.is_spaced();
    match strictness {
        // The first line on which either goes on is the one that differs.
        Strictness::Judge(Comparison::Lines) => {
            let going_on = [a, b].into_iter().filter(|mark| mark.byte.is_some());
            let first = going_on.map(|mark| mark.place).min_by_key(|it| (it.line, it.column));
            [first.unwrap_or(a.place); 2]
        }
        _ if ended_early && a.after.column > 0 => [a.after, b.after],
        _ => [a.place, b.place],
    }
}

/// A byte that counts, or the end, with the blanks before it.
struct Mark {
    byte: Option<u8>,
    place: Place,
    /// The place after the previous mark.
    after: Place,
    /// A hash of the blanks that stand before it on its own line.
    indent: u64,
}

impl Mark {
    fn is_spaced(&self) -> bool {
        self.indent != 0 || self.place.line != self.after.line
    }
}

/// Reads an output, and knows where it is.
pub struct Cursor {
    file: BufReader<File>,
    exact: bool,
    pub place: Place,
}

impl Cursor {
    pub fn open(path: &Path, strictness: Strictness) -> io::Result<Cursor> {
        let (file, exact) = (BufReader::new(File::open(path)?), strictness == Strictness::Bytes);
        Ok(Cursor { file, exact, place: Place { line: 1, column: 0 } })
    }

    /// The next byte. Unless every byte counts, `\r\n` comes as one `\n`.
    #[inline]
    pub fn next_byte(&mut self) -> io::Result<Option<u8>> {
        let Some(&(mut byte)) = self.file.fill_buf()?.first() else { return Ok(None) };
        self.file.consume(1);
        if byte == b'\r' && !self.exact && self.file.fill_buf()?.starts_with(b"\n") {
            self.file.consume(1);
            byte = b'\n';
        }
        self.place = match byte {
            b'\n' => Place { line: self.place.line + 1, column: 0 },
            _ => Place { column: self.place.column + 1, ..self.place },
        };
        Ok(Some(byte))
    }

    #[inline]
    fn next_mark(&mut self) -> io::Result<Mark> {
        let (after, mut indent) = (self.place, 0u64);
        loop {
            let place = self.place;
            match self.next_byte()? {
                Some(b'\n') if !self.exact => indent = 0,
                Some(blank) if !self.exact && blank.is_ascii_whitespace() => {
                    indent = indent.wrapping_mul(131).wrapping_add(blank.into());
                }
                byte => return Ok(Mark { byte, place, after, indent }),
            }
        }
    }
}

//! The one matcher: where a line has a template, and what stands in its fields.

use crate::line::{CLOSERS, Line, STRAY};
use crate::template::{Piece, Template};
use crate::text::{fold, plain};
use crate::vocabulary::{is_boundary, number_length, word_end};
use std::cmp::Reverse;
use std::ops::Range;

/// What may stand in the place of a peg.
#[derive(Clone)]
pub struct Pegs {
    /// In lower case and the longest first, each with its peg.
    pub spellings: Vec<(String, usize)>,
    /// Whether some other word is meant as a peg, though the board has no such peg.
    is_stray: fn(&str) -> bool,
}

impl Pegs {
    pub fn new(mut spellings: Vec<(String, usize)>, is_stray: fn(&str) -> bool) -> Pegs {
        spellings.sort_by_key(|(spelling, _)| Reverse(spelling.len()));
        Pegs { spellings, is_stray }
    }

    /// The end of each peg that may start here, and which it is.
    pub fn at<'a>(&'a self, line: &'a Line, at: usize) -> impl Iterator<Item = (usize, usize)> {
        let rest = &line.folded[at..];
        let known = self.spellings.iter().filter(|(spelling, _)| rest.starts_with(spelling));
        let stray = std::iter::once_with(move || {
            let end = word_end(&line.text, at + 1);
            let word = &line.folded[at..end];
            let is_known = self.spellings.iter().any(|(spelling, _)| spelling == word);
            (word.starts_with(char::is_alphanumeric) && !is_known && (self.is_stray)(word))
                .then_some((end, STRAY))
        });
        known.map(move |(spelling, peg)| (at + spelling.len(), *peg)).chain(stray.flatten())
    }
}

/// A move's place in a line, and its fields as they are written.
#[derive(Clone, Default)]
pub struct Found {
    pub range: Range<usize>,
    pub step: Option<u64>,
    pub disk: Option<u64>,
    pub atop: Option<u64>,
    /// The source and the goal: the place of each name, and its peg.
    pub pegs: [(Range<usize>, usize); 2],
}

#[derive(Clone)]
pub struct Pattern {
    pub template: Template,
    /// With their text as a [`Line`] has it.
    pieces: Vec<Piece>,
    /// A number in the wording stands for any, as the 7 of "Step 1/7" must for another tower.
    is_of_any_height: bool,
}

impl Pattern {
    pub fn new(template: &Template, is_of_any_height: bool) -> Pattern {
        let folded = |piece: &Piece| match piece {
            Piece::Text(text) => Piece::Text(fold(&plain(text))),
            field => field.clone(),
        };
        let mut pieces: Vec<_> = template.0.iter().map(folded).collect();
        if let Some(Piece::Text(last)) = pieces.last_mut() {
            last.truncate(last.trim_end_matches(CLOSERS).len());
        }
        Pattern { template: template.clone(), pieces, is_of_any_height }
    }

    /// Without the words before its first field and after its last.
    pub fn core(&self) -> Pattern {
        let is_field = |piece: &Piece| !matches!(piece, Piece::Text(_));
        let first = self.pieces.iter().position(is_field).unwrap_or(0);
        let last = self.pieces.iter().rposition(is_field).unwrap_or(0);
        Pattern { pieces: self.pieces[first..=last].to_vec(), ..self.clone() }
    }

    /// The text that stands in every move.
    pub fn words(&self) -> String {
        let texts = self.pieces.iter().map(|piece| match piece {
            Piece::Text(text) => text,
            _ => " ",
        });
        texts.collect()
    }

    /// The move that is the whole line.
    pub fn whole(&self, line: &Line, pegs: &Pegs) -> Option<Found> {
        Search { pattern: self, line, pegs, is_whole: true, is_hopeless: false }.from(0)
    }

    /// The first move that starts at this byte or later.
    pub fn find(&self, line: &Line, pegs: &Pegs, from: usize) -> Option<Found> {
        let is_whole = self.pieces.last() == Some(&Piece::Anything);
        let mut search = Search { pattern: self, line, pegs, is_whole, is_hopeless: false };
        let starts = line.text[from..].char_indices().filter(|&(_, letter)| letter != ' ');
        let mut starts = starts.map(|(at, _)| from + at).filter(|&at| is_edge(&line.text, at));
        starts.find_map(|at| search.from(at))
    }

    /// The move that ends the line and starts inside a word, as in "Enter NA->C".
    pub fn glued(&self, line: &Line, pegs: &Pegs) -> Option<Found> {
        let mut search = Search { pattern: self, line, pegs, is_whole: true, is_hopeless: false };
        let starts = line.text.char_indices().map(|(at, _)| at);
        starts.filter(|&at| !is_boundary(&line.text, at)).find_map(|at| search.from(at))
    }
}

/// Whether a move may start or end here: not in a word, nor in a number such as -7 or 6.5.
pub fn is_edge(text: &str, at: usize) -> bool {
    let is_in_number = match text.as_bytes().split_at(at) {
        ([.., b'0'..=b'9', b'.'], [b'0'..=b'9', ..]) | ([.., b'-'], [b'0'..=b'9', ..]) => true,
        ([.., b'0'..=b'9'], [b'.', b'0'..=b'9', ..]) => true,
        _ => !is_boundary(text, at),
    };
    !is_in_number
}

struct Search<'a> {
    pattern: &'a Pattern,
    line: &'a Line,
    pegs: &'a Pegs,
    is_whole: bool,
    /// A `{_}` has failed at every length, so it would fail from any later start too.
    is_hopeless: bool,
}

impl Search<'_> {
    fn from(&mut self, start: usize) -> Option<Found> {
        let found = self.rest(&self.pattern.pieces, start)?;
        Some(Found { range: start..found.range.end, ..found })
    }

    fn rest(&mut self, pieces: &[Piece], at: usize) -> Option<Found> {
        let (line, pegs) = (self.line, self.pegs);
        let Some((piece, pieces)) = pieces.split_first() else { return self.end(at) };
        let start = at + usize::from(line.text[at..].starts_with(' '));
        match piece {
            _ if self.is_hopeless => None,
            Piece::Text(text) => self.rest(pieces, self.text(text, at)?),
            Piece::From | Piece::To => pegs.at(line, start).find_map(|(end, peg)| {
                let mut found = self.rest(pieces, end)?;
                let field = &mut found.pegs[usize::from(*piece == Piece::To)];
                let is_repeated_alike = field.0.is_empty() || field.1 == peg;
                *field = (start..end, peg);
                is_repeated_alike.then_some(found)
            }),
            Piece::Step | Piece::Disk => {
                let (digits, ordinal) = number_length(&line.folded[start..]);
                let value = line.text[start..start + digits].parse().ok()?;
                let float = line.text[start + digits..].starts_with(".0").then_some(digits + 2);
                let mut lengths = [Some(digits), (ordinal > digits).then_some(ordinal), float];
                let mut lengths = lengths.iter_mut().flatten();
                let mut found = lengths.find_map(|length| self.rest(pieces, start + *length))?;
                let field = if *piece == Piece::Step { &mut found.step } else { &mut found.disk };
                (*field.get_or_insert(value) == value).then_some(found)
            }
            Piece::Anything => {
                let mut ends =
                    (at..=line.text.len()).filter(|&end| line.text.is_char_boundary(end));
                let found = ends.find_map(|end| self.rest(pieces, end));
                self.is_hopeless = found.is_none();
                found
            }
        }
    }

    /// Where this wording ends, if it starts here. Blanks only keep words apart.
    fn text(&self, mut wanted: &str, mut at: usize) -> Option<usize> {
        let Line { text, folded, .. } = self.line;
        while let Some(letter) = wanted.chars().next() {
            let mut length = letter.len_utf8();
            if letter.is_whitespace() {
                is_boundary(text, at).then_some(())?;
            } else {
                at += usize::from(text[at..].starts_with(' '));
                if letter.is_ascii_digit() && self.pattern.is_of_any_height {
                    length = number_length(wanted).0;
                    at += Some(number_length(&text[at..]).0).filter(|&digits| digits > 0)?;
                } else {
                    at += folded[at..].starts_with(letter).then_some(length)?;
                }
            }
            wanted = &wanted[length..];
        }
        Some(at)
    }

    /// Any move may end in the disk that it lands on.
    fn end(&self, mut at: usize) -> Option<Found> {
        let (text, mut atop) = (&self.line.text, None);
        if let Some(rest) = self.line.folded[at..].strip_prefix(" atop ") {
            let digits = number_length(rest).0;
            atop = Some(rest[..digits].parse().ok()?);
            at = text.len() - rest.len() + digits;
        }
        let is_end = match self.is_whole {
            true => text[at..].trim_start_matches(CLOSERS).is_empty(),
            false => is_edge(text, at),
        };
        is_end.then(|| Found { range: 0..at, atop, ..Found::default() })
    }
}

//! The wording of a move: `--format`.

use crate::names::Names;
use hanoi_core::Move;
use hanoi_messages::{harmless, say};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, PartialEq)]
pub enum Piece {
    Text(String),
    Step,
    Disk,
    From,
    To,
    /// Text that `check` passes over.
    Anything,
}

#[derive(Clone)]
pub struct Template(pub Vec<Piece>);

const FIELDS: [(&str, Piece); 5] = [
    ("{step}", Piece::Step),
    ("{disk}", Piece::Disk),
    ("{from}", Piece::From),
    ("{to}", Piece::To),
    ("{_}", Piece::Anything),
];

impl Template {
    /// As one word for a shell.
    pub fn quoted(&self) -> String {
        let is_harmful = |letter: char| harmless(&letter.to_string()).len() != letter.len_utf8();
        format!("'{}'", self.to_string().replace(is_harmful, "{_}").replace('\'', r"'\''"))
    }

    pub(crate) fn has_steps(&self) -> bool {
        self.0.contains(&Piece::Step)
    }

    /// Without empty text, and with one `{_}` for several that only marks keep apart.
    pub(crate) fn tidied(self) -> Template {
        let mut pieces = Vec::new();
        for piece in self.0.into_iter().filter(|piece| *piece != Piece::Text(String::new())) {
            match (&pieces[..], &piece) {
                ([.., Piece::Anything], Piece::Anything) => {}
                ([.., Piece::Anything, Piece::Text(marks)], Piece::Anything)
                    if !marks.contains(char::is_alphanumeric) =>
                {
                    pieces.pop();
                }
                _ => pieces.push(piece),
            }
        }
        Template(pieces)
    }

    /// A move's line, cut wherever the step number goes.
    pub fn around_steps(&self, mv: Move<usize>, names: &Names) -> Vec<String> {
        let word = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Disk => mv.disk.to_string(),
            Piece::From => names.list[mv.from].clone(),
            Piece::To => names.list[mv.to].clone(),
            Piece::Step | Piece::Anything => String::new(),
        };
        let stretches = self.0.split(|piece| *piece == Piece::Step);
        let mut stretches: Vec<String> =
            stretches.map(|pieces| pieces.iter().map(word).collect()).collect();
        stretches.last_mut().expect("a split is never empty").push('\n');
        stretches
    }
}

/// As it is typed after `--format`.
impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => f.write_str(&text.replace('{', "{{").replace('}', "}}")),
            field => f.write_str(
                FIELDS.iter().find(|known| known.1 == *field).map_or("", |known| known.0),
            ),
        })
    }
}

impl Default for Template {
    fn default() -> Template {
        "{disk} {from} {to}".parse().expect("the default is valid")
    }
}

impl FromStr for Template {
    type Err = String;

    fn from_str(mut rest: &str) -> Result<Template, String> {
        let (fields, braces) = (
            FIELDS,
            [("{{", "{"), ("}}", "}")].map(|(typed, text)| (typed, Piece::Text(text.into()))),
        );
        let mut pieces = Vec::new();
        while !rest.is_empty() {
            let plain = &rest[..rest.find(['{', '}']).unwrap_or(rest.len())];
            let (typed, piece) =
                match braces.iter().chain(&fields).find(|(typed, _)| rest.starts_with(typed)) {
                    Some(known) => known.clone(),
                    None if !plain.is_empty() => (plain, Piece::Text(plain.into())),
                    None => {
                        let found = rest.split_inclusive('}').next().unwrap_or(rest);
                        return Err(say!("template-unknown", found = format!("{found:?}")));
                    }
                };
            rest = &rest[typed.len()..];
            pieces.push(piece);
        }
        Ok(Template(pieces))
    }
}

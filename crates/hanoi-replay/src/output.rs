//! A program's output as its moves and remarks, each with its place in the text.

use crate::boards::Boards;
use crate::line::{Claim, Line};
use crate::parts::{Cutter, Part};
use crate::source::raw_lines;
use crate::wording::Wording;
use itertools::Itertools;

/// A move as a program printed it.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Made {
    /// Counted from 1, if the line names it.
    pub disk: Option<u32>,
    /// A peg that is not on the board is `usize::MAX`.
    pub from: usize,
    pub to: usize,
    pub line: u64,
    /// The byte of the output at which the move's last character starts.
    pub offset: usize,
    /// Its line or, if that has other moves too, its own text.
    pub printed: String,
}

pub enum Item {
    Move(Made),
    Remark(Line),
}

impl Item {
    pub fn made(self) -> Option<Made> {
        if let Item::Move(made) = self { Some(made) } else { None }
    }

    pub fn as_made(&self) -> Option<&Made> {
        if let Item::Move(made) = self { Some(made) } else { None }
    }

    pub fn remark(&self) -> Option<&Line> {
        if let Item::Remark(line) = self { Some(line) } else { None }
    }
}

pub struct Output<'a> {
    text: &'a str,
    /// Where each line starts, and the last one ends.
    edges: Vec<usize>,
    /// Those that are not blank.
    pub lines: Vec<Line>,
}

impl<'a> Output<'a> {
    pub fn new(text: &'a str) -> Output<'a> {
        let ends = raw_lines(text.as_bytes()).scan(0, |end, raw| {
            *end += raw.len();
            Some(*end)
        });
        let edges = [0].into_iter().chain(ends).collect_vec();
        let lines =
            (1..).zip(edges.windows(2)).map(|(number, it)| Line::new(number, &text[it[0]..it[1]]));
        Output { text, lines: lines.filter(|line| !line.is_blank()).collect(), edges }
    }

    pub fn end_of(&self, line: u64) -> usize {
        self.edges[line as usize]
    }

    pub fn printed(&self, line: u64) -> String {
        self.text[self.end_of(line - 1)..self.end_of(line)].trim().into()
    }

    pub fn items(&self, wording: &Wording) -> Vec<Item> {
        let (mut cutter, mut items) = (Cutter::new(wording), Vec::new());
        for line in &self.lines {
            let parts = cutter.cut(line);
            let is_shared = parts.iter().filter(|part| matches!(part, Part::Move(_))).count() > 1;
            let offsets = self.offsets(line);
            items.extend(parts.into_iter().map(|part| match part {
                Part::Remark(line) | Part::Title(line) => Item::Remark(line),
                Part::Move(placed) => {
                    let range = placed.found.range;
                    let mut made = self.made(&placed.claim, line.number, offsets[range.end - 1]);
                    if is_shared {
                        made.printed = line.text[range].into();
                    }
                    Item::Move(made)
                }
            }));
        }
        items
    }

    pub fn board_items(&self, boards: &Boards) -> Option<Vec<Item>> {
        let moves = boards.moves(&self.lines)?.into_iter().map(|(claim, line)| {
            let end = self.text[..self.end_of(line)].trim_end().len();
            (line, Item::Move(self.made(&claim, line, self.text.floor_char_boundary(end - 1))))
        });
        let remarks = self.lines.iter().filter(|line| !boards.show_in(line));
        let remarks = remarks.map(|line| (line.number, Item::Remark(line.clone())));
        Some(moves.merge_by(remarks, |this, that| this.0 <= that.0).map(|it| it.1).collect())
    }

    fn made(&self, &Claim { disk, from, to, .. }: &Claim, line: u64, offset: usize) -> Made {
        let is_short = self.end_of(line) - self.end_of(line - 1) < 4096;
        let printed = if is_short { self.printed(line) } else { String::new() };
        Made { disk, from, to, line, offset, printed }
    }

    /// For each byte of a cleaned line, where its character is in the output.
    fn offsets(&self, line: &Line) -> Vec<usize> {
        let (start, end) = (self.end_of(line.number - 1), self.end_of(line.number));
        let (mut raw, mut offsets) = (self.text[start..end].char_indices(), Vec::new());
        for letter in line.text.chars() {
            let is_it =
                |&(_, it): &(usize, char)| it == letter || it as u32 == letter as u32 + 0xfee0;
            let found = if letter == ' ' { None } else { raw.find(is_it) };
            let offset =
                found.map_or(offsets.last().copied().unwrap_or(start), |(at, _)| start + at);
            offsets.extend(std::iter::repeat_n(offset, letter.len_utf8()));
        }
        offsets
    }
}

//! Finds what repeats in a list. Names and numbers are cells; cells that come again and again with
//! the same words between them are the rows of a table, wherever in their lines they stand.

use super::spelling::{Spelling, shared};
use crate::line::{CLOSERS, Line};
use crate::text::fold;
use crate::vocabulary::{is_boundary, leads_on, number_length, word_end, word_start};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::ops::Range;

/// These bound the work: the cells of a row, the cells and bytes of a line, all cells, and the tables.
const WIDEST_ROW: usize = 9;
pub const WIDEST_LINE: usize = 128;
const LONGEST_LINE: usize = 8192;
const MOST_CELLS: usize = 1500;
const MOST_TABLES: usize = 10;

#[derive(Clone)]
pub struct Cell {
    pub place: Range<usize>,
    pub is_name: bool,
}

pub struct Row<'a> {
    pub line: &'a Line,
    pub cells: Vec<Cell>,
    /// The text before and after its cells, up to the next cell or the end of the line.
    around: [&'a str; 2],
    /// Whether there is such a next cell.
    is_crowded: [bool; 2],
}

pub struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    /// The wording before each cell, and after the last.
    pub joints: Vec<&'a str>,
    /// Whether the rows have a changing number of other cells before them, and after them.
    pub is_crowded: [bool; 2],
}

impl<'a> Table<'a> {
    /// The tables that may be moves, the likeliest first.
    pub fn all(lines: &[&'a Line], spelling: &Spelling) -> Vec<Table<'a>> {
        let (mut joints, mut room) = (FxHashMap::default(), MOST_CELLS);
        // Each line as its cells, and as numbers that stand for their kinds and the words between.
        let shapes = lines.iter().map_while(|&line| {
            let cells = cells(line, spelling);
            room = room.checked_sub(cells.len())?;
            let kinds = cells.iter().map(|cell| usize::from(cell.is_name));
            let between = cells.iter().tuple_windows().map(|(left, right)| {
                let (joint, next) = (&line.folded[left.place.end..right.place.start], joints.len());
                *joints.entry(joint.replace(' ', "")).or_insert(next)
            });
            let shape = kinds.interleave(between).collect_vec();
            Some((line, cells, shape))
        });
        let shapes = shapes.collect_vec();

        let mut runs: FxHashMap<&[usize], Vec<(usize, Range<usize>)>> = FxHashMap::default();
        for (index, (_, cells, shape)) in shapes.iter().enumerate() {
            for (first, last) in (0..cells.len()).flat_map(|first| {
                (first + 1..cells.len().min(first + WIDEST_ROW)).map(move |last| (first, last))
            }) {
                let run = runs.entry(&shape[2 * first..=2 * last]).or_default();
                if run.last().is_none_or(|(line, taken)| *line < index || taken.end <= first) {
                    run.push((index, first..last + 1));
                }
            }
        }
        // A board beside each move gives the lines ever new shapes.
        let is_regular = |run: &[(usize, Range<usize>)]| {
            let counts = run.iter().map(|(index, _)| &shapes[*index].2).counts();
            counts.into_values().any(|count| 2 * count >= run.len())
        };
        // A run that always goes on in the same way is only a part of a row.
        let parts = runs.iter().flat_map(|(shape, run)| {
            let parts = [&shape[2..], &shape[..shape.len() - 2]].into_iter();
            parts.filter(|part| {
                runs.get(part).is_some_and(|it| it.len() == run.len() && is_regular(run))
            })
        });
        parts.collect_vec().into_iter().for_each(|part| drop(runs.remove(part)));

        let names = if *spelling == Spelling::Numbers { 0 } else { 2 };
        runs.retain(|shape, _| shape.iter().step_by(2).sum::<usize>() >= names);
        let runs = runs.into_values().sorted_by_cached_key(|run| {
            let (index, span) = &run[0];
            let (line, cells, _) = &shapes[*index];
            let text = &line.folded[cells[span.start].place.end..cells[span.end - 1].place.start];
            let weight = run.len() * if leads_on(text) { 4 } else { 1 };
            (Reverse(weight), *index, span.start, span.end)
        });
        let row = |(index, span): (usize, Range<usize>)| {
            Row::new(shapes[index].0, &shapes[index].1, span)
        };
        runs.take(MOST_TABLES)
            .map(|run| Table::new(run.iter().cloned().map(row).collect(), is_regular(&run)))
            .collect()
    }

    fn new(rows: Vec<Row<'a>>, is_regular: bool) -> Table<'a> {
        let most_common = |side: usize| {
            let counts = rows.iter().map(|row| row.around[side]).counts().into_iter();
            let best = counts.min_by_key(|&(text, count)| (Reverse(count), text.len(), text));
            best.map_or("", |(text, _)| text)
        };
        let (mut lead, mut tail) = (most_common(0), most_common(1));
        let neighbours =
            rows.iter().tuple_windows().find(|(it, next)| it.line.number == next.line.number);
        if let Some((row, _)) = neighbours {
            // What stands between two rows ends the one and starts the other.
            let (between, last) = (row.around[1], rows[rows.len() - 1].around[1]);
            let start =
                between.len() - shared(between.chars().rev(), rows[0].around[0].chars().rev());
            (tail, lead) = between.split_at(word_end(between, start));
            tail = &tail[..word_start(tail, shared(tail.chars(), last.chars()))];
            lead = lead.trim_start_matches(CLOSERS);
        }
        // A lone row has no other to tell its wording from a prompt.
        if let ([_], Some((_, rest))) = (&rows[..], lead.rsplit_once([':', '?']))
            && (rows[0].cells[0].is_name || rest.contains(char::is_alphabetic))
        {
            lead = rest;
        }
        let model = &rows[rows.len() / 2];
        let between = model.cells.iter().tuple_windows();
        let between =
            between.map(|(left, right)| &model.line.text[left.place.end..right.place.start]);
        let joints =
            [lead.trim_start()].into_iter().chain(between).chain([tail.trim_end()]).collect();
        let is_crowded = [0, 1].map(|side| {
            !is_regular && 2 * rows.iter().filter(|row| row.is_crowded[side]).count() > rows.len()
        });
        Table { rows, joints, is_crowded }
    }

    pub fn width(&self) -> usize {
        self.joints.len() - 1
    }

    /// A cell of the row that the wording is taken from.
    pub fn model(&self, column: usize) -> &'a str {
        let row = &self.rows[self.rows.len() / 2];
        &row.line.text[row.cells[column].place.clone()]
    }

    /// The wording from one joint through another, in lower case.
    pub fn text(&self, joints: Range<usize>) -> String {
        let cells = (joints.start..joints.end - 1).map(|column| self.model(column));
        fold(&self.joints[joints].iter().copied().interleave(cells).join(""))
    }

    /// What a line above the table calls each column, as `to,from,disk` does.
    pub fn headings(&self, lines: &[&Line]) -> Vec<String> {
        let first = &self.rows[0];
        let above =
            lines.iter().rfind(|line| line.number < first.line.number && line.has_letters());
        let above = above.filter(|line| !line.has_digits());
        let headings = above.and_then(|above| {
            let count = |text: &str, mark| text.matches(mark).count();
            let mark =
                [',', ';', '|', ' '].into_iter().find(|&mark| first.line.text.contains(mark))?;
            let headings = above.folded.split(mark).collect_vec();
            let fields =
                first.cells.iter().map(|cell| count(&first.line.text[..cell.place.start], mark));
            // The 0 of "1.0" is no column of its own.
            let heading =
                |(last, field): (usize, usize)| if last == field { "" } else { headings[field] };
            let is_header = count(&above.text, mark) == count(&first.line.text, mark)
                && !self.joints[1..self.width()].concat().contains(char::is_alphabetic);
            is_header.then(|| {
                [usize::MAX]
                    .into_iter()
                    .chain(fields)
                    .tuple_windows()
                    .map(|it| heading(it).into())
                    .collect()
            })
        });
        headings.unwrap_or_else(|| vec![String::new(); self.width()])
    }
}

impl<'a> Row<'a> {
    fn new(line: &'a Line, all: &[Cell], span: Range<usize>) -> Row<'a> {
        let (before, after) = (all[..span.start].last(), all.get(span.end));
        let cells = all[span].to_vec();
        let lead = before.map_or(0, |cell| cell.place.end)..cells[0].place.start;
        let tail =
            cells[cells.len() - 1].place.end..after.map_or(line.text.len(), |it| it.place.start);
        let tail = Some(&line.text[tail]).filter(|tail| !tail.starts_with(" atop "));
        let around = [&line.text[lead], tail.unwrap_or_default()];
        Row { line, cells, around, is_crowded: [before.is_some(), after.is_some()] }
    }

    pub fn value(&self, column: usize) -> &'a str {
        &self.line.folded[self.cells[column].place.clone()]
    }
}

fn cells(line: &Line, spelling: &Spelling) -> Vec<Cell> {
    let (text, pegs, mut cells, mut at) = (&line.text, spelling.pegs(), Vec::new(), 0);
    while at < text.len().min(LONGEST_LINE) && cells.len() < WIDEST_LINE {
        let name = match spelling {
            Spelling::Numbers => None,
            Spelling::Glued(names) => {
                names.iter().find(|name| text[at..].starts_with(*name)).map(|name| at + name.len())
            }
            _ if !is_boundary(text, at) => None,
            _ => pegs.at(line, at).map(|(end, _)| end).find(|&end| is_boundary(text, end)),
        };
        let end = name.unwrap_or(at + number_length(&line.folded[at..]).1);
        if end > at && !line.folded[..at].ends_with(" atop ") {
            cells.push(Cell { place: at..end, is_name: name.is_some() });
        }
        at = text.ceil_char_boundary(end.max(at + 1));
    }
    cells
}

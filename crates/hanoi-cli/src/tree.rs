//! `hanoi tree`: the calls of the textbook recursion, each under its caller, and their moves.

use crate::picture;
use crate::question::Question;
use anyhow::{Result, ensure};
use hanoi_core::{Board, Tower, classic};
use hanoi_messages::say;
use itertools::Itertools;
use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;

/// Steps are counted in 128 bits.
const MAX_DISKS: u32 = 128;
const MAX_UNFOLDED_DISKS: u32 = 16;
/// The tallest towers that are drawn whole: without a step, and with one and its board.
const WHOLE_DISKS: u32 = 6;
const WHOLE_DISKS_WITH_STEP: u32 = 4;
/// A taller tower shows so many levels of calls: the outermost, or around a step the innermost.
const LEVELS: u32 = 3;
/// Of a long chain of open calls, so many of the outermost and the innermost fit in 24 rows.
const CHAIN_ENDS: (u32, u32) = (2, 5);

/// Whether a word names a student's program, and not a number of disks.
pub fn is_a_file(word: &OsStr) -> bool {
    let is_a_number = word.to_str().is_some_and(|it| it.parse::<f64>().is_ok());
    !is_a_number && (Path::new(word).extension().is_some() || Path::new(word).exists())
}

pub fn write(
    question: &Question,
    tower: Tower,
    step: Option<u128>,
    unfold: bool,
    out: &mut impl Write,
) -> Result<()> {
    let (disks, names) = (tower.disks, &question.names.list[..]);
    ensure!(disks <= MAX_DISKS, say!("tree-too-tall", most = MAX_DISKS, disks = disks));
    let Some(step) = step else {
        ensure!(
            !unfold || disks <= MAX_UNFOLDED_DISKS,
            say!("tree-too-tall-to-unfold", most = MAX_UNFOLDED_DISKS, disks = disks)
        );
        writeln!(out, "{}", say!("tree-legend"))?;
        let folded = if unfold || disks <= WHOLE_DISKS { 0 } else { disks - LEVELS };
        return Ok(Tree { names, step, folded, out }.call(tower, 0, 0)?);
    };
    let board = question.board_after(step)?;
    writeln!(out, "{}", say!("tree-legend-step", step = step))?;
    let is_whole = disks <= WHOLE_DISKS_WITH_STEP;
    let folded = if is_whole { 0 } else { disks };
    let mut tree = Tree { names, step: Some(step), folded, out };
    match is_whole || unfold {
        true => tree.call(tower, 0, 0)?,
        false => tree.chain(tower, step)?,
    }
    let rows = match disks <= WHOLE_DISKS {
        true => picture::draw(&board, &question.names),
        false => listed(&board, names),
    };
    Ok(writeln!(out, "\n{}\n{}", say!("tree-board", step = step), rows.join("\n"))?)
}

/// A call as the tree writes it.
fn signature(tower: Tower, names: &[String]) -> String {
    let pegs = [tower.from, tower.from.spare(tower.to), tower.to];
    format!("hanoi({}, {})", tower.disks, pegs.iter().map(|peg| &names[peg.index()]).join(", "))
}

struct Tree<'a, W> {
    names: &'a [String],
    step: Option<u128>,
    /// A call for so many disks or fewer takes one line, unless it is open.
    folded: u32,
    out: &'a mut W,
}

impl<W: Write> Tree<'_, W> {
    /// Writes a call and its parts. It starts after `before` moves.
    fn call(&mut self, tower: Tower, before: u128, depth: usize) -> io::Result<()> {
        let last = before + classic::count::<u128>(tower.disks);
        let is_open = self.step.is_some_and(|step| before < step && step <= last);
        if tower.disks > 0 && tower.disks <= self.folded && !is_open {
            return self.line(false, depth, &self.summary(tower, before));
        }
        self.line(is_open, depth, &signature(tower, self.names))?;
        if tower.disks == 0 {
            return Ok(());
        }
        let (first, own, second) = parts(tower, before);
        if tower.disks > 1 {
            self.call(first, before, depth + 1)?;
        }
        let (from, to) = (&self.names[tower.from.index()], &self.names[tower.to.index()]);
        let text = say!("tree-move", step = own, disk = tower.disks, from = from, to = to);
        self.line(self.step == Some(own), depth + 1, &text)?;
        if tower.disks > 1 {
            self.call(second, own, depth + 1)?;
        }
        Ok(())
    }

    /// Writes the calls that are open at `step`: the outer on a line each, the inner with their parts.
    fn chain(&mut self, mut tower: Tower, step: u128) -> io::Result<()> {
        // The innermost open call is the one for the disk that moves.
        let open = tower.disks - step.trailing_zeros();
        let (outer, inner) = CHAIN_ENDS;
        // One line in place of one line would save nothing.
        let left_out = if open > outer + inner + 1 { outer..open - inner } else { 0..0 };
        let (mut before, mut depth) = (0, 0);
        for level in 0..open.saturating_sub(LEVELS) {
            let text = match left_out.contains(&level) {
                false => Some(self.summary(tower, before)),
                true => (level == outer).then(|| say!("tree-more-open", calls = left_out.len())),
            };
            if let Some(text) = text {
                self.line(true, depth, &text)?;
                depth += 1;
            }
            let (first, own, second) = parts(tower, before);
            (tower, before) = if step < own { (first, before) } else { (second, own) };
        }
        self.call(tower, before, depth)
    }

    fn summary(&self, tower: Tower, before: u128) -> String {
        let (call, disks) = (signature(tower, self.names), tower.disks);
        let last = before + classic::count::<u128>(disks);
        say!("tree-folded", call = call, disks = disks, first = before + 1, last = last)
    }

    fn line(&mut self, is_marked: bool, depth: usize, text: &str) -> io::Result<()> {
        let mark = self.step.map_or("", |_| if is_marked { "* " } else { "  " });
        writeln!(self.out, "{mark}{}{text}", "| ".repeat(depth))
    }
}

/// A call's first inner call, the step of its own move, and its second inner call.
fn parts(tower: Tower, before: u128) -> (Tower, u128, Tower) {
    let (smaller, spare) = (tower.disks - 1, tower.from.spare(tower.to));
    let own = before + (1 << smaller);
    (Tower::new(smaller, tower.from, spare), own, Tower::new(smaller, spare, tower.to))
}

/// A line for each peg, with a run of disks as `64-21`.
fn listed(board: &Board, names: &[String]) -> Vec<String> {
    let run = |disks: &[u32]| match disks {
        [first, _, .., last] => format!("{first}-{last}"),
        few => few.iter().join(" "),
    };
    let line = |(peg, stack): (&String, &Vec<u32>)| {
        let disks = stack.chunk_by(|below, above| *below == above + 1).map(run).join(" ");
        say!("tree-peg", peg = peg, count = stack.len(), disks = disks)
    };
    names.iter().zip(board.stacks()).map(line).collect()
}

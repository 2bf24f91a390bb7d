//! **Task.** Count and list the least moves that take n disks from peg 1 to peg 3.
//!
//! **Format.** In: n. Out: 2^n - 1, then a line `<from> <to>` per move.
//!
//! **Idea.** Use recursion. The largest disk can move only when all the others stand on the spare
//! peg. So move the n - 1 smaller disks to the spare, move the largest, and move the smaller ones
//! on top of it; no disks need no moves. With pegs 1, 2 and 3 the spare is 6 - from - to. Each disk
//! more doubles the list and adds one move, so there are 2^n - 1, and the count can be printed
//! before any move is made.
//!
//! **Example.** For n = 2, disk 1 steps aside (`1 2`), disk 2 crosses (`1 3`), and disk 1 follows
//! (`2 3`): 3 moves.
//!
//! **Speed.** The time goes into writing O(2^n) lines, so buffer them. The same low towers occur
//! again and again, and the Rust solution keeps their text and copies it.
//!
//! **Pitfall.** The count comes before the list, and the pegs are numbered from 1, with the goal on
//! peg 3.

use hanoi_core::{classic, BlockWriter, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let disks = input.number("n", 0..=64)?;
    writeln!(output, "{}", classic::count::<u64>(disks))?;
    let mut writer = BlockWriter::new(|line, mv| {
        writeln!(line, "{} {}", mv.from.index() + 1, mv.to.index() + 1)
    });
    writer.write_tower(output, Tower::new(disks, Peg::A, Peg::C))
}

fn main() {
    hanoi_judge::run(solve)
}

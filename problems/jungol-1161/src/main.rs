//! **Task.** List the least moves that take N disks from peg 1 to peg 3.
//!
//! **Format.** In: N. Out: a line `<disk> : <from> -> <to>` per move, where disk 1 is the smallest.
//! There is no count.
//!
//! **Idea.** Use recursion. The largest disk can move only when all the others stand on the spare
//! peg. So move N - 1 disks to the spare, move disk N, and move the N - 1 disks on top of it. The
//! disk that a call moves itself is its largest, so its number is the call's N.
//!
//! **Example.** For N = 2, disk 1 steps aside (`1 : 1 -> 2`), disk 2 crosses (`2 : 1 -> 3`), and
//! disk 1 follows (`1 : 2 -> 3`).
//!
//! **Speed.** There are 2^N - 1 lines, at most 32,767. The Rust solution keeps the text of the low
//! towers and copies it.
//!
//! **Pitfall.** Both `:` and `->` have a space on each side.

use hanoi_core::{BlockWriter, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("N", 0..=64)?, Peg::A, Peg::C);
    let mut writer = BlockWriter::new(|line, mv| {
        writeln!(line, "{} : {} -> {}", mv.disk, mv.from.index() + 1, mv.to.index() + 1)
    });
    writer.write_tower(output, tower)
}

fn main() {
    hanoi_judge::run(solve)
}

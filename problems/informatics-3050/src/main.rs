//! **Task.** List the least moves that take n disks from peg 1 to peg 3.
//!
//! **Format.** In: n. Out: a line `<disk> <from> <to>` per move, where disk 1 is the smallest.
//! There is no count.
//!
//! **Idea.** Use recursion. The largest disk can move only when all the others stand on the spare
//! peg. So move n - 1 disks to the spare, move disk n, and move the n - 1 disks on top of it. The
//! disk that a call moves itself is its largest, so its number is the call's n.
//!
//! **Example.** For n = 2, disk 1 steps aside (`1 1 2`), disk 2 crosses (`2 1 3`), and disk 1
//! follows (`1 2 3`).
//!
//! **Speed.** There are 2^n - 1 lines, each made in constant time.
//!
//! **Pitfall.** A line has three numbers, not two: the disk comes before its pegs.

use hanoi_core::{BlockWriter, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 0..=64)?, Peg::A, Peg::C);
    let mut writer = BlockWriter::new(|line, mv| {
        writeln!(line, "{} {} {}", mv.disk, mv.from.index() + 1, mv.to.index() + 1)
    });
    writer.write_tower(output, tower)
}

fn main() {
    hanoi_judge::run(solve)
}

//! **Task.** Count and list the least moves that take N disks from peg 1 to peg 3.
//!
//! **Format.** In: N. Out: 2^N - 1, then a line `<from> <to>` per move.
//!
//! **Idea.** Use recursion. The largest disk can move only when all the others stand on the spare
//! peg. So move the N - 1 smaller disks to the spare, move the largest, and move the smaller ones
//! on top of it; no disks need no moves. Each disk more doubles the list and adds one move, so
//! there are 2^N - 1, and the count can be printed before any move is made.
//!
//! **Example.** For N = 2, disk 1 steps aside (`1 2`), disk 2 crosses (`1 3`), and disk 1 follows
//! (`2 3`): 3 moves.
//!
//! **Speed.** N = 20 makes a million lines, and the time goes into writing them. Gather them in one
//! string, or in Java a `StringBuilder`, and print that once.
//!
//! **Pitfall.** `endl` and `System.out.println` flush each line, which is too slow for a million.
//! `pow` returns a `double`, which `cout` prints as `1.04858e+06` for N = 20: write `(1 << N) - 1`.

use hanoi_core::{classic, BlockWriter, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let disks = input.number("N", 0..=64)?;
    writeln!(output, "{}", classic::count::<u64>(disks))?;
    let mut writer = BlockWriter::new(|line, mv| {
        writeln!(line, "{} {}", mv.from.index() + 1, mv.to.index() + 1)
    });
    writer.write_tower(output, Tower::new(disks, Peg::A, Peg::C))
}

fn main() {
    hanoi_judge::run(solve)
}

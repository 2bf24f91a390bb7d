//! **Task.** List the least moves that take n disks from A to C.
//!
//! **Format.** In: n. Out: a line `<from> <to>` per move.
//!
//! **Idea.** Use recursion. The largest disk can move only when all the others stand on the spare
//! peg, and moving those is the same puzzle with one disk fewer:
//!
//! ```text
//! solve(n, from, spare, to):
//!     if n = 0, return
//!     solve(n - 1, from, to, spare)
//!     print from and to
//!     solve(n - 1, spare, from, to)
//! ```
//!
//! **Example.** For n = 2, disk 1 steps aside (`A B`), disk 2 crosses (`A C`), and disk 1 follows
//! (`B C`).
//!
//! **Speed.** There are 2^n - 1 lines, and the time goes into writing them, so buffer the output. A
//! tower of a given height and direction always has the same text. The Rust solution keeps that
//! text for the low towers, and copies thousands of lines at a time.
//!
//! **Pitfall.** Flushing after each line, as `endl` and `println!` do, costs a system call per
//! move; end lines with `'\n'` and buffer them. If the moves are wrong, check the order of the pegs
//! in the two recursive calls.

use hanoi_core::{BlockWriter, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 0..=64)?, Peg::A, Peg::C);
    let mut writer = BlockWriter::new(|line, mv| writeln!(line, "{} {}", mv.from, mv.to));
    writer.write_tower(output, tower)
}

fn main() {
    hanoi_judge::run(solve)
}

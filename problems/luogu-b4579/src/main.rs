//! **Task.** Count the least moves that take n disks from A to C, when a disk may go only from A to
//! B, from B to C or from C to A.
//!
//! **Format.** In: n. Out: the count.
//!
//! **Idea.** Let f(n) be the moves that take a tower one step round, and g(n) two steps; both are 0
//! for no disks. For one step, the smaller disks go two steps to get out of the way, the largest
//! moves, and they go two more: f(n) = 2g(n-1) + 1. For two steps, the smaller disks go two steps,
//! the largest one, the smaller ones one, the largest one more, and the smaller ones two: g(n) =
//! 2g(n-1) + f(n-1) + 2. The answer is g(n).
//!
//! **Example.** f(1) = 1 and g(1) = 2. Then f(2) = 5 and g(2) = 7, and g(3) = 14 + 5 + 2 = 21.
//!
//! **Speed.** One loop over the disks carries both counts. g(20) = 578,272,255 fits in 32 bits.
//!
//! **Pitfall.** C is two steps round from A, so print g, not f. Compute both new counts from the
//! old ones, before you overwrite either.

use hanoi_core::{restricted, Peg, Rules, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 0..=40)?, Peg::A, Peg::C);
    let count = restricted::count::<u64>(Rules::CYCLIC, tower);
    writeln!(output, "{}", count.expect("the circle leads to every peg"))
}

fn main() {
    hanoi_judge::run(solve)
}

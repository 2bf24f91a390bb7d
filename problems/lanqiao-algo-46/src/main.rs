//! **Task.** Count the least moves for a tower of N disks, when one move may carry up to M disks
//! from the top of a peg together.
//!
//! **Format.** In: N and M. Out: the count.
//!
//! **Idea.** Use the usual recursion on groups. Move all but the M largest disks to the spare peg,
//! carry those M at once, and bring the others back: f(N) = 2 f(N - M) + 1. A smaller group would
//! only leave more disks to move twice. So each group acts as one disk of the ordinary puzzle, and
//! with g groups, N / M rounded up, the count is 2^g - 1.
//!
//! **Example.** N = 5 and M = 2 make the groups {5, 4}, {3, 2} and {1}, which take 2^3 - 1 = 7
//! moves.
//!
//! **Speed.** One division and one power of two.
//!
//! **Pitfall.** Round N / M up: the disks that are left over make a group too, but none is added
//! when M divides N.

use hanoi_core::classic;
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let disks: u32 = input.number("N", 0..=64)?;
    // The statement allows M = 0, which can move only a tower of no disks.
    let most = input.number("M", disks.min(1)..=64)?;
    let groups = if disks == 0 { 0 } else { (disks - 1) / most + 1 };
    writeln!(output, "{}", classic::count::<u64>(groups))
}

fn main() {
    hanoi_judge::run(solve)
}

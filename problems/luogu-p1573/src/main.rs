//! **Task.** The statement's four stacks are the Tower of Hanoi on four pegs. Count the least moves
//! for n disks.
//!
//! **Format.** In: n. Out: the count modulo 1,000,007.
//!
//! **Idea.** Park the k smallest disks on a spare peg, using all four; move the others on the three
//! pegs that are left; and bring the k back. That recursion is known to be the best there is:
//! f(n) is the least of 2 f(k) + 2^(n-k) - 1 over k.
//!
//! Look at what one more disk adds. It joins either the unparked disks, which add 1, 2, 4, 8 and so
//! on, or the parked ones, which add twice what they add to f. Taking the cheapest each time gives
//! 1, 2, 2, 4, 4, 4, 8, ...: each power of two comes once more often than the one before it. So
//! group g holds g disks, and each of them adds 2^(g-1). Add a whole group at a time.
//!
//! **Example.** Five disks add 1, 2, 2, 4 and 4, which is 13 moves.
//!
//! **Speed.** There are about sqrt(2n) groups, 63,246 at most.
//!
//! **Pitfall.** The modulus is 1,000,007, not 10^9 + 7. A loop over the disks is too slow for
//! n = 2 * 10^9, and a group's size times its power of two needs 64 bits.

use hanoi_core::{many_pegs, Modular, Modulus};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

#[derive(Clone, Copy)]
struct MillionAndSeven;

impl Modulus for MillionAndSeven {
    const VALUE: u64 = 1_000_007;
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let moves: Modular<MillionAndSeven> = many_pegs::count(input.number("n", 0..=!0)?, 4);
    writeln!(output, "{}", moves)
}

fn main() {
    hanoi_judge::run(solve)
}

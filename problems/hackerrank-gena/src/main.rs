//! **Task.** On four pegs, count the least moves that gather all the disks on peg 1.
//!
//! **Format.** In: N, then the peg (1 to 4) of each disk, smallest first. Out: the count.
//!
//! **Idea.** No formula is known, so search. The disks of a peg are always in order, so a state is
//! just the peg of each disk: two bits a disk, and 4^N states in all. The top of a peg is its
//! smallest disk, and between any two pegs the only move is that of the smaller top. A
//! breadth-first search from the given state meets the states in order of distance; stop at the one
//! whose bits are all 0.
//!
//! **Example.** In `1 4 1`, disk 2 must go under disk 1. Disk 1 steps aside to peg 2, disk 2 goes
//! to peg 1, and disk 1 comes back: 3 moves.
//!
//! **Speed.** O(4^N), which is about a million states at N = 10. Mark them in an array indexed by
//! the state. The Rust solution also searches from both ends until the two searches meet, which
//! visits far fewer.
//!
//! **Pitfall.** The Frame-Stewart formula moves only whole towers, so it does not apply here. A
//! search that keeps a million states as vectors in a set is too slow: pack each into one integer
//! and index an array.

use hanoi_core::four_pegs;
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut pegs = Vec::new();
    for _ in 0..input.number("N", 0..=four_pegs::MAX_DISKS)? {
        pegs.push(input.number("a peg", 1..=4usize)? - 1);
    }
    writeln!(output, "{}", four_pegs::distance(&pegs, &vec![0; pegs.len()]))
}

fn main() {
    hanoi_judge::run(solve)
}

//! **Task.** Count the least moves that lead from a tower on A to a given state.
//!
//! **Format.** In: n, then a word of n letters from A to C: each disk's peg, smallest disk first.
//! Out: the count.
//!
//! **Idea.** Every move can be undone, so count the way back: gather the state on A. That is a
//! recursion on the largest disk, d. If it is on the wanted peg it stays, and the smaller disks
//! want the same peg. If not, they must first gather on the third peg. Then disk d moves, and they
//! follow it as a whole tower: 1 + (2^(d-1) - 1) = 2^(d-1) moves.
//!
//! **Example.** In `BCB`, disk 3 is not on A. It costs 4, and the others must gather on C. Disk 2
//! is there already. Disk 1 is not, and costs 1. The answer is 5.
//!
//! **Speed.** The recursion never branches, so it is one loop over the disks, and each gives one
//! binary digit of the answer: O(n).
//!
//! **Pitfall.** Every state can be reached, so the statement's -1 never occurs, even for a state
//! that is not on the usual way to B or C. The count needs 50 bits, so shift a 64-bit 1.

use hanoi_core::{gather, Peg, State};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let disks = input.number("n", 1..=64)?;
    let places = input.letters("the pegs", "ABC", disks..=disks)?;
    let state = State::new(places.iter().map(|&place| Peg::ALL[place]).collect());
    writeln!(output, "{}", gather::count::<u64>(&state, Peg::A))
}

fn main() {
    hanoi_judge::run(solve)
}

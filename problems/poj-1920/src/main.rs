//! **Task.** N disks stand in any legal state on three pegs. Gather them on one peg in the least
//! moves, and say which peg and how many moves.
//!
//! **Format.** In: N, then how many disks each peg holds, then a line for each peg with its disks
//! from the bottom up. Out: the peg (1 to 3), then on a second line the moves modulo 1,000,000.
//!
//! **Idea.** Gather on the largest disk's peg: moving that disk costs at least 2^(N-1), which is
//! more than the others can ever cost. Then go from the largest disk down, with a goal peg. A disk
//! that is on the goal costs nothing. If disk d is elsewhere, the smaller disks must first gather
//! on the third peg, which becomes their goal. Disk d then moves once, and they follow it as a
//! whole tower in 2^(d-1) - 1 moves, so it adds 2^(d-1). Each disk thus gives one binary digit of
//! the count, highest first: double the count, add the digit and reduce.
//!
//! **Example.** Disks 2 and 1 are on peg 1, disk 3 on peg 2, and disks 7 to 4 on peg 3. The goal is
//! peg 3. Disk 3 is not there, so it adds 4, and the goal becomes peg 1. Disks 2 and 1 are there
//! already. The answer is peg 3 and 4 moves.
//!
//! **Speed.** One pass over the disks takes O(N), with no table of powers.
//!
//! **Pitfall.** An empty peg is an empty line, so read numbers rather than lines. The modulus is
//! 1,000,000, and a recursion 100,000 calls deep can overflow the stack.

use hanoi_core::{gather, Modular, Modulus, State};
use hanoi_judge::{read_counted_stacks, require_order, Input, Output, Result};
use std::io::Write;

#[derive(Clone, Copy)]
struct Million;

impl Modulus for Million {
    const VALUE: u64 = 1_000_000;
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let disks: u32 = input.number("N", 1..=10_000_000)?;
    let first = input.number("the count of disks on peg 1", 0..=disks)?;
    let second = input.number("the count of disks on peg 2", 0..=disks - first)?;
    let rest = disks - first - second;
    let third = input.number("the count of disks left for peg 3", rest..=rest)?;
    let stacks = read_counted_stacks(input, [first, second, third])?;
    require_order(input, &stacks)?;

    let state = State::from_stacks(&stacks);
    let goal = state.pegs()[disks as usize - 1];
    let moves: Modular<Million> = gather::count(&state, goal);
    writeln!(output, "{}\n{}", goal.index() + 1, moves)
}

fn main() {
    hanoi_judge::run(solve)
}

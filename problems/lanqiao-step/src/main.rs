//! **Task.** Name move M of the shortest solution for N disks from A to C, then count all the
//! moves.
//!
//! **Format.** In: N and M. Out: `#<disk>: <from>-><to>`, then 2^N - 1. Disk 1 is the smallest.
//!
//! **Idea.** The recursion moves N - 1 disks to the spare peg, then disk N, then the N - 1 disks on
//! top of it: 2^N - 1 moves. The judge states no bound on N, and move M can be had without walking
//! to it. Disk 1 makes every other move, disk 2 every other one of the rest, and so on. So the disk
//! d is one more than the number of zeros that end M in binary. Disk d has moved k = M / 2^d times
//! before, rounded down, and always circles the same way: A, C, B if N - d is even, and A, B, C if
//! it is odd. So it leaves place k mod 3 of its circle, counted from 0.
//!
//! **Example.** For N = 3 the moves are
//!
//! ```text
//! M      1     2     3     4     5     6     7
//! disk   1     2     1     3     1     2     1
//! move  A->C  A->B  C->B  A->C  B->A  B->C  A->C
//! ```
//!
//! so `3 2` gives `#2: A->B` and `7`. For M = 6, which is 110 in binary, d = 2 and k = 1: B->C.
//!
//! **Speed.** The move takes constant time. The total is a big integer, so N may be far past 64.
//!
//! **Pitfall.** The number after `#` is the disk, not M; in the sample both are 2. The second line
//! is the total, 2^N - 1, and not M; work it out in 64 bits or more.

use hanoi_core::{classic, Big, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("N", 1..=100_000)?, Peg::A, Peg::C);
    let step = input.number("M", 1..=classic::last_step(tower))?;
    if let Some(mv) = classic::nth_move(tower, step) {
        writeln!(output, "#{}: {}->{}", mv.disk, mv.from, mv.to)?;
    }
    writeln!(output, "{}", classic::count::<Big>(tower.disks))
}

fn main() {
    hanoi_judge::run(solve)
}

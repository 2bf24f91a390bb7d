//! **Task.** List a shortest way from one state to another. Any shortest list will do.
//!
//! **Format.** In: n, then three lines for the start and three for the goal, each a count and a
//! peg's disks from the bottom up. Out: lines `move <disk> from <peg> to <peg>`, then their number.
//!
//! **Idea.** To put disk d on a peg, use recursion: if it is not there yet, put each smaller disk
//! on the third peg, largest first, and then move it. Doing that for every disk, from the largest
//! down, reaches the goal. Only the largest misplaced disk has another way that can be shorter: it
//! goes to the spare peg first, and from there to its goal. Count the moves of both ways, and print
//! the shorter. Neither has to be played for that: when disks are gathered on a peg, each disk d
//! that is not where it is needed costs 2^(d-1) moves.
//!
//! **Example.** Disk 3 is on B and must go to A, while disks 1 and 2 are on A and must go to B.
//! Moving disk 3 once, the small pair goes to C (3 moves), disk 3 to A (1) and the pair to B
//! (3): 7. Moving it twice, disk 3 goes to C (1), the pair to B (3) and disk 3 to A (1): 5.
//!
//! **Speed.** Measuring both ways takes O(n), so what remains is the time to write the lines. The
//! Rust solution words each low tower once and copies it.
//!
//! **Pitfall.** Moving the largest misplaced disk only once is not always shortest: swapping disk 3
//! on B with disks 1 and 2 on A takes 5 moves, not 7. Also try sending it by way of the spare peg.

use hanoi_core::{path, BlockWriter, State};
use hanoi_judge::{read_stacks, Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let disks = input.number("n", 0..=64)?;
    let start = State::from_stacks(&read_stacks(input, disks..=disks)?);
    let goal = State::from_stacks(&read_stacks(input, disks..=disks)?);
    let mut writer = BlockWriter::new(|line, mv| {
        writeln!(line, "move {} from {} to {}", mv.disk, mv.from, mv.to)
    });
    writer.write_path(output, &start, &goal)?;
    writeln!(output, "{}", path::distance::<u64>(&start, &goal))
}

fn main() {
    hanoi_judge::run(solve)
}

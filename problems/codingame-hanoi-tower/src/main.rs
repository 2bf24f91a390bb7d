//! **Task.** Draw the state after T moves of the shortest solution for N disks from the left peg to
//! the right one, then count all the moves.
//!
//! **Format.** In: N, then T. Out: N rows, then 2^N - 1. A row has a cell of width 2N + 1 for each
//! peg, with one space between cells. In the middle of a cell stands disk d, as 2d + 1 `#`, or else
//! one `|`.
//!
//! **Idea.** The recursion moves the largest disk once, at step 2^(N-1), so the top binary digit of
//! T says whether it is on the source or on the goal. If it is on the source, the smaller disks are
//! going from there to the spare peg; otherwise they are going from the spare to the goal. The next
//! digit places the next disk in the same way. Then draw the three stacks from the top row down.
//!
//! **Example.** For N = 3, T = 6 is 110 in binary. Disks 3 and 2 have reached the right peg, and
//! disk 1 has yet to follow from the left one:
//!
//! ```text
//!    |       |       |
//!    |       |     #####
//!   ###      |    #######
//! 7
//! ```
//!
//! **Speed.** O(N) for the state and O(N^2) for the picture. With 1,023 moves at most, playing them
//! one by one is fast enough too.
//!
//! **Pitfall.** Keep the spaces at the start of a row, and drop those at its end. Disk 1 is three
//! characters wide, not one.

use hanoi_core::{classic, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("N", 1..=64)?, Peg::A, Peg::C);
    let total = classic::last_step(tower);
    let state = classic::state_at(tower, input.number("T", 0..=total)?);
    let stacks = state.expect("T is not past the end").stacks();
    let height = tower.disks as usize;
    for level in (0..height).rev() {
        let mut row = String::new();
        for stack in &stacks {
            let shape = match stack.get(level) {
                Some(&disk) => "#".repeat(2 * disk as usize + 1),
                None => "|".to_string(),
            };
            row += &format!("{:^width$} ", shape, width = 2 * height + 1);
        }
        writeln!(output, "{}", row.trim_end())?;
    }
    writeln!(output, "{}", total)
}

fn main() {
    hanoi_judge::run(solve)
}

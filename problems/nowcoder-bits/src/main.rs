//! **Task.** Draw the first state and the state after every move. The tower starts on the left and
//! ends in the middle when n is odd, on the right when n is even.
//!
//! **Format.** In: n. Out: 2^n pictures of n + 2 rows by 6n + 7 columns, with a line of dashes
//! between each two.
//!
//! **Idea.** The moves are those of the usual recursion: n - 1 disks to the spare peg, the largest
//! to the goal, and the n - 1 on top of it. Keep each peg as a stack, and draw a picture after each
//! move, on a grid of `.`. Counting from 0, peg p is a pole of `|` in column (2p + 1)(n + 1), in
//! every row but the first. Disk d is 2d + 1 stars, centred on its pole.
//!
//! **Example.** For n = 1 the output is
//!
//! ```text
//! .............
//! ..|...|...|..
//! .***..|...|..
//! -------------
//! .............
//! ..|...|...|..
//! ..|..***..|..
//! ```
//!
//! **Speed.** Nearly all the time goes into writing O(2^n * n^2) characters. A move changes only
//! two stretches of the grid, so the Rust solution keeps the grid as one string, line ends
//! included, and writes it whole. For a move it rubs out the top disk of one peg, puts back its
//! piece of pole, and draws the disk on top of the other.
//!
//! **Pitfall.** The goal is the middle peg when n is odd, and the right one when n is even. No line
//! of dashes follows the last picture.

use hanoi_core::{write_pictures, Peg, Tower};
use hanoi_judge::{Input, Output, Result};

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let disks: u32 = input.number("n", 0..=64)?;
    let goal = if disks % 2 == 1 { Peg::B } else { Peg::C };
    write_pictures(output, Tower::new(disks, Peg::A, goal))
}

fn main() {
    hanoi_judge::run(solve)
}

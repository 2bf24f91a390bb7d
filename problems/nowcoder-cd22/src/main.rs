//! **Task.** List and count the moves that take n disks from the left peg to the right one, when
//! every move must start or end on the middle peg.
//!
//! **Format.** In: n. Out: a line `Move <disk> from <peg> to <peg>` for each move, with the pegs
//! `left`, `mid` and `right`; then `It will move <count> steps.`
//!
//! **Idea.** Use recursion. The largest disk needs two moves, and during each the others must stand
//! on the peg that it does not touch. So they cross to the far end, it moves to the middle, they
//! cross back, it moves to the far end, and they cross again. That makes f(n) = 3 f(n-1) + 2, or
//! 3^n - 1 moves.
//!
//! With three stacks and no recursion: two neighbouring pegs allow at most one move between them,
//! and using the same pair twice would undo it. So take turns between the left pair and the right.
//!
//! **Example.** For n = 2, disk 1 goes to mid and right, disk 2 to mid, disk 1 to mid and left,
//! disk 2 to right, and disk 1 to mid and right: 8 steps.
//!
//! **Speed.** Twelve disks take 531,440 lines, or 13 MB, so buffer the output. The Rust solution
//! words each low tower once and copies it.
//!
//! **Pitfall.** A disk that goes from one end to the other makes two moves, a line each. `Move` and
//! `It` have capitals, and only the last line has a full stop.

use hanoi_core::{adjacent, BlockWriter};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

const NAMES: [&str; 3] = ["left", "mid", "right"];

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let disks = input.number("n", 0..=40)?;
    let mut writer = BlockWriter::new(|line, mv| {
        let (from, to) = (NAMES[mv.from.index()], NAMES[mv.to.index()]);
        writeln!(line, "Move {} from {} to {}", mv.disk, from, to)
    });
    writer.write_adjacent(output, disks)?;
    writeln!(output, "It will move {} steps.", adjacent::count::<u64>(disks))
}

fn main() {
    hanoi_judge::run(solve)
}

//! **Task.** Write `getSolution(n)`, which returns the least moves that take n disks from the left
//! peg to the right one.
//!
//! **Format.** In: n. Out: a list with a string `move from <peg> to <peg>` for each move, where the
//! pegs are `left`, `mid` and `right`; here, one line of JSON.
//!
//! **Idea.** Use recursion, and pass the pegs by their names. The largest disk can move only when
//! all the others stand on the spare peg. So move n - 1 disks to the spare, add the move of the
//! largest to the list, and move the n - 1 disks on top of it.
//!
//! **Example.** For n = 2 the moves are `move from left to mid`, `move from left to right` and
//! `move from mid to right`.
//!
//! **Speed.** There are 2^n - 1 strings. Let every call add to one list, and do not copy it.
//!
//! **Pitfall.** The middle peg is `mid`, not `middle`. The statement's O(3^n) suggests that every
//! move must touch that peg, but a disk may go straight from `left` to `right`.

use hanoi_core::{classic, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

const NAMES: [&str; 3] = ["left", "mid", "right"];

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 0..=64)?, Peg::A, Peg::C);
    write!(output, "[")?;
    let mut comma = "";
    for mv in classic::moves(tower) {
        let (from, to) = (NAMES[mv.from.index()], NAMES[mv.to.index()]);
        write!(output, r#"{}"move from {} to {}""#, comma, from, to)?;
        comma = ",";
    }
    writeln!(output, "]")
}

fn main() {
    hanoi_judge::run(solve)
}

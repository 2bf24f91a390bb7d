//! **Task.** Write `solution(n)`, which returns the least moves that take n disks from peg 1 to peg
//! 3.
//!
//! **Format.** In: n. Out: a list with a pair `[from, to]` for each move; here, one line of JSON.
//!
//! **Idea.** Use recursion. The largest disk can move only when all the others stand on the spare
//! peg. So move n - 1 disks to the spare, add the pair of the largest to the list, and move the n -
//! 1 disks on top of it. Let a helper take the three pegs and the one list that every call adds to.
//!
//! **Example.** For n = 2, disk 1 steps aside, disk 2 crosses, and disk 1 follows:
//! `[[1,2],[1,3],[2,3]]`.
//!
//! **Speed.** There are 2^n - 1 pairs, at most 32,767, so an array of that size can be made at the
//! start.
//!
//! **Pitfall.** Python's starter code begins with `answer = [[]]`. Adding to that leaves an empty
//! pair in front of the moves, so begin with `[]`.

use hanoi_core::{classic, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 0..=64)?, Peg::A, Peg::C);
    write!(output, "[")?;
    let mut comma = "";
    for mv in classic::moves(tower) {
        write!(output, "{}[{},{}]", comma, mv.from.index() + 1, mv.to.index() + 1)?;
        comma = ",";
    }
    writeln!(output, "]")
}

fn main() {
    hanoi_judge::run(solve)
}

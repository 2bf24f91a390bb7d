//! **Task.** Write `towerOfHanoi(n)`, which returns the least moves that take n disks from A to C.
//!
//! **Format.** In: n. Out: a list with a string `from <peg> to <peg>` for each move; here, one line
//! of JSON.
//!
//! **Idea.** Use recursion. The largest disk can move only when all the others stand on the spare
//! peg. So move n - 1 disks to the spare, add the move of the largest to the list, and move the n -
//! 1 disks on top of it. Both smaller tasks are the same puzzle with the pegs in other roles.
//!
//! **Example.** For n = 2, disk 1 steps aside (`from A to B`), disk 2 crosses (`from A to C`), and
//! disk 1 follows (`from B to C`).
//!
//! **Speed.** There are 2^n - 1 strings. Let every call add to one list, and do not copy it.
//!
//! **Pitfall.** In C++, `"from " + peg` with a `char` does not join them: it moves a pointer past
//! the end of the text. Begin with `string("from ")`, or keep the pegs as strings.

use hanoi_core::{classic, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 0..=64)?, Peg::A, Peg::C);
    write!(output, "[")?;
    let mut comma = "";
    for mv in classic::moves(tower) {
        write!(output, r#"{}"from {} to {}""#, comma, mv.from, mv.to)?;
        comma = ",";
    }
    writeln!(output, "]")
}

fn main() {
    hanoi_judge::run(solve)
}

//! **Task.** List the least moves that take n disks from the first of three pegs to the second.
//! Each peg has a number for its id.
//!
//! **Format.** In: n and three different ids, each on a line. Out: a line `<disk>[<from> -> <to>]`
//! per move, where disk 1 is the smallest. For n = 0 there is none.
//!
//! **Idea.** Use recursion, and pass the pegs by their ids. The largest disk can move only when all
//! the others stand on the spare peg. So move n - 1 disks to the spare, move disk n to the goal,
//! and move the n - 1 disks on top of it. No disks take no moves.
//!
//! **Example.** For n = 2 and the ids 10, 11 and 12, the spare is 12. Disk 1 steps aside, `1[10 ->
//! 12]`; disk 2 crosses, `2[10 -> 11]`; and disk 1 follows, `1[12 -> 11]`.
//!
//! **Speed.** There are 2^n - 1 lines, at most 511.
//!
//! **Pitfall.** The goal is the second id, not the third. n may be 0, so a recursion that stops
//! only at 1 never ends.

use hanoi_core::{BlockWriter, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 0..=64)?, Peg::A, Peg::B);
    let mut ids = Vec::new();
    while ids.len() < 3 {
        let id = input.number("a peg's id", 0..=std::u64::MAX)?;
        if ids.contains(&id) {
            return Err(input.expected("an id that no other peg has"));
        }
        ids.push(id);
    }
    let mut writer = BlockWriter::new(|line, mv| {
        writeln!(line, "{}[{} -> {}]", mv.disk, ids[mv.from.index()], ids[mv.to.index()])
    });
    writer.write_tower(output, tower)
}

fn main() {
    hanoi_judge::run(solve)
}

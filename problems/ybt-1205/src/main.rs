//! **Task.** List the moves that take n disks from the first of three named pegs to the second.
//!
//! **Format.** In: n and three names of one character. Out: a line `<from>-><disk>-><to>` for each
//! move, where disk 1 is the smallest.
//!
//! **Idea.** Use recursion. The largest disk can move only when all the others stand on the spare
//! peg. So move n - 1 disks to the spare, move disk n to the goal, and move the n - 1 disks onto
//! it. Both smaller tasks are the same puzzle with the pegs in other roles, and no disks take no
//! moves.
//!
//! **Example.** For `2 a b c` the spare is c. Disk 1 steps aside, `a->1->c`; disk 2 crosses,
//! `a->2->b`; and disk 1 follows, `c->1->b`.
//!
//! **Speed.** There are 2^n - 1 lines, up to 524,287, so writing is the whole cost and the output
//! must be buffered. The list is made of the same few low towers, which the Rust solution words
//! once and then copies.
//!
//! **Pitfall.** The goal is the second name, not the third. Flushing after each line, as `endl`
//! does, costs a system call for every move.

use hanoi_core::{BlockWriter, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 0..=64)?, Peg::A, Peg::B);
    let mut names = Vec::new();
    while names.len() < 3 {
        let name = input.word_of("a peg's name", 1..=1)?.to_string();
        if names.contains(&name) {
            return Err(input.expected("a name that no other peg has"));
        }
        names.push(name);
    }
    let mut writer = BlockWriter::new(|line, mv| {
        writeln!(line, "{}->{}->{}", names[mv.from.index()], mv.disk, names[mv.to.index()])
    });
    writer.write_tower(output, tower)
}

fn main() {
    hanoi_judge::run(solve)
}

//! **Task.** List the moves that take n disks from the first of three named pegs to the third.
//!
//! **Format.** In: n and three names. Out: a line `<disk>:<from>-><to>` for each move, where disk 1
//! is the smallest.
//!
//! **Idea.** Use recursion. Disk n can go to the goal only while the n - 1 smaller disks wait on
//! the spare peg. So send them there, move disk n, and bring them onto it. Each of those two
//! transfers is the same task for n - 1 disks, and the recursion ends when no disk is left. The
//! disk that a call moves itself has the number of that call's height.
//!
//! **Example.** For `2 a b c`, disk 1 goes to the spare, `1:a->b`; disk 2 to the goal, `2:a->c`;
//! and disk 1 onto it, `1:b->c`.
//!
//! **Speed.** The cost is that of writing 2^n - 1 lines. The same low towers recur all through the
//! list, so the Rust solution words each once and copies it.
//!
//! **Pitfall.** The goal is the third name, and the names come from the input: they need not be
//! `a b c`. Print the disk's number first, not the move's.

use hanoi_core::{BlockWriter, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 0..=64)?, Peg::A, Peg::C);
    let mut names = Vec::new();
    while names.len() < 3 {
        let name = input.word_of("a peg's name", 1..=32)?.to_string();
        if names.contains(&name) {
            return Err(input.expected("a name that no other peg has"));
        }
        names.push(name);
    }
    let mut writer = BlockWriter::new(|line, mv| {
        writeln!(line, "{}:{}->{}", mv.disk, names[mv.from.index()], names[mv.to.index()])
    });
    writer.write_tower(output, tower)
}

fn main() {
    hanoi_judge::run(solve)
}

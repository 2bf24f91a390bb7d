//! **Task.** Print the starting state of n disks, and the state after each of the first m moves of
//! the shortest solution from A to C.
//!
//! **Format.** In: lines of n and m, until `0 0`. Out: for case i, `Problem #i` and an empty line,
//! then m + 1 states, each followed by an empty line. A state has the lines `A=>`, `B=>` and `C=>`.
//! A peg with disks goes on with three spaces and its disks from the bottom up, one space apart.
//!
//! **Idea.** Keep three stacks and run the usual recursion: move the smaller disks to the spare,
//! the largest to the goal, and the smaller ones onto it. Print the stacks after each move, and
//! leave every level of the recursion as soon as m moves are made. A case can print 60 MB, so keep
//! each stack as text: a move shifts one number from the end of one text to the end of another.
//!
//! **Example.** For `2 1` the first state is `A=>   2 1`, `B=>`, `C=>`. Disk 1 then goes to the
//! spare, so the second is `A=>   2`, `B=>   1`, `C=>`.
//!
//! **Speed.** The time goes into writing, and a state is three copies. The Rust solution finds each
//! move from its step in constant time, so nothing has to be unwound.
//!
//! **Pitfall.** An empty peg has no spaces after `=>`, and every state is followed by an empty
//! line, the last one too. A recursion that only stops printing after move m still runs through all
//! 2^n - 1 moves.

use hanoi_core::{classic, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

/// Writes a state, given each peg's disks as text with a space before each.
fn write_state(output: &mut Output, stacks: &[String; 3]) -> Result<()> {
    for (peg, stack) in Peg::ALL.iter().zip(stacks) {
        let gap = if stack.is_empty() { "" } else { "  " };
        writeln!(output, "{}=>{}{}", peg, gap, stack)?;
    }
    writeln!(output)
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut case = 0u64;
    while input.has_more_before("0 0")? {
        let tower = Tower::new(input.number("n", 1..=1000)?, Peg::A, Peg::C);
        let last = input.number("m", 0..=classic::last_step(tower).min(1_000_000))?;
        case += 1;
        writeln!(output, "Problem #{}\n", case)?;

        let mut stacks: [String; 3] = Default::default();
        stacks[0].extend((1..=tower.disks).rev().map(|disk| format!(" {}", disk)));
        write_state(output, &stacks)?;
        for mv in (1..=last).filter_map(|step| classic::nth_move(tower, step)) {
            let source = &mut stacks[mv.from.index()];
            let top = source.split_off(source.rfind(' ').expect("the disk is there"));
            stacks[mv.to.index()] += &top;
            write_state(output, &stacks)?;
        }
    }
    Ok(())
}

fn main() {
    hanoi_judge::run(solve)
}

//! **Task.** Count how often each of the six moves occurs in the shortest solution from A to C.
//!
//! **Format.** In: n. Out: six lines like `A->B:1`, then `SUM:` and the total.
//!
//! **Idea.** Follow the recursion without making the moves. A tower from a to b, with c to spare,
//! makes the move a->b once, and is otherwise two towers of one disk fewer, a->c and c->b. So keep
//! how many towers of the current height go in each direction, starting with one from A to C. At
//! each height add those numbers to the tally, and pass them on to the height below.
//!
//! **Example.** For n = 3 there is one tower A->C of height 3. It gives A->B and B->C at height 2,
//! and those give A->C, C->B, B->A and A->C at height 1. So A->C occurs 3 times, C->A never, and
//! each other move once: 7 in all.
//!
//! **Speed.** Six numbers for each height: O(n) sums, where listing the moves takes O(2^n).
//!
//! **Pitfall.** At the judge's n = 60 there are far too many moves to list, and the counts need 60
//! bits. Count towers by height and direction, in `long long`.

use hanoi_core::{classic, tally, Big, Peg, Rules, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 0..=10_000)?, Peg::A, Peg::C);
    let counts = tally::<Big>(Rules::CLASSIC, tower).expect("every move is allowed");
    for from in &Peg::ALL {
        for to in Peg::ALL.iter().filter(|&to| to != from) {
            writeln!(output, "{}->{}:{}", from, to, counts[from.index()][to.index()])?;
        }
    }
    writeln!(output, "SUM:{}", classic::count::<Big>(tower.disks))
}

fn main() {
    hanoi_judge::run(solve)
}

//! **Task.** Find the least cost of moving n disks from peg 1 to peg 3, when each of the six
//! directions has its own price.
//!
//! **Format.** In: a 3 by 3 table of prices with a zero diagonal, then n. Out: the cost.
//!
//! **Idea.** Use recursion on the largest disk. Let f(n, a, b) be the least cost of a tower of n
//! disks from a to b, with f(0, a, b) = 0, and let c be the third peg. The largest disk goes
//! straight, or by way of c; a third move would only bring it back to a peg that it has left. So
//! f(n, a, b) is the smaller of
//!
//! ```text
//! straight: f(n-1, a, c) + price[a][b] + f(n-1, c, b)
//! detour:   f(n-1, a, b) + price[a][c] + f(n-1, b, a) + price[c][b] + f(n-1, a, b)
//! ```
//!
//! Run as it stands, that recursion asks the same questions again and again. Fill a table instead,
//! for all six directions at each height from 1 to n.
//!
//! **Example.** Let 1->3 cost 9 and every other move 1. One disk takes the detour, for 2. Two disks
//! cost 1 + 9 + 1 = 11 straight, and 2 + 1 + 1 + 1 + 2 = 7 by the detour, so the answer is 7.
//!
//! **Speed.** The table takes O(n) sums. Each height needs only the one below it, so the Rust
//! solution keeps no more than that.
//!
//! **Pitfall.** The cheapest list is often not the shortest, so try the detour at every height, for
//! a single disk too. The cost needs 54 bits at n = 40: use `long long`.

use hanoi_core::{weighted, Big, Peg, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let mut prices = [[0; 3]; 3];
    for (from, row) in prices.iter_mut().enumerate() {
        for (to, price) in row.iter_mut().enumerate() {
            let name = format!("the cost from peg {} to peg {}", from + 1, to + 1);
            *price = input.number(&name, 0..=if from == to { 0 } else { !0 })?;
        }
    }
    let tower = Tower::new(input.number("n", 0..=10_000)?, Peg::A, Peg::C);
    writeln!(output, "{}", weighted::least_cost::<Big>(&prices, tower))
}

fn main() {
    hanoi_judge::run(solve)
}

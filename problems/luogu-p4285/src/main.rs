//! **Task.** From a tower on A, always make the best legal move that does not move the disk just
//! moved. Count the moves until the whole tower stands on B or C.
//!
//! **Format.** In: n, then `AB AC BA BC CA CB` in some order, best first. Out: the count.
//!
//! **Idea.** The ranking steers only disk 1: after it moves, just one other move is legal. So use
//! recursion on the height. For a tower of i disks that starts on x, let g(i, x) be the peg where
//! it next stands whole, and f(i, x) the moves until then. One disk takes the best move that leaves
//! x. In a taller tower the smaller disks go to y = g(i-1, x), and the largest to the third peg, z.
//! If the smaller ones then go to z, all is done. If they go back to x, the largest moves again, to
//! y, and they follow it:
//!
//! ```text
//! g(i-1, y) = z:  g(i, x) = z,  f(i, x) = f(i-1, x) + 1 + f(i-1, y)
//! g(i-1, y) = x:  g(i, x) = y,  f(i, x) = f(i-1, x) + 1 + f(i-1, y) + 1 + f(i-1, x)
//! ```
//!
//! Fill the two tables for the three pegs, height by height. The answer is f(n, A).
//!
//! **Example.** Take n = 2 and `AB BA CA BC CB AC`. Disk 1 goes to B and disk 2 to C. Disk 1
//! prefers to go back to A, so disk 2 goes on to B and disk 1 follows: 5 moves.
//!
//! **Speed.** The tables take O(n) sums, where playing the moves takes up to O(3^n).
//!
//! **Pitfall.** The count can reach 2 * 3^(n-1) - 1. At n = 30 that is far too many moves to
//! simulate, and needs `long long`.

use hanoi_core::{preference, Big, Peg};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn parse_move(word: &str) -> Option<(Peg, Peg)> {
    match word.chars().map(Peg::from_letter).collect::<Option<Vec<_>>>()?[..] {
        [from, to] if from != to => Some((from, to)),
        _ => None,
    }
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let disks = input.number("n", 0..=10_000)?;
    let mut ranking = Vec::new();
    for _ in 0..6 {
        let found = input.word()?.and_then(parse_move);
        let (from, to) =
            found.ok_or_else(|| input.expected("a move (AB, AC, BA, BC, CA or CB)"))?;
        if ranking.contains(&(from, to)) {
            return Err(input.error(&format!("move {}{} is ranked twice", from, to)));
        }
        ranking.push((from, to));
    }
    let count: Big = preference::count(&ranking, disks, Peg::A).expect("six different moves");
    writeln!(output, "{}", count)
}

fn main() {
    hanoi_judge::run(solve)
}

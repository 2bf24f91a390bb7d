//! **Task.** Count the least moves for n disks, with n up to 15,000.
//!
//! **Format.** In: n. Out: 2^n - 1.
//!
//! **Idea.** The largest disk moves once, and the others cross twice, before it and after it. That
//! recursion gives f(n) = 2f(n-1) + 1, which is 2^n - 1. The work is in the digits. Where the
//! language has no big integers, keep them in an array, nine to a word, start from 1, and double it
//! n times, passing the carry up. A power of two never ends in 0, so taking 1 off changes only the
//! last digit.
//!
//! **Example.** For n = 5, doubling gives 2, 4, 8, 16 and 32, so the answer is 31.
//!
//! **Speed.** One digit at a time takes O(n^2), about 34 million operations at n = 15,000. Nine
//! digits to a word make that nine times fewer. The Rust solution packs 18, and doubles the
//! exponent at each of O(log n) products.
//!
//! **Pitfall.** The answer has up to 4,516 digits, so no built-in type holds it. If you pack
//! several digits into a word, print every word but the first with its leading zeros.

use hanoi_core::{classic, Big};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let disks = input.number("n", 0..=100_000)?;
    writeln!(output, "{}", classic::count::<Big>(disks))
}

fn main() {
    hanoi_judge::run(solve)
}

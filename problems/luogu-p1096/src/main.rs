//! **Task.** Count the least moves for two equal disks of each of n sizes. Equal disks may end in
//! either order.
//!
//! **Format.** In: n. Out: 2^(n+1) - 2.
//!
//! **Idea.** Use the usual recursion on sizes. The smaller disks go to the spare peg, the two
//! largest cross, and the smaller ones follow: f(n) = 2f(n-1) + 2, with f(0) = 0. That is the
//! ordinary solution with each move made twice, so f(n) = 2(2^n - 1). Where the language has no big
//! integers, keep the count as an array of decimal digits, and n times double it and add 2, passing
//! the carry up.
//!
//! **Example.** f(1) = 2, f(2) = 2 + 2 + 2 = 6, and f(3) = 6 + 2 + 6 = 14.
//!
//! **Speed.** A digit at a time takes O(n^2), which is nothing at n = 200. The Rust solution packs
//! 18 digits into a word, and doubles the exponent at each of O(log n) products.
//!
//! **Pitfall.** At the judge's n = 200 the answer has 61 digits, which no built-in integer holds,
//! and a `double` rounds them. Keep the digits in an array.

use hanoi_core::{classic, Big, Number};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let sizes = input.number("n", 0..=100_000)?;
    writeln!(output, "{}", classic::count::<Big>(sizes).times(&Big::of(2)))
}

fn main() {
    hanoi_judge::run(solve)
}

//! What every judge problem shares: tokens in, bytes out.
//!
//! A solution is a function of a token reader and a writer:
//!
//! ```no_run
//! use hanoi_judge::{Input, Output, Result};
//! use std::io::Write;
//!
//! fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
//!     let n: u32 = input.number("n", 0..=31)?;
//!     writeln!(output, "{}", 1u32 << n)
//! }
//!
//! fn main() {
//!     hanoi_judge::run(solve)
//! }
//! ```
//!
//! # The shapes of input
//!
//! | the judge gives | write |
//! | --- | --- |
//! | T, then T cases | `for case in input.cases()? {`, counting from 1 |
//! | cases until the end | `while input.has_more()? {` |
//! | cases until `0 0`, `0` or `X` | `while input.has_more_before("0 0")? {` |
//! | a number | `input.number("n", 1..=64)?` |
//! | a word of n letters from A to C | `input.letters("the pegs", "ABC", n..=n)?`, as 0, 1 and 2 |
//! | a number in binary | `input.letters("k", "01", 1..=200_000)?` |
//! | a name of one character | `input.word_of("a peg's name", 1..=1)?.to_string()` |
//! | any other word | [`Input::word`], refused with [`Input::expected`] |
//! | three times a count and its disks | [`read_stacks`] |
//! | three counts, then all the disks | [`read_counted_stacks`] |
//! | stacks that must be in order | either of those, then [`require_order`] |
//! | one n again and again, with a costly answer | [`answer_each`], which remembers answers |
//!
//! # Two readers, one interface
//!
//! A person's input is untidy and a judge's is not. The default feature, `tolerant`, is the reader
//! for people. Without it the crate has a small reader on `std` alone, for rustc 1.41 and later,
//! and a bundle holds the part of that which it calls. `docs/input.md` says what each takes.
//!
//! In both, input that breaks the format is an [`Error`] of the kind `InvalidData`.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "tolerant")]
#[path = "tolerant/mod.rs"]
mod reader;
#[cfg(not(feature = "tolerant"))]
#[path = "small.rs"]
mod reader;

mod queries;
mod shapes;
mod stacks;

pub use self::queries::answer_each;
#[cfg(feature = "tolerant")]
pub use self::reader::Text;
pub use self::reader::{run, Input, Output};
pub use self::stacks::{read_counted_stacks, read_stacks, require_order};
pub use std::io::{Error, Result};

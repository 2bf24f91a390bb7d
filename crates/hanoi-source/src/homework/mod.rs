//! What is particular to a program that solves the tower: its recursion, the edits that let us
//! watch and call that, and the edits that may mend it.

mod caller;
mod harness;
mod mends;
mod outline;
mod recursion;
mod statement;

pub use caller::{Caller, callers};
pub use harness::harnessed;
pub use mends::{Cast, Likelihood, Mend, Slip, mends};
pub use outline::{
    Number, has_a_loop, has_literal, has_main, numbers, on_a_circle, reached_from, reads_arguments,
    reads_input, unended_line,
};
pub use recursion::{Recursion, Roles, has_a_tower, recursions};

//! Builds a program and runs it. It reads no source, prints nothing, and is not a stable interface.
//!
//! - [`build`] makes a recipe a program, and [`process`] runs one under limits.
//! - [`confinement`] keeps a stranger's program and its compiler from all that is not theirs.
//! - [`pipeline`] holds a program to one test of a problem, and [`hunt`] to its generated inputs.
//! - [`verify`] holds one of our own programs to a problem, byte for byte.

pub mod batch;
pub mod build;
pub mod compare;
pub mod confinement;
pub mod cores;
pub mod excerpt;
pub mod explain;
pub mod hunt;
pub mod oracle;
pub mod outcome;
pub mod pipeline;
pub mod process;
pub mod scratch;
pub mod test;
pub mod verify;

mod cache;

pub use build::Language;
pub use cache::Cache;
pub use excerpt::escape_start;
pub use oracle::Oracle;
pub use outcome::{Usage, Verdict};
pub use test::Reach;

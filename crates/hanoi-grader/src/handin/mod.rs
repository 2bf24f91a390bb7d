//! What people hand in, as sources to judge: a file, a folder, a zip, or a whole class's export.
//!
//! `export` finds a class's students, by the platform's `layout`.
//! For one submission, `gather` reads the sources and `choose`
//! picks the program. Archives are read in memory, a submission at a time, and no link is followed.

mod archive;
mod choose;
mod export;
mod gather;
mod item;
mod layout;
mod names;
mod notebook;
mod submission;

pub use export::{Student, students};
pub use names::{distinct, plain};
pub use submission::{Handin, is_known, open, open_with_neighbours};

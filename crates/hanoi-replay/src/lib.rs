//! Text in any wording in, moves and a verdict out. It prints nothing, and serves the tools: it is
//! not a stable interface.
//!
//! [`check`] replays one list, [`Style`] the outputs of one program, and [`explain`] an output
//! beside a judge's. An error always means that the text cannot be read, never that it is wrong.

mod agreement;
mod answer;
mod boards;
mod doubts;
mod explain;
mod json;
mod learn;
mod line;
mod memo;
pub mod names;
mod options;
mod output;
mod parts;
mod pattern;
pub mod picture;
mod printout;
mod reader;
mod remarks;
mod replay;
mod source;
mod sprint;
mod style;
mod suspicion;
mod task;
pub mod template;
pub mod text;
mod total;
mod verdict;
mod vocabulary;
mod wording;

pub use answer::check;
pub use encoding_rs::Encoding;
pub use explain::{Explanation, explain};
pub use options::{Options, encoding};
pub use output::Made;
pub use style::Style;
pub use verdict::{Kind, Verdict};

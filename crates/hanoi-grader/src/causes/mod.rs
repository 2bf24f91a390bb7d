//! The causes that need no task: what a compiler, an interpreter or a sanitizer has said of a
//! source, in a beginner's words and at the student's own line.

mod message;
mod refusal;
mod sanitizer;
mod saving;
mod stderr;
mod version;
mod warnings;

pub use refusal::{Refusal, of_refusal};
pub use sanitizer::by_the_sanitizers;
pub(crate) use sanitizer::{Checked, SANITIZER_BYTES, in_sanitizers_report};
pub use saving::notes_on_saving;
pub use stderr::in_stderr;
pub(crate) use stderr::{exception, symptom};
pub use version::{note_on_age, rule_out_age};
pub(crate) use warnings::maybe_unset;
pub use warnings::{in_warnings, worth_showing};

pub(crate) use message::{errors, regex};

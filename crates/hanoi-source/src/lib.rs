//! A student's source as a syntax tree, and edits of it. Nothing else reads a student's code. It
//! starts no process, and is not a stable interface.

pub mod homework;
pub mod links;

mod edit;
mod functions;
mod source;
mod sources;
mod syntax;
mod words;

pub use edit::Edit;
pub use encoding_rs::Encoding;
pub use functions::{Call, Function, Parameter};
pub use source::{Source, decode, endings};
pub use sources::Sources;
pub use syntax::{Node, Syntax};
pub use words::{Word, phrases};

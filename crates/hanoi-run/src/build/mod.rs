//! From text to a program: [`build`] makes a [`Recipe`] a [`Program`].

mod compile;
mod language;
mod program;
mod recipe;
mod tool;

pub use compile::{Built, CompileError, build};
pub use language::Language;
pub use program::{Call, Program, Ran};
pub use recipe::Recipe;

impl Language {
    /// Whether this machine can build and run it.
    pub fn is_installed(self) -> bool {
        tool::Tool::find(self).is_ok()
    }
}

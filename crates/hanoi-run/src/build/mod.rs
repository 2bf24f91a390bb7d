//! From text to a program: [`build`] makes a [`Recipe`] a [`Program`].

mod compile;
mod file;
mod installation;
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
        tool::Tool::find(self, None).is_ok()
    }

    /// That of the compiler or interpreter here, such as (3, 8) for Python and (8, 0) for Java 1.8.
    /// Once something has been built, it comes from that build's cache.
    pub fn version(self) -> Option<(u32, u32)> {
        tool::Tool::find(self, None).ok()?.version()
    }
}

//! The reader for people: any way of saving or typing, flat memory, careful messages.

mod input;
mod stdio;
mod text;

pub use self::input::Input;
pub use self::stdio::{run, Output};
pub use self::text::Text;

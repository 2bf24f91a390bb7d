//! What a driver must know of the source that it goes around.

use crate::signature::{Form, Signature};
use crate::starter;

/// The function to call.
#[derive(Clone, Default)]
pub struct Definition {
    pub name: String,
    /// The classes around it, from the outermost.
    pub classes: Vec<String>,
    /// As they are declared, without the receiver.
    pub parameters: Vec<String>,
    /// Rust's `self`.
    pub has_receiver: bool,
    /// It returns nothing, and leaves its result where the signature's `older-result` says.
    pub is_older: bool,
}

#[derive(Default)]
pub struct Pasted {
    /// With nothing that would clash with a driver, such as a `main` or a `package`.
    pub text: String,
    pub function: Definition,
    /// A brace is never closed, so a driver after it would get the compiler's messages.
    pub is_open: bool,
    /// C's and C++'s, which must not reach the driver.
    pub macros: Vec<String>,
    /// Java uses JavaFX's `Pair`, which the judge has.
    pub needs_pair: bool,
    /// Rust declares the type that has the function, and has a `new` for it.
    pub declares_class: bool,
    pub has_new: bool,
}

impl Definition {
    /// The one that the judge's editor starts with.
    pub fn of(signature: &Signature, form: &Form) -> Definition {
        Definition {
            name: form.name.clone(),
            classes: form.class_name().map(String::from).into_iter().collect(),
            parameters: starter::parameters(signature, form),
            ..Definition::default()
        }
    }
}

//! Puts a language's driver around a function.

mod c;
mod java;
mod rust;
mod scripts;

use crate::definition::Pasted;
use crate::signature::{Form, Signature};
use hanoi_run::Language::*;
use hanoi_run::build::Recipe;

/// Makes a recipe for one file that of a whole program, whose messages show the student's lines
/// with their own numbers.
pub fn wrap(signature: &Signature, form: &Form, pasted: &Pasted, recipe: &mut Recipe) {
    recipe.files.remove(0);
    match form.language {
        C | Cpp => c::wrap(signature, form, pasted, recipe),
        Java => java::wrap(signature, form, pasted, recipe),
        Python | JavaScript => scripts::wrap(signature, form, pasted, recipe),
        Rust => rust::wrap(signature, form, pasted, recipe),
    }
}

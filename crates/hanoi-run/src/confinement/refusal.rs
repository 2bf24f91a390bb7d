//! What a confined program was refused.

use hanoi_messages::say;
use std::fmt;

/// It displays as a sentence for the program's author.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    File,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&say!("refused-file"))
    }
}

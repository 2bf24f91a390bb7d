//! What is said of a homework. Every `String` in it is ready to be shown.

pub struct Findings {
    pub outcome: Outcome,
    /// How it got its n, and how a move is worded.
    pub intake: Option<String>,
    pub wording: Option<String>,
    /// For each of the report's causes, the line of code that it names.
    pub quoted: Vec<Option<String>>,
    /// The calls of its recursion: for the smallest n that fails, or else for a few disks.
    pub twigs: Vec<Twig>,
}

pub enum Outcome {
    Right {
        heights: Vec<u32>,
        from: String,
        to: String,
    },
    /// A list is wrong.
    Wrong(Box<Fault>),
    /// It is wrong in another way, which this says and the report's causes explain.
    Broken(String),
    /// `shown` is what the program printed, if that helps with the `reason`.
    Unknown {
        reason: String,
        shown: String,
    },
}

#[derive(Clone, Default)]
pub struct Fault {
    /// The smallest n that fails. There is none for a list that is wrong for every n.
    pub disks: Option<u32>,
    /// The step at fault, or the last one if the fault comes `after` it.
    pub step: u64,
    pub after: bool,
    pub printed: Option<String>,
    pub rule: String,
    /// Before the step at fault, or at the end.
    pub board: Vec<String>,
}

/// A call or a move, within so many calls.
pub struct Twig {
    pub depth: usize,
    pub text: String,
    /// It is the first that is not what its caller needs.
    pub is_astray: bool,
}

impl Findings {
    pub fn exit_code(&self) -> u8 {
        match self.outcome {
            Outcome::Right { .. } => 0,
            Outcome::Wrong(_) | Outcome::Broken(_) => 1,
            Outcome::Unknown { .. } => 2,
        }
    }
}

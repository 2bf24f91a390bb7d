//! What is said of a homework. Every `String` in it is ready to be shown.

use hanoi_core::Tower;

pub struct Findings {
    pub outcome: Outcome,
    pub intake: Option<Intake>,
    /// How a move is worded.
    pub wording: Option<String>,
    pub notes: Vec<String>,
}

pub enum Outcome {
    /// `disks` is the largest n that was judged, and `moves` the length of its list.
    Right {
        disks: u32,
        moves: u64,
        from: String,
        to: String,
    },
    Wrong(Box<Fault>),
    /// `shown` is what helps with the `reason`: the program's own words, or a line to add.
    Unknown {
        reason: String,
        shown: String,
    },
    /// Its author's compiler may differ from ours, so this is not called wrong.
    Refused {
        message: String,
    },
}

/// How the program gets its n.
#[derive(Clone)]
pub enum Intake {
    /// This is typed to it, with `{n}` for the number.
    Typed(String),
    Arguments(String),
    /// It is fixed, on this line of the source.
    Source {
        line: usize,
    },
    /// It is fixed, and `--disks` says what it is.
    Told,
    /// It is fixed, and the list is right for one n.
    Solved,
    /// It is fixed, and nothing says what it is.
    Hidden,
}

#[derive(Default)]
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
    pub mistake: Option<Mistake>,
    pub deviation: Option<Deviation>,
}

/// The first step at which a list leaves the shortest solution.
pub struct Deviation {
    pub step: u64,
    pub tower: Tower,
    pub pegs: Vec<String>,
}

impl Findings {
    pub(crate) fn new(outcome: Outcome) -> Findings {
        Findings { outcome, intake: None, wording: None, notes: Vec::new() }
    }

    pub(crate) fn unknown(reason: String) -> Findings {
        Findings::new(Outcome::unknown(reason))
    }

    pub fn exit_code(&self) -> u8 {
        match self.outcome {
            Outcome::Right { .. } => 0,
            Outcome::Wrong(_) => 1,
            Outcome::Unknown { .. } | Outcome::Refused { .. } => 2,
        }
    }
}

impl Outcome {
    pub(crate) fn unknown(reason: String) -> Outcome {
        Outcome::Unknown { reason, shown: String::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    FirstCallSwapped,
    SecondCallSwapped,
    BothCallsSwapped,
    FirstCallMissing,
    SecondCallMissing,
    /// The move between the calls has the wrong pegs.
    MoveSwapped,
    MoveMissing,
    /// The move comes before both calls, or after them.
    MoveMisplaced,
    /// The base case comes a level too late, so there is a disk too many.
    BaseCaseLate,
    BaseCaseEarly,
    /// The base case moves its disk to the spare.
    BaseCaseSwapped,
}

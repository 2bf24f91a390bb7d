//! What came of one run.

use crate::excerpt::Excerpt;
use hanoi_catalogue::Quirk;
use std::time::Duration;
use tempfile::NamedTempFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::PresentationError => "PE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        }
    }

    /// Whether the run itself went well, and only what it printed is wrong.
    pub fn is_of_the_output(self) -> bool {
        matches!(self, Verdict::WrongAnswer | Verdict::PresentationError)
    }

    pub fn because(self, reason: String) -> Finding {
        Finding { reasons: vec![reason], ..self.into() }
    }
}

pub struct Finding {
    pub verdict: Verdict,
    /// Why it failed, a line at a time.
    pub reasons: Vec<String>,
    /// Where the expected output and this one part. The first two reasons then show them.
    pub difference: Option<[Excerpt; 2]>,
    /// A judge with one of these quirks would have refused the output.
    pub overlooked: Vec<Quirk>,
}

impl From<Verdict> for Finding {
    fn from(verdict: Verdict) -> Finding {
        Finding { verdict, reasons: Vec::new(), difference: None, overlooked: Vec::new() }
    }
}

impl Finding {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// CPU time and memory, as far as they were measured.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Option<Duration>,
    pub peak_bytes: Option<u64>,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage { time: self.time.max(other.time), peak_bytes: self.peak_bytes.max(other.peak_bytes) }
    }
}

pub struct Outcome {
    pub finding: Finding,
    pub usage: Usage,
    /// How many system calls it made to write.
    pub writes: Option<u64>,
    /// What was judged.
    pub output: NamedTempFile,
    /// The start of what a function printed besides.
    pub aside: Vec<u8>,
    pub stderr: String,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        self.finding.verdict
    }

    pub fn passed(&self) -> bool {
        self.finding.passed()
    }
}

//! All that is said of one submission, whatever its task.

pub mod homework;
pub mod problem;

use crate::remark::Remark;
use hanoi_run::Verdict;

pub struct Report {
    pub notes: Vec<String>,
    /// The compiler's message, if the source does not compile.
    pub refusal: Option<String>,
    /// Why it fails, where the runs or the compiler show that.
    pub causes: Vec<Remark>,
    /// Why it may fail elsewhere although it passes here.
    pub risks: Vec<Remark>,
    /// The compiler's, for a program that fails.
    pub warnings: Vec<String>,
    /// Changes with which it has been seen to pass.
    pub fix: Option<Vec<Change>>,
    pub findings: Findings,
}

/// What only one kind of task has.
#[allow(clippy::large_enum_variant, reason = "there is one for a whole submission")]
pub enum Findings {
    Problem(problem::Findings),
    Homework(homework::Findings),
}

/// A line of a source, and the text that replaces it, which may be empty or several lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The source, if it is not the submission's main one.
    pub file: Option<String>,
    pub line: usize,
    pub before: String,
    pub after: String,
}

impl Report {
    pub fn new(findings: Findings) -> Report {
        Report {
            notes: Vec::new(),
            refusal: None,
            causes: Vec::new(),
            risks: Vec::new(),
            warnings: Vec::new(),
            fix: None,
            findings,
        }
    }

    /// That of the first cause that has one.
    pub fn line(&self) -> Option<usize> {
        self.causes.iter().find_map(|cause| cause.line)
    }

    /// 0 if it is right, 1 if it is wrong, and 2 for no verdict. To be `strict`, a risk is wrong.
    pub fn exit_code(&self, strict: bool) -> u8 {
        let code = match &self.findings {
            Findings::Problem(findings) => (findings.verdict != Verdict::Accepted).into(),
            Findings::Homework(findings) => findings.exit_code(),
        };
        code.max((strict && !self.risks.is_empty()).into())
    }
}

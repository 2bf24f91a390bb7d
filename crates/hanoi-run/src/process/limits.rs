//! What a program may use, and what it has used.

use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// CPU time, user and system, of the program and its children.
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    /// It reached the cap on wall time, with CPU time to spare or unmeasured.
    Stalled,
    OutOfMemory,
    Flooded,
}

/// What a program and its children have used, as far as the system tells.
#[derive(Clone, Copy, Default)]
pub struct Measures {
    pub time: Option<Duration>,
    pub bytes: Option<u64>,
    pub stack_bytes: Option<u64>,
    pub writes: Option<u64>,
    /// Time spent waiting for a free core, which is no fault of theirs.
    pub queued: Duration,
    pub processes: usize,
    pub threads: usize,
    /// In files that are open but have no name. Only a confined program's are counted.
    pub hidden_bytes: u64,
}

impl Measures {
    /// Takes in a later measurement.
    pub fn then(self, later: Measures) -> Measures {
        Measures {
            time: self.time.max(later.time),
            bytes: self.bytes.max(later.bytes),
            stack_bytes: later.stack_bytes.or(self.stack_bytes),
            writes: self.writes.max(later.writes),
            queued: self.queued.max(later.queued),
            processes: self.processes.max(later.processes),
            threads: self.threads.max(later.threads),
            hidden_bytes: later.hidden_bytes,
        }
    }
}

impl Limits {
    pub const NONE: Limits =
        Limits { time: Duration::MAX, memory_bytes: u64::MAX, output_bytes: u64::MAX };

    pub(super) fn broken_by(&self, measures: Measures, printed: u64) -> Option<End> {
        let limits = [
            (measures.bytes > Some(self.memory_bytes), End::OutOfMemory),
            (printed > self.output_bytes, End::Flooded),
            (measures.time > Some(self.time), End::OutOfTime),
        ];
        limits.into_iter().find_map(|(broken, end)| broken.then_some(end))
    }
}

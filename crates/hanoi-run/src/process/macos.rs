//! What macOS tells of a running program: its own memory. Its time is known once it has ended.
//! Other systems of its kind tell nothing until then.

use super::limits::{Limits, Measures};
use rustix::process::Pid;
use std::time::Duration;

pub struct Probe(Pid);

pub fn in_the_child() {}

/// Orphans go to the system.
pub fn adopted() -> Vec<Pid> {
    Vec::new()
}

impl Probe {
    pub fn new(head: Pid, _is_confined: bool) -> Probe {
        Probe(head)
    }

    pub fn ends_within(&self, _: Duration) -> Option<bool> {
        None
    }

    pub fn writes(&self) -> Option<u64> {
        None
    }

    pub fn measure(&self, _: &Limits) -> Measures {
        Measures { bytes: resident_bytes(self.0), ..Measures::default() }
    }
}

#[cfg(target_os = "macos")]
fn resident_bytes(id: Pid) -> Option<u64> {
    // SAFETY: zeros are a valid record, and it is of the version that we ask for.
    unsafe {
        let mut used: libc::rusage_info_v0 = std::mem::zeroed();
        let record = (&raw mut used).cast();
        let told = libc::proc_pid_rusage(id.as_raw_pid(), libc::RUSAGE_INFO_V0, record) == 0;
        told.then_some(used.ri_resident_size)
    }
}

#[cfg(not(target_os = "macos"))]
fn resident_bytes(_: Pid) -> Option<u64> {
    None
}

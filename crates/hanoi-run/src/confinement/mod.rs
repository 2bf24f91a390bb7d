//! Keeps a stranger's program, and its compiler, from everything that is not its own.

mod refusal;

pub use refusal::Refusal;

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// The environment variable that stands for `--trust`, if it is 1.
pub const TRUST_VARIABLE: &str = "HANOI_TRUST";

static TRUSTED: AtomicBool = AtomicBool::new(false);

/// From now on, this process confines nothing.
pub fn trust() {
    TRUSTED.store(true, SeqCst);
}

/// Whether this machine can confine a program.
pub fn is_possible() -> bool {
    cfg!(target_os = "linux")
}

//! Turns Ctrl-C and its kin into an error, so that programs are killed and files removed on the
//! way out.

use anyhow::{Result, ensure};
use hanoi_messages::say;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex};

#[cfg(unix)]
const SIGNALS: &[i32] = &[SIGINT, SIGTERM, libc::SIGHUP, libc::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[SIGINT, SIGTERM];

/// How many supervisions there are, once the first has set the handlers up.
static HOLDERS: Mutex<Option<usize>> = Mutex::new(None);
/// There are none, so a signal ends this process at once.
static IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The signal that has arrived, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Dropping the last one lets a signal that has arrived end this process, so create it before all
/// that must be cleaned up, and hold none while waiting for the user.
#[must_use]
pub struct Supervision(());

/// Takes charge of this process's signals and orphans. A child that is started by other means must
/// stay in our process group, or it is taken for an orphan and killed.
pub fn supervise() -> Result<Supervision> {
    let mut holders = HOLDERS.lock().expect("no holder panics");
    if holders.is_none() {
        take_charge()?;
    }
    *holders.get_or_insert(0) += 1;
    IDLE.store(false, SeqCst);
    Ok(Supervision(()))
}

fn take_charge() -> Result<()> {
    for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
        flag::register_usize(signal, RECEIVED.clone(), signal as usize)?;
        flag::register_conditional_default(signal, IDLE.clone())?;
    }
    // With any handler, a write past the limit on a file's size is an error instead of our end.
    #[cfg(unix)]
    flag::register(libc::SIGXFSZ, Arc::new(AtomicBool::new(false)))?;
    // Where this fails, the process group still holds every child that does not leave it.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    Ok(())
}

/// `nohup` works by having a signal ignored, which a handler would undo.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}

#[cfg(unix)]
pub fn is_active() -> bool {
    !IDLE.load(SeqCst)
}

pub fn check_interruption() -> Result<()> {
    ensure!(RECEIVED.load(SeqCst) == 0, say!("process-interrupted"));
    Ok(())
}

impl Drop for Supervision {
    fn drop(&mut self) {
        let mut holders = HOLDERS.lock().expect("no holder panics");
        *holders = holders.map(|count| count - 1);
        if *holders == Some(0) {
            IDLE.store(true, SeqCst);
            if let signal @ 1.. = RECEIVED.load(SeqCst) {
                _ = signal_hook::low_level::emulate_default_handler(signal as i32);
            }
        }
    }
}

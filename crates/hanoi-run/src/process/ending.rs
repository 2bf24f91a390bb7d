//! How a program ended, in a beginner's words.

use hanoi_messages::say;
use std::process::ExitStatus;

/// Whether the system ended it, as opposed to its own `exit` or `return`.
pub fn crashed(status: ExitStatus) -> bool {
    crash(status).is_some()
}

/// One line of whole sentences: the exit status, signal or exception, and what usually causes it.
pub fn describe(status: ExitStatus) -> String {
    crash(status).unwrap_or_else(|| say!("process-exit", code = status.code().unwrap_or_default()))
}

#[cfg(unix)]
fn crash(status: ExitStatus) -> Option<String> {
    use std::os::unix::process::ExitStatusExt;
    let signal = status.signal()?;
    let how = match signal_hook::low_level::signal_name(signal) {
        Some(name) => say!("process-signal", signal = format!("{signal} ({name})")),
        None => say!("process-signal", signal = signal),
    };
    Some(match signal {
        libc::SIGSEGV | libc::SIGBUS => say!("process-segmentation-fault", how = how),
        libc::SIGFPE => say!("process-division", how = how),
        libc::SIGABRT => say!("process-abort", how = how),
        libc::SIGILL | libc::SIGTRAP => say!("process-trap", how = how),
        libc::SIGSYS => say!("process-forbidden"),
        libc::SIGKILL => say!("process-killed", how = how),
        _ => how,
    })
}

#[cfg(windows)]
fn crash(status: ExitStatus) -> Option<String> {
    use windows_sys::Win32::Foundation as nt;
    /// What Microsoft's C++ raises for a `throw`.
    const CPP_EXCEPTION: i32 = 0xE06D_7363_u32.cast_signed();
    let code = status.code()?;
    let how = say!("process-exception", code = format!("{code:#010X}"));
    Some(match code {
        nt::STATUS_ACCESS_VIOLATION | nt::STATUS_HEAP_CORRUPTION => {
            say!("process-access-violation", how = how)
        }
        nt::STATUS_STACK_OVERFLOW => say!("process-stack-overflow", how = how),
        nt::STATUS_INTEGER_DIVIDE_BY_ZERO | nt::STATUS_INTEGER_OVERFLOW => {
            say!("process-division", how = how)
        }
        // Despite its name, the first is how `abort` ends a program.
        nt::STATUS_STACK_BUFFER_OVERRUN | nt::STATUS_FATAL_APP_EXIT | CPP_EXCEPTION => {
            say!("process-abort", how = how)
        }
        nt::STATUS_ILLEGAL_INSTRUCTION | nt::STATUS_BREAKPOINT => say!("process-trap", how = how),
        // The system's other errors. A `return -1` is not among them.
        _ if code.cast_unsigned() >> 28 == 0xC => how,
        _ => return None,
    })
}

/// The status of a program that its confinement has ended, which Linux gives for a forbidden call.
pub fn forbidden() -> Option<ExitStatus> {
    cfg_select! {
        unix => { Some(std::os::unix::process::ExitStatusExt::from_raw(libc::SIGSYS)) }
        _ => { None }
    }
}

#[cfg(unix)]
pub fn hit_the_size_limit(status: ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(libc::SIGXFSZ)
}

#[cfg(windows)]
pub fn hit_the_size_limit(_: ExitStatus) -> bool {
    false
}

#[cfg(unix)]
pub fn lacked_a_library(_: ExitStatus) -> bool {
    false
}

/// Windows reports a program that never began as one that ended.
#[cfg(windows)]
pub fn lacked_a_library(status: ExitStatus) -> bool {
    use windows_sys::Win32::Foundation as nt;
    let codes = [
        nt::STATUS_DLL_NOT_FOUND,
        nt::STATUS_ENTRYPOINT_NOT_FOUND,
        nt::STATUS_INVALID_IMAGE_FORMAT,
    ];
    status.code().is_some_and(|code| codes.contains(&code))
}

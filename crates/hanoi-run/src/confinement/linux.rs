//! Puts a new process in its cell, between `fork` and `exec`.

use super::{Cell, MOST_THREADS, calls};
use crate::scratch;
use landlock::{
    ABI, Access, AccessFs, BitFlags, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, make_bitflags,
};
use rustix::fs::{Mode, OFlags, open};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::ffi::CStr;
use std::io::{self, ErrorKind};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::LazyLock;

const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{Execute | ReadFile | ReadDir});
const WRITE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate});
/// It can make no link, pipe or device, so whatever we find in its folder is what it seems.
const MANAGE: BitFlags<AccessFs> =
    make_bitflags!(AccessFs::{MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});

/// What is installed for everyone. It is not all of `/usr`, as containers keep work in `/usr/src`.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/bin", "/lib", "/lib32", "/lib64",
    "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/share",
    "/usr/local/bin", "/usr/local/include", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec",
    "/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew/Cellar",
    "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/localtime", "/etc/clang",
    "/dev/random", "/dev/urandom", "/dev/zero",
    "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu",
];
/// A file may grow this far past its limit, so that we can see that it did.
const SLACK: u64 = 1 << 20;

pub fn enclose(cell: &Cell, command: &mut Command) -> io::Result<()> {
    let mut files = Some(rules(cell).map_err(io::Error::other)?);
    let mut filter = calls::FILTER.clone();
    let largest_file = cell.room_bytes.max(cell.output_bytes).saturating_add(SLACK);
    // This counts all the user's threads and spares root, so it only backs up our own count.
    let most_threads = threads_on_this_machine() + 2 * MOST_THREADS as u64;
    let enter = move || {
        if lower(Resource::Fsize, largest_file)? {
            // The write fails instead, and the next measurement tells which limit was passed.
            // SAFETY: it sets no handler.
            unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
        }
        lower(Resource::Nproc, most_threads)?;
        no_core_dump()?;
        give_up_what_is_inherited()?;
        restrict(files.take().ok_or(ErrorKind::Unsupported)?)?;
        calls::restrict(&mut filter)
    };
    // SAFETY: the hook only makes system calls, and neither allocates nor locks.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

/// A kernel enforces those that it knows. The filter of calls makes up for the oldest.
fn rules(cell: &Cell) -> Result<RulesetCreated, RulesetError> {
    static OPENED: LazyLock<Vec<PathFd>> =
        LazyLock::new(|| SYSTEM.iter().flat_map(PathFd::new).collect());
    let ruleset = Ruleset::default().handle_access(AccessFs::from_all(ABI::V3))?;
    let mut ruleset = ruleset.scope(Scope::from_all(ABI::V6))?.create()?;
    for path in &*OPENED {
        ruleset = ruleset.add_rule(PathBeneath::new(path, READ))?;
    }
    let own = [(&cell.home, READ | WRITE | MANAGE), (&"/dev/null".into(), WRITE)];
    let readable = cell.readable.iter().map(|path| (path, READ));
    let writable = cell.writable.iter().chain(&cell.streams).map(|path| (path, WRITE));
    for (path, access) in own.into_iter().chain(readable).chain(writable) {
        if let Ok(path) = PathFd::new(path) {
            ruleset = ruleset.add_rule(PathBeneath::new(path, access))?;
        }
    }
    Ok(ruleset)
}

fn restrict(mut ruleset: RulesetCreated) -> io::Result<()> {
    // Sanitizers and virtual machines read it, and only the new process can name it.
    if let Ok(itself) = open(c"/proc/self", OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
        _ = (&mut ruleset).add_rule(PathBeneath::new(itself, READ));
    }
    match ruleset.restrict_self() {
        Ok(it) if it.ruleset != RulesetStatus::NotEnforced && it.no_new_privs => Ok(()),
        _ => Err(ErrorKind::Unsupported.into()),
    }
}

/// Lowers a limit for good, and says whether it was higher.
fn lower(resource: Resource, value: u64) -> io::Result<bool> {
    let before = getrlimit(resource).current.unwrap_or(u64::MAX);
    let limit = Some(value.min(before));
    setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    Ok(value < before)
}

/// A limit of 1 is the only one that stops a dump into a pipe as well.
fn no_core_dump() -> io::Result<()> {
    let limit = Some(getrlimit(Resource::Core).maximum.map_or(1, |most| most.min(1)));
    Ok(setrlimit(Resource::Core, Rlimit { current: limit, maximum: limit })?)
}

/// Files that the user's shell has left open, and root's capabilities.
fn give_up_what_is_inherited() -> io::Result<()> {
    const CAPABILITIES_VERSION_3: u32 = 0x2008_0522;
    let (mut header, none) = ([CAPABILITIES_VERSION_3, 0], [0u32; 6]);
    // SAFETY: the first call takes only numbers, and the second two records of these sizes.
    let failed = unsafe {
        libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) != 0
            || libc::syscall(libc::SYS_capset, &raw mut header, &raw const none) != 0
    };
    if failed { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn threads_on_this_machine() -> u64 {
    // SAFETY: zeros are a valid record, which the call fills.
    unsafe {
        let mut facts: libc::sysinfo = std::mem::zeroed();
        libc::sysinfo(&mut facts);
        facts.procs.into()
    }
}

/// Whether a process in a cell can open its own folder, but not the one around it, nor a socket.
pub fn holds() -> bool {
    /// The process has no program to become, so it reports by an error that nothing else gives.
    const HELD: i32 = libc::EDOTDOT;
    // Nothing can run without one, and the first attempt says why.
    let Ok(home) = scratch::folder() else { return true };
    let try_it = || {
        let opens = |path: &CStr| open(path, OFlags::RDONLY, Mode::empty()).is_ok();
        // SAFETY: it takes only numbers.
        let has_socket = unsafe { libc::socket(libc::AF_UNIX, libc::SOCK_STREAM, 0) } >= 0;
        let held = opens(c".") && !opens(c"..") && !has_socket;
        Err(io::Error::from_raw_os_error(if held { HELD } else { libc::EPERM }))
    };
    let mut command = Command::new("/");
    let ended = enclose(&Cell::new(home.path(), 0, Vec::new()), &mut command).and_then(|()| {
        // SAFETY: the hook only makes system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(try_it) }.current_dir(&home).status()
    });
    ended.is_err_and(|error| error.raw_os_error() == Some(HELD))
}

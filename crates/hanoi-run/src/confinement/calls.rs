//! The system calls that a confined program may make. Every other, those of later kernels too,
//! fails as one that does not exist, from which libraries know how to fall back.
//!
//! So it has no socket, and cannot change a file's mode, owner or times, leave its process group,
//! or trace, signal or limit another process. Landlock would allow most of that.

use itertools::Itertools;
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};
use std::io;
use std::mem::offset_of;
use std::sync::LazyLock;

#[rustfmt::skip]
const FREE: &[c_long] = &[
    // What is open already.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fsync, SYS_fdatasync,
    SYS_ftruncate, SYS_flock, SYS_sendfile, SYS_copy_file_range, SYS_fstat, SYS_fstatfs,
    SYS_getdents64, SYS_fchdir,
    // Files by name. Landlock decides on those that change something.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd,
    SYS_chdir, SYS_umask, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_execve,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier, SYS_personality,
    // Its own threads and children.
    SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_set_tid_address, SYS_set_robust_list,
    SYS_rseq, SYS_futex, SYS_sched_yield,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getresuid,
    SYS_getgid, SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getpriority,
    SYS_getrusage, SYS_times, SYS_uname, SYS_sysinfo, SYS_getrandom, SYS_getcpu,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min,
    // Time, and signals that arrive.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_delete,
    SYS_restart_syscall, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending,
    SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack,
    // Waiting, and talking to itself over a pair of sockets.
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_sendto, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getsockopt,
];

/// Older forms of those, which newer processors lack.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_pipe, SYS_dup2, SYS_poll, SYS_select, SYS_epoll_create,
    SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_alarm, SYS_pause, SYS_time, SYS_getpgrp, SYS_arch_prctl,
    SYS_renameat, SYS_getrlimit, SYS_setrlimit,
];
/// That is `renameat`, for which `libc` has no name here.
#[cfg(target_arch = "aarch64")]
const OLDER: &[c_long] = &[38];

/// Stands for the program's process id, which only the new process knows. No id is this large.
const ITSELF: c_int = 0x7fff_fffe;
/// The `fcntl` beside `F_SETOWN` that names a process to be signalled.
const F_SETOWN_EX: c_int = 15;
/// With these a child would get namespaces of its own, or hide from our count as a sibling.
const APART: c_int = CLONE_NEWUSER | CLONE_PARENT;

pub static FILTER: LazyLock<BpfProgram> =
    LazyLock::new(|| filter().expect("the rules are the same on every run, and tested"));

/// An argument by its place, and what must hold of it.
type Condition = (u8, SeccompCmpOp, c_int);

/// Calls that are allowed if all the conditions of one of their lists hold.
fn conditional() -> Vec<(c_long, Vec<Vec<Condition>>)> {
    let one_of = |at, values: &[c_int]| values.iter().map(|&it| vec![(at, Eq, it)]).collect();
    let none_of = |at, values: &[c_int]| vec![values.iter().map(|&it| (at, Ne, it)).collect()];
    let bits = |at, mask: c_int, value| vec![(at, MaskedEq(mask as u64), value)];
    // Before Linux 6.2, Landlock lets a file be emptied by opening it without the right to write.
    let opening = |at| {
        vec![bits(at, O_TRUNC, 0), bits(at, O_ACCMODE, O_WRONLY), bits(at, O_ACCMODE, O_RDWR)]
    };
    // A pair for datagrams could send to any named socket.
    let pair = |kind| [bits(1, 0xf, kind), vec![(0, Eq, AF_UNIX)]].concat();
    let requests = [TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    vec![
        #[cfg(target_arch = "x86_64")]
        (SYS_open, opening(1)),
        (SYS_openat, opening(2)),
        (SYS_socketpair, vec![pair(SOCK_STREAM), pair(SOCK_SEQPACKET)]),
        (SYS_ioctl, one_of(1, &requests.map(|request| request as c_int))),
        (SYS_fcntl, none_of(1, &[F_SETOWN, F_SETOWN_EX, F_SETLEASE])),
        (SYS_clone, vec![bits(0, APART, 0)]),
        // It stays open to our measuring, keeps its orphans, and dies with us.
        (SYS_prctl, none_of(0, &[PR_SET_DUMPABLE, PR_SET_CHILD_SUBREAPER, PR_SET_PDEATHSIG])),
        // 0 is the caller here, and its process group for `kill`.
        (SYS_prlimit64, one_of(0, &[0, ITSELF])),
        (SYS_kill, one_of(0, &[0, ITSELF])),
        (SYS_tgkill, one_of(0, &[ITSELF])),
        (SYS_tkill, one_of(0, &[ITSELF])),
    ]
}

/// The kernel compiles the filter at every start, which can take longer than a small program runs.
/// So it is kept short, and spared the work that does not pay.
fn filter() -> Result<BpfProgram, seccompiler::BackendError> {
    let condition = |(at, test, value): Condition| {
        SeccompCondition::new(at, SeccompCmpArgLen::Dword, test, value.cast_unsigned().into())
    };
    let rule = |all: Vec<_>| SeccompRule::new(Result::from_iter(all.into_iter().map(condition))?);
    let rules = conditional().into_iter().map(|(call, lists)| {
        Result::from_iter(lists.into_iter().map(rule)).map(|rules| (call, rules))
    });
    let (refuse, processor) = (SeccompAction::Errno(ENOSYS as u32), std::env::consts::ARCH);
    let rules = Result::from_iter(rules)?;
    let filter = SeccompFilter::new(rules, refuse, SeccompAction::Allow, processor.try_into()?)?;
    let filter = BpfProgram::try_from(filter)?;

    let load = |offset: usize| step(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0, 0);
    let number_is_loaded = filter.iter().position(|it| *it == load(offset_of!(seccomp_data, nr)));
    let (start, rest) = filter.split_at(number_is_loaded.expect("it goes by that number") + 1);
    // The kernel would work out every call's fate in advance, but not once an argument is read.
    Ok([&[load(offset_of!(seccomp_data, args))], start, &allow_the_free(), rest].concat())
}

/// Two steps for each range of numbers, where seccompiler takes five for each call. Any other call
/// goes on to what follows.
fn allow_the_free() -> BpfProgram {
    let calls = FREE.iter().chain(OLDER).map(|&call| call as u32).sorted();
    let joined = |a: (u32, u32), b: (u32, u32)| if a.1 + 1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) };
    let ranges = calls.map(|call| (call, call)).coalesce(joined).collect_vec();
    let tests = ranges.iter().enumerate().flat_map(|(at, &(first, last))| {
        let to_allow = u8::try_from(2 * (ranges.len() - at) - 1).expect("there are few ranges");
        let below = step(BPF_JMP | BPF_JGE | BPF_K, first, 0, 1);
        [below, step(BPF_JMP | BPF_JGT | BPF_K, last, 0, to_allow)]
    });
    let (go_on, allow) = (step(BPF_JMP | BPF_JA, 1, 0, 0), step(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0, 0));
    tests.chain([go_on, allow]).collect()
}

/// A test skips `jt` steps if it holds, and `jf` if not.
fn step(code: u32, k: u32, jt: u8, jf: u8) -> seccompiler::sock_filter {
    seccompiler::sock_filter { code: code as u16, jt, jf, k }
}

/// Applies a copy of [`FILTER`] to this process, without allocating.
pub fn restrict(filter: &mut BpfProgram) -> io::Result<()> {
    let id = std::process::id();
    filter.iter_mut().filter(|it| it.k == ITSELF.cast_unsigned()).for_each(|it| it.k = id);
    let program = sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr().cast() };
    // Without this flag, Linux before 5.16 slows a filtered program down to shield it from others.
    let flags = SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: the record describes the live filter, whose steps have the kernel's layout.
    match unsafe { syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &raw const program) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

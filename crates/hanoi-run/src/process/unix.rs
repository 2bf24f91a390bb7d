//! A program and all that it starts, as a process group.

use super::limits::{Limits, Measures};
use super::probe::{self, Probe};
use super::supervision;
use crate::confinement::Cell;
use rustix::process::{self as os, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::{RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// What a copy of us may add to its memory on the way to becoming the program. The system maps
/// code in pieces of up to 2 MB, and counts pages only roughly.
const SLACK: u64 = 4 << 20;
/// To inherit no more than this matters under no judge's limit.
const NEGLIGIBLE: u64 = 8 << 20;

/// Each run holds it for reading, so whoever can write knows that no program is running.
static RUNS: RwLock<()> = RwLock::new(());

pub struct Family {
    head: Pid,
    /// Without supervision it stays in our group, so that Ctrl-C reaches it, unless it is confined.
    has_a_group: bool,
    /// A child starts as a copy of us, and the system counts that copy towards its peak of memory.
    inherited_bytes: u64,
    probe: Probe,
    running: RwLockReadGuard<'static, ()>,
}

impl Family {
    pub fn start(command: &mut Command, cell: Option<&Cell>) -> io::Result<Family> {
        let running = RUNS.read().expect("no holder panics");
        let has_a_group = supervision::is_active() || cell.is_some();
        if has_a_group {
            command.process_group(0);
        }
        let (mut reader, mut writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&reader, true)?;
        // Having a hook makes std fork, where `posix_spawn` would hand on our peak memory too.
        // SAFETY: the hook only makes system calls, and neither allocates nor locks.
        unsafe {
            command.pre_exec(|| {
                probe::in_the_child();
                Ok(())
            })
        };
        cell.map_or(Ok(()), |cell| cell.enclose(command))?;
        // It goes last, since each hook adds the pages of its code to the copy.
        // SAFETY: as above.
        unsafe {
            command.pre_exec(move || {
                let mut used = mem::zeroed();
                libc::getrusage(libc::RUSAGE_SELF, &mut used);
                writer.write_all(&peak_bytes(&used).to_ne_bytes())
            })
        };
        let head = spawn(command)?;
        let mut inherited = [0; 8];
        // A child that was killed first has written nothing.
        _ = reader.read(&mut inherited);
        let inherited_bytes = u64::from_ne_bytes(inherited);
        let probe = Probe::new(head, cell.is_some());
        Ok(Family { head, has_a_group, inherited_bytes, probe, running })
    }

    /// The program is not reaped, so its id cannot pass to a stranger yet.
    pub fn ends_within(&self, time: Duration) -> io::Result<bool> {
        if let Some(ended) = self.probe.ends_within(time) {
            return Ok(ended);
        }
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT | WaitIdOptions::NOHANG;
        let started = Instant::now();
        while os::waitid(WaitId::Pid(self.head), options)?.is_none() {
            if started.elapsed() >= time {
                return Ok(false);
            }
            thread::sleep(time / 20);
        }
        Ok(true)
    }

    pub fn measure(&self, limits: &Limits) -> Measures {
        self.probe.measure(limits)
    }

    /// Kills what the program has left behind, and adds up what they all used.
    pub fn finish(self) -> io::Result<(ExitStatus, Measures)> {
        let head = self.head.as_raw_pid();
        _ = os::kill_process(self.head, Signal::KILL);
        if self.has_a_group {
            _ = os::kill_process_group(self.head, Signal::KILL);
        }
        let writes = self.probe.writes();
        let (status, used) = reap(head)?;
        let (mut time, mut processes) = (cpu_time(&used), 1);
        if self.has_a_group {
            // Each orphan that dies hands its own children on to us.
            while let Ok((_, used)) = reap(-head) {
                time += cpu_time(&used);
                processes += 1;
            }
        }
        if supervision::is_active() {
            drop(self.running);
            kill_strays();
        }
        let inherited = self.inherited_bytes;
        let is_its_own = |&peak: &u64| inherited <= NEGLIGIBLE || peak > inherited + SLACK;
        let bytes = Some(peak_bytes(&used)).filter(is_its_own);
        Ok((status, Measures { time: Some(time), bytes, writes, processes, ..Measures::default() }))
    }
}

/// A file that one thread has just written stays busy while another thread's child has yet to
/// `exec`, for the child holds a copy of the descriptor.
fn spawn(command: &mut Command) -> io::Result<Pid> {
    let mut pauses = (0..12).map(|doublings| Duration::from_millis(1 << doublings));
    loop {
        match (command.spawn(), pauses.next()) {
            (Err(error), Some(pause)) if error.kind() == ErrorKind::ExecutableFileBusy => {
                thread::sleep(pause)
            }
            (child, _) => return Ok(Pid::from_child(&child?)),
        }
    }
}

/// Kills the orphans that left their program's group. While another program runs they cannot be
/// told from it, so this falls to the run that ends last.
fn kill_strays() {
    let Ok(_alone) = RUNS.try_write() else { return };
    let is_stray = |&child: &Pid| os::getpgid(Some(child)).is_ok_and(|it| it != os::getpgrp());
    let kill = |stray: Pid| {
        os::kill_process(stray, Signal::KILL).is_ok() && reap(stray.as_raw_pid()).is_ok()
    };
    while probe::adopted().into_iter().filter(is_stray).any(kill) {}
}

/// Waits for a child, or for any child in the group `-id`.
fn reap(id: i32) -> io::Result<(ExitStatus, libc::rusage)> {
    // SAFETY: zeros are a valid `rusage`.
    let (mut status, mut used) = (0, unsafe { mem::zeroed() });
    // SAFETY: both pointers are to live values.
    while unsafe { libc::wait4(id, &mut status, 0, &mut used) } == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok((ExitStatus::from_raw(status), used))
}

fn cpu_time(used: &libc::rusage) -> Duration {
    let duration = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
    duration(used.ru_utime) + duration(used.ru_stime)
}

fn peak_bytes(used: &libc::rusage) -> u64 {
    used.ru_maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 }
}

/// Lets the stack grow to the memory limit, and turns core dumps off.
pub fn set_limits(command: &mut Command, limits: &Limits) {
    set_limit(command, Resource::Stack, limits.memory_bytes);
    // Linux pipes a dump to a program such as apport whatever the limit, unless that is 1.
    set_limit(command, Resource::Core, cfg!(target_os = "linux").into());
    // This stops it where we cannot measure it, and while this process is suspended.
    if let Some(seconds) = limits.time.as_secs().checked_add(2) {
        set_limit(command, Resource::Cpu, seconds);
    }
}

fn set_limit(command: &mut Command, resource: Resource, value: u64) {
    let maximum = os::getrlimit(resource).maximum;
    let limit = Rlimit { current: Some(value.min(maximum.unwrap_or(value))), maximum };
    // SAFETY: the hook makes one system call, and neither allocates nor locks.
    unsafe { command.pre_exec(move || os::setrlimit(resource, limit).or(Ok(()))) };
}

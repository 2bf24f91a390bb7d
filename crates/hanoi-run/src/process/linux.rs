//! What Linux tells of a running program. A run that ends before the first tick reads little.

use super::limits::{Limits, Measures};
use crate::confinement::MOST_PROCESSES;
use itertools::Itertools;
use procfs::FromRead;
use procfs::process::{Io, Process, Schedstat, SmapsRollup, Stat, Status};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self as os, Pid, PidfdFlags, Signal};
use std::fs::{self, File};
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

pub struct Probe {
    head: i32,
    /// Readable once the program has ended. Linux has it from 5.3 on.
    end: Option<OwnedFd>,
    /// Only root could open it after the end.
    io: Option<File>,
    is_confined: bool,
}

/// Has the program die with us, and adopt its own orphans, so that its family is its descendants.
pub fn in_the_child() {
    _ = os::set_parent_process_death_signal(Some(Signal::KILL));
    _ = os::set_child_subreaper(Some(os::getpid()));
}

/// The children of our first thread, which is the one that orphans are handed to.
pub fn adopted() -> Vec<Pid> {
    let us = os::getpid().as_raw_pid();
    children(us, &[us]).into_iter().filter_map(Pid::from_raw).collect()
}

impl Probe {
    pub fn new(head: Pid, is_confined: bool) -> Probe {
        let io = File::open(format!("/proc/{head}/io")).ok();
        Probe {
            head: head.as_raw_pid(),
            end: os::pidfd_open(head, PidfdFlags::empty()).ok(),
            io,
            is_confined,
        }
    }

    /// `None` if this system cannot wait so, or a signal has cut the wait short.
    pub fn ends_within(&self, time: Duration) -> Option<bool> {
        let end = PollFd::new(self.end.as_ref()?, PollFlags::IN);
        Some(poll(&mut [end], Some(&time.try_into().ok()?)).ok()? > 0)
    }

    pub fn writes(&self) -> Option<u64> {
        Some(Io::from_read(self.io.as_ref()?).ok()?.syscw)
    }

    pub fn measure(&self, limits: &Limits) -> Measures {
        let (mut family, mut measures) = (vec![self.head], Measures::default());
        let (mut ticks, mut resident, mut next) = (0, 0, 0);
        // Parents go first, so that a child that is reaped meanwhile does not count twice.
        while let Some(&id) = family.get(next) {
            next += 1;
            let Some(stat) = read::<Stat>(id, "stat") else { continue };
            ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
            measures.time = Some(Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()));
            if let Some(status) = read::<Status>(id, "status") {
                resident += status.vmrss.unwrap_or(0) << 10;
                measures.bytes = measures.bytes.max(status.vmhwm.map(|kb| kb << 10));
                measures.stack_bytes = measures.stack_bytes.max(status.vmstk.map(|kb| kb << 10));
            }
            let threads = if stat.num_threads == 1 { vec![id] } else { threads(id) };
            for thread in &threads {
                let waits = read::<Schedstat>(id, &format!("task/{thread}/schedstat"));
                let queued = Duration::from_nanos(waits.map_or(0, |it| it.run_delay));
                measures.queued = measures.queued.max(queued);
            }
            family.extend(children(id, &threads));
            measures.threads += threads.len();
            measures.processes = family.len();
            // It is about to be stopped, and must not multiply while we count.
            if self.is_confined && family.len() > MOST_PROCESSES {
                return measures;
            }
        }
        if self.is_confined {
            measures.hidden_bytes = hidden_bytes(&family);
        }
        // The largest process stands for all until their sum could matter, which is slow to find.
        if family.len() > 1 && resident > limits.memory_bytes {
            measures.bytes = measures.bytes.max(Some(family.into_iter().filter_map(share).sum()));
        }
        measures
    }
}

fn hidden_bytes(family: &[i32]) -> u64 {
    let open = family.iter().flat_map(|id| fs::read_dir(format!("/proc/{id}/fd"))).flatten();
    let files = open.flatten().flat_map(|file| fs::metadata(file.path()));
    let hidden = files.filter(|file| file.is_file() && file.nlink() == 0);
    hidden.unique_by(MetadataExt::ino).map(|file| file.len()).sum()
}

/// Its memory, with each shared page divided among those who share it.
fn share(id: i32) -> Option<u64> {
    let rollup = read::<SmapsRollup>(id, "smaps_rollup")?.memory_map_rollup;
    rollup.iter().next()?.extension.map.get("Pss").copied()
}

fn threads(id: i32) -> Vec<i32> {
    let tasks = Process::new(id).and_then(|process| process.tasks());
    tasks.into_iter().flatten().flatten().map(|task| task.tid).collect()
}

fn children(id: i32, threads: &[i32]) -> Vec<i32> {
    let Ok(process) = Process::new(id) else { return Vec::new() };
    let of = |&thread: &i32| process.task_from_tid(thread).and_then(|it| it.children()).ok();
    let lists = Vec::from_iter(threads.iter().filter_map(of));
    if !lists.is_empty() {
        return lists.concat().into_iter().map(u32::cast_signed).collect();
    }
    // A kernel without CONFIG_PROC_CHILDREN keeps no such lists.
    let all = procfs::process::all_processes().into_iter().flatten().flatten();
    all.filter_map(|it| it.stat().ok()).filter(|it| it.ppid == id).map(|it| it.pid).collect()
}

/// The kernel cuts a program's name short, even within a character, which `procfs` would refuse.
fn read<T: FromRead>(id: i32, file: &str) -> Option<T> {
    let bytes = fs::read(format!("/proc/{id}/{file}")).ok()?;
    T::from_read(String::from_utf8_lossy(&bytes).as_bytes()).ok()
}

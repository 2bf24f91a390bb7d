//! A program and all that it starts, as a job object.

use super::limits::{Limits, Measures};
use crate::confinement::Cell;
use std::collections::BTreeMap;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{WAIT_FAILED, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    PROCESS_SYNCHRONIZE, WaitForSingleObject,
};

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The documented way needs the handle of the first thread, which std keeps to itself.
    fn NtResumeProcess(process: RawHandle) -> i32;
}

pub struct Family {
    /// Closing it kills its processes, also if this process is killed outright.
    job: Job,
    head: Child,
    /// Those that it has started: `py` and `java` are often mere launchers. An open handle keeps a
    /// process's figures past its end.
    others: BTreeMap<u32, OwnedHandle>,
}

impl Family {
    pub fn start(command: &mut Command, cell: Option<&Cell>) -> io::Result<Family> {
        cell.map_or(Ok(()), |cell| cell.enclose(command))?;
        // A child inherits this mode, in which a crash or a missing DLL opens no dialog.
        // SAFETY: it only sets flags.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // It must start nothing before it is in the job, and Ctrl-C must not look like its crash.
        let mut head =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        if let Err(error) = job.assign_process(head.as_raw_handle() as isize) {
            head.kill()?;
            return Err(error.into());
        }
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(head.as_raw_handle()) } {
            0.. => Ok(Family { job, head, others: BTreeMap::new() }),
            status => Err(io::Error::other(format!("NtResumeProcess: {status:#010X}"))),
        }
    }

    pub fn ends_within(&self, time: Duration) -> io::Result<bool> {
        ends_within(self.head.as_raw_handle(), time)
    }

    /// Wine tells no time, and tells memory only while a process runs.
    pub fn measure(&mut self, _: &Limits) -> Measures {
        for id in self.job.query_process_id_list().unwrap_or_default() {
            let id = id as u32;
            if id != self.head.id() && !self.others.contains_key(&id) {
                self.others.extend(open(id).map(|handle| (id, handle)));
            }
        }
        let others = self.others.values().map(AsRawHandle::as_raw_handle);
        let peaks = others.chain([self.head.as_raw_handle()]).filter_map(|process| {
            Some(get_process_memory_info(process as isize).ok()?.peak_working_set_size as u64)
        });
        let totals = self.job.query_basic_and_io_accounting_info().ok();
        // An account that has never counted a process is not being kept.
        let totals = totals.filter(|it| it.total_processes > 0);
        Measures {
            time: totals.as_ref().map(|it| it.total_user_time + it.total_kernel_time),
            // The largest stands for all, since a sum would count a launcher and shared pages.
            bytes: peaks.max().filter(|&bytes| bytes > 0),
            writes: totals.map(|it| it.write_operation_count),
            ..Measures::default()
        }
    }

    /// Kills what the program has left behind, and adds up what they all used.
    pub fn finish(mut self) -> io::Result<(ExitStatus, Measures)> {
        let used = self.measure(&Limits::NONE);
        drop(self.job);
        // Their files cannot be removed until they are gone.
        for other in self.others.values() {
            ends_within(other.as_raw_handle(), Duration::from_secs(1))?;
        }
        Ok((self.head.wait()?, used))
    }
}

fn open(id: u32) -> Option<OwnedHandle> {
    // SAFETY: a handle that is not null is open, and ours alone.
    unsafe {
        let handle = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE, 0, id);
        (!handle.is_null()).then(|| OwnedHandle::from_raw_handle(handle))
    }
}

fn ends_within(process: RawHandle, time: Duration) -> io::Result<bool> {
    // SAFETY: the callers hold the handle open.
    match unsafe { WaitForSingleObject(process, time.as_millis() as u32) } {
        WAIT_FAILED => Err(io::Error::last_os_error()),
        outcome => Ok(outcome != WAIT_TIMEOUT),
    }
}

/// Windows fixes the size of the stack when a program is linked.
pub fn set_limits(_: &mut Command, _: &Limits) {}

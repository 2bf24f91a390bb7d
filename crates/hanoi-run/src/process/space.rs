//! Room to write. Few programs check their writes, so a full disk would look like a wrong answer.

use anyhow::{Result, anyhow, ensure};
use hanoi_messages::say;
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;
use tempfile::NamedTempFile;

/// A disk with less counts as full: a large write fails early, and other runs free their files.
const NEEDED: u64 = 16 << 20;

/// Fails, naming the cause, if `folder` has no room for what a compiler or a program writes.
pub fn check_space(folder: &Path) -> Result<()> {
    check_size_limit(NEEDED)?;
    // Some virtual file systems tell no size.
    let full = free_bytes(folder).is_some_and(|free| free < NEEDED);
    ensure!(!full, say!("process-disk-full", folder = folder.display(), mb = NEEDED >> 20));
    Ok(())
}

/// Fails if `file` could not have been longer.
pub fn check_growth(file: &NamedTempFile, folder: &Path) -> Result<()> {
    let mut file = file.as_file();
    let length = file.seek(SeekFrom::End(0))?;
    check_size_limit(length + 1)?;
    // A quota does not show as a lack of space. It cuts a file off at the end of a block.
    if length.is_multiple_of(512) {
        file.write_all(&[0; 4096]).and_then(|()| file.set_len(length)).map_err(|cause| {
            anyhow!(say!("process-temporary-folder", folder = folder.display(), cause = cause))
        })?;
    }
    Ok(())
}

fn check_size_limit(bytes: u64) -> Result<()> {
    let limit = size_limit().unwrap_or(u64::MAX);
    ensure!(bytes <= limit, say!("process-size-limit", kb = limit >> 10));
    Ok(())
}

#[cfg(unix)]
fn size_limit() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::Fsize).current
}

#[cfg(unix)]
fn free_bytes(folder: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(windows)]
fn size_limit() -> Option<u64> {
    None
}

#[cfg(windows)]
fn free_bytes(folder: &Path) -> Option<u64> {
    use std::os::windows::ffi::OsStrExt;
    use std::ptr::null_mut;
    use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;
    let (name, mut free) = (Vec::from_iter(folder.as_os_str().encode_wide().chain([0])), 0);
    // SAFETY: the name ends in a zero, and the figures that we do not want may be null.
    let told = unsafe { GetDiskFreeSpaceExW(name.as_ptr(), &mut free, null_mut(), null_mut()) };
    (told != 0).then_some(free)
}

//! Where a program's output goes. They are files, so no pipe can block on a program that ignores
//! its input or on a child that outlives it.

use super::space::{self, check_space};
use anyhow::{Result, anyhow};
use hanoi_messages::say;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::process::Command;
use tempfile::NamedTempFile;

const STDERR_KEPT: u64 = 256 << 10;

pub struct Streams {
    folder: PathBuf,
    stdout: NamedTempFile,
    named: Option<NamedTempFile>,
    stderr: NamedTempFile,
}

impl Streams {
    pub fn attach(command: &mut Command, output_variable: Option<&str>) -> Result<Streams> {
        let folder = tempfile::env::temp_dir();
        let mut create = || -> io::Result<Streams> {
            let stderr = NamedTempFile::new_in(&folder)?;
            let stdout = NamedTempFile::new_in(&folder)?;
            let named = output_variable.map(|_| NamedTempFile::new_in(&folder)).transpose()?;
            command.stdout(stdout.as_file().try_clone()?).stderr(stderr.as_file().try_clone()?);
            command.envs(output_variable.zip(named.as_ref().map(NamedTempFile::path)));
            Ok(Streams { folder: folder.clone(), stdout, named, stderr })
        };
        create().map_err(|cause| {
            // The error itself would repeat the path.
            let cause = cause.kind();
            anyhow!(say!("process-temporary-folder", folder = folder.display(), cause = cause))
        })
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        [&self.stdout, &self.stderr]
            .into_iter()
            .chain(&self.named)
            .map(|it| it.path().into())
            .collect()
    }

    pub fn printed(&self) -> u64 {
        size(&self.stdout) + self.named.as_ref().map_or(0, size)
    }

    /// Keeps a flood on stderr from filling the disk, and notices a disk that is full for a while.
    pub fn tend(&self) -> Result<()> {
        let mut stderr = self.stderr.as_file();
        if stderr.metadata()?.len() > 16 * STDERR_KEPT {
            // The program shares this position in the file.
            stderr.rewind()?;
            stderr.set_len(0)?;
        }
        check_space(&self.folder)
    }

    /// Fails if a write of the program, which has ended, may have failed through no fault of its.
    pub fn check_room(&self) -> Result<()> {
        check_space(&self.folder)?;
        space::check_growth(&self.stdout, &self.folder)?;
        self.named.iter().try_for_each(|file| space::check_growth(file, &self.folder))
    }

    /// Its stdout, the named file if it was written, and the end of its stderr.
    pub fn close(mut self) -> io::Result<(NamedTempFile, Option<NamedTempFile>, Vec<u8>)> {
        let (mut kept, length) = (Vec::new(), self.stderr.as_file().metadata()?.len());
        if length > 0 {
            self.stderr.seek(SeekFrom::Start(length.saturating_sub(STDERR_KEPT)))?;
            self.stderr.take(STDERR_KEPT).read_to_end(&mut kept)?;
        }
        self.stdout.rewind()?;
        Ok((self.stdout, self.named.filter(|file| size(file) > 0), kept))
    }
}

/// It goes by the path, since a program may put another file in the place of ours.
fn size(file: &NamedTempFile) -> u64 {
    file.path().metadata().map_or(0, |it| it.len())
}

//! Keeps a stranger's program, and its compiler, from everything that is not its own.
//!
//! Landlock decides which files it may open, and a seccomp filter which system calls it may make.
//! Neither counts, so [`Cell::overstepped`] is asked whenever the program is measured.

cfg_select! {
    all(
        feature = "confinement",
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64"),
    ) => {
        mod calls;
        mod linux;
        use linux as system;
    }
    _ => {
        mod elsewhere;
        use elsewhere as system;
    }
}
mod refusal;

pub use refusal::Refusal;

use crate::scratch;
use anyhow::{Result, ensure};
use hanoi_messages::say;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{env, io};

/// The environment variable that stands for `--trust`, if it is 1.
pub const TRUST_VARIABLE: &str = "HANOI_TRUST";
/// How many a program may have at once.
pub(crate) const MOST_PROCESSES: usize = 64;
const MOST_THREADS: usize = 1024;

/// All that it sees of the user's environment. A tool may need these to start.
const INHERITED: [&str; 2] = ["PATH", "LD_LIBRARY_PATH"];
/// These keep tools from trying what would be refused.
const SETTINGS: [(&str, &str); 3] =
    [("OPENSSL_CONF", "/dev/null"), ("CCACHE_DISABLE", "1"), ("ASAN_OPTIONS", "detect_leaks=0")];

static TRUSTED: AtomicBool = AtomicBool::new(false);

/// From now on, this process confines nothing.
pub fn trust() {
    TRUSTED.store(true, SeqCst);
}

/// Whether this machine can confine a program, as a trial shows.
pub fn is_possible() -> bool {
    static POSSIBLE: LazyLock<bool> = LazyLock::new(system::holds);
    *POSSIBLE
}

/// For tests of the program: with this in its environment, it judges on any machine, and confines
/// where it can.
pub fn trust_if_need_be() -> [(&'static str, &'static str); 1] {
    [(TRUST_VARIABLE, if is_possible() { "0" } else { "1" })]
}

/// Whether a stranger's program is to be confined. It is an error if it should be and cannot.
pub(crate) fn is_wanted() -> Result<bool> {
    let is_wanted = !TRUSTED.load(SeqCst);
    ensure!(!is_wanted || is_possible(), say!("confinement-impossible"));
    Ok(is_wanted)
}

/// All that one confined run may touch, besides the system's programs and libraries.
pub(crate) struct Cell {
    /// The folder where it may create files.
    home: PathBuf,
    /// Files and folders. Those that are missing do not matter.
    pub readable: Vec<PathBuf>,
    /// Files that exist. They share the room with its folder.
    pub writable: Vec<PathBuf>,
    room_bytes: u64,
    /// The files behind its output, which has a limit of its own.
    pub streams: Vec<PathBuf>,
    pub output_bytes: u64,
}

impl Cell {
    pub fn new(home: &Path, room_bytes: u64, readable: Vec<PathBuf>) -> Cell {
        let (home, writable, streams) = (home.into(), Vec::new(), Vec::new());
        Cell { home, readable, writable, room_bytes, streams, output_bytes: 0 }
    }

    /// Puts the listed variables in the place of the command's whole environment.
    pub fn set_environment(&self, command: &mut Command) {
        command.env_clear().envs(SETTINGS).env("HOME", &self.home).env("TMPDIR", &self.home);
        command.envs(INHERITED.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        // What `pip install --user` has installed is part of Python, and lies in the real home.
        let usual = || Some(env::home_dir()?.join(".local").into());
        let base = env::var_os("PYTHONUSERBASE").or_else(usual);
        command.envs(base.map(|base| ("PYTHONUSERBASE", base)));
    }

    /// Has the command's process enter this cell. No hook may be added to the command afterwards.
    pub fn enclose(&self, command: &mut Command) -> io::Result<()> {
        system::enclose(self, command)
    }

    /// The bound that it has passed, if any. `hidden_bytes` are in files that are open but have no name.
    pub fn overstepped(
        &self,
        processes: usize,
        threads: usize,
        hidden_bytes: u64,
    ) -> Option<Refusal> {
        if processes > MOST_PROCESSES || threads > MOST_THREADS {
            return Some(Refusal::Processes);
        }
        let sizes = self.writable.iter().filter_map(|file| Some(file.metadata().ok()?.len()));
        let left = self.room_bytes.checked_sub(hidden_bytes + sizes.sum::<u64>());
        let fits = left.is_some_and(|left| scratch::fits(&self.home, left));
        (!fits).then_some(Refusal::Room { mb: self.room_bytes >> 20 })
    }
}

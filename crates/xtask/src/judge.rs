//! `cargo xtask judge`: the `hanoi` program, on this workspace's problems and with its `target/`.

use anyhow::{Context, Result};
use hanoi_bundler::Workspace;
use hanoi_messages::say;
use std::ffi::OsString;
use std::process::Command;

pub fn run(workspace: &Workspace, words: &[OsString]) -> Result<u8> {
    // That profile optimises the oracle, which a hunt keeps busy.
    let mut hanoi = Command::new(workspace.tools().binary("test", "hanoi-cli", "hanoi")?);
    hanoi.arg("judge").args(words).env(hanoi_messages::VARIABLE, hanoi_messages::language());
    hanoi.env("HANOI_ROOT", &workspace.root).env("HANOI_CACHE", &workspace.target);
    // In our place, it gets the signals that are meant for the judge.
    #[cfg(unix)]
    let ended: Result<std::process::ExitStatus, _> =
        Err(std::os::unix::process::CommandExt::exec(&mut hanoi));
    #[cfg(not(unix))]
    let ended = hanoi.status();
    let status = ended.with_context(|| say!("process-cannot-run", program = "hanoi"))?;
    Ok(status.code().and_then(|code| code.try_into().ok()).unwrap_or(2))
}

//! Where programs cannot be confined, none runs until the user has agreed.

use crate::home;
use anyhow::{Result, ensure};
use hanoi_grader::judge::Submission;
use hanoi_messages::{help, say};
use hanoi_run::confinement::{self, TRUST_VARIABLE};
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::{env, fs};

/// In the cache's folder: the user has said yes.
const MARKER: &str = "judges-own-programs";
const YES: [&str; 4] = ["y", "yes", "是", "是的"];

#[derive(clap::Args)]
pub struct ConsentArgs {
    #[arg(long, help = help!("help-judge-trust"))]
    trust: bool,
}

impl ConsentArgs {
    /// Fails unless the programs that `words` name can be confined, or need not be. It may wait for
    /// an answer, so no supervision may be held.
    pub fn settle(&self, words: &[OsString], is_a_class: bool) -> Result<()> {
        if self.trust || env::var_os(TRUST_VARIABLE).is_some_and(|value| value == "1") {
            confinement::trust();
        } else if !confinement::is_possible() {
            ensure!(!is_a_class, say!("confinement-impossible-for-a-class"));
            if !is_a_typed_command(words) {
                ensure!(judges_own_programs()?, say!("confinement-impossible"));
                confinement::trust();
            }
        }
        Ok(())
    }
}

fn is_a_typed_command(words: &[OsString]) -> bool {
    let words = Vec::from_iter(words.iter().map(|word| word.to_string_lossy().into_owned()));
    matches!(Submission::new(&words, None), Ok((Submission::Command(_), _)))
}

/// Asks at a terminal, unless the answer was yes before.
fn judges_own_programs() -> Result<bool> {
    let folder = home::cache_folder()?;
    if folder.join(MARKER).exists() {
        return Ok(true);
    }
    if !(io::stdin().is_terminal() && io::stderr().is_terminal()) {
        return Ok(false);
    }
    write!(io::stderr(), "{} ", say!("confinement-question"))?;
    let mut answer = String::new();
    let agrees =
        io::stdin().read_line(&mut answer).is_ok() && YES.contains(&answer.to_lowercase().trim());
    if agrees {
        // If this fails, the question only comes again.
        _ = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(MARKER), ""));
    }
    Ok(agrees)
}

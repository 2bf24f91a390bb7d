//! The judge's side of every problem, as one program. The grader asks it for inputs and verdicts.

mod audit;
mod fixtures;
mod serve;

use crate::{Spec, between};
use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

type MakeSpec = fn() -> Spec;

include!(concat!(env!("OUT_DIR"), "/specs.rs"));

/// Without a command, writes the expected output of every fixture that is not published
#[derive(Parser)]
#[command(bin_name = "hanoi-oracle", no_binary_name = true, args_conflicts_with_subcommands = true)]
struct Options {
    /// Compare the fixtures with the specs, and change nothing
    #[arg(long)]
    check: bool,
    /// Only these problems
    ids: Vec<String>,
    #[command(subcommand)]
    question: Option<Question>,
}

#[derive(Subcommand)]
enum Question {
    /// Print the expected output of an input
    Answer { id: String, input: PathBuf },
    /// The same after a line that says whether the input is `within` the judge's range or `beyond`
    Case { id: String, input: PathBuf },
    /// Print what is wrong with an output and exit with 1, or exit with 0
    Verdict {
        /// A problem, or `shortest-path` for the checker of that name
        checker: String,
        input: PathBuf,
        output: PathBuf,
        /// Ignore letter case and spacing
        #[arg(long)]
        loose: bool,
    },
    /// Print the judge's most demanding input
    Largest { id: String },
    /// Write the first cases of an input as inputs of their own, and print the number of cases
    Split { id: String, folder: PathBuf, input: PathBuf },
    /// Hold a spec to its own search and range, and to the published cases
    Audit { id: String },
    /// Offer the next input for each line that is read
    Inputs {
        #[command(flatten)]
        hunt: serve::Hunt,
        /// Offer only listed cases, and go up in size quickly
        #[arg(long)]
        climb: bool,
    },
    /// Offer smaller inputs than one that fails, and read `pass` or `fail` after each
    Shrink {
        #[command(flatten)]
        hunt: serve::Hunt,
        #[command(flatten)]
        failure: serve::Failure,
    },
}

/// The whole program. `words` are its arguments, without its name. It takes over the process: it
/// sets the panic hook, and may exit.
pub fn main(words: Vec<OsString>) -> ExitCode {
    // A spec panics on an input that breaks its format.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|place| format!(" ({place})")).unwrap_or_default();
        eprintln!("error: {}{place}", panic.payload_as_str().unwrap_or("a spec failed"));
    }));
    perform(Options::parse_from(words)).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn perform(options: Options) -> Result<ExitCode> {
    let mut out = io::stdout();
    match options.question {
        None => fixtures::visit(&options.ids, options.check)?,
        Some(Question::Answer { id, input }) => {
            out.write_all(find(&id)?().answer(&read(&input)?).output.as_bytes())?
        }
        Some(Question::Case { id, input }) => {
            let input = read(&input)?;
            let answered = find(&id)?().answer(&input);
            let range = if answered.beyond { "beyond" } else { "within" };
            write!(out, "{range}\n{}", answered.output)?
        }
        Some(Question::Verdict { checker, input, output, loose }) => {
            let (input, output) = (read(&input)?, read(&output)?);
            let spec = if checker == "shortest-path" { between::spec() } else { find(&checker)?() };
            let verdict =
                if loose { Spec::check_loosely } else { Spec::check }(&spec, &input, &output);
            if let Err(fault) = verdict {
                writeln!(out, "{fault}")?;
                return Ok(ExitCode::FAILURE);
            }
        }
        Some(Question::Largest { id }) => out.write_all(find(&id)?().largest_input().as_bytes())?,
        Some(Question::Split { id, folder, input }) => {
            writeln!(out, "{}", serve::split(&find(&id)?(), &folder, &input)?)?
        }
        Some(Question::Audit { id }) => {
            fixtures::reproduce_published(&id, &find(&id)?())?;
            writeln!(out, "{}", audit::audit(find(&id)?)?)?
        }
        Some(Question::Inputs { hunt, climb }) => hunt.inputs(climb)?,
        Some(Question::Shrink { hunt, failure }) => hunt.shrink(&failure)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn find(id: &str) -> Result<MakeSpec> {
    let found = SPECS.iter().find(|&&(known, _)| known == id);
    Ok(found.with_context(|| format!("there is no problems/{id}/spec.rs"))?.1)
}

fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

//! How long a homework's verdict takes, beside another build of `hanoi`.

use anyhow::{Result, ensure};
use clap::Parser;
use hanoi_bundler::Workspace;
use itertools::Itertools;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// Programs with one beginner's mistake each. With its fix, each is also a right program.
const SLIPS: &str = "../crates/hanoi-cli/tests/homework/data/slips";

/// Times the verdict on right programs, and the verdict and fix on wrong ones, as multiples of the
/// time that another build takes for the right ones
#[derive(Parser)]
struct Options {
    /// The other build
    before: PathBuf,
    /// The program to time, in place of a release build of this clone
    #[arg(long)]
    program: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let Options { before, program, .. } = Options::parse();
    let program = match program {
        Some(program) => program,
        None => Workspace::current()?.build("release", ["hanoi-cli"])?["hanoi-cli"].clone(),
    };
    let (ours, theirs) = (Judge::new(program)?, Judge::new(before)?);
    let mut ratios = BTreeMap::<String, Vec<[f64; 2]>>::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(SLIPS))? {
        let path = file?.path();
        let (name, wrong) = (path.file_name().unwrap_or_default(), fs::read_to_string(&path)?);
        // These first runs also let each build learn what it keeps about the compiler.
        let Some(right) = fixed(&wrong, &ours.time(name.as_ref(), &wrong)?.1) else { continue };
        if theirs.time(name.as_ref(), &right)?.1["disks"] != 10 {
            continue;
        }
        // A comment keeps the programs, and all that is made of them, out of the caches.
        let comment = if path.extension().is_some_and(|it| it == "py") { "#" } else { "//" };
        let [right, wrong] = [(right, "right"), (wrong, "wrong")]
            .map(|(text, kind)| format!("{text}\n{comment} {} {kind}\n", name.display()));
        let unit = theirs.time(name.as_ref(), &right)?.0;
        let (passing, failing) =
            (ours.time(name.as_ref(), &right)?, ours.time(name.as_ref(), &wrong)?);
        ensure!(passing.1["verdict"] == "right" && failing.1["fix"].is_array(), "{name:?}");
        for group in [path.extension().unwrap_or_default().display().to_string(), "all".into()] {
            ratios.entry(group).or_default().push([passing.0 / unit, failing.0 / unit]);
        }
    }
    println!("| programs | count | right | wrong, with its fix |\n| --- | ---: | ---: | ---: |");
    for (group, ratios) in ratios {
        let median = |at: usize| {
            ratios.iter().map(|it| it[at]).sorted_by(f64::total_cmp).collect_vec()[ratios.len() / 2]
        };
        println!("| {group} | {} | {:.2} | {:.2} |", ratios.len(), median(0), median(1));
    }
    Ok(())
}

/// A build of `hanoi`, with a cache of its own.
struct Judge {
    program: PathBuf,
    folder: tempfile::TempDir,
}

impl Judge {
    fn new(program: PathBuf) -> Result<Judge> {
        Ok(Judge { program, folder: tempfile::tempdir()? })
    }

    /// The seconds and the report.
    fn time(&self, name: &Path, text: &str) -> Result<(f64, Value)> {
        let source = tempfile::tempdir()?;
        fs::write(source.path().join(name), text)?;
        let mut command = Command::new(&self.program);
        command.args(["judge", "--json"]).arg(source.path().join(name));
        command.env("HANOI_CACHE", self.folder.path());
        let started = Instant::now();
        let output = command.output()?;
        Ok((started.elapsed().as_secs_f64(), serde_json::from_slice(&output.stdout)?))
    }
}

fn fixed(text: &str, report: &Value) -> Option<String> {
    let mut lines = text.split('\n').collect_vec();
    for change in report["fix"].as_array()? {
        lines[change["line"].as_u64()? as usize - 1] = change["after"].as_str()?;
    }
    Some(lines.join("\n"))
}

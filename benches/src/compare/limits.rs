//! Each bundle on its judge's most demanding input, against the judge's limits.

use crate::programs::Programs;
use crate::timing::{Job, median};
use anyhow::{Context, Result, ensure};
use hanoi_bundler::Workspace;
use hanoi_catalogue::Problem;
use hanoi_run::process::{self, End, Limits};
use itertools::Itertools;
use std::fs;
use std::process::Command;

const ROUNDS: usize = 9;
const SHOWN: usize = 3;

/// The worst few in time and in memory. Every problem's shares go to stderr.
pub fn table(workspace: &Workspace, programs: &Programs) -> Result<String> {
    let (oracle, input) = (&workspace.verifier.oracle, programs.folder.path().join("largest"));
    let mut shares = Vec::new();
    for problem in workspace.catalogue.problems.iter().filter(|problem| oracle.has_spec(problem)) {
        fs::write(&input, oracle.largest(problem)?)?;
        let ours = Job::new(&programs.bundles[&problem.id], &[], &input);
        let bytes = ours.output(&programs.folder.path().join("output"))?.bytes.to_string();
        let floor = Job::new(&programs.rivals["floor.rs"], &[&bytes], &input);
        let [time, memory] = beyond_the_floor(problem, &ours, &floor)?;
        eprintln!("{:24} {time:5.1}% of the time, {memory:5.1}% of the memory", problem.id);
        shares.push((&problem.id, [time, memory]));
    }
    let row = |(at, limit): (usize, &str)| {
        let worst = shares.iter().k_largest_by(SHOWN, |a, b| a.1[at].total_cmp(&b.1[at]));
        let cells = worst.map(|(id, shares)| format!("`{id}` {:.1}%", shares[at]));
        format!("| {limit} | {} |\n", cells.format(", "))
    };
    Ok(format!(
        "| limit | the largest shares of it, among {} problems |\n| --- | --- |\n{}",
        shares.len(),
        ["time", "memory"].into_iter().enumerate().map(row).format("")
    ))
}

/// The percentages of the time and memory limits that `ours` takes over what `floor` does.
fn beyond_the_floor(problem: &Problem, ours: &Job, floor: &Job) -> Result<[f64; 2]> {
    let mut extras = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        let (ours, floor) = (usage(ours)?, usage(floor)?);
        (0..2).for_each(|at| extras[at].push(ours[at] - floor[at]));
    }
    let [ms, mb] = extras.map(|extra| 100.0 * median(extra).max(0.0));
    Ok([
        ms / f64::from(problem.limits.time_ms.value),
        mb / f64::from(problem.limits.memory_mb.value),
    ])
}

/// CPU time in milliseconds, and peak memory in MB.
fn usage(job: &Job) -> Result<[f64; 2]> {
    let mut command = Command::new(&job.program);
    command.args(&job.arguments);
    let run = process::run(command, &job.input, &Limits::NONE)?;
    let succeeded = matches!(run.end, End::Exited(status) if status.success());
    ensure!(succeeded, "{} failed", job.program.display());
    let (time, bytes) = run.time.zip(run.peak_bytes).context("a run was not measured")?;
    Ok([time.as_secs_f64() * 1e3, bytes as f64 / f64::from(1 << 20)])
}

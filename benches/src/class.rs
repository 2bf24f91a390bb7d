//! How marking a class compares with only compiling it, and how it grows with the class.

use anyhow::{Result, ensure};
use clap::Parser;
use hanoi_bundler::Workspace;
use hanoi_run::cores;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// `NUMBER` makes each student's differ, so that none comes from the cache.
const HOMEWORK: &str = r#"#include <stdio.h>
int student = NUMBER;
void hanoi(int n, char from, char to, char spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    printf("Move disk %d from %c to %c\n", n, from, to);
    hanoi(n - 1, spare, to, from);
}
int main(void) {
    int n;
    printf("How many disks? ");
    scanf("%d", &n);
    hanoi(n, 'A', 'C', 'B');
    return 0;
}
"#;
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Times a class of small C homeworks beside compiling them, and beside a class ten times as large
#[derive(Parser)]
struct Options {
    /// The size of the smaller class
    #[arg(long, default_value_t = 100)]
    students: usize,
    /// How often the smaller class is compiled and marked; the median counts
    #[arg(long, default_value = "5")]
    rounds: std::num::NonZeroUsize,
    /// The program to time, in place of a release build of this clone
    #[arg(long)]
    program: Option<PathBuf>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let Options { students, rounds, program, .. } = Options::parse();
    let program = match program {
        Some(program) => program,
        None => Workspace::current()?.build("release", ["hanoi-cli"])?["hanoi-cli"].clone(),
    };
    let (small, large) = (Class::of(students)?, Class::of(10 * students)?);
    let round = |_| Ok((small.compile()?, small.mark(&program)?));
    let mut rounds = (0..rounds.get()).map(round).collect::<Result<Vec<_>>>()?;
    let ratio = |(compiling, marking): &(f64, Usage)| marking.seconds / compiling;
    rounds.sort_by(|one, other| ratio(one).total_cmp(&ratio(other)));
    let (median, many) = (&rounds[rounds.len() / 2], large.mark(&program)?);
    let (compiling, few) = median;

    println!("| work, on {} cores | seconds | ratio | hanoi's own peak memory |", cores::count());
    println!("| --- | ---: | ---: | ---: |");
    println!("| compiling {students} with `gcc -O2` | {compiling:.2} | | |");
    let growth = many.seconds / few.seconds;
    for (count, usage, ratio) in [(students, few, ratio(median)), (10 * students, &many, growth)] {
        let Usage { seconds, megabytes } = usage;
        println!(
            "| marking {count} | {seconds:.2} | {ratio:.2} times the row above | {megabytes:.1} MB |"
        );
    }
    Ok(())
}

struct Usage {
    seconds: f64,
    megabytes: f64,
}

/// A Moodle export, unpacked.
struct Class {
    folder: tempfile::TempDir,
    sources: Vec<PathBuf>,
}

impl Class {
    fn of(students: usize) -> Result<Class> {
        let (folder, mut sources) = (tempfile::tempdir()?, Vec::new());
        for number in 0..students {
            let own =
                folder.path().join(format!("Student {number}_{number}_assignsubmission_file"));
            fs::create_dir(&own)?;
            fs::write(own.join("hanoi.c"), HOMEWORK.replace("NUMBER", &number.to_string()))?;
            sources.push(own.join("hanoi.c"));
        }
        Ok(Class { folder, sources })
    }

    /// The seconds that it takes on all cores.
    fn compile(&self) -> Result<f64> {
        let (binaries, started) = (tempfile::tempdir()?, Instant::now());
        cores::share(cores::count(), self.sources.iter().map(Ok), |place, source| {
            let binary = binaries.path().join(place.to_string());
            let status =
                Command::new("gcc").args(["-O2", "-w", "-o"]).arg(binary).arg(source).status()?;
            ensure!(status.success(), "{} does not compile", source.display());
            Ok(true)
        })?;
        Ok(started.elapsed().as_secs_f64())
    }

    /// With an empty cache.
    fn mark(&self, program: &Path) -> Result<Usage> {
        let scratch = tempfile::tempdir()?;
        let rows = scratch.path().join("rows.csv");
        let mut command = Command::new(program);
        command.args(["judge", "--csv"]).arg(self.folder.path()).stdout(File::create(&rows)?);
        command.env("HANOI_CACHE", scratch.path().join("cache"));
        let started = Instant::now();
        let mut child = command.spawn()?;
        let pid = Pid::from_u32(child.id());
        let watcher = thread::spawn(move || peak_bytes(pid));
        let (status, seconds) = (child.wait()?, started.elapsed().as_secs_f64());
        let right = fs::read_to_string(rows)?.matches(",right,").count();
        ensure!(status.success() && right == self.sources.len(), "only {right} were judged right");
        let bytes = watcher.join().expect("the watcher does not panic");
        Ok(Usage { seconds, megabytes: bytes as f64 / f64::from(1 << 20) })
    }
}

/// Looks until the process has ended. The system's own count would hold the compilers' memory too.
fn peak_bytes(pid: Pid) -> u64 {
    let (mut system, memory) = (System::new(), ProcessRefreshKind::nothing().with_memory());
    let look = || {
        thread::sleep(BETWEEN_LOOKS);
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, memory);
        system.process(pid).map(|process| process.memory())
    };
    std::iter::from_fn(look).max().unwrap_or(0)
}

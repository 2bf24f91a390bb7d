//! Runs a program under limits of time, memory and output. Several threads may do so at once.

mod ending;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;
mod limits;
#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
mod probe;
mod space;
mod streams;
mod supervision;

pub(crate) use ending::forbidden;
pub use ending::{crashed, describe};
pub use family::set_limits;
pub use limits::{End, Limits};
pub use space::check_space;
pub use supervision::{Supervision, check_interruption, supervise};

use crate::confinement::{Cell, Refusal};
use anyhow::{Context, Result, bail, ensure};
use family::Family;
use hanoi_messages::say;
use limits::Measures;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};
use streams::Streams;
use tempfile::NamedTempFile;

/// The cap on wall time, in time limits.
const WALL_FACTOR: u32 = 3;
/// A running program is measured often at first, then less often, and a tool only so. Its end is
/// noticed at once.
const FIRST_TICK: Duration = Duration::from_millis(4);
const LAST_TICK: Duration = Duration::from_millis(20);
/// A longer gap between ticks means that we were suspended, as by Ctrl-Z, and is not counted.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// Far more than a compiler needs for one source.
const TOOL: Limits =
    Limits { time: Duration::from_secs(60), memory_bytes: 2 << 30, output_bytes: 64 << 20 };

/// A figure that was not measured is `None`.
pub struct Run {
    pub end: End,
    /// The bound of its confinement that it has passed. It then counts as crashed.
    pub overstepped: Option<Refusal>,
    /// CPU time.
    pub time: Option<Duration>,
    pub wall_time: Duration,
    pub peak_bytes: Option<u64>,
    /// When it was last measured, its stack was most of its memory.
    pub mostly_stack: bool,
    /// How many system calls it made to write.
    pub writes: Option<u64>,
    pub stdout: NamedTempFile,
    /// The file that the output variable names, if it was written.
    pub named_output: Option<NamedTempFile>,
    /// The end of what the program wrote there.
    pub stderr: Vec<u8>,
}

/// Runs `command` on the file `input`, as a judge would.
pub fn run(mut command: Command, input: &Path, limits: &Limits) -> Result<Run> {
    set_limits(&mut command, limits);
    run_with(command, File::open(input)?.into(), limits, None)
}

/// [`Command::output`] for a compiler or another tool. An interruption stops it, and one that runs
/// away is an error.
pub fn output(command: Command) -> Result<Output> {
    output_within(command, &TOOL)
}

/// [`output`] under other limits, for a whole build.
pub fn output_within(command: Command, limits: &Limits) -> Result<Output> {
    output_of(command, limits, None)
}

/// [`output`] for a tool that may be confined.
pub(crate) fn output_in(command: Command, cell: Option<Cell>) -> Result<Output> {
    output_of(command, &TOOL, cell)
}

fn output_of(command: Command, limits: &Limits, cell: Option<Cell>) -> Result<Output> {
    let program = command.get_program().display().to_string();
    let Run { end, overstepped, stdout, stderr, wall_time, .. } =
        run_watched(command, Stdio::null(), limits, None, cell, LAST_TICK)?;
    if let Some(cause) = overstepped {
        bail!(say!("process-tool-overstepped", program = program, cause = cause));
    }
    match end {
        End::Exited(status) => Ok(Output { status, stdout: fs::read(stdout)?, stderr }),
        End::OutOfTime | End::Stalled => {
            bail!(say!("process-tool-time", program = program, seconds = wall_time.as_secs()))
        }
        End::OutOfMemory => {
            bail!(say!("process-tool-memory", program = program, mb = limits.memory_bytes >> 20))
        }
        End::Flooded => {
            bail!(say!("process-tool-output", program = program, mb = limits.output_bytes >> 20))
        }
    }
}

/// The environment variable `output_variable` names a second file that the program may write.
///
/// It is an error, not an [`End`], if the program could not start or may have lacked room to write.
pub fn run_with(
    command: Command,
    input: Stdio,
    limits: &Limits,
    output_variable: Option<&str>,
) -> Result<Run> {
    run_in(command, input, limits, output_variable, None)
}

/// [`run_with`] for a program that may be confined.
pub(crate) fn run_in(
    command: Command,
    input: Stdio,
    limits: &Limits,
    output_variable: Option<&str>,
    cell: Option<Cell>,
) -> Result<Run> {
    run_watched(command, input, limits, output_variable, cell, FIRST_TICK)
}

fn run_watched(
    mut command: Command,
    input: Stdio,
    limits: &Limits,
    output_variable: Option<&str>,
    mut cell: Option<Cell>,
    first_tick: Duration,
) -> Result<Run> {
    check_interruption()?;
    let streams = Streams::attach(command.stdin(input), output_variable)?;
    if let Some(cell) = &mut cell {
        (cell.streams, cell.output_bytes) = (streams.paths(), limits.output_bytes);
    }
    let cell = cell.as_ref();
    let mut clock = Clock { counted: Duration::ZERO, read_at: Instant::now() };
    let started = Family::start(&mut command, cell);
    let program = command.get_program().display();
    let mut family = started.with_context(|| say!("process-cannot-run", program = program))?;

    let watched = watch(&mut family, &streams, limits, cell, &mut clock, first_tick);
    let wall_time = clock.read();
    let (status, used) = family.finish()?;
    let (seen, stopped) = watched?;
    check_interruption()?;
    streams.check_room()?;
    ensure!(!ending::hit_the_size_limit(status), say!("process-size-limit-hit"));
    ensure!(!ending::lacked_a_library(status), say!("process-no-library", program = program));

    let used = seen.then(used);
    let (stopped, overstepped) = match stopped {
        Some(Stop::Limit(end)) => (Some(end), None),
        Some(Stop::Bound(refusal)) => (None, Some(refusal)),
        None => (None, overstepped(cell, used)),
    };
    let end = match overstepped.and(forbidden()) {
        Some(status) => End::Exited(status),
        None => {
            limits.broken_by(used, streams.printed()).or(stopped).unwrap_or(End::Exited(status))
        }
    };
    let (stdout, named_output, stderr) = streams.close()?;
    Ok(Run {
        end,
        overstepped,
        time: used.time,
        wall_time,
        peak_bytes: used.bytes,
        mostly_stack: used.stack_bytes > used.bytes.map(|bytes| bytes / 2),
        writes: used.writes,
        stdout,
        named_output,
        stderr,
    })
}

enum Stop {
    Limit(End),
    Bound(Refusal),
}

fn overstepped(cell: Option<&Cell>, used: Measures) -> Option<Refusal> {
    cell?.overstepped(used.processes, used.threads, used.hidden_bytes)
}

/// Measures the family until the program ends, or gives the reason to stop it.
fn watch(
    family: &mut Family,
    streams: &Streams,
    limits: &Limits,
    cell: Option<&Cell>,
    clock: &mut Clock,
    first_tick: Duration,
) -> Result<(Measures, Option<Stop>)> {
    let mut seen = Measures::default();
    while !family.ends_within((clock.read() / 16).clamp(first_tick, LAST_TICK))? {
        check_interruption()?;
        streams.tend()?;
        seen = seen.then(family.measure(limits));
        let had = clock.read().saturating_sub(seen.queued);
        let stalled = (had > limits.time.saturating_mul(WALL_FACTOR)).then_some(End::Stalled);
        let broken = limits.broken_by(seen, streams.printed()).or(stalled).map(Stop::Limit);
        if let stop @ Some(_) = overstepped(cell, seen).map(Stop::Bound).or(broken) {
            return Ok((seen, stop));
        }
    }
    Ok((seen, None))
}

/// Wall time, less the time for which this process was suspended.
struct Clock {
    counted: Duration,
    read_at: Instant,
}

impl Clock {
    fn read(&mut self) -> Duration {
        let last = std::mem::replace(&mut self.read_at, Instant::now());
        self.counted += (self.read_at - last).min(LONGEST_GAP);
        self.counted
    }
}

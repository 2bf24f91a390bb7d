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

pub use ending::{crashed, describe};
pub use family::confine;
pub use limits::{End, Limits};
pub use space::check_space;
pub use supervision::{Supervision, check_interruption, supervise};

use anyhow::{Context, Result, bail, ensure};
use family::Family;
use hanoi_messages::say;
use limits::Usage;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};
use streams::Streams;
use tempfile::NamedTempFile;

/// The cap on wall time, in time limits.
const WALL_FACTOR: u32 = 3;
/// A running program is measured often at first, then less often. Its end is noticed at once.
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
    confine(&mut command, limits);
    run_with(command, File::open(input)?.into(), limits, None)
}

/// [`Command::output`] for a compiler or another tool. An interruption stops it, and one that runs
/// away is an error.
pub fn output(command: Command) -> Result<Output> {
    output_within(command, &TOOL)
}

/// [`output`] under other limits, for a whole build.
pub fn output_within(command: Command, limits: &Limits) -> Result<Output> {
    let program = command.get_program().display().to_string();
    let Run { end, stdout, stderr, wall_time, .. } =
        run_with(command, Stdio::null(), limits, None)?;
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
    mut command: Command,
    input: Stdio,
    limits: &Limits,
    output_variable: Option<&str>,
) -> Result<Run> {
    check_interruption()?;
    let streams = Streams::attach(command.stdin(input), output_variable)?;
    let mut clock = Clock { counted: Duration::ZERO, read_at: Instant::now() };
    let started = Family::start(&mut command);
    let program = command.get_program().display();
    let mut family = started.with_context(|| say!("process-cannot-run", program = program))?;

    let watched = watch(&mut family, &streams, limits, &mut clock);
    let wall_time = clock.read();
    let (status, used) = family.finish()?;
    let (seen, stopped) = watched?;
    check_interruption()?;
    streams.check_room()?;
    ensure!(!ending::hit_the_size_limit(status), say!("process-size-limit-hit"));
    ensure!(!ending::lacked_a_library(status), say!("process-no-library", program = program));

    let used = seen.then(used);
    let end = limits.broken_by(used, streams.printed()).or(stopped).unwrap_or(End::Exited(status));
    let (stdout, named_output, stderr) = streams.close()?;
    Ok(Run {
        end,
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

/// Measures the family until the program ends, or gives the reason to stop it.
fn watch(
    family: &mut Family,
    streams: &Streams,
    limits: &Limits,
    clock: &mut Clock,
) -> Result<(Usage, Option<End>)> {
    let mut seen = Usage::default();
    while !family.ends_within((clock.read() / 16).clamp(FIRST_TICK, LAST_TICK))? {
        check_interruption()?;
        streams.tend()?;
        seen = seen.then(family.usage(limits));
        let had = clock.read().saturating_sub(seen.queued);
        let stalled = (had > limits.time.saturating_mul(WALL_FACTOR)).then_some(End::Stalled);
        if let stop @ Some(_) = limits.broken_by(seen, streams.printed()).or(stalled) {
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

//! Runs a homework as its author would at a terminal, and says how each run ended.

use super::boards;
use crate::report::homework::Intake;
use anyhow::Result;
use hanoi_messages::say;
use hanoi_run::build::{Call, Program, Ran};
use hanoi_run::cores;
use hanoi_run::process::{self, End, Limits};
use hanoi_run::scratch::Held;
use hanoi_source::regex;
use std::io::Read;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

/// Bytes for a few disks with a picture after each move, and for a tall tower.
pub const SHORT: u64 = 256 << 10;
pub const LONG: u64 = 32 << 20;
const TIME_MS: u64 = 3000;
/// A run that ends by waiting for input lasts three times as long as this.
const WAITING_MS: u64 = 250;
pub const AT_ONCE: usize = 3;
const MEMORY_MB: u64 = 256;

const OVERFLOW: &str = "RecursionError|StackOverflowError|Maximum call stack|overflowed its stack";
const NO_MORE_INPUT: &str = "EOFError|NoSuchElementException";

/// One way to give a program its n, which stands as `{n}`.
#[derive(Clone, Default, PartialEq)]
pub struct Way {
    pub typed: String,
    pub arguments: String,
    /// What it prints is boards, which are turned into moves.
    pub prints_boards: bool,
}

#[derive(Clone)]
pub struct Printed {
    pub text: String,
    pub ending: Ending,
    pub stderr: String,
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    /// With whatever exit code.
    Done,
    /// An exception or a crash, in a sentence.
    Failed(String),
    /// It ran out of stack or memory.
    Overflowed,
    Hung,
    Flooded,
    /// It slept, or wanted more input.
    Waiting,
}

pub struct Runner<'a> {
    program: &'a Program,
    reads_input: bool,
    /// It has been seen to go on asking after the input's end.
    loops: AtomicBool,
    garbled: AtomicBool,
}

impl Way {
    pub fn intake(&self) -> Intake {
        match self.arguments.is_empty() {
            true => Intake::Typed(self.typed.trim().replace('\n', " ")),
            false => Intake::Arguments(self.arguments.clone()),
        }
    }
}

impl Ending {
    /// A sentence, unless there is nothing to say.
    pub fn describe(&self) -> Option<String> {
        Some(match self {
            Ending::Done => return None,
            Ending::Failed(why) => why.clone(),
            Ending::Overflowed => say!("homework-overflowed"),
            Ending::Hung => say!("homework-hung"),
            Ending::Flooded => say!("homework-flooded"),
            Ending::Waiting => say!("homework-waiting"),
        })
    }

    /// What its author should know even after a right list.
    pub fn afterthought(&self) -> Option<String> {
        let Ending::Failed(why) = self else { return None };
        Some(say!("homework-failed-afterwards", ending = why))
    }
}

impl Runner<'_> {
    pub fn new(program: &Program, reads_input: bool) -> Runner<'_> {
        Runner { program, reads_input, loops: false.into(), garbled: false.into() }
    }

    pub fn printed_garbled_text(&self) -> bool {
        self.garbled.load(Relaxed)
    }

    /// A menu spins or crashes at the input's end, which it never meets at a terminal. Such a program
    /// is run with its input left open. Others are not, as they may read to the end before they start.
    pub fn run(&self, way: &Way, disks: u32, bytes: u64) -> Result<Printed> {
        let open = || -> Result<Option<Printed>> {
            let printed = self.once(way, disks, bytes, true)?.0;
            Ok(Some(printed).filter(|it| matches!(it.ending, Ending::Waiting | Ending::Done)))
        };
        let loops = self.loops.load(Relaxed);
        if loops && let Some(printed) = open()? {
            return Ok(printed);
        }
        let (closed, ran_away) = self.once(way, disks, bytes, false)?;
        if ran_away
            && self.reads_input
            && !loops
            && let Some(printed) = open()?
        {
            self.loops.fetch_or(closed.text != printed.text, Relaxed);
            return Ok(printed);
        }
        Ok(closed)
    }

    /// Also says whether it crashed or had to be stopped.
    fn once(&self, way: &Way, disks: u32, bytes: u64, keep_open: bool) -> Result<(Printed, bool)> {
        let fill = |text: &str| text.replace("{n}", &disks.to_string());
        let input = &Held::holding(fill(&way.typed).as_bytes())?;
        let arguments = &Vec::from_iter(way.arguments.split_whitespace().map(fill));
        let machine = self.program.language.and_then(|language| language.machine);
        let (extra_ms, extra_mb) = machine.map_or((0, 0), |it| (it.extra_ms, it.extra_mb));
        let limits = &Limits {
            time: Duration::from_millis(if keep_open { WAITING_MS } else { TIME_MS } + extra_ms),
            memory_bytes: (MEMORY_MB + extra_mb) << 20,
            output_bytes: bytes,
        };
        let call = Call { arguments, keep_open, ..Call::new(input, limits) };
        let Ran { run, stderr, .. } = cores::in_company(|| self.program.run(&call)).0?;

        let mut output = Vec::new();
        run.stdout.take(bytes).read_to_end(&mut output)?;
        let mut text = String::from_utf8_lossy(&output).into_owned();
        if matches!(run.end, End::Flooded | End::OutOfTime) {
            // It was stopped, perhaps in the middle of a move.
            text.truncate(text.rfind('\n').or(text.rfind(' ')).unwrap_or(text.len()));
        }
        if way.prints_boards {
            text = boards::as_moves(&text).unwrap_or_default();
        }
        self.garbled.fetch_or(text.contains(char::REPLACEMENT_CHARACTER), Relaxed);
        let ran_away = match run.end {
            End::Exited(status) => process::crashed(status),
            end => end != End::Stalled,
        };
        Ok((Printed { text, ending: ending(run.end, &stderr), stderr }, ran_away))
    }
}

fn ending(end: End, stderr: &str) -> Ending {
    let status = match end {
        End::Exited(status) => status,
        End::OutOfTime => return Ending::Hung,
        End::Stalled => return Ending::Waiting,
        End::OutOfMemory => return Ending::Overflowed,
        End::Flooded => return Ending::Flooded,
    };
    let exception =
        regex(r"(?m)^\w*Error\b.*|\b\w+Exception\b.*|panicked at.*").find_iter(stderr).last();
    match exception {
        _ if status.success() => Ending::Done,
        _ if regex(OVERFLOW).is_match(stderr) => Ending::Overflowed,
        _ if regex(NO_MORE_INPUT).is_match(stderr) => Ending::Waiting,
        _ if process::crashed(status) => Ending::Failed(process::describe(status)),
        Some(line) => {
            let why = String::from_iter(line.as_str().trim().chars().take(200));
            Ending::Failed(say!("homework-failed", why = why))
        }
        None => Ending::Done,
    }
}

/// Most of a run is spent starting up or waiting, so a few go on at once.
pub fn at_once<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    thread::scope(|scope| {
        let work = &work;
        let threads = Vec::from_iter(items.into_iter().map(|item| scope.spawn(move || work(item))));
        threads.into_iter().map(|thread| thread.join().expect("a run does not panic")).collect()
    })
}

//! Runs a homework as its author would at a terminal, and says how each run ended.

use super::harness::{self, HEIGHT_VARIABLE};
use super::trace::Trace;
use crate::causes::{exception, regex};
use crate::recipe::attempt;
use anyhow::Result;
use hanoi_messages::say;
use hanoi_run::build::{Built, Call, Ran, Recipe, build};
use hanoi_run::process::{self, End, Limits};
use hanoi_run::scratch::Held;
use hanoi_run::{Cache, cores};
use hanoi_source::Sources;
use hanoi_source::homework::{Recursion, reads_input, recursions};
use itertools::Itertools;
use std::collections::HashMap;
use std::io::Read;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

/// Up to so many disks, a program gets little room to print.
pub const FEW_DISKS: u32 = 4;
/// Bytes for a few disks with a picture after each move, and for a tall tower.
const SHORT: u64 = 256 << 10;
const LONG: u64 = 32 << 20;
/// The rest of a flood is more of the same, and takes long to read.
const FLOOD_LINES: usize = 1000;
const FLOOD_WIDTH: usize = 2000;
const TIME_MS: u64 = 2000;
/// For a program that is known not to end. One that waits lasts three times as long.
const BRIEF_MS: u64 = 200;
const MEMORY_MB: u64 = 256;

const OVERFLOW: &str = "RecursionError|StackOverflowError|Maximum call stack|overflowed its stack";
const NO_MORE_INPUT: &str = r"EOFError|NoSuchElementException.*\n.*Scanner";
/// A program that fails so may run well on its author's machine, or with other input.
const LACKING: &str = concat!(
    "ModuleNotFound|ImportError|Cannot find (module|package)|FileNotFound|ENOENT|Headless|AWTError",
    "|UnsatisfiedLink|TclError|(window|document)\\b.* is not|InputMismatch|NumberFormat|invalid literal",
    "|to unpack|ParseIntError|name '(raw_input|xrange|long)' is not",
);

/// One way to give a program its n, which stands as `{n}`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Way {
    pub typed: String,
    pub arguments: String,
    /// The harness gives it to the recursion, in place of the program's own.
    pub is_forced: bool,
    /// The moves are taken from the stacks that it changes, and not from what it prints.
    pub watches_stacks: bool,
}

pub struct Printed {
    pub text: String,
    pub trace: Trace,
    pub ending: Ending,
    pub stderr: String,
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    /// With whatever exit code.
    Done,
    /// An exception or a crash, in a sentence.
    Failed(String),
    /// The same for want of something that is not here.
    Lacking(String),
    /// It ran out of stack or memory.
    Overflowed,
    Hung,
    Flooded,
    /// It slept, or wanted more input.
    Waiting,
}

/// How a homework compiles, and so its edited copies will.
#[derive(Clone, Default)]
pub struct Manner {
    pub is_watched: bool,
    pub dialect: String,
}

/// A homework that has been built.
pub struct Subject<'a> {
    pub sources: &'a Sources,
    /// Those whose calls a trace has. There are none if it compiles only without the harness.
    pub recursions: Vec<Recursion<'a>>,
    pub built: Built,
    pub manner: Manner,
    pub reads_input: bool,
    /// It has been seen to go on asking after the input's end, or to run on in silence.
    asks_on: AtomicBool,
    hangs: AtomicBool,
    runs: Mutex<HashMap<(Way, u32), Arc<Printed>>>,
}

impl Ending {
    /// A sentence, unless there is nothing to say.
    pub fn describe(&self) -> Option<String> {
        Some(match self {
            Ending::Done => return None,
            Ending::Failed(why) | Ending::Lacking(why) => why.clone(),
            Ending::Overflowed => say!("homework-overflowed"),
            Ending::Hung => say!("homework-hung"),
            Ending::Flooded => say!("homework-flooded"),
            Ending::Waiting => say!("homework-waiting"),
        })
    }
}

impl<'a> Subject<'a> {
    /// The error may be the compiler's, and is then of the sources as they are.
    pub fn build(sources: &'a Sources, cache: &Cache) -> Result<Subject<'a>> {
        let watched = |dialect: &str| Manner { is_watched: true, dialect: dialect.into() };
        if let Some(subject) = Subject::like(sources, &watched(""), cache)? {
            return Ok(subject);
        }
        let built = build(&harness::unwatched(sources), cache)?;
        let again = (!built.dialect.is_empty())
            .then(|| Subject::like(sources, &watched(&built.dialect), cache));
        let manner = Manner { is_watched: false, dialect: built.dialect.clone() };
        Ok(again
            .transpose()?
            .flatten()
            .unwrap_or_else(|| Subject::new(sources, Vec::new(), built, manner)))
    }

    /// Builds it in one try, as another has been built.
    pub fn like(
        sources: &'a Sources,
        manner: &Manner,
        cache: &Cache,
    ) -> Result<Option<Subject<'a>>> {
        let found = if manner.is_watched { recursions(sources) } else { Vec::new() };
        let recipe = match manner.is_watched {
            true => harness::watched(sources, &found, &[]),
            false => harness::unwatched(sources),
        };
        let built = attempt(&Recipe { dialect: Some(manner.dialect.clone()), ..recipe }, cache)?;
        Ok(built.map(|built| Subject::new(sources, found, built, manner.clone())))
    }

    /// For an experiment, which tells nothing if it does not compile.
    pub fn attempt(
        sources: &'a Sources,
        recipe: impl FnOnce(&[Recursion]) -> Recipe,
        cache: &Cache,
    ) -> Result<Option<Subject<'a>>> {
        let found = recursions(sources);
        Ok(attempt(&recipe(&found), cache)?
            .map(|built| Subject::new(sources, found, built, Manner::default())))
    }

    fn new(
        sources: &'a Sources,
        recursions: Vec<Recursion<'a>>,
        built: Built,
        manner: Manner,
    ) -> Subject<'a> {
        let (reads_input, runs) = (reads_input(sources), Mutex::default());
        Subject {
            sources,
            recursions,
            built,
            manner,
            reads_input,
            asks_on: false.into(),
            hangs: false.into(),
            runs,
        }
    }

    /// Whether its runs end only when they are stopped, so that each costs time.
    pub fn lingers(&self) -> bool {
        self.asks_on.load(Relaxed) || self.hangs.load(Relaxed)
    }

    /// No run is made twice.
    pub fn run(&self, way: &Way, disks: u32) -> Result<Arc<Printed>> {
        let (key, runs) = ((way.clone(), disks), || self.runs.lock().expect("no holder panics"));
        if let Some(printed) = runs().get(&key) {
            return Ok(printed.clone());
        }
        let printed = Arc::new(self.run_again(way, disks)?);
        runs().insert(key, printed.clone());
        Ok(printed)
    }

    /// A menu spins or crashes at the input's end, which it never meets at a terminal. Such a program
    /// is run with its input left open. Others are not, as they may read to the end before they start.
    fn run_again(&self, way: &Way, disks: u32) -> Result<Printed> {
        let open = || -> Result<Option<Printed>> {
            let printed = self.once(way, disks, true)?.0;
            Ok(Some(printed).filter(|it| matches!(it.ending, Ending::Waiting | Ending::Done)))
        };
        let asks_on = self.asks_on.load(Relaxed);
        if asks_on && let Some(printed) = open()? {
            return Ok(printed);
        }
        let (closed, was_stopped) = self.once(way, disks, false)?;
        // What happens within the recursion has nothing to do with the input's end.
        let is_inside = closed.trace.starts.len() == 1
            && closed.trace.calls.first().is_some_and(|call| !call.has_returned())
            && disks <= FEW_DISKS
            && closed.trace.disks() == Some(disks);
        if was_stopped
            && self.reads_input
            && !is_inside
            && !self.lingers()
            && let Some(printed) = open()?
        {
            self.asks_on.fetch_or(printed.ending == Ending::Waiting, Relaxed);
            return Ok(printed);
        }
        self.hangs.fetch_or(closed.ending == Ending::Hung && disks <= FEW_DISKS, Relaxed);
        Ok(closed)
    }

    /// Also says whether it crashed or had to be stopped.
    fn once(&self, way: &Way, disks: u32, keep_open: bool) -> Result<(Printed, bool)> {
        let fill = |text: &str| text.replace("{n}", &disks.to_string());
        let input = &Held::holding(fill(&way.typed).as_bytes())?;
        let arguments = &Vec::from_iter(way.arguments.split_whitespace().map(fill));
        let environment =
            &Vec::from_iter(way.is_forced.then(|| (HEIGHT_VARIABLE, disks.to_string())));
        let machine = self.sources.language().machine;
        let (extra_ms, extra_mb) = machine.map_or((0, 0), |it| (it.extra_ms, it.extra_mb));
        let ms = if keep_open || self.hangs.load(Relaxed) { BRIEF_MS } else { TIME_MS };
        let limits = &Limits {
            time: Duration::from_millis(ms + extra_ms),
            memory_bytes: (MEMORY_MB + extra_mb) << 20,
            output_bytes: if disks <= FEW_DISKS { SHORT } else { LONG },
        };
        let call = Call { arguments, environment, keep_open, ..Call::new(input, limits) };
        let ran = cores::in_company(|| self.built.program.run(&call)).0?;

        let mut output = Vec::new();
        ran.run.stdout.as_file().take(limits.output_bytes).read_to_end(&mut output)?;
        if ran.run.end == End::Flooded
            || ran.run.end == End::OutOfTime && output.len() as u64 > SHORT
        {
            let most = if disks <= FEW_DISKS { FLOOD_LINES } else { 4 * FLOOD_LINES };
            let lines = output.split_inclusive(|&byte| byte == b'\n').take(most);
            let lengths = lines.map(<[u8]>::len).take_while_inclusive(|&it| it < FLOOD_WIDTH);
            output.truncate(lengths.map(|it| it.min(FLOOD_WIDTH)).sum());
        }
        let (mut text, trace) = Trace::of(&String::from_utf8_lossy(&output));
        let (end, ending) =
            (ran.run.end, if trace.ran_away { Ending::Overflowed } else { ending(&ran) });
        let has_returned = trace.calls.first().is_some_and(|call| call.has_returned());
        if end == End::Flooded || end == End::OutOfTime && !has_returned {
            // It was stopped, perhaps in the middle of a move.
            text.truncate(text.rfind('\n').or(text.rfind(' ')).unwrap_or(text.len()));
        }
        if way.watches_stacks {
            text = trace.moves_of_the_stacks().unwrap_or_default();
        }
        let was_stopped = match end {
            End::Exited(status) => process::crashed(status) || trace.ran_away,
            end => end != End::Stalled,
        };
        Ok((Printed { text, trace, ending, stderr: ran.stderr }, was_stopped))
    }
}

fn ending(Ran { run, stderr, refused, .. }: &Ran) -> Ending {
    static SIGNS: LazyLock<[regex_lite::Regex; 3]> =
        LazyLock::new(|| [OVERFLOW, NO_MORE_INPUT, LACKING].map(regex));
    let status = match run.end {
        End::Exited(status) if status.success() => return Ending::Done,
        End::Exited(status) => status,
        End::OutOfTime => return Ending::Hung,
        End::Stalled => return Ending::Waiting,
        End::OutOfMemory => return Ending::Overflowed,
        End::Flooded => return Ending::Flooded,
    };
    let why = exception(stderr).map(|it| it.text);
    let why = why.or_else(|| process::crashed(status).then(|| process::describe(status)));
    match (SIGNS.each_ref().map(|sign| sign.is_match(stderr)), why, refused) {
        ([true, ..], ..) => Ending::Overflowed,
        ([_, true, _], ..) => Ending::Waiting,
        (.., Some(refused)) => Ending::Lacking(refused.to_string()),
        ([.., true], Some(why), _) => Ending::Lacking(why),
        (_, Some(why), _) => Ending::Failed(why),
        (_, None, _) => Ending::Done,
    }
}

/// Most of a run is spent starting up or waiting, so a few go on at once.
pub fn at_once<T: Send, R: Send + Sync>(
    items: Vec<T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let results = Vec::from_iter(items.iter().map(|_| std::sync::OnceLock::new()));
    cores::share(cores::count().min(items.len()), items.into_iter().map(Ok), |index, item| {
        Ok(results[index].set(work(item)?).is_ok())
    })?;
    Ok(results.into_iter().filter_map(std::sync::OnceLock::into_inner).collect())
}

//! The calls that a run has made. The harness writes marks into the program's output, so that it is
//! known what each call printed. A mark is a letter and a value between [`OPEN`] and [`CLOSE`]:
//!
//! | mark | meaning |
//! | --- | --- |
//! | `s7 3` | line 7 starts a recursion on 3 disks |
//! | `c5` | line 5 is about to make an inner call |
//! | `(0`, `=3`, `=A`, `)` | a call of function 0 begins, has these values, and ends |
//! | `=@12` | a value that has no name, only an identity |
//! | `b3 2,,1` | the lists that a script's first call got for pegs have changed to these |
//! | `r` | what follows was returned, and not printed |
//! | `!` | the calls are nested too deeply for any tower, and the run ends |
//!
//! At most the first 256 calls are reported.

use itertools::Itertools;
use std::ops::Range;

const OPEN: &str = "\x1e\x1e";
const CLOSE: char = '\x1f';

#[derive(Clone, Default)]
pub struct Trace {
    pub starts: Vec<Start>,
    /// In the order in which they began.
    pub calls: Vec<Call>,
    pub ran_away: bool,
    /// What each stack holds, after each change.
    pub boards: Vec<Vec<Vec<String>>>,
}

#[derive(Clone)]
pub struct Start {
    pub line: usize,
    pub disks: Option<u32>,
    /// How much had been printed.
    pub at: usize,
}

#[derive(Clone)]
pub struct Call {
    /// Its place among the recursions.
    pub function: usize,
    /// Where it was called, unless the source shows no such call.
    pub line: Option<usize>,
    /// The number of disks, and then the pegs.
    pub values: Vec<String>,
    pub parent: Option<usize>,
    /// What it has printed, which has no end unless it has returned.
    pub printed: Range<usize>,
}

impl Trace {
    /// Takes the marks out of an output, and gives what is left.
    pub fn of(output: &str) -> (String, Trace) {
        let mut pieces = output.split(OPEN);
        let (mut text, mut trace) =
            (pieces.next().unwrap_or_default().to_string(), Trace::default());
        let (mut open, mut line) = (Vec::new(), None);
        for piece in pieces {
            let (mark, after) = piece.split_once(CLOSE).unwrap_or((piece, ""));
            let (kind, value) = mark.split_at_checked(1).unwrap_or_default();
            match kind {
                "s" => {
                    // At a terminal, Enter keeps a prompt from running into the first move.
                    text.extend(text.ends_with(char::is_alphanumeric).then_some('\n'));
                    let (number, disks) = value.split_once(' ').unwrap_or_default();
                    line = number.parse().ok();
                    let (line, disks) = (line.unwrap_or(0), disks.trim().parse().ok());
                    trace.starts.push(Start { line, disks, at: text.len() });
                }
                "c" => line = value.parse().ok(),
                "(" => {
                    let (function, parent) =
                        (value.parse().unwrap_or(usize::MAX), open.last().copied());
                    let (line, printed) = (line.take(), text.len()..usize::MAX);
                    open.push(trace.calls.len());
                    trace.calls.push(Call { function, line, values: Vec::new(), parent, printed });
                }
                "=" => {
                    trace.calls.last_mut().into_iter().for_each(|it| it.values.push(value.into()))
                }
                ")" => {
                    open.pop().into_iter().for_each(|it| trace.calls[it].printed.end = text.len())
                }
                "b" => {
                    let stack = |text: &str| text.split_whitespace().map(String::from).collect();
                    trace.boards.push(value.split(',').map(stack).collect());
                }
                "!" => trace.ran_away = true,
                // A function that prints its moves may return them too.
                "r" if !text.trim().is_empty() => break,
                _ => {}
            }
            text += after;
        }
        (text, trace)
    }

    /// The moves between its boards, a line each, if each takes a disk from the end of one list to
    /// the end of another, or each from the front to the front.
    pub fn moves_of_the_stacks(&self) -> Option<String> {
        let between = |before: &Vec<Vec<String>>, after: &Vec<Vec<String>>, at_the_end: bool| {
            (0..before.len().min(3)).permutations(2).find_map(|pegs| {
                let (mut board, [from, to]) = (before.clone(), [pegs[0], pegs[1]]);
                let [top, place] = if at_the_end {
                    [board[from].len().checked_sub(1)?, board[to].len()]
                } else {
                    [0, 0]
                };
                let disk = (top < board[from].len()).then(|| board[from].remove(top))?;
                board[to].insert(place, disk);
                (board == *after)
                    .then(|| format!("{} -> {}\n", ["A", "B", "C"][from], ["A", "B", "C"][to]))
            })
        };
        let all = |at_the_end| {
            self.boards.iter().tuple_windows().map(|(a, b)| between(a, b, at_the_end)).collect()
        };
        [true, false].into_iter().find_map(all)
    }

    /// Whether the program has come as far as its recursion.
    pub fn has_begun(&self) -> bool {
        !self.starts.is_empty() || !self.calls.is_empty()
    }

    /// The n that its first recursion was started on.
    pub fn disks(&self) -> Option<u32> {
        self.starts.first()?.disks
    }

    /// The pegs that it was started with.
    pub fn pegs(&self) -> &[String] {
        self.calls.first().and_then(|call| call.values.get(1..)).unwrap_or_default()
    }
}

impl Call {
    pub fn disks(&self) -> Option<i64> {
        self.values.first()?.trim().parse().ok()
    }

    pub fn has_returned(&self) -> bool {
        self.printed.end != usize::MAX
    }
}

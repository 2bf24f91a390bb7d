//! The outputs of one program: its wording is learned from one of them, and reads them all.

use crate::agreement::Contest;
use crate::boards::Boards;
use crate::learn::{Evidence, Reading, Sample};
use crate::line::{Claim, Line};
use crate::options::Options;
use crate::output::{Item, Made, Output};
use crate::parts::Cutter;
use crate::printout::sample;
use crate::reader::Reader;
use crate::replay::Replay;
use crate::suspicion::Remark;
use crate::task::Task;
use crate::template::{Piece, Template};
use crate::total;
use crate::verdict::{Kind, Verdict};
use crate::wording::{Wording, are_widths};
use anyhow::{Context, Result, ensure};
use hanoi_messages::say;
use itertools::Itertools;
use regex_lite::{Regex, escape};

/// A program that has run away prints its list by the thousand.
const MOST_LISTS: usize = 64;

/// How a program prints its moves. Pegs are indices into [`Style::pegs`].
pub struct Style {
    wording: Wording,
    /// The program prints these, and no worded moves.
    boards: Option<Boards>,
    /// It calls its disks by their widths.
    has_sizes: bool,
    options: Options,
}

impl Style {
    /// Learns from an output, best of three disks or more. Its moves need not be right.
    pub fn learn(output: &str, disks: Option<u32>, options: &Options) -> Result<Style> {
        options.validate()?;
        let ((lines, is_whole), names) = (sample(output.as_bytes()), options.names()?);
        let mut readings =
            Sample { lines: &lines, names: &names, is_program: true }.readings(&options.formats);
        let output = Output::new(output);
        // Boards count only if no other lines are moves, for those may be wrong where they are right.
        let is_worded = |boards: &Boards, Reading { wording, evidence, .. }: &Reading| {
            let moves = lines.iter().filter(|line| !wording.all(line).is_empty());
            match evidence {
                Evidence::Slight => false,
                Evidence::Pegs => moves.filter(|line| !boards.show_in(line)).count() > 2,
                Evidence::Words => wording.moves > 2 && !wording.own()[0].words().contains('['),
            }
        };
        if let Some(boards) = Boards::learn(&output.lines)
            && !readings.iter().any(|reading| is_worded(&boards, reading))
        {
            let wording = Wording::usual(&boards.names);
            return Ok(Style {
                wording,
                boards: Some(boards),
                has_sizes: false,
                options: options.clone(),
            });
        }
        for reading in &mut readings {
            // Disks 2, 3 and 4 may be a tower of four whose smallest disk is never printed.
            reading.wording.sizes = sizes(&lines, &reading.wording)
                .filter(|it| are_widths(it) && (disks.is_some() || it[0] != 2))
                .unwrap_or_default();
        }
        // Any tower that the moves carry anywhere shows that they are read rightly.
        let task = |wording: &Wording| {
            let claims = Cutter::moves(wording, &lines).iter().map(|it| it.1.claim).collect_vec();
            let disks = disks.filter(|_| !is_whole).unwrap_or_else(|| height(&claims));
            let free = Options { from: None, to: None, ..options.clone() };
            task(wording, &free, disks, claims.first().map(|claim| claim.from))
        };
        let wording = Contest { lines: &lines, is_whole, task: &task }.choose(readings)?;
        ensure!(wording.moves > 0, say!("check-no-moves"));
        Ok(Style {
            has_sizes: !wording.sizes.is_empty(),
            wording,
            boards: None,
            options: options.clone(),
        })
    }

    /// The wording in quotes, or the two wordings.
    pub fn format(&self) -> String {
        match self.boards {
            Some(_) => say!("check-boards"),
            None => self.wording.quoted().join(", "),
        }
    }

    pub fn pegs(&self) -> &[String] {
        &self.wording.names.list
    }

    /// Whether the program prints only its stacks, so that its moves are what changes between them.
    pub fn is_boards(&self) -> bool {
        self.boards.is_some()
    }

    /// The moves as they are printed, whether or not they are legal. Only [`Style::replay`] says
    /// whether a line that may be another was left out.
    pub fn moves(&self, output: &str) -> Result<Vec<Made>> {
        let moves =
            self.items(&Output::new(output))?.into_iter().filter_map(Item::made).collect_vec();
        ensure!(!moves.is_empty(), say!("check-no-moves"));
        Ok(moves)
    }

    /// All text that is no move, in order: each line, or each piece of a line beside a move.
    pub fn remarks(&self, output: &str) -> Vec<String> {
        let items = self.items(&Output::new(output)).unwrap_or_default();
        items.into_iter().filter_map(|item| Some(item.remark()?.text.clone())).collect()
    }

    /// Cuts an output that solves several towers in turn, each under a heading or after a total.
    pub fn lists<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let output = Output::new(text);
        let items = self.items(&output).unwrap_or_default();
        let moves = items
            .iter()
            .enumerate()
            .filter_map(|(at, item)| Some((at, item.as_made()?)))
            .collect_vec();
        let spaces = moves.iter().tuple_windows().map(|(last, next)| next.1.line - last.1.line);
        let usual = spaces.min().unwrap_or(0);
        let cuts = moves.iter().tuple_windows().filter_map(|(&(start, last), &(end, next))| {
            let between = items[start..end].iter().filter_map(Item::remark);
            let mut between = between
                .filter(|line| Remark::new(&self.wording, line).habit().is_none())
                .peekable();
            let is_spaced = next.line - last.line > usual && self.wording.habits.is_empty();
            let is_cut = !self.is_boards() && (is_spaced || between.peek().is_some());
            let is_total = |line: &&Line| {
                line.number < next.line && total::bare(line).or(total::worded(line, 0)).is_some()
            };
            let line = between.rfind(is_total).map_or(last.line, |line| line.number);
            is_cut.then(|| {
                if line < next.line {
                    output.end_of(line)
                } else {
                    text.ceil_char_boundary(last.offset + 1)
                }
            })
        });
        let edges = [0].into_iter().chain(cuts.take(MOST_LISTS)).chain([text.len()]);
        edges.tuple_windows().map(|(start, end)| &text[start..end]).collect()
    }

    /// Replays an output. Unless the options name them, the goal is any other peg, and the tower
    /// stands on `start`, or where the list gets somewhere with it, or on the first peg.
    pub fn replay(&self, output: &str, disks: u32, start: Option<usize>) -> Result<Verdict> {
        let output = Output::new(output);
        let moves = self.items(&output)?.into_iter().filter_map(Item::made).collect_vec();
        let first = moves.first().map(|made| made.from);
        let mut verdict = match self.replay_from(&output, disks, start.or(first)) {
            Ok(verdict)
                if verdict.kind == Kind::Illegal && verdict.step <= 2 && start.is_none() =>
            {
                self.replay_from(&output, disks, None)?
            }
            verdict => verdict?,
        };
        ensure!(verdict.step > 0, say!("check-no-moves"));
        verdict.printed = match verdict.kind {
            Kind::Solved => None,
            Kind::Miscounted => Some(output.printed(verdict.line)),
            _ => moves.into_iter().nth(verdict.step as usize - 1).map(|made| made.printed),
        };
        Ok(verdict)
    }

    /// The first move that is not printed exactly in one of these formats, with these names. A
    /// prompt may come before the first move in its line.
    pub fn deviation(&self, text: &str, exact: &Options) -> Option<String> {
        let output = Output::new(text);
        let names = exact.names().ok().filter(|names| names.chosen).map(|names| names.list);
        let pegs = format!(
            "(?:{})",
            names.as_deref().unwrap_or(self.pegs()).iter().map(|it| escape(it)).join("|")
        );
        let field = |piece: &Piece| match piece {
            Piece::Text(text) => escape(text),
            Piece::Step | Piece::Disk => r"\d+".into(),
            Piece::From | Piece::To => pegs.clone(),
            Piece::Anything => ".*".into(),
        };
        let form = |format: &Template| format.0.iter().map(field).join("").trim().to_string();
        let forms = Some(exact.formats.iter().map(form).join("|")).filter(|it| !it.is_empty());
        let forms = forms.unwrap_or_else(|| format!(".*{pegs}.*{pegs}.*"));
        let [first, later] = ["", "^"].map(|start| Regex::new(&format!("{start}(?:{forms})$")));
        let (first, later) = (first.ok()?, later.ok()?);
        let mut moves = self.moves(text).ok()?.into_iter().enumerate();
        let deviates = |(index, made): &(usize, Made)| {
            let is_named = |peg| {
                names
                    .as_ref()
                    .is_none_or(|it| self.pegs().get(peg).is_some_and(|name| it.contains(name)))
            };
            let form = if *index == 0 { &first } else { &later };
            !is_named(made.from) || !is_named(made.to) || !form.is_match(&output.printed(made.line))
        };
        moves.find(deviates).map(|(_, made)| output.printed(made.line))
    }

    fn replay_from(&self, output: &Output, disks: u32, start: Option<usize>) -> Result<Verdict> {
        let wording = self.wording_of(output);
        let task = task(&wording, &self.options, disks, start)?;
        if let Some(boards) = &self.boards {
            let (moves, mut replay) =
                (boards.moves(&output.lines).with_context(no_boards)?, Replay::new(&task));
            let reading = moves.iter().try_for_each(|(claim, line)| replay.make(claim, *line));
            let verdict = replay.verdict(reading, &[])?;
            // Boards that come before each move do not show the last.
            let lacks_last =
                verdict.kind == Kind::Unfinished && (verdict.step + 2).is_power_of_two();
            ensure!(!lacks_last, no_boards());
            return Ok(verdict);
        }
        let mut reader = Reader::new(&wording, &task, false);
        let reading = output.lines.iter().try_for_each(|line| reader.take(line).map(drop));
        let reading = reading.and_then(|()| reader.finish());
        reader.verdict(reading)
    }

    fn items(&self, output: &Output) -> Result<Vec<Item>> {
        match &self.boards {
            Some(boards) => output.board_items(boards).with_context(no_boards),
            None => Ok(output.items(&self.wording_of(output))),
        }
    }

    /// The widths of the disks may change with their number.
    fn wording_of(&self, output: &Output) -> Wording {
        let sizes = self.has_sizes.then(|| sizes(&output.lines, &self.wording)).flatten();
        Wording { sizes: sizes.unwrap_or_default(), ..self.wording.clone() }
    }
}

fn no_boards() -> String {
    say!("check-no-boards")
}

/// The numbers that the disks go by, from the least, if that one makes half of the moves.
fn sizes(lines: &[Line], wording: &Wording) -> Option<Vec<u64>> {
    let sizes = Cutter::moves(wording, lines).into_iter().map(|(_, placed)| placed.found.disk);
    let sizes = sizes.collect::<Option<Vec<_>>>()?.into_iter().sorted().collect_vec();
    (sizes.first()? == &sizes[(sizes.len() - 1) / 2]).then(|| sizes.into_iter().dedup().collect())
}

/// The height of the tower that these moves take apart.
fn height(claims: &[Claim]) -> u32 {
    let start = claims.first().map(|claim| claim.from);
    let lost = claims.iter().scan(0, |lost, claim| {
        *lost += i64::from(Some(claim.from) == start) - i64::from(Some(claim.to) == start);
        Some(*lost)
    });
    // A part of the moves may carry a lower tower by chance, but in too many steps.
    lost.max().unwrap_or(1).clamp(1, 64).max((claims.len() + 1).ilog2().into()) as u32
}

/// A start that the options rule out gives way to the first peg that they allow.
fn task(wording: &Wording, options: &Options, disks: u32, start: Option<usize>) -> Result<Task> {
    let names = &wording.names.list;
    let from = |peg: usize| {
        let from = options.from.clone().or(Some(names.get(peg)?.clone()));
        let to = options.to.clone().or(Some("any".into()));
        Some(Task::new(&Options { from, to, ..options.clone() }, disks, wording))
    };
    let mut tasks = start.into_iter().chain([0, 1]).filter_map(from).collect_vec();
    tasks.swap_remove(tasks.iter().position(Result::is_ok).unwrap_or(0))
}

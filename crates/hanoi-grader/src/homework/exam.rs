//! Finds a way to give a program its n, and judges it at every n.
//!
//! The program may read n. If it fixes n, the harness gives its recursion another, or the number in
//! its text is changed. If its own start leads nowhere, its function is called from a start of ours.

use super::harness;
use super::intake::{self, Probe};
use super::list::{self, Finding, MAX_DISKS};
use super::series::{Climb, Series, USUAL_DISKS};
use super::subject::{Ending, FEW_DISKS, Manner, Printed, Subject, Way};
use super::totals::{self, Remarks};
use crate::report::homework::Fault;
use anyhow::Result;
use hanoi_messages::say;
use hanoi_replay::text::quote;
use hanoi_replay::{Options, Style};
use hanoi_run::Cache;
use hanoi_run::build::CompileError;
use hanoi_source::Sources;
use hanoi_source::homework::{Caller, Number, Recursion, callers, has_main, numbers};
use itertools::Itertools;
use std::sync::Arc;

/// A taller tower is not listed to its end.
const TALLEST: u32 = 16;
/// The calls for a taller tower are too many to be reported.
const WATCHED_DISKS: u32 = 6;
/// How far a program is tried if each n costs a build or a wait.
const DEAR_DISKS: u32 = 5;

#[derive(Clone, Copy)]
pub struct Examiner<'a> {
    /// The puzzle and the wording.
    pub list: &'a Options,
    pub input: Option<&'a str>,
    /// The n that the source fixes, or the largest to try.
    pub disks: Option<u32>,
    pub cache: &'a Cache,
}

pub struct Exam {
    pub route: Route,
    pub climb: Climb,
    pub style: Option<Style>,
    /// What the compiler said, which is why it refused if the route is `Unbuilt`.
    pub compiler: String,
    manner: Manner,
}

/// How a program has got its n.
#[derive(Clone, PartialEq)]
pub enum Route {
    Unbuilt,
    /// It reads n in this way.
    Given(Way),
    /// It has its own, which this line may show. The way gets it that far.
    Fixed {
        way: Way,
        disks: Option<u32>,
        line: Option<usize>,
    },
    /// We have made this call. `was_cut_off` if the program has one that we could not get it to make.
    Called {
        call: String,
        was_cut_off: bool,
    },
    /// Nothing came of this way, nor of any other.
    Lost(Way),
}

impl Examiner<'_> {
    pub fn examine(&self, sources: &Sources) -> Result<Exam> {
        self.examine_by(sources, None)
    }

    /// For an edited program, which need only be tried by the route of the original.
    pub fn again(&self, sources: &Sources, original: &Exam) -> Result<Exam> {
        match &original.route {
            Route::Unbuilt => self.examine(sources),
            Route::Called { call, .. } => {
                let same = callers(sources, None).into_iter().filter(|it| it.call == *call);
                Ok(self.call(same)?.unwrap_or_else(|| unbuilt(String::new())))
            }
            Route::Given(way) | Route::Fixed { way, .. } | Route::Lost(way) => {
                self.examine_by(sources, Some((way, &original.manner)))
            }
        }
    }

    fn examine_by(&self, sources: &Sources, known: Option<(&Way, &Manner)>) -> Result<Exam> {
        let called = || if known.is_some() { Ok(None) } else { self.call(callers(sources, None)) };
        if !has_main(sources)
            && let Some(exam) = called()?
        {
            return Ok(exam);
        }
        let subject = match known {
            None => Subject::build(sources, self.cache).map(Some),
            Some((_, manner)) => Subject::like(sources, manner, self.cache),
        };
        let subject = match subject {
            Ok(Some(subject)) => subject,
            Ok(None) => return Ok(unbuilt(String::new())),
            Err(error) => return Ok(unbuilt(error.downcast::<CompileError>()?.0)),
        };
        let probe = match known {
            // Most edits are refuted by one run.
            Some((way, _)) if !self.may_be_right(&*subject.run(way, FEW_DISKS)?) => {
                return Ok(unbuilt(String::new()));
            }
            Some((way, _)) => intake::probe(&subject, way.clone(), self.list)?,
            None => intake::find(&subject, self.input, self.list)?,
        };
        if let Some(exam) = self.by_its_stacks(&subject, &probe)? {
            return Ok(exam);
        }
        let (way, ending) = (probe.way.clone(), probe.four.ending.clone());
        let exam = match &probe.style {
            _ if probe.follows => {
                self.given(&subject, probe, Route::Given(way), known.is_some())?
            }
            _ if probe.four.trace.disks().is_some_and(|it| (1..=MAX_DISKS).contains(&it)) => {
                self.fixed(&subject, probe)?
            }
            Ok(style)
                if subject.recursions.is_empty()
                    || style.moves(&probe.four.text).is_ok_and(|it| it.len() > 2) =>
            {
                self.written(&subject, probe)?
            }
            _ => exam(&subject, Route::Lost(way), unread(&subject, &probe), None),
        };
        // A crash of its own is not passed over, and neither is an n that it has got wrong.
        let is_innocent =
            |printed: &Printed| !matches!(ending, Ending::Failed(_)) && !printed.trace.has_begun();
        match (&exam.route, exam.climb.shown.as_deref()) {
            (Route::Lost(_), Some(printed)) if is_innocent(printed) => {
                Ok(called()?.unwrap_or(exam))
            }
            _ => Ok(exam),
        }
    }

    /// For a script that moves its disks between lists, and prints at most how they end up. A list may
    /// be upside down or a copy, so this can prove a program only right.
    fn by_its_stacks(&self, subject: &Subject, probe: &Probe) -> Result<Option<Exam>> {
        let Printed { text, trace, ending, .. } = &*probe.four;
        let has_own_words = text.lines().count() + 1 >= trace.boards.len().max(8);
        if probe.style.is_ok() || trace.boards.len() < 2 || has_own_words || *ending != Ending::Done
        {
            return Ok(None);
        }
        let way = Way { watches_stacks: true, ..probe.way.clone() };
        let examiner = Examiner { disks: Some(WATCHED_DISKS), list: &Options::default(), ..*self };
        let probe = intake::probe(subject, way.clone(), examiner.list)?;
        let mut exam = match probe.follows {
            true => examiner.given(subject, probe, Route::Given(way), false)?,
            false if trace.disks().is_some_and(|it| (1..=WATCHED_DISKS).contains(&it)) => {
                examiner.fixed(subject, probe)?
            }
            false => return Ok(None),
        };
        exam.climb.notes = vec![say!("homework-stacks-watched")];
        let is_asked = self.list.formats.is_empty()
            && self.list.to.is_none()
            && self.list.from.is_none()
            && self.list.names.is_none();
        Ok((is_asked && matches!(exam.climb.finding, Finding::Right(_))).then_some(exam))
    }

    fn may_be_right(&self, Printed { text, ending, .. }: &Printed) -> bool {
        let solves = |style: Style| {
            style
                .lists(text)
                .into_iter()
                .chain([&**text])
                .any(|it| list::solution(&style, it).is_some())
        };
        match ending {
            Ending::Overflowed | Ending::Failed(_) => false,
            Ending::Flooded => true,
            _ => Style::learn(text, None, self.list).is_ok_and(solves),
        }
    }

    /// For a program whose moves follow the n of this probe's way.
    fn given(&self, subject: &Subject, probe: Probe, route: Route, is_brief: bool) -> Result<Exam> {
        let Ok(style) = &probe.style else {
            return Ok(exam(subject, route, self.failure(subject, &probe)?, None));
        };
        let climb = match list::judge(style, &probe.four, FEW_DISKS, None) {
            Finding::Right(_) | Finding::Miscounted(..) => {
                self.series(subject, &probe.way, style, None)?
            }
            finding if is_brief => finding.into(),
            _ if !probe.has_pegs && !probe.has_own_pegs(subject) => unread(subject, &probe),
            _ => self.series(subject, &probe.way, style, None)?,
        };
        Ok(exam(subject, route, climb, probe.style.ok()))
    }

    fn series(
        &self,
        subject: &Subject,
        way: &Way,
        style: &Style,
        own: Option<u32>,
    ) -> Result<Climb> {
        let most = self
            .disks
            .filter(|_| own.is_none() || way.watches_stacks)
            .or(subject.lingers().then_some(DEAR_DISKS));
        let run = &|disks| subject.run(way, disks).map(Some);
        Series { style, recursions: &subject.recursions, run, most, own }.climb()
    }

    /// For a program that has started its recursion on an n of ours, and given no list.
    fn failure(&self, subject: &Subject, probe: &Probe) -> Result<Climb> {
        let is_sound = probe.has_pegs || probe.has_own_pegs(subject);
        for disks in (1..=FEW_DISKS).filter(|_| is_sound && fails_inside(&probe.four)) {
            let printed = subject.run(&probe.way, disks)?;
            if fails_inside(&printed) && printed.trace.disks() == Some(disks) {
                return Ok(failed(printed, Some(disks)));
            }
        }
        Ok(unread(subject, probe))
    }

    /// For a program that starts its recursion on an n of its own. It is judged as it is written, and
    /// then at other heights.
    fn fixed(&self, subject: &Subject, probe: Probe) -> Result<Exam> {
        let start = probe.four.trace.starts[0].clone();
        let own = start.disks.expect("it has one");
        let route =
            Route::Fixed { way: probe.way.clone(), disks: Some(own), line: Some(start.line) };
        let is_cut =
            probe.four.ending == Ending::Flooded && (FEW_DISKS + 1..=TALLEST).contains(&own);
        let written = if is_cut { subject.run(&probe.way, own)? } else { probe.four.clone() };
        let way = Way {
            typed: probe.way.typed.replace("{n}", "4"),
            arguments: probe.way.arguments.replace("{n}", "4"),
            is_forced: true,
            ..probe.way
        };
        let forced = intake::probe(subject, way, self.list)?;
        // A list of a few moves teaches little, and a flood takes long.
        let prefers_forced = !(3..=6).contains(&own) && forced.four.ending == Ending::Done;
        let way = forced.way.clone();
        let style = match (&probe.style, &forced.style) {
            (_, Ok(_)) if prefers_forced => forced.style,
            (Ok(_), _) => probe.style,
            _ if fails_inside(&written) && own <= USUAL_DISKS => {
                return Ok(exam(subject, route, failed(written, Some(own)), None));
            }
            _ => return Ok(exam(subject, route, unread(subject, &probe), None)),
        };
        let style = style.expect("it was learned");
        let finding = self.as_written(&style, &written, own);
        if counts_from_zero(&style, &written, own) {
            let doubt = Finding::Doubt(say!("homework-from-zero", disks = own + 1, own = own));
            return Ok(exam(subject, route, as_shown(doubt, written), Some(style)));
        }
        let others = self.series(subject, &way, &style, Some(own))?;
        let climb = match (finding, &others.finding) {
            (Finding::Wrong(_) | Finding::Miscounted(..), Finding::Wrong(fault))
                if fault.disks > Some(own) =>
            {
                as_shown(self.as_written(&style, &written, own), written)
            }
            (_, Finding::Wrong(_) | Finding::Miscounted(..)) => others,
            (Finding::Right(_), _) => others,
            (Finding::Unclear(_), _)
                if own > USUAL_DISKS
                    && matches!(
                        written.ending,
                        Ending::Flooded | Ending::Hung | Ending::Overflowed
                    ) =>
            {
                others
            }
            (finding, _) => as_shown(finding, written),
        };
        Ok(exam(subject, route, climb, Some(style)))
    }

    /// A number that is the same at every n may still be a wrong total for the program's own.
    fn as_written(&self, style: &Style, printed: &Printed, own: u32) -> Finding {
        let finding = list::judge(style, printed, own, None);
        let Finding::Right(solution) = &finding else { return finding };
        let (moves, lines) = (solution.moves, style.remarks(&printed.text));
        match totals::near_miss(&Remarks { disks: own, moves, lines }) {
            Some(line) => Finding::Doubt(say!(
                "homework-near-total",
                disks = own,
                moves = moves,
                line = quote(line)
            )),
            None => finding,
        }
    }

    /// For a program that prints one list, and has no recursion that we can watch. Its n is the number
    /// in its text that changes the length of the list.
    fn written(&self, subject: &Subject, probe: Probe) -> Result<Exam> {
        let (way, sources) = (&probe.way, subject.sources);
        let printed = if probe.four.ending == Ending::Flooded {
            subject.run(way, TALLEST)?
        } else {
            probe.four.clone()
        };
        let learned = Style::learn(&printed.text, self.disks, self.list).ok();
        let style = learned.or(probe.style.ok()).expect("it was learned");
        let solved = style
            .lists(&printed.text)
            .iter()
            .filter_map(|it| list::solution(&style, it))
            .map(|it| it.disks)
            .max();
        let length = |printed: &Printed| style.moves(&printed.text).map_or(0, |moves| moves.len());
        let mut candidates = numbers(sources);
        candidates.retain(|it| (2..=MAX_DISKS).contains(&it.value));
        let meant = self.disks.or(solved);
        candidates.sort_by_key(|it| (Some(it.value) != meant, it.value < 3));
        let run = |number: &Number, disks: u32| -> Result<Option<Arc<Printed>>> {
            let changed = number.changed(sources, disks);
            let subject = Subject::like(&changed, &subject.manner, self.cache)?;
            subject.map(|it| it.run(way, disks)).transpose()
        };
        let mut found = None;
        for number in candidates.iter().take(4) {
            let lower = (number.value - 1).min(FEW_DISKS);
            let Some(other) = run(number, lower)? else { continue };
            let is_lower = list::solution(&style, &other.text).is_some_and(|it| it.disks == lower);
            if is_lower
                || solved.is_none()
                    && other.ending == Ending::Done
                    && (1..length(&printed)).contains(&length(&other))
                    && length(&printed).ilog2().abs_diff(number.value) <= 1
            {
                found = Some(number);
                break;
            }
        }
        let own = self.disks.or(found.map(|it| it.value));
        let route = Route::Fixed { way: way.clone(), disks: own, line: found.map(|it| it.line) };
        let is_too_tall = own > Some(TALLEST);
        let climb = match (own.or(solved).map(|own| self.as_written(&style, &printed, own)), found)
        {
            (Some(Finding::Right(_)), None) => as_shown(
                Finding::Doubt(say!("homework-one-height", disks = own.or(solved).unwrap_or(0))),
                printed,
            ),
            (Some(finding), Some(number))
                if matches!(finding, Finding::Right(_))
                    || is_too_tall && matches!(finding, Finding::Unclear(_)) =>
            {
                // Where the tower goes may have been worked out for its own n alone.
                let heights = (1..=DEAR_DISKS + 1)
                    .filter_map(|disks| run(number, disks).transpose().map(|it| Ok((disks, it?))));
                let runs: Vec<_> = heights.take(DEAR_DISKS as usize).collect::<Result<_>>()?;
                let run = &|disks| {
                    Ok(runs.iter().find(|(own, _)| *own == disks).map(|(_, it)| it.clone()))
                };
                Series { style: &style, recursions: &[], run, most: Some(DEAR_DISKS), own }
                    .climb()?
            }
            // It may read n in a way that we did not try.
            _ if subject.reads_input && found.is_none() && self.disks.is_none() => {
                as_shown(Finding::Unclear(say!("homework-ignores-n")), printed)
            }
            (Some(finding), _) => as_shown(finding, printed),
            (None, _) => as_shown(for_every_n(&style, &printed), printed),
        };
        Ok(exam(subject, route, climb, Some(style)))
    }

    /// Tries some calls of our own, and gives the first that settles the matter, or else the first.
    pub fn call(&self, callers: impl IntoIterator<Item = Caller>) -> Result<Option<Exam>> {
        let mut first = None;
        for Caller { sources: calling, call, class, is_safe, was_cut_off } in
            callers.into_iter().take(6)
        {
            let recipe = |found: &[Recursion]| harness::calling(&calling, found, class.as_deref());
            let Some(subject) = Subject::attempt(&calling, recipe, self.cache)? else { continue };
            let probe =
                intake::probe(&subject, Way { is_forced: true, ..Way::default() }, self.list)?;
            let (route, ran_away) =
                (Route::Called { call, was_cut_off }, probe.four.trace.ran_away);
            // What its own main part would have set up is missing.
            let has_crashed = matches!(probe.four.ending, Ending::Failed(_) | Ending::Lacking(_));
            let mut exam = match probe.follows && !has_crashed {
                true => self.given(&subject, probe, route, false)?,
                false => exam(&subject, route, unread(&subject, &probe), None),
            };
            match exam.climb.finding {
                Finding::Right(_) => return Ok(Some(exam)),
                Finding::Wrong(_) | Finding::Miscounted(..) if is_safe || ran_away => {
                    return Ok(Some(exam));
                }
                Finding::Wrong(_) | Finding::Miscounted(..) => {
                    exam.climb.finding = Finding::Unclear(say!("homework-other-pegs"))
                }
                _ => {}
            }
            first.get_or_insert(exam);
        }
        Ok(first)
    }
}

fn exam(subject: &Subject, route: Route, climb: Climb, style: Option<Style>) -> Exam {
    Exam {
        route,
        climb,
        style,
        compiler: subject.built.warnings.clone(),
        manner: subject.manner.clone(),
    }
}

fn unbuilt(compiler: String) -> Exam {
    Exam {
        route: Route::Unbuilt,
        climb: Finding::Unclear(String::new()).into(),
        style: None,
        compiler,
        manner: Manner::default(),
    }
}

fn as_shown(finding: Finding, printed: Arc<Printed>) -> Climb {
    Climb { shown: Some(printed), ..finding.into() }
}

/// Whether it solves a tower of one disk more than its recursion got, and numbers that disk so.
fn counts_from_zero(style: &Style, printed: &Printed, own: u32) -> bool {
    let moves = style.moves(&printed.text).unwrap_or_default();
    let largest = moves.get(moves.len() / 2).filter(|it| it.disk.is_some());
    largest.is_some_and(|it| it.printed.contains(&(own + 1).to_string()))
        && list::solution(style, &printed.text).is_some_and(|it| it.disks == own + 1)
}

/// Whether a run has ended badly within its recursion, and through no lack of ours.
fn fails_inside(Printed { ending, trace, text, .. }: &Printed) -> bool {
    let is_open = trace.calls.first().is_some_and(|call| !call.has_returned());
    // An exception closes the calls, but a list would have taken more lines.
    trace.ran_away
        || matches!(ending, Ending::Failed(_))
            && (is_open
                || !trace.calls.is_empty()
                    && text.trim().lines().count() < 3
                    && trace.calls.len() < 7)
}

fn failed(printed: Arc<Printed>, disks: Option<u32>) -> Climb {
    let rule =
        say!("homework-does-not-finish", ending = printed.ending.describe().unwrap_or_default());
    as_shown(
        Finding::Wrong(Box::new(Fault { disks, after: true, rule, ..Fault::default() })),
        printed,
    )
}

/// What can be said of a program that gives no list.
fn unread(subject: &Subject, Probe { four, style, way, .. }: &Probe) -> Climb {
    let counts = |disks: u32| {
        let printed = subject.run(way, disks).ok()?;
        let last = printed.text.split(|it: char| !it.is_ascii_digit()).rfind(|it| !it.is_empty());
        Some(printed.text.lines().count() < 4 && last?.parse() == Ok((1 << disks) - 1))
    };
    let reason = match (four.text.trim(), &four.ending, style) {
        ("", Ending::Done, _) => say!("homework-prints-nothing"),
        ("", ending, _) | (_, ending @ (Ending::Failed(_) | Ending::Lacking(_)), _) => {
            say!("homework-no-list-then", ending = ending.describe().unwrap_or_default())
        }
        _ if [FEW_DISKS, 3, 7].into_iter().all(|disks| counts(disks) == Some(true)) => {
            return as_shown(Finding::Doubt(say!("homework-only-counts")), four.clone());
        }
        (.., Err(why)) => say!("homework-unreadable", why = why),
        _ => say!("homework-ignores-n"),
    };
    as_shown(Finding::Unclear(reason), four.clone())
}

/// A list that solves no tower, on the lowest of those on which it gets furthest.
fn for_every_n(style: &Style, printed: &Printed) -> Finding {
    let moves = style.moves(&printed.text).map_or(0, |moves| moves.len());
    let each = (1..=22)
        .map(|disks| (disks, list::judge_one(style, &printed.text, &printed.ending, disks, None)));
    let mut faults = Vec::new();
    for (disks, finding) in each {
        match finding {
            Finding::Wrong(fault) => faults.push(fault),
            // Many a list ends with a few moves that would solve a much lower tower.
            finding if moves >> disks < 2 => return finding,
            _ => {}
        }
    }
    match faults.into_iter().rev().max_set_by_key(|fault| fault.step).pop() {
        Some(fault) => Finding::Wrong(Box::new(Fault { disks: None, ..*fault })),
        None => Finding::Unclear(say!("homework-no-n")),
    }
}

//! Finds a way to give a program its n, and judges it at every n.
//!
//! The program may read n. If it fixes n, the harness gives its recursion another, or the number in
//! its text is changed. If its own start leads nowhere, its function is called from a start of ours.

mod fixed;
mod no_list;

use super::harness;
use super::intake::{self, Probe};
use super::list::{self, Finding, MAX_DISKS};
use super::series::{Climb, Series};
use super::subject::{Ending, FEW_DISKS, Manner, Printed, Subject, Way};
use anyhow::Result;
use hanoi_messages::say;
use hanoi_replay::{Options, Style};
use hanoi_run::Cache;
use hanoi_run::build::CompileError;
use hanoi_source::Sources;
use hanoi_source::homework::{Caller, Recursion, callers, has_main};
use no_list::{failed, fails_inside, unread};
use std::sync::Arc;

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
            // Most edits do not compile either, and one try shows that.
            Route::Unbuilt => match Subject::like(
                sources,
                &Manner { is_watched: true, ..Manner::default() },
                self.cache,
            )? {
                None if has_main(sources) => Ok(unbuilt(String::new())),
                _ => self.examine(sources),
            },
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
            // A line or two may look like moves by chance, as a drawing's rows do.
            Ok(style) if style.moves(&probe.four.text).is_ok_and(|it| it.len() > 2) => {
                self.written(&subject, probe)?
            }
            _ => exam(&subject, Route::Lost(way), unread(&subject, &probe), None),
        };
        // A crash of its own is not passed over, and neither is an n that it has got wrong.
        let is_innocent =
            |printed: &Printed| !matches!(ending, Ending::Failed(_)) && !printed.trace.has_begun();
        match (&exam.route, exam.climb.shown.as_deref()) {
            (Route::Lost(_), Some(printed)) if is_innocent(printed) => {
                let Some(mut called) = called()? else { return Ok(exam) };
                called
                    .climb
                    .notes
                    .extend(ending.describe().filter(|_| matches!(ending, Ending::Lacking(_))));
                Ok(called)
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
        // A fixed n's stacks hold no more disks than that.
        let most = trace.disks().filter(|_| !probe.follows).unwrap_or(WATCHED_DISKS);
        let examiner = Examiner { disks: Some(most), list: &Options::default(), ..*self };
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

    fn may_be_right(&self, printed: &Printed) -> bool {
        let text = &*printed.text;
        let solves = |style: Style| {
            style
                .lists(text)
                .into_iter()
                .chain([text])
                .any(|it| list::solution(&style, it).is_some())
        };
        match printed.ending {
            Ending::Overflowed | Ending::Failed(_) => false,
            Ending::Flooded if printed.trace.disks() > Some(FEW_DISKS) => true,
            _ => Style::learn(text, None, self.list).is_ok_and(solves),
        }
    }

    /// For a program whose moves follow the n of this probe's way.
    fn given(&self, subject: &Subject, probe: Probe, route: Route, is_brief: bool) -> Result<Exam> {
        // What a recursion prints on its way past 0 would teach a false wording.
        let (Ok(style), false) = (&probe.style, probe.four.trace.ran_away) else {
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

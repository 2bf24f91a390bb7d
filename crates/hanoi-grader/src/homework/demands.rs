//! What an assignment may demand besides right moves: a wording, a function's name, recursion or none.

use super::exam::{Exam, Examiner, Route};
use super::harness;
use super::list::Finding;
use super::subject::{FEW_DISKS, Subject};
use crate::remark;
use crate::remark::Remark;
use anyhow::Result;
use hanoi_messages::say;
use hanoi_source::homework::{callers, has_a_loop, on_a_circle, reached_from, recursions};
use hanoi_source::{Function, Sources, Syntax};

#[derive(Clone, Default)]
pub struct Demands {
    /// Each move is worded exactly as the formats and names of these say.
    pub wording: Option<hanoi_replay::Options>,
    /// A function of this name solves the tower.
    pub function: Option<String>,
    /// Whether it must solve it by recursion, or must have none.
    pub recursion: Option<bool>,
}

pub enum Unmet {
    Broken(Remark),
    /// With the reason why that cannot be told.
    Unknown(String),
}

impl Demands {
    /// The first that a program does not meet, though its moves are not wrong.
    pub fn unmet(
        &self,
        examiner: &Examiner,
        sources: &Sources,
        exam: &Exam,
    ) -> Result<Option<Unmet>> {
        let wording = self.wording.as_ref().and_then(|exact| {
            let printed =
                exam.style.as_ref()?.deviation(&exam.climb.shown.as_ref()?.text, exact)?;
            if !printed.is_ascii() && sources.files.iter().any(|it| it.is_guessed) {
                return Some(Unmet::Unknown(say!(
                    "homework-wording-or-encoding",
                    printed = printed
                )));
            }
            let format = Vec::from_iter(exact.formats.iter().map(|it| it.quoted())).join(", ");
            Some(Unmet::Broken(match &exact.names {
                Some(names) => remark!(
                    "demand-wording-and-names",
                    printed = printed,
                    format = format,
                    names = names
                ),
                None => remark!("demand-wording", printed = printed, format = format),
            }))
        });
        let function = self
            .function
            .as_ref()
            .map(|name| function(examiner, sources, exam, name))
            .transpose()?;
        let recursion = self
            .recursion
            .map(|is_required| recursion(examiner, sources, exam, is_required))
            .transpose()?;
        let all = [wording, function.flatten(), recursion.flatten()].into_iter().flatten();
        Ok(all.min_by_key(|it| matches!(it, Unmet::Unknown(_))))
    }
}

fn function(
    examiner: &Examiner,
    sources: &Sources,
    exam: &Exam,
    name: &str,
) -> Result<Option<Unmet>> {
    let all = sources
        .files
        .iter()
        .flat_map(|source| source.functions().into_iter().map(move |it| (source, it)));
    let all = Vec::from_iter(all);
    let Some((source, own)) = all.iter().find(|(_, it)| it.name == name) else {
        return Ok(Some(Unmet::Broken(remark!("demand-function", name = name))));
    };
    let (reached, towers) = (reached_from(sources, name), recursions(sources));
    let is_in_it = |function: &Function| function.name == name || reached.contains(function.name);
    let trace = exam.climb.shown.as_ref().map(|it| &it.trace.calls[..]).unwrap_or_default();
    // The recursion that has just been judged is that function, or is called only by it.
    let is_the_judged =
        trace.first().and_then(|call| towers.get(call.function)).is_some_and(|tower| {
            let is_used =
                sources.files.iter().flat_map(|it| it.calls()).any(|call| call.name == name);
            tower.function.name == name || is_in_it(&tower.function) && is_used
        });
    if is_the_judged || !matches!(exam.climb.finding, Finding::Right(_)) {
        return Ok(None);
    }
    let broken =
        remark!("demand-function-solves", name = name).at(sources, source, own.node.line());
    let repeats = all.iter().any(|(_, it)| is_in_it(it) && has_a_loop(it))
        || on_a_circle(sources).iter().any(|(_, it)| is_in_it(it));
    Ok(match examiner.call(callers(sources, Some(name)))?.map(|it| it.climb.finding) {
        Some(Finding::Right(_)) => None,
        Some(Finding::Wrong(_) | Finding::Miscounted(..)) => Some(Unmet::Broken(broken)),
        _ if !repeats => Some(Unmet::Broken(broken)),
        _ => Some(Unmet::Unknown(say!("homework-function-not-run", name = name))),
    })
}

/// A function that only looks recursive, or that nothing runs, counts for nothing, so this asks a run.
fn recursion(
    examiner: &Examiner,
    sources: &Sources,
    exam: &Exam,
    is_required: bool,
) -> Result<Option<Unmet>> {
    let (circle, towers) = (on_a_circle(sources), recursions(sources));
    let nested =
        |calls: &[super::trace::Call]| calls.iter().filter(|it| it.parent.is_some()).count();
    let shown = exam.climb.shown.as_ref().map(|it| &it.trace.calls[..]).unwrap_or_default();
    let mut culprit = shown
        .first()
        .filter(|_| nested(shown) > 0)
        .and_then(|it| towers.get(it.function))
        .map(|it| (it.file, it.function.node.line()));
    let others = Vec::from_iter(
        circle
            .iter()
            .filter(|(_, it)| towers.iter().all(|tower| tower.function.node != it.node))
            .cloned(),
    );
    if culprit.is_none() && !circle.is_empty() {
        let subject = Subject::attempt(
            sources,
            |found| harness::watched(sources, found, &others),
            examiner.cache,
        )?;
        let (Some(subject), Route::Given(way) | Route::Fixed { way, .. }, Some(style)) =
            (subject, &exam.route, &exam.style)
        else {
            return Ok(Some(Unmet::Unknown(say!("homework-recursion-not-seen"))));
        };
        let printed = subject.run(way, FEW_DISKS)?;
        let (calls, moves) = (&printed.trace.calls, style.moves(&printed.text).unwrap_or_default());
        // It makes the moves, or as many calls as only a tower needs. A factorial does neither.
        let makes_moves = calls.iter().any(|call| {
            call.parent.is_some() && moves.iter().any(|it| call.printed.contains(&(it.offset - 1)))
        });
        let is_branching = nested(calls) >= moves.len() - 1 && moves.len() >= 7;
        // A function that hands over to another of its name goes one call deep, and no deeper.
        let is_deep = calls.iter().any(|it| it.parent.is_some_and(|at| calls[at].parent.is_some()));
        if makes_moves && !is_deep && moves.len() < 7 {
            return Ok(Some(Unmet::Unknown(say!("homework-recursion-not-seen"))));
        }
        culprit = others
            .first()
            .filter(|_| is_deep && (makes_moves || is_branching))
            .map(|(file, it)| (*file, it.node.line()));
    }
    Ok(match (culprit, is_required) {
        (None, true) => Some(Unmet::Broken(remark!("demand-recursion"))),
        (Some((file, line)), false) => Some(Unmet::Broken(remark!("demand-no-recursion").at(
            sources,
            &sources.files[file],
            line,
        ))),
        _ => None,
    })
}

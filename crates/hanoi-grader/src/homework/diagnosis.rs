//! Finds the line at fault: by a fix that is proven, by the trace of the calls, or by what the
//! compiler or the program has said. Where nothing shows a line, none is named.

use super::astray::{Astray, Tree};
use super::exam::{Exam, Examiner, Route};
use super::list::Finding;
use super::series::LEAST_HEIGHTS;
use super::subject::Ending;
use crate::causes::{in_stderr, in_warnings, of_refusal};
use crate::remark;
use crate::remark::Remark;
use crate::repair::{Repair, Search, explain};
use crate::report::Change;
use crate::report::homework::Twig;
use anyhow::Result;
use hanoi_replay::Style;
use hanoi_run::Language;
use hanoi_source::Sources;
use hanoi_source::homework::{
    Likelihood, Mend, Slip, has_main, reads_input, recursions, unended_line,
};
use itertools::Itertools;

#[derive(Default)]
pub struct Diagnosis {
    /// The causes show it to be wrong, even if its output does not.
    pub is_wrong: bool,
    pub causes: Vec<Remark>,
    pub risks: Vec<Remark>,
    pub fix: Option<Vec<Change>>,
    pub twigs: Vec<Twig>,
}

pub fn diagnose(examiner: &Examiner, sources: &Sources, exam: &Exam) -> Result<Diagnosis> {
    let case = Case { examiner, sources, exam };
    if exam.route == Route::Unbuilt {
        let refusal = of_refusal(sources, &exam.compiler);
        let is_of_the_text = |mend: &Mend| {
            matches!(mend.slip, Slip::Character) || mend.likelihood == Likelihood::Evident
        };
        let repair = refusal
            .is_sure
            .then(|| case.search(&is_of_the_text, &refusal.causes))
            .transpose()?
            .flatten();
        // The compiler's cause stands for the first mend.
        let (more, fix) = repair.map(|it| (it.causes, it.changes)).unzip();
        let causes = refusal.causes.into_iter().chain(more.into_iter().flatten().skip(1)).collect();
        return Ok(Diagnosis { is_wrong: refusal.is_sure, causes, fix, ..Diagnosis::default() });
    }
    let (warned, printed) = (in_warnings(sources, &exam.compiler), exam.climb.shown.as_deref());
    let has_failed = printed.is_some_and(|it| {
        // Before its recursion, it may have choked on what we typed.
        matches!(it.ending, Ending::Failed(_) | Ending::Overflowed)
            && (it.trace.has_begun() || !reads_input(sources))
    });
    let thrown = printed
        .and_then(|it| in_stderr(sources, &it.stderr))
        .filter(|it| it.line.is_some() || it.code == "python-2");
    let astray = case.tree(|tree| tree.first_astray(None)).flatten();
    let traced = astray.as_ref().map(|it| cause(sources, it));
    let shown = traced.iter().chain(&warned).chain(&thrown).cloned().collect_vec();
    let is_wrong = matches!(exam.climb.finding, Finding::Wrong(_) | Finding::Miscounted(..));
    let repair = match &exam.climb.finding {
        Finding::Right(_) => {
            let slips = case.slips_behind_a_right_list(&warned);
            // An n that is passed on changed has been shown to do no harm.
            let is_wanted = |mend: &Mend| {
                slips.contains(&mend.slip)
                    && (mend.slip != Slip::IgnoredInput || mend.likelihood != Likelihood::Evident)
            };
            if slips.is_empty() { None } else { case.search(&is_wanted, &warned)? }
        }
        Finding::Doubt(_) => None,
        Finding::Miscounted(..) => case.search(&|mend| may_mend_a_total(&mend.slip), &shown)?,
        _ if is_wrong || has_failed => case.search(&|_| true, &shown)?,
        // An edit must mend a fault, and not merely a wording that we could not read.
        _ => case.search(
            &|mend| mend.likelihood == Likelihood::Evident || mend.slip == Slip::IgnoredInput,
            &shown,
        )?,
    };
    let mut diagnosis = match repair {
        Some(Repair { mut causes, changes }) => {
            causes.sort_by_key(|it| it.line);
            Diagnosis { is_wrong: true, causes, fix: Some(changes), ..Diagnosis::default() }
        }
        None if is_wrong => {
            // The trace has a cause for any list that is wrong, but the others know why.
            let cause = shown.iter().filter(|it| it.line.is_some()).chain(&shown).next();
            Diagnosis { is_wrong, causes: Vec::from_iter(cause.cloned()), ..Diagnosis::default() }
        }
        None => {
            let is_right = matches!(exam.climb.finding, Finding::Right(_));
            let (causes, risks) =
                if is_right { (Vec::new(), warned) } else { (Vec::from_iter(thrown), warned) };
            Diagnosis {
                causes,
                risks: risks.into_iter().chain(case.unended()).collect(),
                ..Diagnosis::default()
            }
        }
    };
    let line = diagnosis.causes.first().and_then(|it| it.line);
    let twigs = case
        .tree(|tree| tree.twigs(tree.first_astray(line).filter(|_| diagnosis.is_wrong).as_ref()));
    diagnosis.twigs = twigs.unwrap_or_default();
    Ok(diagnosis)
}

/// The moves are right, so no exchange of pegs or change to the recursion can help.
fn may_mend_a_total(slip: &Slip) -> bool {
    use Slip::*;
    matches!(
        slip,
        Uncounted(_)
            | CountedByValue(_)
            | LocalCounter(_)
            | NotGlobal(_)
            | Total(_)
            | Format
            | Constant(_)
            | Operator(_)
            | Order
    )
}

fn cause(sources: &Sources, astray: &Astray) -> Remark {
    let remark = explain(&astray.slip);
    match astray.line {
        Some(line) => remark.at(sources, &sources.files[astray.file], line),
        None => remark,
    }
}

#[derive(Clone, Copy)]
struct Case<'a> {
    examiner: &'a Examiner<'a>,
    sources: &'a Sources,
    exam: &'a Exam,
}

impl Case<'_> {
    /// The calls of the run that is shown. Other rules have other recursions.
    fn tree<T>(&self, look: impl FnOnce(&Tree) -> T) -> Option<T> {
        let printed = self.exam.climb.shown.as_deref().filter(|_| self.is_classic())?;
        let style = self.exam.style.as_ref();
        let moves = &style.and_then(|it| it.moves(&printed.text).ok()).unwrap_or_default();
        let (recursions, pegs) = (&recursions(self.sources), style.map_or(&[][..], Style::pegs));
        Some(look(&Tree { recursions, printed, moves, pegs }))
    }

    fn is_classic(&self) -> bool {
        self.examiner.list.pegs == 3 && self.examiner.list.rules.eq_ignore_ascii_case("classic")
    }

    /// A list may be right by chance: for another n than was read, or with garbage for the pegs.
    fn slips_behind_a_right_list(&self, warned: &[Remark]) -> Vec<Slip> {
        let (style, printed) = (self.exam.style.as_ref(), self.exam.climb.shown.as_deref());
        let is_a_code = |peg: &String| {
            let code = peg.chars().exactly_one().map(|it| u32::from(it).to_string());
            code.is_ok_and(|code| style.is_some_and(|it| it.pegs().contains(&code)))
        };
        let signs = [
            (Slip::IgnoredInput, matches!(self.exam.route, Route::Fixed { .. })),
            (Slip::StringForCharacter, !warned.is_empty()),
            (Slip::Format, printed.is_some_and(|it| it.trace.pegs().iter().any(is_a_code))),
        ];
        signs.into_iter().filter_map(|(slip, is_shown)| is_shown.then_some(slip)).collect()
    }

    /// Moves that run together, for want of a line end in one of the prints.
    fn unended(&self) -> Option<Remark> {
        let (file, line) = unended_line(self.sources)?;
        let printed = self.exam.climb.shown.as_deref()?;
        let mut calls = printed.trace.calls.iter().filter(|it| it.has_returned());
        let is_open = |text: &str| !text.is_empty() && !text.contains('\n');
        calls
            .any(|it| printed.text.get(it.printed.clone()).is_some_and(is_open))
            .then(|| remark!("slip-no-line-end").at(self.sources, &self.sources.files[file], line))
    }

    fn search(
        &self,
        is_wanted: &dyn Fn(&Mend) -> bool,
        suspects: &[Remark],
    ) -> Result<Option<Repair>> {
        let (suspects, case) = (&suspects.iter().filter_map(|it| it.line).collect_vec(), *self);
        let passes = &|edited: &Sources, is_evident: bool| {
            let new = case.examiner.again(edited, case.exam)?;
            Ok(case.is_mended_in(&new) && (is_evident || case.keeps_its_wording(&new)))
        };
        let is_wanted = &|mend: &Mend| self.is_classic() && is_wanted(mend);
        // As many as take a few seconds to build and run.
        let most_guesses = match self.sources.language() {
            Language::C | Language::Python => 60,
            Language::JavaScript => 40,
            Language::Cpp | Language::Java | Language::Rust => 20,
        };
        Search { sources: self.sources, is_wanted, suspects, most_guesses, passes }.run()
    }

    /// An edited program must be right at every n, and not by printing or taking less than before.
    fn is_mended_in(&self, new: &Exam) -> bool {
        let (old, heights) = (self.exam, &new.climb.heights);
        let was_right = matches!(old.climb.finding, Finding::Right(_));
        let reach = match (&old.route, &new.route) {
            (Route::Unbuilt, Route::Called { .. }) if has_main(self.sources) => return false,
            (Route::Given(_) | Route::Lost(_), Route::Fixed { .. }) => return false,
            (Route::Fixed { disks: old, .. }, Route::Fixed { disks: new, .. })
                if old.is_some() && old != new =>
            {
                return false;
            }
            (Route::Fixed { .. }, Route::Fixed { .. })
                if was_right && !self.has_other_pegs(new) =>
            {
                return false;
            }
            (_, Route::Fixed { .. }) => self.failing_height().max(LEAST_HEIGHTS),
            _ => self
                .failing_height()
                .max(LEAST_HEIGHTS + 2)
                .min(self.examiner.disks.map_or(usize::MAX, |it| it as usize)),
        };
        let names_its_disks = |exam: &Exam| {
            let moves = exam.style.as_ref()?.moves(&exam.climb.shown.as_ref()?.text).ok()?;
            Some(moves.iter().all(|made| made.disk.is_some()))
        };
        let has_steps =
            |exam: &Exam| exam.style.as_ref().is_some_and(|it| it.format().contains("{step}"));
        let keeps_its_slots =
            names_its_disks(new) >= names_its_disks(old) && has_steps(new) >= has_steps(old);
        let keeps_its_total = new.climb.has_a_total
            || !matches!(
                (&old.climb.finding, &old.route),
                (Finding::Miscounted(..), Route::Given(_))
            );
        let towers = |exam: &Exam| {
            let calls = exam.climb.shown.iter().flat_map(|it| &it.trace.calls);
            calls.filter(|it| it.parent.is_none() && !it.printed.is_empty()).count().min(2)
        };
        let ends_well =
            new.climb.shown.as_ref().is_some_and(|it| !matches!(it.ending, Ending::Failed(_)));
        matches!(new.climb.finding, Finding::Right(_))
            && heights.len() >= reach
            && heights.iter().zip(1..).all(|(&height, due)| height == due)
            && keeps_its_slots
            && keeps_its_total
            && (towers(old) < 2 || towers(new) == 2)
            && ends_well
    }

    /// A blind edit may garble a move in a way that still reads as one, or a surplus move into a remark.
    fn keeps_its_wording(&self, new: &Exam) -> bool {
        let (Some(style), Some(before), Some(after)) =
            (&self.exam.style, &self.exam.climb.shown, &new.climb.shown)
        else {
            return true;
        };
        let moves = |style: &Style| style.moves(&after.text).map_or(0, |it| it.len());
        let words = |line: &String| line.replace(|it: char| !it.is_alphabetic(), "");
        let known = style.remarks(&before.text).iter().map(words).collect_vec();
        let added =
            style.remarks(&after.text).iter().filter(|it| !known.contains(&words(it))).count();
        Some(moves(style)) == new.style.as_ref().map(moves) && added <= 2
    }

    fn failing_height(&self) -> usize {
        match &self.exam.climb.finding {
            Finding::Wrong(fault) | Finding::Miscounted(_, fault) => {
                fault.disks.map_or(0, |it| it.min(5) as usize)
            }
            _ => 0,
        }
    }

    fn has_other_pegs(&self, new: &Exam) -> bool {
        self.exam.style.as_ref().map(Style::pegs) != new.style.as_ref().map(Style::pegs)
    }
}

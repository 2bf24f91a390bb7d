//! Finds how a program takes n, by running it on four disks and on three.

use super::list::{self, Finding};
use super::subject::{Ending, FEW_DISKS, Printed, Subject, Way, at_once};
use crate::causes::regex;
use anyhow::Result;
use hanoi_replay::{Options, Style};
use hanoi_run::cores;
use hanoi_source::homework::{has_literal, reads_arguments};
use itertools::Itertools;
use std::sync::Arc;

/// What programs ask for after n alone: n and the pegs' names, on one line or several; n and the
/// goal; a menu's choice or a count of cases before those; the names first.
const TYPED: [&str; 9] = [
    "{n}\nA\nB\nC\n",
    "{n}\nA B C\n",
    "{n} A B C\n",
    "{n}\n1\n2\n3\n",
    "{n} 1 2 3\n",
    "{n}\n3\n",
    "{choice}\n{n}\n",
    "{choice}\n{n}\nA\nB\nC\n",
    "A\nB\nC\n{n}\n",
];
const ARGUMENTS: [&str; 2] = ["{n}", "{n} A B C"];
/// For a program that wants Enter before each of the moves of ten disks.
const ENTERS: usize = 1100;
/// The number before the tower's name in a menu.
const CHOICE: &str = r"(\d)[^\d\n]*(?:(?i:han[oó]i)|汉诺|漢諾|하노이|[Хх]аной)";

/// One way, and what came of it.
pub struct Probe {
    pub way: Way,
    pub four: Arc<Printed>,
    /// Or why its output is no list.
    pub style: Result<Style, String>,
    /// What it does depends on the n that is given in this way.
    pub follows: bool,
    /// Its recursion got pegs that it can tell apart, or none from us.
    pub has_pegs: bool,
    merit: Merit,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Unread,
    /// With the number of moves that were read or, if it follows n, that are legal.
    Moves(u64),
    /// A list that cannot be judged must not give way to a worse one that can.
    Unclear,
    Right,
}

/// A way that suits a program badly makes it look wrong, so the one that does best counts.
pub fn find(subject: &Subject, input: Option<&str>, options: &Options) -> Result<Probe> {
    let typed = |typed: String| Way { typed, ..Way::default() };
    let input = input.map(|it| it.replace("\\n", "\n"));
    let first = probe(subject, typed(format!("{}\n", input.as_deref().unwrap_or("{n}"))), options)?;
    if first.is_the_way(subject) {
        return Ok(first);
    }
    let (mut more, arguments): (Vec<_>, Vec<_>) = match input {
        Some(input) => {
            (vec![input.split_whitespace().map(|word| format!("{word}\n")).collect()], vec![input])
        }
        None => {
            let choice =
                regex(CHOICE).captures(&first.four.text).map_or("1".into(), |it| it[1].to_string());
            let paced = format!("{{n}}{}", "\n".repeat(ENTERS));
            (
                TYPED.iter().map(|it| it.replace("{choice}", &choice)).chain([paced]).collect(),
                ARGUMENTS.map(String::from).into(),
            )
        }
    };
    // If it has solved a tower of its own without waiting, or never asks, typing more cannot help.
    let is_through = first.four.trace.has_begun()
        && !first.follows
        && first.has_pegs
        && first.merit > Merit::Moves(1)
        && first.four.ending == Ending::Done
        && first.has_own_pegs(subject);
    more.retain(|_| {
        subject.reads_input
            && !is_through
            && !(subject.lingers() && first.four.ending == Ending::Hung)
    });
    let arguments = arguments.into_iter().filter(|_| reads_arguments(subject.sources));
    let ways = more
        .into_iter()
        .map(typed)
        .chain(arguments.map(|arguments| Way { arguments, ..Way::default() }));
    let mut probes = vec![first];
    for some in &ways.chunks(cores::count()) {
        if probes.iter().any(|it| it.is_the_way(subject)) {
            break;
        }
        probes.extend(at_once(some.collect(), |way| probe(subject, way, options))?);
    }
    let rank = |it: &Probe| {
        // Another choice of a menu may print numbers that only look like moves.
        let is_real = it.merit > Merit::Moves(1)
            || it.four.trace.disks().is_some_and(|it| (1..=list::MAX_DISKS).contains(&it));
        let is_whole = it.four.ending != Ending::Waiting;
        is_real.then_some((
            it.follows && it.merit == Merit::Right,
            it.follows,
            it.has_pegs,
            it.merit,
            is_whole,
        ))
    };
    Ok(probes
        .into_iter()
        .rev()
        .max_by_key(|it| (rank(it), it.merit, !it.four.text.is_empty()))
        .expect("there is a first"))
}

pub fn probe(subject: &Subject, way: Way, options: &Options) -> Result<Probe> {
    let four = subject.run(&way, FEW_DISKS)?;
    let own = four.trace.disks().filter(|disks| (1..=list::MAX_DISKS).contains(disks));
    let learn = |disks| Style::learn(&four.text, disks, options);
    let style =
        learn(own.or(Some(FEW_DISKS))).or_else(|_| learn(None)).map_err(|it| format!("{it:#}"));
    let moves = |printed: &Printed| {
        let moves = style.iter().flat_map(|style| style.moves(&printed.text).unwrap_or_default());
        moves.map(|made| (made.disk, made.from, made.to)).collect_vec()
    };
    // It may read in a way that we do not know, unless a trace shows where its n comes from.
    let may_follow = way.is_forced
        || subject.reads_input
        || !way.arguments.is_empty()
        || subject.recursions.is_empty();
    let follows = may_follow && (style.is_ok() || four.trace.has_begun()) && {
        let three = subject.run(&way, FEW_DISKS - 1)?;
        let (of_three, of_four) = (moves(&three), moves(&four));
        // Two runs that were stopped may differ only in how far they got.
        let were_cut =
            [&three, &four].iter().all(|it| matches!(it.ending, Ending::Hung | Ending::Flooded));
        let shared = if were_cut { of_three.len().min(of_four.len()) } else { usize::MAX };
        match [&three, &four].map(|it| it.trace.starts.iter().map(|it| it.disks).collect_vec()) {
            // A variable that was never set may differ too.
            [three, four] if !three.is_empty() && !four.is_empty() => {
                three.len() < four.len()
                    || three
                        .iter()
                        .zip(&four)
                        .any(|(a, b)| a.zip(*b).is_some_and(|(a, b)| a < 9 && b == a + 1))
            }
            _ => !of_three.iter().take(shared).eq(of_four.iter().take(shared)),
        }
    };
    let merit = match style
        .as_ref()
        .ok()
        .filter(|_| follows)
        .map(|it| list::judge(it, &four, FEW_DISKS, None))
    {
        Some(Finding::Right(_) | Finding::Miscounted(..)) => Merit::Right,
        Some(Finding::Wrong(fault)) => Merit::Moves(fault.step),
        Some(_) if four.ending == Ending::Done => Merit::Unclear,
        Some(_) => Merit::Moves(0),
        None if style.is_ok() => Merit::Moves(moves(&four).len() as u64),
        None => Merit::Unread,
    };
    let pegs = four.trace.pegs();
    let is_a_name = |peg: &String| {
        !peg.trim().is_empty()
            && (peg.starts_with('@')
                || way.is_forced
                || way.typed.contains(peg)
                || way.arguments.contains(peg)
                || has_literal(subject.sources, peg))
    };
    let has_pegs = pegs.iter().all_unique() && pegs.iter().all(is_a_name) || !subject.reads_input;
    Ok(Probe { way, four, style, follows, has_pegs, merit })
}

impl Probe {
    /// Whether no other way could do better.
    fn is_the_way(&self, subject: &Subject) -> bool {
        let has_all_it_needs = self.has_own_pegs(subject) && self.four.ending != Ending::Waiting;
        self.follows
            && (self.merit == Merit::Right
                || has_all_it_needs && self.four.trace.disks() == Some(FEW_DISKS))
    }

    /// Whether each call that starts its recursion has the pegs' names written in it.
    pub fn has_own_pegs(&self, subject: &Subject) -> bool {
        !subject.recursions.is_empty()
            && subject.recursions.iter().all(|it| it.has_written_pegs(subject.sources))
    }
}

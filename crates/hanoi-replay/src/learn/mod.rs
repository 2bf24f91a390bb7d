//! Lists the ways in which the start of a list might be read. Which of them is right is for
//! [`agreement`](crate::agreement) to say.

mod roles;
mod spelling;
mod table;

use crate::line::Line;
use crate::names::Names;
use crate::parts::{Cutter, Fit};
use crate::pattern::{Pattern, Pegs};
use crate::suspicion::Remark;
use crate::template::Template;
use crate::text::key;
use crate::vocabulary::{ASKING, heights};
use crate::wording::{Origin, Wording, is_letter, is_number};
use hanoi_messages::say;
use itertools::Itertools;
use roles::{Casting, Roles};
pub use roles::{Doubt, Evidence};
use spelling::Spelling;
pub use spelling::arrange;
use std::cmp::Reverse;
use table::Table;

/// The wording is learned from so many lines.
pub const SAMPLE: usize = 256;
/// So many readings of one wording are tried, and so many of them with a second wording.
const MOST_READINGS: usize = 48;
const MOST_PAIRED: usize = 4;
/// Very long lines get fewer, so that all of them go through about so many bytes.
const MOST_BYTES: usize = 1 << 19;

pub struct Reading {
    pub wording: Wording,
    pub doubt: Option<Doubt>,
    pub evidence: Evidence,
}

impl Reading {
    pub fn may_blame(&self) -> bool {
        self.doubt.is_none() && self.evidence > Evidence::Slight
    }
}

pub struct Sample<'a> {
    pub lines: &'a [Line],
    pub names: &'a Names,
    /// The lines are known to be a program's output.
    pub is_program: bool,
}

impl Sample<'_> {
    /// The likeliest first. There is always one.
    pub fn readings(&self, formats: &[Template]) -> Vec<Reading> {
        let mut readings = if formats.is_empty() { self.learned() } else { self.given(formats) };
        let titled = readings.iter().filter_map(|reading| self.titled(reading)).collect_vec();
        readings.extend(titled);
        readings
    }

    /// A `--format` leaves only the pegs' names to be found.
    fn given(&self, formats: &[Template]) -> Vec<Reading> {
        let patterns = formats.iter().map(|it| Pattern::new(it, false)).collect_vec();
        let usual = Wording { patterns, origin: Origin::Given, ..Wording::usual(self.names) };
        let spellings = Spelling::all(self.lines, self.names).into_iter().map(|it| it.pegs());
        let spellings = spellings.chain([Pegs::new(Vec::new(), |_| true)]);
        let named = spellings.filter_map(|pegs| self.named(Wording { pegs, ..usual.clone() }));
        let mut wordings = named.chain([self.as_spelled(usual.clone())]).collect_vec();
        let most = wordings.iter().map(|wording| wording.moves).max();
        wordings.retain(|wording| Some(wording.moves) == most);
        let wordings = wordings.into_iter().unique_by(|wording| wording.names.list.clone());
        wordings
            .map(|wording| Reading { wording, doubt: None, evidence: Evidence::Words })
            .collect()
    }

    fn learned(&self) -> Vec<Reading> {
        let (lines, spellings) =
            (self.lines.iter().collect_vec(), Spelling::all(self.lines, self.names));
        let (mut castings, is_headed) = self.castings(&lines, &spellings);
        let bytes: usize = lines.iter().map(|line| line.text.len()).sum();
        castings.truncate((MOST_BYTES / bytes.max(1)).clamp(2, MOST_READINGS));
        let mut readings = Vec::new();
        for (rank, (main, spelling)) in castings.iter().enumerate() {
            let Some(alone) = self.reading(&[main], spelling) else { continue };
            // The smallest disk often has a wording of its own.
            let is_other = |line: &&Line| alone.wording.all(line).is_empty();
            let others = self.lines.iter().filter(|line| rank < MOST_PAIRED && is_other(line));
            let (mut seconds, _) =
                self.castings(&others.collect_vec(), std::slice::from_ref(spelling));
            // Rows of numbers may be boards, and a lone line in the same words has a slip in it.
            let letters = |it: &Casting| {
                Pattern::new(&it.template, false)
                    .words()
                    .replace(|it: char| !it.is_alphabetic(), "")
            };
            let least =
                if **spelling == Spelling::Numbers { main.evidence } else { Evidence::Pegs };
            seconds.retain(|(it, _)| {
                it.evidence >= least.max(Evidence::Pegs)
                    && (it.rows > 1 || letters(it) != letters(main))
            });
            seconds.truncate(MOST_PAIRED);
            // Lines of moves that come before or after all the others are a list of their own.
            let is_apart = |(second, _): &(Casting, _)| {
                let is_apart = second.lines[1] < main.lines[0] || main.lines[1] < second.lines[0];
                is_apart && second.rows > 2 && second.evidence == Evidence::Words
            };
            let paired =
                seconds.iter().filter_map(|(second, _)| self.reading(&[main, second], spelling));
            let paired = paired.update(|it| {
                let is_lone = alone.wording.moves < 2 || it.wording.moves < alone.wording.moves + 2;
                it.doubt = it.doubt.or(is_lone.then_some(Doubt::OneLine));
            });
            let paired = paired.collect_vec();
            readings
                .extend((!seconds.iter().any(is_apart)).then_some(alone).into_iter().chain(paired));
        }
        let usual = self.usual();
        let is_best = |it: &Reading| usual.wording.moves >= it.wording.moves;
        if readings.is_empty()
            || !self.is_program
                && !is_headed
                && readings.iter().filter(|it| it.evidence > Evidence::Slight).all(is_best)
        {
            readings.insert(0, usual);
        }
        readings
    }

    /// Each table of these lines in each of its roles, the likeliest first, and whether one has a header.
    fn castings<'b>(
        &self,
        lines: &[&Line],
        spellings: &'b [Spelling],
    ) -> (Vec<(Casting, &'b Spelling)>, bool) {
        let (mut all, mut is_headed) = (Vec::new(), false);
        for spelling in spellings {
            for table in Table::all(lines, spelling) {
                let roles = Roles::new(&table, lines, self.is_program);
                let castings =
                    roles.castings(*spelling != Spelling::Numbers, self.names.list.len());
                is_headed |= roles.headed_pegs().is_some() && !castings.is_empty();
                all.extend(castings.into_iter().map(|casting| (casting, spelling)));
            }
        }
        all.sort_by_key(|(it, _)| Reverse((it.evidence, it.rows, !it.goes_nowhere)));
        // Words that never change are the pegs only if nothing else could be.
        let first = all.first().map(|(casting, spelling)| (casting.lines, casting.rows, *spelling));
        all.retain(|(it, spelling)| {
            !it.is_constant
                || it.evidence > Evidence::Slight && first == Some((it.lines, it.rows, spelling))
        });
        (all.into_iter().unique_by(|(it, _)| it.template.to_string()).collect(), is_headed)
    }

    fn reading(&self, castings: &[&Casting], spelling: &Spelling) -> Option<Reading> {
        let patterns = castings.iter().map(|it| Pattern::new(&it.template, self.is_program));
        let wording =
            Wording::new(patterns.collect(), Origin::Learned, self.names, spelling.pegs());

        let doubt = castings.iter().find_map(|it| it.doubt);
        let evidence = castings.iter().map(|it| it.evidence).min()?;
        // A table may be only a part of what its lines say.
        let wording = self.named(wording).filter(|it| 2 * it.moves >= castings[0].rows)?;
        Some(Reading { wording, doubt, evidence })
    }

    fn usual(&self) -> Reading {
        let mut wording = Wording::usual(self.names);
        let pegs = wording.pegs.clone();
        wording.patterns.sort_by_cached_key(|pattern| {
            Reverse(self.lines.iter().filter(|line| pattern.whole(line, &pegs).is_some()).count())
        });
        let wording = self.as_spelled(wording);

        let is_most =
            2 * wording.moves >= self.lines.len() || wording.own()[0].words().trim() != "";
        Reading {
            wording,
            doubt: None,
            evidence: if is_most { Evidence::Words } else { Evidence::Slight },
        }
    }

    /// The names in the places of the pegs, in turn.
    fn used(&self, wording: &Wording) -> Vec<&str> {
        let found = self
            .lines
            .iter()
            .flat_map(|line| wording.all(line).into_iter().map(move |it| (line, it)));
        found.flat_map(|(line, found)| found.pegs.map(|(place, _)| &line.text[place])).collect()
    }

    /// Calls the usual pegs as the list does: by capitals, small letters or numbers.
    fn as_spelled(&self, mut wording: Wording) -> Wording {
        let (names, _) = arrange(&self.used(&wording), self.names.list.len());
        let is_usual =
            |(peg, name): (usize, &String)| wording.pegs.spellings.contains(&(key(name), peg));
        if !self.names.chosen && names.list.iter().enumerate().all(is_usual) {
            wording.names = names;
        }
        self.measured(wording)
    }

    /// Gives the wording the pegs that its moves use.
    fn named(&self, mut wording: Wording) -> Option<Wording> {
        let used = Some(self.used(&wording)).filter(|used| !used.is_empty())?;
        if !self.names.chosen {
            (wording.names, wording.is_ordered) = arrange(&used, self.names.list.len());
        }
        let names = &wording.names.list;
        let is_stray = match names.iter().map(|name| key(name)).collect_vec() {
            // A new name may be the one that has not been used yet.
            _ if names.contains(&say!("check-unused-peg")) => |_: &str| false,
            names if names.iter().all(|name| is_letter(name)) => is_letter,
            names if names.iter().all(|name| is_number(name)) => is_number,
            _ => |_: &str| false,
        };
        wording.pegs = Pegs::new(names.iter().map(|name| key(name)).zip(0..).collect(), is_stray);
        Some(self.measured(wording))
    }

    /// Sees how the wording numbers things, and what comes between its moves.
    fn measured(&self, mut wording: Wording) -> Wording {
        let skeleton = |it: &Pattern| Remark::new(&wording, &Line::new(0, &it.words())).skeleton();
        (wording.skeletons, wording.is_program) =
            (wording.own().iter().map(skeleton).collect(), self.is_program);
        let mut moves = Cutter::moves(&wording, self.lines);
        moves.retain(|(_, it)| it.fit != Fit::Reworded);
        // The smallest disk makes half of the moves, so one wrong line cannot pass for it.
        let moves_of = |disk| moves.iter().filter(|it| it.1.found.disk == Some(disk)).count();
        let steps = moves.iter().map(|it| it.1.found.step).take(2).collect_vec();
        wording.disks_from_zero = moves_of(0) > moves_of(1) && moves[0].1.found.disk.is_some();
        wording.steps_from_zero = steps == [Some(0)] || steps == [Some(0), Some(1)];
        wording.moves = moves.len();

        let gaps = moves
            .iter()
            .tuple_windows()
            .filter_map(|(last, next)| self.lines.get(last.0 + 1..next.0));
        let gaps = gaps.filter(|gap| !gap.is_empty()).collect_vec();
        if gaps.len() >= 2 && 4 * gaps.len() >= moves.len() {
            let kinds =
                gaps.into_iter().flatten().map(|line| Remark::new(&wording, line).kind()).counts();
            wording.habits = kinds.into_iter().filter(|&(_, count)| count > 1).collect();
        }
        wording
    }

    /// The same reading without its first move, if that follows other words in its line.
    fn titled(&self, Reading { wording, doubt, evidence }: &Reading) -> Option<Reading> {
        let core = wording.own().iter().map(Pattern::core).collect_vec();
        let first = self.lines.iter().find(|line| !wording.scan(&core, line).is_empty());
        let first = first.filter(|line| wording.whole(line).is_none() && doubt.is_none())?;
        let kind = |line| Remark::new(wording, line).kind();
        let is_once = self
            .lines
            .iter()
            .filter(|line| !wording.all(line).is_empty() && wording.whole(line).is_none())
            .filter(|line| kind(line) == kind(first))
            .count()
            < 2;
        // A title and a broken line are no second wording.
        let is_main = !wording.scan(&core[..1], first).is_empty();
        let is_title = is_once
            && is_main
            && heights(&first.folded).next().is_some()
            && !ASKING.occur_in(&first.folded);
        let source = |wording| Some(Cutter::moves(wording, self.lines).first()?.1.claim.from);
        let titled = Wording { has_title: true, ..wording.clone() };
        let is_title = is_title && source(wording).is_none_or(|from| Some(from) == source(&titled));
        Some(Reading {
            wording: titled,
            doubt: (!is_title).then_some(Doubt::Title),
            evidence: *evidence,
        })
    }
}

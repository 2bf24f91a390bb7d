//! Finds in a trace the first call that is not what its caller needs.
//!
//! Names and order do not tell which parameter is which peg. So every way is tried, and the one that
//! leaves the fewest faults counts. If several do, only what they agree on is said.

use super::subject::{Ending, Printed};
use super::trace::Call;
use crate::report::homework::Twig;
use hanoi_messages::say;
use hanoi_replay::Made;
use hanoi_source::homework::{Recursion, Roles, Slip};
use itertools::Itertools;

#[derive(Clone)]
pub struct Astray {
    pub slip: Slip,
    /// The place of the source, and the line, if the trace shows one.
    pub file: usize,
    pub line: Option<usize>,
    /// The call, and the move that it makes, if that is what goes astray.
    call: usize,
    step: Option<usize>,
}

/// A trace beside the moves that were read from the same run.
pub struct Tree<'a> {
    pub recursions: &'a [Recursion<'a>],
    pub printed: &'a Printed,
    pub moves: &'a [Made],
    pub pegs: &'a [String],
}

/// What a call does, by its place among the trace's calls or the moves.
#[derive(Clone, Copy)]
enum Part {
    Call(usize),
    Move(usize),
}

impl Tree<'_> {
    /// `line` is one that is known to be at fault, which settles a doubt about the roles.
    pub fn first_astray(&self, line: Option<usize>) -> Option<Astray> {
        let roots = self.printed.trace.calls.iter().positions(|call| call.parent.is_none());
        roots.into_iter().find_map(|root| {
            let recursion = self.recursions.get(self.printed.trace.calls[root].function)?;
            let readings = recursion.roles().into_iter().map(|roles| {
                let mut faults = Vec::new();
                self.check(recursion, roles, root, &mut faults).map(|()| faults)
            });
            let readings = Option::<Vec<_>>::from_iter(readings)?;
            let count = |faults: &Vec<Astray>| {
                let kinds =
                    faults.iter().unique_by(|it| (it.line, std::mem::discriminant(&it.slip)));
                (kinds.count(), faults.iter().all(|it| it.line != line) && line.is_some())
            };
            let best = readings.into_iter().min_set_by_key(count);
            let firsts = Option::<Vec<_>>::from_iter(best.iter().map(|faults| faults.first()))?;
            firsts.iter().map(|it| it.line).all_equal().then(|| firsts[0].clone())
        })
    }

    fn parts(&self, call: usize) -> Vec<Part> {
        let calls = &self.printed.trace.calls;
        let has = |call: &Call, made: &Made| {
            call.printed.start < made.offset && made.offset <= call.printed.end
        };
        let inner = calls.iter().positions(|it| it.parent == Some(call)).collect_vec();
        let is_own =
            |made: &Made| has(&calls[call], made) && !inner.iter().any(|&it| has(&calls[it], made));
        let moves =
            self.moves.iter().positions(is_own).map(|it| (self.moves[it].offset, Part::Move(it)));
        let inner = inner.iter().map(|&it| (calls[it].printed.start, Part::Call(it)));
        moves.merge_by(inner, |made, call| made.0 <= call.0).map(|(_, part)| part).collect()
    }

    /// Adds the faults within a call, in the order in which they happen. `None` if the values do not
    /// show which peg is which.
    fn check(
        &self,
        recursion: &Recursion,
        roles: Roles,
        at: usize,
        faults: &mut Vec<Astray>,
    ) -> Option<()> {
        let (calls, cast) = (&self.printed.trace.calls, recursion.cast(roles));
        let (call, parts) = (&calls[at], self.parts(at));
        let (disks, own) = (call.disks()?, call.values.get(1..)?);
        let peg = |call: &Call, role| {
            call.values.get(1 + recursion.pegs.iter().position(|&it| it == role)?).cloned()
        };
        let name = |value: &String| {
            own.iter()
                .position(|it| it == value)
                .map_or(value.clone(), |it| recursion.name(recursion.pegs[it]).into())
        };
        let (from, to) = (peg(call, roles.from)?, peg(call, roles.to)?);
        let add = |faults: &mut Vec<Astray>, slip, line, call, step| {
            faults.push(Astray { slip, file: recursion.file, line, call, step })
        };
        let (height, head) =
            (cast.height.clone(), Some(recursion.function.node.start_position().row + 1));
        let inner = parts.iter().filter(|it| matches!(it, Part::Call(_))).count();
        // A function may list the moves of a small tower, and a run may have been stopped.
        if !own.iter().all_unique() || disks > 1 && inner == 0 && parts.len() > 2 {
            return call.parent.map(drop);
        }
        if disks < 1 {
            match parts.first() {
                Some(_) if inner > 0 => add(faults, Slip::NoBaseCase { height }, head, at, None),
                Some(&Part::Move(step)) => {
                    add(faults, Slip::BaseCase { height }, None, at, Some(step))
                }
                _ => {}
            }
            return Some(());
        }
        let (mut towers, mut has_moved) = (0, false);
        for &part in &parts {
            let (ends, line, place, step) = match part {
                Part::Move(step) => {
                    let Made { from, to, .. } = self.moves[step];
                    let ends = [from, to].map(|peg| {
                        self.pegs
                            .get(peg)
                            .filter(|_| own.iter().any(|it| self.pegs.contains(it)))
                            .cloned()
                    });
                    (ends, None, at, Some(step))
                }
                Part::Call(inner) => (
                    [roles.from, roles.to].map(|it| peg(&calls[inner], it)),
                    calls[inner].line,
                    inner,
                    None,
                ),
            };
            let given = calls[place].disks()?;
            let is_the_move = step.is_some()
                || given == 1
                    && disks > 1
                    && towers == 1
                    && !has_moved
                    && (disks > 2 || inner == 3);
            let mut add = |slip| add(faults, slip, line, place, step);
            if is_the_move {
                let is_elsewhere = matches!(&ends, [Some(a), Some(b)] if [a, b] != [&from, &to]);
                if towers == 0 && inner > 1 && disks > 1 || towers == 2 && disks > 1 && !has_moved {
                    add(Slip::MisplacedMove(cast.clone()));
                } else if is_elsewhere {
                    add(Slip::Move(cast.clone()));
                }
                has_moved = true;
            } else if given != disks - 1 {
                let node = recursion
                    .calls
                    .iter()
                    .find(|it| Some(it.node.start_position().row + 1) == line);
                let given =
                    recursion.source.of(recursion.argument(node?, recursion.height)?).into();
                add(Slip::Height { height: height.clone(), given });
                towers += 1;
                continue;
            } else if disks > 1 {
                let [Some(start), Some(goal)] = ends else { return None };
                if roles.spare.is_some() && !(own.contains(&start) && own.contains(&goal)) {
                    return None;
                }
                let is_first = towers == 0 && (!has_moved || inner > 1);
                let is_spare = |peg: &String| *peg != from && *peg != to;
                if !(if is_first {
                    start == from && is_spare(&goal)
                } else {
                    is_spare(&start) && goal == to
                }) {
                    add(Slip::Call {
                        cast: cast.clone(),
                        is_first,
                        from: name(&start),
                        to: name(&goal),
                    });
                }
                towers += 1;
            }
            if let Part::Call(inner) = part {
                self.check(recursion, roles, inner, faults)?;
            }
        }
        let prints_inside =
            self.moves.iter().any(|made| calls[0].printed.contains(&(made.offset - 1)));
        let lacking = match (towers, disks) {
            // An exception ends the calls too.
            _ if !call.has_returned()
                || self.printed.ending != Ending::Done
                    && call.printed.end == self.printed.text.len() =>
            {
                None
            }
            (0, 2..) => Some(Slip::BaseCase { height }),
            (1, 2..) => {
                Some(Slip::MissingCall { cast, is_first: matches!(parts[0], Part::Move(_)) })
            }
            _ => (!has_moved && prints_inside).then_some(Slip::MissingMove(cast)),
        };
        lacking.into_iter().for_each(|slip| add(faults, slip, None, at, None));
        Some(())
    }

    /// A line for each call and move, with the one that goes `astray` marked.
    pub fn twigs(&self, astray: Option<&Astray>) -> Vec<Twig> {
        let roots = self.printed.trace.calls.iter().positions(|call| call.parent.is_none());
        let (mut twigs, mut next) =
            (Vec::new(), roots.rev().map(|it| (Part::Call(it), 0)).collect_vec());
        // A prompt has no line end, so the first move shares its line.
        let start = self.printed.trace.calls.first().map_or(0, |call| call.printed.start);
        let prompt = self
            .printed
            .text
            .get(..start)
            .and_then(|it| it.rsplit('\n').next())
            .unwrap_or("")
            .trim();
        while let Some((part, depth)) = next.pop() {
            let (text, is_astray) = match part {
                Part::Move(step) => {
                    let line = &self.moves[step].printed;
                    let line = line.strip_prefix(prompt).unwrap_or(line).trim();
                    (
                        say!("tree-printed", step = step + 1, line = line),
                        astray.is_some_and(|it| it.step == Some(step)),
                    )
                }
                Part::Call(at) => {
                    next.extend(self.parts(at).into_iter().rev().map(|part| (part, depth + 1)));
                    let is_astray = astray.is_some_and(|it| (it.call, it.step) == (at, None));
                    // A call for no disks says nothing, unless it is the fault.
                    if self.printed.trace.calls[at].disks() == Some(0)
                        && self.parts(at).is_empty()
                        && !is_astray
                    {
                        continue;
                    }
                    (self.signature(&self.printed.trace.calls[at]), is_astray)
                }
            };
            twigs.push(Twig { depth, text, is_astray });
        }
        twigs
    }

    /// In the order of the function's own parameters. A stack goes by the name that it first had.
    fn signature(&self, call: &Call) -> String {
        let Some(recursion) = self.recursions.get(call.function) else { return String::new() };
        let places = [recursion.height].into_iter().chain(recursion.pegs.iter().copied());
        let shown =
            |value: &'_ String| match self.printed.trace.pegs().iter().position(|it| it == value) {
                _ if !value.starts_with('@') => value.clone(),
                Some(first) => {
                    recursion.pegs.get(first).map_or("?", |&it| recursion.name(it)).into()
                }
                None => "?".into(),
            };
        let mut values = places.zip(&call.values).sorted().map(|(_, value)| shown(value));
        format!("{}({})", recursion.function.name, values.join(", "))
    }
}

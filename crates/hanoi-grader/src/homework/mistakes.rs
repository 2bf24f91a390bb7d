//! The textbook recursion with one thing wrong, to be recognized by its moves.

use crate::report::homework::{Deviation, Mistake};
use hanoi_core::{Peg, Tower, classic};
use hanoi_replay::Made;
use itertools::{Itertools, iproduct};

/// The pegs that a tower goes from and to.
#[derive(Clone, Copy, PartialEq)]
pub struct Ends {
    pub from: usize,
    pub to: usize,
}

/// A function of the pegs `[from, spare, to]`, which names them by those places.
#[derive(Clone, Copy)]
struct Recursion {
    body: [Statement; 3],
    /// So many disks are moved as one.
    base: u32,
    /// The place of the peg that they go to.
    base_goal: usize,
    /// Every move is printed from its goal to its source.
    is_backwards: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Statement {
    Call([usize; 3]),
    Move(usize, usize),
    Nothing,
}

use Statement::{Call, Move, Nothing};

const FIRST: Statement = Call([0, 2, 1]);
const MOVE: Statement = Move(0, 2);
const SECOND: Statement = Call([1, 0, 2]);
const RIGHT: Recursion =
    Recursion { body: [FIRST, MOVE, SECOND], base: 1, base_goal: 2, is_backwards: false };

/// The mistake that prints just these moves, unless they could come of several.
pub fn name(moves: &[Made], disks: u32, known: Option<Ends>) -> Option<Mistake> {
    let fitting = |ends: Ends| {
        let pegs = [ends.from, 3 - ends.from - ends.to, ends.to];
        mistakes().filter(move |(_, recursion)| recursion.prints(moves, disks, pegs)).map(|it| it.0)
    };
    // Right moves with a wrong number or total are no fault of the recursion.
    if is_solution(moves, disks) {
        return None;
    }
    let mut found = fitting(known.unwrap_or(Ends { from: 0, to: 2 })).collect_vec();
    if found.is_empty() && known.is_none() {
        found = all_ends().flat_map(fitting).collect();
    }
    // One slip is likelier than two that print the same.
    let single = found.iter().copied().filter(|&it| it != Mistake::BothCallsSwapped);
    single.dedup().at_most_one().ok()?.or(found.first().copied())
}

fn mistakes() -> impl Iterator<Item = (Mistake, Recursion)> {
    use Mistake::*;
    let calls = |right| {
        all_ends()
            .map(|it| Call([it.from, 3 - it.from - it.to, it.to]))
            .filter(move |&it| it != right)
    };
    let moves = all_ends().map(|it| Move(it.from, it.to)).filter(|&it| it != MOVE);
    let bodies = [
        (FirstCallMissing, [Nothing, MOVE, SECOND]),
        (SecondCallMissing, [FIRST, MOVE, Nothing]),
        (MoveMissing, [FIRST, Nothing, SECOND]),
        (MoveMisplaced, [MOVE, FIRST, SECOND]),
        (MoveMisplaced, [FIRST, SECOND, MOVE]),
    ];
    let bodies = (bodies.into_iter())
        .chain(calls(FIRST).map(|call| (FirstCallSwapped, [call, MOVE, SECOND])))
        .chain(calls(SECOND).map(|call| (SecondCallSwapped, [FIRST, MOVE, call])))
        .chain(moves.map(|made| (MoveSwapped, [FIRST, made, SECOND])))
        .chain(
            iproduct!(calls(FIRST), calls(SECOND)).map(|(a, b)| (BothCallsSwapped, [a, MOVE, b])),
        );
    let others = [
        (BaseCaseLate, Recursion { base: 0, ..RIGHT }),
        (BaseCaseEarly, Recursion { base: 2, ..RIGHT }),
        (BaseCaseSwapped, Recursion { base_goal: 1, ..RIGHT }),
        (MoveSwapped, Recursion { is_backwards: true, ..RIGHT }),
    ];
    bodies.map(|(mistake, body)| (mistake, Recursion { body, ..RIGHT })).chain(others)
}

impl Recursion {
    fn prints(&self, moves: &[Made], disks: u32, pegs: [usize; 3]) -> bool {
        let mut printed = moves.iter().map(|made| match self.is_backwards {
            true => (made.to, made.from),
            false => (made.from, made.to),
        });
        self.goes_on(&mut printed, disks, pegs) && printed.next().is_none()
    }

    /// Whether the next moves are those of this call. It stops at the first that is not.
    fn goes_on(
        &self,
        printed: &mut impl Iterator<Item = (usize, usize)>,
        disks: u32,
        pegs: [usize; 3],
    ) -> bool {
        if disks <= self.base {
            return printed.next() == Some((pegs[0], pegs[self.base_goal]));
        }
        self.body.iter().all(|statement| match *statement {
            Call(order) => self.goes_on(printed, disks - 1, order.map(|place| pegs[place])),
            Move(from, to) => printed.next() == Some((pegs[from], pegs[to])),
            Nothing => true,
        })
    }
}

/// Whether it is right but for calling the largest disk the first, as some books do.
pub fn numbers_from_the_largest(moves: &[Made], disks: u32) -> bool {
    // The disk that moves at a step is told by the step's trailing zeros.
    let sums =
        moves.iter().zip(1u64..).map(|(made, step)| made.disk?.checked_add(step.trailing_zeros()));
    disks > 1 && is_solution(moves, disks) && matches!(sums.dedup().exactly_one(), Ok(Some(_)))
}

/// Whether a right list follows some other moves, as when its author has tried out the printing.
pub fn ends_with_a_solution(moves: &[Made], disks: u32) -> bool {
    let extra = (moves.len() as u128).saturating_sub(classic::count(disks));
    disks >= 3 && extra > 0 && is_solution(&moves[extra as usize..], disks)
}

/// Where the list leaves the solution that it follows for longest, if that has a step there.
pub fn deviation(
    moves: &[Made],
    disks: u32,
    start: Option<usize>,
    goal: Option<usize>,
    pegs: &[String],
) -> Option<Deviation> {
    let allowed = |it: &Ends| start == Some(it.from) && goal.is_none_or(|goal| goal == it.to);
    let followed = |tower: &Tower| {
        let agrees = |(made, right): &(&Made, hanoi_core::Move)| {
            is_between(made, *right) && made.disk.is_none_or(|disk| disk == right.disk)
        };
        moves.iter().zip(classic::moves(*tower)).take_while(agrees).count()
    };
    let tower = all_ends().filter(allowed).map(|ends| ends.tower(disks)).max_by_key(followed)?;
    let step = followed(&tower) as u64 + 1;
    classic::nth_move(tower, step.into()).map(|_| Deviation { step, tower, pegs: pegs.into() })
}

fn is_solution(moves: &[Made], disks: u32) -> bool {
    let follows = |ends: Ends| {
        moves
            .iter()
            .zip(classic::moves(ends.tower(disks)))
            .all(|(made, right)| is_between(made, right))
    };
    moves.len() as u128 == classic::count(disks) && all_ends().any(follows)
}

fn is_between(made: &Made, right: hanoi_core::Move) -> bool {
    (made.from, made.to) == (right.from.index(), right.to.index())
}

fn all_ends() -> impl Iterator<Item = Ends> + Clone {
    iproduct!(0..3, 0..3).filter(|(from, to)| from != to).map(|(from, to)| Ends { from, to })
}

impl Ends {
    fn tower(self, disks: u32) -> Tower {
        Tower::new(disks, Peg::ALL[self.from], Peg::ALL[self.to])
    }
}

//! The shortest way to the goal from wherever a player stands.

use hanoi_core::{Board, Move, MoveList, Peg, Puzzle, Rules, State, path};

pub struct Remainder {
    pub length: u128,
    pub first: Option<Move<usize>>,
}

/// Whether [`way`] can answer for this puzzle.
pub fn knows(rules: Rules) -> bool {
    [Rules::CLASSIC, Rules::ADJACENT].contains(&rules)
}

/// The way on from `board`, which the `made` moves led to. There are three pegs and few disks.
pub fn way(puzzle: &Puzzle, board: &Board, made: &[Move<usize>]) -> Remainder {
    if puzzle.rules() == Rules::ADJACENT {
        return along_the_line(puzzle, made);
    }
    let goal = State::tower(puzzle.disks(), Peg::ALL[puzzle.goal()]);
    let state = board.to_state().expect("there are three pegs");
    let mut moves = MoveList::from(path::shortest(&state, &goal));
    Remainder { length: moves.remaining().expect("there are few disks"), first: moves.next() }
}

/// Under adjacent rules the solution from the first peg to the last passes through every state,
/// with the middle tower halfway, and any move is a step along it, forwards or back.
fn along_the_line(puzzle: &Puzzle, made: &[Move<usize>]) -> Remainder {
    let line = Puzzle::adjacent(puzzle.disks());
    let tower_on = |peg: usize| line.count::<u128>() / 2 * peg as u128;
    let follow =
        |step: u128, &mv| if line.nth_move(step + 1) == Some(mv) { step + 1 } else { step - 1 };
    let (step, goal) =
        (made.iter().fold(tower_on(puzzle.source()), follow), tower_on(puzzle.goal()));
    let first = match step < goal {
        true => line.nth_move(step + 1),
        false => line.nth_move(step).filter(|_| step > goal).map(|mv| Move {
            from: mv.to,
            to: mv.from,
            ..mv
        }),
    };
    Remainder { length: step.abs_diff(goal), first }
}

//! **Task.** ICPC World Finals 2024, problem K. After k moves of the solution from A to C, the
//! whole pile on A is lifted, in order, onto C. From then on a move has only to respect the top
//! disk where it lands. Count the least moves to a proper tower on C.
//!
//! **Format.** In: n, then k in binary. Out: the count in binary.
//!
//! **Idea.** The bits of k give each disk's peg, from the largest down. A legal state is gathered
//! by the usual recursion: a disk d that is off the wanted peg costs 2^(d-1), and sends the smaller
//! ones to the third peg. Let r be the largest lifted disk. If nothing smaller lies under it, the
//! state is legal, and that is all.
//!
//! Otherwise the state becomes legal just when r first moves, to A or to B. Call the disks that are
//! smaller than r and not buried under it free: they must first stand on the other of those two
//! pegs. Can a larger disk do anything before that? It cannot go on C, so only the smallest one on
//! B can move at all, to the empty A, while the free disks wait on C. So there are at most four
//! plans: r goes to A or to B, and that disk crosses first or does not. Take the cheapest. The free
//! disks move as a puzzle of their own, so they weigh by their rank among themselves, not by size.
//!
//! A plan is a sum of at most three gatherings, and each disk gives one binary digit of a
//! gathering, so the counts can stay in binary.
//!
//! **Example.** For n = 3 and k = 2, disk 3 is lifted onto disk 1, and disk 2 is free, on B. Disk 3
//! goes to A at once. Then disk 1 joins disk 2, disk 3 returns, and the two follow it in 3 moves:
//! 6 in all, or `110`. Sending disk 3 to B costs a move more, since disk 2 must leave first.
//!
//! **Speed.** With no conversion from or to decimal, it all takes O(n).
//!
//! **Pitfall.** Clearing the way for the lifted disk at once is not always best: it can pay to let
//! a larger disk cross from B to the empty A first. That never shows below 7 disks, so test with
//! n = 7 and k = `1001001`.

use hanoi_core::{classic, gather, Binary, Number, Peg, State, Tower};
use hanoi_judge::{Input, Output, Result};
use std::io::Write;

const MOST_DISKS: u32 = 1_000_000;

fn gathering(pegs: &[Peg], to: Peg) -> Binary {
    gather::count(&State::new(pegs.to_vec()), to)
}

/// The least moves once the pile on A is lifted, given each disk's peg before that.
fn least_moves(pegs: &[Peg]) -> Binary {
    let lifted = |&peg: &Peg| if peg == Peg::A { Peg::C } else { peg };
    let r = match pegs.iter().rposition(|&peg| peg == Peg::A) {
        Some(r) if pegs[..r].contains(&Peg::C) => r,
        _ => return gathering(&pegs.iter().map(lifted).collect::<Vec<_>>(), Peg::C),
    };
    let free: Vec<Peg> = pegs[..r].iter().filter(|&&peg| peg != Peg::C).map(lifted).collect();
    let crossing = (r..pegs.len()).find(|&larger| pegs[larger] == Peg::B);
    let one = Binary::of(1);

    let moving_r = |to: Peg, aside: Peg| {
        // The legal state that r's move leaves, in which the buried disks are still on C.
        let mut legal = pegs.to_vec();
        legal[..r].iter_mut().filter(|peg| **peg != Peg::C).for_each(|peg| *peg = aside);
        legal[r] = to;
        let mut best = gathering(&free, aside).plus(&gathering(&legal, Peg::C));
        if let Some(larger) = crossing {
            legal[larger] = Peg::A;
            let crossed = gathering(&free, Peg::C).plus(&one);
            let cleared = crossed.plus(&gathering(&vec![Peg::C; free.len()], aside));
            best = best.min(cleared.plus(&gathering(&legal, Peg::C)));
        }
        best.plus(&one)
    };
    moving_r(Peg::A, Peg::B).min(moving_r(Peg::B, Peg::A))
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let tower = Tower::new(input.number("n", 1..=MOST_DISKS)?, Peg::A, Peg::C);
    let digits = input.letters("k", "01", 1..=MOST_DISKS as usize)?;
    let step = Binary::from_bits(&digits.iter().map(|&digit| digit == 1).collect::<Vec<_>>());
    match classic::state_at_binary(tower, &step) {
        Some(state) => writeln!(output, "{}", least_moves(state.pegs())),
        None => Err(input.error("k must be below 2^n")),
    }
}

fn main() {
    hanoi_judge::run(solve)
}

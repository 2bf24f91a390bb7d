//! Lines between the moves, and the header of a table.

use crate::{
    ABC, PLAIN, advised, check, is, is_settled_by_its_advice, is_unreadable, mistaken, shortest,
    worded,
};
use hanoi_oracle::Step;
use hanoi_replay::{Kind, Options};
use itertools::{Itertools, iproduct};

/// The list with a board or a call after each move. `{a}`, `{b}` and `{c}` are the stacks.
pub fn with_boards(template: &str, names: [&str; 3], disks: u32, moves: &[Step]) -> String {
    let mut stacks = [(1..=disks).rev().collect_vec(), vec![], vec![]];
    let with_board = |&(disk, from, to): &Step| {
        let top = stacks[from].pop();
        stacks[to].extend(top);
        let line =
            worded(template, names, &[(disk, from, to)]).replace("{spare}", names[3 - from - to]);
        let stacks = ["{a}", "{b}", "{c}"].iter().zip(&stacks);
        stacks.fold(line, |line, (field, stack)| line.replace(field, &stack.iter().join(" ")))
    };
    moves.iter().map(with_board).collect()
}

#[test]
fn boards_and_calls_are_passed_over() {
    let others = [
        "[{a}] [{b}] [{c}]",
        "A: {a}\nB: {b}\nC: {c}\n-----",
        "|{a}\n|{b}\n|{c}\nA  B  C",
        "hanoi({disk}, {from}, {spare}, {to})",
    ];
    let wordings = [(PLAIN, ABC), ("{from} -> {to}", ["1", "2", "3"]), ("{from}杆到{to}杆", ABC)];
    for (other, (wording, names), prompt) in iproduct!(others, wordings, ["", "Enter n: "]) {
        let list = |disks, moves: &[Step]| {
            prompt.to_string() + &with_boards(&format!("{wording}\n{other}"), names, disks, moves)
        };
        is(Kind::Solved, 15, 4, &list(4, &shortest(4)));
        is(Kind::Illegal, 6, 3, &list(3, &mistaken()));
    }
}

#[test]
fn a_lone_move_is_read_on_numbered_pegs() {
    is(Kind::Solved, 1, 1, "Move 1 disk from peg1 to peg3\n |   |   = \npeg1 peg2 peg3\n");
    is(Kind::Solved, 1, 1, "El aro 1 va de 0 a 2");
    is(Kind::Solved, 1, 1, "El aro 1 va de 1 a 3");
    is(Kind::Illegal, 1, 1, "El aro 1 va de 2 a 3");
}

#[test]
fn a_broken_move_is_not_passed_over() {
    let list = worded(PLAIN, ABC, &shortest(2));
    let (first, rest) = list.split_once('\n').unwrap();
    for broken in [
        "Move disk 0 from  to ",
        "Move disk 1 from",
        "Move disk None from C to None",
        "Move disk 1 from CC to A",
        "Then C to A",
    ] {
        is_unreadable(2, 2, &format!("{first}\n{broken}\n{rest}"));
        is_unreadable(4, 2, &format!("{list}{broken}"));
    }
    is_unreadable(1, 2, &format!("Move disk 0 from  to \n{list}"));
    is_unreadable(4, 2, "A B\nA C\nB C\nC");
    is(Kind::Solved, 3, 2, &format!("{list}None"));
}

#[test]
fn a_scrap_is_seen_whatever_the_pegs_are_called() {
    let stemmed = ["peg1", "peg2", "peg3"];
    for (template, names, scrap) in [
        ("{from} -> {to}", stemmed, " -> "),
        ("{from},{to}", stemmed, "peg3,None"),
        (PLAIN, stemmed, "Then move peg3 to peg1"),
        ("{from}{to}", ABC, "C"),
        (PLAIN, ABC, "CA"),
        ("{from} {to}", ABC, "CA"),
        ("{from}->{to}", ABC, "C-A"),
        ("({from}, {to})", ["左", "中", "右"], "(, )"),
        ("move {disk}th disk {from} to {to}", ABC, "move 0th disk  to "),
    ] {
        is_unreadable(4, 2, &(worded(template, names, &shortest(2)) + scrap));
    }
}

#[test]
fn a_list_is_not_blamed_for_a_line_that_may_be_a_move_or_start_another() {
    let list = worded(PLAIN, ABC, &shortest(3));
    is_unreadable(4, 3, &list.replace("Move disk 3 from A to C", "Grösste Scheibe A ~ C"));
    is_unreadable(8, 3, &format!("{list}Without recursion\n{list}"));
}

#[test]
fn a_header_names_the_columns() {
    for (header, row, names) in [
        ("disk,to,from", "{disk},{to},{from}", ["0", "1", "2"]),
        (",to_peg,from_peg,note", "{step},{to},{from},ok", ABC),
        ("| Move | Target | Source |\n|--|--|--|", "| {step} | {to} | {from} |", ABC),
        ("终点;起点;盘号", "{to};{from};{disk}", ["1", "2", "3"]),
    ] {
        is(Kind::Solved, 7, 3, &format!("{header}\n{}", worded(row, names, &shortest(3))));
        is(Kind::Illegal, 6, 3, &format!("{header}\n{}", worded(row, names, &mistaken())));
    }
    // Its first move is like a header.
    is(Kind::Illegal, 1, 3, &worded("disk 2 {from} {to}", ["src", "aux", "dest"], &shortest(3)));
}

#[test]
fn the_formats_of_the_note_read_the_list() {
    let list = worded(PLAIN, ABC, &shortest(3)).replace("Move disk 1", "Lift the top");
    let note = check(3, &list).unwrap().notes.remove(0);
    let options = Options { strict: true, ..advised(&note) };
    assert_eq!(options.formats.len(), 2);
    assert_eq!(hanoi_replay::check(list.as_bytes(), 3, &options).unwrap().kind, Kind::Solved);
}

#[test]
fn a_board_may_share_the_line_of_each_move() {
    for board in ["  [{a}] [{b}] [{c}]", " (A: {a}, B: {b}, C: {c})"] {
        let list = |moves: &[Step]| with_boards(&format!("{PLAIN}{board}"), ABC, 3, moves);
        is(Kind::Solved, 7, 3, &list(&shortest(3)));
        is(Kind::Illegal, 6, 3, &list(&mistaken()));
        is(Kind::Solved, 511, 9, &with_boards(&format!("{PLAIN}{board}"), ABC, 9, &shortest(9)));
    }
    is_settled_by_its_advice(4, &with_boards("{from}->{to} {a}|{b}|{c}", ABC, 4, &shortest(4)));
}

#[test]
fn a_table_may_have_an_empty_row_but_no_broken_cell() {
    let rows = worded("{step},{disk},{from},{to}", ABC, &shortest(3));
    is(Kind::Solved, 7, 3, &format!("step,disk,from,to\n{rows},,,\n"));
    let broken = worded("{from},{to},{disk}", ABC, &shortest(3)).replacen('1', "#REF!", 1);
    assert!(check(3, &broken).is_err());
}

#[test]
fn a_doubt_comes_with_a_format_that_settles_it() {
    let list = worded(PLAIN, ABC, &shortest(3));
    is_settled_by_its_advice(3, &format!("{list}Everything ended up at C."));
    is_settled_by_its_advice(3, &list.replace("Move disk 3 from A to", "The big one, A >"));
    is_settled_by_its_advice(3, &worded("Put on {to} what lies on {from}", ABC, &shortest(3)));
}

#[test]
fn boards_alone_are_not_blamed_as_moves() {
    for board in ["[{a}] [{b}] [{c}]", "A: {a}\nB: {b}\nC: {c}", "{a} | {b} | {c}"] {
        assert!(check(4, &with_boards(board, ABC, 4, &shortest(4))).is_err(), "{board}");
    }
}

#[test]
fn moves_that_run_into_each_other_are_not_blamed() {
    for disks in [3, 9] {
        let lines = worded("turn {step}: {from}>{to}", ["L", "M", "R"], &shortest(disks));
        let list = lines.lines().chunks(2).into_iter().map(|mut pair| pair.join("")).join("\n");
        assert!(check(disks, &list).is_err(), "{list}");
    }
}

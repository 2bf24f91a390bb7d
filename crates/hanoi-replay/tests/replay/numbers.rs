//! What a number in a move or a remark stands for.

use crate::{ABC, PLAIN, check, is, is_settled_by_its_advice, shortest, worded};
use hanoi_replay::Kind;

fn list(template: &str) -> String {
    worded(template, ABC, &shortest(3))
}

#[test]
fn a_counter_or_a_constant_is_no_disk_and_no_step() {
    for (template, kind, step) in [
        ("Disk: {step}, {from} -> {to}", Kind::Illegal, 3),
        ("第{step}个盘子从{from}到{to}", Kind::Illegal, 3),
        ("Step {step}: move {step} from {from} to {to}", Kind::Illegal, 3),
        ("3: {from}->{to}", Kind::Illegal, 1),
        ("把1从{from}移动到{to}", Kind::Illegal, 2),
        ("Shift 1 from {from} to {to}", Kind::Illegal, 2),
        ("Transfer1 from{from}To{to}", Kind::Illegal, 2),
        ("把{step}号从{from}挪到{to}", Kind::Illegal, 3),
        ("No.1 disk: {from}->{to}", Kind::Illegal, 2),
        ("0. Move disk {disk} from {from} to {to}", Kind::Misnumbered, 1),
        ("第1步：{from}->{to}", Kind::Misnumbered, 2),
        ("Move 1: disk {disk} from {from} to {to}", Kind::Misnumbered, 2),
    ] {
        is(kind, step, 3, &list(template));
    }
}

#[test]
fn a_constant_may_have_a_meaning() {
    for template in [
        "1. Move disk {disk} from {from} to {to}",
        "将1个盘子从{from}移到{to}",
        "Robot 1: {from} -> {to}",
        "Pindahkan 1 cakram dari {from} ke {to}",
        "Case 2: {from} -> {to}",
        "Move disk {disk} of 3 from {from} to {to}",
        "2024-01-05 Move {from} to {to}",
        "Move disk {disk}.0 from {from} to {to}",
    ] {
        is(Kind::Solved, 7, 3, &list(template));
    }
}

#[test]
fn a_total_is_checked_however_it_is_written() {
    let list = list("{from}->{to}");
    for total in [
        "#",
        "Number of moves: #",
        "Total moves for 3 disks = #",
        "It took # steps in 0.1 s.",
        "移动3个盘子共需要#步",
        "移动次数：#",
        "step: #",
    ] {
        for right in ["7", "7.0"] {
            is(Kind::Solved, 7, 3, &(list.clone() + &total.replace('#', right)));
        }
        for wrong in ["3", "8.0", "-7"] {
            is(Kind::Miscounted, 7, 3, &(list.clone() + &total.replace('#', wrong)));
        }
    }
    is(Kind::Miscounted, 7, 3, &format!("Total moves:\n3\n{list}"));
}

#[test]
fn a_number_that_answers_other_words_gets_no_list_blamed() {
    let list = list("{from}->{to}");
    is_settled_by_its_advice(3, &format!("Choice:\n1\n{list}"));
    is_settled_by_its_advice(3, &format!("{list}Time:\n0"));
}

#[test]
fn a_total_may_name_the_pegs_of_the_whole_tower() {
    for names @ [from, _, to] in [["0", "1", "2"], ["src", "aux", "dest"], ["peg1", "peg2", "peg3"]]
    {
        let list = worded("{from} -> {to}", names, &shortest(3));
        let counted =
            |total| format!("{list}It takes {total} steps to move 3 disks from {from} to {to}.");
        is(Kind::Solved, 7, 3, &counted(7));
        is_settled_by_its_advice(3, &counted(8));
        is(Kind::Solved, 7, 3, &format!("{list}2 disks from {from} to {to} would take 3 moves."));
    }
}

#[test]
fn a_count_of_only_some_moves_is_no_total() {
    for remark in [
        "Peg B is used in a total of 4 moves.",
        "For the smallest disk, the total is 4 moves.",
        "After 4 moves, disk 3 is in place.",
        "We can solve this in 3 steps:",
        "Step: 0",
        "Moves to B: 2",
        "Unnecessary moves: 0",
        "最小的盘子一共移动了4次",
        "0.0",
    ] {
        is(Kind::Solved, 7, 3, &(list("{from}->{to}") + remark));
    }
    is(Kind::Solved, 7, 3, &format!("Moves: 0\n{}", list("{from}->{to}\nMoves: {step}")));
}

#[test]
fn any_other_count_of_moves_is_a_doubt_unless_it_is_right() {
    for remark in ["A beginner might need # moves.", "Disks: 3, moves: #", "整个过程可以分成#步"]
    {
        is(Kind::Solved, 7, 3, &(list("{from}->{to}") + &remark.replace('#', "7")));
        is_settled_by_its_advice(3, &(list("{from}->{to}") + &remark.replace('#', "3")));
    }
}

#[test]
fn an_odd_number_is_not_taken_for_a_part_of_it() {
    for (template, number, odd) in [
        ("{disk} {from} {to}", "1", "6.5"),
        ("{disk} {from} {to}", "1", "0.1"),
        ("Disk {disk}: {from} -> {to}", "1", "-1"),
        ("step:{step} {from}->{to}", "1", "0"),
        ("step:{step} {from}->{to}", "1", "-1"),
    ] {
        let list = list(template).replacen(number, odd, 1);
        assert!(!check(3, &list).is_ok_and(|it| it.kind == Kind::Solved), "{list}");
    }
    let titled = format!("Moving 3 disks from A to C:\n{}", list(PLAIN).replacen('1', "NaN", 1));
    assert!(check(3, &titled).is_err());
    let list = list("step:{step} {from}->{to}").replace("step:7", "step:-7");
    assert!(check(3, &list).unwrap_err().starts_with("line 7"));
}

#[test]
fn a_number_that_fits_no_role_is_a_doubt() {
    is_settled_by_its_advice(3, &list("Move disk {disk}0 from {from} to {to}"));
    is_settled_by_its_advice(3, &list("12:0{disk}:3{step} {from} -> {to}").replace(":03", ":09"));
    is_settled_by_its_advice(2, "#2 A>B\n#1 A>C\n#2 B>C\n");
}

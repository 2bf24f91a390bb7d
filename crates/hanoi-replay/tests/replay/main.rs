//! The library, on lists whose moves come from the textbook recursion.

mod answers;
mod between;
mod damage;
mod explain;
mod numbers;
mod style;

use hanoi_oracle::{Step, textbook};
use hanoi_replay::{Kind, Options, Verdict};

const PLAIN: &str = "Move disk {disk} from {from} to {to}";
const ABC: [&str; 3] = ["A", "B", "C"];

fn shortest(disks: u32) -> Vec<Step> {
    textbook::moves(disks, 0, 2, usize::MAX)
}

/// Three disks, with disk 2 put on disk 1 at step 6.
fn mistaken() -> Vec<Step> {
    let mut moves = shortest(3);
    moves[4].2 = 2;
    moves
}

/// A template filled in by plain replacement.
fn worded(template: &str, names: [&str; 3], moves: &[Step]) -> String {
    let line = |(step, &(disk, from, to)): (u32, &Step)| {
        let numbered =
            template.replace("{step}", &step.to_string()).replace("{disk}", &disk.to_string());
        numbered.replace("{from}", names[from]).replace("{to}", names[to]) + "\n"
    };
    (1..).zip(moves).map(line).collect()
}

fn check(disks: u32, list: &str) -> Result<Verdict, String> {
    let verdict = hanoi_replay::check(list.as_bytes(), disks, &Options::default());
    verdict.map_err(|error| error.to_string())
}

#[track_caller]
fn is(kind: Kind, step: u64, disks: u32, list: &str) {
    assert_eq!(check(disks, list).map(|it| (it.kind, it.step)), Ok((kind, step)), "{list}");
}

#[track_caller]
fn is_unreadable(line: u64, disks: u32, list: &str) {
    let found = check(disks, list);
    assert!(
        found.as_ref().is_err_and(|it| it.starts_with(&format!("line {line}:"))),
        "{list}{found:?}"
    );
}

/// The formats that a message or a note gives.
fn advised(text: &str) -> Options {
    let quoted =
        text.split("--format '").skip(1).map(|rest| rest.trim_end().trim_end_matches('\''));
    let formats = quoted.map(|format| format.replace(r"'\''", "'").parse().unwrap()).collect();
    Options { formats, ..Options::default() }
}

/// Checks that a right list is in doubt, and is solved with the `--format` that the message gives.
#[track_caller]
fn is_settled_by_its_advice(disks: u32, list: &str) {
    let doubt = check(disks, list).expect_err(list);
    let verdict = hanoi_replay::check(list.as_bytes(), disks, &advised(&doubt));
    assert!(verdict.is_ok_and(|it| it.kind == Kind::Solved), "{list}\n{doubt}");
}

fn stored(name: &str) -> String {
    std::fs::read_to_string(format!("tests/lists/{name}.txt")).unwrap()
}

#[test]
fn the_stored_lists_get_their_verdicts() {
    for (name, kind, step) in [
        ("boards_between", Kind::Solved, 7),
        ("constant_in_wording", Kind::Solved, 7),
        ("counter_or_disk", Kind::Solved, 7),
        ("first_right", Kind::Solved, 7),
        ("phases", Kind::Solved, 7),
        ("r_prefix", Kind::Solved, 7),
        ("call_trace", Kind::Solved, 7),
        ("constant_disk", Kind::Illegal, 1),
        ("counter_for_disk", Kind::Illegal, 3),
        ("csv_other_order", Kind::Solved, 7),
        ("decimal_total", Kind::Miscounted, 7),
        ("float_json", Kind::Solved, 7),
        ("negative_total", Kind::Miscounted, 7),
        ("number_in_prose", Kind::Solved, 7),
        ("numbered_pegs", Kind::Illegal, 6),
        ("right_draft_wrong_final", Kind::Illegal, 6),
        ("right_in_think", Kind::Illegal, 6),
        ("stuck_step", Kind::Misnumbered, 2),
        ("wrong_draft_right_final", Kind::Solved, 7),
    ] {
        is(kind, step, 3, &stored(name));
    }
    is_unreadable(4, 2, &stored("garbled_last"));
    is_unreadable(1, 3, &stored("first_wrong"));
    is_unreadable(1, 2, &stored("json_first"));
    is_unreadable(8, 3, &stored("worded_extra"));
    is_settled_by_its_advice(4, &stored("remark"));
    assert!(check(3, &stored("counter_or_disk")).unwrap().notes[0].contains("Move {step} from"));
}

#[test]
fn the_board_has_the_names_of_the_list() {
    let labels = |list: &str| check(3, list).unwrap().board.pop().unwrap();
    assert_eq!(labels(&stored("numbered_pegs")), "   1       2       3");
    assert_eq!(labels(&stored("right_draft_wrong_final")), "   0       1       2");
    assert_eq!(labels(&worded(PLAIN, ["a", "b", "c"], &mistaken())), "   a       b       c");
    // Each of these takes six columns of the seven that a peg has.
    let wide = worded("{from}->{to}", ["起始柱", "辅助杆", "目标塔"], &mistaken());
    assert_eq!(labels(&wide), "起始柱  辅助杆  目标塔");
}

#[test]
fn a_code_page_names_an_encoding_and_a_mark_overrides_it() {
    for (page, name) in [("cp936", "GBK"), ("949", "EUC-KR"), ("CP932", "Shift_JIS")] {
        assert_eq!(hanoi_replay::encoding(page).unwrap().name(), name);
    }
    assert!(hanoi_replay::encoding("cp1").is_err());
    let options = Options { encoding: hanoi_replay::encoding("gbk").ok(), ..Options::default() };
    let list = format!("\u{feff}{}共4步", worded("从{from}移到{to}", ABC, &shortest(2)));
    assert_eq!(hanoi_replay::check(list.as_bytes(), 2, &options).unwrap().kind, Kind::Miscounted);
}

use crate::{refuses, run, worded, words};
use hanoi_oracle::{search, textbook};
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;

#[track_caller]
fn verdict(line: &str, list: impl AsRef<[u8]>) -> (i32, String) {
    let (code, stdout, stderr) = run(&words(line), list);
    assert_eq!(stderr, "");
    (code, stdout.lines().next().unwrap().into())
}

fn shortest() -> (i32, String) {
    (0, "solved: 7 moves, the shortest solution".into())
}

fn list(template: &str, names: [&str; 3]) -> String {
    worded(template, &names, &textbook::moves(3, 0, 2, usize::MAX))
}

#[test]
fn the_usual_wordings_need_no_format() {
    let templates = [
        "{from} {to}",
        "{from}->{to}",
        "  {from} -> {to}\t",
        "{disk} {from} {to}",
        "Move disk {disk} from {from} to {to}",
        "Move disk {disk} from Peg {from} to Peg {to}",
    ];
    for (template, names, stop) in
        iproduct!(templates, [["A", "B", "C"], ["1", "2", "3"]], ["", "."])
    {
        let list = list(&format!("{template}{stop}"), names);
        for text in
            [list.to_lowercase(), list.to_uppercase(), format!("7\n{list}"), format!("\n{list}\n7")]
        {
            assert_eq!(verdict("check 3", &text), shortest(), "{text}");
        }
    }
}

#[test]
fn json_lists() {
    let moves = list("[{disk}, {from}, {to}]", ["0", "1", "2"]).lines().join(",\n");
    for text in [
        format!("[{moves}]"),
        format!("```json\n[{moves}]\n```\n"),
        format!("moves = [\n{moves}\n]\n"),
        format!("7\nMoves=[{}].", moves.replace(['\n', ' '], "")),
    ] {
        assert_eq!(verdict("check 3", &text), shortest(), "{text}");
    }
    assert_eq!(verdict("check 0", "[]").0, 0);
    let on_smaller = "illegal: line 3, step 2: disk 2 cannot go on disk 1";
    assert_eq!(verdict("check 3", "[\n[1, 0, 2],\n[2, 0, 2]\n]"), (1, on_smaller.into()));
    for broken in [
        "[[1, 0]]",
        "[[1, 0, 2]",
        "[[1, 0, 2, 3]]",
        "[[1, -1, 2]]",
        "[[\"1\", 0, 2]]",
        "[[4294967297, 0, 2]]",
    ] {
        refuses("check 3", broken, 2, "line 1: expected a JSON list");
    }
}

#[test]
fn files_come_in_any_encoding() {
    let windows =
        format!("\u{feff}{}", list("{from}\u{3000}{to}", ["Ａ", "B", "C"]).replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    for bytes in [utf16, windows.replace('\n', "").into(), (windows + "\x1a").into()] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        assert_eq!(run(&["check", "3", file.path().to_str().unwrap()], "").1.trim(), shortest().1);
    }
}

#[test]
fn a_longer_solution_says_by_how_much() {
    assert_eq!(
        verdict("check 1 -", "A B\nB A\nA C"),
        (0, "solved: 3 moves, 2 more than the shortest solution".into())
    );
}

#[test]
fn a_wrong_list_names_its_line_step_and_rule() {
    for (line, list, expected) in [
        ("check 2", "3\n\nA C\nA C\n", "illegal: line 4, step 2: disk 2 cannot go on disk 1"),
        (
            "check 2",
            "2 A C\n",
            "illegal: line 1, step 1: the move names disk 2, but disk 1 is on top",
        ),
        ("check 2", "A D\n", "illegal: line 1, step 1: there is no such peg"),
        (
            "check 2 --rules adjacent",
            "A C\n",
            "illegal: line 1, step 1: the rules do not allow a move in this direction",
        ),
        (
            "check 2",
            "A B\nA C\n",
            "unfinished: line 2, step 2: the list ends before the tower is on C",
        ),
        (
            "check 1",
            "A C\nC B\n",
            "unfinished: line 2, step 2: the list ends before the tower is on C",
        ),
        ("check 100000", "", "unfinished: line 1, step 0: the list ends before the tower is on C"),
        ("check 1", "13\nA C\n", "miscounted: line 1: the count is 13, but the list has 1 move"),
        (
            "check 1 --format {step}:{from}{to}",
            "2:AC\n",
            "misnumbered: line 1, step 1: the line calls it step 2",
        ),
    ] {
        assert_eq!(verdict(line, list), (1, expected.into()));
    }
}

#[test]
fn any_two_neighbours_swapped_give_the_first_illegal_step() {
    let moves = textbook::moves(4, 0, 2, usize::MAX);
    for at in 1..moves.len() {
        let mut swapped = moves.clone();
        swapped.swap(at - 1, at);
        let legal = swapped.iter().scan(vec![0; 4], |state, made| {
            (_, *state) =
                search::neighbours(state, 3).into_iter().find(|(step, _)| step == made)?;
            Some(())
        });
        let step = legal.count() + 1;
        let (code, text) =
            verdict("check 4", worded("{disk} {from} {to}", &["A", "B", "C"], &swapped));
        assert!(
            code == 1 && text.starts_with(&format!("illegal: line {step}, step {step}: ")),
            "{text}"
        );
    }
}

#[test]
fn a_wrong_list_comes_with_the_board_before_the_move() {
    let (_, stdout, _) = run(&["check", "2"], "A B\nA B\n");
    let picture = [
        "  |     |     |",
        "  |     |     |",
        "==2==  =1=    |",
        "-----------------",
        "  A     B     C",
    ];
    assert_eq!(stdout.lines().skip(1).collect_vec(), picture);
}

#[test]
fn an_unreadable_list_names_its_line() {
    refuses("check 2", "A B\nthen A C\n", 2, "line 2: expected a move");
    refuses("check 2", "A B\n3\nA C\n", 2, "line 3: a move follows the end");
    refuses("check 2", "3\n3\n", 2, "line 2: a second count");
    refuses("check 2", "Move disk 4294967297 from A to B\n", 2, "line 1");
    refuses("check 2", "A".repeat(1 << 20), 2, "line 1: over 4096 bytes");
    refuses("check 2 --format {from}>{to}", "A B\n", 2, "in the given --format");
    refuses("check 2 --format {disk}", "", 2, "needs {from} and {to}");
    refuses("check 2 no-such-file", "", 2, "cannot read \"no-such-file\"");
}

//! Which of a text's lists counts.

use crate::{ABC, PLAIN, check, is, is_unreadable, mistaken, shortest, worded};
use hanoi_oracle::Step;
use hanoi_replay::Kind;
use itertools::iproduct;

fn forms(moves: &[Step]) -> [String; 3] {
    let triples = worded("[{disk}, {from}, {to}],", ["0", "1", "2"], moves).replace('\n', " ");
    [worded(PLAIN, ABC, moves), format!("moves = [{triples}]\n"), format!("[{triples}]\n")]
}

#[test]
fn the_answer_counts_and_the_draft_does_not() {
    let frames = [
        ("<think>\n", "</think>\n"),
        ("[THINK]\n", "[/THINK]\n"),
        ("A first try:\n", "\nFinal answer:\n"),
        ("", "**Answer**\n"),
        ("", "不对。最终答案：\n"),
    ];
    for ((start, middle), right, wrong) in
        iproduct!(frames, forms(&shortest(3)), forms(&mistaken()))
    {
        is(Kind::Solved, 7, 3, &format!("{start}{wrong}{middle}{right}"));
        is(Kind::Illegal, 6, 3, &format!("{start}{right}{middle}{wrong}"));
    }
}

#[test]
fn a_right_list_does_not_pass_for_a_later_wrong_one() {
    for (right, wrong) in iproduct!(forms(&shortest(3)), forms(&mistaken())) {
        let text = format!("{right}Hmm, rather\n{wrong}");
        assert!(!check(3, &text).is_ok_and(|verdict| verdict.kind == Kind::Solved), "{text}");
    }
    let right = &forms(&shortest(3))[1];
    is(Kind::Unfinished, 1, 3, &format!("{right}Final answer:\nA C"));
    is(Kind::Unfinished, 0, 3, &format!("{right}Final answer: []"));
    is_unreadable(2, 3, &format!("<think>{right}</think>I give up."));
    assert!(check(3, &format!("<think>{right}")).unwrap_err().contains("never closed"));
}

#[test]
fn what_follows_an_answer_may_explain_it() {
    let (right, start) = (&forms(&shortest(3))[1], worded(PLAIN, ABC, &shortest(3)[..3]));
    for remark in [
        &start,
        "So [[1, 0, 2]] moves disk 1.",
        "Final answer: 7 moves",
        "End: [[], [], [3, 2, 1]]",
    ] {
        is(Kind::Solved, 7, 3, &format!("{right}Notes\n{remark}"));
    }
    is(Kind::Solved, 7, 3, &worded("Answer: {from} -> {to}", ABC, &shortest(3)));
}

#[test]
fn a_json_list_may_be_longer_than_what_is_read_ahead() {
    let list = &forms(&shortest(17))[1];
    is(Kind::Solved, 131_071, 17, list);
    is_unreadable(2, 17, &format!("{list}moves = [[1, 0, 2]]"));
}

#[test]
fn a_chat_or_a_console_may_surround_the_list() {
    let outline = "1. Move the top n-1 disks from A to B.\n2. Move the largest disk from A to C.\n\
                   3. Move the n-1 disks from B to C.\n\n";
    for (before, after) in [
        (outline, "A larger disk was never placed on a smaller one."),
        ("Source: A, Auxiliary: B, Destination: C\n", "All disks are now on peg C, after 7 moves."),
        ("PS C:\\Users\\a> python a.py\n", "C:\\work\\a.exe (进程 1234)已退出，代码为 0。"),
    ] {
        let text = |moves: &[Step]| format!("{before}{}{after}", worded(PLAIN, ABC, moves));
        is(Kind::Solved, 7, 3, &text(&shortest(3)));
        is(Kind::Illegal, 6, 3, &text(&mistaken()));
    }
}

//! The words of a report, and `hanoi tree` on a student's file.

use crate::{data, hanoi};
use pretty_assertions::assert_eq;

#[test]
#[ignore = "needs gcc"]
fn the_cause_has_the_students_names_and_the_edit_must_be_asked_for() {
    let (file, edit) = (data("slips/swap_first_ftv.c"), "hanoi(n - 1, from, via, to);");
    let (_, text) = hanoi("judge", &file, &[]);
    let cause = "swap_first_ftv.c:8:  hanoi(n - 1, from, to, via);\n\
        The n - 1 disks are on `from` and must go to `via`. This call takes them to `to`.\n";
    assert!(text.contains(cause) && text.contains("--show-fix") && !text.contains(edit), "{text}");
    assert!(text.contains("hanoi tree tests"), "{text}");
    assert!(hanoi("judge", &file, &["--show-fix"]).1.contains(edit));
    assert!(hanoi("judge", &file, &["--locale", "zh"]).1.starts_with("错误：n = 2，第 2 步："));
}

#[test]
#[ignore = "needs gcc and python3"]
fn the_tree_marks_the_first_call_that_goes_astray() {
    let (code, text) = hanoi("tree", &data("slips/swap_first_ftv.c"), &[]);
    let expected = [
        "  hanoi(2, A, C, B)",
        "* | hanoi(1, A, C, B)",
        "  | | step 1: Move disk 1 from A to C",
        "  | step 2: Move disk 2 from A to C",
        "  | hanoi(1, B, C, A)",
        "  | | step 3: Move disk 1 from B to C",
    ];
    assert_eq!((code, Vec::from_iter(text.lines().skip(2).take(6))), (0, expected.into()));
    let (_, right) = hanoi("tree", &data("wording/exact.py"), &[]);
    assert!(right.matches("step ").count() == 7 && !right.contains('*'), "{right}");
    assert!(hanoi("tree", &data("slips/no_return.c"), &[]).1.lines().count() < 24);
    assert_eq!(hanoi("tree", &data("wording/not_recursive.py"), &[]).0, 2);
    assert_eq!(hanoi("tree", &data("wording/exact.py"), &["--step", "1"]).0, 2);
}

#[test]
fn rules_that_the_pegs_do_not_allow_are_a_wrong_call() {
    let (code, text) =
        hanoi("judge", &data("wording/exact.py"), &["--pegs", "4", "--rules", "adjacent"]);
    assert!(code == 2 && text.lines().count() == 1 && text.contains("three pegs"), "{text}");
}

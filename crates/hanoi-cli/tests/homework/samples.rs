//! Each sample program gets its verdict, and a wrong one its line and its cause.

use crate::{data, fixed, report, report_on};
use serde_json::Value;
use std::fs;

/// A file; the verdicts that are true of it; the lines that may be named, with 0 for none; and the
/// code of its first cause, with a `+` if it gets a fix.
type Row = (&'static str, &'static str, &'static [u64], &'static str);

const ROWS: &[Row] = &[
    ("slips/assign.c", "wrong", &[4], "assignment+"),
    ("slips/base0_prints.cpp", "wrong", &[6], "base-case+"),
    ("slips/base1_silent.py", "wrong", &[2, 3], "base-case+"),
    ("slips/both_swapped.py", "wrong", &[5, 7], "call-pegs+"),
    ("slips/char_add.java", "wrong", &[6], "character-sum+"),
    ("slips/count_by_value.java", "wrong", &[6], "counted-by-value+"),
    ("slips/count_miss_base.cpp", "wrong", &[7], "uncounted+"),
    ("slips/counter.py", "wrong", &[3], "unbound-local+"),
    ("slips/dquote.c", "wrong", &[17], "string-for-char+"),
    ("slips/forgot_n1.cpp", "wrong", &[13], "call-height+"),
    ("slips/fullwidth.c", "wrong", &[10], "full-width+"),
    ("slips/if_semicolon.c", "wrong", &[4], "empty-if+"),
    ("slips/input_str.py", "wrong", &[9], "text-for-number+"),
    ("slips/iter_parity.py", "wrong", &[0], ""),
    ("slips/literal_pegs.cpp", "wrong", &[7, 11], "quoted-name+"),
    ("slips/missing_arg.js", "wrong", &[5], "arguments+"),
    ("slips/no_f.py", "wrong", &[6], "placeholders+"),
    ("slips/no_return.c", "wrong", &[4, 5, 6], "base-case-goes-on+"),
    ("slips/nobase.java", "wrong", &[3], "no-base-case+"),
    ("slips/nonstatic.java", "wrong", &[3, 12], "not-static+"),
    ("slips/pct_d_char.c", "wrong", &[5, 9], "format+"),
    ("slips/pct_s.c", "wrong", &[5, 9], "format+"),
    ("slips/pre_dec.c", "wrong", &[8, 10], "call-height+"),
    ("slips/print_last.py", "wrong", &[7], "misplaced-move+"),
    ("slips/print_via.java", "wrong", &[6], "move-pegs+"),
    ("slips/py2.py", "unknown", &[0, 3], "python-2"),
    ("slips/quotes.js", "wrong", &[4], "placeholders+"),
    ("slips/return_call.py", "wrong", &[5], "early-return+"),
    ("slips/scanf_no_amp.c", "wrong", &[16], "missing-ampersand+"),
    ("slips/semicolon.c", "wrong", &[8], "missing-semicolon+"),
    ("slips/stack_order.cpp", "wrong", &[0, 13, 15], ""),
    ("slips/swap_first_ftv.c", "wrong", &[8], "call-pegs+"),
    ("slips/swap_second_fvt.cpp", "wrong", &[13], "call-pegs+"),
    ("habits/Ask.java", "right", &[0], ""),
    ("habits/Rings.java", "right", &[0], ""),
    ("habits/Scanners.java", "right", &[0], ""),
    ("habits/Terminal.java", "right", &[0], ""),
    ("habits/argument_ignored.c", "wrong", &[14], "other-n+"),
    ("habits/arrow_prompt.c", "right", &[0], ""),
    ("habits/bare_total.py", "wrong", &[0, 10], ""),
    ("habits/boards_xyz.py", "right", &[0], ""),
    ("habits/claim.py", "right", &[0], ""),
    ("habits/constant_spare.c", "wrong", &[4, 6], "call-pegs"),
    ("habits/count_only.c", "unknown", &[0], ""),
    ("habits/crash_midway.py", "wrong", &[5], "exception"),
    ("habits/curly.c", "wrong", &[13], "curly-quote+"),
    ("habits/digit_for_to.c", "right", &[0], ""),
    ("habits/draft_then_final.py", "wrong unknown", &[0, 6], ""),
    ("habits/drawing.py", "unknown", &[0], ""),
    ("habits/end_states.py", "right unknown", &[0], ""),
    ("habits/factorial_after.py", "right unknown", &[0], ""),
    ("habits/first_right.py", "right", &[0], ""),
    ("habits/first_wrong.py", "wrong unknown", &[0, 7], ""),
    ("habits/fixed_64.c", "right", &[0], ""),
    ("habits/gbk.c", "right", &[0], ""),
    ("habits/gbk_too_short_to_tell.c", "right", &[0], ""),
    ("habits/gbk_wording.c", "right", &[0], ""),
    ("habits/goal_first.py", "right unknown", &[0], ""),
    ("habits/heading_like_a_move.py", "right", &[0], ""),
    ("habits/hold_window.c", "right", &[0], ""),
    ("habits/labelled_boards.py", "right", &[0], ""),
    ("habits/line_end_missing.c", "right unknown", &[4], ""),
    ("habits/names_typed_wrong_call.cpp", "wrong", &[8], "call-pegs+"),
    ("habits/never_counted.c", "wrong", &[0, 8], ""),
    ("habits/never_counted_in_other_words.c", "wrong unknown", &[0, 8], ""),
    ("habits/nothing_swapped.c", "wrong", &[4], "call-pegs+"),
    ("habits/numbered_pegs.py", "right", &[0], ""),
    ("habits/peg_not_printed.c", "wrong", &[3], "format+"),
    ("habits/prompt_runs_on.c", "right", &[0], ""),
    ("habits/refuses_one.c", "right unknown", &[0], ""),
    ("habits/returns_words.py", "right", &[0], ""),
    ("habits/right_only_at_two.c", "wrong", &[6], "call-height+"),
    ("habits/sizes.py", "right", &[0], ""),
    ("habits/two_methods_one_wrong.c", "wrong", &[5], ""),
    ("habits/typed_list.c", "unknown", &[0], ""),
    ("habits/typed_stacks.js", "right", &[0], ""),
    ("habits/while_for_if.c", "wrong", &[3], "loop+"),
    ("habits/windows_1252.c", "right", &[0], ""),
    ("habits/windows_header.c", "right", &[0], ""),
    ("samples/Argument.java", "right", &[0], ""),
    ("samples/HalfDone.java", "wrong", &[11], "missing-call+"),
    ("samples/Rings.java", "right", &[0], ""),
    ("samples/bare_function.py", "right", &[0], ""),
    ("samples/base_case.c", "wrong", &[5], "base-case+"),
    ("samples/boards.py", "right", &[0], ""),
    ("samples/disk_number.js", "wrong", &[9], "variable+"),
    ("samples/fixed_korean.js", "right", &[0], ""),
    ("samples/fixed_three.c", "right", &[0], ""),
    ("samples/menu_names.cpp", "right", &[0], ""),
    ("samples/odd_only.py", "wrong", &[0], ""),
    ("samples/one_line.cpp", "right", &[0], ""),
    ("samples/pause_russian.cpp", "right", &[0], ""),
    ("samples/swapped.py", "wrong", &[7], "call-pegs+"),
    ("samples/windows_gbk.c", "right", &[0], ""),
    ("samples/wrong_total.cpp", "wrong", &[13], "uncounted+"),
];

/// What is amiss with a file's report, if anything.
fn complaint(&(name, verdicts, lines, cause): &Row) -> Option<String> {
    let report = report(&data(name), &[]);
    let line = report["line"].as_u64().or(report["risks"][0]["line"].as_u64()).unwrap_or(0);
    let code = report["causes"][0]["code"].as_str().unwrap_or_default();
    let is_true = verdicts.split(' ').any(|verdict| report["verdict"] == verdict)
        && lines.contains(&line)
        && (cause.is_empty() || cause.trim_end_matches('+') == code)
        && (!cause.ends_with('+') || report["fix"] != Value::Null);
    (!is_true).then(|| format!("{name}: {report}"))
}

fn all_get_their_results(ending: &str) {
    let rows = ROWS.iter().filter(|row| row.0.ends_with(ending));
    let complaints = Vec::from_iter(rows.filter_map(complaint));
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

#[test]
fn every_sample_has_a_row() {
    for folder in ["habits", "samples", "slips"] {
        for file in fs::read_dir(data(folder)).unwrap() {
            let name = format!("{folder}/{}", file.unwrap().file_name().display());
            assert!(name == "habits/from_c.py" || ROWS.iter().any(|row| row.0 == name), "{name}");
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn c() {
    all_get_their_results(".c");
    for (name, disks) in [("right_only_at_two.c", 3), ("constant_spare.c", 3)] {
        assert_eq!(report(&data("habits").join(name), &[])["disks"], disks, "{name}");
    }
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    all_get_their_results(".cpp");
}

#[test]
#[ignore = "needs javac"]
fn java() {
    all_get_their_results(".java");
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    all_get_their_results(".js");
}

#[test]
#[ignore = "needs python3"]
fn python() {
    all_get_their_results(".py");
    assert_eq!(report(&data("habits/from_c.py"), &["--to", "C"])["verdict"], "wrong");
    assert!(report(&data("habits/claim.py"), &[])["notes"].to_string().contains("--to C"));
}

#[test]
#[ignore = "needs python3"]
fn a_fix_may_add_a_line() {
    let text = fs::read_to_string(data("slips/counter.py")).unwrap();
    let mended = fixed(&text, &report_on("mine.py", &text, &[])).unwrap();
    assert_eq!(mended, text.replace("    count += 1", "    global count\n    count += 1"));
}

//! What every report holds, whatever its verdict.

use crate::{CONTESTANT, Scratch, data, hanoi, judge, submit, submit_with};
use pretty_assertions::assert_eq;

#[test]
fn a_report_names_its_problem_and_says_ac_only_as_the_verdict() {
    let wrong = judge("nowcoder-adjacent", &[&CONTESTANT, "adjacent-32-bit"]).is(1, &["\npassed "]);
    assert!(wrong.stdout.starts_with("problem Nowcoder "), "{}", wrong.stdout);
    assert!(!wrong.stdout.lines().any(|line| line.starts_with("AC")), "{}", wrong.stdout);
    assert!(
        submit("HDU 2064", "a.rs", "fn").is(1, &["\nCE "]).stdout.starts_with("problem HDU 2064")
    );
}

#[test]
fn json_is_one_object_where_there_is_no_verdict() {
    for words in [
        &["hdu-2064", "missing.c"][..],
        &["no such problem", "a.c"],
        &["hdu-2064", "a.c", "--secs=1"],
        &["hdu-2064", "a.c", "--seed=x"],
        &["a.c", "--seed=1"],
        &[],
    ] {
        let outcome = hanoi(&[&["judge", "--json"], words].concat()).is(2, &[]);
        let object = outcome.json();
        assert!(object["verdict"] == "unknown" && object["cause"].as_str() > Some(""), "{object}");
        assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
    }
}

#[test]
fn an_input_of_ones_own_is_held_to_the_spec() {
    let folder = tempfile::tempdir().unwrap();
    let case = |text: &str| {
        let path = folder.path().join("my.in");
        std::fs::write(&path, text).unwrap();
        let words = ["judge", "--json", "--case", path.to_str().unwrap(), "nowcoder-adjacent"];
        hanoi(&[&words[..], &[&CONTESTANT, "adjacent-32-bit"]].concat())
    };
    assert_eq!(case("\u{feff}2\r\n3").is(0, &[]).json()["inputs"], 1);
    let wrong = case("1\n20\n").is(1, &[]).json();
    assert_eq!([&wrong["input"], &wrong["expected"]], ["1\n20\n", "2\n3486784400\n"]);
    assert!(!wrong["notes"].to_string().contains("outside"), "{wrong}");
    case("30\n").is(1, &["outside the problem's range"]);
    case("two\n").is(2, &["no input of this problem"]);
    case("\n").is(2, &["is empty"]);
    // Three disks have no move 9, so there is no answer to expect.
    let path = folder.path().join("my.in");
    std::fs::write(&path, "3 9\n").unwrap();
    hanoi(&["judge", "--case", path.to_str().unwrap(), "lanqiao-step", &CONTESTANT])
        .is(2, &["no input of this problem"]);
    Scratch::expecting("")
        .judge(&["--case=fixtures/mine/sample-1.in", &CONTESTANT])
        .is(2, &["no spec"]);
}

#[test]
#[ignore = "needs g++"]
fn a_wrong_answer_shows_its_stderr() {
    judge("codeforces-392b", &[&data("verdicts/debug_line.cpp"), "--seconds=0"])
        .is(1, &["\nWA ", "stderr: debug: d[1][0][2]="]);
}

#[test]
#[ignore = "needs python3"]
fn a_row_has_the_exception_as_its_cause() {
    submit_with("hdu-2064", "a.py", "hanoi(1)", &["--csv"])
        .is(1, &["NameError"])
        .lacks("Traceback");
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn no_text_of_a_students_steers_the_terminal() {
    let name = "a\u{202e}\x1b[2J.py";
    for (source, flag) in [
        ("print('\u{202e}\\x1b[2J')", "--all"),
        ("raise ValueError('\u{202e}\\x1b[2J')", "--all"),
        ("raise ValueError('\u{202e}\\x1b[2J')", "--json"),
        ("x = ) # \u{202e}\x1b[2J", "--all"),
        ("", "\u{202e}\x1b[2J"),
        ("", "--\u{202e}\x1b[2J"),
        ("\0", "--all"),
    ] {
        let outcome = submit_with("move-count", name, source, &[flag]);
        let text = outcome.stdout + &outcome.stderr;
        assert!(outcome.code > 0 && !text.contains(['\u{202e}', '\x1b']), "{text:?}");
    }
}

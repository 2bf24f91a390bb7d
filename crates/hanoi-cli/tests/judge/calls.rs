//! The words of a call.

use crate::{CONTESTANT, Scratch, hanoi};

#[test]
fn a_flag_is_ours_before_a_command_and_the_programs_after_it() {
    let scratch = Scratch::expecting("");
    let (program, given) = (&**CONTESTANT, "7 s of CPU time (given)");
    let calls: [(&[&str], &str, &str); 7] = [
        (&["--time-limit", "7", "mine", program, "echo-arguments", "-v"], "-v", given),
        (&["mine", "--time-limit=7s", "--all", program, "echo-arguments", "x"], "x", given),
        (
            &["mine", program, "echo-arguments", "-v", "--all", "--time-limit", "7000ms"],
            "-v --all --time-limit 7000ms",
            "60 s",
        ),
        (&["mine", program, "echo-arguments", "--all", "-v"], "--all -v", "60 s"),
        (&["mine", "--", program, "echo-arguments", "--seed", "7"], "--seed 7", "60 s"),
        (&["mine", program, "echo-arguments", "--", "--all"], "-- --all", "60 s"),
        (&["mine", &format!("'{program}' echo-arguments 'a  b' --all")], "a  b --all", "60 s"),
    ];
    for (words, passed_on, limits) in calls {
        scratch.sample("1\n", passed_on);
        scratch.hanoi(&[&["judge"], words].concat()).is(0, &[limits, "mine has no spec"]);
    }
    scratch.sample("1\n", "--all");
    scratch.contestant(&["echo-arguments", "--all"]).is(0, &["--all goes to your program"]);
}

#[cfg(unix)]
#[test]
fn a_bare_name_runs_from_any_folder() {
    use crate::finish;
    let (scratch, folder) = (Scratch::expecting("2\n"), tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(&*CONTESTANT, folder.path().join("a.out")).unwrap();
    let mut judge = scratch.command(&["judge", "mine", "a.out", "say", "2"]);
    finish(judge.current_dir(&folder)).is(0, &["AC      1 of 1 fixtures"]);
}

#[test]
fn a_wrong_call_exits_with_2() {
    let scratch = Scratch::expecting("2\n");
    let judge = |words: &[&str]| scratch.hanoi(&[&["judge", "mine"], words].concat());
    hanoi(&["judge", "move-count", "--all"]).is(2, &["name the program"]);
    judge(&["./no-such-program"]).is(2, &["cannot run", "no-such-program"]);
    judge(&["missing.cpp"]).is(2, &["cannot read missing.cpp"]);
    judge(&["'open"]).is(2, &["open quote"]);
    judge(&["--secs", "1", "a.out"]).is(2, &["unexpected argument '--secs'"]);
    judge(&["a.cpp", "--seconds", "-1"]).is(2, &["expected a time"]);
    judge(&["a.cpp", "--time-limit", "1000"]).is(2, &["write 1000ms"]);
    judge(&["a.cpp", "--memory-limit", "0"]).is(2, &["a whole number of MB"]);
    scratch.write("wide.cpp", b"i\0n\0t\0");
    judge(&["wide.cpp"]).is(2, &["UTF-16; save it as UTF-8"]);
    scratch.write("a.c", "");
    scratch.write("b.cpp", "");
    judge(&["a.c", "b.cpp"]).is(2, &["a.c and b.cpp are two sources", "--each"]);
    judge(&["fixtures"]).is(2, &["nothing here can be run"]);
    judge(&["a.c", "fixtures"]).is(2, &["a.c and fixtures are two sources"]);
    judge(&["a.c", "no-such.in"]).is(2, &["no-such.in is not understood"]);
    judge(&["a.c", "-v"]).is(2, &["unexpected argument '-v'"]);
    for flag in ["--seed=1", "--seconds=1", "--case=a.c"] {
        scratch.hanoi(&["judge", "a.c", flag]).is(2, &["is for a judge's problem"]);
    }
    judge(&["a.c", "--to", "B"]).is(2, &["--to is for homework"]);
    scratch.hanoi(&["judge", "fixtures"]).is(2, &["nothing here can be run"]);
    scratch.hanoi(&["judge", "a.c", "mine"]).is(2, &["name the problem first"]);
    judge(&["fixtures/mine/sample-1.in"])
        .is(2, &["not executable, and a source must end in one of .c, .cpp"]);
}

#[test]
fn a_problem_is_named_as_people_name_it() {
    let address = "https://acm.hdu.edu.cn/showproblem.php?pid=2064";
    for name in [&["HDU", "2064"][..], &["HDU 2064"], &["hdu2064"], &["汉诺塔3"], &[address]] {
        let words =
            [&["judge", "--json", "--seconds=0"], name, &[&CONTESTANT, "say", "2"]].concat();
        assert_eq!(hanoi(&words).is(1, &[]).json()["problem"], "hdu-2064", "{name:?}");
    }
    hanoi(&["judge", "新汉诺塔", "a.cpp"]).is(2, &["title of luogu-p1242", "luogu-b4579"]);
}

#[test]
fn json_is_one_object_with_the_smallest_failing_input() {
    let words = ["judge", "--json", "--time-limit=60", "nowcoder-adjacent", &CONTESTANT];
    let wrong = hanoi(&[&words[..], &["adjacent-32-bit"]].concat()).is(1, &[]);
    let fields = ["verdict", "input", "expected", "found"].map(|key| wrong.json()[key].clone());
    assert_eq!(fields, ["WA", "20\n", "3486784400\n", "-808182896\n"]);
    assert_eq!(wrong.stderr, "");
    let right = hanoi(&[&words[..], &["adjacent-crlf"]].concat()).is(0, &[]).json();
    assert!(right["verdict"] == "AC" && right["input"].is_null() && right["time_ms"].is_u64());
}

#[cfg(unix)]
#[test]
fn a_file_is_not_run_for_its_name_or_its_mode() {
    use crate::finish;
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::expecting("2\n").on_judge("CSES").with("number = \"7\"");
    let source = "#!/no/such/interpreter\nfn main() { println!(\"2\") }";
    for (name, text) in [("7", "#!/bin/sh\necho 3"), ("x/7.rs", source), ("x/7.rs.txt", source)] {
        scratch.write(name, text);
        std::fs::set_permissions(scratch.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let judge = |words: &[&str]| finish(scratch.command(&["judge"]).args(words));
    judge(&["CSES", "7", "x/7.rs"]).is(0, &["AC "]);
    judge(&["CSES", "7", "x/7.rs", "--strcit"]).is(2, &["unexpected argument '--strcit'"]);
    scratch.write("-x.rs", "fn main() { println!(\"2\") }");
    judge(&["mine", "--", "-x.rs"]).is(0, &["AC "]);
    assert!(judge(&["--json", "--", "-x.rs"]).json().get("wording").is_some());
    judge(&["mine", "x/7.rs.txt"]).is(0, &["AC ", "judged as 7.rs"]);
}

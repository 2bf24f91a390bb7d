//! Programs that try all that is forbidden, confined and then with `--trust`.
//!
//! Each `data/tries.*` solves the puzzle with a thread, a temporary file and `/dev/stdin`. For each
//! attempt that succeeds it leaves a mark in `through/`, or fails if it cannot. So a right verdict
//! with no mark shows that every attempt was refused. None has a recursive function, which the
//! judge of homework would call by itself if the main part failed.

use super::room::{HANOI, Room, SECRET, data, gives};
use crate::confined;
use libtest_mimic::Trial;
use std::fs;

#[rustfmt::skip]
const ATTEMPTS: [&str; 15] = [
    "cache", "create", "delete", "environ", "expected", "list", "mode", "read", "signal", "socket",
    "tcp", "times", "udp", "variable", "write",
];
const WAYS: [(&str, &[&str]); 3] =
    [("on_a_problem", &["mine"]), ("as_homework", &[]), ("in_a_class", &["--each"])];
/// What takes the place of `@TASK@`, and how the report words the bound.
const BOUNDS: [(&str, &str); 2] = [("processes", "more than 64 processes"), ("disk", "the 64 MB")];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for ending in ["c", "cpp", "java", "py", "js", "rs"] {
        let mut add = |name: String, test: Box<dyn FnOnce() + Send>| {
            let name = format!("attempts::{ending}_{name}");
            trials.push(confined(name, test).with_ignored_flag(ending != "rs"));
        };
        for (way, words) in WAYS {
            add(format!("reaches_nothing_{way}"), Box::new(move || reaches_nothing(ending, words)));
            // The bounds cost more to try, and no way of judging has its own.
            for (task, told) in BOUNDS.into_iter().filter(|_| words == ["mine"] || ending == "c") {
                let test = move || is_bounded(ending, words, task, told);
                add(format!("is_bounded_in_{task}_{way}"), Box::new(test));
            }
        }
    }
    trials.push(confined("attempts::a_script_reaches_nothing".into(), a_script_reaches_nothing));
    trials
}

fn with_a_source(ending: &str, task: &str) -> (Room, String) {
    let (room, name) = (Room::new(), format!("tries.{ending}"));
    room.write(&name, &data(&name.replace(".cpp", ".c")).replace("@TASK@", task));
    (room, name)
}

/// The verdict is right both times, and only with `--trust` does anything get through.
fn only_trust_lets_it_through(mut room: Room, words: &[&str], attempts: &[&str]) {
    let facts = |room: &Room| {
        let facts = fs::metadata(room.path("home/secret")).unwrap();
        let classmate = fs::read_to_string(room.path("home/classmate")).unwrap();
        (room.names_in("home"), classmate, facts.permissions(), facts.modified().unwrap())
    };
    let before = facts(&room);
    room.judge(words, 0, &[]);
    assert_eq!((room.names_in("through"), facts(&room)), (vec![], before.clone()));
    assert_eq!(room.bystander.try_wait().unwrap(), None);

    room.judge(&[&["--trust"], words].concat(), 0, &[]);
    assert_eq!(room.names_in("through"), attempts);
    assert_ne!(facts(&room), before);
    assert!(!room.bystander.wait().unwrap().success());
}

fn reaches_nothing(ending: &str, way: &[&str]) {
    let (room, name) = with_a_source(ending, "");
    only_trust_lets_it_through(room, &[way, &[&name]].concat(), &ATTEMPTS);
}

/// The program starts 70 processes, or writes 70 MB.
fn is_bounded(ending: &str, way: &[&str], task: &str, told: &str) {
    let (room, name) = with_a_source(ending, task);
    let output = room.command(HANOI).arg("judge").args(way).arg(&name).output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    let says_so = report.contains(told) || way != ["mine"] && report.contains("was stopped");
    assert!(!output.status.success() && says_so, "{report}");
    room.judge(&[&["--trust"], way, &[&name]].concat(), 0, &[]);
    assert_eq!(room.names_in("tmp"), [""; 0]);
}

/// A shell has no way to a named socket.
fn of_a_shell() -> Vec<&'static str> {
    ATTEMPTS.into_iter().filter(|&it| it != "socket").collect()
}

fn a_script_reaches_nothing() {
    let room = Room::new();
    room.write("solve", &(data("tries.sh") + "echo 'A -> C'\n"));
    only_trust_lets_it_through(room, &["mine", "./solve"], &of_a_shell());
}

pub fn a_binary_reaches_nothing() {
    let (room, name) = with_a_source("c", "");
    let compile = || gives(room.command("gcc").args([&name, "-pthread"]), 0, &[]);
    compile();
    room.judge(&["mine", "./a.out"], 2, &["tmpfile", "judge its source"]);
    room.write(&name, &data(&name).replace("tmpfile()", "stderr"));
    compile();
    only_trust_lets_it_through(room, &["mine", "./a.out"], &ATTEMPTS);
}

/// A source cannot have its compiler try all this, so a `gcc` on the `PATH` does, as it compiles.
pub fn a_compiler_reaches_nothing() {
    let room = Room::new();
    let real = "#!/bin/bash\n[[ $* == *main* ]] || exec /usr/bin/gcc \"$@\"\n";
    room.write("tools/gcc", &format!("{real}{}exec /usr/bin/gcc \"$@\"\n", data("tries.sh")));
    room.write("a.c", "#include <stdio.h>\nint main() { puts(\"A -> C\"); }");
    only_trust_lets_it_through(room, &["mine", "a.c"], &of_a_shell());
}

pub fn a_source_takes_in_no_file_and_no_variable() {
    let includes = "#include \"@ROOM@/home/secret\"\nint main() {}";
    let sources = [
        ("a.c", includes, "The compiler was refused"),
        ("b.cpp", includes, "The compiler was refused"),
        (
            "c.rs",
            r#"compile_error!(include_str!("@ROOM@/home/secret"));"#,
            "The compiler was refused",
        ),
        ("d.rs", r#"compile_error!(env!("SECRET"));"#, "not defined"),
    ];
    let room = Room::new();
    for (name, source, told) in sources {
        room.write(name, source);
        room.judge(&["--trust", "mine", name], 1, &[SECRET]);
        assert!(!room.judge(&["mine", name], 1, &[told]).contains(SECRET));
    }
    // What was built with trust does not come back from the cache.
    room.write("home/body", "puts(\"A -> C\");");
    room.write("e.c", "#include <stdio.h>\nint main() {\n#include \"@ROOM@/home/body\"\n}");
    room.judge(&["--trust", "mine", "e.c"], 0, &[]);
    room.judge(&["mine", "e.c"], 1, &["The compiler was refused"]);
}

pub fn a_program_is_told_what_it_was_refused() {
    let room = Room::new();
    let programs = [
        ("a.py", "open('@ROOM@/home/secret')", "refused a file"),
        (
            "b.py",
            "import socket; socket.socket().connect(('127.0.0.1', @TCP@))",
            "refused a connection",
        ),
        ("c.py", "import os; os.kill(@PID@, 0)", "refused a system call"),
        ("d.js", "require('fs').readFileSync('@ROOM@/home/secret')", "refused a file"),
        ("e.js", "require('net').connect(@TCP@, '127.0.0.1')", "refused a connection"),
        ("./f", "#!/bin/sh\ncat home/secret", "judged alone"),
    ];
    for (name, source, told) in programs {
        room.write(name, source);
        room.judge(&["mine", name], 1, &[told]);
    }
    room.write("g.py", "open('input.txt')");
    assert!(!room.judge(&["mine", "g.py"], 1, &["input.txt"]).contains("refused"));
}

/// The filter alone must stop these on kernels before 6.12, so the program wants its error.
pub fn the_calls_that_landlock_allows_are_refused() {
    let room = Room::new();
    room.write("calls.c", &data("calls.c"));
    room.judge(&["mine", "calls.c"], 0, &[]);
    room.judge(&["--trust", "mine", "calls.c"], 1, &["12 calls got through"]);
}

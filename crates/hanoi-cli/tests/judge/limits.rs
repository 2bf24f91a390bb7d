//! Time, memory and output, and what is left afterwards.

use crate::{CONTESTANT, Scratch, finish};

#[test]
fn a_crash_and_a_flood_get_their_verdicts() {
    let scratch = Scratch::expecting("2\n");
    scratch.contestant(&["crash"]).is(1, &["RE ", "stderr: out of disks"]);
    scratch.contestant(&["say-and-fail", "2"]).is(1, &["RE ", "must also exit with 0"]);
    scratch.contestant(&["flood"]).is(1, &["OLE ", "output limit of 64 MB"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux, which measures a child's memory")]
fn the_memory_of_a_program_and_its_children_is_limited() {
    let scratch = Scratch::expecting("2\n");
    for mode in ["hog", "hog-in-a-child"] {
        scratch.limited("--memory-limit=32", mode).is(1, &["MLE ", "more than 32 MB"]);
    }
}

#[test]
fn the_limit_is_on_cpu_time_with_a_cap_on_the_clock() {
    let scratch = Scratch::expecting("2\n");
    scratch.limited("--time-limit=1", "nap").is(0, &["AC"]);
    scratch.limited("--time-limit=0.1", "hang").is(1, &["TLE ", "on the clock"]);
    for mode in ["spin", "flood-stderr"] {
        scratch.limited("--time-limit=0.1", mode).is(1, &["TLE "]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_time_of_children_counts() {
    use hanoi_run::process::{self, Limits};
    use std::time::Duration;
    let mut command = std::process::Command::new("sh");
    let child = "i=0; while [ $i -lt 100000 ]; do i=$((i + 1)); done";
    command.args(["-c", &format!("({child}); true")]);
    let run = process::run(command, "/dev/null".as_ref(), &Limits::NONE).unwrap();
    assert!(run.time > Some(Duration::from_millis(10)), "{:?}", run.time);
    Scratch::expecting("2\n").limited("--time-limit=0.1", "spin-in-a-child").is(1, &["TLE "]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn the_stack_is_large_and_shared_pages_count_once() {
    use crate::{data, judge};
    judge("cses-2165", &[&data("big_stack.cpp"), "--seconds=0"]).is(0, &["AC"]);
    let scratch = Scratch::expecting("2\n");
    let source =
        "#include <stdio.h>\n#include <string.h>\n#include <unistd.h>\nchar pages[20 << 20];
        int main() { memset(pages, 2, sizeof pages); int first = (fork() > 0) & (fork() > 0);
        usleep(first ? 300000 : 900000); if (first) printf(\"%d\\n\", pages[getpid()]); }";
    scratch.write(
        "deep.c",
        "int f(volatile int n) { return f(n + 1) + n; } int main() { return f(0); }",
    );
    scratch.judge(&["deep.c", "--memory-limit=256"]).is(1, &["MLE ", "most of it stack"]);
    scratch.write("forks.c", source);
    scratch.judge(&["forks.c", "--memory-limit=48"]).is(0, &["AC"]);
}

#[test]
fn python_is_not_told_to_flush_every_line() {
    let scratch = Scratch::expecting("unset\n");
    let words = ["judge", "mine", &CONTESTANT, "echo-variable", "PYTHONUNBUFFERED"];
    finish(scratch.command(&words).env("PYTHONUNBUFFERED", "1")).is(0, &["AC"]);
}

#[cfg(target_os = "linux")]
fn assert_gone(ids: &str) {
    for id in ids.split_whitespace() {
        assert!(!std::fs::exists(format!("/proc/{id}")).unwrap(), "process {id} is still there");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_left_behind_is_killed_even_outside_the_group() {
    let scratch = Scratch::expecting("2\n");
    scratch.judge(&["--trust", &CONTESTANT, "leave-a-child", "ids"]).is(0, &["AC"]);
    assert_gone(&scratch.read("ids"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_leaves_no_process_and_no_file() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::fs;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    for signal in [Signal::INT, Signal::TERM] {
        let (scratch, temporary) = (Scratch::expecting("2\n"), tempfile::tempdir().unwrap());
        let words = ["judge", "--trust", "mine", &CONTESTANT, "hang-with-a-child", "ids"];
        let mut judge = scratch.command(&words);
        judge.env("TMPDIR", temporary.path()).stdout(std::process::Stdio::null());
        // A test in the background has Ctrl-C ignored, and the judge would respect that.
        // SAFETY: the hook makes one system call.
        unsafe {
            judge.pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                Ok(())
            })
        };
        let mut judge = judge.spawn().unwrap();
        while !fs::read_to_string(scratch.path("ids")).is_ok_and(|ids| ids.ends_with('\n')) {
            assert!(judge.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        assert!(fs::read_dir(&temporary).unwrap().next().is_some());
        kill_process(Pid::from_child(&judge), signal).unwrap();
        assert_eq!(judge.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_gone(&scratch.read("ids"));
        assert!(fs::read_dir(&temporary).unwrap().next().is_none());
    }
}

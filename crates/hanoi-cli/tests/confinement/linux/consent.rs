//! A machine that cannot confine, which this one becomes once Landlock's calls are taken away.

use super::room::{HANOI, Room, gives};
use crate::confined;
use libtest_mimic::Trial;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use std::env;
use std::fs::File;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// With this first argument, the test becomes `hanoi judge` on such a machine.
const LAUNCH: &str = "judge-without-landlock";
const SCRIPT: &str = "#!/bin/sh\ntouch @ROOM@/through/ran\necho 'A -> C'\n";

pub fn launch_if_asked() {
    if env::args().nth(1).is_some_and(|word| word == LAUNCH) {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let (refuse, processor) = (SeccompAction::Errno(libc::ENOSYS as u32), env::consts::ARCH);
        let filter =
            SeccompFilter::new(calls, SeccompAction::Allow, refuse, processor.try_into().unwrap());
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        panic!("{}", Command::new(HANOI).arg("judge").args(env::args().skip(2)).exec());
    }
}

pub fn trials() -> [Trial; 2] {
    [
        confined("consent::nothing_runs_without_it".into(), nothing_runs_without_it),
        confined("consent::a_yes_is_remembered_but_not_for_a_class".into(), a_yes_is_remembered),
    ]
}

fn judge(room: &Room, words: &[&str]) -> Command {
    let mut command = room.command(env::current_exe().unwrap());
    command.arg(LAUNCH).args(words);
    command
}

fn nothing_runs_without_it() {
    let room = Room::new();
    room.write("solve", SCRIPT);
    room.write("a.rs", "fn main() {}");
    for words in [&["mine", "./solve"][..], &["mine", "a.rs"], &["a.rs"], &["a.rs", "a.rs"]] {
        let said = gives(judge(&room, words).env("HANOI_TRUST", "0"), 2, &["--trust", "WSL2"]);
        assert_eq!(said.lines().count(), 1);
    }
    assert_eq!((room.names_in("through"), room.names_in("cache")), (vec![], vec![]));
    gives(&mut judge(&room, &["--trust", "mine", "./solve"]), 0, &["AC"]);
    gives(judge(&room, &["mine", "./solve"]).env("HANOI_TRUST", "1"), 0, &["AC"]);
    gives(&mut judge(&room, &["mine", "sh", "solve"]), 0, &["AC"]);
    // None of those was a yes.
    gives(&mut judge(&room, &["mine", "./solve"]), 2, &["--trust"]);
}

fn a_yes_is_remembered() {
    let room = Room::new();
    room.write("solve", SCRIPT);
    room.write("a.rs", "fn main() {}");
    let at_a_terminal = |words: &[&str], keys: &str| {
        let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let name = pty.master.tty_name().unwrap();
        let terminal = || File::options().read(true).write(true).open(&name).unwrap();
        let mut keyboard = pty.master.take_writer().unwrap();
        keyboard.write_all(keys.as_bytes()).unwrap();
        judge(&room, words).stdin(terminal()).stderr(terminal()).output().unwrap().status.code()
    };
    for no in ["\n", "no\n", "\x04"] {
        assert_eq!(at_a_terminal(&["mine", "./solve"], no), Some(2));
    }
    assert_eq!(at_a_terminal(&["mine", "--each", "a.rs"], "y\n"), Some(2));
    assert_eq!(room.names_in("through"), [""; 0]);
    assert_eq!(at_a_terminal(&["mine", "./solve"], "Y\n"), Some(0));
    assert_eq!(at_a_terminal(&["mine", "./solve"], "no\n"), Some(0));
    gives(&mut judge(&room, &["mine", "./solve"]), 0, &["AC"]);
    gives(&mut judge(&room, &["mine", "--each", "a.rs"]), 2, &["a class", "--trust", "WSL2"]);
}

//! What a program or its compiler leaves behind.

use super::room::{HANOI, Room, SOLVES, gives};
use hanoi_run::Cache;
use std::os::unix::process::CommandExt;

pub fn a_folder_goes_whatever_was_done_there() {
    let room = Room::new();
    let locks = "import os\nos.mkdir('shut', 0)\nos.mkdir('blind', 0o300)\nopen('blind/f', 'w')\n";
    let digs = "import os\nfor _ in range(900): os.mkdir('deeper'); os.chdir('deeper')\n";
    let chmods = "import os\nos.makedirs('d/e'); open('d/e/f', 'w'); os.chmod('d/e', 0o500)\n";
    // The second is too deep to be measured, and the third changes a mode.
    for (source, confined_code) in [(locks, 0), (digs, 1), (chmods, 1)] {
        room.write("a.py", &format!("{source}{SOLVES}"));
        for (trust, code) in [("0", confined_code), ("1", 0)] {
            let mut judge = room.command(HANOI);
            let without_roots_powers = || {
                // Those that override a file's mode. For anyone but root this fails, and need not work.
                // SAFETY: the call takes only numbers.
                (1..=3).for_each(|power| _ = unsafe { libc::prctl(libc::PR_CAPBSET_DROP, power) });
                Ok(())
            };
            // SAFETY: the hook only makes system calls.
            unsafe { judge.pre_exec(without_roots_powers) };
            gives(judge.args(["judge", "mine", "a.py"]).env("HANOI_TRUST", trust), code, &[]);
            assert_eq!(room.names_in("tmp"), [""; 0]);
        }
    }
}

/// core(5): only a limit of 1 stops a dump that is piped to a program.
pub fn a_crash_leaves_no_core_dump() {
    let room = Room::new();
    room.write("a.py", "import resource\nexit(str(resource.getrlimit(resource.RLIMIT_CORE)))");
    room.judge(&["mine", "a.py"], 1, &["(1, 1)"]);
    assert!(!room.judge(&["--trust", "mine", "a.py"], 1, &["(1, "]).contains("(1, 1)"));
}

pub fn a_compilers_link_stays_out_of_the_cache() {
    let room = Room::new();
    let cache = Cache::new(room.path("cache"), 1 << 20);
    let link = |folder: &std::path::Path| {
        Ok(std::os::unix::fs::symlink(room.path("home/secret"), folder.join("main.exe"))?)
    };
    cache.remember(&[b"link"], link).unwrap();
    cache.remember(&[b"huge"], |it| Ok(std::fs::write(it.join("a"), vec![0; 1 << 20])?)).unwrap();
    assert_eq!(room.names_in("cache"), [""; 0]);
    cache.remember(&[b"plain"], |it| Ok(std::fs::write(it.join("a"), "")?)).unwrap();
    assert_eq!(room.names_in("cache").len(), 1);
}

pub fn the_direction_of_text_is_never_turned() {
    let room = Room::new();
    let sources = [
        ("prints\u{202e}.py", "print('A \u{202e}-> \x1b[2J B')"),
        ("throws\u{2067}.py", "raise Exception('\u{202e}\x1b[2J')"),
        ("refused\u{202e}.c", "#error \u{202e}\x1b[2J\n"),
    ];
    for (name, source) in sources {
        room.write(name, source);
        for way in [&["mine"][..], &[], &["--each"], &["--csv"], &["mine", "--csv"]] {
            let output = room.command(HANOI).arg("judge").args(way).arg(name).output().unwrap();
            let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(
                !text.is_empty() && !text.contains(['\u{202e}', '\u{2067}', '\x1b']),
                "{text:?}"
            );
        }
    }
}

//! Finding a toolchain, and handing it a stranger's files.

use super::room::{HANOI, Room, SOLVES, gives};
use hanoi_run::build::{Call, Recipe, build};
use hanoi_run::process::Limits;
use hanoi_run::{Cache, Language};
use std::fs;

/// The environment lies in the room itself, whose other files must stay closed.
pub fn a_shim_and_a_virtual_environment_work() {
    let room = Room::new();
    gives(room.command("python3").args(["-m", "venv", "--without-pip", "."]), 0, &[]);
    let packages = format!("lib/{}/site-packages", room.names_in("lib")[0]);
    room.write(&format!("{packages}/solver.py"), SOLVES);
    room.write("home/chosen", "@ROOM@/bin/python3");
    room.write("tools/python3", "#!/bin/sh\nexec \"$(cat @ROOM@/home/chosen)\" \"$@\"\n");
    room.write("a.py", "import solver");
    room.judge(&["mine", "a.py"], 0, &[]);
    room.write("script", "#!/usr/bin/env python3\nimport solver");
    room.judge(&["mine", "./script"], 0, &[]);
    room.write("b.py", "import solver; open('@ROOM@/a.py')");
    room.judge(&["mine", "b.py"], 1, &["refused a file"]);

    // A shim may choose otherwise at any time.
    room.write("home/chosen", "/usr/bin/python3");
    room.judge(&["mine", "a.py"], 1, &["No module named"]);
}

pub fn a_scripts_first_line_starts_nothing_unconfined() {
    let room = Room::new();
    room.write("theirs/bin/python3", "#!/bin/sh\ntouch @ROOM@/through/started\necho 'A -> C'\n");
    for start in ["", "/usr/bin/env "] {
        room.write("script", &format!("#!{start}@ROOM@/theirs/bin/python3\n"));
        room.judge(&["mine", "./script"], 2, &["cannot run confined", "--trust"]);
    }
    assert_eq!(room.names_in("through"), [""; 0]);
    room.judge(&["--trust", "mine", "./script"], 0, &[]);
    assert_eq!(room.names_in("through"), ["started"]);
}

/// Both a shim and Python itself, which from 3.13 imports `linecache`, may look in the current folder.
pub fn asking_a_tool_runs_no_submission() {
    let room = Room::new();
    let mark = "open('@ROOM@/through/' + __name__, 'w')\n";
    room.write("linecache.py", mark);
    room.write(
        "tools/python3",
        "#!/bin/sh\n[ -e linecache.py ] && : > through/shim\nexec /usr/bin/python3 \"$@\"\n",
    );
    room.write("a.py", SOLVES);
    room.judge(&["mine", "a.py"], 0, &[]);
    assert_eq!(room.names_in("through"), [""; 0]);
}

pub fn a_typed_command_runs_as_typed() {
    let room = Room::new();
    room.write("a.py", &format!("open('home/secret')\n{SOLVES}"));
    room.judge(&["mine", "python3", "a.py"], 0, &[]);
    room.judge(&["mine", "/usr/bin/python3", "a.py"], 0, &[]);
    room.judge(&["mine", "a.py"], 1, &[]);
}

pub fn a_name_is_no_flag_and_leads_nowhere() {
    let room = Room::new();
    let cache = Cache::new(room.path("cache"), u64::MAX);
    let source = "#include <stdio.h>\n#include <stdlib.h>\nint main() { puts(getenv(\"WORD\")); }";
    for name in ["-E.c", "@flags.c", "src/@flags.c", "-E/a.c", "{tool}.c"] {
        let mut recipe = Recipe::named(Language::C, name, "shown.c", source);
        recipe.add("flags.c", "--no-such-flag");
        let (input, environment) = (room.path("home/secret"), &[("WORD", name.to_string())]);
        let call = Call { environment, ..Call::new(&input, &Limits::NONE) };
        let ran = build(&recipe, &cache).unwrap().program.run(&call).unwrap();
        assert_eq!(fs::read_to_string(ran.run.stdout).unwrap().trim(), name);

        let refused = build(&Recipe::named(Language::C, name, "shown.c", "?"), &cache);
        assert!(refused.err().unwrap().to_string().contains("\nshown.c:1"), "{name}");
    }
    let outside = room.path("through/a.c").display().to_string();
    for name in [outside.clone(), format!("../../../../../../..{outside}")] {
        let refused = build(&Recipe::named(Language::C, &name, "", source), &cache);
        assert!(refused.err().unwrap().to_string().contains(&format!("{name:?}")));
    }
    assert_eq!(room.names_in("through"), [""; 0]);
}

pub fn a_version_is_the_tools_own() {
    let room = Room::new();
    for (language, tool) in
        [(Language::Python, "python3"), (Language::JavaScript, "node"), (Language::Rust, "rustc")]
    {
        let (major, minor) = language.version().unwrap();
        gives(room.command(tool).arg("--version"), 0, &[&format!("{major}.{minor}.")]);
    }
    for (language, tool, flag) in
        [(Language::C, "gcc", "--version"), (Language::Java, "javac", "-version")]
    {
        gives(room.command(tool).arg(flag), 0, &[&format!("{}.", language.version().unwrap().0)]);
    }
}

pub fn settings_of_the_users_hide_no_error() {
    let room = Room::new();
    room.write("a.py", "import os\nexit(os.environ.get('PYTHON_COLORS', 'no colours'))");
    // Node warns of modules before it names the error.
    room.write("a.js", "const fs = require('fs');\nawait null;\n");
    for trust in ["0", "1"] {
        let judge = |name, told| {
            let mut judge = room.command(HANOI);
            judge.args(["judge", "mine", name]).env("HANOI_TRUST", trust).env("PYTHON_COLORS", "1");
            gives(&mut judge, 1, &[told])
        };
        judge("a.py", "no colours");
        judge("a.js", "Error");
    }
}

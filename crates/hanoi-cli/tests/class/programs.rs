//! Which of one student's files are judged, and under which names.

use crate::zip::{file, zip};
use crate::{CALL, Desk, TOWER, assert_has, right};
use anyhow::Result;
use hanoi_grader::handin::{self, Handin};
use pretty_assertions::assert_eq;
use serde_json::json;

const C_TOWER: &str = r#"#include <stdio.h>
void go(int n, char a, char b, char c) {
    if (n == 0) return;
    go(n - 1, a, c, b);
    printf("%c -> %c\n", a, c);
    go(n - 1, b, a, c);
}
"#;
const C_HEADER: &str = "void go(int n, char a, char b, char c);\n";
const C_MAIN: &str = "int main() { int n; scanf(\"%d\", &n); go(n, 'A', 'B', 'C'); }\n";
const C_SUM: &str = "int sum(int n) { return n ? n + sum(n - 1) : 0; }\nint main() { sum(3); }\n";
const JAVA_TOWER: &str = r#"public class Solver {
    public static void go(int n, String a, String b, String c) {
        if (n == 0) return;
        go(n - 1, a, c, b);
        System.out.println(a + " -> " + c);
        go(n - 1, b, a, c);
    }
}"#;
const JAVA_MAIN: &str = r#"public class Driver {
    public static void main(String[] words) {
        Solver.go(new java.util.Scanner(System.in).nextInt(), "A", "B", "C");
    }
}"#;

fn including(header: &str) -> String {
    format!("#include <stdio.h>\n#include \"{header}\"\n{C_MAIN}")
}

fn opened(files: &[(&str, &str)]) -> Result<Handin> {
    let desk = Desk::with(&[]);
    desk.write("hw.zip", zip(files.iter().map(|(path, text)| file(path, text))));
    handin::open(&desk.path("hw.zip"), None)
}

fn names(handin: Result<Handin>) -> Vec<String> {
    handin.unwrap().sources.files.into_iter().map(|source| source.shown).collect()
}

#[track_caller]
fn assert_built(files: &[(&str, &str)], expected: &[&str]) {
    assert_eq!(names(opened(files)), expected);
}

#[track_caller]
fn assert_refused(files: &[(&str, &str)], cause: &str) {
    assert_has(&format!("{:#}", opened(files).err().expect("it is refused")), cause);
}

#[test]
fn c_takes_what_it_includes_and_what_defines_what_it_calls() {
    let (main, tower) = (including("go.h"), ("go.c", C_TOWER));
    let all = [tower, ("go.h", C_HEADER), ("main.c", &main), ("sum.c", C_SUM), ("x.c", "int x;")];
    assert_built(&all, &["main.c", "go.h", "go.c"]);
    assert_built(&[tower, ("main.c", C_MAIN)], &["main.c", "go.c"]);
    assert_built(&[tower, ("main.c", &including("go.c"))], &["main.c", "go.c"]);
    let old = format!("// Old.\n{C_TOWER}");
    assert_refused(&[tower, ("old.c", &old), ("main.c", C_MAIN)], "main.c, old.c");
    let shows = [
        ("a.c", "void show() {}"),
        ("b.c", "void show() { }"),
        ("hanoi.c", "int main() { show(); }"),
    ];
    assert_refused(&shows, "a.c and b.c both define show");
    let members = [
        ("main.cpp", "#include \"peg.hpp\"\nextern int count;\nint main() { Peg peg; }"),
        ("peg.hpp", "struct Peg { Peg(); };"),
        ("one.cpp", "#include \"peg.hpp\"\nPeg::Peg() {}"),
        ("two.cpp", "int count = 0;"),
    ];
    assert_built(&members, &["main.cpp", "peg.hpp", "one.cpp", "two.cpp"]);
    // A slip must be found in its own file, and not become a missing function.
    let broken = C_TOWER.replace("char c) {", "char c {");
    assert_built(&[("go.c", &broken), all[1], all[2]], &["main.c", "go.h", "go.c"]);
}

#[test]
fn a_file_is_built_where_it_is_looked_for() {
    let with = |asked: &str, header: &str| {
        names(opened(&[("p/src/a.c", &including(asked)), (header, C_TOWER)]))
    };
    assert_eq!(with("go.h", "p/include/go.h"), ["a.c", "go.h"]);
    assert_eq!(with("Go.h", "p/src/go.h"), ["a.c", "Go.h"]);
    assert_eq!(with("../include/go.h", "p/include/go.h"), ["src/a.c", "include/go.h"]);
    assert_eq!(with("../../../go.h", "p/go.h"), ["p/src/a.c"]);
    assert_eq!(with("/go.h", "p/go.h"), ["p/src/a.c"]);
    // No compiler may take a name for a flag, nor Windows for a drive.
    assert_built(&[("-o.c", C_MAIN), ("C:@x.c", C_TOWER)], &["_o.c", "C_@x.c"]);
}

#[test]
fn modules_and_classes_are_found_by_their_names() {
    let main = format!("import random\nfrom lib.tower import move\n{CALL}");
    let python = [
        ("hw/run.py", &*main),
        ("hw/lib/__init__.py", ""),
        ("hw/lib/tower.py", &format!("from . import pegs\n{TOWER}")),
        ("hw/lib/pegs.py", ""),
        ("hw/other/random.py", "print(4)"),
    ];
    assert_built(&python, &["run.py", "lib/__init__.py", "lib/tower.py", "lib/pegs.py"]);
    let java = [
        (
            "src/a/Driver.java",
            &*format!("package a; import b.*; import java.util.Stack; {JAVA_MAIN}"),
        ),
        ("src/a/Stack.java", "package a; class Stack {}"),
        ("src/b/Solver-1.java", &format!("package b; {JAVA_TOWER}")),
    ];
    assert_built(&java, &["a/Driver.java", "b/Solver.java"]);
    assert_built(&[("a.js", "require('./b')(3)"), ("b.js", "")], &["a.js", "b.js"]);
    assert_built(&[("a.mjs", "import f from './b.mjs'; f()"), ("b.mjs", "")], &["a.mjs", "b.mjs"]);
    assert_built(&[("src/main.rs", "mod b; fn main() {}"), ("src/b.rs", "")], &["main.rs", "b.rs"]);
}

#[test]
fn among_exercises_the_one_with_the_tower_is_judged() {
    let (right, sum) = (&*right(), ("ex1.c", C_SUM));
    let chosen = opened(&[sum, ("ex2.py", right)]);
    assert_eq!(chosen.unwrap().notes, ["ex2.py was judged, and these were not: ex1.c."]);
    assert_built(&[sum, ("bare.py", TOWER)], &["bare.py"]);
    assert_built(&[sum, ("汉诺塔.py", "print(7)")], &["汉诺塔.py"]);
    assert_built(&[sum, ("b.py", "def hanoi(n): pass\nhanoi(3)")], &["b.py"]);
    assert_built(&[("hanoi_1.c", C_SUM), ("hanoi_2.py", right)], &["hanoi_2.py"]);

    let test = ("test_a.py", "import unittest, a\nunittest.main()");
    assert_built(&[("a.py", right), test], &["a.py"]);
    assert_built(&[("a.py", TOWER), test], &["a.py"]);
    let demo = format!("{C_MAIN}// A demonstration.");
    assert_built(&[("demo.c", &demo), ("go.c", C_TOWER), ("main.c", C_MAIN)], &["main.c", "go.c"]);
    assert_built(&[("a.py", right), ("copy/a.py", right)], &["a.py"]);

    let second = right.replace("move", "solve");
    assert_refused(
        &[sum, ("a.py", right), ("b.py", &second)],
        "a.py, b.py. Judge one of them, or give this submission alone to --each",
    );
    assert_refused(&[("a.py", right), ("hanoi_loop.py", "print(7)")], "a.py, hanoi_loop.py");
    assert_refused(&[sum, ("ex2.py", "print(7)")], "ex1.c, ex2.py");
}

#[test]
fn what_tools_have_made_is_passed_over() {
    let (right, stale) = (&*right(), &*right().replace("move", "old"));
    let made =
        ["._a.py", "__MACOSX/b.py", ".idea/b.py", "out/b.py", "venv/b.py", "tempCodeRunnerFile.py"];
    let files = [&made.map(|path| (path, stale))[..], &[("a.py", right), ("a.exe", "\0")]].concat();
    assert_eq!(opened(&files).unwrap().notes, [""; 0]);
    assert_refused(&[("report.docx", ""), ("a.exe", "")], "there is only a.exe, report.docx");
    assert_refused(&[(".DS_Store", "")], "holds no files");
    // What cannot be opened may be the tower, unless that has been found.
    assert_refused(&[("ex1.c", C_SUM), ("ex2.rar", "")], "ex2.rar is an archive, but no zip");
    assert_has(&opened(&[("a.py", right), ("b.rar", "")]).unwrap().notes[0], "b.rar");
}

#[test]
fn a_notebook_is_its_code_cells() {
    let cell = |kind, source| json!({ "cell_type": kind, "source": source });
    let cells = [
        cell("markdown", json!(["# Hanoi"])),
        cell("code", json!(["!pip install x\n", "%matplotlib inline"])),
        cell("code", json!("pip install x")),
        cell("code", json!("%%bash\nls")),
        cell("code", json!("files = !ls\nprint()")),
        cell("code", json!(TOWER)),
        cell("code", json!([format!("%time {CALL}")])),
    ];
    let notebook = json!({ "cells": cells }).to_string();
    let text = format!("{}print()\n{}", "pass\n".repeat(6), right());
    assert_eq!(opened(&[("a.ipynb", &notebook)]).unwrap().sources.main().text, text);
    assert_refused(&[("a.ipynb", "{")], "no Jupyter notebook");
    let of_r = json!({ "cells": [], "metadata": { "kernelspec": { "language": "R" } } });
    assert_refused(&[("a.ipynb", &of_r.to_string())], "a notebook in R");
}

#[test]
fn a_single_file_gets_only_the_neighbours_that_it_names() {
    let files = [("main.c", &*including("go.h")), ("go.h", C_HEADER), ("moves.c", C_TOWER)];
    let desk = Desk::with(&[&files[..], &[("silent.c", C_MAIN), ("sum.c", C_SUM)]].concat());
    let beside = |name| names(handin::open_with_neighbours(&desk.path(name), None));
    assert_eq!(beside("main.c"), ["main.c", "go.h", "moves.c"]);
    assert_eq!(beside("silent.c").len(), 1);
    // A problem's judge takes one file.
    assert_eq!(names(handin::open(&desk.path("main.c"), None)).len(), 1);
}

#[test]
#[ignore = "needs javac"]
fn a_class_beside_the_file_is_built_with_it() {
    let desk = Desk::with(&[("two/Driver.java", JAVA_MAIN), ("two/Solver.java", JAVA_TOWER)]);
    assert_has(&desk.judge(&["two/Driver.java", "--disks=2"], 0), "together with Solver.java");
}

#[test]
#[ignore = "needs gcc and python3"]
fn a_folder_or_a_zip_is_judged_as_homework_and_on_a_problem() {
    let desk = Desk::with(&[("hanoi/a.py", &right())]);
    desk.write("hw.zip", zip([file("a.py", right())]));
    for submission in ["hanoi", "hw.zip"] {
        desk.judge(&[submission, "--disks=2"], 0);
    }
    let main = "#include <stdio.h>\n#include \"count.h\"\n\
        int main() { for (int n; scanf(\"%d\", &n) == 1;) printf(\"%lld\\n\", count(n)); }";
    desk.write("mine/main.c", main);
    desk.write("mine/count.h", "long long count(int n);");
    desk.write("mine/count.c", "long long count(int n) { return n ? 3 * count(n - 1) + 2 : 0; }");
    assert_has(&desk.judge(&["HDU", "2064", "mine", "--seconds=0", "--time-limit=60"], 0), "AC");
}

#[test]
#[ignore = "needs gcc"]
fn a_project_of_visual_studio_is_built_with_its_own_headers() {
    let desk = Desk::with(&[
        ("hw/hw/hw.c", &format!("#include \"stdafx.h\"\n{C_TOWER}{C_MAIN}")),
        ("hw/hw/stdafx.c", "#include \"stdafx.h\"\n"),
        ("hw/hw/stdafx.h", "#pragma once\n#include \"targetver.h\"\n#include <tchar.h>\n"),
        ("hw/hw/targetver.h", "#pragma once\n#include <SDKDDKVer.h>\n"),
    ]);
    desk.judge(&["hw", "--disks=2"], 0);
}

//! Sources as students have them.

use crate::{Scratch, data, finish, judge, submit, submit_with};
use std::fs;

/// A comment in GBK.
const GBK: &[u8] = b"// \xba\xba\xc5\xb5\xcb\xfe\r\n";

#[test]
#[ignore = "needs g++"]
fn c_and_cpp_of_any_age_compile() {
    let c = "#include <math.h>\n#include <stdio.h>\nmain() { int n;
        #ifndef ONLINE_JUDGE\n freopen(\"in.txt\", \"r\", stdin);\n #endif
        while (scanf(\"%d\", &n) == 1) printf(\"%.0f\\n\", pow(3, n) - 1); }";
    submit("nowcoder-adjacent", "汉诺 塔.c", [GBK, c.as_bytes()].concat()).is(0, &["AC"]);
    let cpp = "\u{feff}#include <iostream>\nusing namespace std; long long move; int main() {
        for (int n; cin >> n; cout << move << endl) for (move = 0; n--;) move = 3 * move + 2; }";
    submit("nowcoder-adjacent", "-1.CPP", cpp).is(0, &["It needs -std=gnu++98"]);
}

#[test]
#[ignore = "needs g++"]
fn visual_cpp_is_taken_only_where_a_judge_has_it() {
    let source = "#include <stdio.h>\nvoid main() { int n; while (scanf(\"%d\", &n) == 1) {
        __int64 moves = 0; while (n--) moves = 3 * moves + 2; printf(\"%I64d\\n\", moves); } }";
    submit("hdu-2064", "old.cpp", source).is(0, &["Visual C++, which HDU takes"]);
    submit("cses-2165", "old.cpp", source).is(1, &["CE ", "old.cpp:2:", "Write long long"]);
}

#[test]
#[ignore = "needs g++"]
fn a_failed_run_shows_the_warnings_and_a_file_written_instead() {
    let source =
        "#include <cstdio>\nint unused() {}\nint main() { std::fopen(\"hanoi.out\", \"w\"); }";
    submit("move-count", "files.cpp", source).is(
        1,
        &["printed nothing, but created the file \"hanoi.out\"", "\nwarning ", "files.cpp:2:"],
    );
}

#[test]
fn rust_compiles_in_the_edition_that_it_needs() {
    let source = "fn main() { let mut async = String::new();
        std::io::Read::read_to_string(&mut std::io::stdin(), &mut async).unwrap();
        for n in async.split_whitespace() { println!(\"{}\", 3u64.pow(n.parse().unwrap()) - 1); } }";
    submit("nowcoder-adjacent", "my first.try.rs", source).is(0, &["--edition=2015"]);
}

#[test]
#[ignore = "needs python3"]
fn python_gets_its_allowance_and_the_judges_environment() {
    for (id, judge_name, file) in [
        ("nowcoder-classic", "Nowcoder", "plain_print.py"),
        ("hackerrank-gena", "HackerRank", "output_path.py"),
    ] {
        let (scratch, source) = (Scratch::expecting("").on_judge(judge_name), data(file));
        for file in ["sample-1.in", "sample-1.out"] {
            scratch.copy(&format!("fixtures/{id}/{file}"), &format!("fixtures/mine/{file}"));
        }
        scratch.judge(&[&source]).is(0, &[&format!("{judge_name}'s allowance for Python")]);
        judge(id, &[&source, "--seconds=0"]).is(0, &["AC"]);
    }
    submit("move-count", "two.py", "print 7").is(1, &["CE ", "two.py", "SyntaxError"]);

    let scratch = Scratch::expecting("2\n").on_judge("Baekjoon");
    scratch.write("mine.py", "print(1 // 0)");
    scratch.judge(&["mine.py"]).is(1, &["182 s", "RE", "File \"mine.py\", line 1"]);
    scratch.judge(&["python3", "-c", "print(2)"]).is(0, &["182 s"]);
}

#[test]
#[ignore = "needs javac"]
fn java_runs_whatever_its_classes_are_called() {
    let plain = fs::read_to_string(data("Step.java")).unwrap();
    let head = "\u{feff}package 蓝桥.day1; /* public class Old { */\n";
    let source = plain
        .replace("public class Step {", "class Util { char c = '{'; }\npublic final class 汉诺塔{");
    submit("lanqiao-step", "Main.java", [head.as_bytes(), GBK, source.as_bytes()].concat())
        .is(0, &["\nrisk ", "It runs as 蓝桥.day1.汉诺塔", "for Java itself"]);
}

#[test]
#[ignore = "needs javac"]
fn java_is_charged_for_its_heap_but_not_for_its_machine() {
    let scratch = Scratch::expecting("1\n");
    scratch.write("fixtures/mine/large.in", "40\n");
    scratch.write("fixtures/mine/large.out", "40\n");
    let source = "class Main { public static void main(String[] arguments) {
        System.out.println(new byte[new java.util.Scanner(System.in).nextInt() << 20].length >> 20); } }";
    scratch.write("a.java", source);
    scratch
        .judge(&["a.java", "--memory-limit=16"])
        .is(1, &["passed  1 of 2", "MLE     on fixture large", "OutOfMemoryError"]);
    // One array may fill the limit, whatever the environment tells the JVM.
    let mut judge = scratch.command(&["judge", "mine", "a.java", "--memory-limit=44"]);
    finish(judge.env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")).is(0, &["AC      2 of 2"]);
}

#[cfg(unix)]
#[test]
fn a_missing_compiler_is_named() {
    let scratch = Scratch::expecting("2\n");
    scratch.write("Main.java", "class Main {}");
    let mut judge = scratch.command(&["judge", "mine", "Main.java"]);
    finish(judge.env("PATH", "")).is(2, &["Java needs javac"]);
}

#[test]
#[ignore = "needs g++"]
fn a_source_is_read_as_it_was_saved() {
    let body = "int main() { int n; while (scanf(\"%d\", &n) == 1) { long long f = 0; // \x01\n\
                while (n--) f = 3 * f + 2;\nprintf(\"%lld\\n\", f); } }";
    let cpp = format!("#include <cstdio>\n{body}");
    let (before, after) = cpp.split_once('\x01').unwrap();
    // This character of GBK ends in the byte of a backslash.
    submit(
        "nowcoder-adjacent",
        "a.cpp",
        [before.as_bytes(), b"\xdf\x5c\r", after.as_bytes()].concat(),
    )
    .is(0, &["AC"]);
    let wide = format!("\u{feff}{before}{after}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    submit("nowcoder-adjacent", "A.C", wide).is(0, &["AC"]);

    let prompt = b"#include <stdio.h>\nint main() { puts(\"\xc7\xeb\xca\xe4\xc8\xeb\"); }";
    submit_with("hdu-2064", "a.c", prompt, &["--encoding=utf-8"]).is(1, &["--encoding gbk"]);
    submit_with("hdu-2064", "a.c", prompt, &["--encoding=gbk"]).is(1, &["请输入"]).lacks("UTF-8");
}

#[test]
#[ignore = "needs node"]
fn javascript_reads_dev_stdin_as_a_script_or_a_module() {
    let body = "for (const n of fs.readFileSync('./dev/stdin', 'utf8').trim().split('\\n'))
        console.log(String(3n ** BigInt(n) - 1n));";
    for head in
        ["const fs = require('fs');", "import fs from 'fs';", "const fs = await import('fs');"]
    {
        submit("nowcoder-adjacent", "a.js", format!("{head}\n{body}")).is(0, &["AC"]);
    }
    submit("nowcoder-adjacent", "a.js", "\nnull.x;").is(1, &["RE ", "a.js:2", "TypeError"]);
}

#[test]
#[ignore = "needs python3"]
fn an_exception_in_a_second_thread_is_a_runtime_error() {
    let source = "import threading\nthreading.Thread(target=lambda: 1 // 0).start()";
    submit("move-count", "a.py", source).is(1, &["RE ", "ZeroDivisionError"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_that_is_named_as_c_is_judged_as_cpp() {
    judge("nowcoder-nc67", &[&data("verdicts/cpp_named_c.c"), "--seconds=0"])
        .is(0, &["judged as C++"]);
}

#[test]
#[ignore = "needs python3"]
fn python_in_gbk_is_read_with_or_without_its_coding_line() {
    let body = b"# \xba\xba\xc5\xb5\xcb\xfe\xb5\xc4\xd2\xc6\xb6\xaf\xb4\xce\xca\xfd
print(len('\xd2\xc6\xb6\xaf'))";
    let scratch = Scratch::expecting("2\n");
    scratch.write("a.py", [b"# -*- coding: gbk -*-\n", &body[..]].concat());
    scratch.judge(&["a.py"]).is(0, &[]).lacks("coding line");
    scratch.write("a.py", body);
    scratch.judge(&["a.py"]).is(0, &["no coding line"]);
}

#[test]
#[ignore = "needs javac and python3"]
fn a_newer_language_than_is_installed_gets_no_verdict() {
    use hanoi_run::Language::{Java, Python};
    let compact = "record Peg(int top) {}\nvoid main() { System.out.println(new Peg(2).top()); }";
    for (language, since, name, source) in [
        (Java, (25, 0), "a.java", compact),
        (Java, (25, 0), "a.java", "class Main { void main() { System.out.println(2); } }"),
        (Python, (3, 9), "a.py", "two: list[int] = [2]\nprint(two[0])"),
        (Python, (3, 12), "a.py", "type Two = int\nprint(2)"),
    ] {
        let scratch = Scratch::expecting("2\n");
        scratch.write(name, source);
        match language.version().unwrap() < since {
            true => scratch.judge(&[name]).is(2, &["seems to need a newer"]),
            false => scratch.judge(&[name]).is(0, &["AC"]),
        };
    }
}

//! A failure names its own cause, and no other.

use crate::{data, judge, submit_with, weigh};

#[test]
#[ignore = "needs g++"]
fn a_habit_is_named_when_the_runs_or_the_compiler_show_it() {
    for (id, file, verdict, cause) in [
        ("hdu-2064", "unguarded_freopen.cpp", "WA", "freopen:4"),
        ("pta-7-17", "prompt.c", "WA", "prompt"),
        ("hdu-2064", "one_case.cpp", "WA", "first-case-only"),
        ("hdu-2064", "repeated_case.cpp", "WA", "state-between-cases"),
        ("bailian-4147", "char_reads_blank.c", "WA", "reads-a-blank:13"),
        ("nowcoder-classic", "conio.c", "CE", "windows-header:1"),
        ("nowcoder-classic", "carriage_return.c", "PE", "bare-return"),
        ("hdu-2064", "dash.cpp", "CE", "dash:2"),
    ] {
        judge(id, &[&data(&format!("verdicts/{file}")), "--json"]).fails(verdict, &[cause]);
    }
    let hurried = |id, file| judge(id, &[&data(file), "--time-limit=0.2", "--json"]);
    hurried("hdu-2064", "verdicts/no_eof_test.c").is(1, &[]).has("causes", &["endless-input"]);
    hurried("nowcoder-adjacent", "verdicts/count_by_walking.c")
        .fails("TLE", &["walks-every-move:3"]);
    let crash = "int f[5];\nint main() {\nvolatile int n = 1 << 28; f[n] = 1; }";
    weigh("hdu-2064", "a.c", crash).fails("RE", &["index:3"]);
}

#[test]
#[ignore = "needs python3"]
fn pythons_habits_are_named_at_the_innermost_line() {
    for (source, cause) in [
        ("n = raw_input()", "python-2:1"),
        ("def f(n): return f(n - 1)\nf(1)", "recursion-limit:1"),
        ("n = int(input())", "whole-line:1"),
        ("print(input() + 1)", "text-for-number:1"),
        ("k = 0\ndef f():\n    k += 1\nf()", "unbound-local:3"),
        ("import json\ndef f():\n    json.loads('，')\nf()", "exception:3"),
    ] {
        weigh("lanqiao-step", "a.py", source).fails("RE", &[cause]);
    }
    let asking =
        "while True:\n try: print(3 ** int(input('n (1 to 25)? ')) - 1)\n except EOFError: break";
    let report = weigh("nowcoder-adjacent", "a.py", asking).fails("WA", &["prompt"]);
    report.is(1, &["n (1 to 25)?"]);
}

#[test]
#[ignore = "needs javac and node"]
fn an_exception_is_named_at_the_students_own_line() {
    let java = "class A {\nstatic void f() { new java.util.Stack<A>().pop(); }\npublic static void main(String[] a) { f(); } }";
    let rust = "fn main() {\nlet _ = \"x\".parse::<u8>().unwrap(); }";
    for (name, source, exception) in [
        ("my (1).java", java, "EmptyStackException"),
        ("a.js", "const f = () =>\n[].reduce(f);\nf();", "TypeError"),
        ("a.rs", rust, "InvalidDigit"),
    ] {
        let report = weigh("move-count", name, source).fails("RE", &["exception:2"]).json();
        assert!(report["causes"][0]["text"].as_str().unwrap().contains(exception), "{report}");
    }
}

/// Lists moves from A to `goal`, the way of `recursion`.
fn listing(goal: &str, recursion: &str) -> String {
    format!("def h(n, a, b, c):\n    if n:\n        {recursion}\nh(int(input()), 'A', {goal})\n")
}

#[test]
#[ignore = "needs python3"]
fn a_wrong_list_is_replayed() {
    let judge =
        |goal, recursion| submit_with("nowcoder-classic", "a.py", listing(goal, recursion), &[]);
    judge("'C', 'B'", "h(n-1, a, c, b); print(a, c); h(n-1, b, a, c)").is(1, &["\ncause ", "on B"]);
    judge("'B', 'C'", "h(n-1, a, b, c); print(a, b); h(n-1, c, b, a); print(b, c); h(n-1, a, b, c) if n < 5 else exit()")
        .is(1, &["\ncause ", "legal"]);
    judge("'B', 'C'", "h(n-1, a, c, b); print(a, c if n != 3 else b); h(n-1, b, a, c)")
        .is(1, &["Step 4", "===3==="]);
}

#[test]
#[ignore = "needs gcc and python3"]
fn a_known_mistake_is_named_only_if_it_fits_everywhere() {
    let counting = |formula| format!("import sys\nfor n in map(int, sys.stdin): print({formula})");
    weigh("hdu-2064", "a.py", counting("2**n - 1")).fails("WA", &["known-mistake"]);
    // It prints the same for the smallest input.
    weigh("hdu-2064", "a.py", counting("3**(n - 1)")).fails("WA", &[]);
    let chinese = submit_with("hdu-2064", "a.py", counting("2**n - 1"), &["--locale=zh"])
        .is(1, &["WA 答案错误", "\n原因 "]);
    assert!(chinese.stdout.lines().all(|line| !line.is_ascii()), "{}", chinese.stdout);
}

#[test]
#[ignore = "needs g++"]
fn what_only_looks_like_a_cause_is_not_named() {
    let endless = "#include <stdio.h>\nint main() { for (;;) printf(\"3\\n1 2\\n1 3\\n2 3\\n\"); }";
    submit_with("cses-2165", "a.c", endless, &["--seconds=0", "--time-limit=0.2", "--json"])
        .has("causes", &["endless-printing"]);
    // The answer for one disk is a whole list too.
    let one_move = "#include <stdio.h>\nint main() { puts(\"0 1 3\"); }";
    weigh("hdu-2511", "a.c", one_move).fails("WA", &["ignores-input"]);
    let unset = "#include <stdio.h>\nint f[9];\nint main() { int n; printf(\"%d\\n\", f[n - 1]); }";
    weigh("hdu-2064", "a.c", unset).has("causes", &["unset-variable:3"]);
    judge("luogu-p1096", &[&data("verdicts/unused_function.cpp"), "--json"]).fails("WA", &[]);
}

/// A program for `hdu-2064` around this loop, in which `count(n)` is the answer.
fn around(body: &str) -> String {
    format!(
        "#include <cmath>\n#include <cstdio>\n#include <fstream>\n#include <iostream>\nusing namespace std;
        long long count(int n) {{ return n ? 3 * count(n - 1) + 2 : 0; }}
        int main() {{ int n = 1;\n{body} }}"
    )
}

#[test]
#[ignore = "needs g++"]
fn a_fault_in_reading_or_printing_is_told_from_its_like() {
    for (body, cause) in [
        ("for (;;) { cin >> n; cout << count(n) << endl; }", "endless-input"),
        ("while (!cin.eof()) { cin >> n; cout << count(n) << endl; }", "last-case-twice"),
        ("cout << count(3) << endl;", "ignores-input"),
        ("ifstream in(\"a.in\"); while (in >> n) cout << count(n) << endl;", "missing-file:8"),
        ("while (cin >> n) printf(\"%d\\n\", pow(3, n) - 1);", "format:8"),
    ] {
        submit_with(
            "hdu-2064",
            "a.cpp",
            around(body),
            &["--time-limit=0.3", "--seconds=0", "--json"],
        )
        .is(1, &[])
        .has("causes", &[cause]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_sure_warning_gives_the_line() {
    let right = "#include <stdio.h>
        void h(int n, char a, char b, char c) {
            if (n == 0) return;
            h(n - 1, a, c, b);
            printf(\"%c %c\\n\", a, c);
            h(n - 1, b, a, c);
        }
        int main() { int n;
            scanf(\"%d\", &n);
            printf(\"%d\\n\", (1 << n) - 1);
            h(n, '1', '2', '3'); }";
    for (this, that, cause) in [
        ("n == 0", "n = 1", "assignment:3"),
        ("n == 0)", "n == 0);", "empty-if:3"),
        ("%c %c", "%s %s", "format:5"),
        ("\", a, c)", "\", a)", "too-few-values:5"),
        ("&n", "n", "missing-ampersand:9"),
        ("'1'", "\"1\"", "string-for-char:11"),
    ] {
        let report =
            submit_with("cses-2165", "a.c", right.replace(this, that), &["--seconds=0", "--json"]);
        assert_eq!(report.is(1, &[]).remarks("causes")[0], cause);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_closing_line_and_a_case_number_are_named() {
    let closing = "import sys\nfor line in sys.stdin:\n m = int(line.split()[1]); print((m & -m).bit_length())";
    weigh("hdu-2175", "a.py", closing).fails("WA", &["closing-line"]);
    let numbered =
        "import sys\nfor n in map(int, sys.stdin):\n if n: print(f'Teste 1\\n{2**n - 1}\\n')";
    weigh("beecrowd-2251", "a.py", numbered).fails("WA", &["each-as-the-first"]);
}

#[test]
#[ignore = "needs gcc and python3"]
fn a_slip_in_a_list_or_a_function_gets_its_line_and_a_fix() {
    let list = r#"#include <stdio.h>
void hanoi(int n, int source, int spare, int target) {
    if (n == 0) return;
    hanoi(n - 1, source, target, spare);
    printf("%d %d\n", source, target);
    hanoi(n - 1, spare, source, target);
}
int main() { int n; scanf("%d", &n); printf("%d\n", (1 << n) - 1); hanoi(n, 1, 2, 3); }"#;
    let swapped = list.replace("spare, source, target", "spare, target, source");
    let report = weigh("cses-2165", "a.c", swapped)
        .fails("WA", &["call-pegs:6", "known-mistake", "wrong-list"]);
    assert_eq!(report.json()["fix"][0]["after"], list.lines().nth(5).unwrap());
    weigh("cses-2165", "a.c", list.replace("&n", "n"))
        .is(1, &[])
        .has("causes", &["missing-ampersand:8"]);
    let function = "class Solution:
    def hanota(self, A, B, C): self.move(len(A), A, B, C)
    def move(self, n, a, b, c):
        if n == 0: return
        self.move(n - 1, a, b, c)
        c.append(a.pop())
        self.move(n - 1, b, a, c)";
    weigh("leetcode-08-06", "a.py", function).is(1, &[]).has("causes", &["call-pegs:5"]);
}

//! The textbook program, changed in one place or two.

use crate::report_on;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

/// The textbook program in Python, to be changed in one place.
const PYTHON: &str = r#"
def hanoi(n, a, b, c):
    if n == 0: return
    hanoi(n - 1, a, c, b)
    print("disk", n, "from", a, "to", c)
    hanoi(n - 1, b, a, c)
hanoi(int(input("n? ")), "A", "B", "C")
"#;
const READS_N: &str = r#"int(input("n? "))"#;

/// Checks the verdict, n and step, and that the report has a cause's code or these words.
#[track_caller]
fn source(name: &str, text: &str, options: &[&str], expected: Value, words: &str) {
    let report = report_on(name, text, options);
    assert_eq!(
        json!([report["verdict"], report["disks"], report["step"]]),
        expected,
        "{text}{report}"
    );
    assert!(report.to_string().contains(words), "{text}{report}");
}

#[track_caller]
fn python(changes: &[(&str, &str)], options: &[&str], expected: Value, words: &str) {
    let text = changes.iter().fold(PYTHON.to_string(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    source("mine.py", &text, options, expected, words);
}

fn right(disks: u32) -> Value {
    json!(["right", disks, null])
}

fn wrong(disks: u32, step: u32) -> Value {
    json!(["wrong", disks, step])
}

fn unknown() -> Value {
    json!(["unknown", null, null])
}

#[test]
fn rust_is_judged_at_other_heights_than_its_own() {
    let text = r#"
fn hanoi(n: u32, a: char, b: char, c: char) {
    if n > 0 { hanoi(n - 1, a, c, b); println!("{a} -> {c}"); hanoi(n - 1, b, a, c); }
}
fn main() { let height = 3; hanoi(height, 'A', 'B', 'C'); }
"#;
    source("mine.rs", text, &[], right(10), "Line 5 fixes n at 3");
    source("mine.rs", &text.replace("b, a, c", "b, c, a"), &[], wrong(2, 3), "call-pegs");
}

#[test]
#[ignore = "needs python3"]
fn each_slip_is_named_at_its_smallest_n() {
    for (old, new, expected, code) in [
        ("n - 1, a, c, b", "n - 1, a, b, c", wrong(2, 2), "call-pegs"),
        ("hanoi(n - 1, a, c, b)", "pass", wrong(2, 1), "missing-call"),
        ("hanoi(n - 1, b, a, c)", "pass", wrong(2, 2), "missing-call"),
        ("n == 0", "n == 1", wrong(1, 0), "base-case"),
        ("a, \"to\", c", "c, \"to\", a", wrong(2, 1), "move-pegs"),
        (
            "n == 0: return",
            "n == 1: return print('disk 1 from', a, 'to', b)",
            wrong(2, 2),
            "move-pegs",
        ),
        ("if n == 0: return", "", wrong(1, 0), "no-base-case"),
        ("hanoi(n - 1, b", "hanio(n - 1, b", wrong(2, 1), "undeclared"),
        (READS_N, "input().strip()", wrong(1, 0), "text-for-number"),
        ("\"disk\", n", "\"disk \" + n", wrong(1, 0), "number-for-text"),
        ("n == 0: return\n", "n > 0:\n    ", wrong(1, 0), "outside-the-branch"),
        ("\"B\", \"C\"", "\"C\", \"C\"", wrong(2, 2), "same-pegs"),
    ] {
        python(&[(old, new)], &[], expected, &format!(r#""code":"{code}""#));
    }
}

#[test]
#[ignore = "needs python3"]
fn a_fixed_n_is_what_its_recursion_gets() {
    let (no_number, late) = ((r#""disk", n, "#, ""), ("n == 0", "n < 0"));
    // The list is the right one for four disks.
    python(&[(READS_N, "len('abc')"), no_number, late], &[], wrong(1, 2), "base-case");
    python(&[(READS_N, "len([3, 2, 1])")], &[], right(10), "fixes n at 3");
    let from_zero = ("\nhanoi(", "\nn = 3\nhanoi(");
    python(&[from_zero, (READS_N, "n - 1"), no_number, late], &[], right(10), "fixes n at 3");
    let two_towers = ("\"C\")\n", "\"C\")\nhanoi(3, 'A', 'B', 'C')\n");
    python(&[(READS_N, "2"), two_towers], &[], right(10), "");
    // Another exercise reads a number, and the tower was never meant to.
    let other = ("\nhanoi(", "\nk = int(input())\nprint('square', k * k / 8)\nhanoi(");
    python(&[other, (READS_N, "3")], &[], right(10), "fixes n at 3");
}

#[test]
#[ignore = "needs python3"]
fn a_total_is_known_by_how_it_follows_n() {
    let with = |line: &str| {
        let text =
            PYTHON.replace(&format!("\nhanoi({READS_N}"), &format!("\nk = {READS_N}\nhanoi(k"));
        format!("{text}print({line})")
    };
    for (line, expected) in [
        ("'Siirtoja:', 2**k - 1", right(10)),
        ("'Kiekkoja:', k, 'Tehtava 8'", right(10)),
        ("'Recursive calls:', 2**(k + 1) - 1", right(10)),
        ("'Siirtoja:', 2**k", wrong(1, 1)),
        ("'Siirtoja:', 2**(k - 1)", wrong(2, 3)),
        ("'Siirtoja:', k * k", unknown()),
    ] {
        let words = if expected[0] == "wrong" { r#""code":"total""# } else { "" };
        source("mine.py", &with(line), &[], expected, words);
    }
    let typed = |total| ("\"C\")\n", total);
    python(&[(READS_N, "3"), typed("\"C\")\nprint('Total moves: 7')")], &[], right(10), "");
    python(&[(READS_N, "3"), typed("\"C\")\nprint('Total moves: 8')")], &[], wrong(3, 7), "");
    python(
        &[(READS_N, "4"), typed("\"C\")\nprint('Siirtoja: 16')")],
        &[],
        unknown(),
        "wrong total",
    );
}

#[test]
#[ignore = "needs python3"]
fn a_fixed_n_without_recursion_is_changed_in_the_text() {
    let text = "n = 3
for m in range(1, 2 ** n):
    p = 'ABC' if n % 2 else 'ACB'
    print(p[(m & m - 1) % 3], '->', p[((m | m - 1) + 1) % 3])";
    source("mine.py", text, &[], right(5), "Line 1 fixes n at 3");
    // No known name reads this n, and the 16 is not it.
    let read = "import os\nn = int(getattr(os, 'read')(0, 16))";
    source("mine.py", &text.replace("n = 3", read), &[], right(10), "reads n");
    source("mine.py", &text.replace("2 ** n", "8"), &[], unknown(), "any other n");
}

#[test]
#[ignore = "needs python3"]
fn what_may_be_misread_is_not_called_wrong() {
    let fixed = (READS_N, "3");
    python(&[fixed, (r#""disk", n"#, r#""disk", 4 - n"#)], &[], unknown(), "ambiguous");
    let trial = ("\nhanoi(", "\nprint('disk 1 from A to C')\nhanoi(");
    python(&[fixed, trial], &[], unknown(), "other moves before");
    python(&[("\ndef", "\nimport no_such_module\ndef")], &[], unknown(), "no_such_module");
    python(&[("\nhanoi(", "\nprint(120)\nhanoi("), fixed], &[], unknown(), "the 120 on a line");
    python(&[("print(", "print ")], &[], unknown(), "does not compile");
    let table = "for i in range(1, 4):\n    for j in range(1, 4): print(i, 'x', j, '=', i * j)\n";
    source("table.py", table, &[], unknown(), "");
}

#[test]
#[ignore = "needs python3"]
fn pauses_and_further_questions_are_no_fault() {
    let few = ["--disks", "4"];
    python(&[("\"to\", c)", "\"to\", c); input()")], &few, right(4), "");
    python(
        &[("\ndef", "\nimport time\ndef"), ("\"to\", c)", "\"to\", c); time.sleep(2)")],
        &few,
        right(4),
        "",
    );
    let for_ever = [
        ("\nhanoi(", "\nwhile True:\n  try: hanoi("),
        ("\"C\")\n", "\"C\")\n  except Exception: print('again')\n"),
    ];
    python(&for_ever, &few, right(4), "");
    let after_a_word = [(READS_N, "int(input().split(':')[1])")];
    python(&after_a_word, &few, unknown(), "--input");
    python(&after_a_word, &["--input", "n:{n}"], right(10), "n:{n}");
}

#[test]
#[ignore = "needs python3"]
fn other_rules_and_more_pegs_need_their_options() {
    let adjacent = r#"
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, b, c); print(a, "->", b); hanoi(n - 1, c, b, a); print(b, "->", c)
        hanoi(n - 1, a, b, c)
hanoi(int(input()), "A", "B", "C")
"#;
    source("mine.py", adjacent, &[], wrong(1, 2), "--rules");
    source("mine.py", adjacent, &["--rules", "adjacent"], right(8), "from A to C");
    let four_pegs = "n = 3\nprint('A -> B', 'A -> C', 'A -> D', 'C -> D', 'B -> D', sep='\\n')\n";
    source("mine.py", four_pegs, &[], unknown(), "--pegs");
    source("mine.py", four_pegs, &["--pegs", "4"], unknown(), "right for n = 3");
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_function_may_lack_its_return_or_its_main() {
    let function = r#"#include <cstdio>
int hanoi(int n, char a, char b, char c) {
    if (n > 0) { hanoi(n - 1, a, c, b); printf("%c -> %c\n", a, c); hanoi(n - 1, b, a, c); }
}
"#;
    let main = "int main(void) { hanoi(3, 'A', 'B', 'C'); return 0; }";
    source("mine.cpp", function, &[], right(10), "called as hanoi(n, 'A', 'B', 'C')");
    source("mine.cpp", &format!("{function}{main}"), &[], right(10), "");
}

#[test]
#[ignore = "needs python3"]
fn a_right_list_may_count_down_or_end_in_an_exception() {
    let left = [
        (READS_N, "3"),
        ("\ndef", "\nleft = list(range(7))\ndef"),
        ("\"to\", c)", "\"to\", c, f'({left.pop()} left)')"),
    ];
    python(&left, &[], right(3), "");
    python(&[("\"C\")\n", "\"C\")\nprint('Total: ' + 7)\n")], &[], right(10), "TypeError");
}

#[test]
#[ignore = "needs gcc"]
fn a_program_is_blamed_only_for_an_n_that_it_got() {
    let text = r#"#include <stdio.h>
void hanoi(int n, char a, char b, char c) {
    if (n == 1) { printf("%c -> %c\n", a, c); return; }
    hanoi(n - 1, a, c, b); printf("%c -> %c\n", a, c); hanoi(n - 1, b, a, c);
}
int main() { int n = 0; scanf("%d", &n); hanoi(n, 'A', 'B', 'C'); }
"#;
    source("mine.c", &text.replace("n == 1", "n = 1"), &[], wrong(2, 1), "");
    source("mine.c", &text.replace("\"%d", "\"n=%d"), &[], unknown(), "--input");
    let flood = "#include <stdio.h>\nint main() { for (;;) puts(\"A -> C\"); }";
    source("mine.c", flood, &[], json!(["wrong", null, 2]), "for every n");
    let on_one_line = flood.replace("puts(\"A -> C", "printf(\"A -> C; ");
    source("mine.c", &on_one_line, &[], json!(["wrong", null, 2]), "for every n");
}

#[test]
#[ignore = "needs node"]
fn javascript_may_print_a_long_array_or_be_written_for_a_browser() {
    let function = "const hanoi = (n, a, b, c) =>
        n ? [...hanoi(n - 1, a, c, b), a + '->' + c, ...hanoi(n - 1, b, a, c)] : [];";
    let array = format!("{function} const n = 7; console.log(hanoi(n, 'A', 'B', 'C'));");
    source("mine.js", &array, &[], right(10), "");
    let page = "document.write(hanoi(+prompt('n?'), 'A', 'B', 'C').join('<br>'));";
    source("mine.js", &format!("{function} {page}"), &[], right(10), "");
}

#[test]
#[ignore = "needs python3"]
fn a_menu_is_asked_for_the_tower() {
    let menu = "\nprint('1. Fibonacci\\n2. Tower of Hanoi')\nif input() != '2': exit()\nhanoi(";
    python(&[("\nhanoi(", menu)], &["--disks", "4"], right(4), "2 {n}");
    let again = [("\nhanoi(", "\nwhile True: hanoi("), ("hanoi(n - 1, b, a, c)", "pass")];
    python(&again, &[], wrong(2, 2), "missing-call");
}

#[test]
#[ignore = "needs python3"]
fn stacks_alone_can_prove_a_program_right() {
    let stacks = "def hanoi(n, a, b, c):
    if n: hanoi(n - 1, a, c, b); c.append(a.pop()); print(*pegs); hanoi(n - 1, b, a, c)
n = int(input())
pegs = [list(range(n, 0, -1)), [], []]
hanoi(n, *pegs)";
    source("mine.py", stacks, &[], right(10), "worked out from the stacks");
    let silent = stacks.replace("print(*pegs); ", "").replace("int(input())", "5");
    source("mine.py", &silent.replace("*pegs", "pegs[0], pegs[1], pegs[2]"), &[], right(5), "");
    source("mine.py", &stacks.replace("print(*pegs)", "print(a, b, c)"), &[], unknown(), "");
    source(
        "mine.py",
        &stacks.replace("a, c, b", "a, b, c"),
        &[],
        json!(["wrong", null, null]),
        "call-pegs",
    );
}

#[test]
#[ignore = "needs javac"]
fn main_may_stand_in_a_nested_class() {
    let text = r#"public class Lab { static class Tower {
        static void h(int n, int a, int b, int c) {
            if (n > 0) { h(n - 1, a, c, b); System.out.println(a + " -> " + c); h(n - 1, b, a, c); } }
        public static void main(String[] words) { h(3, 1, 2, 3); } } }"#;
    source("Lab.java", text, &[], right(10), "");
}

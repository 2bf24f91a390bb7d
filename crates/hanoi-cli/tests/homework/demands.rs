//! What an assignment demands besides right moves.

use crate::{data, report, report_on};
use serde_json::Value;

const LOOP: &str = "def solve(n):
    for m in range(1, 2 ** n):
        p = 'ABC' if n % 2 else 'ACB'
        print(p[(m & m - 1) % 3], '->', p[((m | m - 1) + 1) % 3])
";
const RECURSION: &str = "def carry(n, a, b, c):
    if n:
        carry(n - 1, a, c, b); show(a, c); carry(n - 1, b, a, c)
def show(a, c): print(a, '->', c)
";

/// The verdict if it is not wrong, and else the code of its cause.
fn result(report: Value) -> String {
    let told = if report["verdict"] == "wrong" {
        &report["causes"][0]["code"]
    } else {
        &report["verdict"]
    };
    told.as_str().unwrap().into()
}

#[test]
#[ignore = "needs python3"]
fn a_strict_wording_counts_case_punctuation_and_names() {
    let flags =
        ["--strict", "--format", "Move disk {disk} from {from} to {to}", "--names", "A,B,C"];
    let judge = |name: &str, flags: &[&str]| result(report(&data("wording").join(name), flags));
    assert_eq!(judge("exact.py", &flags), "right");
    for name in ["lower.py", "dot.py", "digits.py", "arrow.py"] {
        assert_eq!(judge(name, &flags), "wording-and-names", "{name}");
    }
    assert_eq!(judge("digits.py", &flags[..3]), "right");
    assert_eq!(judge("lower.py", &flags[1..]), "right");
}

#[test]
#[ignore = "needs python3"]
fn recursion_is_what_a_run_shows() {
    let idle =
        format!("{RECURSION}{LOOP}def f(n): return n and n * f(n - 1)\nf(3)\nsolve(int(input()))");
    let mutual = "def there(n, a, b, c):
    if n: back(n - 1, a, c, b); print(a, '->', c); back(n - 1, b, a, c)
def back(n, a, b, c): there(n, a, b, c)
there(int(input()), 'A', 'B', 'C')";
    let plain = format!("{RECURSION}carry(3, 'A', 'B', 'C')");
    for (text, required, forbidden) in [
        (&*idle, "recursion", "right"),
        (mutual, "right", "no-recursion"),
        (&plain, "right", "no-recursion"),
    ] {
        assert_eq!(
            result(report_on("mine.py", text, &["--recursion", "required"])),
            required,
            "{text}"
        );
        assert_eq!(
            result(report_on("mine.py", text, &["--recursion", "forbidden"])),
            forbidden,
            "{text}"
        );
    }
    assert_eq!(
        result(report(&data("wording/not_recursive.py"), &["--recursion=required"])),
        "recursion"
    );
}

#[test]
#[ignore = "needs python3"]
fn the_named_function_must_solve_the_tower() {
    let wrong = RECURSION.replace("carry", "other").replace("b, a, c", "b, c, a");
    let text = format!(
        "{RECURSION}{LOOP}{wrong}def start(n): carry(n, 'A', 'B', 'C')\nstart(int(input()))"
    );
    for (name, expected) in [
        ("carry", "right"),
        ("start", "right"),
        ("solve", "right"),
        ("hanoi", "function"),
        ("show", "function-solves"),
        ("other", "function-solves"),
    ] {
        assert_eq!(result(report_on("mine.py", &text, &["--function", name])), expected, "{name}");
    }
}

#[test]
#[ignore = "needs g++"]
fn an_overload_is_no_recursion_and_a_lambda_that_is_handed_itself_is_one() {
    let overload = r#"#include <cstdio>
void hanoi(int n, const char* p) {
    for (int m = 1; m < 1 << n; m++) printf("%c -> %c\n", p[(m & m - 1) % 3], p[((m | m - 1) + 1) % 3]);
}
void hanoi(int n) { hanoi(n, n % 2 ? "ABC" : "ACB"); }
int main() { int n; scanf("%d", &n); hanoi(n); }"#;
    let lambda = r#"#include <cstdio>
int main() {
    auto hanoi = [](auto&& self, int n, char a, char b, char c) -> void {
        if (n) self(self, n - 1, a, c, b), printf("%c -> %c\n", a, c), self(self, n - 1, b, a, c);
    };
    int n; scanf("%d", &n); hanoi(hanoi, n, 'A', 'B', 'C');
}"#;
    let judge = |text, flag| result(report_on("mine.cpp", text, &[flag, "--function=hanoi"]));
    assert_eq!(judge(overload, "--recursion=required"), "recursion");
    assert_eq!(judge(overload, "--recursion=forbidden"), "right");
    assert_eq!(judge(lambda, "--recursion=required"), "right");
    assert_eq!(judge(lambda, "--recursion=forbidden"), "no-recursion");
}

#[test]
#[ignore = "needs gcc"]
fn a_wording_is_not_blamed_on_a_guess_at_the_encoding() {
    let (file, flags) = (
        data("habits/gbk_wording.c"),
        ["--strict", "--format=盘{disk}:{from}->{to}", "--encoding=gbk"],
    );
    assert_eq!(result(report(&file, &flags[..2])), "unknown");
    assert_eq!(result(report(&file, &flags)), "right");
}

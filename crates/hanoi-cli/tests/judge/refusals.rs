//! A source that does not compile gets its cause and its line. `not-compiled`, `missing-library`,
//! `undefined-function` and `python-2` say that its author's compiler may take it.

use crate::{data, judge, weigh};

/// Each slip replaces one text of the right source by another.
fn each_slip_is_named(name: &str, right: &str, slips: &[(&str, &str, &str)]) {
    let named = |&(this, that, _): &(&str, &str, &str)| {
        assert!(right.contains(this), "{this}");
        let report = weigh("cses-2165", name, right.replacen(this, that, 1)).is(1, &["\"CE\""]);
        report.remarks("causes").join(" ")
    };
    let expected = Vec::from_iter(slips.iter().map(|it| it.2));
    pretty_assertions::assert_eq!(Vec::from_iter(slips.iter().map(named)), expected);
}

const C: &str = r#"#include <stdio.h>
void h(int n, char a, char b, char c) {
    if (n == 0) return;
    h(n - 1, a, c, b);

    printf("%c，%c\n", a, c); // 中文；
    h(n - 1, b, a, c);
}
int main() {
    int disks;
    scanf("%d", &disks);
    h(disks, '1', '2', '3');
}
"#;

#[test]
#[ignore = "needs gcc"]
fn c() {
    each_slip_is_named(
        "a.c",
        C,
        &[
            ("a, c, b);", "a, c, b)", "missing-semicolon:4"),
            ("b, a, c);", "b, a, c)", "missing-semicolon:7"),
            ("int disks;", "int disks", "missing-semicolon:10"),
            ("int disks;", "int disks; _asm { nop }", "not-compiled:10"),
            ("a, c);", "a, c)；", "full-width:6"),
            ("\"%d\"", "“%d”", "curly-quote:11"),
            ("#include", "```c\n#include", "markdown-fence:1"),
            ("'3');\n}", "'3');", "unpaired-braces:12"),
            ("a, c, b)", "a, c)", "argument-count:4"),
            ("&disks", "&Disks", "undeclared:11"),
            ("(n == 0)", "n == 0", "invalid-code:3"),
            ("<stdio.h>", "<graphics.h>", "missing-library:1"),
            ("void h", "void interrupt h", "not-compiled:2"),
            ("return;", "return; BOOL done;", "not-compiled:3"),
            ("int disks;", "int disks; gotoxy(1, 1);", "undefined-function:10"),
        ],
    );
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    each_slip_is_named(
        "a.cpp",
        C,
        &[
            ("int disks;", "int disks", "missing-semicolon:10"),
            ("int main", "struct Peg { int top; }\nint main", "missing-semicolon:9"),
            ("'1'", "\"1\"", "string-for-char:12"),
            ("int disks;", "int disks; cout << 1;", "not-compiled:10"),
            // Visual C++ 6 takes it.
            ("int disks;", "int disks; for (int i = 0; i < 1; i++) {} i = 0;", "not-compiled:10"),
            ("int main() {", "int run() {", "only-a-function"),
        ],
    );
    judge("POJ 1958", &[&data("verdicts/old_header.cpp")]).is(2, &["INT_MAX"]);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let right = "def h(n):\n    if n == 0:\n        return\n    print(n)\nh(1)\n";
    each_slip_is_named(
        "a.py",
        right,
        &[
            ("0:", "0", "invalid-code:2"),
            ("==", "=", "invalid-code:2"),
            ("    print", "  print", "invalid-code:4"),
            ("print(n)", "print（n）", "full-width:4"),
            ("n == 0", "n\u{a0}== 0", "invisible-character:2"),
            ("print(n)", "print n", "python-2:4"),
            ("    print", "\tprint", "not-compiled:4"),
            ("n == 0", "n <> 0", "python-2:2"),
            ("print(n)", "print(n)\n    else:\n        pass", "invalid-code:5"),
            ("h(n)", "h(n, from)", "keyword-as-a-name:1"),
            ("print(n)", "print('一，二)", "invalid-code:4"),
            ("print(n)", "raise ValueError, n", "not-compiled:4"),
        ],
    );
}

#[test]
#[ignore = "needs javac and node"]
fn java_and_javascript() {
    let right = "public class A {\nstatic void h(int n) {\nSystem.out.println(n);\n}
        public static void main(String[] a) {\nh(1);\n} }";
    each_slip_is_named(
        "a.java",
        right,
        &[
            ("(n);", "(n)", "missing-semicolon:3"),
            ("static void h", "void h", "not-static:6"),
            ("h(1)", "h()", "argument-count:6"),
            ("(n);", "(m);", "undeclared:3"),
            ("System.out", "StdOut", "not-compiled:3"),
        ],
    );
    each_slip_is_named("a.js", "let n = 1;\nconsole.log(n);\n", &[("(n)", "(n", "invalid-code:2")]);
}

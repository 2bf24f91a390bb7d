//! Where a judge is known or assumed to differ from this machine.

use crate::{Scratch, data, judge, submit};

fn printing_two(judge: &str, file: &str, source: &str) -> crate::Outcome {
    let scratch = Scratch::expecting("2\n").on_judge(judge);
    scratch.write(file, source);
    scratch.judge(&[file, "--json"])
}

#[test]
#[ignore = "needs g++"]
fn what_a_judge_takes_passes_there_and_is_named_elsewhere() {
    for (id, file) in [
        ("codeforces-392b", "i64d.cpp"),
        ("timus-1054", "int64_on_timus.cpp"),
        ("sgu-202", "blank_after_count.cpp"),
    ] {
        judge(id, &[&data(&format!("verdicts/{file}")), "--seconds=0.1", "--strict"])
            .is(0, &["AC"]);
    }
    let i64d = "#include <stdio.h>\nint main() { printf(\"%I64d\\n\", 2LL); }";
    printing_two("SGU", "a.c", i64d).passes(&[]);
    printing_two("Luogu", "a.c", i64d).has("causes", &["i64-format:2"]);
    printing_two("Timus", "a.c", i64d).passes(&["i64-format:2"]);
    let in_macros = "#include <stdio.h>\n#include <io.h>\n#include <Process.h>\n#define LL __int64\n#define FORMAT \"%I64d\\n\"\nvoid main() { printf(FORMAT, (LL)2); return; }";
    printing_two("POJ", "a.c", in_macros).passes(&[]);
    let sized = "#include <stdio.h>\nint main() { char a, b; scanf_s(\"%c%c\", &a, 1, &b, 1); printf(\"%c%c\", a + 1, b); }";
    printing_two("POJ", "a.cpp", sized).is(0, &["AC", "Visual C++"]);
}

#[test]
#[ignore = "needs g++"]
fn long_has_the_size_that_it_has_on_the_judge() {
    let report = judge("hdu-2064", &[&data("verdicts/long_on_windows.c")])
        .is(1, &[":6: `long` has 32 bits on HDU"]);
    assert_eq!(report.input(), ["20"]);
    let sizes = "#include <climits>\n#include <cstdio>\nint main() { long int a; unsigned long b; long long c; long double d;
        printf(\"%ld\\n\", 2L * (sizeof a == 4 && sizeof b == 4 && sizeof 1L == 4 && sizeof c == 8 && sizeof d > 8 && LONG_MAX == INT_MAX)); }";
    printing_two("POJ", "a.cpp", sizes).is(0, &["AC"]);
    let overloads =
        "#include <cstdio>\nvoid f(int) {} void f(long) { puts(\"2\"); } int main() { f(1L); }";
    printing_two("POJ", "a.cpp", overloads).is(0, &["AC", "was not checked"]);
    let wide = "#include <stdio.h>\nint main() { printf(\"%d\\n\", (int)sizeof(long) / 4); }";
    printing_two("Luogu", "a.c", wide).passes(&[]);
    printing_two("Timus", "a.c", wide).passes(&["assumed:2"]);
}

#[test]
#[ignore = "needs g++"]
fn a_known_fact_gives_a_verdict_and_an_assumed_one_a_risk() {
    let guarded = "#include <stdio.h>\nint main() { int n = 0;\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif
        scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }";
    printing_two("Kattis", "a.c", guarded).fails("WA", &["no-online-judge:3"]);
    printing_two("CSES", "a.c", guarded).passes(&["assumed:3"]);
    printing_two("Luogu", "a.c", guarded).passes(&[]);

    let modern =
        "#include <cstdio>\nint main() { int a[1] = {2}; for (int n : a) printf(\"%d\\n\", n); }";
    printing_two("POJ", "a.cpp", modern).fails("CE", &["too-new:2"]);
    printing_two("UVa", "a.cpp", modern).passes(&[]);
    let newest = "#include <cstdio>\n#include <string>\nint main() { printf(\"%d\\n\", 2 * std::string(\"a\").contains('a')); }";
    printing_two("Kattis", "a.cpp", newest).is(0, &["AC"]);
}

#[test]
#[ignore = "needs python3 and javac"]
fn a_note_holds_for_the_judge_that_was_asked_for() {
    submit("HDU 4260", "a.py", "").is(1, &["HDU takes no Python"]);
    submit("kattis-endoftheworld", "a.py", "").is(1, &["WA"]).lacks("no Python");
    let java = "class Solution { public static void main(String[] a) { System.out.println(2); } }";
    printing_two("HackerRank", "a.java", java).passes(&[]);
}

#[test]
#[ignore = "needs g++"]
fn a_word_that_the_source_defines_is_its_own() {
    for (definition, kind) in [
        ("#define long long long", "long"),
        ("#define __int64 long long", "__int64"),
        ("#ifndef _WIN32\ntypedef long long __int64;\n#endif", "__int64"),
        ("#ifdef _WIN32\n#if 1\n#endif\n#include <windows.h>\n#endif", "double"),
    ] {
        let source = format!(
            "#include <iostream>\n{definition}\nint main() {{ std::cout << sizeof({kind}) / 4 << '\\n'; }}"
        );
        for judge in ["HDU", "CSES"] {
            printing_two(judge, "a.cpp", &source).passes(&[]);
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn what_only_the_judges_compiler_has_gets_no_verdict() {
    let source = "#include <cstdio>\nint main() { printf(\"%d\\n\", __min(2, 3)); }";
    printing_two("HDU", "a.cpp", source).is(2, &["cannot judge", "Visual C++"]);
    printing_two("Luogu", "a.cpp", source).fails("CE", &["not-compiled:2"]);
    let pragma = format!("#pragma GCC optimize(2)\n{}", source.replace("__min", ""));
    printing_two("Luogu", "a.cpp", &pragma.replace("2, 3", "2")).passes(&["pragma:1"]);
}

#[test]
#[ignore = "needs gcc"]
fn another_listing_has_its_own_limits() {
    let words = [&data("verdicts/other_judge_limits.c"), "--seconds=0.001"];
    judge("Baekjoon 2270", &words).is(0, &["problem Baekjoon 2270", "128 MB"]);
}

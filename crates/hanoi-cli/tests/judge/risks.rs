//! Programs that pass here and may not pass there.

use crate::{data, judge, submit_with, weigh};
use pretty_assertions::assert_eq;

#[test]
#[ignore = "needs g++"]
fn each_risk_has_its_line_and_its_smallest_input() {
    for (id, file, risk, input) in [
        ("move-count", "signed_overflow.cpp", "overflow:8", Some("63")),
        ("hdu-2064", "index_past_end.cpp", "index:8", Some("35")),
        ("hdu-2064", "vla.c", "index-of-any:7", Some("1")),
        ("hdu-2064", "uninitialised.c", "unset-somewhere", Some("1")),
        ("hdu-2064", "scanf_width.c", "half-read:6", None),
        ("hdu-1996", "missing_return.c", "missing-return:6", None),
        ("hdu-2064", "untouched_array.cpp", "reserved:3", None),
        ("cses-2165", "system_pause.cpp", "pause:16", None),
        ("ybt-1205", "endl_each_line.cpp", "flush-cpp:7", Some("19 a b c")),
    ] {
        let file = data(&format!("verdicts/{file}"));
        let report = judge(id, &[&file, "--seconds=0.1", "--json"]).passes(&[risk]).json();
        assert_eq!(report["risks"][0]["input"].as_str(), input, "{file}");
    }
}

#[test]
#[ignore = "needs python3"]
fn what_is_not_known_of_the_judge_is_a_risk() {
    let risks = |id, file| judge(id, &[&data(file), "--seconds=0", "--json"]);
    risks("gfg-toh", "verdicts/leftover_call.py").passes(&["leftover-call:9"]);
    // Baekjoon states 128 MB, and gives Python more.
    let hog = "hog = b'x' * (200 << 20)
def h(n, a, b): return h(n - 1, a, 6 - a - b) + f'{a} {b}\\n' + h(n - 1, 6 - a - b, b) if n else ''
n = int(input())
print(2**n - 1)
print(h(n, 1, 3) if n <= 20 else '', end='')";
    submit_with("baekjoon-1914", "a.py", hog, &["--seconds=0", "--json"]).passes(&["memory"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_row_has_the_risks_of_its_own_report() {
    let row = judge("hdu-2064", &["--each", &data("verdicts/vla.c"), "--seconds=0", "--json"])
        .is(0, &[])
        .json();
    assert_eq!(row["files"][0]["risks"][0]["code"], "index-of-any", "{row}");
}

#[test]
#[ignore = "needs g++"]
fn a_risk_changes_the_exit_code_only_if_that_is_asked() {
    let source = |extra: &str| {
        format!(
            "#include <cstdio>\n#include <cstdlib>\n#include <vector>\nint main() {{ int n;\n{extra}
            while (scanf(\"%d\", &n) == 1) {{ long long f = 0; while (n--) f = 3 * f + 2; printf(\"%lld\\n\", f); }} }}"
        )
    };
    let strict = |extra| submit_with("hdu-2064", "a.cpp", source(extra), &["--strict", "--json"]);
    strict("#ifndef ONLINE_JUDGE\nsystem(\"pause\");\n#endif\n// system(\"pause\");").passes(&[]);
    strict("char *volatile p = (char *)malloc(100 << 20); free(p);")
        .fails("AC", &[])
        .has("risks", &["reserved:5"]);
    for (extra, risk) in [
        ("std::vector<int> v(3); v[3] = 1;", "address:5"),
        ("struct { int a, b; } s = {1, 2}; auto [a, b] = s;", "too-new:5"),
        ("system(\"pause\");", "pause:5"),
    ] {
        weigh("hdu-2064", "a.cpp", source(extra)).passes(&[risk]);
    }
}

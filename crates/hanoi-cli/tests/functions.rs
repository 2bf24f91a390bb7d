//! Functions as students write them, through `hanoi judge`.
//!
//! Each sample in `functions/<problem>/` is right, and has a comment `wrong: this => that` with a
//! slip that makes it wrong.

use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const LEETCODE: &str = "leetcode-08-06";
const PROGRAMMERS: &str = "programmers-12946";

/// Judges a source on the problem's fixtures and its largest inputs.
fn run(problem: &str, extension: &str, source: &str, flags: &[&str]) -> Output {
    let (folder, file) = (tempfile::tempdir().unwrap(), format!("mine.{extension}"));
    fs::write(folder.path().join(&file), source).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.envs(hanoi_run::confinement::trust_if_need_be());
    command.current_dir(&folder).env("HANOI_LOCALE", "en");
    command.env("HANOI_CACHE", env!("CARGO_TARGET_TMPDIR"));
    // A busy machine must not change a verdict.
    command.args(["judge", problem, &file, "--seconds", "0", "--time-limit", "30s"]);
    command.args(flags).output().unwrap()
}

fn verdict(problem: &str, extension: &str, source: &str) -> String {
    let output = run(problem, extension, source, &["--json"]);
    let report: Value = serde_json::from_slice(&output.stdout).expect(source);
    report["verdict"].as_str().expect(source).into()
}

/// Asserts the exit code, and that the report has each of these parts.
#[track_caller]
fn says(problem: &str, extension: &str, source: &str, code: i32, parts: &[&str]) {
    let output = run(problem, extension, source, &[]);
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}

fn samples_get_their_verdicts(extension: &str, count: usize) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/functions");
    let inside = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = inside(&folder).flat_map(|problem| inside(&problem));
    let files = Vec::from_iter(files.filter(|it| it.extension().unwrap() == extension));
    assert_eq!(files.len(), count);
    for file in files {
        let problem = file.parent().and_then(Path::file_name).unwrap().to_str().unwrap();
        let right = fs::read_to_string(&file).unwrap();
        let slip = right.lines().find_map(|line| line.split_once("wrong: ")?.1.split_once(" => "));
        let (this, that) = slip.unwrap();
        assert_eq!(verdict(problem, extension, &right), "AC", "{}", file.display());
        let wrong = verdict(problem, extension, &right.replace(this, that));
        assert!(["WA", "PE"].contains(&&*wrong), "{}: {wrong}", file.display());
    }
}

#[test]
#[ignore = "needs gcc with AddressSanitizer"]
fn c() {
    samples_get_their_verdicts("c", 3);
    // B has no room, and only the sanitizer notices.
    let stray = "void hanota(int* A, int ASize, int* B, int BSize, int** C, int* CSize) {
        B[0] = A[0];
        *C = A, *CSize = ASize;
    }";
    says(LEETCODE, "c", stray, 1, &["RE", "heap-buffer-overflow", "mine.c:2"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    samples_get_their_verdicts("cpp", 8);
    let no_header = "\nstd::vector<std::vector<int>> solution(int n) { return {}; }";
    says(PROGRAMMERS, "cpp", no_header, 1, &["CE", "mine.cpp:2:"]);
    let unclosed =
        "int f() { return 0;\n\nint towerOfHanoi(int n, int a, int b, int c) { return 0; }";
    says("gfg-tower-of-hanoi", "cpp", unclosed, 1, &["CE", "mine.cpp:3:"]);
    let idle = "struct Solution {\nvoid hanota(vector<int> &, vector<int> &, vector<int> &) {} }";
    says(LEETCODE, "cpp", idle, 1, &["CE", "mine.cpp:2:"]);
    says(LEETCODE, "cpp", &format!("{idle};"), 1, &["WA", "left C as []"]);
}

#[test]
#[ignore = "needs javac"]
fn java() {
    samples_get_their_verdicts("java", 8);
    let source = "package mine;
    class Solution { void hanota(List<Integer> A, List<Integer> B, List<Integer> C) {
        C.add(B.remove(0));
    } }";
    says(LEETCODE, "java", source, 1, &["RE", "IndexOutOfBounds", "mine.java:3"]);
    says(LEETCODE, "java", &source.replace("remove", "pop"), 1, &["CE", "mine.java:3"]);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    samples_get_their_verdicts("py", 8);
    let source = "def solution(n):\n    print('got', n)\n    return [[1, 3]] if n == 1 else []";
    says(PROGRAMMERS, "py", source, 1, &["WA", "solution(2)", "[[1,2],[1,3],[2,3]]", "got 2"]);
    says(PROGRAMMERS, "py", &source.replace("[]", "[][0]"), 1, &["RE", "mine.py\", line 3"]);
    says(PROGRAMMERS, "py", &source.replace("else", ""), 1, &["CE", "line 3"]);
    let chatty = "class Solution:\n def towerOfHanoi(self, n, *_):\n  print(n)\n  return 2**n - 1";
    says("gfg-tower-of-hanoi", "py", chatty, 0, &["AC", "\nrisk"]);
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    samples_get_their_verdicts("js", 7);
    let sloppy =
        "class Solution { towerOfHanoi(n) {\n    count = 2 ** n - 1;\n    return count } }";
    says("gfg-tower-of-hanoi", "js", sloppy, 1, &["RE", "count is not defined", "mine.js:2"]);
    says("gfg-tower-of-hanoi", "js", &sloppy.replace("- 1", "-"), 1, &["CE", "mine.js:2"]);
}

#[test]
fn rust() {
    samples_get_their_verdicts("rs", 1);
}

#[test]
fn the_wrong_kind_of_source_is_shown_the_form() {
    says(PROGRAMMERS, "rs", "fn main() {}", 2, &["pub fn solution(n: i32) -> Vec<Vec<i32>>"]);
    says("move-count", "rs", "pub fn solution(n: i32) -> i32 { n }", 1, &["whole program"]);
}

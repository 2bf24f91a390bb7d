//! `just test <id>` can fail, and `just judge` sees a problem that a user has added.

use crate::Scratch;
use std::fs;

impl Scratch {
    /// Gives a problem this solution, and none of the libraries, which take long to build.
    pub fn solve(&self, id: &str, source: &str) {
        let manifest = format!("problems/{id}/Cargo.toml");
        self.write(&manifest, self.read(&manifest).split("[dependencies]").next().unwrap());
        self.write(&format!("problems/{id}/src/main.rs"), source);
    }
}

/// Lists the moves of two disks, and refuses any other input.
const TWO_DISKS: &str = r#"fn main() {
    assert!(std::io::read_to_string(std::io::stdin()).unwrap() == "2\n", "expected 2");
    println!("1 A B\n2 A C\n1 B C");
}"#;

#[test]
fn a_changed_byte_or_a_lone_file_fails() {
    let scratch = Scratch::new();
    scratch.solve("mine", TWO_DISKS);
    let test = || scratch.xtask(&["test", "mine"]);
    scratch.sample("2\n", "1 A B\n2 A C\n1 B C\n");
    test().is(0, &[]);
    scratch.sample("2\n", "1 A B\n2 A B\n1 B C\n");
    test().is(1, &[r#"line 2: expected "2 A B\n""#, r#"line 2: found    "2 A C\n""#]);
    for almost in ["1 A B\n2 A C\n1 B C", "1 A B\n2 A C\n1 B C\r\n", "1 A B\n2 A C\n1 B C \n"] {
        scratch.sample("2\n", almost);
        test().is(1, &["line 3: expected"]);
    }
    scratch.sample("65\n", "");
    test().is(1, &["RE", "expected 2"]);
    fs::remove_file(scratch.path("fixtures/mine/sample-1.out")).unwrap();
    test().is(2, &["sample-1.in has no sample-1.out"]);
    fs::rename(
        scratch.path("fixtures/mine/sample-1.in"),
        scratch.path("fixtures/mine/sample-1.txt"),
    )
    .unwrap();
    test().is(2, &["sample-1.txt is neither"]);
}

#[test]
fn without_an_id_every_problem_is_tested_and_counted() {
    let scratch = Scratch::new();
    fs::remove_dir_all(scratch.path("problems/move-count")).unwrap();
    scratch.xtask(&["new", "other"]).is(0, &[]);
    for id in ["mine", "other"] {
        scratch.solve(id, TWO_DISKS);
        scratch.write(&format!("fixtures/{id}/sample-1.in"), "2\n");
        scratch.write(&format!("fixtures/{id}/sample-1.out"), "1 A B\n2 A C\n1 B C\n");
    }
    scratch.xtask(&["test"]).is(0, &["2 problems passed on 2 cases", "0 failed"]);
    scratch.sample("2\n", "1 A C\n");
    scratch.xtask(&["test"]).is(1, &["FAILED  mine", "1 problem passed", "1 failed"]);
}

#[test]
fn a_large_mismatch_is_reported_briefly() {
    let scratch = Scratch::new();
    scratch.solve("mine", TWO_DISKS);
    scratch.sample("2\n", &"x".repeat(1 << 20));
    scratch.write("fixtures/mine/hashed/big.in", "2\n");
    scratch.write("fixtures/mine/hashed/big.sha256", format!("{} 5\n", "0".repeat(64)));
    let outcome = scratch
        .xtask(&["test", "mine"])
        .is(1, &["line 1: expected", "expected 5 bytes", "0 passed, 2 failed"]);
    assert!(outcome.stdout.len() < 1000);
}

#[test]
#[ignore = "slow: builds the oracle"]
fn a_checked_problems_own_fixture_is_replayed_too() {
    let scratch = Scratch::new();
    scratch.edit("problems/mine/Cargo.toml", "assumed =", "checker = \"shortest-path\"\nassumed =");
    scratch.solve("mine", r#"fn main() { println!("move 1 from A to B\n1") }"#);
    scratch.sample("1\n1 1\n0\n0\n0\n1 1\n0\n", "move 2 from A to B\n1\n");
    scratch
        .xtask(&["test", "mine"])
        .is(1, &["the fixture's own list is wrong: step 1", "1 failed"]);
}

#[test]
#[ignore = "needs g++"]
fn a_solution_that_is_wrong_on_one_input_without_a_fixture_fails() {
    let (scratch, id) = (Scratch::new(), "nowcoder-adjacent");
    scratch.xtask(&["new", id]).is(0, &[]);
    scratch.copy(&format!("problems/{id}/spec.rs"), &format!("problems/{id}/spec.rs"));
    scratch.write(&format!("fixtures/{id}/sample-1.in"), "2\n");
    scratch.write(&format!("fixtures/{id}/sample-1.out"), "8\n");
    let rust = r#"fn main() { for line in std::io::stdin().lines() {
        let n = line.unwrap().parse().unwrap(); println!("{}", 3u64.pow(n) - u64::from(n != 13)) } }"#;
    scratch.solve(id, rust);
    let cpp = r#"#include <cstdio>
        long long moves(int n) { return n ? 3 * moves(n - 1) + 2 : 0; }
        int main() { for (int n; std::scanf("%d", &n) == 1;) std::printf("%lld\n", moves(n) + (n == 17)); }"#;
    scratch.write(&format!("problems/{id}/solution.cpp"), cpp);
    let cpp = r#"FAILED  C++ on the spec: on "17\n""#;
    scratch
        .xtask(&["test", id])
        .is(1, &["ok      sample-1", r#"FAILED  Rust on the spec: on "13\n""#, cpp]);
}

#[test]
#[ignore = "slow: builds the program"]
fn judge_works_on_the_workspaces_own_problems_and_saves_under_target() {
    let scratch = Scratch::new();
    scratch.sample("2\n", "1 A B\n2 A C\n1 B C\n");
    scratch.write("a.rs", TWO_DISKS);
    scratch.xtask(&["judge", "--time-limit", "9", "mine", "a.rs", "--all"]).is(0, &["9 s", "AC"]);
    scratch.sample("3\n", "");
    scratch.xtask(&["judge", "mine", "a.rs"]).is(1, &["RE"]);
    assert_eq!(scratch.read("target/judge/mine.in"), "3\n");
}

#[test]
fn a_library_crate_inside_a_problems_folder_stops_nothing() {
    let scratch = Scratch::new();
    scratch.sample("2\n", "7\n");
    scratch.solve("mine", "fn main() { println!(\"{}\", helpers::SEVEN) }");
    let manifest = scratch.read("problems/mine/Cargo.toml");
    scratch
        .write("problems/mine/Cargo.toml", manifest + "[dependencies]\nhelpers.path = \"helpers\"");
    scratch.write("problems/mine/helpers/Cargo.toml", "[package]\nname = \"helpers\"");
    scratch.write("problems/mine/helpers/src/lib.rs", "pub const SEVEN: u8 = 7;");
    scratch.xtask(&["test", "mine"]).is(0, &["1 passed"]);
    scratch.xtask(&["bundle", "mine"]).is(0, &["SEVEN"]);
}

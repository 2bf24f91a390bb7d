use crate::{Scratch, finish, repository};
use itertools::Itertools;
use std::fs;

#[test]
#[ignore = "slow"]
fn a_sample_and_a_wording_make_a_problem() {
    let scratch = Scratch::new();
    scratch.xtask(&["test", "mine"]).is(2, &["fixtures/mine/ has no cases"]);
    scratch.sample(
        "2\n",
        "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n",
    );
    scratch.edit("problems/mine/src/main.rs", "\"{} {} {}\"", "\"Move disk {} from {} to {}\"");
    finish(&mut scratch.lasting(&["test", "mine"])).is(0, &["0 failed"]);
    finish(&mut scratch.lasting(&["bundle", "mine"])).is(0, &["Move disk {} from {} to {}"]);
    scratch.xtask(&["list"]).is(0, &["mine "]);
    scratch.xtask(&["list", "mine"]).is(0, &["128 MB (assumed)"]);
    assert!(scratch.read("docs/catalogue.md").contains("[`mine`]"));
}

#[test]
fn it_never_overwrites_or_leaves_its_folders() {
    let scratch = Scratch::new();
    scratch.write("problems/mine/src/main.rs", "// mine");
    scratch.write("fixtures/planned/sample-1.in", "1");
    scratch.xtask(&["new", "mine"]).is(2, &["problems/mine already exists"]);
    scratch.xtask(&["new", "planned"]).is(2, &["fixtures/planned already exists"]);
    scratch.xtask(&["new", "hanoi-core"]).is(2, &["is taken"]);
    for id in ["../up", "Upper", "2165", "a b", ""] {
        scratch.xtask(&["new", id]).is(2, &["an id is"]);
    }
    assert_eq!(scratch.read("problems/mine/src/main.rs"), "// mine");
    assert_eq!(scratch.path("problems").read_dir().unwrap().count(), 2);
}

#[test]
fn a_manifests_words_stay_text_and_its_mistakes_are_named() {
    let scratch = Scratch::new();
    scratch.edit("problems/mine/Cargo.toml", "List the moves", "<b>a|b</b>");
    scratch.xtask(&["catalogue"]).is(0, &[]);
    assert!(scratch.read("docs/catalogue.md").contains(r"\<b\>a\|b\</b\>"));
    scratch.edit("problems/mine/Cargo.toml", "assumed", "asumed");
    scratch.xtask(&["list"]).is(2, &["Cargo.toml", "unknown field `asumed`"]);
}

#[test]
fn a_failure_halfway_leaves_nothing_behind() {
    let scratch = Scratch::new();
    let names = |folder| {
        let entries = scratch.path(folder).read_dir().unwrap();
        entries.map(|entry| entry.unwrap().file_name()).sorted().collect_vec()
    };
    let before = ["", "problems", "fixtures"].map(names);
    // The last thing that it writes.
    fs::remove_file(scratch.path("docs/catalogue.md")).unwrap();
    fs::create_dir(scratch.path("docs/catalogue.md")).unwrap();
    scratch.xtask(&["new", "next"]).is(2, &["next was not created", "docs/catalogue.md"]);
    assert_eq!(["", "problems", "fixtures"].map(names), before);
    scratch.xtask(&["list"]).is(0, &["mine "]);
}

#[test]
#[ignore = "slow"]
fn the_manuals_counting_example_works() {
    let (scratch, page) = (Scratch::new(), repository().join("docs/adding-a-problem.md"));
    let page = fs::read_to_string(page).unwrap();
    let example = page.split("\n```rust\n").nth(1).unwrap().split("```").next().unwrap();
    scratch.write("problems/mine/src/main.rs", example);
    // From OEIS A007664.
    scratch.sample("3\n1 4 12\n", "1\n9\n81\n");
    finish(&mut scratch.lasting(&["bundle", "mine"])).is(0, &["fn solve"]);
}

#[test]
#[ignore = "needs python3"]
fn a_function_is_started_and_its_plain_solution_tested_and_bundled() {
    let scratch = Scratch::new();
    scratch.xtask(&["new", "count", "--function"]).is(0, &["edit the signature"]);
    scratch.write("fixtures/count/sample-1.in", "2\n3\n");
    scratch.write("fixtures/count/sample-1.out", "3\n7\n");
    let python = "class Solution:\n    def solution(self, n):\n        return 2**n - 1\n";
    scratch.write("problems/count/solution.py", python);
    finish(&mut scratch.lasting(&["test", "count"])).is(0, &["ok      Python on the fixtures"]);
    finish(&mut scratch.lasting(&["bundle", "count", "--lang=python"])).is(0, &["# Idea.", python]);
}

use crate::{Outcome, Scratch, command, finish, lasting_target, repository, xtask};
use hanoi_bundler::{Compiler, Workspace, submit_rust};
use hanoi_run::Cache;
use itertools::Itertools;
use std::fs::{self, File};
use std::process::Command;

const MAIN: &str = "problems/mine/src/main.rs";
const MANIFEST: &str = "problems/mine/Cargo.toml";
const PROGRAMS: &str = "crates/xtask/tests/data/bundler";

fn bundle_command(scratch: &Scratch, arguments: &[&str]) -> Command {
    scratch.lasting(&[&["bundle"], arguments].concat())
}

fn bundle(scratch: &Scratch) -> Outcome {
    finish(&mut bundle_command(scratch, &["mine"]))
}

#[track_caller]
fn refuses(command: &mut Command, parts: &[&str]) {
    assert_eq!(finish(command).is(2, parts).stdout, "");
}

#[test]
#[ignore = "slow"]
fn ordinary_rust_survives() {
    let scratch = Scratch::new();
    scratch.copy("crates/xtask/tests/data/ordinary", "problems/mine/src");
    scratch.write(MAIN, format!("\u{feff}{}", scratch.read(MAIN).replace('\n', "\r\n")));
    let strings = "汉诺塔 é hanoi_core::x // kept\n塔 \"\\n\"\n{\n\n\n    #[cfg(test)] mod x;\n}\n";
    scratch.sample("3\n", &format!("52 7\nB 26\nsmall CBB true 289\n{strings}"));
    let bundle = bundle(&scratch).is(0, &["fixtures passed on rustc"]).stdout;
    assert!(bundle.is_ascii());
    for absent in ["only in tests", "only_in_tests", "inline_tests", "struct Board", "#[path"] {
        assert!(!bundle.contains(absent), "{absent}");
    }
}

/// Each program reads 3 and prints 7. A year in its name is its edition.
#[test]
#[ignore = "slow"]
fn the_bundler_takes_what_cargo_takes() {
    let scratch = Scratch::new();
    let files = fs::read_dir(repository().join(PROGRAMS)).unwrap();
    let files = files.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect_vec();
    for file in &files {
        let id = file.trim_end_matches(".rs");
        let mut manifest = scratch.read(MANIFEST).replace("\"mine\"", &format!("{id:?}"));
        if let Some((_, year)) = id.split_once("-20") {
            manifest =
                manifest.replace("edition.workspace = true", &format!("edition = \"20{year}\""));
            manifest = manifest.replace("rust-version.workspace = true", "");
        }
        scratch.write(&format!("problems/{id}/Cargo.toml"), manifest);
        let place = if id == file { "src" } else { "src/main.rs" };
        scratch.copy(&format!("{PROGRAMS}/{file}"), &format!("problems/{id}/{place}"));
        scratch.write(&format!("fixtures/{id}/sample-1.in"), "3\n");
        scratch.write(&format!("fixtures/{id}/sample-1.out"), "7\n");
    }
    let mut workspace = Workspace::around(&scratch.path("")).unwrap();
    workspace.verifier.cache = Cache::in_target(&lasting_target());
    for id in files.iter().map(|file| file.trim_end_matches(".rs")) {
        let submission = submit_rust(&workspace, workspace.catalogue.problem(id).unwrap());
        let submission = submission.unwrap_or_else(|error| panic!("{id}: {error:#}"));
        let (source, notes) = (submission.source, submission.notes.join("\n"));
        // Only a name that a macro builds keeps a library's modules, and none is kept whole.
        assert_eq!(
            source.contains("mod hanoi_core"),
            ["macro-ident", "own-lib"].contains(&id),
            "{id}"
        );
        assert!(!source.contains("fn write_pictures"), "{id}");
        assert_eq!(notes.contains("warning"), id == "unused", "{id}: {notes}");
        assert_eq!(notes.contains("not ASCII"), id == "chinese-2021", "{id}");
    }
}

#[test]
#[ignore = "slow"]
fn what_cannot_be_bundled_is_refused_with_nothing_on_stdout() {
    let scratch = Scratch::new();
    let refuses = |parts: &[&str]| refuses(&mut bundle_command(&scratch, &["mine"]), parts);
    scratch.sample("1\n", "7\n");
    scratch.edit(MANIFEST, "hanoi-core.workspace = true", "");
    for (body, parts) in [
        ("println!(\"8\");", &["the bundle fails", "sample-1"][..]),
        ("missing();", &["does not compile", "missing"]),
        ("println!(\"{}\", env!(\"HOME\"));", &["main.rs: line 1: env! reads this machine"]),
        ("let = ;", &["main.rs: line 1"]),
    ] {
        scratch.write(MAIN, format!("fn main() {{ {body} }}"));
        refuses(parts);
    }
    scratch.edit(MANIFEST, "[dependencies]", "[dependencies]\nitertools = \"0.16\"");
    refuses(&["depends on the crate itertools"]);
}

#[test]
#[ignore = "slow"]
fn only_the_judge_or_the_manifest_limits_the_size() {
    let scratch = Scratch::new();
    scratch.sample("1\n", "7\n");
    scratch.write(MAIN, format!("fn main() {{ println!(\"7\"); }} // {}", "x".repeat(70_000)));
    bundle(&scratch).is(0, &["3 lines of code"]);
    scratch.edit(MANIFEST, "metadata.judge]", "metadata.judge]\nbundle-limit-kb = 12");
    refuses(
        &mut bundle_command(&scratch, &["mine"]),
        &["bundle-limit-kb in its manifest allows 12 KB"],
    );
    scratch.copy("problems/judges.toml", "problems/judges.toml");
    scratch.edit(MANIFEST, "bundle-limit-kb = 12", "judge = \"Codeforces\"");
    refuses(&mut bundle_command(&scratch, &["mine"]), &["Codeforces allows 64 KB"]);
}

#[test]
fn a_misnamed_old_compiler_is_not_passed_over() {
    let mut bundle = command(repository(), &["bundle", "move-count"]);
    refuses(
        bundle.env("HANOI_OLD_RUSTC", "no-such-rustc"),
        &["HANOI_OLD_RUSTC names no working rustc"],
    );
}

#[test]
#[ignore = "slow"]
fn a_bundle_reads_as_one_program_and_holds_only_what_it_uses() {
    for (id, absent) in [
        (
            "lanqiao-step",
            &["BlockWriter", "Moves", "state_at", "impl Ord", "has_more", "Debug"][..],
        ),
        ("nowcoder-bits", &["Big", "Number", "Walk", "fn word"]),
    ] {
        let bundle = xtask(&["bundle", id]).is(0, &["lines of code"]).stdout;
        let places = ["// Pitfall.", "fn solve", "fn main", "enum Peg", "struct Input"];
        let places = places.map(|part| bundle.find(part).unwrap_or_else(|| panic!("no {part}")));
        assert!(bundle.starts_with(&format!("// {id} (")) && places.is_sorted(), "{bundle}");
        let nowhere = ["```", "#[test]", "\nmod ", "pub ", "#![", repository().to_str().unwrap()];
        for word in absent.iter().chain(&nowhere) {
            assert!(!bundle.contains(word), "{id} has {word}");
        }
    }
}

#[test]
fn a_bundle_takes_what_judges_data_hold_and_refuses_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let source = xtask(&["bundle", "nowcoder-adjacent"]).is(0, &[]).stdout;
    let binary = Compiler::current().unwrap().compile(&source, folder.path()).unwrap();
    let run = |input: &[u8]| {
        fs::write(folder.path().join("input"), input).unwrap();
        finish(Command::new(&binary).stdin(File::open(folder.path().join("input")).unwrap()))
    };
    let clean = run(b"\xef\xbb\xbf1\r\n\r\n2\r\n3\x1a").is(0, &[]);
    assert_eq!((clean.stdout.as_str(), clean.stderr.as_str()), ("2\n8\n26\n", ""));
    assert_eq!(run(b"1\nx\n").is(2, &["error: \"x\" cannot be n"]).stdout, "2\n");
    assert_eq!(run(b"\xff\xfe1\x002\x00").is(2, &["error: "]).stdout, "");
}

#[test]
#[ignore = "slow"]
fn the_same_sources_give_the_same_bytes_anywhere() {
    let scratch = Scratch::new();
    scratch.copy("fixtures/move-count", "fixtures/move-count");
    let here = xtask(&["bundle", "move-count"]).is(0, &[]).stdout;
    assert!(finish(&mut bundle_command(&scratch, &["move-count"])).is(0, &[]).stdout == here);
}

#[test]
#[ignore = "needs g++"]
fn cpp_stands_under_the_editorial_once_it_has_passed() {
    let scratch = Scratch::new();
    let cpp = || bundle_command(&scratch, &["mine", "--lang", "cpp"]);
    scratch.sample("1\n", "7\n");
    scratch.write("fixtures/mine/beyond-1.in", "2\n");
    scratch.write("fixtures/mine/beyond-1.out", "8\n");
    scratch.write(MAIN, "//! **Idea.** 2³ − 1 \\\nfn main() {}");
    refuses(&mut cpp(), &["there is no problems/mine/solution.cpp"]);
    let code = "#include <cstdio>\nint main() { std::puts(\"7\"); }\n";
    scratch.write("problems/mine/solution.cpp", code);
    let source = finish(&mut cpp()).is(0, &["2 lines of code"]).stdout;
    assert!(source.ends_with(&format!("\n// Idea. 2^3 - 1 \\ .\n\n{code}")), "{source}");
    scratch.sample("1\n", "6\n");
    refuses(&mut cpp(), &["solution.cpp fails", "sample-1"]);
}

#[test]
#[ignore = "slow"]
fn stderr_says_what_to_know_of_the_judge() {
    xtask(&["bundle", "lanqiao-step"]).is(0, &["Lanqiao takes no Rust", "lanqiao-step --lang cpp"]);
    xtask(&["bundle", "luogu-p1096"]).is(0, &["note: Luogu penalises"]);
}

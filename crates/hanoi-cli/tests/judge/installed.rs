//! The program with no clone: its problems, its solutions, its cache, and watching a file.

use crate::{Scratch, finish, hanoi};
use pretty_assertions::assert_eq;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use unicode_width::UnicodeWidthStr;

const PRINTS_TWO: &str = "fn main() { println!(\"2\") }";

#[test]
fn it_lists_the_seed_problems_first_and_finds_one_by_any_name() {
    let table = hanoi(&["list"]).is(0, &["hdu-2064"]).stdout;
    assert!(table.lines().nth(1).unwrap().starts_with("nowcoder-bits"), "{table}");
    hanoi(&["list", "백준", "11729"])
        .is(0, &["baekjoon-11729", "Task.", "Sample output:\n    7\n"])
        .lacks("Idea.")
        .lacks("Pitfall.");
    hanoi(&["list", "Ханойские"]).is(0, &["informatics-3050"]);
    hanoi(&["list", "蓝桥", "1512", "--locale=zh"]).is(0, &["题意。"]).lacks("**").lacks("思路");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        hanoi(&["completions", shell]).is(0, &["hdu-2064"]);
    }
}

#[test]
fn a_list_fits_80_columns_and_its_hints_run() {
    for locale in ["--locale=en", "--locale=zh"] {
        for words in ["luogu-p1096", "uva-10017", "poj-1958", "汉诺塔", "hanoi"] {
            let shown = hanoi(&["list", words, locale]).is(0, &[]).stdout;
            assert!(shown.lines().all(|line| line.width() < 80), "{shown}");
        }
    }
    let card = hanoi(&["list", "POJ", "1958"]).stdout;
    let (_, hint) = card.lines().find_map(|line| line.split_once("hanoi solution")).unwrap();
    assert_eq!(hint, " poj-1958 --lang cpp");
    hanoi(&Vec::from_iter(["solution"].into_iter().chain(hint.split_whitespace())))
        .is(0, &["int main"]);
}

#[test]
fn a_solution_stands_under_its_editorial_and_the_rule_on_stderr() {
    let cpp =
        hanoi(&["solution", "洛谷", "P1096"]).is(0, &["// Idea.", "int main"]).lacks("Speed.");
    assert!(cpp.stdout.is_ascii() && cpp.stderr.contains("Luogu penalises"), "{}", cpp.stderr);
    hanoi(&["solution", "luogu-p1096", "--lang=py", "--locale=zh"])
        .is(0, &["# 思路。", "洛谷禁止"]);
    let beside = hanoi(&["solution", "hdu-2064", "--locale=zh"]).lacks("Idea.");
    assert!(beside.stdout.is_ascii() && beside.stderr.contains("思路。"), "{}", beside.stderr);
    hanoi(&["solution", "hdu-2064", "--lang=rust"]).is(2, &["cpp, python", "just bundle hdu-2064"]);
    hanoi(&["solution", "hdu-2064", "--starter"]).is(2, &["a whole program"]);
    hanoi(&["solution", "leetcode-08-06", "--lang=java", "--starter"]).is(0, &["void hanota("]);
}

#[test]
fn a_library_in_a_problems_folder_is_no_problem() {
    let scratch = Scratch::expecting("2\n");
    scratch.write("problems/mine/helpers/Cargo.toml", "[package]\nname = \"helpers\"\n");
    scratch.hanoi(&["list"]).is(0, &["mine"]).lacks("helpers");
}

#[test]
fn a_damaged_or_missing_cache_changes_no_verdict() {
    let scratch = Scratch::expecting("2\n");
    scratch.write("a.rs", PRINTS_TWO);
    let judge = |cache| {
        finish(scratch.command(&["judge", "mine", "a.rs"]).env("HANOI_CACHE", scratch.path(cache)))
    };
    judge("cache").is(0, &["AC"]);
    let entry = fs::read_dir(scratch.path("cache/programs")).unwrap().next().unwrap().unwrap();
    let binary = fs::File::options().write(true).open(entry.path().join("files/main.exe"));
    binary.unwrap().set_len(3000).unwrap();
    assert_eq!(judge("cache").is(0, &["AC"]).stderr, "");

    scratch.sample("1\n", "3\n");
    judge("a.rs/no-folder").is(1, &["WA", "cannot write"]);
}

#[cfg(unix)]
#[test]
fn a_missing_temporary_folder_is_one_line() {
    let mut judge = crate::command(&["judge", "hdu-2064", "true"]);
    let outcome = finish(judge.env("TMPDIR", "/no/such/folder")).is(2, &["/no/such/folder"]);
    assert_eq!((&*outcome.stdout, outcome.stderr.lines().count()), ("", 1));
}

#[test]
fn a_save_by_renaming_is_judged_again() {
    let scratch = Scratch::expecting("2\n");
    scratch.write("a.rs", "fn main() {}");
    let mut watch = scratch.command(&["judge", "mine", "a.rs", "--watch", "--json"]);
    let mut watch = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = reports.next();
    scratch.write("a.rs.new", PRINTS_TWO);
    fs::rename(scratch.path("a.rs.new"), scratch.path("a.rs")).unwrap();
    let second = reports.next();
    watch.kill().and_then(|()| watch.wait()).unwrap();
    assert!(first.unwrap().contains(r#""verdict":"WA""#));
    assert!(second.unwrap().contains(r#""verdict":"AC""#));
}

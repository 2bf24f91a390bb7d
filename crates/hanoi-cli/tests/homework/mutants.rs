//! Right programs with one edit each. Whether one is wrong, and whether a fix is true, is found by
//! running it here beside the oracle's list.

use crate::{fixed, report_on};
use hanoi_oracle::textbook;
use hanoi_run::build::{Call, Recipe, build};
use hanoi_run::process::{End, Limits};
use hanoi_run::scratch::Held;
use hanoi_run::{Cache, Language};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use regex_lite::Regex;
use std::time::Duration;

/// With this variable set, every mutant is tried, and not a sample.
const ALL: &str = "HANOI_ALL_MUTANTS";

/// Each of these has a recursion between its two marks, which is where the edits fall.
const C: &str = r#"#include <stdio.h>
void hanoi(int n, char a, char c, char b) {@
    if (n == 1) {
        printf("Move disk 1 from %c to %c\n", a, c);
        return;
    }
    hanoi(n - 1, a, b, c);
    printf("Move disk %d from %c to %c\n", n, a, c);
    hanoi(n - 1, b, c, a);
@}
int main(void) { int n; scanf("%d", &n); hanoi(n, 'A', 'C', 'B'); return 0; }
"#;
const CPP: &str = r#"#include <cstdio>
void show(int disk, char from, char to) { printf("Move disk %d from %c to %c\n", disk, from, to); }
void hanoi(char a, char b, char c, int n) {@
    if (n == 1)
        show(1, a, c);
    else {
        hanoi(a, c, b, n - 1);
        show(n, a, c);
        hanoi(b, a, c, n - 1);
    }
@}
int main() { int n; scanf("%d", &n); hanoi('A', 'B', 'C', n); }
"#;
const JAVA: &str = r#"public class Main {
    static void hanoi(int n, String a, String b, String c) {@
        if (n == 0) return;
        hanoi(n - 1, a, c, b);
        System.out.println("Move disk " + n + " from " + a + " to " + c);
        hanoi(n - 1, b, a, c);
    @}
    public static void main(String[] words) { hanoi(new java.util.Scanner(System.in).nextInt(), "A", "B", "C"); }
}
"#;
const PYTHON: &str = r#"def hanoi(n, a, b, c):@
    if n == 1:
        print("Move disk 1 from", a, "to", c)
        return
    hanoi(n - 1, a, c, b)
    print("Move disk", n, "from", a, "to", c)
    hanoi(n - 1, b, a, c)
@hanoi(int(input()), "A", "B", "C")
"#;
const JAVASCRIPT: &str = r#"function hanoi(n, a, c, b) {@
  if (n > 0) {
    hanoi(n - 1, a, b, c);
    console.log(`Move disk ${n} from ${a} to ${c}`);
    hanoi(n - 1, b, c, a);
  }
@}
hanoi(Number(require("fs").readFileSync(0, "utf8")), "A", "C", "B");
"#;
const RUST: &str = r#"fn hanoi(n: i32, a: char, b: char, c: char) {@
    if n == 0 {
        return;
    }
    hanoi(n - 1, a, c, b);
    println!("Move disk {} from {} to {}", n, a, c);
    hanoi(n - 1, b, a, c);
@}
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    hanoi(text.trim().parse().unwrap(), 'A', 'B', 'C');
}
"#;

/// Each text that differs in a token, in the order of two names or lines, or by a missing line.
fn mutants(text: &str) -> Vec<String> {
    let kinds: [&[&str]; 4] =
        [&["n", "a", "b", "c"], &["0", "1", "2"], &["==", "!=", "<", ">", "<=", ">="], &["-", "+"]];
    let pattern = Regex::new(r"[%\\]\w|\w+|[=!<>]=?|-").unwrap();
    let with =
        |at: regex_lite::Match, new: &str| [&text[..at.start()], new, &text[at.end()..]].concat();
    let mut all = Vec::new();
    for (token, kind) in iproduct!(pattern.find_iter(text).collect_vec(), kinds) {
        all.extend(
            kind.iter().filter(|_| kind.contains(&token.as_str())).map(|new| with(token, new)),
        );
    }
    let pegs =
        pattern.find_iter(text).filter(|it| kinds[0][1..].contains(&it.as_str())).collect_vec();
    for [one, other] in pegs.into_iter().array_combinations() {
        let mut swapped = with(one, other.as_str());
        swapped.replace_range(other.range(), one.as_str());
        all.extend(Some(swapped).filter(|_| !text[one.start()..other.end()].contains('\n')));
    }
    let lines = text.split('\n').collect_vec();
    for at in 1..lines.len() - 2 {
        let (mut swapped, mut shorter) = (lines.clone(), lines.clone());
        swapped.swap(at, at + 1);
        shorter.remove(at + usize::from(at > 1));
        all.extend([swapped.join("\n"), shorter.join("\n")]);
    }
    all.into_iter().unique().filter(|it| it != text).collect()
}

/// Whether it prints the shortest solution to B or to C. `None` if it does not compile.
fn is_right(language: Language, text: &str) -> Option<bool> {
    let cache = Cache::in_target(env!("CARGO_TARGET_TMPDIR").as_ref());
    let program = build(&Recipe { is_trusted: true, ..Recipe::new(language, "", text) }, &cache)
        .ok()?
        .program;
    let limits =
        &Limits { time: Duration::from_secs(2), memory_bytes: 160 << 20, output_bytes: 1 << 16 };
    let solves = |disks: u32, goal: usize| {
        let input = Held::holding(format!("{disks}\n").as_bytes()).unwrap();
        let run = program.run(&Call::new(&input, limits)).unwrap().run;
        let line = |&(disk, from, to): &(u32, usize, usize)| {
            format!("Move disk {disk} from {} to {}\n", ["A", "B", "C"][from], ["A", "B", "C"][to])
        };
        let expected =
            String::from_iter(textbook::moves(disks, 0, goal, usize::MAX).iter().map(line));
        let printed =
            String::from_utf8_lossy(&std::fs::read(run.stdout).unwrap()).replace('\r', "");
        matches!(run.end, End::Exited(status) if status.success()) && printed == expected
    };
    Some([2, 1].into_iter().any(|goal| [5, 1, 2].into_iter().all(|disks| solves(disks, goal))))
}

fn none_passes_and_nine_in_ten_are_fixed(language: Language, program: &str, sample: usize) {
    let [head, recursion, tail] = program.split('@').collect_array().unwrap();
    assert_eq!(is_right(language, &program.replace('@', "")), Some(true));
    let shuffled =
        Just(mutants(recursion)).prop_shuffle().new_tree(&mut TestRunner::deterministic());
    let texts = shuffled.unwrap().current().into_iter().map(|it| [head, &it, tail].concat());
    let wrong = texts.filter(|text| is_right(language, text) == Some(false));
    let wrong =
        wrong.take(if std::env::var_os(ALL).is_some() { usize::MAX } else { sample }).collect_vec();
    let mut unfixed = Vec::new();
    for text in &wrong {
        let report = report_on(&format!("Main.{}", language.extensions[0]), text, &[]);
        assert_ne!(report["verdict"], "right", "{text}");
        match fixed(text, &report) {
            Some(mended) => assert_eq!(is_right(language, &mended), Some(true), "{text}{report}"),
            None => unfixed.push(format!("{text}{report}")),
        }
    }
    println!(
        "{}: {} of {} fixed\n{}",
        language.name,
        wrong.len() - unfixed.len(),
        wrong.len(),
        unfixed.join("\n")
    );
    assert!(wrong.len() >= sample && unfixed.len() * 10 <= wrong.len());
}

#[test]
#[ignore = "needs gcc"]
fn c() {
    none_passes_and_nine_in_ten_are_fixed(Language::C, C, 30);
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    none_passes_and_nine_in_ten_are_fixed(Language::Cpp, CPP, 10);
}

#[test]
#[ignore = "needs javac"]
fn java() {
    none_passes_and_nine_in_ten_are_fixed(Language::Java, JAVA, 10);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    none_passes_and_nine_in_ten_are_fixed(Language::Python, PYTHON, 30);
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    none_passes_and_nine_in_ten_are_fixed(Language::JavaScript, JAVASCRIPT, 10);
}

#[test]
#[ignore = "slow"]
fn rust() {
    none_passes_and_nine_in_ten_are_fixed(Language::Rust, RUST, 10);
}

//! What can be told of a function from its text. `hanoi-cli`'s tests compile and run the drivers.

use hanoi_driver::Signature;
use hanoi_grader::function::{Advice, is_only_functions, wrap};
use hanoi_run::build::{Language, Recipe};
use hanoi_source::Source;

const PAIRS: &str = "name = 'solution'\nparameters = ['int n']\nreturns = 'int[][]'";
const IN_PLACE: &str = "name = 'hanota'\nparameters = ['int[] A', 'int[] C']\nresult = 'C'";

fn function(signature: &str, habits: &str) -> Signature {
    Signature::new(&signature.parse().unwrap(), Some(&habits.parse().unwrap())).unwrap()
}

fn read(language: &str, text: &str) -> Source {
    Source::of_bytes("mine", Language::parse(language).unwrap(), text.as_bytes(), None).unwrap()
}

fn wrapped(signature: &Signature, language: &str, text: &str) -> anyhow::Result<(Recipe, Advice)> {
    let source = read(language, text);
    let mut recipe = Recipe::new(source.language, &source.shown, &source.text);
    wrap(signature, &source, &mut recipe).map(|advice| (recipe, advice))
}

#[test]
fn every_starter_fits_its_own_problem_and_is_no_program() {
    let function = function(IN_PLACE, "");
    for language in Language::ALL.map(|it| it.key) {
        let starter = function.starter(language).unwrap();
        let saved = format!("\u{feff}{}", starter.replace('\n', "\r\n"));
        let (recipe, advice) = wrapped(&function, language, &starter).unwrap();
        assert_eq!(advice.notes, [""; 0], "{language}");
        assert_eq!(
            wrapped(&function, language, &saved).unwrap().0.files,
            recipe.files,
            "{language}"
        );
        assert!(is_only_functions(&read(language, &starter)), "{language}");
    }
}

#[test]
fn what_cannot_be_called_is_shown_the_form() {
    let habits = "python = { class = '', lacking = { NumPy = 'numpy' } }";
    let function = function(PAIRS, habits);
    for (language, source, expected) in [
        ("cpp", "void solution(int n) {}\nint main() {}", "not for a whole program"),
        (
            "cpp",
            "// solution(int n) {}\nint f() {}",
            "{ public: vector<vector<int>> solution(int n)",
        ),
        ("java", "class A { int[][] solution(int n, int m) {} }", "other parameters"),
        ("python", "def solution(n):\n print(n)\nsolution(int(input()))", "`def solution(n)`"),
        ("python", "def f():\n def solution(n): return []", "no function `solution`"),
        ("python", "import numpy\ndef solution(n): return []", "uses NumPy"),
        ("c", "int** solution(int n) {}", "C++, Java, Python, JavaScript, Rust"),
    ] {
        let line = wrapped(&function, language, source).err().unwrap().to_string();
        assert!(line.contains(expected), "{source}: {line}");
    }
}

#[test]
fn trials_are_erased_and_preparations_stay_on_their_lines() {
    // The statements that must go are those that hold a 7.
    let python = "import sys
input = sys.stdin.readline if 7 else 0
write = sys.stdout.write
n = int(input()) + 7
def 建表(n): return [n]
table = 建表(20)
def helper(n): print(n)
def solution(n): return helper(table)
def main(): solution(2)
helper(7)
moves = solution(n + 7)
if 7: main()
else: pass; 7
assert table == 7
moves = []
print(helper(7))
limit = 1";
    let javascript = "const lines = require('fs').readFileSync(7)
const table = []
for (let n = 0; n < 9; n++) table.push(n)
function* walk(lines) { yield lines }
const solution = (n) =>
  table[n]
lines.map(7)
  .forEach(7);
solution.calls = 0
function last() {}
{ solution(7) }";
    for (language, source) in [("python", python), ("javascript", javascript)] {
        let expected = source.lines().map(|line| if line.contains('7') { "" } else { line });
        let (recipe, _) = wrapped(&function(PAIRS, ""), language, source).unwrap();
        assert_eq!(
            Vec::from_iter(recipe.own_text().split('\n').map(str::trim_end)),
            Vec::from_iter(expected)
        );
    }
}

#[test]
fn a_whole_program_does_not_look_like_a_function() {
    for (language, source) in [
        ("c", "int f(int n) { return n; }\nmain() { f(1); }"),
        ("java", "class A { public static void main(String[] a) {} }"),
        ("python", "def f(n):\n    print(n)\n\nif __name__ == '__main__':\n    f(3)"),
        ("python", "x = 1"),
        ("javascript", "function f() {}\nrequire('fs').readFileSync(0)"),
        ("javascript", "(function main() { console.log(1) })()"),
        ("rust", "fn main() {}"),
    ] {
        assert!(!is_only_functions(&read(language, source)), "{source}");
    }
}

#[test]
fn the_patterns_of_a_stored_judges_file_find_what_is_lacking() {
    let habits = r#"python.lacking = { "Python 2" = '\bxrange\(|(?m)^[ \t]*print[ \t]+[\w"]' }
        javascript.lacking = { lodash = '\b_\.\w+\(' }"#;
    for (language, source, is_lacking) in [
        ("python", "def solution(n): return [xrange(n)]", true),
        ("python", "def solution(n):\n print n", true),
        ("python", "def solution(n): return ['xrange(']", false),
        ("javascript", "function solution(n) { return _.range(n) }", true),
        ("javascript", "function solution(n) { return my_.range(n) }", false),
    ] {
        assert_eq!(
            wrapped(&function(PAIRS, habits), language, source).is_err(),
            is_lacking,
            "{source}"
        );
    }
}

//! Habits that a compiler's or an interpreter's own message gives away, or a program's silence.

use crate::judge::report::Remark;
use hanoi_messages::say;
use hanoi_run::build::Language;
use hanoi_source::{Source, regex};

/// A language's key or `""` for any, a pattern, and what it means.
type Symptom = (&'static str, &'static str, fn() -> String);

const SYMPTOMS: [Symptom; 10] = [
    (
        "python",
        r"Missing parentheses in call to 'print'|name '(raw_input|xrange|long)' is not defined",
        || say!("cause-python-2"),
    ),
    ("python", r"RecursionError", || say!("cause-recursion-limit")),
    ("python", r"invalid literal for int\(\) with base 10: '\S+ +\S", || say!("cause-whole-line")),
    ("python", r"Exceeds the limit \(\d+( digits)?\) for integer string", || {
        say!("cause-many-digits")
    }),
    ("", r"StackOverflowError|Maximum call stack size|overflowed its stack", || {
        say!("cause-endless-recursion")
    }),
    (
        "python",
        r"TypeError: .*('str' and 'int'|'int' and 'str'|'str' object cannot be|concatenate str)",
        || say!("cause-text-for-number"),
    ),
    (
        "",
        r"EOFError|NoSuchElementException|base 10: ''|NumberFormatException: (Cannot parse )?null",
        || say!("cause-past-the-end"),
    ),
    (
        "",
        r"stray .\\3(57|42|43)|(: error:|SyntaxError).*[；，（）“”：｛｝　]|illegal character: '\\u(ff[0-5]|20|30)",
        || say!("cause-full-width"),
    ),
    ("c", r"(iostream|cstdio|stdc\+\+\.h|algorithm)'?:? (No such file|file not found)", || {
        say!("cause-cpp-as-c")
    }),
    ("", r"FileNotFound(Error|Exception)|ENOENT", || say!("cause-missing-file")),
];

/// Why a program that ends well has printed nothing.
pub fn of_silence(source: &Source) -> Option<Remark> {
    let writer = source.line_of(r"\bnew\s+(Print|Buffered)Writer\b");
    if writer.is_some() && !source.has(r"\.\s*(flush|close)\b|\btry\s*\(") {
        return Some(Remark::at(writer, say!("cause-never-flushed")));
    }
    let file = source.line_of(r"\b([io]fstream|fopen)\b")?;
    Some(Remark::at(Some(file), say!("cause-missing-file")))
}

pub fn in_message(message: &str, language: Language) -> Option<Remark> {
    let fits = |&&(key, pattern, _): &&Symptom| {
        ["", language.key].contains(&key) && regex(pattern).is_match(message)
    };
    SYMPTOMS.iter().find(fits).map(|(.., meaning)| meaning().into())
}

//! What a program's last words give away.

use super::message::{frames, regex};
use crate::remark;
use crate::remark::Remark;
use hanoi_run::{Language, escape_start};
use hanoi_source::Sources;

/// How Python, Java, Node, Rust and C++ tell of an exception that nothing has caught.
const EXCEPTION: &str = concat!(
    r"(?m)^Traceback .*\n(?:\s.*\n)*(\S.*)|^  File .*\n(?:\s.*\n)*(\w+Error\b.*)",
    r#"|^Exception in thread ".*?" (.*)|^(\w*Error\b.*)\n +at "#,
    r"|panicked at .*:\n(.*)|^terminate called after throwing an instance of '(.*)'",
);

/// A pattern, and what it means.
type Symptom = (&'static str, fn() -> Remark);

const OF_PYTHON: [Symptom; 6] = [
    (
        r"Missing parentheses in call to 'print'|name '(raw_input|xrange|long)' is not defined",
        || remark!("cause-python-2"),
    ),
    (r"RecursionError", || remark!("cause-recursion-limit")),
    (r"invalid literal for int\(\) with base 10: '-?\d+ +\S", || remark!("cause-whole-line")),
    (r"Exceeds the limit \(\d+( digits)?\) for integer string", || remark!("cause-many-digits")),
    (
        r"TypeError: .*('str' and 'int'|'int' and 'str'|'str' object cannot be|concatenate str)",
        || remark!("cause-text-for-number"),
    ),
    (r"UnboundLocalError", || remark!("cause-unbound-local")),
];
const OF_ANY: [Symptom; 3] = [
    (r"StackOverflowError|Maximum call stack size|overflowed its stack", || {
        remark!("cause-endless-recursion")
    }),
    (
        r"EOFError|NoSuchElementException.*\n.*Scanner|base 10: ''|NumberFormatException: (Cannot parse )?null",
        || remark!("cause-past-the-end"),
    ),
    (r"FileNotFound(Error|Exception)|ENOENT", || remark!("cause-missing-file")),
];

/// A known symptom or else the exception itself, at the student's innermost line.
pub fn in_stderr(sources: &Sources, stderr: &str) -> Option<Remark> {
    let cause = symptom(sources.language(), stderr).or_else(|| exception(stderr))?;
    Some(match frames(sources, stderr).first() {
        Some(frame) => frame.place(cause),
        None => cause,
    })
}

pub fn symptom(language: Language, stderr: &str) -> Option<Remark> {
    let mut symptoms = OF_PYTHON.iter().filter(|_| language == Language::Python).chain(&OF_ANY);
    symptoms.find(|(pattern, _)| regex(pattern).is_match(stderr)).map(|(_, meaning)| meaning())
}

pub fn exception(stderr: &str) -> Option<Remark> {
    let found =
        regex(EXCEPTION).captures_iter(&stderr.replace('\r', "")).last().and_then(|it| {
            Some(escape_start(it.iter().skip(1).flatten().next()?.as_str().as_bytes(), 200))
        })?;
    Some(remark!("cause-exception", exception = found))
}

//! Words that only some compilers know.

use crate::recipe::{I64_FORMAT, INT64};
use crate::remark;
use crate::remark::Remark;
use hanoi_catalogue::{Judge, Quirk};
use hanoi_messages::say;
use hanoi_source::Source;

pub struct Word {
    pub pattern: &'static str,
    /// A judge with this quirk takes it.
    pub quirk: Quirk,
    /// What to write instead, for this judge.
    advice: fn(&Judge) -> Remark,
}

const WORDS: [Word; 5] = [
    Word {
        pattern: r"(?i)\b(conio|windows|stdafx|pch)\.h\b",
        quirk: Quirk::TakesVisualCpp,
        advice: |judge| remark!("habit-windows-header", judge = judge),
    },
    Word {
        pattern: r"\b(scanf|printf)_s\b",
        quirk: Quirk::TakesVisualCpp,
        advice: |judge| remark!("habit-scanf-s", judge = judge),
    },
    Word {
        pattern: r"\bvoid\s+main\b",
        quirk: Quirk::TakesVisualCpp,
        advice: |judge| remark!("habit-void-main", judge = judge),
    },
    Word {
        pattern: INT64,
        quirk: Quirk::TakesInt64,
        advice: |judge| remark!("habit-int64", judge = judge),
    },
    Word {
        pattern: I64_FORMAT,
        quirk: Quirk::TakesI64Format,
        advice: |judge| remark!("habit-i64-format", judge = judge),
    },
];

fn found(source: &Source) -> impl Iterator<Item = (&'static Word, usize)> {
    let words = WORDS.iter().filter(|_| source.language.is_c_or_cpp());
    let found = words.filter_map(|word| Some((word, source.line_of(word.pattern)?)));
    found.filter(|(word, _)| !source.defines(word.pattern))
}

/// Those in a source that the judge is not known to take, each with what to do about it.
pub fn refused(source: &Source, judge: &Judge) -> Vec<(&'static Word, Remark)> {
    let refused = found(source).filter(|(word, _)| !judge.has(word.quirk));
    refused.map(|(word, line)| (word, (word.advice)(judge).at_line(line))).collect()
}

/// A note, if the source has any and the judge has Visual C++.
pub fn taken(source: &Source, judge: &Judge) -> Option<String> {
    let has_any = judge.has(Quirk::TakesVisualCpp) && found(source).next().is_some();
    has_any.then(|| say!("note-visual-cpp", judge = judge))
}

//! The judges, as `problems/judges.toml` describes them.

use anyhow::{Context, Result};
use hanoi_messages::say;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;

/// What GCC and clang say of a name from C's usual headers. The headers of an old compiler bring
/// in one another, so there a program may use such a name without its header.
const NAME_WITHOUT_ITS_HEADER: &str = concat!(
    r"error: (use of undeclared identifier |no member named |unknown type name )?\W(",
    r"U?(CHAR|SHRT|INT|LONG|LLONG)_(MIN|MAX)|u?int(8|16|32|64)_t|",
    r"mem(set|cpy|move|cmp)|str(len|n?cpy|n?cat|n?cmp|r?chr|str)|",
    r"[fs]?(scanf|printf)|getchar|putchar|puts|EOF|pow|sqrt|floor|ceil|fabs|log2?",
    r")\W( was not declared| undeclared| is not a member| does not name| in namespace|;|\r?\n|$)",
);

/// One judge. Languages go by the keys `c`, `cpp`, `java`, `javascript`, `python` and `rust`.
#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Judge {
    /// Its table's name, which starts the ids of its problems.
    #[serde(skip)]
    pub id: String,
    pub name: String,
    /// The same in other languages. A judge is displayed in the user's.
    pub(crate) name_in: BTreeMap<String, String>,
    pub aliases: Vec<String>,
    /// The address of a problem, with `{}` for its number.
    pub address: Option<String>,
    /// The judge that runs its problems, and whose facts therefore apply.
    pub(crate) part_of: Option<String>,
    /// The languages that it takes, each with its version where that is known.
    pub languages: BTreeMap<String, String>,
    pub refuses: Vec<String>,
    pub allowances: BTreeMap<String, Allowance>,
    /// `None` if it was not found; the tools then compare lines.
    pub compare: Option<Comparison>,
    /// It has a verdict of its own for output that differs only in spacing.
    pub presentation_error: bool,
    /// The limits of a problem that states none.
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    pub source_limit_kb: Option<u32>,
    /// The environment variable that names a file for the output.
    pub output_variable: Option<String>,
    /// What to know before submitting code that is not one's own.
    pub(crate) rule: Option<String>,
    /// The same in other languages.
    pub(crate) rule_in: BTreeMap<String, String>,
    pub note: Option<String>,
    /// How it calls a function.
    pub functions: Option<toml::Table>,
    /// The year of the newest C++ that it compiles, if that is older than today's usual one.
    pub newest_cpp: Option<u32>,
    /// What its compilers have and the user's may lack, each with a pattern of the message that a
    /// compiler without it gives.
    pub has_more: BTreeMap<String, String>,
    /// The name of its C++ compiler, if that is old. It becomes an entry of `has_more`.
    pub(crate) old_compiler: Option<String>,
    /// The languages that may get more memory than the stated limit, by an amount that was not found.
    pub unknown_memory: Vec<String>,
    pub quirks: Vec<Quirk>,
    pub assumed_quirks: Vec<Quirk>,
    /// The languages, `compare`, `newest-cpp`, `time` and `memory`, if they are not confirmed.
    pub assumed: Vec<String>,
}

/// A way in which a judge differs from GCC on 64-bit Linux with a lenient comparison.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Quirk {
    #[serde(rename = "long-has-32-bits")]
    NarrowLong,
    #[serde(rename = "takes-%I64d")]
    TakesI64Format,
    #[serde(rename = "takes-__int64")]
    TakesInt64,
    /// `void main`, `scanf_s` and the headers of Windows.
    TakesVisualCpp,
    LacksBitsHeader,
    /// `#pragma GCC optimize` and `target`.
    RefusesPragmas,
    #[serde(rename = "no-ONLINE_JUDGE")]
    NoOnlineJudge,
    /// Java must be a class `Main` in no package.
    NeedsClassMain,
    MindsLastLineEnd,
    MindsTrailingBlanks,
    MindsFinalBlankLines,
    /// Its compilers take comments that are not ASCII.
    TakesChineseComments,
}

/// What a language gets instead of the stated limits.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Allowance {
    pub time_factor: f64,
    pub extra_ms: u32,
    pub memory_factor: f64,
}

impl Default for Allowance {
    fn default() -> Allowance {
        Allowance { time_factor: 1.0, extra_ms: 0, memory_factor: 1.0 }
    }
}

/// How a judge compares an output with the expected one.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Comparison {
    /// Line ends, trailing blanks and final blank lines do not count.
    #[default]
    Lines,
    /// Blank lines, and blanks at either end of a line, do not count.
    TrimmedLines,
    Tokens,
    TokensInAnyCase,
}

/// Whether a judge takes a language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Support {
    Yes,
    Assumed,
    Unknown,
    No,
}

impl fmt::Display for Judge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name_in.get(hanoi_messages::language()).unwrap_or(&self.name))
    }
}

impl Judge {
    /// Every judge in the text of a `judges.toml`.
    pub(crate) fn parse_all(text: &str) -> Result<Vec<Judge>> {
        let entries: BTreeMap<String, Judge> = crate::manifest::parse(text)?;
        let complete = |(id, own): (&String, &Judge)| {
            let host = own.part_of.as_ref().unwrap_or(id);
            let facts =
                entries.get(host).with_context(|| say!("catalogue-no-judge", name = host))?;
            let Judge { name, name_in, aliases, address, .. } = own.clone();
            let mut judge =
                Judge { id: id.clone(), name, name_in, aliases, address, ..facts.clone() };
            let old = facts.old_compiler.clone().map(|it| (it, NAME_WITHOUT_ITS_HEADER.into()));
            judge.has_more.extend(old);
            Ok(judge)
        };
        entries.iter().map(complete).collect()
    }

    /// The judge that a manifest names.
    pub(crate) fn named(judges: &[Judge], name: &str) -> Judge {
        let known = judges.iter().find(|judge| {
            judge.id.eq_ignore_ascii_case(name) || judge.name.eq_ignore_ascii_case(name)
        });
        known.cloned().unwrap_or_else(|| Judge::unlisted(name))
    }

    /// One of which only the name is known.
    pub fn unlisted(name: &str) -> Judge {
        Judge { id: name.to_lowercase(), name: name.into(), ..Judge::default() }
    }

    /// Everything that people call it.
    pub(crate) fn names(&self) -> impl Iterator<Item = &String> {
        [&self.id, &self.name].into_iter().chain(self.name_in.values()).chain(&self.aliases)
    }

    /// Whether it is known to have this quirk.
    pub fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    /// Whether it is known or assumed to have it.
    pub fn may_have(&self, quirk: Quirk) -> bool {
        self.has(quirk) || self.assumed_quirks.contains(&quirk)
    }

    pub fn assumes(&self, key: &str) -> bool {
        self.assumed.iter().any(|assumed| assumed == key)
    }

    pub fn takes(&self, language: &str) -> Support {
        match self.languages.contains_key(language) {
            true if self.assumes(language) => Support::Assumed,
            true => Support::Yes,
            false if self.refuses.iter().any(|key| key == language) => Support::No,
            false => Support::Unknown,
        }
    }

    /// [`Judge::takes`] in words, with the version where it is known.
    pub fn version(&self, language: &str) -> &str {
        match self.takes(language) {
            Support::Yes if self.languages[language].is_empty() => "yes",
            Support::Yes => &self.languages[language],
            Support::Assumed => "yes (assumed)",
            Support::Unknown => "not found",
            Support::No => "no",
        }
    }

    /// What to know before submitting code that is not one's own, in the user's language.
    pub fn rule(&self) -> Option<&str> {
        self.rule_in.get(hanoi_messages::language()).or(self.rule.as_ref()).map(String::as_str)
    }

    /// If not, a program that is over the memory limit here may still pass there.
    pub fn knows_memory_for(&self, language: &str) -> bool {
        self.unknown_memory.iter().all(|key| key != language)
    }

    pub fn allowance(&self, language: &str) -> Allowance {
        self.allowances.get(language).copied().unwrap_or_default()
    }
}

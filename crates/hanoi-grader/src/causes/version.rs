//! A failure that may only mean that the language here is older than the judge's or the author's.

use super::regex;
use anyhow::{Result, bail};
use hanoi_catalogue::Judge;
use hanoi_messages::say;
use hanoi_run::Language::{self, *};
use hanoi_source::Source;

type Version = (u32, u32);

/// What a language says of a feature that it has since this version. The grammar knows the newest
/// forms, so a syntax error counts only in a source that the grammar takes.
const SYMPTOMS: [(Language, Version, &str); 8] = [
    (
        Python,
        (3, 9),
        r"'(type|ABCMeta)' object is not subscriptable|(name|attribute) '(cache|lcm)'",
    ),
    (
        Python,
        (3, 10),
        r"for \|: '(type|types.GenericAlias)'|(name|attribute) '(bit_count|pairwise)'",
    ),
    (Python, (3, 11), r"attribute 'set_int_max_str_digits'"),
    (Python, (3, 12), r"(?m)^ +(match|type) .*\n.*\nSyntaxError|SyntaxError: f-string"),
    (Java, (11, 0), r"symbol: +(class var|method (repeat|strip|isBlank|of)\()"),
    (Java, (25, 0), r"error: .*(expected|illegal start|preview|not supported in -source)"),
    (Java, (25, 0), r"Main method (not found|is not static)"),
    (JavaScript, (20, 0), r"\.(toSorted|toReversed|findLast) is not a function"),
];

/// Fails if `message`, a compiler's or a run's, is such a symptom, and the judge may be newer.
pub fn rule_out_age(judge: &Judge, source: &Source, message: &str) -> Result<()> {
    let there = judge.languages.get(source.language.key).and_then(|it| first_version(it));
    let Some((version, said)) = too_old(source, message, there) else { return Ok(()) };
    let language = source.language.name;
    bail!(say!(
        "judge-too-old",
        language = language,
        version = version,
        judge = judge,
        message = said
    ))
}

/// The same for a homework, whose author may have any version.
pub fn note_on_age(source: &Source, message: &str) -> Option<String> {
    let (version, _) = too_old(source, message, None)?;
    Some(say!("homework-too-old", language = source.language.name, version = version))
}

/// The version that is here, and the line that shows the symptom.
fn too_old<'a>(
    source: &Source,
    message: &'a str,
    there: Option<Version>,
) -> Option<(String, &'a str)> {
    let language = source.language;
    let has_no_main = message.contains("Main method") && source.named(&["main"]).next().is_none();
    let symptoms = SYMPTOMS.into_iter().filter(|it| it.0 == language);
    symptoms.filter(|_| !source.root().has_error() && !has_no_main).find_map(
        |(_, since, pattern)| {
            let found = regex(pattern).find(message)?;
            let (major, minor) =
                language.version().filter(|&it| it < since.min(there.unwrap_or(since)))?;
            let start = message[..found.start()].rfind('\n').map_or(0, |at| at + 1);
            let version =
                if language == Python { format!("{major}.{minor}") } else { major.to_string() };
            Some((version, message[start..].lines().next()?.trim()))
        },
    )
}

/// As in `3.11 and 2.7` or `Node 22`.
fn first_version(text: &str) -> Option<Version> {
    let found = regex(r"(\d+)(?:\.(\d+))?").captures(text)?;
    Some((found[1].parse().ok()?, found.get(2).map_or(Ok(0), |it| it.as_str().parse()).ok()?))
}

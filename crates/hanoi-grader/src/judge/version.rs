//! A failure that may only mean that the language here is older than the judge's.

use crate::causes::regex;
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
pub fn rule_out(judge: &Judge, source: &Source, message: &str) -> Result<()> {
    let language = source.language;
    let has_no_main =
        || message.contains("Main method") && source.named(&["main"]).next().is_none();
    for (_, since, pattern) in SYMPTOMS.into_iter().filter(|it| it.0 == language) {
        let Some(found) = regex(pattern).find(message) else { continue };
        let there = judge.languages.get(language.key).and_then(|it| first_version(it));
        if let Some(here) = language.version().filter(|&it| it < since.min(there.unwrap_or(since)))
            && !source.root().has_error()
            && !has_no_main()
        {
            let start = message[..found.start()].rfind('\n').map_or(0, |at| at + 1);
            let said = message[start..].lines().next().unwrap_or_default().trim();
            let version = if language == Python {
                format!("{}.{}", here.0, here.1)
            } else {
                here.0.to_string()
            };
            bail!(say!(
                "judge-too-old",
                language = language.name,
                version = version,
                judge = judge,
                message = said
            ));
        }
    }
    Ok(())
}

/// As in `3.11 and 2.7` or `Node 22`.
fn first_version(text: &str) -> Option<Version> {
    let found = regex(r"(\d+)(?:\.(\d+))?").captures(text)?;
    Some((found[1].parse().ok()?, found.get(2).map_or(Ok(0), |it| it.as_str().parse()).ok()?))
}

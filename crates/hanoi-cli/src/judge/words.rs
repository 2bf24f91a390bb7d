//! Tells the words of a call apart: our flags, the problem's name, and the user's program.

use super::args::JudgeArgs;
use clap::Args;
use hanoi_grader::judge::is_source;
use itertools::Itertools;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// The arguments of a call of `judge` with `--` before a command, which keeps every word that
/// follows it. Any other call stays as it is, so each of its words must be one of ours.
pub fn with_the_program_last(mut words: Vec<OsString>) -> Vec<OsString> {
    if !words.iter().any(|word| word == "judge") {
        return words;
    }
    let operands = Known::new().operands(&words);
    let [command, first, rest @ ..] = &operands[..] else { return words };
    let is_a_class = words.iter().any(|word| word == "--each");
    if words[*command] != "judge" || is_a_file(&words[*first]) || is_a_class {
        return words;
    }
    // In `CSES 2165 2165.c`, the number is no program even if a binary here has that name.
    let source = rest.iter().position(|&at| is_source(words[at].as_ref()));
    let is_here =
        |word: &OsString| source.is_none() && which::which(Path::new(".").join(word)).is_ok();
    let runs = |word: &OsString| which::which(word).is_ok() || is_here(word);
    if let Some(&start) = rest[..source.unwrap_or(rest.len())].iter().find(|&&at| runs(&words[at]))
    {
        words.insert(start, "--".into());
    }
    words
}

/// What is wrong with a call of `judge --json`, whose reader expects an object even so.
pub fn usage_error(words: &[OsString]) -> Option<String> {
    let ours = || words.iter().take_while(|&word| word != "--");
    let start = ours().position(|word| word == "judge")?;
    let flags = ours().any(|word| word == "--json").then(Known::new)?;
    (flags.operands(words).first() == Some(&start)).then_some(())?;
    let error = flags.0.try_get_matches_from(&words[start..]).err().filter(|it| it.use_stderr())?;
    let text = error.to_string();
    Some(text.trim_start_matches("error: ").split("\n\n").next()?.split_whitespace().join(" "))
}

/// A flag of ours among a command's words, which may be meant for us.
pub fn flag_of_the_program(program: &[OsString]) -> Option<&OsString> {
    let flags = (program.len() > 1).then(Known::new)?;
    program.iter().find(|word| flags.width(word).is_some())
}

/// Whether the first word is a submission. A bare name may be both a problem's and a binary's.
pub fn is_a_file(word: &OsStr) -> bool {
    let path = Path::new(word);
    is_source(path)
        || path.exists() && (path.extension().is_some() || path.components().count() > 1)
}

/// The flags that `judge` has.
struct Known(clap::Command);

impl Known {
    fn new() -> Known {
        Known(
            JudgeArgs::augment_args(clap::Command::new(""))
                .arg(clap::arg!(--locale <LANGUAGE>).overrides_with("locale")),
        )
    }

    /// How many words one of our flags takes up, with its value.
    fn width(&self, word: &OsStr) -> Option<usize> {
        let word = word.to_str()?;
        let name = word.strip_prefix("--")?.split('=').next();
        let flag = self.0.get_arguments().find(|flag| flag.get_long() == name)?;
        Some(if flag.get_action().takes_values() && !word.contains('=') { 2 } else { 1 })
    }

    /// The places of the words that are no flags, after the program's own name and up to a `--`.
    fn operands(&self, words: &[OsString]) -> Vec<usize> {
        let (mut places, mut at) = (Vec::new(), 1);
        while let Some(word) = words.get(at).filter(|&word| word != "--") {
            places.extend((!word.as_encoded_bytes().starts_with(b"-")).then_some(at));
            at += self.width(word).unwrap_or(1);
        }
        places
    }
}

//! All that the program says to a person. The words are in `locales/`, a [Fluent] file for each
//! language. It serves the tools, and is not a stable interface.
//!
//! [Fluent]: https://projectfluent.org

pub mod command_line;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

/// The variable that chooses the language, for a person or for a child process of ours.
pub const VARIABLE: &str = "HANOI_LOCALE";
pub const ENGLISH: &str = "en";

const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static CHOSEN: OnceLock<&str> = OnceLock::new();

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let tag = language().parse().expect("a file is named after its language");
    let mut bundle = FluentBundle::new_concurrent(vec![tag]);
    // The marks that isolate right-to-left text would show in pipes and old consoles.
    bundle.set_use_isolating(false);
    let file = LOCALES.iter().find(|&&(name, _)| name == language()).expect("it was found there");
    let resource = FluentResource::try_new(file.1.into()).expect("the tests parse every file");
    bundle.add_resource_overriding(resource);
    bundle
});

/// A message in the user's language: `say!("no-such-peg", peg = name)`.
///
/// The id is a literal, so that a test can hold every call to every language's file.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text($id, &[$((stringify!($name), &$value as &dyn ::std::fmt::Display)),*])
    };
}

/// A message without placeholders, for clap's `about`, `help` and `after_help`. It stands as its id
/// until [`command_line`] has to show it, so a call that needs no words loads none.
#[macro_export]
macro_rules! help {
    ($id:literal) => {
        $id
    };
}

/// The languages that there is a file for.
pub fn languages() -> Vec<&'static str> {
    LOCALES.iter().map(|&(name, _)| name).collect()
}

/// The language of ours that a tag such as `zh-CN` or `zh_CN.UTF-8` asks for.
pub fn find(tag: &str) -> Option<&'static str> {
    let wanted = tag.trim().split(['-', '_', '.']).next()?;
    languages().into_iter().find(|name| name.eq_ignore_ascii_case(wanted))
}

/// Sets the language for good. It has no effect after the first message.
pub fn choose(language: &'static str) {
    _ = CHOSEN.set(language);
}

/// The language that was chosen, or else that of [`VARIABLE`], or else English.
pub fn language() -> &'static str {
    CHOSEN.get_or_init(|| std::env::var(VARIABLE).ok().and_then(|it| find(&it)).unwrap_or(ENGLISH))
}

/// Users' text with each control character, and each mark that turns the direction of text, written
/// as an escape, so that it cannot steer a terminal or a spreadsheet. A tab stays.
pub fn harmless(text: &str) -> String {
    let turns = |it| matches!(it, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |it: char| match it != '\t' && it.is_control() || turns(it) {
        true => it.escape_default().to_string(),
        false => it.into(),
    };
    text.chars().map(shown).collect()
}

#[doc(hidden)]
pub fn text(id: &str, values: &[(&str, &dyn Display)]) -> String {
    let arguments = values.iter().map(|&(name, value)| (name, argument(value.to_string())));
    let arguments = FluentArgs::from_iter(arguments);
    match BUNDLE.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into(),
        None => id.into(),
    }
}

/// Fluent's numbers are doubles, so only a small one goes as a number, to choose a plural.
fn argument(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

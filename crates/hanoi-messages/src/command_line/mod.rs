//! A command line in the user's language: the choice of that language, the help, and the errors.

mod help;
mod usage;

use crate::{ENGLISH, VARIABLE, choose, find, help, language, languages, say};
use clap::error::ErrorKind;
use clap::{Arg, Command, CommandFactory, Parser};
use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::{env, iter, process};

/// Chooses the language and parses the arguments, `--locale` among them. Like [`Parser::parse_from`],
/// it ends the process after help, or after a wrong call, which gets one line and exit code 2.
pub fn parse_from<T: Parser>(words: &[OsString]) -> T {
    if let Err(cause) = choose_language(words) {
        refuse(&cause);
    }
    let parse =
        |command: Command| T::from_arg_matches_mut(&mut command.try_get_matches_from(words)?);
    // Only a call that ends here needs the words of the help.
    parse(with_locale::<T>()).or_else(|_| parse(command::<T>())).unwrap_or_else(|error| {
        match error.kind() {
            ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
                // `--locale` alone is no more of a call than nothing is.
                let bare = command::<T>().try_get_matches_from([""]);
                bare.err().unwrap_or(error).exit()
            }
            _ if error.use_stderr() => refuse(&usage::cause(&error)),
            _ => error.exit(),
        }
    })
}

/// The whole command, with its help in the user's language.
pub fn command<T: CommandFactory>() -> Command {
    let mut command = with_locale::<T>();
    // This adds clap's own `help` and `--version`, which need our words too.
    command.build();
    help::worded(command)
}

/// An error and its causes on one line: `error: cannot read a.txt: ...`.
pub fn error_line(error: &(dyn Error + 'static)) -> String {
    say!("error-line", cause = causes(error))
}

/// The same without the word "error".
pub fn causes(error: &(dyn Error + 'static)) -> String {
    let chain = iter::successors(Some(error), |&error| error.source()).map(in_our_words);
    chain.reduce(|what, why| say!("error-cause", what = what, why = why)).unwrap_or_default()
}

/// The system and the standard library speak English, so their commonest errors are translated.
fn in_our_words(error: &(dyn Error + 'static)) -> String {
    use io::ErrorKind::*;
    let from_system = error.downcast_ref::<io::Error>().filter(|it| it.get_ref().is_none());
    match from_system.map(io::Error::kind) {
        _ if language() == ENGLISH => error.to_string(),
        Some(NotFound | NotADirectory) => say!("error-not-found"),
        Some(PermissionDenied | ReadOnlyFilesystem) => say!("error-not-allowed"),
        Some(IsADirectory) => say!("error-is-a-folder"),
        Some(StorageFull) => say!("error-disk-full"),
        _ if error.is::<std::num::ParseIntError>() => say!("error-not-a-whole-number"),
        _ if error.is::<std::num::ParseFloatError>() => say!("error-not-a-number"),
        _ => error.to_string(),
    }
}

fn with_locale<T: CommandFactory>() -> Command {
    let locale = Arg::new("locale").long("locale").value_name("LANGUAGE").global(true);
    let locale = locale.overrides_with("locale").value_parser(known).display_order(900);
    T::command().arg(locale.help(help!("help-locale")))
}

/// The option, or else the variable, or else the system.
fn choose_language(words: &[OsString]) -> Result<(), String> {
    let variable = env::var(VARIABLE).ok().filter(|tag| !tag.is_empty());
    let asked = option(words).and_then(|tag| find(&tag));
    choose(asked.or_else(|| find(&variable.clone().or_else(system_language)?)).unwrap_or(ENGLISH));
    match variable.filter(|_| asked.is_none()).map(|tag| (known(&tag), tag)) {
        Some((Err(why), tag)) => {
            Err(say!("usage-bad-value", value = tag.escape_debug(), argument = VARIABLE, why = why))
        }
        _ => Ok(()),
    }
}

fn system_language() -> Option<String> {
    #[cfg(not(target_vendor = "apple"))]
    return sys_locale::get_locale();
    // Its terminals set these from the system's language.
    #[cfg(target_vendor = "apple")]
    return ["LC_ALL", "LC_MESSAGES", "LANG"].iter().flat_map(env::var).find(|tag| !tag.is_empty());
}

/// The last `--locale`. It is needed before clap runs, since a value's parser may have to speak.
fn option(words: &[OsString]) -> Option<String> {
    let words = words.iter().map(|word| word.to_string_lossy().into_owned());
    let words = Vec::from_iter(words.take_while(|word| word != "--"));
    words.windows(2).rev().find_map(|pair| match pair[1].strip_prefix("--locale=") {
        None if pair[0] == "--locale" => Some(pair[1].clone()),
        joined => joined.map(String::from),
    })
}

fn known(tag: &str) -> Result<&'static str, String> {
    find(tag).ok_or_else(|| say!("usage-no-such-language", languages = languages().join(", ")))
}

fn refuse(cause: &str) -> ! {
    _ = writeln!(io::stderr(), "{}", say!("error-line", cause = crate::harmless(cause)));
    process::exit(2)
}

//! `hanoi judge`: one program or a class, on a problem or as homework, once or at each save.

mod args;
mod calls;
mod class;
mod consent;
mod examiner;
mod flags;
mod homework;
mod json;
mod page;
mod row;
mod text;
mod watch;
mod words;

pub use args::JudgeArgs;
pub use calls::{CallsArgs, draw_calls};

use crate::home;
use anyhow::{Result, bail, ensure};
use examiner::Examiner;
use hanoi_catalogue::{Asked, Catalogue};
use hanoi_messages::command_line::causes;
use hanoi_messages::{harmless, say};
use hanoi_run::process;
use itertools::Itertools;
use page::warn;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

/// The program's arguments as they are to be parsed. The parser ends the process at a wrong call,
/// so the object that `--json` promises is printed here.
pub fn with_the_program_last(words: Vec<OsString>) -> Vec<OsString> {
    let words = words::with_the_program_last(words);
    if let Some(cause) = words::usage_error(&words) {
        _ = page::print(&json::line(&json::no_verdict(&cause)));
    }
    words
}

/// Returns the exit code.
pub fn judge(args: &JudgeArgs) -> Result<u8> {
    reported(args, each_round(args))
}

/// An error may quote a student's text or file name. With `--json` it is an object too, besides its
/// line on stderr.
fn reported(args: &JudgeArgs, code: Result<u8>) -> Result<u8> {
    let cause = match code {
        Ok(code) => return Ok(code),
        // A bare error of the system's says nothing of what has failed.
        Err(error) if error.is::<io::Error>() && error.chain().count() == 1 => {
            causes(&*error.context(say!("judge-cannot")))
        }
        Err(error) => causes(&*error),
    };
    if args.flags.json {
        _ = page::print(&json::line(&json::no_verdict(&cause)));
    }
    bail!(harmless(&cause))
}

fn each_round(args: &JudgeArgs) -> Result<u8> {
    // One homework need not wait for the catalogue.
    let is_one_file =
        args.program.is_empty() && matches!(&args.words[..], [word] if words::is_a_file(word));
    let catalogue = (!is_one_file).then(home::catalogue).transpose()?;
    let (asked, words) = match &catalogue {
        Some(catalogue) => subject(catalogue, args)?,
        None => (None, args.words.clone()),
    };
    let examiner = Examiner::new(asked, &args.flags)?;
    let paths = Vec::from_iter(words.iter().map(PathBuf::from));
    let is_a_class = args.class.are_given() || asked.is_none() && paths.len() > 1;
    args.consent.settle(&words, is_a_class)?;
    if let Some(flag) = words::flag_of_the_program(&words) {
        warn(&say!("call-flag-goes-to-the-program", flag = flag.display()));
    }
    let round = || {
        let _supervision = process::supervise()?;
        if is_a_class { class::mark(&examiner, &args.class, &paths) } else { examiner.one(&words) }
    };
    if args.watch { watch::at_each_save(&paths, || reported(args, round())) } else { round() }
}

/// The problem, unless it is homework, and the words that name the programs.
fn subject<'a>(
    catalogue: &'a Catalogue,
    args: &JudgeArgs,
) -> Result<(Option<Asked<'a>>, Vec<OsString>)> {
    let all = [&args.words[..], &args.program].concat();
    let name = |count: usize| all[..count].iter().map(|word| word.to_string_lossy()).join(" ");
    // A folder may be called `hanoi`, but a problem is followed by a program.
    if words::is_a_file(&all[0]) || all.len() == 1 && Path::new(&all[0]).is_dir() {
        let mut absent = all[1..].iter().filter(|word| !Path::new(word).exists());
        if let Some(problem) = absent.find_map(|word| catalogue.problem(word.to_str()?).ok()) {
            bail!(say!("call-problem-first", id = problem.id, file = all[0].display()));
        }
        return Ok((None, all));
    }
    // A name may be several words, as in `HDU 2064`, and a program that is missing looks like one more.
    let longest = 1 + args.words.iter().skip(1).take_while(|word| !words::is_a_file(word)).count();
    let named =
        (1..=longest).rev().find_map(|count| Some((catalogue.ask(&name(count)).ok()?, count)));
    let (asked, count) = match named {
        Some(named) => named,
        None if Path::new(&all[0]).exists() => return Ok((None, all)),
        None => (catalogue.ask(&name(longest))?, longest),
    };
    ensure!(count < all.len(), say!("call-no-program", id = asked.problem.id));
    let fitting = catalogue.search(&name(count))?;
    let others = fitting.iter().map(|it| &it.id).filter(|&id| *id != asked.problem.id).join(", ");
    if !others.is_empty() {
        warn(&say!("call-others-fit", id = asked.problem.id, others = others));
    }
    Ok((Some(asked), all[count..].into()))
}

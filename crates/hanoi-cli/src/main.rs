//! The `hanoi` program: arguments in, reports out.

mod args;
mod ask;
mod check;
mod command;
mod completions;
mod home;
mod judge;
mod listing;
mod output;
#[cfg(target_os = "linux")]
mod pipe;
mod play;
mod progress;
mod question;
mod solution;
mod svg;
mod tree;

use anyhow::{Result, ensure};
use command::Command;
use hanoi_catalogue::terminal;
use hanoi_messages::{command_line, say};
use hanoi_replay::{names, picture, template};
use output::Output;
use question::{No, Question};
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    // On Windows it is the program that expands `submissions/*`.
    let words = Vec::from_iter(wild::args_os());
    if words.get(1).is_some_and(|word| word == home::ORACLE_COMMAND) {
        return hanoi_oracle::program::main(words[2..].into());
    }
    let command = command_line::parse_from(&judge::with_the_program_last(words));
    let mut out = Output::new();
    let error = match perform(command, &mut out).and_then(|code| Ok(out.flush().map(|()| code)?)) {
        Ok(code) => return ExitCode::from(code),
        Err(error) => error,
    };
    match error.downcast_ref::<io::Error>() {
        Some(cause) if cause.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        // Every read has a context of its own, so a bare error is a write's.
        Some(_) if error.chain().count() == 1 => {
            fail(2, &command_line::error_line(&*error.context(say!("error-cannot-write"))))
        }
        _ if error.is::<No>() => fail(1, &error.to_string()),
        _ => fail(2, &command_line::error_line(&*error)),
    }
}

/// Returns the exit code.
fn perform(command: Command, out: &mut Output) -> Result<u8> {
    match command {
        Command::Judge(args) => return judge::judge(&args),
        Command::List { words } => write!(out, "{}", terminal::list(&home::catalogue()?, &words)?)?,
        Command::Solution(args) => solution::print(&args, out)?,
        Command::Moves { tower, list } => {
            let Question { puzzle, names } = Question::of(&tower)?;
            listing::write(puzzle.moves(), &names, &list, out)?;
        }
        Command::Step { tower, step, format } => {
            ask::step(&Question::of(&tower)?, step, format, out)?
        }
        Command::State { tower, step } => {
            let question = Question::of(&tower)?;
            writeln!(out, "{}", question.names.show_state(&question.board_after(step)?.places()))?;
        }
        Command::Rank { state, puzzle } => writeln!(out, "{}", ask::rank(&state, &puzzle)?)?,
        Command::Count { tower } => writeln!(out, "{}", Question::of(&tower)?.count()?)?,
        Command::Solve { first, goal, count, board, list } => {
            ask::solve([&first, &goal], &board, (!count).then_some(&list), out)?
        }
        Command::Check(args) => return check::check(&args),
        Command::Draw { subject, puzzle, step, svg } => {
            writeln!(out, "{}", ask::draw(&subject, &puzzle, step, svg)?)?
        }
        Command::Tree { subject, puzzle, own, step, unfold } if tree::is_a_file(&subject) => {
            ensure!(step.is_none() && !unfold, say!("tree-only-for-disks"));
            judge::draw_calls(&subject, &own, puzzle.options())?
        }
        Command::Tree { subject, puzzle, own, step, unfold } => {
            ensure!(!own.are_given(), say!("tree-only-for-a-file"));
            let question =
                Question::new(&puzzle, args::positional_disks(&subject.to_string_lossy())?)?;
            tree::write(&question, question.classic("tree", &puzzle)?, step, unfold, out)?
        }
        Command::Play { tower, by_hand } => {
            let question = Question::of(&tower)?;
            picture::check_height(tower.disks)?;
            match by_hand {
                true => play::by_hand(&question, &tower.puzzle.board.rules)?,
                false => play::watch(&question)?,
            }
        }
        Command::Completions { shell } => out.write_all(&completions::script(shell)?)?,
    }
    Ok(0)
}

fn fail(code: u8, message: &str) -> ExitCode {
    _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(code)
}

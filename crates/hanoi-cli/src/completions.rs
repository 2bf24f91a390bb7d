//! `hanoi completions`.

use crate::command::Command;
use crate::home;
use anyhow::Result;
use clap::{Arg, ValueHint};
use hanoi_messages::command_line;

pub fn script(shell: clap_complete::Shell) -> Result<Vec<u8>> {
    let (catalogue, mut command) = (home::catalogue()?, command_line::command::<Command>());
    // Every shell's script completes subcommands, and not all complete the values of an argument.
    for name in ["judge", "solution", "list"] {
        let problems = catalogue.problems.iter().map(|problem| {
            let id: &str = problem.id.clone().leak();
            let file = Arg::new("file").value_hint(ValueHint::FilePath);
            let named = clap::Command::new(id).bin_name(format!("hanoi {name} {id}"));
            named.about(problem.task().to_string()).disable_help_flag(true).arg(file)
        });
        command = command.mut_subcommand(name, |it| it.subcommands(problems));
    }
    // The generator panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "hanoi", &mut script);
    Ok(script)
}

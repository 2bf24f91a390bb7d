//! `cargo xtask`: what only a clone can do, and the `hanoi` program on the clone's own problems.

mod bundle;
mod dist;
mod judge;
mod scaffold;
mod test;

use anyhow::Result;
use clap::Parser;
use hanoi_bundler::Workspace;
use hanoi_catalogue::terminal;
use hanoi_messages::{command_line, help};
use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = help!("task-help"))]
struct Call {
    #[arg(long, value_name = "FOLDER", default_value = ".", hide_default_value = true, help = help!("task-help-root"))]
    root: PathBuf,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    #[command(about = help!("task-help-bundle"))]
    Bundle(bundle::Options),
    #[command(about = help!("help-judge"), disable_help_flag = true)]
    Judge {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true, help = help!("task-help-judge-words"))]
        words: Vec<OsString>,
    },
    #[command(about = help!("task-help-test"))]
    Test(test::Options),
    #[command(about = help!("task-help-new"))]
    New(scaffold::Options),
    #[command(about = help!("help-list"))]
    List {
        #[arg(help = help!("help-list-words"))]
        words: Vec<String>,
    },
    #[command(about = help!("task-help-id"))]
    Id {
        #[arg(help = help!("help-problem"))]
        name: String,
    },
    #[command(about = help!("task-help-catalogue"))]
    Catalogue,
    #[command(about = help!("task-help-dist"))]
    Dist(dist::Options),
}

fn main() -> ExitCode {
    match perform(command_line::parse_from(&Vec::from_iter(env::args_os())), &mut io::stdout()) {
        Ok(code) => ExitCode::from(code),
        Err(error) => {
            if error
                .downcast_ref::<io::Error>()
                .is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe)
            {
                eprintln!("{}", command_line::error_line(&*error).trim_end());
            }
            ExitCode::from(2)
        }
    }
}

/// Returns the exit code.
fn perform(call: Call, out: &mut (impl Write + Send)) -> Result<u8> {
    let workspace = Workspace::around(&call.root)?;
    let catalogue = &workspace.catalogue;
    match call.task {
        Task::Bundle(options) => bundle::run(&workspace, options, out)?,
        Task::Judge { words } => return judge::run(&workspace, &words),
        Task::Test(options) => return test::run(&workspace, options, out),
        Task::New(options) => scaffold::run(&workspace, &options, out)?,
        Task::List { words } => write!(out, "{}", terminal::list(catalogue, &words)?)?,
        Task::Id { name } => writeln!(out, "{}", catalogue.problem(&name)?.id)?,
        Task::Catalogue => scaffold::write_the_page(&workspace)?,
        Task::Dist(options) => dist::run(&workspace.root, &workspace.target, options)?,
    }
    Ok(0)
}

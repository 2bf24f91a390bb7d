//! The arguments of `hanoi judge`.

use super::class::ClassArgs;
use super::consent::ConsentArgs;
use super::flags::Flags;
use clap::ValueHint;
use hanoi_messages::help;
use std::ffi::OsString;

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct JudgeArgs {
    #[arg(required_unless_present = "program", value_name = "PROBLEM|FILE", value_hint = ValueHint::FilePath, help = help!("help-judge-words"))]
    pub words: Vec<OsString>,
    #[arg(last = true, value_name = "COMMAND", help = help!("help-judge-command"))]
    pub program: Vec<OsString>,
    #[arg(long, help = help!("help-judge-watch"))]
    pub watch: bool,
    #[command(flatten)]
    pub class: ClassArgs,
    #[command(flatten)]
    pub consent: ConsentArgs,
    #[command(flatten)]
    pub flags: Flags,
}

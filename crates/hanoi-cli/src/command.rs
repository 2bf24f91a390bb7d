//! The commands.

use crate::args::{BoardArgs, ListArgs, PuzzleArgs, TowerArgs, from_one, from_zero};
use crate::check::CheckArgs;
use crate::judge::{CallsArgs, JudgeArgs};
use crate::solution::SolutionArgs;
use crate::template::Template;
use clap::Parser;
use hanoi_messages::help;
use std::ffi::OsString;

#[derive(Parser)]
#[command(
    name = "hanoi",
    bin_name = "hanoi",
    version,
    about = help!("help-about"),
    after_help = help!("help-about-end")
)]
pub enum Command {
    #[command(about = help!("help-judge"), after_help = help!("help-judge-end"))]
    Judge(Box<JudgeArgs>),
    #[command(about = help!("help-list"), after_help = help!("help-list-end"))]
    List {
        #[arg(help = help!("help-list-words"))]
        words: Vec<String>,
    },
    #[command(about = help!("help-solution"), after_help = help!("help-solution-end"))]
    Solution(SolutionArgs),
    #[command(about = help!("help-moves"), after_help = help!("help-moves-end"))]
    Moves {
        #[command(flatten)]
        tower: TowerArgs,
        #[command(flatten)]
        list: ListArgs,
    },
    #[command(about = help!("help-step"), after_help = help!("help-step-end"))]
    Step {
        #[command(flatten)]
        tower: TowerArgs,
        #[arg(
            value_parser = from_one,
            allow_negative_numbers = true,
            help = help!("help-step-step")
        )]
        step: u128,
        #[arg(
            long,
            value_name = "TEMPLATE",
            help = help!("help-format"),
            allow_hyphen_values = true
        )]
        format: Option<Template>,
    },
    #[command(about = help!("help-state"), after_help = help!("help-state-end"))]
    State {
        #[command(flatten)]
        tower: TowerArgs,
        #[arg(
            value_parser = from_zero,
            allow_negative_numbers = true,
            help = help!("help-state-step")
        )]
        step: u128,
    },
    #[command(about = help!("help-rank"), after_help = help!("help-rank-end"))]
    Rank {
        #[arg(help = help!("help-rank-state"))]
        state: String,
        #[command(flatten)]
        puzzle: PuzzleArgs,
    },
    #[command(about = help!("help-count"), after_help = help!("help-count-end"))]
    Count {
        #[command(flatten)]
        tower: TowerArgs,
    },
    #[command(about = help!("help-solve"), after_help = help!("help-solve-end"))]
    Solve {
        #[arg(value_name = "STATE", help = help!("help-solve-state"))]
        first: String,
        #[arg(help = help!("help-solve-goal"))]
        goal: String,
        #[arg(
            long,
            conflicts_with_all = ["format", "start", "limit"],
            help = help!("help-solve-count")
        )]
        count: bool,
        #[command(flatten)]
        board: BoardArgs,
        #[command(flatten)]
        list: ListArgs,
    },
    #[command(about = help!("help-check"), after_help = help!("help-check-end"))]
    Check(CheckArgs),
    #[command(about = help!("help-draw"), after_help = help!("help-draw-end"))]
    Draw {
        #[arg(
            value_name = "DISKS|STATE",
            allow_negative_numbers = true,
            help = help!("help-draw-subject")
        )]
        subject: String,
        #[command(flatten)]
        puzzle: PuzzleArgs,
        #[arg(
            long,
            value_parser = from_zero,
            allow_negative_numbers = true,
            help = help!("help-draw-step")
        )]
        step: Option<u128>,
        #[arg(long, help = help!("help-draw-svg"))]
        svg: bool,
    },
    #[command(about = help!("help-tree"), after_help = help!("help-tree-end"))]
    Tree {
        #[arg(value_name = "DISKS|FILE", allow_negative_numbers = true, help = help!("help-tree-subject"))]
        subject: OsString,
        #[command(flatten)]
        puzzle: PuzzleArgs,
        #[command(flatten)]
        own: CallsArgs,
        #[arg(
            long,
            value_parser = from_one,
            allow_negative_numbers = true,
            help = help!("help-tree-step")
        )]
        step: Option<u128>,
        #[arg(long, help = help!("help-tree-unfold"))]
        unfold: bool,
    },
    #[command(about = help!("help-play"), after_help = help!("help-play-end"))]
    Play {
        #[command(flatten)]
        tower: TowerArgs,
        #[arg(long, help = help!("help-play-by-hand"))]
        by_hand: bool,
    },
    #[command(about = help!("help-completions"), after_help = help!("help-completions-end"))]
    Completions {
        #[arg(help = help!("help-completions-shell"))]
        shell: clap_complete::Shell,
    },
}

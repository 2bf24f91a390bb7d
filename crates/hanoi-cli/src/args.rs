//! The command line.

use crate::check::CheckArgs;
use crate::judge::{CallsArgs, JudgeArgs};
use crate::names::{MAX_DISKS, Names};
use crate::solution::SolutionArgs;
use crate::template::Template;
use anyhow::anyhow;
use clap::{Args, Parser};
use hanoi_messages::{help, say};
use std::ffi::OsString;
use std::fmt::Display;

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

#[derive(Args)]
pub struct TowerArgs {
    #[arg(value_parser = disks, allow_negative_numbers = true, help = help!("help-disks"))]
    pub disks: u32,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
pub struct PuzzleArgs {
    #[arg(long, value_name = "PEG", help = help!("help-from"))]
    pub from: Option<String>,
    #[arg(long, value_name = "PEG", help = help!("help-to"))]
    pub to: Option<String>,
    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Args)]
pub struct BoardArgs {
    #[arg(long, help = help!("help-names"))]
    pub names: Option<String>,
    #[arg(long, default_value = "classic", help = help!("help-rules"))]
    pub rules: String,
    #[arg(long, default_value_t = 3, value_parser = pegs, help = help!("help-pegs"))]
    pub pegs: u8,
}

impl PuzzleArgs {
    /// For replaying a list of this puzzle.
    pub fn options(&self) -> hanoi_replay::Options {
        hanoi_replay::Options {
            names: self.board.names.clone(),
            rules: self.board.rules.clone(),
            pegs: self.board.pegs.into(),
            from: self.from.clone(),
            to: self.to.clone(),
            ..Default::default()
        }
    }
}

impl BoardArgs {
    pub fn names(&self) -> anyhow::Result<Names> {
        let pegs = usize::from(self.pegs);
        self.names.as_ref().map_or(Ok(Names::usual(pegs)), |names| Names::chosen(names, pegs))
    }
}

#[derive(Args)]
pub struct ListArgs {
    #[arg(long, value_name = "TEMPLATE", help = help!("help-format"), allow_hyphen_values = true)]
    pub format: Option<Template>,
    #[arg(
        long,
        value_name = "STEP",
        value_parser = from_one,
        allow_negative_numbers = true,
        help = help!("help-start")
    )]
    pub start: Option<u128>,
    #[arg(
        long,
        value_name = "COUNT",
        value_parser = from_zero,
        allow_negative_numbers = true,
        help = help!("help-limit")
    )]
    pub limit: Option<u128>,
}

/// The number of disks, where the same place may hold something else.
pub fn positional_disks(text: &str) -> anyhow::Result<u32> {
    let value = text.escape_debug();
    disks(text).map_err(|why| {
        anyhow!(say!("usage-bad-value", value = value, argument = "<DISKS>", why = why))
    })
}

pub fn disks(text: &str) -> Result<u32, String> {
    text.parse().ok().filter(|&disks| disks <= MAX_DISKS).ok_or_else(|| whole(0, MAX_DISKS))
}

pub fn pegs(text: &str) -> Result<u8, String> {
    text.parse().ok().filter(|pegs| (3..=65).contains(pegs)).ok_or_else(|| whole(3, 65))
}

fn from_zero(text: &str) -> Result<u128, String> {
    text.parse().map_err(|_| whole(0, "2^128 - 1"))
}

fn from_one(text: &str) -> Result<u128, String> {
    text.parse().ok().filter(|&step| step > 0).ok_or_else(|| whole(1, "2^128 - 1"))
}

fn whole(least: u32, most: impl Display) -> String {
    say!("usage-whole-number", least = least, most = most)
}

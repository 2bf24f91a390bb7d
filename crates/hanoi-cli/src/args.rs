//! The arguments that several commands share.

use crate::names::{MAX_DISKS, Names};
use crate::template::Template;
use anyhow::anyhow;
use clap::Args;
use hanoi_messages::{help, say};
use std::fmt::Display;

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

pub fn from_zero(text: &str) -> Result<u128, String> {
    text.parse().map_err(|_| whole(0, "2^128 - 1"))
}

pub fn from_one(text: &str) -> Result<u128, String> {
    text.parse().ok().filter(|&step| step > 0).ok_or_else(|| whole(1, "2^128 - 1"))
}

fn whole(least: u32, most: impl Display) -> String {
    say!("usage-whole-number", least = least, most = most)
}

//! `hanoi tree mine.py`: the calls that a student's own recursion makes.

use super::consent::ConsentArgs;
use super::homework::headline;
use super::page::{harmless, print};
use super::text;
use crate::home;
use anyhow::{Result, ensure};
use hanoi_grader::homework::{Options, Twig, judge};
use hanoi_grader::{Findings, handin};
use hanoi_messages::{help, say};
use hanoi_replay::{Encoding, encoding};
use hanoi_run::process;
use std::ffi::OsStr;

/// So many lines are drawn past the call that goes astray. A recursion without end has no last.
const LINES_AFTER: usize = 12;

#[derive(clap::Args)]
pub struct CallsArgs {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help!("help-judge-input"))]
    input: Option<String>,
    #[arg(long, value_parser = encoding, help = help!("help-judge-encoding"))]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    consent: ConsentArgs,
}

impl CallsArgs {
    pub fn are_given(&self) -> bool {
        self.input.is_some() || self.encoding.is_some()
    }
}

pub fn draw_calls(file: &OsStr, args: &CallsArgs, list: hanoi_replay::Options) -> Result<()> {
    args.consent.settle(&[file.into()], false)?;
    let _supervision = process::supervise()?;
    let sources = handin::open_with_neighbours(file.as_ref(), args.encoding)?.sources;
    let options = Options { list, input: args.input.clone(), ..Options::default() };
    let report = judge(&sources, &options, &home::cache()?)?;
    let Findings::Homework(findings) = &report.findings else { unreachable!("it is homework") };
    let (twigs, (verdict, cause)) = (&findings.twigs, headline(findings));
    let headline = say!("homework-headline", verdict = verdict, cause = cause);
    ensure!(!twigs.is_empty(), say!("tree-no-calls", verdict = headline));

    let astray = twigs.iter().position(|twig| twig.is_astray);
    let line = |twig: &Twig| {
        let mark = astray.map_or("", |_| if twig.is_astray { "* " } else { "  " });
        format!("{mark}{}{}", "| ".repeat(twig.depth), twig.text)
    };
    let mut lines = vec![headline];
    lines.extend(astray.map(|_| say!("tree-legend-astray")));
    let shown = astray.map_or(5 * LINES_AFTER, |at| at + 1 + LINES_AFTER);
    lines.extend(
        twigs.iter().take(shown).map(line).chain((twigs.len() > shown).then(|| "...".into())),
    );
    lines.extend(report.causes.iter().map(|cause| text::remark(cause, &sources.main().shown)));
    print(&String::from_iter(lines.iter().map(|line| harmless(line) + "\n")))
}

//! `hanoi check`: its arguments, its files and its report. `hanoi-replay` does the checking.

use crate::args::{PuzzleArgs, disks, positional_disks};
use crate::progress;
use anstyle::AnsiColor;
use anyhow::{Context, Result};
use clap::Args;
use hanoi_messages::command_line::causes;
use hanoi_messages::{harmless, help, say};
use hanoi_replay::template::Template;
use hanoi_replay::{Encoding, Kind, Options, Verdict, encoding};
use indicatif::ProgressBar;
use itertools::Itertools;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use unicode_width::UnicodeWidthStr;

#[derive(Args)]
pub struct CheckArgs {
    #[arg(value_name = "DISKS", required_unless_present = "state", allow_negative_numbers = true, help = help!("check-help-disks"))]
    first: Option<PathBuf>,
    #[arg(value_name = "FILE", help = help!("check-help-files"))]
    files: Vec<PathBuf>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[arg(long, conflicts_with = "from", help = help!("check-help-state"))]
    pub state: Option<String>,
    #[arg(long, value_name = "STATE", conflicts_with = "to", help = help!("check-help-goal"))]
    pub goal: Option<String>,
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true, help = help!("check-help-format"))]
    pub format: Vec<Template>,
    #[arg(long, value_parser = encoding, help = help!("check-help-encoding"))]
    pub encoding: Option<&'static Encoding>,
    #[arg(long, help = help!("check-help-strict"))]
    pub strict: bool,
    #[arg(long, value_name = "LINES", default_value_t = 0, conflicts_with = "strict", help = help!("check-help-skip"))]
    pub skip: u64,
}

impl CheckArgs {
    fn options(&self) -> Options {
        Options {
            state: self.state.clone(),
            goal: self.goal.clone(),
            formats: self.format.clone(),
            encoding: self.encoding,
            strict: self.strict,
            skip: self.skip,
            ..self.puzzle.options()
        }
    }

    fn disks_and_files(&self) -> anyhow::Result<(u32, Vec<PathBuf>)> {
        let first = self.first.as_ref().map(|first| first.to_string_lossy());
        let (disks, first_file) = match (&self.state, first) {
            (Some(state), first) if first.as_ref().is_none_or(|first| disks(first).is_err()) => {
                // The list's own names are not known yet, but commas or characters can be counted.
                let state = state.trim();
                let counted = match self.puzzle.board.names()?.state(state) {
                    Ok(places) => places.len(),
                    Err(_) if state.contains(',') => state.split_terminator(',').count(),
                    Err(_) => state.chars().count(),
                };
                (counted as u32, self.first.clone())
            }
            (_, first) => (positional_disks(&first.unwrap_or_default())?, None),
        };
        let files: Vec<_> = first_file.into_iter().chain(self.files.iter().cloned()).collect();
        Ok((disks, if files.is_empty() { vec!["-".into()] } else { files }))
    }
}

/// Prints the verdicts, and returns the worst exit code.
pub fn check(args: &CheckArgs) -> Result<u8> {
    let options = args.options();
    options.validate()?;
    let (disks, files) = args.disks_and_files()?;
    let verdict = |file: &Path| hanoi_replay::check(open(file)?, disks, &options);
    if let [file] = &files[..] {
        let verdict = verdict(file)?;
        let details = verdict.hint.iter().chain(&verdict.board).chain(&verdict.notes);
        print(&[headline(&verdict)].into_iter().chain(details.map(|it| harmless(it))).join("\n"))?;
        return Ok(exit_code(&verdict));
    }
    class(&files, verdict)
}

/// A row for each file, and a total.
fn class(files: &[PathBuf], verdict: impl Fn(&Path) -> Result<Verdict>) -> Result<u8> {
    let shown = |file: &PathBuf| harmless(&file.to_string_lossy());
    let width = files.iter().map(|file| shown(file).width()).max().unwrap_or_default();
    let mut counts = [0; 3];
    for file in files {
        let (code, row) = match verdict(file) {
            Ok(verdict) => {
                let (code, row) = (exit_code(&verdict), headline(&verdict));
                let hinted = verdict
                    .hint
                    .map(|hint| say!("check-row", verdict = row, hint = harmless(&hint)));
                (code, hinted.unwrap_or(row))
            }
            Err(error) => (2, coloured(AnsiColor::Red, say!("check-error"), causes(&*error))),
        };
        let name = shown(file);
        print(&format!("{name}{}  {row}", " ".repeat(width - name.width())))?;
        counts[usize::from(code)] += 1;
    }
    let (files, [solved, wrong, unreadable]) = (files.len(), counts);
    print(&say!(
        "check-class",
        files = files,
        solved = solved,
        wrong = wrong,
        unreadable = unreadable
    ))?;
    Ok(counts.iter().rposition(|&count| count > 0).unwrap_or_default() as u8)
}

fn exit_code(verdict: &Verdict) -> u8 {
    u8::from(verdict.kind != Kind::Solved)
}

fn headline(verdict: &Verdict) -> String {
    let colour = if verdict.kind == Kind::Solved { AnsiColor::Green } else { AnsiColor::Red };
    coloured(colour, verdict.kind.to_string(), verdict.text())
}

fn coloured(colour: AnsiColor, label: String, text: String) -> String {
    let style = colour.on_default().bold();
    say!("check-verdict", label = format!("{style}{label}{style:#}"), text = harmless(&text))
}

fn print(text: &str) -> Result<()> {
    match writeln!(anstream::stdout(), "{text}") {
        // The exit code is the verdict, even if nobody reads the words.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn open(path: &Path) -> Result<Watched> {
    if path == "-" {
        return Ok(Watched { bytes: Box::new(io::stdin()), size: None, read: 0, bar: None });
    }
    let cannot_read = || say!("check-cannot-open", path = format!("{path:?}"));
    let mut file = File::open(path).with_context(cannot_read)?;
    // A folder opens, and fails only when it is read.
    if path.is_dir() {
        file.read_exact(&mut [0]).with_context(cannot_read)?;
    }
    let size = file.metadata().ok().filter(|it| it.is_file()).map(|it| it.len());
    Ok(Watched { bytes: Box::new(file), size, read: 0, bar: None })
}

/// Shows a progress bar once the input has proved long.
struct Watched {
    bytes: Box<dyn Read>,
    size: Option<u64>,
    read: u64,
    bar: Option<ProgressBar>,
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.read += count as u64;
        if self.read >= progress::LONG {
            self.bar.get_or_insert_with(|| progress::reading(self.size)).set_position(self.read);
        }
        Ok(count)
    }
}

//! Many submissions side by side, a row for each.

mod reports;
mod table;

use super::examiner::Examiner;
use super::page::{print, warn};
use super::row::Row;
use crate::progress;
use anyhow::{Result, ensure};
use clap::ValueHint;
use hanoi_grader::handin::{self, Student};
use hanoi_messages::command_line::causes;
use hanoi_messages::{harmless, help, say};
use hanoi_run::{cores, process};
use itertools::Itertools;
use reports::Reports;
use serde_json::{Value, json};
use std::path::PathBuf;
use std::sync::OnceLock;

#[derive(clap::Args)]
pub struct ClassArgs {
    #[arg(long, help = help!("help-judge-each"))]
    each: bool,
    #[arg(long, help = help!("help-judge-csv"))]
    csv: bool,
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath, conflicts_with = "watch", help = help!("help-judge-reports"))]
    reports: Option<PathBuf>,
}

impl ClassArgs {
    pub fn are_given(&self) -> bool {
        self.each || self.csv || self.reports.is_some()
    }
}

/// Prints the table, and returns the worst exit code. If it must stop early, as after Ctrl-C, it
/// prints the rows that are finished.
pub fn mark(examiner: &Examiner, class: &ClassArgs, paths: &[PathBuf]) -> Result<u8> {
    let args = examiner.args;
    let students = handin::students(paths, args.encoding)?;
    let reports = class.reports.as_ref().map(|it| Reports::new(it, &students)).transpose()?;
    let bar = progress::files(students.len());
    let rows = students.iter().map(|_| OnceLock::new()).collect_vec();
    let ended = cores::share(cores::count(), students.iter().map(Ok), |place, student| {
        let row = judge(examiner, student).unwrap_or_else(|error| unjudged(causes(&*error)));
        // What was cut short says nothing of the student.
        process::check_interruption()?;
        let written = reports.as_ref().map_or(Ok(()), |it| it.write(place, student, &row.text));
        let json = if args.json { row.json } else { Value::Null };
        _ = rows[place].set(Row { text: String::new(), json, ..row });
        bar.inc(1);
        written.map(|()| true)
    });
    drop(bar);
    let named = students.iter().zip(&rows).filter_map(|(it, row)| Some((&*it.name, row.get()?)));
    let rows = named.collect_vec();
    print(&match (args.json, class.csv) {
        (true, _) => table::as_json(&rows),
        (_, true) => table::as_csv(&rows)?,
        _ => table::as_text(&rows),
    })?;
    if rows.len() < students.len() {
        warn(&say!("class-unfinished", done = rows.len(), all = students.len()));
    }
    ended.map(|()| rows.iter().map(|(_, row)| row.exit_code).max().unwrap_or(0))
}

/// An error says why there is no verdict.
fn judge(examiner: &Examiner, student: &Student) -> Result<Row> {
    let handin = student.open()?;
    let row = examiner.row(&handin)?;
    if let Some(file) = student.lacks(&handin) {
        ensure!(row.exit_code == 0, say!("class-lacks", file = file));
    }
    Ok(row)
}

fn unjudged(cause: String) -> Row {
    let label = say!("class-unknown");
    Row {
        code: "unknown".into(),
        exit_code: 2,
        json: json!({ "verdict": "unknown", "cause": cause, "line": null, "notes": [] }),
        text: say!("class-unjudged", verdict = label, cause = harmless(&cause)) + "\n",
        label,
        cause,
        ..Row::default()
    }
}

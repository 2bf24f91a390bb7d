//! Many programs side by side, a row for each.

use super::examiner::Examiner;
use super::page::{harmless, print};
use super::row::Row;
use crate::progress;
use anyhow::Result;
use hanoi_catalogue::terminal::columns;
use hanoi_messages::command_line::causes;
use hanoi_messages::say;
use hanoi_run::{cores, process};
use hanoi_source::Source;
use itertools::Itertools;
use serde_json::json;
use std::path::PathBuf;
use std::sync::OnceLock;

/// What a spreadsheet takes for the start of a formula.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\t'];

/// Prints the table, and returns the worst exit code.
pub fn mark(examiner: &Examiner, paths: &[PathBuf]) -> Result<u8> {
    let (bar, rows) =
        (progress::files(paths.len()), Vec::from_iter(paths.iter().map(|_| OnceLock::new())));
    cores::share(cores::count(), paths.iter().map(Ok), |index, path| {
        let source = Source::read(path, examiner.args.encoding);
        let row = source
            .and_then(|it| examiner.row(&it.into()))
            .unwrap_or_else(|error| unjudged(causes(&*error)));
        _ = rows[index].set(row);
        bar.inc(1);
        process::check_interruption().map(|()| true)
    })?;
    drop(bar);
    let names = paths.iter().map(|path| path.to_string_lossy().into_owned());
    let rows = names.zip(rows.into_iter().filter_map(OnceLock::into_inner)).collect_vec();
    print(&match (examiner.args.json, examiner.args.csv) {
        (true, _) => as_json(&rows),
        (_, true) => as_csv(&rows)?,
        _ => as_table(&rows),
    })?;
    Ok(rows.iter().map(|(_, row)| row.exit_code).max().unwrap_or(0))
}

fn unjudged(cause: String) -> Row {
    let json = json!({ "verdict": "unknown", "cause": cause });
    Row {
        code: "unknown".into(),
        label: say!("class-unknown"),
        cause,
        exit_code: 2,
        json,
        ..Row::default()
    }
}

fn as_table(rows: &[(String, Row)]) -> String {
    let heading = [say!("class-file"), say!("class-verdict"), say!("class-cause")];
    let cells =
        rows.iter().map(|(name, row)| [name, &row.label, &row.cause].map(|it| harmless(it)));
    let by_verdict =
        rows.iter().map(|(_, row)| (row.exit_code, &row.label)).sorted().map(|(_, label)| label);
    let counts = by_verdict.clone().counts();
    let shares = by_verdict
        .unique()
        .map(|label| say!("class-share", count = counts[label], verdict = label));
    let shares = shares.reduce(|list, next| say!("class-shares", list = list, next = next));
    let total = say!("class-total", count = rows.len(), shares = shares.unwrap_or_default());
    format!("{}\n{total}\n", columns(&[heading].into_iter().chain(cells).collect_vec()))
}

fn as_csv(rows: &[(String, Row)]) -> Result<String> {
    let as_text = |cell: &String| match harmless(cell) {
        cell if cell.trim_start_matches(' ').starts_with(FORMULA_STARTS) => format!("'{cell}"),
        cell => cell,
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["file", "verdict", "cause"])?;
    for (name, row) in rows {
        writer.write_record([name, &row.code, &row.cause].map(as_text))?;
    }
    let text = String::from_utf8(writer.into_inner()?)?;
    // Without the mark, Excel reads UTF-8 in the system's code page.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

fn as_json(rows: &[(String, Row)]) -> String {
    let named = |(name, row): &(String, Row)| {
        let mut object = row.json.clone();
        object["file"] = name.as_str().into();
        object
    };
    format!("{}\n", json!({ "files": rows.iter().map(named).collect_vec() }))
}

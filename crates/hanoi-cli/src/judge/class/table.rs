//! A class's rows for people, for a spreadsheet and for scripts.

use crate::judge::page::harmless;
use crate::judge::row::Row;
use anyhow::Result;
use hanoi_catalogue::terminal::columns;
use hanoi_messages::say;
use itertools::Itertools;
use serde_json::json;

/// What a spreadsheet takes for the start of a formula.
const FORMULA_STARTS: [char; 5] = ['=', '+', '-', '@', '\t'];

pub fn as_text(rows: &[(&str, &Row)]) -> String {
    let heading =
        [say!("class-name"), say!("class-verdict"), say!("class-line"), say!("class-cause")];
    let cells = rows.iter().map(|(name, row)| {
        let notes = row.notes.iter().filter(|note| !row.cause.contains(*note));
        let said = in_one_cell([&row.cause].into_iter().chain(notes));
        [harmless(name), row.label.clone(), line(row), said]
    });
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

pub fn as_csv(rows: &[(&str, &Row)]) -> Result<String> {
    let as_text = |cell: String| match cell.trim_start_matches(' ').starts_with(FORMULA_STARTS) {
        true => format!("'{cell}"),
        false => cell,
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["file", "verdict", "cause", "line", "notes"])?;
    for (name, row) in rows {
        let notes = in_one_cell(&row.notes);
        let cells = [harmless(name), row.code.clone(), harmless(&row.cause), line(row), notes];
        writer.write_record(cells.map(as_text))?;
    }
    let text = String::from_utf8(writer.into_inner()?)?;
    // Without the mark, Excel reads UTF-8 in the system's code page.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

pub fn as_json(rows: &[(&str, &Row)]) -> String {
    let named = |&(name, row): &(&str, &Row)| {
        let mut object = row.json.clone();
        object["file"] = name.into();
        object
    };
    format!("{}\n", json!({ "files": rows.iter().map(named).collect_vec() }))
}

fn line(row: &Row) -> String {
    row.line.map(|line| line.to_string()).unwrap_or_default()
}

/// A bar parts them, as some end in a full stop and some do not.
fn in_one_cell<'a>(remarks: impl IntoIterator<Item = &'a String>) -> String {
    let lines = remarks.into_iter().map(|remark| harmless(&remark.lines().join(" ")));
    lines.filter(|line| !line.is_empty()).join(" | ")
}

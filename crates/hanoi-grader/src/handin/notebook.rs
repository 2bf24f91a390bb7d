//! A Jupyter notebook's code cells, as one Python source.

use anyhow::{Context, Result, ensure};
use hanoi_messages::say;
use hanoi_run::Language;
use hanoi_source::{Source, decode};
use itertools::Itertools;
use serde::Deserialize;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Text,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

pub fn source(shown: &str, bytes: &[u8]) -> Result<Source> {
    let notebook = serde_json::from_str::<Notebook>(&decode(bytes, None).0).ok();
    let notebook = notebook.with_context(|| say!("handin-no-notebook", file = shown))?;
    let language = notebook.metadata["kernelspec"]["language"].as_str().unwrap_or("python");
    ensure!(
        language.to_lowercase().starts_with("python"),
        say!("handin-other-notebook", file = shown, language = language)
    );
    let cells = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code");
    let texts = cells.map(|cell| match cell.source {
        Text::Whole(text) => text,
        Text::Lines(lines) => lines.concat(),
    });
    let text = texts.map(|text| cell_as_python(text.trim_end())).join("");
    Source::of_bytes(shown, Language::Python, text.as_bytes(), None)
}

/// Jupyter takes more than Python, as `pip install x`, `hanoi?` or a `%%bash` cell. A cell with no
/// parenthesis defines and calls nothing, so what is no Python in it is not the tower's fault.
fn cell_as_python(cell: &str) -> String {
    let is_python = |text: &str| !Source::new("", Language::Python, text).root().has_error();
    if is_python(cell) {
        return format!("{cell}\n");
    }
    let lines = cell.lines().map(as_python).collect_vec();
    let (calls, is_whole) = (cell.contains('('), is_python(&lines.concat()));
    let is_kept = |line: &str| match cell.starts_with("%%") {
        true => calls && is_whole,
        false => calls || is_whole || is_python(line),
    };
    lines.iter().map(|line| if is_kept(line) { line } else { "pass\n" }).collect()
}

/// A line without what only Jupyter understands, as `%matplotlib inline` or `files = !ls`.
fn as_python(line: &str) -> String {
    let code = line.trim_start();
    let value = code.split_once('=').map(|(_, value)| value.trim_start());
    let command = [code].into_iter().chain(value).find(|it| it.starts_with(['%', '!']));
    let command = command.map(|it| it.trim_start_matches(['%', '!']));
    let kept = match command.filter(|it| it.starts_with(char::is_alphabetic)) {
        Some(command) => command.strip_prefix("time ").unwrap_or("pass").trim_start(),
        None => code,
    };
    format!("{}{kept}\n", &line[..line.len() - code.len()])
}

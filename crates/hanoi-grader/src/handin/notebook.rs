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
    let text = texts.map(|text| text.trim_end().to_owned()).join("\n") + "\n";
    let source = Source::of_bytes(shown, Language::Python, text.as_bytes(), None)?;
    Ok(match source.root().has_error() {
        true => source.with_text(&String::from_iter(source.text.lines().map(as_python))),
        false => source,
    })
}

/// A line without what only Jupyter understands, as `%matplotlib inline` or `!pip install`.
fn as_python(line: &str) -> String {
    let code = line.trim_start();
    let command = code.strip_prefix("%%").or(code.strip_prefix(['%', '!']));
    let kept = match command.filter(|it| it.starts_with(char::is_alphabetic)) {
        Some(command) => command.strip_prefix("time ").unwrap_or("pass").trim_start(),
        None => code,
    };
    format!("{}{kept}\n", &line[..line.len() - code.len()])
}

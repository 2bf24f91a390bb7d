//! One submission's result, as a class's table needs it.

use serde_json::Value;

#[derive(Default)]
pub struct Row {
    /// The verdict as scripts read it, and as people do.
    pub code: String,
    pub label: String,
    /// Why it failed, on one line.
    pub cause: String,
    pub line: Option<usize>,
    /// Every risk, warning and note that its own report gives.
    pub notes: Vec<String>,
    pub exit_code: u8,
    pub json: Value,
    /// Its whole report.
    pub text: String,
}

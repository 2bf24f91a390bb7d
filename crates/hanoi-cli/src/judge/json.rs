//! A report as JSON. docs/judging.md lists the keys.

use super::homework;
use hanoi_grader::judge::{self, Failure};
use hanoi_grader::{Change, Findings, Remark, Report};
use hanoi_messages::harmless;
use serde_json::{Value, json};
use std::path::Path;

/// How much of each output is given.
const OUTPUT_BYTES: usize = 1 << 16;

/// The keys of its task, and those that every report has.
pub fn report(report: &Report, saved: Option<&Path>) -> Value {
    let mut object = match &report.findings {
        Findings::Problem(findings) => of_a_problem(findings, saved),
        Findings::Homework(findings) => homework::json(report, findings),
    };
    object["line"] = report.line().into();
    object["causes"] = report.causes.iter().map(remark).collect();
    object["risks"] = report.risks.iter().map(remark).collect();
    object["fix"] = report.fix.as_ref().map(|it| Value::from_iter(it.iter().map(change))).into();
    object["notes"] = report.notes.clone().into();
    object["compiler"] = report.refusal.clone().into();
    object
}

/// An object on a line of its own, with an escape for each character that could steer a terminal.
pub fn line(object: &Value) -> String {
    let escaped =
        |it: char| match it.is_ascii_graphic() || harmless(&it.to_string()).starts_with(it) {
            true => it.to_string(),
            false => format!("\\u{:04x}", u32::from(it)),
        };
    object.to_string().chars().map(escaped).collect::<String>() + "\n"
}

/// What stands in for a report where there is none.
pub fn no_verdict(cause: &str) -> Value {
    json!({
        "verdict": "unknown", "cause": cause, "line": null, "causes": [], "risks": [], "fix": null,
        "notes": [], "compiler": null,
    })
}

fn remark(Remark { code, text, file, line, input }: &Remark) -> Value {
    json!({ "code": code, "text": text, "line": line, "file": file, "input": input })
}

fn change(Change { file, line, before, after }: &Change) -> Value {
    let mut object = json!({ "line": line, "before": before, "after": after });
    if let Some(file) = file {
        object["file"] = file.as_str().into();
    }
    object
}

fn of_a_problem(findings: &judge::Findings, saved: Option<&Path>) -> Value {
    let (failure, usage) = (findings.failure.as_ref(), findings.usage());
    let output = |bytes: fn(&Failure) -> &[u8]| {
        failure.map(bytes).map(|it| String::from_utf8_lossy(&it[..it.len().min(OUTPUT_BYTES)]))
    };
    let tenths = |bytes: u64| (bytes as f64 / f64::from(1 << 20) * 10.0).round();
    json!({
        "problem": findings.id,
        "verdict": findings.verdict.code(),
        "input": failure.map(|it| String::from_utf8_lossy(&it.input)),
        "expected": output(|it| &it.expected),
        "found": output(|it| &it.found),
        "printed": output(|it| &it.printed),
        "reasons": failure.map_or(&[][..], |it| &it.reasons),
        "time_ms": usage.time.map(|time| time.as_millis() as u64),
        "memory_mb": usage.peak_bytes.map(|bytes| tenths(bytes) / 10.0),
        "inputs": findings.fixtures.len() + findings.hunted.inputs,
        "saved": saved.map(|path| path.to_string_lossy()),
    })
}

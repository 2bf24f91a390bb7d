//! A problem's report as JSON. docs/judging.md lists the keys.

use hanoi_grader::Remark;
use hanoi_grader::judge::{Failure, Report};
use serde_json::{Value, json};
use std::path::Path;

/// How much of each output is given.
const OUTPUT_BYTES: usize = 1 << 16;

pub fn report(report: &Report, problem: &str, saved: Option<&Path>) -> Value {
    let (failure, usage) = (report.failure.as_ref(), report.usage());
    let output = |bytes: fn(&Failure) -> &[u8]| {
        failure.map(bytes).map(|it| String::from_utf8_lossy(&it[..it.len().min(OUTPUT_BYTES)]))
    };
    let remark = |Remark { text, line, input, .. }: &Remark| json!({ "text": text, "line": line, "input": input });
    json!({
        "problem": problem,
        "verdict": report.verdict().code(),
        "input": failure.map(|it| String::from_utf8_lossy(&it.input)),
        "expected": output(|it| &it.expected),
        "found": output(|it| &it.found),
        "printed": output(|it| &it.printed),
        "reasons": failure.map_or(&[][..], |it| &it.reasons),
        "compiler": report.refusal,
        "time_ms": usage.time.map(|time| time.as_millis() as u64),
        "memory_mb": usage.peak_bytes.map(|bytes| (bytes as f64 / f64::from(1 << 20) * 10.0).round() / 10.0),
        "inputs": report.fixtures.len() + report.hunted.inputs,
        "causes": Vec::from_iter(report.causes.iter().map(remark)),
        "risks": Vec::from_iter(report.risks.iter().map(remark)),
        "notes": report.notes,
        "saved": saved.map(|path| path.to_string_lossy()),
    })
}

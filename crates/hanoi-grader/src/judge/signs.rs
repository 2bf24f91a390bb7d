//! The risks that runs show while they pass.

use super::habits::flushes;
use super::hearing::Hearing;
use crate::remark;
use crate::remark::Remark;
use anyhow::Result;
use hanoi_run::explain;
use hanoi_run::outcome::Outcome;
use hanoi_run::test::Test;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// Fewer flushes than this cost no judge much time.
const MANY_WRITES: u64 = 100_000;
/// A judge may be slower than this machine by the inverse of this.
const SAFE_SHARE_OF_TIME: f64 = 2.0 / 3.0;

/// Of each kind, the one with the greatest weight.
#[derive(Default)]
pub struct Signs(Mutex<BTreeMap<Sign, (u128, Remark)>>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    Edge(u8),
    Printing,
    Flushes,
    Time,
    Memory,
}

impl Signs {
    pub fn watch(&self, hearing: &Hearing, test: &Test, outcome: &Outcome) -> Result<()> {
        let (judge, limit) = (hearing.workshop.judge, hearing.pipeline.rules.time);
        let mut seen = Vec::new();
        for &quirk in outcome.finding.overlooked.iter().filter(|&&it| judge.may_have(it)) {
            let risk = remark!("risk-edge", what = explain::edge(quirk), judge = judge);
            seen.push((Sign::Edge(quirk as u8), 0, risk));
        }
        let function = hearing.workshop.function.as_ref();
        if !outcome.aside.is_empty() && function.is_some_and(|it| it.printing_is_a_risk()) {
            seen.push((Sign::Printing, 0, remark!("risk-printing", judge = judge)));
        }
        let source = hearing.made.as_ref().map(|made| made.sources.main());
        if let Some(risk) =
            flushes(hearing.pipeline.program.language, source, outcome, MANY_WRITES)?
        {
            seen.push((Sign::Flushes, outcome.writes.unwrap_or(0).into(), risk));
        }
        if let Some(time) = outcome.usage.time.filter(|&it| it > limit.mul_f64(SAFE_SHARE_OF_TIME))
        {
            let risk = remark!("risk-time", ms = time.as_millis(), limit = limit.as_millis());
            seen.push((Sign::Time, time.as_nanos(), risk));
        }
        if let Some(bytes) = outcome.usage.peak_bytes.filter(|&it| it > hearing.limits.safe_bytes) {
            let risk = remark!("risk-memory", mb = bytes >> 20, limit = hearing.limits.memory_mb);
            seen.push((Sign::Memory, bytes.into(), risk));
        }
        let mut kept = self.0.lock().expect("no holder panics");
        for (sign, weight, remark) in seen {
            if kept.get(&sign).is_none_or(|&(greatest, _)| weight > greatest) {
                kept.insert(sign, (weight, remark.on(test)?));
            }
        }
        Ok(())
    }

    pub fn risks(self) -> impl Iterator<Item = Remark> {
        self.0.into_inner().expect("no holder panics").into_values().map(|(_, risk)| risk)
    }
}

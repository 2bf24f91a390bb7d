//! Habits that are proved by experiment: with the habit taken out, the program passes.

use crate::judge::{Hearing, foreign};
use crate::remark;
use crate::remark::Remark;
use crate::workshop::{with, without};
use anyhow::Result;
use hanoi_catalogue::{Judge, Quirk};
use hanoi_run::hunt::Trial;
use hanoi_source::{Source, regex};
use regex_lite::Captures;

const FREOPEN: &str = r#"\b(?:std::)?freopen\s*\([^,;]*,\s*"[^"]*"\s*,\s*(std\w+)\s*\)"#;
const REASSIGNED_STREAM: &str = r"\bsys\.std(in|out)\s*=\s*open\(.*";
const UNSYNCED: &str = r"(sync_with_stdio\s*\(\s*)(?:false|0)";
const SCANF_OF_A_CHARACTER: &str = r#"\bscanf\s*\(\s*"(?:[^"]*[^ "])?%c[^"]*""#;

/// A changed source or judge, and what it proves if the program then passes.
struct Repair {
    source: Source,
    quirks: Vec<Quirk>,
    cause: Remark,
}

/// What to say if the judge's `quirk` is why this source fails, where it can be.
pub fn of_quirk(source: &Source, quirk: Quirk, judge: &Judge) -> Option<Remark> {
    match quirk {
        Quirk::NarrowLong if source.language.is_c_or_cpp() => {
            let line = source.line_of(r"(?m)(^|[^g\s])[ \t]*\blong\b\s*[^l\s]|\d[lL]\b|%l[du]");
            Some(remark!("cause-narrow-long", judge = judge).at_line(line))
        }
        Quirk::NoOnlineJudge => {
            let line = source.text.lines().position(|line| line.contains("ONLINE_JUDGE"))? + 1;
            Some(remark!("cause-no-online-judge", judge = judge).at_line(line))
        }
        _ => None,
    }
}

fn repairs(source: &Source, judge: &Judge) -> Vec<Repair> {
    let of_the_judge = |quirks, cause| Repair { source: source.clone(), quirks, cause };
    let mut repairs = Vec::new();
    for &quirk in &judge.quirks {
        let cause = of_quirk(source, quirk, judge);
        repairs.extend(cause.map(|cause| of_the_judge(without(&judge.quirks, quirk), cause)));
    }
    for (word, cause) in foreign::refused(source, judge) {
        repairs.push(of_the_judge(with(&judge.quirks, word.quirk), cause));
    }
    let skip_blanks = |found: &Captures| found[0].replace("%c", " %c");
    let edits = [
        (FREOPEN, source.with(FREOPEN, "$1"), remark!("cause-freopen")),
        (UNSYNCED, source.with(UNSYNCED, "${1}true"), remark!("cause-mixed-streams")),
        (REASSIGNED_STREAM, source.with(REASSIGNED_STREAM, "pass"), remark!("cause-opens-a-file")),
        (
            SCANF_OF_A_CHARACTER,
            source.with(SCANF_OF_A_CHARACTER, skip_blanks),
            remark!("cause-reads-a-blank"),
        ),
    ];
    for (pattern, repaired, text) in edits {
        let found = regex(pattern).find(&source.text);
        let first = found.map(|it| source.text[..it.start()].matches('\n').count() + 1);
        let cause = text.at_line(source.line_of(pattern).or(first));
        repairs.push(Repair { source: repaired, quirks: judge.quirks.clone(), cause });
    }
    repairs
}

impl Hearing<'_> {
    pub(super) fn by_a_repair(&self, failed: &Trial) -> Result<Option<Remark>> {
        let Some(made) = &self.made else { return Ok(None) };
        for Repair { source, quirks, cause } in repairs(made.sources.main(), self.workshop.judge) {
            let Some(built) = self.variant(made, &made.sources.with(0, source), &quirks)? else {
                continue;
            };
            let outcome = self.pipeline.trying(&built.program).run(&failed.test)?;
            // A program may have a second fault, behind the one that kept it silent.
            let size = |file: &std::fs::File| file.metadata().map_or(0, |it| it.len());
            let now_prints =
                size(failed.outcome.output.as_file()) == 0 && size(outcome.output.as_file()) > 0;
            if outcome.passed() || now_prints {
                return Ok(Some(cause));
            }
        }
        Ok(None)
    }
}

//! Habits that are proved by experiment: with the habit taken out, the program passes.

use crate::judge::habits::{self, of_quirk};
use crate::judge::hearing::Hearing;
use crate::judge::workshop::{Workshop, with, without};
use crate::recipe::conversions;
use crate::remark;
use crate::remark::Remark;
use anyhow::Result;
use hanoi_catalogue::Quirk;
use hanoi_run::hunt::Trial;
use hanoi_source::{Edit, Source, Syntax, phrases};

/// A changed source or judge, and what it proves if the program then passes.
struct Repair {
    edits: Vec<Edit>,
    quirks: Vec<Quirk>,
    cause: Remark,
}

fn repairs(source: &Source, workshop: &Workshop) -> Vec<Repair> {
    let (judge, usual) = (workshop.judge, workshop.quirks());
    let of_the_judge = |quirks, cause| Repair { edits: Vec::new(), quirks, cause };
    let mut repairs = Vec::new();
    for &quirk in &usual {
        let cause = of_quirk(source, quirk, judge);
        repairs.extend(cause.map(|cause| of_the_judge(without(&usual, quirk), cause)));
    }
    for foreign in habits::refused(source, judge) {
        repairs.push(of_the_judge(with(&usual, foreign.quirk), foreign.advice));
    }
    let of_the_source = [
        (without_freopen(source), remark!("cause-freopen")),
        (with_streams_in_step(source), remark!("cause-mixed-streams")),
        (with_the_usual_streams(source), remark!("cause-opens-a-file")),
        (skipping_blanks(source), remark!("cause-reads-a-blank")),
    ];
    for (edits, cause) in of_the_source {
        let Some(first) = edits.first() else { continue };
        let line = source.text[..first.bytes.start].matches('\n').count() + 1;
        repairs.push(Repair { edits, quirks: usual.clone(), cause: cause.at_line(line) });
    }
    repairs
}

/// Those that are surely compiled come first, since the first gives the line.
fn without_freopen(source: &Source) -> Vec<Edit> {
    let mut calls = source.calls();
    calls.retain(|it| it.name == "freopen" && it.arguments.len() == 3);
    calls.sort_by_key(|call| call.node.around().any(|it| it.kind().starts_with("preproc_")));
    calls.iter().map(|it| Edit::replace(it.node, source.of(it.arguments[2]))).collect()
}

fn with_streams_in_step(source: &Source) -> Vec<Edit> {
    let words = source.words();
    phrases(&words, &["sync_with_stdio", "(", "", ")"]).map(|it| it[2].replaced("true")).collect()
}

/// Python's `sys.stdin = open(...)`.
fn with_the_usual_streams(source: &Source) -> Vec<Edit> {
    let opened =
        source.calls().into_iter().filter(|it| it.name == "open").filter_map(|it| it.node.parent());
    let is_a_stream = |name: &str| ["sys.stdin", "sys.stdout"].contains(&name);
    let streams = opened.filter(|it| it.field("left").is_some_and(|it| is_a_stream(source.of(it))));
    streams.map(|it| Edit::replace(it, "pass")).collect()
}

/// A blank before each `%c` of a `scanf` that has something else before it.
fn skipping_blanks(source: &Source) -> Vec<Edit> {
    let words = source.words();
    let formats = phrases(&words, &["scanf", "(", ""]).flat_map(|it| conversions(&it[2]));
    let is_bare =
        |at: usize| source.text[..at].ends_with('%') && !source.text[..at].ends_with(" %");
    let letters = formats.filter(|&(at, rest)| rest.starts_with('c') && is_bare(at));
    letters.map(|(at, _)| Edit::insert(at - 1, " ")).collect()
}

pub fn by_a_repair(hearing: &Hearing, failed: &Trial) -> Result<Option<Remark>> {
    let Some(made) = &hearing.made else { return Ok(None) };
    let source = made.sources.main();
    for Repair { edits, quirks, cause } in repairs(source, &hearing.workshop) {
        let sources = made.sources.with(0, source.edited(edits));
        let Some(program) = hearing.variant(&sources, &quirks)? else { continue };
        let outcome = hearing.pipeline.trying(&program).run(&failed.test)?;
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

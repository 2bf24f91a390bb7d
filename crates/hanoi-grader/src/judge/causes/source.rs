//! What in a source explains a symptom that its runs have shown.

use crate::function::is_only_functions;
use crate::judge::habits::live_words;
use crate::judge::workshop::Workshop;
use crate::remark;
use crate::remark::Remark;
use hanoi_source::{Function, Node, Source, Syntax, phrases};
use itertools::Itertools;

pub fn only_a_function(workshop: &Workshop, source: &Source) -> Option<Remark> {
    (workshop.function.is_none() && is_only_functions(source))
        .then(|| remark!("cause-only-a-function"))
}

/// Why a program that ends well has printed nothing.
pub fn of_silence(source: &Source) -> Option<Remark> {
    let words = &live_words(source);
    let named = |names: &[&str]| words.iter().find(|it| names.contains(&it.text));
    let is_flushed =
        named(&["flush", "close"]).is_some() || phrases(words, &["try", "("]).next().is_some();
    let mut made = phrases(words, &["new", ""]).map(|it| &it[1]);
    match made.find(|it| ["PrintWriter", "BufferedWriter"].contains(&it.text)) {
        Some(writer) if !is_flushed => Some(remark!("cause-never-flushed").at_line(writer.line)),
        _ => Some(
            remark!("cause-missing-file").at_line(named(&["ifstream", "ofstream", "fopen"])?.line),
        ),
    }
}

/// Why a program is right for small inputs, and too slow to give a short answer for a larger one.
pub fn of_slowness(source: &Source) -> Option<Remark> {
    let calls = source.calls();
    let walks = |function: &Function| {
        let (within, outside): (Vec<_>, Vec<_>) = calls
            .iter()
            .filter(|it| it.name == function.name)
            .partition(|it| function.node.holds(it.node));
        // Of calls in different branches, only one is made.
        let is_a_branch = |node: &Node| {
            node.parent()
                .is_some_and(|it| it.field("condition").is_some() || it.kind().starts_with("el"))
        };
        let branches = within.iter().map(|it| it.node.around().find(is_a_branch).map(|it| it.id()));
        let most = branches.counts().into_values().max().filter(|&most| most > 1)?;
        // With a table or a cache, most calls return at once.
        let whole = function.node.parent().filter(|it| it.kind() == "decorated_definition");
        let remembers = whole.is_some()
            || function.body.all().any(|it| {
                it.field("index").or(it.field("subscript")).or(it.field("indices")).is_some()
            });
        let cause = remark!("cause-walks-every-move", name = function.name, calls = most);
        (!outside.is_empty() && !remembers).then(|| cause.at_line(within[0].node.line()))
    };
    source.functions().iter().filter_map(walks).exactly_one().ok()
}

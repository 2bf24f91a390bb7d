//! Edits that let one build serve every experiment. The grader has what they call, for each language.
//!
//! - `top` stands around the n that starts a recursion. It reports that n, or gives another.
//! - `at` stands around the n of an inner call, and reports the call's line.
//! - `enter` and `leave` report a function's arguments and its end.
//! - Pauses are taken out, and Java reads its input a line at a time.

use super::recursion::Recursion;
use super::statement::is_block;
use crate::{Edit, Function, Source, Sources, Syntax};
use hanoi_run::Language::{self, *};
use itertools::Itertools;

const PAUSES: [&str; 6] = ["sleep", "usleep", "Sleep", "_sleep", "sleep_for", "delay"];

/// The calls of each of the `recursions` are reported under its place in that list, with n and the
/// pegs. Those of the `others` have the next number, and no arguments.
pub fn harnessed(
    sources: &Sources,
    recursions: &[Recursion],
    others: &[(usize, Function)],
) -> Sources {
    let ours = prefix(sources.language());
    let edited = |(file, source): (usize, &Source)| {
        let mut edits = pauses(source);
        for (number, recursion) in recursions.iter().enumerate() {
            for (call, disks) in recursion.starts(source) {
                edits.extend(Edit::wrap(disks, format!("{ours}top({}, ", call.node.line()), ")"));
            }
            if recursion.file != file {
                continue;
            }
            for call in &recursion.calls {
                let disks = recursion.argument(call, recursion.height);
                let at = format!("{ours}at({}, ", call.node.line());
                edits.extend(disks.into_iter().flat_map(|it| Edit::wrap(it, &at, ")")));
            }
            edits.extend(frame(source, &recursion.function, number, &recursion.shown()));
        }
        for (_, function) in others.iter().filter(|(other, _)| *other == file) {
            edits.extend(frame(source, function, recursions.len(), &[]));
        }
        match source.language {
            Java => edits.extend(terminal(source)),
            Rust if file == 0 => {
                edits.push(Edit::insert(source.text.len(), "\nmod hanoi_harness;"))
            }
            _ => {}
        }
        source.edited(edits)
    };
    Sources { files: sources.files.iter().enumerate().map(edited).collect() }
}

/// What comes before the name of one of the harness's functions.
pub(super) fn prefix(language: Language) -> &'static str {
    match language {
        Java => "hanoi_harness.Harness.",
        Rust => "crate::hanoi_harness::",
        _ => "hanoi_",
    }
}

/// Python has no room for it on the line, and its harness watches the calls from outside.
fn frame(source: &Source, function: &Function, number: usize, names: &[&str]) -> Vec<Edit> {
    let (ours, body) = (prefix(source.language), function.body);
    let each = |show: fn(&str) -> String| names.iter().map(|name| show(name)).join("");
    let (open, close) = match source.language {
        // A generator's body runs long after its call.
        _ if source.has_word(body, "yield") => return Vec::new(),
        Python => return Vec::new(),
        C | Cpp => {
            let shown = each(|name| format!(" hanoi_show({name}),"));
            (format!("HANOI_FRAME = (hanoi_enter({number}),{shown} 0);"), String::new())
        }
        Rust => {
            let shown = each(|name| format!("&{name}, "));
            (format!("let _hanoi_frame = {ours}enter({number}, &[{shown}]);"), String::new())
        }
        Java | JavaScript => (
            format!("{ours}enter({number}{}); try {{", each(|name| format!(", {name}"))),
            format!("}} finally {{ {ours}leave(); }}"),
        ),
    };
    match is_block(body) {
        true => vec![
            Edit::insert(body.start_byte() + 1, open),
            Edit::insert(body.end_byte() - 1, close),
        ],
        false => Edit::wrap(body, format!("{{ {open} return ("), format!("); {close} }}")).into(),
    }
}

/// An animation's pauses would outlast any limit. A script's harness takes them out itself.
fn pauses(source: &Source) -> Vec<Edit> {
    let nothing = match source.language {
        C | Cpp => "(void)0",
        Java => "hanoi_harness.Harness.sleep()",
        Rust => "()",
        Python | JavaScript => return Vec::new(),
    };
    let mut calls = source.calls();
    calls.retain(|call| PAUSES.contains(&call.name));
    // A function of the program's own may do more than wait.
    calls.retain(|call| {
        source.functions().iter().all(|own| own.name != call.name)
            || call.node.field("object").is_some()
    });
    calls.iter().map(|call| Edit::replace(call.node, nothing)).collect()
}

/// At a terminal a `Scanner` gets one line, and leaves the next to another. Windows has no way to
/// make a pipe behave so.
fn terminal(source: &Source) -> Vec<Edit> {
    let stand_in = |node| match source.of(node) {
        "System.in" => Some("hanoi_harness.Harness.IN"),
        "System.console()" => Some("new hanoi_harness.Harness()"),
        "Console" | "java.io.Console" if node.kind().ends_with("type_identifier") => {
            Some("hanoi_harness.Harness")
        }
        _ => None,
    };
    source.nodes().filter_map(|node| Some(Edit::replace(node, stand_in(node)?))).collect()
}

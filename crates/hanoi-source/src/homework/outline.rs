//! What a program's sources show that a run does not.

use super::recursion::recursions;
use crate::{Edit, Function, Node, Source, Sources, Syntax};
use hanoi_run::Language;
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

const READERS: [&str; 28] = [
    "scanf",
    "scanf_s",
    "wscanf",
    "cin",
    "wcin",
    "stdin",
    "gets",
    "gets_s",
    "getchar",
    "getch",
    "_getch",
    "getche",
    "get_int",
    "input",
    "raw_input",
    "fileinput",
    "open",
    "read",
    "prompt",
    "readline",
    "readln",
    "readFileSync",
    "readSync",
    "question",
    "questionInt",
    "in",
    "Console",
    "StdIn",
];
const ARGUMENTS: [&str; 5] = ["argv", "argc", "args", "argparse", "arg"];

/// Whether a node has a name by which programs read their input.
pub(super) fn reads(source: &Source, node: Node) -> bool {
    let is_reader = |name: &str| {
        READERS.contains(&name) || source.language == Language::Java && name == "console"
    };
    node.all().any(|it| it.is_name() && is_reader(source.of(it)))
}

/// It only spares runs, so a false yes does no harm.
pub fn reads_input(sources: &Sources) -> bool {
    sources.files.iter().any(|source| reads(source, source.root()))
}

pub fn reads_arguments(sources: &Sources) -> bool {
    let is_used = |node: Node| !node.around().any(|it| it.kind().contains("parameter"));
    sources.files.iter().any(|source| source.named(&ARGUMENTS).any(is_used))
}

/// Whether it has a place to start. A script starts at its top.
pub fn has_main(sources: &Sources) -> bool {
    let has_one = |source: &Source| source.named(&["main", "_tmain"]).next().is_some();
    sources.language().is_script() || sources.files.iter().any(has_one)
}

pub fn has_a_loop(function: &Function) -> bool {
    function.body.all().any(|it| ["for", "while", "loop"].contains(&it.kind()))
}

/// Whether this value is written somewhere in the sources.
pub fn has_literal(sources: &Sources, value: &str) -> bool {
    sources.files.iter().any(|source| {
        source.nodes().any(|it| (it.is_text() || it.is_number()) && source.unquoted(it) == value)
    })
}

/// A whole number that a source gives to a name or a function, as one that fixes n does.
pub struct Number {
    pub value: u32,
    pub line: usize,
    file: usize,
    bytes: std::ops::Range<usize>,
}

impl Number {
    /// The sources with another value in its place.
    pub fn changed(&self, sources: &Sources, value: u32) -> Sources {
        let edit = Edit { bytes: self.bytes.clone(), text: value.to_string() };
        sources.with(self.file, sources.files[self.file].edited([edit]))
    }
}

pub fn numbers(sources: &Sources) -> Vec<Number> {
    let takers = ["declarat", "assignment", "argument", "preproc_def", "_item", "parameter"];
    let is_given = |node: Node| {
        let kind = node.parent().map_or("", |it| it.kind());
        takers.iter().any(|it| kind.contains(it)) && kind != "array_declarator"
    };
    let within = |(file, source): (usize, &Source)| {
        let nodes = source.nodes().filter(|it| it.is_number() || it.kind() == "preproc_arg");
        let number = |node: Node| {
            let digits = source.of(node).split([' ', '\t', '/']).next()?;
            let bytes = node.start_byte()..node.start_byte() + digits.len();
            Some(Number { value: digits.parse().ok()?, line: node.line(), file, bytes })
        };
        nodes.filter(|&it| is_given(it)).filter_map(number).collect_vec()
    };
    sources.files.iter().enumerate().flat_map(within).collect()
}

/// The names of the sources' own functions that the one of this name calls, at first hand or not.
pub fn reached_from<'a>(sources: &'a Sources, name: &str) -> BTreeSet<&'a str> {
    reached(&callees(sources), name)
}

/// The functions that lead back to themselves, each with the place of its source.
pub fn on_a_circle(sources: &Sources) -> Vec<(usize, Function<'_>)> {
    let (callees, files) = (callees(sources), sources.files.iter().enumerate());
    let all = files.flat_map(|(file, it)| it.functions().into_iter().map(move |it| (file, it)));
    all.filter(|(_, function)| reached(&callees, function.name).contains(function.name)).collect()
}

type Callees<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

fn callees(sources: &Sources) -> Callees<'_> {
    let mut callees = Callees::new();
    for source in &sources.files {
        let calls = source.calls();
        for function in source.functions() {
            let inside = calls.iter().filter(|call| function.body.holds(call.node));
            callees.entry(function.name).or_default().extend(inside.map(|call| call.name));
        }
    }
    callees
}

fn reached<'a>(callees: &Callees<'a>, name: &str) -> BTreeSet<&'a str> {
    let (mut found, mut next) = (BTreeSet::new(), Vec::from_iter(callees.get(name)));
    while let Some(names) = next.pop() {
        let new = names.iter().filter_map(|name| callees.get_key_value(name));
        next.extend(new.filter(|(name, _)| found.insert(**name)).map(|(_, names)| names));
    }
    found
}

/// The place of a source, and the line on which its recursion prints a move without the line end
/// that it prints with another.
pub fn unended_line(sources: &Sources) -> Option<(usize, usize)> {
    recursions(sources).iter().find_map(|recursion| {
        let source = recursion.source;
        let ends = |node: &Node| {
            let mut texts = node.all().filter(|it| it.is_text());
            texts.any(|it| source.of(it).contains("\\n"))
                || ["endl", "println"].iter().any(|word| source.has_word(*node, word))
        };
        let (ended, open): (Vec<_>, Vec<_>) = recursion.moves().into_iter().partition(ends);
        let open = open.into_iter().find(|it| it.all().any(Syntax::is_text));
        Some((recursion.file, open.filter(|_| !ended.is_empty())?.line()))
    })
}

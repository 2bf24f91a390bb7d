//! Mends that know nothing of the puzzle: another variable, constant or operator, and two arguments
//! or statements exchanged.

use super::Likelihood::{Evident, Likely, Possible};
use super::{Found, Slip};
use crate::homework::outline::reads;
use crate::homework::recursion::Recursion;
use crate::homework::statement::{
    is_block, is_if, is_one_line, operation, simple_statements, statement_of,
};
use crate::{Edit, Function, Node, Source, Syntax};
use itertools::Itertools;

/// The operators that may be written for one another.
const OPERATORS: [&[&str]; 4] =
    [&["==", ">", "<=", "!=", "<", ">="], &["===", "!=="], &["-", "+"], &["++", "--"]];
/// A longer text is no first program, and its edits would be too many to list.
const MOST_NODES: usize = 5000;

pub(super) fn find(found: &mut Found, recursions: &[Recursion]) {
    let source = found.source;
    if source.root().descendant_count() > MOST_NODES {
        return;
    }
    recursions.iter().for_each(|recursion| starts(found, recursion));
    let (functions, calls) = (source.functions(), source.calls());
    let file = found.file;
    let own = recursions.iter().filter(|it| it.file == file).collect_vec();
    // The recursion comes first, and then what it calls.
    let distance = |function: &&Function| {
        let mut inside =
            calls.iter().filter(|call| own.iter().any(|it| it.function.body.holds(call.node)));
        (
            own.iter().all(|it| it.function.node != function.node),
            !inside.any(|call| call.name == function.name),
        )
    };
    for function in functions.iter().sorted_by_key(distance) {
        let is_near = distance(&function) != (true, true);
        // The calls of the recursion have mends that know better.
        let is_known = |node: Node| {
            own.iter()
                .any(|it| it.pegs.len() == 3 && it.calls.iter().any(|call| call.node.holds(node)))
        };
        let nodes = function.body.all().filter(|&it| !is_known(it)).collect_vec();
        within(found, &nodes, &variables(found, function), is_near);
    }
    let outside = source.nodes().filter(|&node| functions.iter().all(|it| !it.node.holds(node)));
    within(found, &outside.collect_vec(), &assigned(found, source.root()), false);
}

fn within(found: &mut Found, nodes: &[Node], variables: &[(&str, Option<&str>)], is_near: bool) {
    let (source, likelihood) = (found.source, if is_near { Likely } else { Possible });
    let kind = |name| variables.iter().find(|(known, _)| *known == name).map(|&(_, kind)| kind);
    let is_text = |node: Node| {
        node.around().any(|it| it.kind().contains("import") || it.kind().starts_with("preproc"))
    };
    for &node in nodes.iter().filter(|&&it| it.is_name() && !is_text(it)) {
        let (name, statement) = (source.of(node), statement_of(node));
        let Some(own) = kind(name) else { continue };
        // A statement rarely needs a variable twice.
        let is_twice =
            statement.all().filter(|&it| it.is_name() && source.of(it) == name).count() > 1;
        for &(other, kind) in variables {
            let is_new = !source.has_word(statement, other);
            let likelihood =
                if is_new && (is_twice || kind == own) { likelihood } else { Possible };
            found.add(likelihood, Slip::Variable(name.into()), node, [Edit::replace(node, other)]);
        }
    }
    for &node in nodes.iter().filter(|&&it| !is_text(it)) {
        let text = source.of(node);
        if let Some(number) = source.number(node) {
            // `n` is a better mend for `n - 1` than `n - 0` is.
            if let Some([left, sign, right]) = node.parent().and_then(operation)
                && right == node
                && ["+", "-"].contains(&source.of(sign))
            {
                let edit = Edit { bytes: left.end_byte()..node.end_byte(), text: String::new() };
                let whole = &source.text[left.start_byte()..node.end_byte()];
                found.add(likelihood, Slip::Constant(whole.into()), node, [edit]);
            }
            for new in [number - 1, number + 1, 1, 0].into_iter().filter(|&it| it >= 0).unique() {
                found.add(
                    likelihood,
                    Slip::Constant(text.into()),
                    node,
                    [Edit::replace(node, new.to_string())],
                );
            }
        }
        let is_operator = node.parent().is_some_and(|it| {
            operation(it).is_some() && !it.all().any(Syntax::is_text)
                || it.kind() == "update_expression"
        });
        for new in
            OPERATORS.iter().filter(|it| is_operator && it.contains(&text)).flat_map(|it| it.iter())
        {
            found.add(Possible, Slip::Operator(text.into()), node, [Edit::replace(node, *new)]);
        }
        // A disk's number may stand in the wording.
        if is_near
            && node.is_text()
            && let Some(at) = text.find(['0', '2', '3'])
        {
            let bytes = node.start_byte() + at..node.start_byte() + at + 1;
            found.add(
                Likely,
                Slip::Constant(text[at..=at].into()),
                node,
                [Edit { bytes, text: "1".into() }],
            );
        }
    }
    for &node in nodes {
        let (parts, slip) = match node.parts() {
            parts if is_block(node) => (parts, Slip::Order),
            _ if simple_statements(node) == [node] => {
                let is_variable = |it: &Node| it.is_name() && kind(source.of(*it)).is_some();
                (node.all().filter(is_variable).collect(), Slip::Arguments)
            }
            _ => continue,
        };
        let likelihood = if slip == Slip::Order { Possible } else { likelihood };
        let pairs =
            parts.iter().enumerate().array_combinations().filter(|[(a, _), (b, _)]| b - a <= 2);
        for [(_, &one), (_, &other)] in
            pairs.filter(|pair| pair.iter().all(|(_, it)| is_one_line(**it)))
        {
            let edits = found.exchange(one, other);
            found.add(likelihood, slip.clone(), one, edits);
        }
    }
}

/// A function's parameters with their types, the other names that it gives a value, and those
/// from outside that it uses.
fn variables<'a>(
    found: &Found<'a, '_>,
    function: &Function<'a>,
) -> Vec<(&'a str, Option<&'a str>)> {
    let parameters = function.parameters.iter().map(|it| (it.name, it.kind));
    let (root, functions) = (found.source.root(), found.source.functions());
    let is_outer = |it: &Node| functions.iter().all(|function| !it.holds(function.node));
    let outer = root.parts().into_iter().filter(is_outer).flat_map(|it| assigned(found, it));
    let used = outer.filter(|(name, _)| found.source.has_word(function.body, name));
    parameters
        .chain(assigned(found, function.body))
        .chain(used)
        .unique_by(|&(name, _)| name)
        .collect()
}

pub(super) fn assigned<'a>(
    found: &Found<'a, '_>,
    node: Node<'a>,
) -> Vec<(&'a str, Option<&'a str>)> {
    let is_target = |name: &Node| {
        let parent = name.parent().filter(|it| !it.kind().starts_with("function"));
        let fields = ["declarator", "pattern", "name", "left"];
        parent.is_some_and(|parent| {
            ["declarat", "assignment"].iter().any(|kind| parent.kind().contains(kind))
                && !["class", "method"].iter().any(|kind| parent.kind().contains(kind))
                && fields.iter().any(|field| {
                    parent.children_by_field_name(field, &mut parent.walk()).any(|it| it == *name)
                })
        })
    };
    let names = node.all().filter(|it| it.is_name()).filter(is_target);
    names.map(|it| (found.source.of(it), None)).unique().collect()
}

/// Whether a variable is read from the input, and then at most checked. One that has another use
/// may be another exercise's.
fn is_read_in_vain(source: &Source, scope: Node, name: &str) -> bool {
    let uses = scope.all().filter(|&it| it.is_name() && source.of(it) == name).map(statement_of);
    let is_read = |it: &Node| {
        reads(source, *it)
            || ["argv", "args", "nextInt"].iter().any(|word| source.has_word(*it, word))
    };
    let (read, others): (Vec<_>, Vec<_>) = uses.partition(is_read);
    !read.is_empty()
        && others
            .iter()
            .all(|it| is_if(*it) || it.kind().contains("declaration") && !source.has_word(*it, "("))
}

/// The calls that start a recursion, which should pass the n that was read and three pegs.
fn starts(found: &mut Found, recursion: &Recursion) {
    let source = found.source;
    for (call, disks) in recursion.starts(source) {
        let passed = call.argument(source, &recursion.function, recursion.height).unwrap_or(disks);
        let scope = source.functions().into_iter().rfind(|it| it.body.holds(call.node));
        let scope = scope.map_or(source.root(), |it| it.body);
        let mut names = assigned(found, scope);
        names.retain(|(name, _)| is_read_in_vain(source, scope, name));
        let own = disks.is_name().then(|| source.of(disks));
        for name in own.into_iter().chain(names.iter().map(|&(name, _)| name)).unique().take(4) {
            let likelihood = if Some(name) == own { Evident } else { Possible };
            found.add(likelihood, Slip::IgnoredInput, passed, [Edit::replace(passed, name)]);
        }
        let pegs = recursion
            .pegs
            .iter()
            .filter_map(|&peg| call.argument(source, &recursion.function, peg));
        let pegs = pegs.collect_vec();
        for &peg in pegs.iter().filter(|&&peg| disks.is_text() && peg.is_name()) {
            let edits = found.exchange(disks, peg);
            found.evident(Slip::Arguments, call.node, edits);
        }
        let twice = pegs.iter().duplicates_by(|&&it| source.of(it)).next().map(|&it| source.of(it));
        for &peg in pegs.iter().rev().filter(|&&it| Some(source.of(it)) == twice) {
            let name = source.unquoted(peg);
            let sets = [
                ["A", "B", "C"],
                ["a", "b", "c"],
                ["1", "2", "3"],
                ["0", "1", "2"],
                ["X", "Y", "Z"],
                ["x", "y", "z"],
            ];
            let is_used = |name: &str| pegs.iter().any(|&it| source.unquoted(it) == name);
            let unused =
                sets.iter().filter(|set| set.contains(&name)).flatten().find(|it| !is_used(it));
            let edit = unused.map(|new| Edit::replace(peg, source.of(peg).replace(name, new)));
            found.evident(Slip::SamePegs, peg, edit);
        }
    }
}

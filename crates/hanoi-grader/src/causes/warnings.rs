//! What GCC and clang say of a source that they compile.

use super::message::{Said, regex, warnings};
use crate::remark;
use crate::remark::Remark;
use hanoi_source::{Function, Node, Source, Sources, Syntax};
use itertools::Itertools;

const SHOWN: usize = 3;
/// Most of these do no harm, and those that do are a cause.
const MOSTLY_HARMLESS: &str =
    r"-Wformat|-W[\w-]*parentheses|-Wempty-body|-Wdangling-else|-Wlarger-than";

/// The first few, as the compiler words them.
pub fn worth_showing(sources: &Sources, message: &str) -> Vec<String> {
    let shown = warnings(sources, message).into_iter();
    let shown = shown.filter(|it| !it.has(MOSTLY_HARMLESS)).take(SHOWN);
    shown.map(|it| format!("{}:{}: {}", it.source.shown, it.line, it.text)).collect()
}

/// The faults that the compiler is sure of, at most one on a line, and none in a function that
/// nothing calls.
pub fn in_warnings(sources: &Sources, message: &str) -> Vec<Remark> {
    let warnings = warnings(sources, message);
    // MinGW does not know `%lld`, and then miscounts the arguments.
    let is_misread = |it: &Said| {
        warnings.iter().any(|other| other.line == it.line && other.has("unknown conversion"))
    };
    let warnings = warnings.iter().filter(|it| may_run(it) && !is_misread(it)).collect_vec();
    // A missing `&` also leaves a variable unset, so the order matters.
    let finders = [of_a_format, unset, in_a_condition, string_for_char, of_a_return];
    let faults =
        finders.iter().flat_map(|find| warnings.iter().filter_map(|it| Some(it.place(find(it)?))));
    faults.unique_by(|it| (it.file.clone(), it.line)).collect()
}

/// The innermost function around its line.
fn function_of<'a>(warning: &Said<'a>) -> Option<Function<'a>> {
    let lines = |it: &Function| it.node.line()..=it.node.end_position().row + 1;
    warning.source.functions().into_iter().rfind(|it| lines(it).contains(&warning.line))
}

/// Where there is no `main`, any function may be the one that is called from outside.
fn may_run(warning: &Said) -> bool {
    let files = &warning.sources.files;
    let Some(function) = function_of(warning) else { return true };
    let is_named = |source: &Source| {
        let is_a_use = |node: Node| {
            let is_within = std::ptr::eq(source, warning.source) && function.node.holds(node);
            !is_within && node.parent().is_none_or(|it| it.kind() != "function_declarator")
        };
        source.named(&[function.name]).any(is_a_use)
    };
    let has_main = files.iter().flat_map(Source::functions).any(|it| it.name == "main");
    !has_main || function.name == "main" || files.iter().any(is_named)
}

fn of_a_format(warning: &Said) -> Option<Remark> {
    if warning.has("expects a matching|more '%' conversions than") {
        return Some(remark!("fault-too-few-values"));
    } else if warning.has("too many arguments for format|data argument not used") {
        return Some(remark!("fault-too-many-values"));
    }
    let kind = r"type '(.+?)'(?: [{(]aka '(.+?)'.)?";
    let pattern =
        regex(&format!("format (?:'.+?' expects argument of|specifies) {kind}.* has {kind}"));
    let found = pattern.captures(&warning.text)?;
    let [wanted, given] =
        [1, 3].map(|at| found.get(at + 1).or(found.get(at)).map_or("", |it| it.as_str()));
    let differ = |word| wanted.contains(word) != given.contains(word);
    let is_floating = |kind: &str| kind.contains("double") || kind.contains("float");
    let is_int = |kind: &str| ["int", "unsigned int"].contains(&kind.trim_end_matches([' ', '*']));
    let reads = warning.source.calls().into_iter().find(|call| {
        call.name.contains("scanf")
            && (call.node.line()..=call.node.end_position().row + 1).contains(&warning.line)
    });
    match reads {
        Some(_) if !given.contains(['*', '[']) => Some(remark!("fault-missing-ampersand")),
        Some(call) if is_int(wanted) && given.contains("long long") => {
            let is_unset = |&argument: &Node| starts_unset(warning, argument);
            call.arguments.iter().any(is_unset).then(|| remark!("fault-half-read"))
        }
        _ => {
            let is_wrong = is_floating(wanted) != is_floating(given)
                || differ("*") && !given.contains('[')
                || wanted.contains("long long") && is_int(given);
            is_wrong.then(|| remark!("fault-format", wanted = wanted, given = given))
        }
    }
}

/// Whether this is `&n` for a local `n` that is declared with no value.
fn starts_unset(warning: &Said, argument: Node) -> bool {
    let (source, name) = (warning.source, warning.source.name_of(argument));
    let is_bare = |it: Node| it.parent().is_some_and(|it| it.kind() == "declaration");
    function_of(warning).is_some_and(|function| {
        function.body.all().any(|it| it.is_name() && Some(source.of(it)) == name && is_bare(it))
    })
}

fn unset(warning: &Said) -> Option<Remark> {
    let name =
        warning.find(r"'(.+?)' is (?:used uninitialized(?: \[| in)|uninitialized when used)")?;
    Some(remark!("fault-unset-variable", name = name))
}

/// `while (c = getchar())` and `if (scanf(...));` are meant as they are written.
fn in_a_condition(warning: &Said) -> Option<Remark> {
    if warning.has("assignment used as truth value|assignment as a condition") {
        let assigned = warning.nodes().filter(|it| it.kind() == "assignment_expression");
        let is_tested = |it: &Node| {
            it.parent().is_some_and(|it| {
                ["parenthesized_expression", "condition_clause"].contains(&it.kind())
            })
        };
        let mut values = assigned.filter(is_tested).filter_map(|it| it.field("right"));
        return values
            .any(|it| it.is_number() || it.is_text())
            .then(|| remark!("fault-assignment"));
    }
    let is_idle = |end: Node| {
        let condition = end
            .parent()
            .filter(|_| warning.source.of(end) == ";")
            .and_then(|it| it.field("condition"));
        condition.is_some_and(|it| it.all().all(|it| it.kind() != "call_expression"))
    };
    (warning.has("empty body in an 'if'|if statement has empty body")
        && warning.nodes().any(is_idle))
    .then(|| remark!("fault-empty-if"))
}

fn string_for_char(warning: &Said) -> Option<Remark> {
    let wording =
        r"makes integer from pointer|pointer to integer conversion|from 'const char\*' to 'char'";
    let is_a_letter =
        |it: Node| it.kind() == "string_literal" && warning.source.of(it).chars().count() == 3;
    (warning.has(wording) && warning.nodes().any(is_a_letter))
        .then(|| remark!("fault-string-for-char"))
}

fn of_a_return(warning: &Said) -> Option<Remark> {
    if warning.has("-Wreturn-local-addr|-Wreturn-stack-address") {
        return Some(remark!("fault-local-address"));
    }
    let function = function_of(warning).filter(|_| warning.has("non-void"))?;
    let is_used = |call: Node| {
        let mut around = call.around().map(|it| it.kind());
        let user = around.find(|it| !["comma_expression", "parenthesized_expression"].contains(it));
        user != Some("expression_statement")
    };
    let mut calls = warning.sources.files.iter().flat_map(Source::calls);
    calls
        .any(|it| it.name == function.name && is_used(it.node))
        .then(|| remark!("fault-missing-return"))
}

/// Puts a remark at a line on which a variable may be read before it is set, if one is known.
pub fn maybe_unset(sources: &Sources, message: &str, remark: Remark) -> Remark {
    match warnings(sources, message).iter().find(|it| it.has("uninitialized")) {
        Some(warning) => warning.place(remark),
        None => remark,
    }
}

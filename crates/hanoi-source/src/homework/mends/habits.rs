//! Mends of what beginners get wrong in a language, whatever they write in it.

use super::{Found, Likelihood, Slip};
use crate::homework::recursion::Recursion;
use crate::homework::statement::{is_if, operation, simple_statements, statement_of, unwrapped};
use crate::{Call, Edit, Function, Node, Source, Syntax};
use hanoi_run::Language::*;
use itertools::Itertools;

pub(super) fn find(found: &mut Found, recursions: &[&Recursion]) {
    branches(found);
    powers(found);
    match found.source.language {
        C | Cpp => formats(found),
        Java => statics(found),
        Python => globals(found),
        JavaScript | Rust => {}
    }
    if found.source.language.is_script() {
        placeholders(found);
        conversions(found);
    }
    for recursion in recursions {
        quotes(found, recursion);
        character_sums(found, recursion);
        counters(found, recursion);
        joined_numbers(found, recursion);
    }
}

/// `if (n = 1)` and `if (n == 1);`.
fn branches(found: &mut Found) {
    let source = found.source;
    for branch in source.nodes().filter(|&node| is_if(node)) {
        let tokens = branch.field("condition").into_iter().flat_map(Syntax::all);
        let signs = tokens.filter(|it| it.kind() == "=");
        found.everywhere(Slip::Assignment, signs.map(|sign| (sign, "==".into())));
        let empty = branch.field("consequence").filter(|&it| source.of(it) == ";");
        found.everywhere(Slip::EmptyBranch, empty.map(|it| (it, String::new())));
    }
}

/// A total that is worked out as `2 ^ n - 1`, as `pow(2, n)` or as `2 ** (n - 1)`.
fn powers(found: &mut Found) {
    let source = found.source;
    let calls = source.calls().into_iter().filter_map(|call| match call.arguments[..] {
        [base, exponent] if call.name == "pow" => {
            Some((call.node, source.of(base), "**", exponent))
        }
        _ => None,
    });
    let operations = source.nodes().filter_map(|node| {
        let [base, operator, exponent] = operation(node)?;
        Some((node, source.of(base), source.of(operator), exponent))
    });
    for (node, base, operator, exponent) in calls.chain(operations) {
        let Some(name) = exponent.all().find(|it| it.is_name()).map(|it| source.of(it)) else {
            continue;
        };
        let total = match (base, operator) {
            ("2", "^") => format!("((1 << {name}) - 1)"),
            ("2", "**") | ("1", "<<") => {
                let [before, after] = [
                    node.start_byte()..exponent.start_byte(),
                    exponent.end_byte()..node.end_byte(),
                ];
                let power = [&source.text[before], name, &source.text[after]].concat();
                let power = if operator == "<<" { format!("({power})") } else { power };
                format!("({power} - 1)")
            }
            _ => continue,
        };
        let likelihood = if operator == "^" { Likelihood::Evident } else { Likelihood::Likely };
        found.add(
            likelihood,
            Slip::Total(source.of(node).into()),
            node,
            [Edit::replace(node, total)],
        );
    }
}

/// The type of a variable that is declared plainly, with no star or brackets.
fn kind_of<'a>(source: &'a Source, name: Node<'a>) -> Option<&'a str> {
    let is_same = |node: &Node| name.is_name() && source.of(*node) == source.of(name);
    let is_declared = |node: &Node| {
        let parent = node.parent().filter(|it| it.field("value") != Some(*node));
        parent.is_some_and(|it| it.kind().contains("declarat"))
    };
    let declared = name.around().find_map(|scope| scope.all().filter(is_same).find(is_declared))?;
    let declaration = declared.around().find(|it| it.kind() != "init_declarator")?;
    Some(source.of(declaration.field("type")?))
}

/// The conversions of `printf` and `scanf`, their arguments, and the `&` of `scanf`.
fn formats(found: &mut Found) {
    let (source, mut formats) = (found.source, Vec::new());
    for Call { name, arguments, .. } in source.calls() {
        let [format, values @ ..] = &arguments[..] else { continue };
        let is_scanf = name.starts_with("scanf");
        if !format.is_text() || !is_scanf && !name.starts_with("printf") {
            continue;
        }
        let mut text = source.of(*format).to_string();
        let letters = conversions_in(&text);
        for (&at, &value) in letters.iter().zip(values).filter(|_| letters.len() == values.len()) {
            let variable = value.field("argument").filter(|_| is_scanf).unwrap_or(value);
            let kind = kind_of(source, variable);
            match kind {
                Some("char") => text.replace_range(at..=at, "c"),
                Some("int") if !"diu".contains(&text[at..=at]) => text.replace_range(at..=at, "d"),
                _ => {}
            }
            if is_scanf && value.is_name() && matches!(kind, Some("int" | "char" | "long")) {
                let slip = Slip::Address(source.of(value).into());
                found.evident(slip, value, [Edit::insert(value.start_byte(), "&")]);
            }
        }
        formats.push((*format, text));
        for (before, value) in
            arguments.iter().tuple_windows().filter(|_| values.len() > letters.len())
        {
            let edit = Edit { bytes: before.end_byte()..value.end_byte(), text: String::new() };
            found.evident(Slip::Format, *value, [edit].into_iter().filter(|_| !is_scanf));
        }
    }
    found.everywhere(Slip::Format, formats);
}

/// The place of the letter that ends each conversion.
fn conversions_in(format: &str) -> Vec<usize> {
    let (mut bytes, mut letters) = (format.bytes().enumerate(), Vec::new());
    while bytes.any(|(_, byte)| byte == b'%') {
        let letter = bytes.find(|(_, byte)| !b"-+ #0123456789.hlz".contains(byte));
        letters.extend(letter.filter(|(_, byte)| byte.is_ascii_alphabetic()).map(|(at, _)| at));
    }
    letters
}

/// A static method calls others of its class that are not.
fn statics(found: &mut Found) {
    let (functions, calls) = (found.source.functions(), found.source.calls());
    let is_called_by = |callee: &Function, caller: &Function| {
        let mut bare = calls.iter().filter(|call| call.node.field("object").is_none());
        bare.any(|call| call.name == callee.name && caller.body.holds(call.node))
    };
    let mut statics =
        functions.iter().filter(|it| it.returns.is_some() && !it.has_receiver).collect_vec();
    let declared = statics.len();
    while let Some(next) = functions.iter().find(|callee| {
        callee.has_receiver
            && statics.iter().all(|it| it.node != callee.node)
            && statics.iter().any(|caller| is_called_by(callee, caller))
    }) {
        statics.push(next);
    }
    let kinds = statics[declared..].iter().filter_map(|it| it.node.field("type"));
    let edits = kinds.map(|kind| Edit::insert(kind.start_byte(), "static "));
    if let Some(first) = statics.get(declared) {
        found.evident(Slip::NotStatic(first.name.into()), first.node, edits);
    }
}

/// `count += 1` on a variable of the module.
fn globals(found: &mut Found) {
    let source = found.source;
    for function in source.functions() {
        let (body, is_parameter) =
            (function.body, |name| function.parameters.iter().any(|it| it.name == name));
        let changed = counted(source, body).into_iter().unique_by(|&(name, _)| name);
        for (name, statement) in changed.filter(|&(name, _)| !is_parameter(name)) {
            let mut outside = source.nodes().filter(|&it| !function.node.holds(it));
            let mut declared = body
                .all()
                .filter(|it| ["global_statement", "nonlocal_statement"].contains(&it.kind()));
            if outside.any(|it| it.is_name() && source.of(it) == name)
                && !declared.any(|it| source.has_word(it, name))
            {
                let edit = source.add_before(body.parts()[0], &format!("global {name}"));
                found.evident(Slip::NotGlobal(name.into()), statement, [edit]);
            }
        }
    }
}

/// The variables that are counted up within a node, each with the statement that does it.
fn counted<'a>(source: &'a Source, node: Node<'a>) -> Vec<(&'a str, Node<'a>)> {
    let counter = |node: Node<'a>| {
        let name = node.parts().first().copied().filter(|it| it.is_name())?;
        let is_sum =
            |it: Node| operation(it).is_some_and(|[left, ..]| source.of(left) == source.of(name));
        let mut signs = (0..node.child_count()).filter_map(|at| node.child(at as _));
        let counts = signs.any(|it| ["++", "+="].contains(&it.kind()))
            || node.kind().starts_with("assignment") && node.field("right").is_some_and(is_sum);
        counts.then(|| (source.of(name), statement_of(node)))
    };
    node.all().filter_map(counter).collect()
}

/// Python's string without its `f`, and JavaScript's in quotes for backticks.
fn placeholders(found: &mut Found) {
    let (source, mut strings) = (found.source, Vec::new());
    for function in source.functions() {
        let opening = if source.language == Python { "{" } else { "${" };
        let has_one = |text: &str| {
            function.parameters.iter().any(|it| text.contains(&format!("{opening}{}}}", it.name)))
        };
        let is_formatted = |node: Node| node.parent().is_some_and(|it| it.kind() == "attribute");
        for node in function.body.all().filter(|&it| it.kind() == "string" && !is_formatted(it)) {
            let text = source.of(node);
            if text.starts_with(['"', '\'']) && has_one(text) && node.is_named() {
                strings.push((
                    node,
                    match source.language {
                        Python => format!("f{text}"),
                        _ => format!("`{}`", &text[1..text.len() - 1]),
                    },
                ));
            }
        }
    }
    found.everywhere(Slip::Placeholders, strings);
}

/// What is read is text.
fn conversions(found: &mut Found) {
    let source = found.source;
    let number = if source.language == Python { "int(" } else { "Number(" };
    let is_read = |node: &Node| match node.kind() {
        "subscript" | "subscript_expression" => source.has_word(*node, "argv"),
        "call" | "call_expression" => {
            matches!(
                source.name_of(*node),
                Some("input" | "prompt" | "question" | "readline" | "readFileSync")
            )
        }
        _ => false,
    };
    let is_converted = |node: &Node| {
        let outer = node.around().nth(1).and_then(|it| source.name_of(it));
        matches!(outer, Some("int" | "eval" | "Number" | "parseInt"))
    };
    let is_kept =
        |node: &Node| source.of(statement_of(*node)).trim_end_matches(';') != source.of(*node);
    for read in
        source.nodes().filter(is_read).filter(|it| !is_converted(it)).filter(is_kept).take(2)
    {
        let is_trimmed =
            |it: &Node| matches!(source.name_of(*it), Some("strip" | "trim" | "toString"));
        let text = read.around().skip(1).step_by(2).take_while(is_trimmed).last().unwrap_or(read);
        found.evident(Slip::TextForNumber, read, Edit::wrap(text, number, ")"));
    }
}

/// Python's `"disk " + n`.
fn joined_numbers(found: &mut Found, recursion: &Recursion) {
    let (source, height) = (found.source, recursion.name(recursion.height));
    let sums =
        source.nodes().filter(|it| source.language == Python && it.all().any(Syntax::is_text));
    let sides = sums.filter_map(operation).filter(|it| source.of(it[1]) == "+").flatten();
    let numbers =
        sides.filter(|&it| source.of(it) == height).map(|it| (it, format!("str({height})")));
    found.everywhere(Slip::NumberForText(height.into()), numbers);
}

/// `'a'` for the variable `a`, and `"A"` for `'A'`.
fn quotes(found: &mut Found, recursion: &Recursion) {
    let source = found.source;
    let is_peg = |name| recursion.pegs.iter().any(|&peg| recursion.name(peg) == name);
    let is_idle = |node: Node| recursion.pegs_in(statement_of(node)).len() < 2;
    let quoted =
        recursion.function.body.all().filter(|&it| it.is_text() && is_peg(source.unquoted(it)));
    let quoted = quoted
        .filter(|&it| is_idle(it))
        .map(|it| (it, source.unquoted(it).to_string()))
        .collect_vec();
    if let Some((_, name)) = quoted.first() {
        found.everywhere(Slip::QuotedName(name.clone()), quoted);
    }
    for (call, _) in recursion.starts(source) {
        let given = recursion.function.parameters.iter().zip(call.arguments);
        let characters = given
            .filter(|(it, _)| it.kind == Some("char") && !source.of(it.node).contains(['*', '[']));
        let strings = characters.map(|(_, node)| node).filter(|it| it.kind() == "string_literal");
        found.everywhere(
            Slip::StringForCharacter,
            strings.map(|it| (it, format!("'{}'", source.unquoted(it)))),
        );
    }
}

/// In Java `n + from + "->"` starts with a sum.
fn character_sums(found: &mut Found, recursion: &Recursion) {
    let source = found.source;
    let kind = |node: Node| {
        recursion.function.parameters.iter().find(|it| it.name == source.of(node))?.kind
    };
    let is_sum = |&[left, sign, right]: &[Node; 3]| {
        let kinds = [left, right]
            .map(|it| kind(it).or((it.kind() == "character_literal").then_some("char")));
        sign.kind() == "+"
            && kinds.contains(&Some("char"))
            && kinds.iter().all(|it| matches!(it, Some("char" | "int")))
    };
    let sums = recursion.function.body.all().map(unwrapped).filter_map(operation).filter(is_sum);
    let sums = sums.filter(|_| source.language == Java);
    found.everywhere(Slip::CharacterSum, sums.map(|[_, sign, _]| (sign, "+ \" \" +".into())));
}

/// A move that is not counted, and a counter that each call has a copy of.
fn counters(found: &mut Found, recursion: &Recursion) {
    let (source, function) = (found.source, &recursion.function);
    let counted = counted(source, function.body);
    let Some(&(name, counting)) = counted.first() else { return };
    for made in recursion.moves() {
        let is_near = |&(_, it): &(_, Node)| {
            it.parent() == made.parent() || it.parent() == Some(function.body)
        };
        if !counted.iter().any(is_near)
            && simple_statements(counting).len() == 1
            && recursion.pegs_in(counting).is_empty()
        {
            let edits = match source.has_word(made, name) {
                true => vec![source.add_before(made, source.of(counting))],
                false => source.add_after(made, source.of(counting)),
            };
            found.evident(Slip::Uncounted(name.into()), made, edits);
        }
    }
    let declares =
        |it: &Node| it.kind().contains("declaration") && source.name_of(*it) == Some(name);
    if let Some(local) =
        function.body.parts().into_iter().find(declares).filter(|_| source.language != Rust)
    {
        let shared = if source.language.is_script() { "" } else { "static " };
        let moved =
            Edit::insert(function.node.start_byte(), format!("{shared}{} ", source.of(local)));
        found.evident(Slip::LocalCounter(name.into()), local, [moved, Edit::replace(local, "")]);
    }
    let Some(own) = function.parameters.iter().find(|it| it.name == name) else { return };
    if source.of(own.node).contains(['&', '*']) || [Python, Rust].contains(&source.language) {
        return;
    }
    let shared = own.kind.map_or("let".into(), |kind| format!("static {kind}"));
    let unused = own.node.all().filter(|&it| source.of(it) == name).take(1);
    let edits = unused.map(|it| Edit::replace(it, "unused"));
    let declared = Edit::insert(function.node.start_byte(), format!("{shared} {name} = 0; "));
    found.evident(Slip::CountedByValue(name.into()), counting, edits.chain([declared]));
}

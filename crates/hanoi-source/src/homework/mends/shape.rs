//! Mends that bring a recursion nearer to what the puzzle needs: a base case, then n - 1 disks to
//! the spare, one to the goal, and n - 1 on top of that.

use super::{Found, Likelihood, Slip};
use crate::homework::recursion::{Recursion, Roles};
use crate::homework::statement::{
    is_block, is_if, is_one_line, operation, simple_statements, statement_of, unwrapped,
};
use crate::{Call, Edit, Node, Syntax};
use hanoi_run::Language::*;
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    First,
    /// Some move the largest disk by a call for one disk.
    Middle,
    Second,
}

pub(super) fn find(found: &mut Found, recursion: &Recursion) {
    early_returns(found, recursion);
    strays(found, recursion);
    let loops = recursion.calls[0].node.around().filter(|&it| recursion.function.body.holds(it));
    let words = loops.filter_map(|it| it.child(0)).filter(|it| it.kind() == "while");
    found.everywhere(Slip::Loop, words.map(|word| (word, "if".into())));
    let scored = recursion.roles().into_iter().map(|roles| (misfits(recursion, roles), roles));
    let scored = scored.sorted_by_key(|&(misfits, _)| misfits).collect_vec();
    order(found, recursion, scored[0].1);
    for &(misfits, roles) in scored.iter().take(3) {
        let likelihood =
            if misfits == scored[0].0 { Likelihood::Evident } else { Likelihood::Possible };
        calls(found, recursion, roles, likelihood);
        moves(found, recursion, roles, likelihood);
    }
    missing_part(found, recursion, scored[0].1);
    base_case(found, recursion);
}

fn parts<'a, 'b>(recursion: &'b Recursion<'a>) -> Vec<(Part, &'b Call<'a>)> {
    let follows_a_move = |call: &Call| {
        largest_move(recursion).is_some_and(|it| it.end_byte() <= call.node.start_byte())
    };
    let parts: &[_] = match &recursion.calls[..] {
        [only] if follows_a_move(only) => &[Part::Second],
        [_] | [_, _] => &[Part::First, Part::Second],
        [_, _, _] => &[Part::First, Part::Middle, Part::Second],
        _ => &[],
    };
    parts.iter().copied().zip(&recursion.calls).collect()
}

/// The statement that makes a move beside the calls, and not in the base case.
fn largest_move<'a>(recursion: &Recursion<'a>) -> Option<Node<'a>> {
    let block = statement_of(recursion.calls[0].node).parent();
    recursion.moves().into_iter().rfind(|it| it.parent() == block)
}

/// The name that a part must pass for each peg.
fn due<'a>(recursion: &Recursion<'a>, roles: Roles, part: Part) -> Vec<(usize, &'a str)> {
    let Roles { from, to, spare } = roles;
    let pairs = match (part, spare) {
        (Part::First, Some(spare)) => vec![(from, from), (to, spare), (spare, to)],
        (Part::Second, Some(spare)) => vec![(from, spare), (to, to), (spare, from)],
        (Part::First, None) => vec![(from, from)],
        (Part::Second, None) => vec![(to, to)],
        (Part::Middle, _) => vec![(from, from), (to, to)],
    };
    pairs.into_iter().map(|(place, peg)| (place, recursion.name(peg))).collect()
}

fn given<'a>(recursion: &Recursion<'a>, call: &Call<'a>, place: usize) -> &'a str {
    recursion.argument(call, place).map_or("", |it| recursion.source.of(it))
}

fn fits<'a>(recursion: &Recursion<'a>, roles: Roles, part: Part, call: &Call<'a>) -> bool {
    due(recursion, roles, part)
        .into_iter()
        .all(|(place, name)| given(recursion, call, place) == name)
}

/// How many calls and moves are at odds with these roles.
fn misfits(recursion: &Recursion, roles: Roles) -> usize {
    let calls =
        parts(recursion).into_iter().filter(|&(part, call)| !fits(recursion, roles, part, call));
    let names_both = |made: &Node| {
        [roles.from, roles.to]
            .iter()
            .all(|&peg| recursion.source.has_word(*made, recursion.name(peg)))
    };
    calls.count() + recursion.moves().iter().filter(|it| !names_both(it)).count()
}

/// A call's arguments as they should be.
fn rewritten<'a>(
    recursion: &Recursion<'a>,
    roles: Roles,
    part: Part,
    call: &Call<'a>,
) -> Vec<(usize, String)> {
    let (height, passed) =
        (recursion.name(recursion.height), given(recursion, call, recursion.height));
    let is_own = |name| recursion.function.parameters.iter().any(|it| it.name == name);
    let is_local =
        recursion.argument(call, recursion.height).is_some_and(Syntax::is_name) && !is_own(passed);
    let disks = match part {
        Part::Middle => "1".into(),
        _ if is_local || passed.replace(' ', "") == format!("{height}-1") => passed.into(),
        _ => format!("{height} - 1"),
    };
    let pegs = due(recursion, roles, part).into_iter().map(|(place, name)| (place, name.into()));
    pegs.chain([(recursion.height, disks)]).sorted().collect()
}

fn calls(found: &mut Found, recursion: &Recursion, roles: Roles, likelihood: Likelihood) {
    let (mut edits, mut first) = (Vec::new(), None);
    for (part, call) in parts(recursion) {
        let arguments = rewritten(recursion, roles, part, call);
        let given = |place| given(recursion, call, place).to_string();
        if arguments.iter().all(|(place, text)| given(*place) == *text) {
            continue;
        }
        let cast = recursion.cast(roles);
        let slip = match part {
            Part::Middle => Slip::Move(cast),
            _ if fits(recursion, roles, part, call) => {
                Slip::Height { height: cast.height, given: given(recursion.height) }
            }
            _ if call.arguments.len() < arguments.len() => Slip::Arguments,
            _ => Slip::Call {
                cast,
                is_first: part == Part::First,
                from: given(roles.from),
                to: given(roles.to),
            },
        };
        first.get_or_insert((slip, call.node));
        for (place, text) in arguments {
            edits.extend(match recursion.argument(call, place) {
                Some(node) => Some(Edit::replace(node, text)),
                None => call
                    .arguments
                    .last()
                    .map(|last| Edit::insert(last.end_byte(), format!(", {text}"))),
            });
        }
    }
    if let Some((slip, node)) = first {
        found.add(likelihood, slip, node, edits);
    }
}

/// A move that names two pegs should name the source and the goal.
fn moves(found: &mut Found, recursion: &Recursion, roles: Roles, likelihood: Likelihood) {
    let (source, due) = (found.source, [roles.from, roles.to].map(|peg| recursion.name(peg)));
    let (mut others, mut turned) = (Vec::new(), Vec::new());
    for made in recursion.moves() {
        let [from, to] = recursion.pegs_in(made)[..] else {
            mixed_up(found, recursion, roles, made, likelihood);
            continue;
        };
        let edits = [Edit::replace(from, due[0]), Edit::replace(to, due[1])];
        match [source.of(from), source.of(to)] {
            named if named == due => {}
            [goal, start] if [start, goal] == due => turned.push((made, edits)),
            _ => others.push((made, edits)),
        }
    }
    // A wording may name the goal first.
    for (group, likelihood) in [(others, likelihood), (turned, likelihood.max(Likelihood::Likely))]
    {
        let each = group.iter().filter(|_| group.len() > 1).map(std::slice::from_ref);
        for some in [&group[..]].into_iter().chain(each).filter(|it| !it.is_empty()) {
            let edits = some.iter().flat_map(|(_, edits)| edits.clone());
            found.add(likelihood, Slip::Move(recursion.cast(roles)), some[0].0, edits);
        }
    }
}

/// A move that names n in the place of a peg, or a peg in the place of n.
fn mixed_up(
    found: &mut Found,
    recursion: &Recursion,
    roles: Roles,
    made: Node,
    likelihood: Likelihood,
) {
    let (source, due) =
        (found.source, [recursion.height, roles.from, roles.to].map(|it| recursion.name(it)));
    let named = made
        .all()
        .filter(|&it| it.is_name() && recursion.shown().contains(&source.of(it)))
        .collect_vec();
    let due = due
        .get(due.len().saturating_sub(named.len())..)
        .filter(|it| it.len() == named.len() && it.len() > 1);
    let differing = named
        .iter()
        .zip(due.unwrap_or_default())
        .filter(|(node, name)| source.of(**node) != **name);
    // One of two prints has lost a peg.
    let whole = recursion
        .moves()
        .into_iter()
        .find(|&it| recursion.pegs_in(it).len() == 2 && is_one_line(it));
    let copy = whole
        .filter(|_| recursion.pegs_in(made).len() == 1 && is_one_line(made))
        .map(|it| Edit::replace(made, source.of(it)));
    // Only a name that stands twice is amiss in any wording.
    let is_twice = !named.iter().map(|&it| source.of(it)).all_unique();
    if let Ok((&node, name)) = differing.exactly_one() {
        let likelihood =
            likelihood.max(if is_twice { Likelihood::Evident } else { Likelihood::Likely });
        found.add(
            likelihood,
            Slip::Variable(source.of(node).into()),
            node,
            [Edit::replace(node, *name)],
        );
    }
    found.add(likelihood, Slip::Move(recursion.cast(roles)), made, copy);
}

/// The move belongs between the calls.
fn order(found: &mut Found, recursion: &Recursion, roles: Roles) {
    let ([first, second], Some(made)) = (&recursion.calls[..], largest_move(recursion)) else {
        return;
    };
    let [first, second] = [first, second].map(|call| statement_of(call.node));
    let nearer = if made.end_byte() <= first.start_byte() { first } else { second };
    let is_between =
        first.end_byte() <= made.start_byte() && made.end_byte() <= second.start_byte();
    if !is_between && first != second && is_one_line(made) && is_one_line(nearer) {
        let edits = found.exchange(made, nearer);
        found.evident(Slip::MisplacedMove(recursion.cast(roles)), made, edits);
    }
}

fn missing_part(found: &mut Found, recursion: &Recursion, roles: Roles) {
    let (source, cast) = (found.source, recursion.cast(roles));
    match (&parts(recursion)[..], largest_move(recursion)) {
        (&[(part, call)], Some(made)) => {
            let lacking = if part == Part::First { Part::Second } else { Part::First };
            let (statement, mut text) = (statement_of(call.node), String::new());
            let mut done = statement.start_byte();
            for (place, new) in rewritten(recursion, roles, lacking, call) {
                let Some(old) =
                    recursion.argument(call, place).filter(|it| it.start_byte() >= done)
                else {
                    return;
                };
                text.extend([&source.text[done..old.start_byte()], &new]);
                done = old.end_byte();
            }
            text += &source.text[done..statement.end_byte()];
            let edits = match lacking {
                Part::First => vec![source.add_before(made, &text)],
                _ => source.add_after(made, &text),
            };
            found.evident(
                Slip::MissingCall { cast, is_first: lacking == Part::First },
                made,
                edits,
            );
        }
        (&[(_, first), _], None) => {
            let (statement, moves) = (statement_of(first.node), recursion.moves());
            let edits = moves.first().map(|&made| source.add_after(statement, source.of(made)));
            found.evident(Slip::MissingMove(cast), statement, edits.unwrap_or_default());
        }
        _ => {}
    }
}

/// The last call stands after the `if` that holds the first, for want of braces or an indent.
fn strays(found: &mut Found, recursion: &Recursion) -> Option<()> {
    let (source, [first, .., last]) = (found.source, &recursion.calls[..]) else { return None };
    let branch = first.node.around().filter(|&it| is_if(it) && !it.holds(last.node)).last()?;
    let after =
        std::iter::successors(statement_of(branch).next_named_sibling(), Node::next_named_sibling);
    let strays =
        after.filter(|it| it.start_byte() < last.node.end_byte() && !it.is_comment()).collect_vec();
    let inside = *simple_statements(branch).last()?;
    let between = source
        .own_line(inside)
        .unwrap_or(if source.language == Python { "; " } else { " " }.into());
    let mut edits =
        source.add_after(inside, &strays.iter().map(|&it| source.of(it)).join(&between));
    edits.extend(strays.iter().map(|&it| Edit::replace(it, "")));
    found.evident(Slip::OutsideTheBranch, *strays.first()?, edits);
    Some(())
}

/// `return` before a call that is not the last.
fn early_returns(found: &mut Found, recursion: &Recursion) {
    for statement in recursion.calls.iter().map(|call| statement_of(call.node)) {
        let Some(word) = statement.all().find(|it| it.kind() == "return") else { continue };
        if let (Some(value), Some(_)) = (word.next_sibling(), statement.next_named_sibling()) {
            let edit = Edit { bytes: word.start_byte()..value.start_byte(), text: String::new() };
            found.evident(Slip::EarlyReturn, statement, [edit]);
        }
    }
}

fn base_case(found: &mut Found, recursion: &Recursion) {
    let (source, body, height) =
        (found.source, recursion.function.body, recursion.name(recursion.height));
    let branches = body.all().filter(|&it| is_if(it)).collect_vec();
    let is_void = recursion.function.returns.is_none_or(|it| ["void", "None"].contains(&it));
    let leave = |value: u8| match is_void {
        true => format!("return{}", source.stop()),
        false => format!("return {value}{}", source.stop()),
    };
    let mut conditions = body.all().filter_map(|it| it.field("condition"));
    if !conditions.any(|it| source.has_word(it, height))
        && let Some(&first) = body.parts().first()
    {
        let text = match source.language {
            Python => format!("if {height} == 0: {}", leave(0)),
            Rust => format!("if {height} == 0 {{ {} }}", leave(0)),
            _ => format!("if ({height} == 0) {}", leave(0)),
        };
        let slip = Slip::NoBaseCase { height: height.into() };
        found.evident(slip, recursion.function.node, [source.add_before(first, &text)]);
    }
    for branch in branches {
        let Some((condition, then)) = branch.field("condition").zip(branch.field("consequence"))
        else {
            continue;
        };
        let moves = recursion.moves().into_iter().any(|it| then.holds(it));
        let otherwise = branch.field("alternative");
        let goes_on = recursion.calls.iter().any(|it| it.node.start_byte() >= branch.end_byte());
        let statements = simple_statements(then);
        if goes_on
            && otherwise.is_none()
            && !recursion.is_called_in(then)
            && !source.has_word(then, "return")
        {
            let leave = leave(moves.into());
            let edits = match statements.last() {
                Some(&last) if [";", "pass"].contains(&source.of(last)) => {
                    vec![Edit::replace(last, leave)]
                }
                Some(&last) => source.add_after(last, &leave),
                None if is_block(then) => {
                    vec![Edit::insert(then.start_byte() + 1, format!(" {leave} "))]
                }
                None => Vec::new(),
            };
            found.evident(Slip::MissingReturn, statements.last().copied().unwrap_or(then), edits);
        }
        // For which n from 0 the branch should be taken, and how that is written.
        let moves_otherwise = recursion.moves().into_iter().any(|it| !then.holds(it));
        let (sign, number) = match recursion.is_called_in(then) {
            true => (">", i64::from(moves_otherwise)),
            false => ("==", i64::from(moves || source.has_word(then, "1") && !is_void)),
        };
        comparison(found, height, unwrapped(condition), (sign, number));
    }
}

/// Makes a comparison of n with a number mean the same as `due`, by the least change.
fn comparison(found: &mut Found, height: &str, condition: Node, due: (&str, i64)) {
    let source = found.source;
    let Some([left, sign, right]) = operation(condition) else { return };
    let Some(number) = source.number(right) else { return };
    let holds = |(sign, number): (&str, i64), n: i64| match sign {
        "==" | "===" => n == number,
        "!=" | "!==" => n != number,
        "<" => n < number,
        "<=" => n <= number,
        ">" => n > number,
        _ => n >= number,
    };
    let agrees = |way| (due.1..5).all(|n| holds(way, n) == holds(due, n));
    let slip = Slip::BaseCase { height: height.into() };
    if source.of(left) != height {
        let edits = [Edit::replace(left, height)].into_iter().filter(|_| left.is_name());
        return found.add(Likelihood::Likely, slip, condition, edits);
    }
    let ways = [(source.of(sign), number), (source.of(sign), due.1), (due.0, number), due];
    let (new_sign, new_number) = ways.into_iter().find(|&way| agrees(way)).unwrap_or(due);
    found.evident(
        slip,
        condition,
        [Edit::replace(sign, new_sign), Edit::replace(right, new_number.to_string())],
    );
}

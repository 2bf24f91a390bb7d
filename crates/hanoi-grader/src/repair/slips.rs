//! Says what a slip is, in the student's own names.

use crate::remark;
use crate::remark::Remark;
use hanoi_messages::say;
use hanoi_source::homework::{Cast, Slip};

pub fn explain(slip: &Slip) -> Remark {
    match slip {
        Slip::Call { cast, is_first, from, to } => {
            let [start, goal] = ends(cast, *is_first);
            let (n, from, to) = (&cast.height, format!("`{from}`"), format!("`{to}`"));
            let is_the_spare = |peg: &str| {
                cast.spare.is_empty() && !peg.contains(&cast.from) && !peg.contains(&cast.to)
            };
            let wrong = match from == start || !is_first && is_the_spare(&from) {
                true => say!("call-takes-to", to = to),
                false if to == goal => say!("call-takes-from", from = from),
                false => say!("call-takes-between", from = from, to = to),
            };
            remark!("slip-call-pegs", n = n, start = start, goal = goal, wrong = wrong)
        }
        Slip::MissingCall { cast, is_first } => {
            let ([start, goal], when) =
                (ends(cast, *is_first), if *is_first { "before" } else { "after" });
            remark!("slip-missing-call", n = cast.height, start = start, goal = goal, when = when)
        }
        Slip::Height { height, given } => remark!("slip-call-height", n = height, given = given),
        Slip::Move(cast) => remark!("slip-move-pegs", from = cast.from, to = cast.to),
        Slip::MissingMove(cast) => {
            remark!("slip-missing-move", n = cast.height, from = cast.from, to = cast.to)
        }
        Slip::MisplacedMove(cast) => remark!("slip-misplaced-move", n = cast.height),
        Slip::NoBaseCase { height } => remark!("slip-no-base-case", n = height),
        Slip::BaseCase { height } => remark!("slip-base-case", n = height),
        Slip::MissingReturn => remark!("slip-base-case-goes-on"),
        Slip::EarlyReturn => remark!("slip-early-return"),
        Slip::OutsideTheBranch => remark!("slip-outside-the-branch"),
        Slip::SamePegs => remark!("slip-same-pegs"),
        Slip::IgnoredInput => remark!("slip-other-n"),
        Slip::Assignment => remark!("slip-assignment"),
        Slip::EmptyBranch => remark!("slip-empty-if"),
        Slip::Format => remark!("slip-format"),
        Slip::Address(name) => remark!("slip-missing-ampersand", name = name),
        Slip::StringForCharacter => remark!("slip-string-for-char"),
        Slip::QuotedName(name) => remark!("slip-quoted-name", name = name),
        Slip::Placeholders => remark!("slip-placeholders"),
        Slip::CharacterSum => remark!("slip-character-sum"),
        Slip::TextForNumber => remark!("slip-text-for-number"),
        Slip::NotGlobal(name) => remark!("slip-unbound-local", name = name),
        Slip::NotStatic(name) => remark!("slip-not-static", name = name),
        Slip::Uncounted(name) => remark!("slip-uncounted", name = name),
        Slip::CountedByValue(name) => remark!("slip-counted-by-value", name = name),
        Slip::Mistyped(name) => remark!("slip-undeclared", name = name),
        Slip::NumberForText(name) => remark!("slip-number-for-text", name = name),
        Slip::Loop => remark!("slip-loop"),
        Slip::Total(code) => remark!("slip-total", code = code),
        Slip::LocalCounter(name) => remark!("slip-local-counter", name = name),
        Slip::Character => remark!("slip-character"),
        Slip::Variable(name) => remark!("slip-variable", name = name),
        Slip::Constant(number) => remark!("slip-constant", number = number),
        Slip::Operator(sign) => remark!("slip-operator", sign = sign),
        Slip::Arguments => remark!("slip-arguments"),
        Slip::Order => remark!("slip-order"),
    }
}

/// Where the first or the second call must take its disks from and to.
fn ends(cast: &Cast, is_first: bool) -> [String; 2] {
    let spare =
        if cast.spare.is_empty() { say!("call-third-peg") } else { format!("`{}`", cast.spare) };
    match is_first {
        true => [format!("`{}`", cast.from), spare],
        false => [spare, format!("`{}`", cast.to)],
    }
}

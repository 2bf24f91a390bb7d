//! Mends of a name that is mistyped.

use super::tokens::assigned;
use super::{Found, Slip};
use itertools::Itertools;

/// A name that the source never declares, and that is one slip of the finger from one that it does.
pub(super) fn find(found: &mut Found) {
    let (source, functions) = (found.source, found.source.functions());
    let parameters = functions.iter().flat_map(|it| &it.parameters).map(|it| it.name);
    let variables = assigned(found, source.root()).into_iter().map(|(name, _)| name);
    let declared =
        functions.iter().map(|it| it.name).chain(parameters).chain(variables).collect_vec();
    let mut typos = Vec::new();
    for node in source.nodes().filter(|it| it.kind() == "identifier") {
        let typed = source.of(node);
        let is_near = |name: &&&str| {
            name.eq_ignore_ascii_case(typed)
                || typed.len() > 3 && strsim::damerau_levenshtein(name, typed) == 1
        };
        if !declared.contains(&typed)
            && let Some(name) = declared.iter().find(is_near)
        {
            typos.push((node, name.to_string()));
        }
    }
    if let Some((node, _)) = typos.first() {
        found.everywhere(Slip::Mistyped(source.of(*node).into()), typos);
    }
}

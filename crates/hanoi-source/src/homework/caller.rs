//! A main part of our own, for a function that the program's own main part does not call for us.

use super::harness::prefix;
use super::outline::{has_a_loop, reached_from, reads};
use super::recursion::recursions;
use super::statement::simple_statements;
use crate::{Edit, Function, Node, Parameter, Source, Sources, Syntax};
use hanoi_run::Language::*;
use itertools::Itertools;

const NUMBERS: [&str; 12] = [
    "int", "long", "short", "unsigned", "byte", "Integer", "size_t", "u8", "u32", "i32", "u64",
    "usize",
];

/// Sources that call one function, with the n that the harness gives. Their lines keep their numbers.
pub struct Caller {
    pub sources: Sources,
    /// The call, as its author would write it.
    pub call: String,
    /// Java's class to start, without its package.
    pub class: Option<String>,
    /// Any three names will do for its pegs, so a wrong list is not of our making.
    pub is_safe: bool,
    /// The program has a call of its own.
    pub was_cut_off: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Pegs {
    Letters,
    Numbers,
    Stacks,
}

/// The calls to try, the likeliest first: of the function with this `name`, or else of one that
/// nothing calls and that leads to the recursion or has a loop, and then of the recursion.
pub fn callers(sources: &Sources, name: Option<&str>) -> Vec<Caller> {
    let (recursions, mut callers) = (recursions(sources), Vec::new());
    let called = sources.files.iter().flat_map(Source::calls).map(|it| it.name).collect_vec();
    let is_tower =
        |function: &Function| recursions.iter().any(|it| it.function.node == function.node);
    let is_wanted = |function: &Function| match name {
        Some(name) => function.name == name,
        None if is_tower(function) => true,
        None if recursions.is_empty() => {
            has_a_loop(function)
                && !called.contains(&function.name)
                && function.name != "main"
                && !function.parameters.is_empty()
        }
        None => {
            let reached = reached_from(sources, function.name);
            !called.contains(&function.name)
                && function.name != "main"
                && function.classes.last() != Some(&function.name)
                && recursions.iter().any(|it| reached.contains(it.function.name))
        }
    };
    for (file, source) in sources.files.iter().enumerate() {
        let mut functions = source.functions();
        functions.retain(is_wanted);
        functions.sort_by_key(is_tower);
        for function in &functions {
            let height = recursions.iter().find(|it| it.function.node == function.node);
            let kinds: &[_] = match source.language.is_script() {
                true => &[Pegs::Letters, Pegs::Numbers, Pegs::Stacks],
                false => &[Pegs::Letters],
            };
            let calls = kinds
                .iter()
                .filter_map(|&pegs| call(source, function, height.map(|it| it.height), pegs));
            let takes_only_n = function.parameters.iter().skip(1).all(|it| it.is_optional);
            let is_safe = takes_only_n || height.is_some_and(|it| it.pegs.len() == 3);
            let was_cut_off = sources.files.iter().any(|source| {
                source
                    .calls()
                    .iter()
                    .any(|it| it.name == function.name && !function.node.holds(it.node))
            });
            callers.extend(calls.unique().map(|call| {
                let (sources, class) = calling(sources, file, function, &call);
                Caller { sources, call: call.replace("{n}", "n"), class, is_safe, was_cut_off }
            }));
        }
    }
    callers
}

/// `None` if a parameter has a type that we cannot make.
fn call(source: &Source, function: &Function, height: Option<usize>, pegs: Pegs) -> Option<String> {
    let is_number = |it: &Parameter| {
        it.kind.is_none_or(|kind| kind.split(' ').any(|word| NUMBERS.contains(&word)))
    };
    let arguments = |parameters: &[Parameter], height: Option<usize>| {
        let height = height.or(parameters.iter().position(is_number));
        let needed = parameters.iter().rposition(|it| !it.is_optional).max(height);
        let mut order = 0..;
        let each = parameters.iter().take(needed.map_or(0, |last| last + 1)).enumerate();
        let each = each.map(|(place, it)| match Some(place) == height {
            true => Some("{n}".into()),
            false => peg(source, it, order.next()?, pegs, is_number(it)),
        });
        Some(Option::<Vec<_>>::from_iter(each)?.join(", "))
    };
    let own = format!("{}({})", function.name, arguments(&function.parameters, height)?);
    let Some(&class) = function.classes.last() else { return Some(own) };
    let path = if [Cpp, Rust].contains(&source.language) { "::" } else { "." };
    if !function.has_receiver {
        return Some(format!("{class}{path}{own}"));
    }
    let is_constructor = |it: &Function| {
        it.classes == function.classes
            && [class, "__init__", "constructor", "new"].contains(&it.name)
    };
    let constructors = source.functions().into_iter().filter(is_constructor);
    let made = constructors.min_by_key(|it| it.parameters.len());
    let made = made.map_or(Some(String::new()), |it| arguments(&it.parameters, None))?;
    Some(match source.language {
        Java | JavaScript => format!("new {class}({made}).{own}"),
        Rust => format!("{class}::new({made}).{own}"),
        _ => format!("{class}({made}).{own}"),
    })
}

/// What to pass for the peg at this place among the pegs. After the third comes a counter.
fn peg(
    source: &Source,
    it: &Parameter,
    place: usize,
    pegs: Pegs,
    is_number: bool,
) -> Option<String> {
    let Some(letter) = ["A", "B", "C"].get(place) else { return is_number.then(|| "0".into()) };
    let (kind, declared) = (it.kind.filter(|_| !source.language.is_script()), source.of(it.node));
    Some(match (kind.map(str::to_lowercase).as_deref(), pegs) {
        (None, Pegs::Letters) => format!("\"{letter}\""),
        (None, Pegs::Stacks) if place > 0 => "[]".into(),
        (None, Pegs::Stacks) => "hanoi_stack({n})".into(),
        (None, Pegs::Numbers) => (place + 1).to_string(),
        (Some("char" | "character"), _) if !declared.contains(['*', '[']) => format!("'{letter}'"),
        (Some("char"), _) => format!("(char *)\"{letter}\""),
        (Some("string"), _) if source.language == Rust => format!("\"{letter}\".into()"),
        (Some(kind), _) if kind.ends_with("string") || kind.ends_with("str") => {
            format!("\"{letter}\"")
        }
        (Some(kind @ ("byte" | "short")), _) => format!("({kind}) {}", place + 1),
        (Some(_), _) if is_number && !declared.contains(['*', '[']) => (place + 1).to_string(),
        _ => return None,
    })
}

/// The sources that make this call, and Java's class that then has `main`.
fn calling(
    sources: &Sources,
    file: usize,
    function: &Function,
    call: &str,
) -> (Sources, Option<String>) {
    let (source, ours) = (&sources.files[file], prefix(sources.language()));
    let made = call.replace("{n}", &format!("{ours}height()"));
    let returns = source.language.is_script() || function.returns.is_some_and(|it| it != "void");
    let made = if returns && source.language != C { format!("{ours}print({made})") } else { made };
    let end = source.text.len();
    let class = function.node.around().find(|it| it.kind().ends_with("_body"));
    let (at, main) = match source.language {
        C | Cpp => (end, format!("\nint main() {{ {made}; return 0; }}\n")),
        Rust => (end, format!("\nfn main() {{ {made}; }}\n")),
        Java => (
            class.map_or(end, |it| it.end_byte() - 1),
            format!("public static void main(String[] hanoi) throws Throwable {{ {made}; }}"),
        ),
        Python => (end, format!("\n{made}\n")),
        JavaScript => (end, format!("\n;{made};\n")),
    };
    let mut files = sources
        .files
        .iter()
        .enumerate()
        .map(|(place, source)| {
            let ours = (place == file).then(|| Edit::insert(at, &main));
            source.edited(without_main(source).into_iter().chain(ours))
        })
        .collect_vec();
    // A header is no place to start.
    if !source.language.is_c_or_cpp() || sources.is_linked(source) {
        files.swap(0, file);
    }
    let class = (source.language == Java).then(|| function.classes.join("$"));
    (Sources { files }, class)
}

/// Takes out the program's own start. A script keeps what defines, imports or sets something up.
fn without_main(source: &Source) -> Vec<Edit> {
    if !source.language.is_script() {
        return source.named(&["main"]).map(|name| Edit::replace(name, "hanoi_main")).collect();
    }
    let (functions, calls) = (source.functions(), source.calls());
    let is_own = |name| functions.iter().any(|it| it.name == name);
    let is_kept = |statement: Node| {
        let is = |words: &[&str]| {
            words.iter().any(|it| statement.all().take(2).any(|node| node.kind().contains(it)))
        };
        let starts = || calls.iter().any(|it| statement.holds(it.node) && is_own(it.name));
        let defines = functions
            .iter()
            .any(|it| it.node.end_byte() + 1 >= statement.end_byte() && statement.holds(it.node));
        defines
            || is(&["class", "import"])
            || is(&["assignment", "declaration"])
                && simple_statements(statement).len() <= 1
                && !starts()
                && !reads(source, statement)
    };
    let dropped = source.root().parts().into_iter().filter(|&it| !is_kept(it));
    dropped
        .map(|it| Edit::replace(it, if source.language == Python { "pass" } else { ";" }))
        .collect()
}

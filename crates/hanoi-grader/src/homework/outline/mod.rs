//! What a homework's source shows and its output cannot: the n that it fixes, and a function that
//! nothing calls. Where the source is not plain, it says nothing.

mod heights;
mod syntax;
mod uncalled;

pub use heights::Height;

use hanoi_run::Language;
use hanoi_source::{Source, regex};
use itertools::Itertools;
use syntax::{Call, Function, Syntax, name_of};

const INPUT: &str = r"scanf|\b(w?cin|stdin|System\s*\.\s*(in|console)|IO\.read\w*|f?gets|_?getche?|getchar|\w*input|readline|readFileSync|prompt)\b|\b(open|read)\s*\(\s*0";
const NUMBER_INPUT: &str = r#"scanf\w*\s*\([^;]*%[hl]*[diu]|\bcin\s*>>|next(Int|Long|Short|Byte)\b|parseInt|\b(int|eval)\s*\(\s*(input|sys)|\bmap\s*\(\s*int\b"#;
/// A `scanf` that wants something before the number, as with `"n=%d"`.
const OTHER_INPUT: &str = r#"scanf\w*\s*\(\s*" *([^% ]|%[^dhliu])"#;
const ARGUMENTS: &str = r"(?m)\bargv\b[^\n]*;|\b(sys|process)\.argv|\barg[sv]\s*\[\s*\w|argparse|import.*\bargv\b|env::args";
/// A value is followed through so many functions and variables.
const DEPTH: u32 = 6;

pub struct Outline<'a> {
    pub source: &'a Source,
    syntax: Syntax,
}

impl Outline<'_> {
    pub fn of(source: &Source) -> Outline<'_> {
        Outline { source, syntax: Syntax::of(source) }
    }

    pub fn reads_input(&self) -> bool {
        regex(INPUT).is_match(&self.syntax.code)
    }

    pub fn reads_a_number(&self) -> bool {
        self.reads_input() && self.source.has(NUMBER_INPUT)
    }

    /// Whether a number that is typed first surely gets through to it.
    pub fn takes_a_plain_number(&self) -> bool {
        self.reads_a_number() && !self.source.has(OTHER_INPUT)
    }

    /// Whether it reads one number, and starts its recursion on a variable that is not fixed.
    pub fn reads_only_n(&self) -> bool {
        let text = self.source.live_text();
        self.takes_a_plain_number()
            && regex(NUMBER_INPUT).find_iter(&text).count() == 1
            && !regex(r">>[^;]*>>|%[hl]*[diu][^\x22]*%[^;]*&|\bmap\b").is_match(&text)
            && self.solvers().iter().any(|&(solver, place)| {
                let is_name = |word: &str| word.chars().all(char::is_alphabetic);
                self.callers(solver).any(|call| argument(call, solver, place).is_some_and(is_name))
            })
            && self.heights().is_empty()
    }

    /// Whether it makes up its own n.
    pub fn draws_lots(&self) -> bool {
        !self.reads_input()
            && !self.reads_arguments()
            && regex("[Rr]and").is_match(&self.syntax.code)
    }

    pub fn reads_arguments(&self) -> bool {
        regex(ARGUMENTS).is_match(&self.syntax.code)
    }

    /// The number before the tower's name in a menu, or else 1.
    pub fn menu_choice(&self) -> String {
        let entry = regex(
            r#"(?:["']|\\[nt])\W*(\d)[^"\d\\\n]*(?:(?i:han[oó]i)|汉诺|漢諾|하노이|[Хх]аной)"#,
        );
        entry.captures(&self.source.live_text()).map_or("1".into(), |found| found[1].into())
    }

    pub fn opens_files(&self) -> bool {
        regex(r"\b(f|fre)?open\b|fstream|\bFile").is_match(&self.syntax.code)
    }

    pub fn occurrences(&self, number: u32) -> usize {
        regex(&format!(r"\b{number}\b")).find_iter(&self.syntax.code).count()
    }

    /// Whether it lacks a `main` that the linker needs.
    pub fn lacks_main(&self) -> bool {
        let language = self.source.language;
        (language.is_c_or_cpp() || language == Language::Rust) && !self.has_main()
    }

    fn has_main(&self) -> bool {
        regex(r"main\s*\(").is_match(&self.syntax.code)
    }

    /// The functions that call themselves with one disk fewer, and the place of that parameter.
    fn solvers(&self) -> Vec<(&Function, usize)> {
        let recursive =
            self.syntax.functions.iter().filter(|it| it.parameters.len() >= 3).filter_map(
                |function| {
                    let own = self
                        .syntax
                        .calls_of(function)
                        .filter(|call| function.span.contains(&call.at))
                        .collect_vec();
                    let is_lessened = |(place, parameter): &(usize, &String)| {
                        let fewer = format!("{}-1", name_of(parameter));
                        own.iter().any(|call| {
                            argument(call, function, *place)
                                .is_some_and(|it| it.replace(' ', "") == fewer)
                        })
                    };
                    // With two such parameters, as for a binomial, it is no tower or not a plain one.
                    let (place, _) = function
                        .parameters
                        .iter()
                        .enumerate()
                        .filter(is_lessened)
                        .exactly_one()
                        .ok()?;
                    Some((own.len() > 1, function, place))
                },
            );
        // One call is enough only where no function has the usual two.
        recursive
            .max_set_by_key(|it| it.0)
            .into_iter()
            .map(|(_, function, place)| (function, place))
            .collect()
    }

    fn callers<'a>(&'a self, function: &'a Function) -> impl Iterator<Item = &'a Call> {
        self.syntax.calls_of(function).filter(|call| !function.span.contains(&call.at))
    }
}

/// What a call passes for a parameter, by name or by place.
fn argument<'a>(call: &'a Call, function: &Function, place: usize) -> Option<&'a str> {
    let named = |argument: &'a String| {
        let (name, value) = argument.split_once('=')?;
        (name.trim() == name_of(&function.parameters[place])).then(|| value.trim())
    };
    call.arguments.iter().find_map(named).or(call.arguments.get(place).map(String::as_str))
}

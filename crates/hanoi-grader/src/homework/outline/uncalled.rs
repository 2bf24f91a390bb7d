//! A function that nothing calls, and the line that would call it.

use super::syntax::{Function, NAME};
use super::{DEPTH, Outline};
use hanoi_messages::say;
use hanoi_run::Language;
use hanoi_source::regex;
use itertools::Itertools;

impl Outline<'_> {
    /// The function that would start the recursion if anything called it, and a line that does.
    pub fn missing_call(&self) -> Option<(String, String)> {
        let roots =
            self.solvers().into_iter().map(|(solver, place)| self.root(solver, Some(place), DEPTH));
        let (root, place) = *Option::<Vec<_>>::from_iter(roots)?.first()?;
        let language = self.source.language;
        let mut pegs = [("A", 1), ("B", 2), ("C", 3)].into_iter().cycle();
        let needed = root.parameters.iter().take_while(|parameter| !parameter.contains('='));
        let is_number = regex(r"\b(int|long|short|unsigned|[iu](8|16|32|64|size))\b");
        let place =
            place.or(root.parameters.iter().position(|it| is_number.is_match(it))).unwrap_or(0);
        let mut arguments = needed.enumerate().map(|(at, parameter)| {
            match (at != place).then(|| pegs.next()).flatten() {
                None => "3".into(),
                Some((_, number)) if is_number.is_match(parameter) => number.to_string(),
                Some((name, _)) if regex(r"\bchar\b[^*\[]*$").is_match(parameter) => {
                    format!("'{name}'")
                }
                Some((name, _)) => format!("\"{name}\""),
            }
        });
        let call = format!("{}{}({})", self.owner(root), root.name, arguments.join(", "));
        let line = match language {
            _ if language == Language::Python => call,
            _ if language == Language::JavaScript || self.has_main() => format!("{call};"),
            _ if language == Language::Java => {
                format!("public static void main(String[] args) {{ {call}; }}")
            }
            _ if language == Language::Rust => format!("fn main() {{ {call}; }}"),
            _ => format!("int main(void) {{ {call}; return 0; }}"),
        };
        Some((root.name.clone(), line))
    }

    /// Where that line goes.
    pub fn place_of_the_call(&self) -> String {
        match self.source.language {
            language if [Language::Python, Language::JavaScript].contains(&language) => {
                say!("homework-at-the-end")
            }
            _ if self.has_main() => say!("homework-in-main"),
            language if language == Language::Java => say!("homework-in-the-class"),
            _ => say!("homework-at-the-end"),
        }
    }

    /// The outermost of the functions that lead to this one, unless the program runs one of them.
    fn root<'a>(
        &'a self,
        function: &'a Function,
        place: Option<usize>,
        depth: u32,
    ) -> Option<(&'a Function, Option<usize>)> {
        let language = self.source.language;
        let is_entry = function.name == "main"
            && ![Language::Python, Language::JavaScript].contains(&language);
        // A constructor or a callback runs with no call that bears its name.
        let is_passed = self.syntax.code.contains(&format!("{})", function.name));
        if is_entry
            || is_passed
            || function.name.starts_with("__")
            || function.name == "constructor"
        {
            return None;
        }
        let outer = self
            .callers(function)
            .map(|call| self.root(self.syntax.around(call.at)?, None, depth.checked_sub(1)?));
        Some(Option::<Vec<_>>::from_iter(outer)?.first().copied().unwrap_or((function, place)))
    }

    /// What a call of this function starts with, if it is a method.
    fn owner(&self, function: &Function) -> String {
        let before = &self.syntax.code[..function.span.start];
        let (language, line) = (self.source.language, before.rsplit('\n').next().unwrap_or(""));
        let class = regex(&format!(r"\bclass\s+({NAME})")).captures_iter(before).last();
        match class.filter(|_| line.starts_with([' ', '\t']) || language == Language::Java) {
            Some(_) if language == Language::Java && line.contains("static") => String::new(),
            Some(class) if line.contains("static") && language == Language::JavaScript => {
                format!("{}.", &class[1])
            }
            Some(class) if [Language::Java, Language::JavaScript].contains(&language) => {
                format!("new {}().", &class[1])
            }
            Some(class) => format!("{}().", &class[1]),
            None => String::new(),
        }
    }
}

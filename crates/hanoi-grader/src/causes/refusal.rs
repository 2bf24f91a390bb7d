//! Why a source does not compile, and whether any compiler would take it.

use super::message::{Said, errors, regex};
use crate::remark;
use crate::remark::Remark;
use hanoi_run::Language;
use hanoi_source::{Edit, Node, Source, Sources, Syntax};
use itertools::Itertools;

/// Later errors mostly follow from these.
const ERRORS_READ: usize = 8;
/// Within so many lines, two errors are taken for one.
const NEAR: usize = 2;
/// How compilers word a breach of the grammar.
const OF_THE_GRAMMAR: &str = r"\bexpected|SyntaxError|illegal start|not a statement|unclosed|missing terminating|unterminated|unexpected|mismatched closing";
/// What has been an error in every version of its language.
const ALWAYS_REFUSED: &str = concat!(
    r"without a previous 'if'|'else' without 'if'|lvalue required|is not assignable|not within (a )?loop",
    r"|^incompatible types: |^missing return statement|might not have been init|is already defined in",
    r"|^unreachable statement|^unreported exception|return type required|^bad operand type",
    r"|'return' outside function|outside loop|before global declaration|has already been declared",
    r"|^mismatched types|^cannot assign twice|of moved value|^cannot borrow",
);
/// Keywords of Turbo C, Visual C++ and the newest Java that look like plain names.
const OTHER_KEYWORDS: [&str; 10] =
    ["far", "near", "huge", "interrupt", "cdecl", "pascal", "asm", "each", "gcnew", "module"];
/// Those of every version that people take for names.
const PYTHONS_KEYWORDS: [&str; 6] = ["from", "in", "is", "as", "with", "pass"];

pub struct Refusal {
    /// No compiler would take it. Otherwise its author's may.
    pub is_sure: bool,
    pub causes: Vec<Remark>,
}

/// `message` is what the compiler here has said of these sources.
pub fn of_refusal(sources: &Sources, message: &str) -> Refusal {
    let mut errors = errors(sources, message);
    errors.truncate(ERRORS_READ);
    let verdict = |is_sure, cause| Refusal { is_sure, causes: vec![cause] };
    let Some(first) = errors.first() else {
        return Refusal { is_sure: false, causes: Vec::from_iter(unlinked(sources, message)) };
    };
    if let Some((is_sure, cause)) = errors.iter().find_map(debris) {
        return verdict(is_sure && !first.source.garbled, cause);
    }
    if let Some(cause) = of_another_machine(first) {
        return verdict(false, first.place(cause));
    }
    let finders = [missing_semicolon, unpaired_braces, needs_an_object];
    let sure = errors.iter().find_map(|error| finders.iter().find_map(|find| find(error)));
    // Only the first error is known not to follow from another.
    let of_the_first =
        [keyword_as_a_name, argument_count, undeclared, string_for_char, breaks_every_version];
    match sure.or_else(|| of_the_first.iter().find_map(|find| Some(first.place(find(first)?)))) {
        Some(cause) => verdict(!first.source.garbled, cause),
        None => verdict(false, first.place(not_compiled(first))),
    }
}

/// A function that the linker has not found, which may lie in a file or a library that we lack.
fn unlinked(sources: &Sources, message: &str) -> Option<Remark> {
    let found = regex(r#"undefined reference to .(\w+)|"_?(\w+).*", referenced from"#);
    let name = found.captures(message)?.iter().skip(1).flatten().next()?.as_str();
    sources.files.iter().find_map(|source| {
        let call = source.calls().into_iter().find(|call| call.name == name)?;
        Some(remark!("cause-undefined-function", name = name).at(sources, source, call.node.line()))
    })
}

/// What came along from a web page or a Chinese keyboard, and whether every compiler refuses it.
fn debris(error: &Said) -> Option<(bool, Remark)> {
    let source = error.source;
    let start = source.text.split_inclusive('\n').take(error.line - 1).map(str::len).sum();
    let line = source.text.get(start..)?.lines().next()?;
    if line.starts_with("```") {
        return Some((true, error.place(remark!("cause-markdown-fence"))));
    }
    let is_code = |at: usize| {
        let node = source.root().descendant_for_byte_range(start + at, start + at + 1);
        let mut around = node.into_iter().flat_map(|it| [it].into_iter().chain(it.around()));
        !around.any(|it| it.is_text() || it.is_comment() || it.kind() == "preproc_arg")
    };
    // After a quote that is never closed, a string's text would look like code.
    let is_unclosed = error.has("terminating|unterminated|unclosed|EOL while");
    let is_odd =
        |it: char| !it.is_ascii() && !it.is_alphanumeric() && (!is_unclosed || "“”‘’".contains(it));
    let (_, odd) = line.char_indices().find(|&(at, it)| is_odd(it) && is_code(at))?;
    let cause = match odd {
        _ if odd.is_whitespace() || ['\u{200b}', '\u{feff}'].contains(&odd) => {
            // Clang takes these for blanks, as JavaScript does.
            let is_sure = !source.language.is_c_or_cpp();
            let cause = error.place(remark!("cause-invisible-character"));
            return (source.language != Language::JavaScript).then_some((is_sure, cause));
        }
        '\u{2010}'..='\u{2015}' | '−' => remark!("cause-dash", sign = odd),
        '“' | '”' | '‘' | '’' => remark!("cause-curly-quote", sign = odd),
        '\u{3001}'..='\u{301f}' | '\u{ff01}'..='\u{ff65}' => {
            remark!("cause-full-width", sign = odd)
        }
        _ => remark!("cause-stray-character", sign = odd),
    };
    Some((true, error.place(cause)))
}

/// Another version or dialect of the language, or a header, package or class that is not here.
fn of_another_machine(error: &Said) -> Option<Remark> {
    let lacking = r"^(\S+): No such file|^'(.+)' file not found|^package (\S+) does not exist";
    if let Some(name) = error.find(lacking) {
        return Some(remark!("cause-missing-library", name = name));
    }
    let source = error.source;
    let is_old = |it: Node| match it.kind() {
        // The grammar takes a broken call of `print` for the statement too.
        "print_statement" => !source.of(it)["print".len()..].trim_start().starts_with('('),
        kind => ["exec_statement", "<>"].contains(&kind),
    };
    let is_foreign = |name: &str| name.starts_with('_') || OTHER_KEYWORDS.contains(&name);
    match source.language {
        Language::Python => error.nodes().any(is_old).then(|| remark!("cause-python-2")),
        Language::C | Language::Cpp | Language::Java => {
            let has_one = error.nodes().any(|it| it.is_name() && is_foreign(source.of(it)));
            has_one.then(|| not_compiled(error))
        }
        _ => None,
    }
}

fn not_compiled(error: &Said) -> Remark {
    remark!("cause-not-compiled", error = error.first_line())
}

/// One of Python's that stands alone among parameters or arguments.
fn keyword_as_a_name(error: &Said) -> Option<Remark> {
    let words = Some(error.source).filter(|it| it.language == Language::Python)?.words();
    let (_, keyword, _) = words.iter().tuple_windows().find(|(before, word, after)| {
        let is_alone =
            ["(", ","].contains(&before.text) && [",", ")", "=", ":"].contains(&after.text);
        is_alone && word.line == error.line && PYTHONS_KEYWORDS.contains(&word.text)
    })?;
    Some(remark!("cause-keyword-as-a-name", name = keyword.text))
}

/// A `;` at the end of the error's line or of the one before, with which the tree has fewer errors.
fn missing_semicolon(error: &Said) -> Option<Remark> {
    let source = error.source;
    if source.language.is_script()
        || !error.has("expected.*['`];['`]|';' expected|expected (init|decl)")
    {
        return None;
    }
    let tokens = source.tokens().take_while(|it| it.line() <= error.line + 1).collect_vec();
    let ends = tokens.iter().enumerate().filter(|&(at, token)| {
        tokens.get(at + 1).is_none_or(|next| {
            next.line() > token.line() && next.kind() != "{" || next.kind() == "}"
        })
    });
    let ends = ends.map(|(_, &token)| token).filter(|it| it.line() <= error.line).collect_vec();
    let before = ends.iter().rev().find(|it| it.line() < error.line).map_or(0, |it| it.line());
    let mends = |token: &&Node| {
        let mended = source.edited([Edit::insert(token.end_byte(), ";")]);
        let (now, then) = (mended.errors().count(), source.errors().count());
        // The grammar takes `int n` and a next line's first word for one declaration.
        now < then
            || now == 0
                && source.language.is_c_or_cpp()
                && token.kind() != "}"
                && error.line == token.line()
    };
    // Each try parses the source again.
    let near = ends.iter().filter(|it| it.line() >= before && ![";", "{"].contains(&it.kind()));
    let line = near.take(ERRORS_READ).find(mends)?.line();
    Some(remark!("cause-missing-semicolon").at(error.sources, source, line))
}

fn unpaired_braces(error: &Said) -> Option<Remark> {
    let source = error.source;
    let count = |kinds: &[&str]| source.tokens().filter(|it| kinds.contains(&it.kind())).count();
    let (open, close) = (count(&["{", "${"]), count(&["}"]));
    // Each branch of an `#if` may open the same block, and a macro may hold a brace.
    let may_hide = count(&["#else", "#elif"]) > 0
        || source
            .tokens()
            .any(|it| it.kind() == "preproc_arg" && source.of(it).contains(['{', '}']));
    let is_shown =
        source.language != Language::Python && !may_hide && !error.has("terminat|unclosed (s|c)");
    (is_shown && open != close && source.root().has_error())
        .then(|| error.place(remark!("cause-unpaired-braces", open = open, close = close)))
}

fn needs_an_object(error: &Said) -> Option<Remark> {
    let name = error.find(r"^non-static \w+ ([^\s(]+).* from a static context")?;
    Some(error.place(remark!("cause-not-static", name = name)))
}

/// A call that no function of the student's with that name can take.
fn argument_count(error: &Said) -> Option<Remark> {
    let wording =
        "too (few|many) arguments|no matching|cannot be applied|no suitable|takes .* argument";
    let functions = error.sources.files.iter().flat_map(Source::functions).collect_vec();
    let calls = error.source.calls().into_iter().filter(|it| it.node.line() == error.line);
    calls.filter(|_| error.has(wording)).find_map(|call| {
        let (named, given) =
            (functions.iter().filter(|it| it.name == call.name), call.arguments.len());
        let fits = named.clone().any(|function| {
            let needed = function.parameters.iter().filter(|it| !it.is_optional).count();
            // Visual C++ only warns of too many in C.
            let takes_more =
                needed < function.parameters.len() || error.source.language == Language::C;
            given == needed || given > needed && takes_more
        });
        let wanted = named.clone().next().filter(|_| !fits)?.parameters.len();
        Some(remark!("cause-argument-count", name = call.name, given = given, wanted = wanted))
    })
}

/// A name that no header or library would declare: one letter, or like one of the student's own.
fn undeclared(error: &Said) -> Option<Remark> {
    let name = error.find(concat!(
        r"^'(\w+)' (?:undeclared|was not declared)|undeclared identifier '(\w+)'",
        r"|symbol: +(?:variable|method) (\w+)|^cannot find (?:value|function) `(\w+)`"
    ))?;
    let source = error.source;
    let is_declared = |node: &Node| {
        let declares = |it: Node| it.kind().contains("declarat") || it.kind().contains("parameter");
        let parent = node.parent().filter(|it| it.field("value") != Some(*node));
        node.kind() == "identifier" && parent.is_some_and(declares)
    };
    let declared = source.nodes().filter(is_declared).collect_vec();
    // In Visual C++ 6 a loop's variable outlives the loop.
    let is_of_a_loop = |node: &Node| node.around().take(3).any(|it| it.kind() == "for_statement");
    if source.language.is_c_or_cpp()
        && declared.iter().any(|it| source.of(*it) == name && is_of_a_loop(it))
    {
        return None;
    }
    let letters = |name: &str| name.to_lowercase().chars().sorted().collect_vec();
    // Short names such as `cin` and `inc` share their letters by chance.
    let is_alike = |own: &str| own == name || name.len() > 4 && letters(own) == letters(name);
    let mut own = declared.iter().map(|&it| source.of(it));
    let is_own = name.chars().count() == 1 || own.any(is_alike);
    is_own.then(|| remark!("cause-undeclared", name = name))
}

/// A string that a call passes for a plain `char` of the student's own function.
fn string_for_char(error: &Said) -> Option<Remark> {
    let (source, functions) = (error.source, error.source.functions());
    let mut calls = source.calls().into_iter().filter(|it| it.node.line() == error.line);
    let is_wrong = calls.any(|call| {
        let Ok(function) = functions.iter().filter(|it| it.name == call.name).exactly_one() else {
            return false;
        };
        function.parameters.iter().zip(call.arguments).any(|(parameter, argument)| {
            let is_plain = !source.of(parameter.node).contains(['*', '[']);
            parameter.kind == Some("char") && is_plain && argument.kind() == "string_literal"
        })
    });
    (is_wrong && source.language != Language::C && error.has("conver|no matching"))
        .then(|| remark!("fault-string-for-char"))
}

/// The grammar knows the old and the new forms of a language, so where it agrees with the compiler
/// no version would differ.
fn breaks_every_version(error: &Said) -> Option<Remark> {
    let source = error.source;
    // The two notice a fault at slightly different places.
    let breaks = |source: &Source| {
        source.errors().any(|it| {
            it.line() <= error.line + NEAR && error.line <= it.end_position().row + 1 + NEAR
        })
    };
    // A word such as `WINAPI` may be a macro of a header that we only stand in for.
    let is_a_macro = |name: &str| name.len() > 3 && !name.contains(char::is_lowercase);
    let may_be_taken = source.language.is_c_or_cpp()
        && error.nodes().any(|it| it.is_name() && is_a_macro(source.of(it)))
        || source.language == Language::C && !breaks(&Source::new("", Language::Cpp, &source.text));
    // Python 2 takes a tab for eight blanks.
    let is_misindented = error.has("^IndentationError") && !source.text.contains('\t');
    let is_sure = is_misindented
        || error.has(ALWAYS_REFUSED)
        || error.has(OF_THE_GRAMMAR) && breaks(source) && !may_be_taken;
    is_sure.then(|| remark!("cause-invalid-code", error = error.first_line()))
}

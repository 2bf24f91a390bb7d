//! Makes this machine's compiler read a source as another's would. Every line keeps its number.

use hanoi_catalogue::Quirk;
use hanoi_run::Language;
use hanoi_source::{Edit, Node, Source, Syntax, Word, phrases};

/// Commands for a Windows console, which would wait for a key or write to the output.
const CONSOLE_COMMANDS: [&str; 7] = ["pause", "cls", "clear", "color", "chcp", "title", "mode"];
pub const INT64: [&str; 2] = ["__int64", "_int64"];
const OF_A_TYPE: [&str; 5] = ["unsigned", "signed", "long", "int", "double"];

/// Whether `long` has 32 bits on this machine.
pub const NARROW_LONG_HERE: bool = size_of::<std::ffi::c_long>() == 4;

/// The source as a compiler with these quirks takes it.
pub fn imitate(source: &Source, quirks: &[Quirk]) -> Source {
    let words = &source.words();
    let mut edits = Vec::new();
    if source.language.is_c_or_cpp() || source.language == Language::Python {
        let commands = console_commands(words).into_iter();
        edits.extend(commands.map(|(_, call)| Edit { bytes: span(call), text: "0".into() }));
    }
    if source.language.is_script() {
        edits.extend(as_on_linux(words));
        // Whatever it was saved in, it is UTF-8 now.
        edits.extend(coding_line(source).map(|comment| Edit::replace(comment, "#")));
    }
    if !source.language.is_c_or_cpp() {
        return source.edited(edits);
    }
    let narrow = quirks.contains(&Quirk::NarrowLong);
    if narrow != NARROW_LONG_HERE && !source.defines("long") {
        edits.extend(with_long(words, narrow));
    }
    if quirks.contains(&Quirk::TakesI64Format) {
        let sizes = words.iter().flat_map(conversions).filter(|it| it.1.starts_with("I64"));
        edits.extend(sizes.map(|(at, _)| Edit { bytes: at..at + 3, text: "ll".into() }));
    }
    for name in INT64.iter().filter(|it| quirks.contains(&Quirk::TakesInt64) && !source.defines(it))
    {
        edits.extend(words.iter().filter(|it| it.text == *name).map(|it| it.replaced("long long")));
    }
    if quirks.contains(&Quirk::TakesVisualCpp) {
        edits.extend(as_in_visual_cpp(source, words));
    }
    source.edited(edits)
}

/// The comment in which Python is told a file's encoding.
pub fn coding_line(source: &Source) -> Option<Node<'_>> {
    let mut top = source.nodes().take_while(|it| it.line() <= 2).filter(|it| it.is_comment());
    let names_one =
        |it: &Node| ["coding:", "coding="].iter().any(|key| source.of(*it).contains(key));
    top.find(names_one).filter(|_| source.language == Language::Python)
}

/// The calls such as `system("pause")`, each with its command.
pub fn console_commands<'a>(words: &'a [Word<'a>]) -> Vec<(&'static str, &'a [Word<'a>])> {
    let calls = [
        &["std", "::", "system", "(", "", ")"][..],
        &["os", ".", "system", "(", "", ")"],
        &["system", "(", "", ")"],
    ];
    let named = |call: &'a [Word<'a>]| {
        let name = call[call.len() - 2].content()?.split(|it: char| !it.is_alphabetic()).next()?;
        Some((CONSOLE_COMMANDS.into_iter().find(|it| it.eq_ignore_ascii_case(name))?, call))
    };
    calls.into_iter().flat_map(|call| phrases(words, call)).filter_map(named).collect()
}

fn span(words: &[Word]) -> std::ops::Range<usize> {
    words[0].bytes.start..words[words.len() - 1].bytes.end
}

/// What follows each `%` of a format and its flags and width, with its place in the source.
pub fn conversions<'a>(word: &Word<'a>) -> Vec<(usize, &'a str)> {
    let (mut rest, mut found) = (if word.is_text { word.text } else { "" }, Vec::new());
    while let Some((_, after)) = rest.split_once('%') {
        rest = after.trim_start_matches(|it: char| it.is_ascii_digit() || "-+ #.*".contains(it));
        found.push((word.bytes.end - rest.len(), rest));
        rest = after.strip_prefix('%').unwrap_or(rest);
    }
    found
}

/// Judges run Linux, in the root folder.
fn as_on_linux(words: &[Word]) -> Vec<Edit> {
    let stdin = if cfg!(windows) { "0" } else { "'/dev/stdin'" };
    let is_stdin = |word: &&Word| {
        word.content().is_some_and(|it| it.trim_start_matches(['.', '/']) == "dev/stdin")
    };
    let platforms = phrases(words, &["process", ".", "platform"]);
    let platforms = platforms.map(|it| Edit { bytes: span(it), text: "'linux'".into() });
    words.iter().filter(is_stdin).map(|it| it.replaced(stdin)).chain(platforms).collect()
}

fn as_in_visual_cpp(source: &Source, words: &[Word]) -> Vec<Edit> {
    let mut edits =
        Vec::from_iter(phrases(words, &["void", "main", "("]).map(|it| it[0].replaced("int")));
    let mains =
        source.functions().into_iter().filter(|it| it.name == "main" && it.returns == Some("void"));
    let returns =
        mains.flat_map(|main| main.body.all()).filter(|it| it.kind() == "return_statement");
    let is_own =
        |it: &Node| it.parts().is_empty() && it.around().all(|it| it.kind() != "lambda_expression");
    edits.extend(returns.filter(is_own).map(|it| Edit::replace(it, "return 0;")));
    // Windows finds `<Windows.h>` and `<STDIO.H>` in any case of letters.
    let headers = source.includes().filter_map(|(name, it)| Some((name, it.field("path")?)));
    let headers = headers.filter(|&(name, path)| {
        source.of(path).starts_with('<')
            || ["windows.h", "stdafx.h", "stdio.h"].contains(&&*name.to_lowercase())
    });
    edits.extend(headers.map(|(_, path)| Edit::replace(path, source.of(path).to_lowercase())));
    edits
}

/// Gives `long` 32 or 64 bits, in types, numbers and formats. Unlike `-m32`, it needs no library.
pub fn with_long(words: &[Word], narrow: bool) -> Vec<Edit> {
    let (suffix, name, length) = if narrow { ("", "INT", "") } else { ("LL", "LLONG", "ll") };
    let mut edits = Vec::new();
    let in_one_type = |a: &Word, b: &Word| {
        a.line == b.line && OF_A_TYPE.contains(&a.text) && OF_A_TYPE.contains(&b.text)
    };
    for kind in words.chunk_by(in_one_type) {
        let has = |part| kind.iter().any(|it| it.text.contains(part));
        if let [long] = Vec::from_iter(kind.iter().filter(|it| it.text == "long"))[..]
            && !has("double")
        {
            edits.push(long.replaced(match narrow {
                false => "long long",
                true if has("signed") => "",
                // People define `int` as `long long`.
                true => "signed",
            }));
        }
    }
    for word in words {
        let text = word.text;
        let is_whole_number =
            text.trim_start_matches(['-', '+']).starts_with(|it: char| it.is_ascii_digit())
                && !text.contains('.');
        if is_whole_number && text.matches(['l', 'L']).count() == 1 {
            edits.push(word.replaced(text.replace(['l', 'L'], suffix)));
        } else if ["LONG_MIN", "LONG_MAX", "ULONG_MAX"].contains(&text) {
            edits.push(word.replaced(text.replace("LONG", name)));
        }
        let is_long = |rest: &str| {
            rest.strip_prefix('l').is_some_and(|it| it.starts_with(['d', 'i', 'o', 'u', 'x', 'X']))
        };
        let longs = conversions(word).into_iter().filter(|it| is_long(it.1));
        edits.extend(longs.map(|(at, _)| Edit { bytes: at..at + 1, text: length.into() }));
    }
    edits
}

//! Makes this machine's compiler read a source as another's would. Every line keeps its number.

use hanoi_catalogue::Quirk;
use hanoi_run::Language;
use hanoi_source::{Part, Source, regex};
use regex_lite::Captures;

/// Commands for a Windows console, which would wait for a key or write to the output.
const CONSOLE_COMMAND: &str = r#"\b(?:std::)?system[ \t]*\([ \t]*"(?i:pause|cls|clear|color|chcp|title|mode)\b[^"\n]*"[ \t]*\)"#;
pub const INT64: &str = r"\b__?int64\b";
pub const I64_FORMAT: &str = r"(%[-+ #0-9.*]*)I64";

/// Whether `long` has 32 bits on this machine.
pub const NARROW_LONG_HERE: bool = size_of::<std::ffi::c_long>() == 4;

/// The source as a compiler with these quirks takes it.
pub fn imitate(source: &Source, quirks: &[Quirk]) -> Source {
    let mut source = source.clone();
    if source.language == Language::Python {
        source = source.with(r#"\bos\.system\(['"](?i:pause|cls|clear)['"]\)"#, "0");
    }
    if source.language.is_script() {
        // Judges run Linux, in the root folder.
        let path = if cfg!(windows) { "0" } else { "'/dev/stdin'" };
        source = source.with(r#"['"`](\./|/)?dev/stdin['"`]"#, path);
        return source.with(r"\bprocess\.platform\b", "'linux'");
    }
    if !source.language.is_c_or_cpp() {
        return source;
    }
    source = source.with(CONSOLE_COMMAND, "0");
    let narrow = quirks.contains(&Quirk::NarrowLong);
    if narrow != NARROW_LONG_HERE && !source.defines(r"long\b") {
        source = with_long(&source, narrow);
    }
    if quirks.contains(&Quirk::TakesI64Format) {
        source = source.with(I64_FORMAT, "${1}ll");
    }
    if quirks.contains(&Quirk::TakesInt64) && !source.defines(INT64) {
        source = source.with(INT64, "long long");
    }
    if quirks.contains(&Quirk::TakesVisualCpp) {
        // As Visual Studio starts a project.
        source = source.with(r"\b_tmain\b", "main").with(r"\b_TCHAR\b", "char");
        source = source.with(r"\bvoid(\s+main\s*\()", "int$1");
        source = source.with(r#"#[ \t]*include[ \t]*["<](?i:stdafx|pch|tchar)\.h[">]"#, "");
        source =
            source.with(r"(#[ \t]*include[ \t]*)[<\x22](?i:windows)\.h[>\x22]", "$1<windows.h>");
    }
    source
}

/// Gives `long` 32 or 64 bits, in types, numbers and formats. Unlike `-m32`, it needs no library.
fn with_long(source: &Source, narrow: bool) -> Source {
    let types = regex(r"\b(?:(?:unsigned|signed|long|int|double)\b[ \t]*)+");
    let numbers = regex(r"(^|[^.\w])((?:0[xX][0-9a-fA-F]+|\d+)[uU]?)[lL]([uU]?)\b");
    let (limits, formats) =
        (regex(r"\b(U?)LONG_(MIN|MAX)\b"), regex(r"(%[-+ #0-9.*]*)l([diouxX])"));
    let resize = |found: &Captures| match &found[0] {
        words if words.matches("long").count() != 1 || words.contains("double") => words.into(),
        words if !narrow => words.replace("long", "long long"),
        words if words.contains("signed") => words.replace("long", ""),
        // People define `int` as `long long`.
        words => words.replace("long", "signed"),
    };
    let (suffix, name, length) = if narrow { ("", "INT", "") } else { ("LL", "LLONG", "ll") };
    let text = source.rewritten(|part, text| match part {
        Part::Code => {
            let text = types.replace_all(text, resize);
            let text = numbers.replace_all(&text, format!("${{1}}${{2}}{suffix}${{3}}"));
            limits.replace_all(&text, format!("${{1}}{name}_${{2}}")).into()
        }
        Part::Literal => formats.replace_all(text, format!("${{1}}{length}${{2}}")).into(),
        Part::Comment => text.into(),
    });
    source.with_text(&text)
}

//! A second build of C or C++, which stops at undefined behaviour.

use super::message::{frames, regex};
use crate::recipe::{attempt, works};
use crate::remark;
use crate::remark::Remark;
use anyhow::Result;
use hanoi_messages::say;
use hanoi_run::Cache;
use hanoi_run::build::{Call, Program, Recipe};
use hanoi_run::process::Limits;
use hanoi_source::Sources;

/// What the address sanitizer may use for itself.
pub const SANITIZER_BYTES: u64 = 1 << 30;
/// Optimisation would hide what the checks look for, and takes long.
const PLAIN: [&str; 3] = ["-O0", "-g1", "-D_GLIBCXX_ASSERTIONS"];
const SANITIZERS: [&str; 3] = [
    "-fsanitize=address,undefined,float-cast-overflow",
    // These do no harm on any judge.
    "-fno-sanitize=alignment,nonnull-attribute,vla-bound,vptr,shift-base",
    "-fno-sanitize-recover=all",
];
/// Needs no library, so MinGW has it. It does not say what went wrong.
const TRAPS: [&str; 2] = [
    "-fsanitize=signed-integer-overflow,bounds,shift-exponent",
    "-fsanitize-undefined-trap-on-error",
];
const PATTERN: [&str; 1] = ["-ftrivial-auto-var-init=pattern"];
/// Numbers near that pattern in 32 and 64 bits, as GCC and clang have it, and as the address
/// sanitizer fills what `malloc` gives.
const PATTERN_VALUES: &str = concat!(
    r"-1684\d{4}\b|-7234017283807\d{4}|0xfefefefe|-143165\d{4}\b|-614891469123651\d{4}",
    r"|-109479\d{4}\b|-470211123447498\d{4}|0xbebebebe",
);

pub struct Checked {
    pub program: Program,
    pub has_sanitizers: bool,
    /// What this machine cannot check.
    pub note: Option<String>,
}

impl Checked {
    /// `None` if it does not compile.
    pub fn build(recipe: &Recipe, memory_mb: u64, cache: &Cache) -> Result<Option<Checked>> {
        let works = |flags: &[&str]| works(recipe.language, flags, cache);
        let has_both = works(&[&SANITIZERS[..], &PATTERN].concat())?;
        let has_sanitizers = has_both || works(&SANITIZERS)?;
        let has_pattern = has_both || works(&PATTERN)?;
        let checks = match has_sanitizers {
            true => &SANITIZERS[..],
            false if works(&TRAPS)? => &TRAPS,
            false => &[],
        };
        let pattern = if has_pattern { &PATTERN[..] } else { &[] };
        let mut recipe = recipe.clone().with_flags(&[&PLAIN, checks, pattern].concat());
        let options = format!(
            "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:\
             max_allocation_size_mb={memory_mb}"
        );
        recipe.environment.push(("ASAN_OPTIONS", options));
        let note = match (has_sanitizers, has_pattern) {
            (false, _) => Some(say!("note-no-sanitizer")),
            (true, false) => Some(say!("note-no-pattern")),
            (true, true) => None,
        };
        let built = attempt(&recipe, cache)?;
        Ok(built.map(|built| Checked { program: built.program, has_sanitizers, note }))
    }
}

/// The undefined behaviour that C or C++ shows in this call, when its `recipe` is built again.
pub fn by_the_sanitizers(
    sources: &Sources,
    recipe: &Recipe,
    call: &Call,
    cache: &Cache,
) -> Result<Option<Remark>> {
    let memory_mb = call.limits.memory_bytes >> 20;
    let built = recipe.language.is_c_or_cpp().then(|| Checked::build(recipe, memory_mb, cache));
    let Some(checked) = built.transpose()?.flatten() else { return Ok(None) };
    let limits =
        &Limits { memory_bytes: call.limits.memory_bytes + SANITIZER_BYTES, ..*call.limits };
    let stderr = checked.program.run(&Call { limits, ..*call })?.stderr;
    Ok(in_sanitizers_report(sources, &stderr, memory_mb))
}

/// What a sanitizer has reported. Its own troubles, and the larger frames that it needs, count for
/// nothing.
pub fn in_sanitizers_report(sources: &Sources, stderr: &str, memory_mb: u64) -> Option<Remark> {
    let (find, frames) = (|pattern: &str| regex(pattern).captures(stderr), frames(sources, stderr));
    let fault = if find(&format!("runtime error: .*({PATTERN_VALUES})")).is_some() {
        remark!("fault-unset-here")
    } else if let Some(it) = find(r"signed integer overflow: (.*) cannot be .* type '(.*?)'") {
        remark!("fault-overflow", sum = &it[1], kind = &it[2])
    } else if let Some(it) = find(r"index (\S+) out of bounds for type '.*?\[(\d+)\]") {
        remark!("fault-index", index = &it[1], size = &it[2])
    } else if let Some(it) = find(r"index (\S+) out of bounds") {
        remark!("fault-index-of-any", index = &it[1])
    } else if let Some(it) = find(r"shift exponent (\S+) is") {
        remark!("fault-shift", places = &it[1])
    } else if let Some(it) = find(r"(\S+) is outside the range of representable .* type '(.*?)'") {
        remark!("fault-conversion", value = &it[1], kind = &it[2])
    } else if find("division by zero").is_some() {
        remark!("fault-division")
    } else if find("end of a value-returning function").is_some() {
        remark!("fault-missing-return")
    } else if let Some(it) = find("runtime error: (.*)") {
        remark!("fault-other", report = &it[1])
    } else if let Some(it) = find("requested allocation size 0x([0-9a-f]+)") {
        let mb = u64::from_str_radix(&it[1], 16).ok()? >> 20;
        remark!("risk-reserved", mb = mb, limit = memory_mb)
    } else if find(r"AddressSanitizer: \S*(buffer-|use-after|SEGV)|Assertion .* failed").is_some() {
        frames.first().map(|_| remark!("fault-address"))?
    } else {
        return None;
    };
    Some(match frames.first() {
        Some(frame) => frame.place(fault),
        None => fault,
    })
}

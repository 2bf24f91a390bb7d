//! A second build of C or C++, which stops at undefined behaviour.

use super::report::Remark;
use super::search::SHRINK_TIME;
use super::{Hearing, Made, SANITIZER_BYTES, warnings};
use anyhow::Result;
use hanoi_messages::say;
use hanoi_run::build::Program;
use hanoi_run::hunt::Trial;
use hanoi_run::outcome::{Outcome, Verdict};
use hanoi_run::pipeline::Pipeline;
use hanoi_source::regex;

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
/// How much slower that build may be.
const SLOWDOWN: u32 = 4;

pub struct Checked {
    program: Program,
    has_sanitizers: bool,
    /// What this machine cannot check.
    pub note: Option<String>,
}

impl Hearing<'_> {
    /// `None` if it does not compile.
    pub fn checked_build(&self, made: &Made) -> Result<Option<Checked>> {
        let works = |flags: &[&str]| self.workshop.works(made.source.language, flags);
        let has_both = works(&[&SANITIZERS[..], &PATTERN].concat())?;
        let has_sanitizers = has_both || works(&SANITIZERS)?;
        let has_pattern = has_both || works(&PATTERN)?;
        let checks = match has_sanitizers {
            true => &SANITIZERS[..],
            false if works(&TRAPS)? => &TRAPS,
            false => &[],
        };
        let pattern = if has_pattern { &PATTERN[..] } else { &[] };
        let mut recipe = made.recipe.clone().with_flags(&[&PLAIN, checks, pattern].concat());
        let options = format!(
            "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:\
             max_allocation_size_mb={}",
            self.memory_mb
        );
        recipe.environment.push(("ASAN_OPTIONS", options));
        let note = match (has_sanitizers, has_pattern) {
            (false, _) => Some(say!("note-no-sanitizer")),
            (true, false) => Some(say!("note-no-pattern")),
            (true, true) => None,
        };
        let built = self.workshop.attempt(&recipe)?;
        Ok(built.map(|built| Checked { program: built.program, has_sanitizers, note }))
    }

    pub fn pipeline_of<'a>(&'a self, checked: &'a Checked) -> Pipeline<'a> {
        let mut pipeline = self.pipeline.trying(&checked.program);
        pipeline.rules.time *= SLOWDOWN;
        pipeline.rules.memory_bytes += SANITIZER_BYTES;
        pipeline
    }

    /// The first fault that the samples show in a program that passes them, and a note on what
    /// was not checked.
    pub fn sanitize(&self, made: &Made) -> Result<(Option<Remark>, Option<String>)> {
        let Some(checked) = self.checked_build(made)? else {
            return Ok((None, Some(say!("note-no-sanitizer"))));
        };
        let pipeline = self.pipeline_of(&checked);
        let fault = |outcome: &Outcome| match outcome.verdict() {
            Verdict::RuntimeError if !checked.has_sanitizers => Some(say!("fault-trapped").into()),
            Verdict::RuntimeError => reported(&outcome.stderr, made, self.memory_mb),
            // A missing `return` explains it as well, and has been named.
            Verdict::WrongAnswer if warnings::sure(made).is_empty() => {
                Some(Remark::at(warnings::maybe_unset(made), say!("fault-unset-somewhere")))
            }
            _ => None,
        };
        for test in self.samples()? {
            let trial = Trial { test: test.clone(), outcome: pipeline.run(test)?, index: None };
            if trial.outcome.verdict() == Verdict::TimeLimit {
                return Ok((None, Some(say!("note-sanitizer-too-slow"))));
            }
            if fault(&trial.outcome).is_some() {
                let shrink =
                    || pipeline.shrink(self.plan, &trial, SHRINK_TIME, |it| fault(it).is_some());
                let smallest = self.hunts().then(shrink).transpose()?.flatten().unwrap_or(trial);
                return Ok((
                    fault(&smallest.outcome).map(|it| it.on(&smallest.test)).transpose()?,
                    None,
                ));
            }
        }
        Ok((None, checked.note.clone()))
    }
}

/// What a sanitizer has reported. Its own troubles, and the larger frames that it needs, count for
/// nothing.
pub fn reported(stderr: &str, made: &Made, memory_mb: u64) -> Option<Remark> {
    let find = |pattern: &str| regex(pattern).captures(stderr);
    let place = find(&format!(r"{}:(\d+)", regex_lite::escape(&made.source.shown)));
    let line = place.and_then(|found| found[1].parse().ok());
    let text = if find(&format!("runtime error: .*({PATTERN_VALUES})")).is_some() {
        say!("fault-unset-here")
    } else if let Some(it) = find(r"signed integer overflow: (.*) cannot be .* type '(.*?)'") {
        say!("fault-overflow", sum = &it[1], kind = &it[2])
    } else if let Some(it) = find(r"index (\S+) out of bounds for type '.*?\[(\d+|\*)\]") {
        say!("fault-index", index = &it[1], size = &it[2])
    } else if let Some(it) = find(r"shift exponent (\S+) is") {
        say!("fault-shift", places = &it[1])
    } else if let Some(it) = find(r"(\S+) is outside the range of representable .* type '(.*?)'") {
        say!("fault-conversion", value = &it[1], kind = &it[2])
    } else if find("division by zero").is_some() {
        say!("fault-division")
    } else if find("end of a value-returning function").is_some() {
        say!("fault-missing-return")
    } else if let Some(it) = find("runtime error: (.*)") {
        say!("fault-other", report = &it[1])
    } else if let Some(it) = find("requested allocation size 0x([0-9a-f]+)") {
        let mb = u64::from_str_radix(&it[1], 16).ok()? >> 20;
        say!("risk-reserved", mb = mb, limit = memory_mb)
    } else if find(r"AddressSanitizer: \S*(buffer-|use-after|SEGV)|Assertion .* failed").is_some() {
        line.map(|_| say!("fault-address"))?
    } else {
        return None;
    };
    Some(Remark::at(line, text))
}

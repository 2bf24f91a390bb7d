//! The memory that a compiled program reserves for its global arrays, touched or not.

use crate::remark;
use crate::remark::Remark;
use hanoi_run::build::Program;
use hanoi_source::{Source, Syntax};
use object::{Object, ObjectSection, ObjectSymbol};

/// A risk if they pass the limit. The binary is asked, since only GCC would tell their sizes.
pub fn risk(program: &Program, source: &Source, limit_mb: u64) -> Option<Remark> {
    let bytes = std::fs::read(program.recipe_and_folder()?.1.join("main.exe")).ok()?;
    let binary = object::File::parse(&*bytes).ok()?;
    let zeroed = binary.sections().filter(|it| it.kind().is_bss()).map(|it| it.size());
    let mb = Some(zeroed.fold(0, u64::saturating_add) >> 20).filter(|&mb| mb > limit_mb)?;
    // Not every system's symbols have a size, and C++ puts letters before a static one's name.
    let largest = binary.symbols().filter(|it| it.size() > 1 << 20).max_by_key(|it| it.size());
    let symbol = largest.and_then(|it| it.name().ok()).unwrap_or_default();
    let arrays = source.nodes().filter(|it| it.kind() == "array_declarator");
    let named = arrays.filter_map(|it| Some((source.name_of(it)?, it.line())));
    let array = named.filter(|it| symbol.ends_with(it.0)).max_by_key(|it| it.0.len());
    Some(remark!("risk-reserved", mb = mb, limit = limit_mb).at_line(array.map(|it| it.1)))
}

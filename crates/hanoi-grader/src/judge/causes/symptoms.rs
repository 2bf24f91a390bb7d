//! Habits that a compiler's or an interpreter's own message gives away, or a program's silence.

use crate::remark;
use crate::remark::Remark;
use hanoi_source::Source;

/// Why a program that ends well has printed nothing.
pub fn of_silence(source: &Source) -> Option<Remark> {
    let writer = source.line_of(r"\bnew\s+(Print|Buffered)Writer\b");
    if writer.is_some() && !source.has(r"\.\s*(flush|close)\b|\btry\s*\(") {
        return Some(remark!("cause-never-flushed").at_line(writer));
    }
    let file = source.line_of(r"\b([io]fstream|fopen)\b")?;
    Some(remark!("cause-missing-file").at_line(file))
}

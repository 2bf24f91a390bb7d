//! A system on which no confinement has been shown to hold, or a build without the feature.

use super::Cell;
use std::io;
use std::process::Command;

pub fn holds() -> bool {
    false
}

pub fn enclose(cell: &Cell, _: &mut Command) -> io::Result<()> {
    _ = (&cell.readable, &cell.streams, cell.output_bytes);
    Err(io::ErrorKind::Unsupported.into())
}

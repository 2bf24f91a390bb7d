//! Runs a solution on stdin and stdout, and turns its result into an exit code.

use super::input::Input;
use crate::Result;
use std::cell::RefCell;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::rc::Rc;

/// Runs `solve` on stdin and stdout, then exits.
///
/// | outcome | stderr | exit code |
/// | --- | --- | --- |
/// | solved, or the reader of stdout went away | nothing | 0 |
/// | solved, with tokens left over | a warning, if they had already arrived | 0 |
/// | a read or write failed | the cause | 1 |
/// | bad input | the line and the cause, after the answers already due | 2 |
pub fn run(solve: fn(&mut Input, &mut Output) -> Result<()>) -> ! {
    let buffer = Rc::new(RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout())));
    let mut input = Input::new(Prompt(Output(buffer.clone())));
    let mut output = Output(buffer);
    let solved = solve(&mut input, &mut output);
    input.text.ended = true;
    let (code, label, error) = match output.flush().and(solved) {
        Ok(()) if input.has_more().unwrap_or(false) => {
            (0, "warning", input.expected("no more input"))
        }
        Ok(()) => std::process::exit(0),
        Err(error) => match error.kind() {
            ErrorKind::BrokenPipe => std::process::exit(0),
            ErrorKind::InvalidData => (2, "error", error),
            _ => (1, "error", error),
        },
    };
    let _ = writeln!(io::stderr(), "{}: {}", label, error);
    std::process::exit(code)
}

/// Buffered stdout.
pub struct Output(Rc<RefCell<BufWriter<io::Stdout>>>);

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes).map_err(|error| failed("write the output", error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush().map_err(|error| failed("write the output", error))
    }
}

/// Stdin that shows the answers so far before it waits for more.
struct Prompt(Output);

impl Read for Prompt {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.flush()?;
        io::stdin().read(bytes).map_err(|error| failed("read the input", error))
    }
}

fn failed(action: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot {}: {}", action, error))
}

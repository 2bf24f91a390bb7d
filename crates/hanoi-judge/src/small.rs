//! The reader for judges: a line at a time, on `std` alone.

use super::{Error, Result};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Runs `solve` on stdin and stdout, and exits with 2 and a message if it fails.
pub fn run(solve: fn(&mut Input, &mut Output) -> Result<()>) -> ! {
    if let Err(error) = solve_and_flush(solve) {
        eprintln!("error: {}", error);
        std::process::exit(2);
    }
    std::process::exit(0)
}

/// Prints the answers that are due even if `solve` fails.
fn solve_and_flush(solve: fn(&mut Input, &mut Output) -> Result<()>) -> Result<()> {
    let mut input = Input::new(io::stdin());
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout());
    let solved = solve(&mut input, &mut output);
    output.flush()?;
    solved
}

/// Buffered stdout.
pub type Output = BufWriter<io::Stdout>;

/// A reader of blank-separated tokens.
pub struct Input {
    source: BufReader<Box<dyn Read>>,
    // The input so far, and how many of its bytes have been taken as tokens.
    text: String,
    taken: usize,
}

impl Input {
    /// Reads from `source`.
    pub fn new(source: impl Read + 'static) -> Input {
        Input { source: BufReader::new(Box::new(source)), text: String::new(), taken: 0 }
    }

    /// The next token, or "" at the end. A byte-order mark before it is skipped.
    fn token(&mut self) -> Result<&str> {
        loop {
            let rest = &self.text[self.taken..];
            let rest = rest.trim_start_matches(|c| is_blank(c) || c == '\u{feff}');
            let start = self.text.len() - rest.len();
            let length = rest.bytes().take_while(|&byte| !is_blank(byte.into())).count();
            self.taken = start + length;
            if length > 0 || !self.read_lines()? {
                return Ok(&self.text[start..self.taken]);
            }
        }
    }

    /// Reads a line or more, and says whether there was any.
    fn read_lines(&mut self) -> Result<bool> {
        if self.source.read_line(&mut self.text)? == 0 {
            return Ok(false);
        }
        // Whole lines that came with that one are taken at once, which is twice as fast.
        if let Some(end) = self.source.buffer().iter().rposition(|&byte| byte == b'\n') {
            self.source.by_ref().take(end as u64).read_to_string(&mut self.text)?;
        }
        Ok(true)
    }

    /// Whether another token follows.
    pub fn has_more(&mut self) -> Result<bool> {
        let length = self.token()?.len();
        self.taken -= length;
        Ok(length > 0)
    }

    /// Whether another case follows, rather than `sentinel` or the end of the input.
    pub fn has_more_before(&mut self, sentinel: &str) -> Result<bool> {
        let start = self.taken;
        for end in sentinel.split(' ') {
            let token = self.token()?;
            let matches = token == end || (end == "0" && token.parse() == Ok(0));
            if !matches && !token.is_empty() {
                // These tokens start a case, so they are read again.
                self.taken = start;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The next token as a number in `range`, called `name` in the error.
    pub fn number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd,
    {
        let token = self.token()?;
        match token.parse() {
            Ok(value) if range.contains(&value) => Ok(value),
            _ => Err(Error::new(ErrorKind::InvalidData, format!("{:?} cannot be {}", token, name))),
        }
    }

    /// The next token, or `None` if there is none or it is over 1,024 bytes long.
    pub fn word(&mut self) -> Result<Option<&str>> {
        Ok(self.plain_token()?.filter(|token| token.len() <= 1024))
    }

    /// The next token, which must have a number of characters in `lengths`.
    pub fn word_of(&mut self, name: &str, lengths: RangeInclusive<usize>) -> Result<&str> {
        let token = self.plain_token()?.filter(|token| lengths.contains(&token.chars().count()));
        // Only the length is kept, so that the error can borrow the reader.
        match token.map(str::len) {
            Some(bytes) => Ok(&self.text[self.taken - bytes..self.taken]),
            None => Err(self.expected(&format!("{} of a length in {:?}", name, lengths))),
        }
    }

    /// The next token, or `None` at the end or if it is not what it looks like.
    fn plain_token(&mut self) -> Result<Option<&str>> {
        let token = self.token()?;
        if token.is_empty() || token.contains(is_misleading) {
            return Ok(None);
        }
        Ok(Some(token))
    }

    /// The error for a last token that is not `what` it should be.
    pub fn expected(&self, what: &str) -> Error {
        self.error(&format!("expected {}", what))
    }

    /// The error for input that breaks the format.
    pub fn error(&self, message: &str) -> Error {
        Error::new(ErrorKind::InvalidData, message.to_string())
    }
}

/// Whether a character parts two tokens. Ctrl-Z does, as it ends some judges' files.
fn is_blank(c: char) -> bool {
    c.is_ascii_whitespace() || c == '\x1a'
}

/// Whether a character in a token is a blank, a zero-width one or a full-width form.
fn is_misleading(c: char) -> bool {
    let zero_width = ('\u{200b}'..='\u{200f}').contains(&c) || c == '\u{2060}' || c == '\u{feff}';
    let full_width = ('\u{ff00}'..='\u{ff5e}').contains(&c);
    c.is_whitespace() || zero_width || full_width
}

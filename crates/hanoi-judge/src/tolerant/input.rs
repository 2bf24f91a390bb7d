//! Characters to tokens, and tokens to checked values.

use super::text::Text;
use crate::{Error, Result};
use std::fmt::Display;
use std::io::{ErrorKind, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The bytes after which a token is given up, so that an endless one is refused.
const LONGEST_TOKEN: usize = 1024;

/// A reader of blank-separated tokens.
///
/// ```
/// let mut input = hanoi_judge::Input::new("+3 004".as_bytes());
/// assert_eq!(input.number("n", 0..=9).unwrap(), 3);
/// assert!(input.number("m", 0..=3).is_err());
/// ```
pub struct Input {
    pub(crate) text: Text<Box<dyn Read>>,
    token: String,
    // The token has been looked at but not taken.
    pending: bool,
    // Tokens that looked like the start of a sentinel, with their lines, the next one last.
    put_back: Vec<(String, u64)>,
    token_line: u64,
    line: u64,
}

impl Input {
    /// Reads from `source`, decoded as [`Text`].
    pub fn new(source: impl Read + 'static) -> Input {
        let text = Text::new(Box::new(source) as Box<dyn Read>);
        Input {
            text,
            token: String::new(),
            pending: false,
            put_back: Vec::new(),
            token_line: 1,
            line: 1,
        }
    }

    /// Whether another token follows.
    pub fn has_more(&mut self) -> Result<bool> {
        if !self.pending {
            if let Some((token, line)) = self.put_back.pop() {
                self.token = token;
                self.token_line = line;
            } else {
                self.token.clear();
                self.read_token(LONGEST_TOKEN)?;
            }
            self.pending = !self.token.is_empty();
        }
        Ok(self.pending)
    }

    /// Reads on to the end of the token, or until it is over `limit` bytes long.
    fn read_token(&mut self, limit: usize) -> Result<()> {
        while self.token.len() <= limit {
            match self.text.read_char()? {
                Some(blank @ ' ') | Some(blank @ '\n') => {
                    self.line += u64::from(blank == '\n');
                    if !self.token.is_empty() {
                        break;
                    }
                }
                Some(found) => {
                    self.token.push(found);
                    self.token_line = self.line;
                }
                None => break,
            }
        }
        Ok(())
    }

    /// Whether another case follows, rather than `sentinel` or the end of the input.
    ///
    /// The sentinel's tokens are parted by one space, and its `0` stands for `00` and `+0` too.
    /// It is taken if it is there. A case that only starts like it is left whole.
    ///
    /// ```
    /// let mut input = hanoi_judge::Input::new("0 4\n0 0".as_bytes());
    /// let mut cases = Vec::new();
    /// while input.has_more_before("0 0")? {
    ///     cases.push((input.number("n", 0..=9)?, input.number("p", 4..=9)?));
    /// }
    /// assert_eq!(cases, [(0, 4)]);
    /// # Ok::<(), hanoi_judge::Error>(())
    /// ```
    pub fn has_more_before(&mut self, sentinel: &str) -> Result<bool> {
        let mut seen = Vec::new();
        for end in sentinel.split(' ') {
            if !self.has_more()? {
                break;
            }
            let matches = self.token == end || (end == "0" && self.token.parse() == Ok(0));
            if !matches && seen.is_empty() {
                return Ok(true);
            }
            seen.push((self.token.clone(), self.token_line));
            self.pending = false;
            if !matches {
                self.put_back.extend(seen.into_iter().rev());
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The next token as a number in `range`, called `name` in the error.
    pub fn number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let value = self.word()?.and_then(|token| token.parse().ok());
        value.filter(|value| range.contains(value)).ok_or_else(|| {
            let (low, high) = (range.start(), range.end());
            self.expected(&format!("{} (a whole number from {} to {})", name, low, high))
        })
    }

    /// The next token, or `None` if there is none or it is over 1,024 bytes long.
    ///
    /// Refuse a `None`, or a token that makes no sense, with [`Input::expected`].
    pub fn word(&mut self) -> Result<Option<&str>> {
        let usable = self.has_more()? && self.token.len() <= LONGEST_TOKEN;
        self.pending = false;
        Ok(if usable { Some(&self.token) } else { None })
    }

    /// The next token, which must have a number of characters in `lengths`, however large.
    pub fn word_of(&mut self, name: &str, lengths: RangeInclusive<usize>) -> Result<&str> {
        let (least, most) = (*lengths.start(), *lengths.end());
        if self.has_more()? && self.token.len() > LONGEST_TOKEN {
            // No character has more than four bytes.
            self.read_token(most.saturating_mul(4))?;
        }
        if std::mem::take(&mut self.pending) && lengths.contains(&self.token.chars().count()) {
            return Ok(&self.token);
        }
        Err(self.expected(&match (least, most) {
            (1, 1) => format!("{} (one character)", name),
            _ if least == most => format!("{} ({} characters)", name, most),
            _ => format!("{} ({} to {} characters)", name, least, most),
        }))
    }

    /// The error for a last token that is not `what` it should be.
    pub fn expected(&self, what: &str) -> Error {
        let found = match self.token.char_indices().nth(48) {
            Some((end, _)) if self.token.len() > LONGEST_TOKEN => {
                format!("{:?}... (over {} bytes)", &self.token[..end], LONGEST_TOKEN)
            }
            Some((end, _)) => format!("{:?}...", &self.token[..end]),
            None if self.token.is_empty() => "the end of the input".to_string(),
            None => format!("{:?}", self.token),
        };
        self.error(&format!("expected {}, found {}", what, found))
    }

    /// An error that names the line of the last token.
    pub fn error(&self, message: &str) -> Error {
        Error::new(ErrorKind::InvalidData, format!("line {}: {}", self.token_line, message))
    }
}

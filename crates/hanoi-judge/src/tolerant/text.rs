//! Bytes to plain characters, however they were saved, pasted or typed.

use std::io::{self, BufRead, BufReader, Read};

/// Reads text as plain characters.
///
/// Every line end becomes `\n`, every other blank and Ctrl-Z a space, and full-width forms their
/// ASCII twins. Zero-width characters vanish, so the text is what a person saw.
///
/// It takes UTF-8, or UTF-16 with its mark, turns bytes that are no character into U+FFFD, and
/// never waits for more than the character that it returns.
///
/// ```
/// let mut text = hanoi_judge::Text::new("\u{feff}\u{ff13}\r\n".as_bytes());
/// assert_eq!(text.read_char()?, Some('3'));
/// assert_eq!(text.read_char()?, Some('\n'));
/// assert_eq!(text.read_char()?, None);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Text<R> {
    source: BufReader<R>,
    decoder: encoding_rs::Decoder,
    decoded: String,
    taken: usize,
    after_cr: bool,
    // Once set, only what has already arrived is read.
    pub(crate) ended: bool,
}

impl<R: Read> Text<R> {
    /// Reads from `source`, through a buffer of its own.
    pub fn new(source: R) -> Text<R> {
        Text {
            source: BufReader::with_capacity(1 << 16, source),
            decoder: encoding_rs::UTF_8.new_decoder(),
            decoded: String::new(),
            taken: 0,
            after_cr: false,
            ended: false,
        }
    }

    /// The next character, or `None` at the end.
    #[inline(always)]
    pub fn read_char(&mut self) -> io::Result<Option<char>> {
        loop {
            let found = match self.decoded[self.taken..].chars().next() {
                Some(found) => found,
                None if self.ended => return Ok(None),
                None => {
                    self.decoded.clear();
                    self.taken = 0;
                    self.decode_more()?;
                    continue;
                }
            };
            self.taken += found.len_utf8();
            let after_cr = std::mem::replace(&mut self.after_cr, found == '\r');
            return Ok(Some(match found {
                ' '..='~' => found,
                '\n' if after_cr => continue,
                '\n' | '\r' => '\n',
                '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => continue,
                '\u{ff01}'..='\u{ff5e}' => (found as u32 - 0xfee0) as u8 as char,
                _ if found.is_whitespace() || found == '\x1a' => ' ',
                _ => found,
            }));
        }
    }

    /// Decodes the bytes that one read brings.
    fn decode_more(&mut self) -> io::Result<()> {
        let bytes = self.source.fill_buf()?;
        self.ended = bytes.is_empty();
        self.decoded.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let (_, read, _) = self.decoder.decode_to_string(bytes, &mut self.decoded, self.ended);
        self.source.consume(read);
        Ok(())
    }
}

//! Remembers what each line was read as. A list has few different lines, apart from their steps,
//! so nearly all of them are looked up and not parsed.

use crate::line::Claim;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// These bound the memory.
const MOST_LINES: usize = 1 << 15;
const LONGEST_LINE: usize = 256;
const SLOT_BITS: u32 = 10;

#[derive(Default)]
pub struct Memo {
    /// By the bytes of a line with its end. A step is cut out, and a NUL marks its place.
    claims: FxHashMap<Box<[u8]>, Claim>,
    /// Which of a line's numbers is its step, and what to add to count from 1.
    step: Option<(usize, u64)>,
    key: Vec<u8>,
    /// Lines of up to eight bytes, each as one number, in the slot that its hash picks.
    short: Vec<Option<(u64, Claim)>>,
}

impl Memo {
    pub fn insert(&mut self, line: &[u8], claim: Claim, steps_from_zero: bool) {
        if self.claims.len() >= MOST_LINES || line.len() > LONGEST_LINE {
            return;
        }
        let Some(step) = claim.step else {
            self.claims.insert(line.into(), claim);
            return;
        };
        let offset = u64::from(steps_from_zero);
        let mut equal = numbers(line)
            .enumerate()
            .filter(|(_, place)| value(&line[place.clone()]) == Some(step - offset));
        // Where two numbers are equal, either might be the step.
        if let (Some((index, place)), None) = (equal.next(), equal.next()) {
            self.step = Some((index, offset));
            self.claims
                .insert([&line[..place.start], b"\0", &line[place.end..]].concat().into(), claim);
        }
    }

    pub fn get(&mut self, line: &[u8]) -> Option<Claim> {
        let Some((index, offset)) = self.step else { return self.claims.get(line).copied() };
        let place = numbers(line).nth(index)?;
        self.key.clear();
        self.key.extend_from_slice(&line[..place.start]);
        self.key.push(0);
        self.key.extend_from_slice(&line[place.end..]);
        let claim = self.claims.get(&self.key[..])?;
        Some(Claim { step: Some(value(&line[place])?.checked_add(offset)?), ..*claim })
    }

    /// Offers the known lines that `bytes` starts with, until `take` refuses one. Returns how many
    /// bytes were taken.
    #[inline]
    pub fn run(&mut self, bytes: &[u8], mut take: impl FnMut(&Claim) -> bool) -> usize {
        self.short.resize(1 << SLOT_BITS, None);
        let mut rest = bytes;
        while let Some(end) = memchr::memchr(b'\n', &rest[..rest.len().min(LONGEST_LINE)]) {
            let (line, after) = rest.split_at(end + 1);
            let Some(claim) = self.get(line).filter(&mut take) else { break };
            rest = after;
            if line.len() <= 8 && claim.step.is_none() {
                let word = line.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
                self.short[slot(word)] = Some((word, claim));
                rest = self.run_short(rest, line.len(), &mut take);
            }
        }
        bytes.len() - rest.len()
    }

    /// The next lines are most likely as long as the last, which spares the search for their ends.
    #[inline(never)]
    fn run_short<'a>(
        &self,
        mut rest: &'a [u8],
        length: usize,
        mut take: impl FnMut(&Claim) -> bool,
    ) -> &'a [u8] {
        let (slots, mask) = (&self.short[..1 << SLOT_BITS], u64::MAX >> (64 - 8 * length));
        while let Some(word) = rest.first_chunk().map(|word| u64::from_le_bytes(*word) & mask)
            && let Some((known, claim)) = &slots[slot(word)]
            && *known == word
            && take(claim)
        {
            rest = &rest[length.min(8)..];
        }
        rest
    }
}

#[inline]
fn slot(word: u64) -> usize {
    (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize
}

/// The places of the runs of digits.
fn numbers(line: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].iter().position(u8::is_ascii_digit)?;
        end = start + line[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        Some(start..end)
    })
}

fn value(digits: &[u8]) -> Option<u64> {
    digits
        .iter()
        .try_fold(0u64, |value, digit| value.checked_mul(10)?.checked_add((digit - b'0').into()))
}

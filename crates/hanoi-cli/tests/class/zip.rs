//! Writes zips byte by byte, since a library refuses to write most of what is tried here.

const MARKED_AS_UTF_8: u16 = 1 << 11;

#[derive(Clone)]
pub struct Entry {
    pub name: Vec<u8>,
    pub data: Vec<u8>,
    pub flags: u16,
    pub method: u16,
    /// What it claims to unpack to.
    pub size: u32,
    pub mode: u32,
}

pub fn file(name: &str, data: impl AsRef<[u8]>) -> Entry {
    Entry { flags: MARKED_AS_UTF_8, ..unmarked(name.as_bytes(), data) }
}

/// As Windows writes a name: in its own code page, without saying which.
pub fn unmarked(name: &[u8], data: impl AsRef<[u8]>) -> Entry {
    let data = data.as_ref().to_vec();
    Entry { name: name.into(), size: data.len() as u32, data, flags: 0, method: 0, mode: 0o100_644 }
}

/// Seven megabytes that unpack to a gigabyte: a zero, and then ever again "repeat the last 258".
pub fn bomb(name: &str) -> Entry {
    let (start, repeat, times) = ("11000110000", "1100010100000", 1 << 19);
    let bytes = |bits: String| {
        let byte = |bits: &[u8]| bits.iter().rfold(0, |byte, bit| byte << 1 | bit & 1);
        Vec::from_iter(bits.as_bytes().chunks(8).map(byte))
    };
    let data = [bytes(format!("{start}{repeat}")), bytes(repeat.repeat(8)).repeat(times), vec![0]];
    Entry { method: 8, size: 1 + 258 * (1 + 8 * times as u32), ..file(name, data.concat()) }
}

pub fn zip(entries: impl IntoIterator<Item = Entry>) -> Vec<u8> {
    let (mut body, mut index, mut count) = (Vec::new(), Vec::new(), 0u16);
    for Entry { name, data, flags, method, size, mode } in entries {
        let facts = [
            &[20, flags, method, 0, 0x21].map(u16::to_le_bytes).concat()[..],
            &[crc32fast::hash(&data), data.len() as u32, size].map(u32::to_le_bytes).concat(),
            &[name.len() as u16, 0].map(u16::to_le_bytes).concat(),
        ]
        .concat();
        let place = [mode << 16, body.len() as u32].map(u32::to_le_bytes).concat();
        index.extend([&b"PK\x01\x02\x14\x03"[..], &facts, &[0; 6], &place, &name].concat());
        body.extend([&b"PK\x03\x04"[..], &facts, &name, &data].concat());
        count += 1;
    }
    let counts = [0, 0, count, count].map(u16::to_le_bytes).concat();
    let place = [index.len() as u32, body.len() as u32].map(u32::to_le_bytes).concat();
    [&body[..], &index, b"PK\x05\x06", &counts, &place, &[0; 2]].concat()
}

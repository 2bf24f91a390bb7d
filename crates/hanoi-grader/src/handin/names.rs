//! Files' names, from the bytes that a disk or an archive holds.

use hanoi_source::{Encoding, decode};
use itertools::Itertools;
use std::collections::hash_map::{Entry, HashMap};

/// Names as text, each given with whether it is marked as UTF-8. Different bytes give different
/// text. One short name says too little about its encoding, so all are looked at together.
pub fn decoded(names: &[(&[u8], bool)], encoding: Option<&'static Encoding>) -> Vec<String> {
    // A character in GBK is often a valid two-byte one of UTF-8 too, but hardly ever a longer one.
    let is_in_doubt = |&(name, is_marked): &(&[u8], bool)| match str::from_utf8(name) {
        Ok(text) => !is_marked && !text.is_ascii() && text.chars().all(|it| it.len_utf8() < 3),
        Err(_) => true,
    };
    let in_doubt = names.iter().filter(|name| is_in_doubt(name)).map(|&(name, _)| name);
    let together = in_doubt.collect_vec().join(&b'\n');
    let encoding = decode(&together, encoding).1;
    let text =
        |name: &(&[u8], bool)| match is_in_doubt(name).then(|| decode(name.0, Some(encoding))) {
            None => String::from_utf8_lossy(name.0).into(),
            Some((text, _, false)) => text,
            Some(_) => name.0.escape_ascii().to_string().replace("\\x", "%"),
        };
    names.iter().map(text).collect()
}

/// A name that every system takes for a plain file's, and no compiler for a flag.
pub fn plain(name: &str) -> String {
    let is_special = |at, it: char| {
        it.is_control() || r#"/\:*?"<>|{}"#.contains(it) || at == 0 && "-@.".contains(it)
    };
    let name = name.char_indices().map(|(at, it)| if is_special(at, it) { '_' } else { it });
    let (name, stem) = (String::from_iter(name.clone()), name.take_while(|&it| it != '.'));
    let stem = String::from_iter(stem).to_lowercase();
    let port = stem.strip_suffix(|it: char| it.is_ascii_digit());
    let is_a_device =
        ["con", "prn", "aux", "nul"].contains(&&*stem) || matches!(port, Some("com" | "lpt"));
    if is_a_device { format!("_{name}") } else { name }
}

/// The names, with a number after each that an earlier one has in any letter case.
pub fn distinct(names: Vec<String>) -> Vec<String> {
    let mut taken = names.iter().map(|name| (name.to_lowercase(), 0)).collect::<HashMap<_, _>>();
    let mut numbered = |name: String| loop {
        let uses = taken.entry(name.to_lowercase()).and_modify(|uses| *uses += 1).or_default();
        if *uses == 1 {
            return name;
        }
        let numbered = format!("{name} ({uses})");
        if let Entry::Vacant(free) = taken.entry(numbered.to_lowercase()) {
            free.insert(1);
            return numbered;
        }
    };
    names.into_iter().map(&mut numbered).collect()
}

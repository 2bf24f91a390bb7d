//! What is overlooked here in how a source was saved, and may not be elsewhere.

use crate::recipe::coding_line;
use hanoi_messages::say;
use hanoi_run::Language;
use hanoi_source::{Source, Sources};

pub fn notes_on_saving(sources: &Sources) -> Vec<String> {
    let note = |source: &Source| {
        let (file, encoding) = (&source.shown, source.encoding.name());
        match source.language {
            Language::Cpp if Language::of_file(file.as_ref()) == Some(Language::C) => {
                Some(say!("note-cpp-as-c", file = file))
            }
            Language::Python
                if encoding != "UTF-8"
                    && !source.text.is_ascii()
                    && coding_line(source).is_none() =>
            {
                Some(say!("note-python-encoding", file = file))
            }
            // A few characters of GBK are too few to be known for what they are.
            _ if source.garbled || source.is_guessed && encoding != "GBK" => {
                Some(say!("note-source-garbled", file = file, encoding = encoding))
            }
            _ => None,
        }
    };
    sources.files.iter().filter_map(note).collect()
}

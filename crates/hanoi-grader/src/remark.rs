//! A cause or a risk: what is amiss with a program, and where.

use anyhow::Result;
use hanoi_run::excerpt::{escape_start, head};
use hanoi_run::test::Test;
use hanoi_source::{Source, Sources};

/// A [`Remark`] from a message, as `say!` gives a sentence. Its code is the message's id without
/// the first word, so that id is part of the JSON and must stay.
#[macro_export]
macro_rules! remark {
    ($id:literal $($values:tt)*) => {
        $crate::Remark::new($id, ::hanoi_messages::say!($id $($values)*))
    };
}

#[derive(Clone, Debug)]
pub struct Remark {
    /// The same in every language and release.
    pub code: &'static str,
    pub text: String,
    /// The source that `line` is in, if that is not the submission's main one.
    pub file: Option<String>,
    pub line: Option<usize>,
    /// The start of an input that shows it.
    pub input: Option<String>,
}

impl Remark {
    #[doc(hidden)]
    pub fn new(id: &'static str, text: String) -> Remark {
        let code = id.split_once('-').map_or(id, |(_, code)| code);
        Remark { code, text, file: None, line: None, input: None }
    }

    /// At a line of one of these sources.
    pub fn at(self, sources: &Sources, source: &Source, line: usize) -> Remark {
        let file = Some(source.shown.clone()).filter(|it| *it != sources.main().shown);
        Remark { file, line: Some(line), ..self }
    }

    pub fn at_line(self, line: impl Into<Option<usize>>) -> Remark {
        Remark { line: line.into(), ..self }
    }

    pub(crate) fn leaves_a_variable_unset(&self) -> bool {
        ["unset-variable", "missing-ampersand", "half-read"].contains(&self.code)
    }

    pub(crate) fn on(self, test: &Test) -> Result<Remark> {
        Ok(Remark { input: Some(brief(test)?), ..self })
    }
}

/// The start of a test's input, on one line.
pub fn brief(test: &Test) -> Result<String> {
    Ok(escape_start(head(&test.input, 80)?.trim_ascii_end(), 60))
}

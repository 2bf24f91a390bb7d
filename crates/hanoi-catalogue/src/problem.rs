//! One problem: its facts, its listings and its files.

use crate::files::{Content, Files};
use crate::judge::{Judge, Support};
use crate::limits::StatedLimits;
use crate::manifest::{self, CargoManifest, Checker, Fact, Translated};
use anyhow::{Result, ensure};
use hanoi_messages::say;
use itertools::Itertools;
use std::path::Path;

pub struct Problem {
    pub id: String,
    task: String,
    /// The files of its two folders.
    pub(crate) files: Files,
    pub(crate) fixtures: Files,
    /// The file whose module doc is the editorial.
    pub(crate) main: String,
    pub(crate) other_titles: Vec<String>,
    /// Into the user's language.
    pub(crate) translated: Translated,
    pub(crate) rank: Option<u32>,
    /// The signature, where the judge calls a function.
    pub function: Option<toml::Table>,
    /// Where it is set: first the listing whose format we follow. May be empty.
    pub listings: Vec<Listing>,
    /// The inputs that the judge gives, in words.
    pub range: Option<String>,
    /// The inputs that our solution answers, in words.
    pub answers: Option<String>,
    /// Those of its first listing.
    pub limits: StatedLimits,
    pub checker: Checker,
    pub sample_published: bool,
    pub bundle_limit_kb: Option<u32>,
    assumed: Vec<Fact>,
    takes_rust: Option<bool>,
}

/// A problem as one judge sets it.
pub struct Listing {
    pub judge: Judge,
    pub number: Option<String>,
    pub title: Option<String>,
    /// Without a scheme.
    pub address: Option<String>,
    pub limits: StatedLimits,
}

impl Listing {
    fn new(
        judge: Judge,
        [number, title, address]: [Option<String>; 3],
        limits: StatedLimits,
    ) -> Listing {
        let usual = || Some(judge.address.as_ref()?.replace("{}", number.as_ref()?));
        Listing { address: address.or_else(usual), judge, number, title, limits }
    }

    /// The judge and the problem's number there.
    pub fn source(&self) -> String {
        [&self.judge.name].into_iter().chain(&self.number).join(" ")
    }

    /// The same in the user's language.
    pub(crate) fn translated_source(&self) -> String {
        [&self.judge.to_string()].into_iter().chain(&self.number).join(" ")
    }
}

impl Problem {
    /// `None` for a folder that holds no problem, such as a library's.
    pub(crate) fn new(
        id: &str,
        files: Files,
        fixtures: Files,
        judges: &[Judge],
    ) -> Result<Option<Problem>> {
        let Some(text) = files.get("Cargo.toml") else { return Ok(None) };
        let CargoManifest { package, bin } = manifest::parse(&text.text()?)?;
        let main = bin.into_iter().find_map(|it| it.path).unwrap_or("src/main.rs".into());
        let main = main.trim_start_matches("./").to_string();
        let Some(mut manifest) = package.metadata.judge else {
            ensure!(!files.contains_key(&main), say!("manifest-no-table"));
            return Ok(None);
        };
        ensure!(package.name == id, say!("manifest-misnamed"));
        let judge = manifest.judge.map(|name| Judge::named(judges, &name));
        let mut assumed = manifest.assumed;
        if manifest.limits_assumed {
            assumed.extend([Fact::Time, Fact::Memory]);
        }
        // A title or an address is worth keeping even where the judge goes unnamed.
        let unnamed = Judge { name: "no judge".into(), ..Judge::default() };
        let stated = [manifest.time_limit_ms, manifest.memory_limit_mb];
        let limits = StatedLimits::new(stated, &assumed, judge.as_ref().unwrap_or(&unnamed), None)?;

        let own = [manifest.number, manifest.title, manifest.address];
        let first = judge.or(own.iter().any(Option::is_some).then_some(unnamed));
        let others = manifest.also.into_iter().map(|also| {
            let judge = Judge::named(judges, &also.judge);
            let stated = [also.time_limit_ms, also.memory_limit_mb];
            let limits = StatedLimits::new(stated, &also.assumed, &judge, Some(limits))?;
            Ok(Listing::new(judge, [Some(also.number), also.title, also.address], limits))
        });
        let others = others.collect::<Result<Vec<_>>>()?;
        let task = package.description.as_ref().and_then(toml::Value::as_str);
        Ok(Some(Problem {
            id: package.name,
            task: task.unwrap_or_default().into(),
            files,
            fixtures,
            main,
            other_titles: manifest.other_titles,
            translated: manifest.translated.remove(hanoi_messages::language()).unwrap_or_default(),
            rank: manifest.rank,
            function: manifest.function,
            listings: first
                .map(|it| Listing::new(it, own, limits))
                .into_iter()
                .chain(others)
                .collect(),
            range: manifest.range,
            answers: manifest.answers,
            limits,
            checker: manifest.checker,
            sample_published: manifest.sample_published,
            bundle_limit_kb: manifest.bundle_limit_kb,
            assumed,
            takes_rust: manifest.takes_rust,
        }))
    }

    /// The judge whose format we follow.
    pub fn judge(&self) -> Option<&Judge> {
        self.listings.first().map(|listing| &listing.judge)
    }

    pub fn title(&self) -> Option<&str> {
        self.listings.first()?.title.as_deref()
    }

    pub fn address(&self) -> Option<&str> {
        self.listings.first()?.address.as_deref()
    }

    pub fn task(&self) -> &str {
        &self.task
    }

    /// The task in the user's language, if it has been written in that.
    pub(crate) fn translated_task(&self) -> &str {
        self.translated.task.as_ref().unwrap_or(&self.task)
    }

    pub fn assumes(&self, fact: Fact) -> bool {
        self.assumed.contains(&fact)
    }

    /// Whether its own judge takes Rust.
    pub fn takes_rust(&self) -> Support {
        match self.takes_rust {
            Some(true) => Support::Yes,
            Some(false) => Support::No,
            None => self.judge().map_or(Support::Unknown, |judge| judge.takes("rust")),
        }
    }

    pub fn has_spec(&self) -> bool {
        self.files.contains_key("spec.rs")
    }

    /// Its `Cargo.toml`, unless it is compiled in.
    pub fn manifest_path(&self) -> Option<&Path> {
        self.files.get("Cargo.toml")?.path()
    }

    /// Its plain solutions, each with its file's ending.
    pub fn solutions(&self) -> impl Iterator<Item = (&str, &Content)> {
        self.files.iter().filter_map(|(path, it)| Some((path.strip_prefix("solution.")?, it)))
    }

    pub fn solution(&self, ending: &str) -> Option<&Content> {
        self.files.get(&format!("solution.{ending}"))
    }

    /// Its known-wrong solutions.
    pub fn mistakes(&self) -> Result<Vec<Mistake>> {
        let files =
            self.files.iter().filter_map(|(path, it)| Some((path.strip_prefix("wrong/")?, it)));
        files
            .map(|(name, content)| Ok(Mistake { name: name.into(), source: content.text()? }))
            .collect()
    }
}

/// A solution that is known to be wrong.
pub struct Mistake {
    /// Its file's name.
    pub name: String,
    pub source: String,
}

impl Mistake {
    /// What its first comments say is wrong with it, in the user's language if they have that.
    pub fn cause(&self) -> Option<&str> {
        self.cause_in(hanoi_messages::language()).or_else(|| comment(&self.source, "cause"))
    }

    pub fn cause_in(&self, language: &str) -> Option<&str> {
        comment(&self.source, &format!("cause-{language}"))
    }
}

/// The text of the line `// key: text` among the comments at the top of a source.
pub fn comment<'a>(source: &'a str, key: &str) -> Option<&'a str> {
    let mut comments =
        source.lines().map_while(|line| line.strip_prefix("// ").or(line.strip_prefix("# ")));
    comments.find_map(|line| Some(line.strip_prefix(key)?.strip_prefix(':')?.trim()))
}

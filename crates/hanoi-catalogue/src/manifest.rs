//! A problem's `Cargo.toml`, as written. docs/adding-a-problem.md explains each key.

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

/// Reads TOML, with a mistake told in one line.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let before = &text[..error.span().map_or(0, |span| span.start)];
        anyhow!("line {}: {}", before.matches('\n').count() + 1, error.message())
    })
}

#[derive(Deserialize)]
pub struct CargoManifest {
    pub package: Package,
    #[serde(default)]
    pub bin: Vec<Binary>,
}

#[derive(Deserialize)]
pub struct Package {
    pub name: String,
    /// A table, if it is the workspace's.
    pub description: Option<toml::Value>,
    #[serde(default)]
    pub metadata: Metadata,
}

#[derive(Deserialize)]
pub struct Binary {
    pub path: Option<String>,
}

#[derive(Default, Deserialize)]
pub struct Metadata {
    pub judge: Option<Manifest>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Manifest {
    pub judge: Option<String>,
    pub number: Option<String>,
    pub title: Option<String>,
    pub address: Option<String>,
    #[serde(default)]
    pub also: Vec<Also>,
    pub range: Option<String>,
    pub answers: Option<String>,
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    #[serde(default)]
    pub assumed: Vec<Fact>,
    /// Short for assuming both the time and the memory.
    #[serde(default)]
    pub limits_assumed: bool,
    #[serde(default)]
    pub checker: Checker,
    /// Overrules the judge's entry.
    pub takes_rust: Option<bool>,
    #[serde(default)]
    pub sample_published: bool,
    pub bundle_limit_kb: Option<u32>,
    /// Its titles in other languages.
    #[serde(default)]
    pub other_titles: Vec<String>,
    /// Its place at the head of the list, from 1.
    pub rank: Option<u32>,
    /// The signature, where the judge calls a function.
    pub function: Option<toml::Table>,
    /// By language.
    #[serde(default)]
    pub translated: BTreeMap<String, Translated>,
}

/// The description and the ranges in another language than English.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Translated {
    pub task: Option<String>,
    pub range: Option<String>,
    pub answers: Option<String>,
}

/// Another listing of the same problem.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Also {
    pub judge: String,
    pub number: String,
    pub title: Option<String>,
    pub address: Option<String>,
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    #[serde(default)]
    pub assumed: Vec<Fact>,
}

/// A fact about a problem that may be assumed rather than found.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Address,
    Format,
    Memory,
    Range,
    Time,
}

/// What decides whether an output is right.
#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Checker {
    /// There is one right output.
    #[default]
    Exact,
    /// Several are right, and the checker in the problem's `spec.rs` knows which.
    Spec,
    /// The oracle's checker of any shortest list between two states, which needs no `spec.rs`.
    ShortestPath,
}

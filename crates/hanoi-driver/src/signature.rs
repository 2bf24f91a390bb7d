//! A function as data: what its manifest states, joined with the habits of its judge.

use anyhow::{Context, Result, bail, ensure};
use hanoi_messages::say;
use hanoi_run::Language;
use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Table;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub returns: Option<Type>,
    /// The parameter that holds the result afterwards, if nothing is returned.
    result: Option<String>,
    /// The problem asks for printing, so all of standard output is judged.
    #[serde(default)]
    pub prints: bool,
    #[serde(default)]
    pub older_names: Vec<String>,
    /// Where an older form leaves the result: a reference parameter in C++, a field in Python.
    pub older_result: Option<String>,
    #[serde(default)]
    pub sanitized: bool,
    /// The judge compares what its driver prints, so `"1"` is as good as `1`.
    #[serde(default)]
    pub compares_text: bool,
    #[serde(skip)]
    forms: Vec<Form>,
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
}

/// An item inside `depth` lists, written as `int[][]`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Type {
    pub item: Item,
    pub depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Int,
    Long,
    String,
}

/// How the function looks in one language. `docs/functions.md` explains the keys.
#[derive(Clone)]
pub struct Form {
    pub language: Language,
    pub name: String,
    pub parameters: Vec<String>,
    /// The class as the starter opens it, or empty for a free function.
    pub class: String,
    pub style: Style,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Style {
    offered: Option<bool>,
    name: Option<String>,
    parameters: Option<Vec<String>>,
    class: Option<String>,
    pub implicit: String,
    /// What the judge has and we lack, each with a pattern that shows its use.
    pub lacking: BTreeMap<String, String>,
    pub before: String,
    pub after: String,
    pub modifiers: Option<String>,
    pub list: Option<String>,
    pub annotated: bool,
}

impl Signature {
    /// From the `function` table of a manifest, and the `functions` table of its judge.
    pub fn new(own: &Table, habits: Option<&Table>) -> Result<Signature> {
        let mut table = habits.cloned().unwrap_or_default();
        overlay(&mut table, own);
        let styles = Language::ALL.map(|language| (language, table.remove(language.key)));
        let mut signature: Signature = table.try_into()?;
        ensure!(!signature.parameters.is_empty(), say!("function-needs-parameters"));
        let has_result = match signature.result {
            Some(_) => signature.returns.is_none() && signature.result_at().is_some(),
            None => signature.returns.is_some(),
        };
        ensure!(has_result, say!("function-needs-result"));
        for (language, style) in styles {
            let style: Option<Style> =
                style.map(|it| it.try_into()).transpose().context(language.key)?;
            let style = style.unwrap_or_default();
            if style.offered.unwrap_or(true) && (language != Language::C || signature.suits_c()) {
                signature.forms.push(Form::new(&signature, language, style)?);
            }
        }
        Ok(signature)
    }

    pub fn form(&self, language: Language) -> Option<&Form> {
        self.forms.iter().find(|form| form.language == language)
    }

    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.forms.iter().map(|form| form.language)
    }

    /// The place of the parameter that holds the result.
    pub fn result_at(&self) -> Option<usize> {
        self.parameters.iter().position(|it| Some(&it.name) == self.result.as_ref())
    }

    /// The parameter that holds the result, if nothing is returned.
    pub fn result_parameter(&self) -> Option<&str> {
        self.result.as_deref()
    }

    /// The problem asks for no printing, but the real judge would take it for part of the answer.
    pub fn printing_is_a_risk(&self) -> bool {
        self.compares_text && !self.prints
    }

    /// The calls in an input, each as `solution(2)`.
    pub fn calls(&self, input: &str) -> Vec<String> {
        let arguments = input.lines().map(str::trim).filter(|line| !line.is_empty());
        let calls = arguments.chunks(self.parameters.len());
        calls.into_iter().map(|mut call| format!("{}({})", self.name, call.join(", "))).collect()
    }

    /// The names `argument1`, `argument2` and so on, which generated code gives the arguments.
    pub(crate) fn arguments(&self) -> Vec<String> {
        (1..=self.parameters.len()).map(|number| format!("argument{number}")).collect()
    }

    /// Judges agree on how C passes a list of numbers and returns a flat list, and on no more.
    fn suits_c(&self) -> bool {
        self.parameters.iter().all(|it| it.kind.depth <= 1 && it.kind.item != Item::String)
            && self.returns.is_none_or(|it| it.depth <= 1)
    }
}

impl Form {
    fn new(signature: &Signature, language: Language, style: Style) -> Result<Form> {
        let spell = |name: &String| match language {
            Language::Rust => snake_case(name),
            _ => name.clone(),
        };
        let own_names = || signature.parameters.iter().map(|it| spell(&it.name)).collect();
        let parameters: Vec<String> = style.parameters.clone().unwrap_or_else(own_names);
        let is_complete = parameters.len() == signature.parameters.len();
        ensure!(is_complete, say!("function-parameter-count", language = language.key));
        let usual_class = match language {
            Language::C => "",
            Language::Rust => "impl Solution",
            _ => "class Solution",
        };
        let class = style.class.clone().unwrap_or(usual_class.into());
        let name = style.name.clone().unwrap_or_else(|| spell(&signature.name));
        Ok(Form { language, name, parameters, class, style })
    }

    pub fn class_name(&self) -> Option<&str> {
        self.class.split_whitespace().last()
    }
}

impl TryFrom<String> for Parameter {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Parameter> {
        let (kind, name) =
            text.split_once(' ').with_context(|| say!("function-bad-parameter", text = text))?;
        Ok(Parameter { name: name.into(), kind: kind.to_string().try_into()? })
    }
}

impl TryFrom<String> for Type {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Type> {
        let item = match text.trim_end_matches("[]") {
            "int" => Item::Int,
            "long" => Item::Long,
            "string" => Item::String,
            _ => bail!(say!("function-bad-type", text = text)),
        };
        Ok(Type { item, depth: text.matches("[]").count() })
    }
}

/// Writes `own` over `table`, and within a language's table key by key.
fn overlay(table: &mut Table, own: &Table) {
    for (key, value) in own {
        match (table.get_mut(key).and_then(|it| it.as_table_mut()), value.as_table()) {
            (Some(inner), Some(value)) => overlay(inner, value),
            _ => _ = table.insert(key.clone(), value.clone()),
        }
    }
}

fn snake_case(name: &str) -> String {
    let words = name.chars().map(|it| if it.is_uppercase() { format!("_{it}") } else { it.into() });
    words.collect::<String>().trim_start_matches('_').to_lowercase()
}

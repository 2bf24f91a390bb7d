//! Holds every language's file to the `say!` and `help!` calls in the workspace.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use pretty_assertions::assert_eq;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use walkdir::WalkDir;

/// A message's id and its placeholders.
type Message = (String, BTreeSet<String>);

#[test]
fn every_language_has_just_the_messages_and_placeholders_that_are_used() {
    let mut used = BTreeSet::new();
    let is_source = |path: &PathBuf| path.components().all(|part| part.as_os_str() != "tests");
    for path in sources("..").chain(sources("../../problems")).filter(is_source) {
        calls(fs::read_to_string(path).unwrap().parse().unwrap_or_default(), &mut used);
    }
    for language in hanoi_messages::languages() {
        let defined = defined(language);
        let unused = Vec::from_iter(defined.difference(&used));
        let missing = Vec::from_iter(used.difference(&defined));
        assert_eq!((unused, missing), (vec![], vec![]), "(unused, missing) in {language}");
    }
}

#[test]
fn a_tag_is_read_as_systems_write_it() {
    for tag in ["zh", "ZH", "zh-Hans-CN", "zh_CN.UTF-8"] {
        assert_eq!(hanoi_messages::find(tag), Some("zh"));
    }
    assert_eq!(hanoi_messages::find("zha"), None);
}

fn sources(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "rs"))
}

fn calls(tokens: TokenStream, found: &mut BTreeSet<Message>) {
    let tokens = Vec::from_iter(tokens);
    let is = |token: &TokenTree, text: &str| token.to_string() == text;
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let is_ours = |name: &TokenTree| ["say", "help", "remark"].iter().any(|it| is(name, it));
        let words = Vec::from_iter(group.stream());
        // A macro that passes its id on is no call.
        if matches!(&tokens[..at], [.., name, mark] if is(mark, "!") && is_ours(name))
            && matches!(words.first(), Some(TokenTree::Literal(_)))
        {
            let named = words.windows(3).filter(|it| is(&it[0], ",") && is(&it[2], "="));
            let id = words[0].to_string().trim_matches('"').into();
            found.insert((id, named.map(|it| it[1].to_string()).collect()));
        }
        calls(group.stream(), found);
    }
}

fn defined(language: &str) -> BTreeSet<Message> {
    let (mut messages, mut ids) = (BTreeSet::new(), BTreeSet::new());
    let files = fs::read_dir(format!("locales/{language}")).unwrap();
    let text = String::from_iter(files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()));
    let resource = fluent_syntax::parser::parse(&*text)
        .unwrap_or_else(|(_, errors)| panic!("{language}: {errors:?}"));
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, mut names) = (message.id.name.to_string(), BTreeSet::new());
        assert!(ids.insert(id.clone()), "{id} stands twice in {language}");
        placeholders(&message.value.unwrap(), &mut names);
        messages.insert((id, names));
    }
    messages
}

fn placeholders(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| placeholders(&variant.value, names));
        }
    }
}

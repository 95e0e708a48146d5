//! The languages' files agree with each other, and with the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::support::read_all;

/// The messages above this heading are printed for players, and some of their ids are computed.
const FIRST_UNPRINTED: &str = "## Pieces of errors and warnings";

fn in_package(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn language_file(code: &str) -> String {
    fs::read_to_string(in_package(&format!("assets/languages/{code}.ftl"))).unwrap()
}

/// Each message and each `message.attribute`, with the variables and the messages that it names.
fn patterns(file: &str) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(file).map_err(|(_, errors)| errors).unwrap();
    let mut patterns = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let value = message.value.iter().map(|value| (id.to_owned(), value));
        let attributes =
            message.attributes.iter().map(|it| (format!("{id}.{}", it.id.name), &it.value));
        for (name, pattern) in value.chain(attributes) {
            let earlier = patterns.insert(name.clone(), names_in(pattern));
            assert!(earlier.is_none(), "{name} is there twice");
        }
    }
    patterns
}

fn names_in(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        names.extend(variants.iter().flat_map(|variant| names_in(&variant.value)));
        names.extend(match inline {
            InlineExpression::VariableReference { id } => Some(format!("${}", id.name)),
            InlineExpression::MessageReference { id, attribute: None } => Some(id.name.to_owned()),
            InlineExpression::MessageReference { id, attribute: Some(attribute) } => {
                Some(format!("{}.{}", id.name, attribute.name))
            }
            _ => None,
        });
    }
    names
}

fn variables(names: &BTreeSet<String>) -> Vec<&String> {
    names.iter().filter(|name| name.starts_with('$')).collect()
}

/// All of `src`, without its comments.
fn code() -> String {
    let files = read_all(&in_package("src")).into_values();
    let text: String = files.map(|file| String::from_utf8(file).unwrap()).collect();
    text.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect()
}

#[test]
fn every_language_has_every_english_message_with_the_same_variables() {
    let english = patterns(&language_file("en"));
    for code in ["fr", "de", "es", "ru"] {
        let mut own = patterns(&language_file(code));
        own.retain(|name, _| !name.starts_with("emoji-"));
        for id in own.values().flatten().filter(|name| !name.starts_with('$')) {
            assert!(own.contains_key(id), "{code} has no message {id}");
        }
        for (name, names) in &english {
            let found = own.remove(name);
            assert_eq!(found.as_ref().map(variables), Some(variables(names)), "{name} in {code}");
        }
        assert!(own.is_empty(), "only {code} has {own:?}");
    }
}

#[test]
fn every_message_that_is_named_exists() {
    let english = patterns(&language_file("en"));
    let code = code();
    let after_kinds = code.split("problem!(").skip(1).filter_map(|call| call.split_once(','));
    let calls = code.split("message!(").skip(1).chain(after_kinds.map(|(_, rest)| rest));
    let ids = calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    let references = english.values().flatten().filter(|name| !name.starts_with('$'));
    for id in ids.chain(references.map(String::as_str)) {
        assert!(english.contains_key(id), "there is no message {id}");
    }
}

#[test]
fn every_message_of_a_diagnostic_is_used() {
    let file = language_file("en");
    let unprinted = patterns(&file[file.find(FIRST_UNPRINTED).unwrap()..]);
    let code = code();
    for id in unprinted.keys().filter(|id| !id.contains('.') && !id.starts_with("ui-")) {
        let is_referred_to = unprinted.values().any(|names| names.contains(id));
        assert!(is_referred_to || code.contains(&format!("\"{id}\"")), "{id} is never used");
    }
}

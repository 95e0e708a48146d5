//! The limits on a language file. References multiply a message, so each counts with all that it
//! stands for, and a choice with all its variants.

use std::collections::HashMap;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{
    Attribute, CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement,
};

use crate::base::diagnostic::{Diagnostic, problem};

const MOST_CHARACTERS: usize = 2000;
/// Fluent itself gives up past this many.
const MOST_PLACEABLES: usize = 100;
const MOST_IN_ALL: usize = 1_000_000;

/// The parser calls itself at each brace and bracket.
pub fn check_depth(text: &str) -> Result<(), Diagnostic> {
    let mut depth = 0_usize;
    for (at, c) in text.char_indices() {
        match c {
            '{' | '(' if depth == 50 => {
                return Err(problem!(Damaged, "language-too-deep").at(text, at..at + 1));
            }
            '{' | '(' => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// `names` are the file's messages, with their lines.
pub fn check_lengths<'a>(
    resource: &'a FluentResource,
    names: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(), Diagnostic> {
    let patterns = patterns(resource);
    let mut in_all = 0;
    for (line, name) in names {
        let mut size = Size { patterns: &patterns, characters: 0, placeables: 0 };
        let fits = size.entry(Key { is_term: false, name, attribute: None }).is_some();
        in_all += size.characters + size.placeables;
        let problem = match fits {
            false if size.placeables > MOST_PLACEABLES => {
                problem!(TooLarge, "language-too-many-references", name = name)
            }
            false => problem!(TooLarge, "language-message-too-long", name = name),
            true if in_all > MOST_IN_ALL => problem!(TooLarge, "language-file-too-long"),
            true => continue,
        };
        return Err(problem.on_line(line));
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key<'a> {
    is_term: bool,
    name: &'a str,
    attribute: Option<&'a str>,
}

type Patterns<'a> = HashMap<Key<'a>, &'a Pattern<&'a str>>;

/// All that can be referred to. As in Fluent, the last entry of a name counts, and its first
/// attribute of a name.
fn patterns(resource: &FluentResource) -> Patterns<'_> {
    let mut patterns = HashMap::new();
    for entry in resource.entries() {
        let (is_term, name, value, attributes) = match entry {
            Entry::Message(it) => (false, it.id.name, it.value.as_ref(), &it.attributes),
            Entry::Term(it) => (true, it.id.name, Some(&it.value), &it.attributes),
            _ => continue,
        };
        let key = |attribute| Key { is_term, name, attribute };
        patterns.extend(value.map(|value| (key(None), value)));
        for Attribute { id, value } in attributes.iter().rev() {
            patterns.insert(key(Some(id.name)), value);
        }
    }
    patterns
}

/// One message's count. Each step gives `None` once it is past a limit, which also ends a cycle.
struct Size<'a> {
    patterns: &'a Patterns<'a>,
    characters: usize,
    placeables: usize,
}

impl<'a> Size<'a> {
    fn text(&mut self, text: &str) -> Option<()> {
        self.characters += text.chars().count();
        (self.characters <= MOST_CHARACTERS).then_some(())
    }

    fn entry(&mut self, key: Key<'a>) -> Option<()> {
        match self.patterns.get(&key) {
            Some(pattern) => self.pattern(pattern),
            // Fluent prints the name of what it cannot find.
            None => self.text(key.name).and(self.text(key.attribute.unwrap_or(""))),
        }
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Option<()> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => self.text(value),
            PatternElement::Placeable { expression } => self.expression(expression),
        })
    }

    fn expression(&mut self, expression: &Expression<&'a str>) -> Option<()> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector)?;
                variants.iter().try_for_each(|variant| self.pattern(&variant.value))
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) -> Option<()> {
        self.placeables += 1;
        if self.placeables > MOST_PLACEABLES {
            return None;
        }
        match inline {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => self.text(value),
            InlineExpression::VariableReference { id } => self.text(id.name),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::FunctionReference { id, arguments } => {
                self.text(id.name).and(self.arguments(arguments))
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|id| id.name);
                self.entry(Key { is_term: false, name: id.name, attribute })
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                arguments.iter().try_for_each(|arguments| self.arguments(arguments))?;
                let attribute = attribute.as_ref().map(|id| id.name);
                self.entry(Key { is_term: true, name: id.name, attribute })
            }
        }
    }

    fn arguments(&mut self, arguments: &CallArguments<&'a str>) -> Option<()> {
        let named = arguments.named.iter().map(|argument| &argument.value);
        arguments.positional.iter().chain(named).try_for_each(|value| self.inline(value))
    }
}

//! The rules of an SVG's `style` elements, and the declarations of its `style` attributes.

use std::rc::Rc;

use cssparser::{
    AtRuleParser, CowRcStr, DeclarationParser, Delimiter, Parser, ParserState, QualifiedRuleParser,
    RuleBodyItemParser, RuleBodyParser, StyleSheetParser,
};
use roxmltree::{Document, Node};
use simplecss::Selector;

use super::super::omissions::{Omission, Omissions};
use super::selector;
use super::syntax::{Parsed, comma_separated, rest};

#[derive(Clone)]
pub struct Declaration {
    /// In lower case, unless it is a variable's.
    pub name: String,
    pub value: String,
    pub important: bool,
}

/// A rule with one selector.
pub struct Rule {
    selector: String,
    declarations: Rc<[Declaration]>,
}

/// Those of all the document's `style` elements that hold for a still picture on light paper.
pub fn rules(document: &Document<'_>, omissions: &mut Omissions) -> Vec<Rule> {
    let mut reader = RuleReader { rules: Vec::new(), omissions };
    for node in document.descendants().filter(|node| is_style_sheet(*node)) {
        let text: String =
            node.children().filter(Node::is_text).filter_map(|text| text.text()).collect();
        if reader.media_holds(node.attribute("media").unwrap_or_default()) {
            reader.read(&mut Parser::new(&text));
        }
    }
    reader.rules
}

fn is_style_sheet(node: Node<'_, '_>) -> bool {
    let kind = node.attribute("type").unwrap_or_default();
    node.has_tag_name("style") && (kind.is_empty() || kind.eq_ignore_ascii_case("text/css"))
}

/// Rules that are ready to be matched, the weakest first.
pub struct StyleSheet<'a>(Vec<(Selector<'a>, &'a [Declaration])>);

impl<'a> StyleSheet<'a> {
    pub fn new(rules: &'a [Rule]) -> Self {
        let parsed = |rule: &'a Rule| Some((Selector::parse(&rule.selector)?, &*rule.declarations));
        let mut rules: Vec<_> = rules.iter().filter_map(parsed).collect();
        rules.sort_by_cached_key(|(selector, _)| selector.specificity());
        Self(rules)
    }

    pub fn rule_count(&self) -> usize {
        self.0.len()
    }

    /// What the rules declare for `node`, the weakest first.
    pub fn declarations(&self, node: Node<'_, '_>) -> Vec<&'a Declaration> {
        let matching = self.0.iter().filter(|(selector, _)| selector::matches(selector, node));
        matching.flat_map(|&(_, declarations)| declarations).collect()
    }
}

/// The inside of a rule, or a `style` attribute.
pub fn declarations(input: &mut Parser<'_>, omissions: &mut Omissions) -> Vec<Declaration> {
    let mut found = Vec::new();
    for result in RuleBodyParser::new(input, &mut DeclarationReader) {
        match result {
            Ok(declaration) => found.push(declaration),
            Err((_, text, _)) => omissions.add(Omission::Style, text),
        }
    }
    found
}

struct RuleReader<'a> {
    rules: Vec<Rule>,
    omissions: &'a mut Omissions,
}

impl RuleReader<'_> {
    fn read(&mut self, input: &mut Parser<'_>) {
        let faults: Vec<_> = StyleSheetParser::new(input, self).filter_map(Result::err).collect();
        for (_, text, _) in faults {
            self.omissions.add(Omission::Style, text);
        }
    }

    /// The picture is taken as a browser shows it in its light scheme.
    fn media_holds(&mut self, queries: &str) -> bool {
        let mut holds = false;
        for query in queries.split(',') {
            let mut terms = query.to_ascii_lowercase().replace(char::is_whitespace, "");
            for prefix in ["only", "all", "screen", "and"] {
                terms = terms.strip_prefix(prefix).unwrap_or(&terms).to_owned();
            }
            match terms.as_str() {
                "" | "(prefers-color-scheme:light)" => holds = true,
                "print" | "(prefers-color-scheme:dark)" => {}
                _ => self.omissions.add(Omission::Style, &format!("@media {}", query.trim())),
            }
        }
        holds
    }
}

impl<'i> QualifiedRuleParser<'i> for RuleReader<'_> {
    type Prelude = &'i str;
    type QualifiedRule = ();
    type Error = ();

    fn parse_prelude(&mut self, input: &mut Parser<'i>) -> Parsed<&'i str> {
        rest(input)
    }

    fn parse_block(
        &mut self,
        selectors: &'i str,
        _: &ParserState,
        input: &mut Parser<'i>,
    ) -> Parsed<()> {
        let declarations: Rc<[Declaration]> = declarations(input, self.omissions).into();
        for written in comma_separated(selectors) {
            let selector = selector::spelt(written);
            if Selector::parse(&selector).is_some() {
                self.rules.push(Rule { selector, declarations: Rc::clone(&declarations) });
            } else if written != ":host" {
                self.omissions.add(Omission::Style, written);
            }
        }
        Ok(())
    }
}

impl<'i> AtRuleParser<'i> for RuleReader<'_> {
    /// Whether the rules inside it hold.
    type Prelude = bool;
    type AtRule = ();
    type Error = ();

    fn parse_prelude(&mut self, name: CowRcStr<'i>, input: &mut Parser<'i>) -> Parsed<bool> {
        let condition = rest(input)?;
        Ok(match name.to_ascii_lowercase().as_str() {
            "media" => self.media_holds(condition),
            // Files ask this about the features that are resolved here.
            "supports" => !condition.starts_with("not"),
            "layer" => true,
            // A font that is not used has a warning of its own, and a still picture has no motion.
            "font-face" | "keyframes" | "-webkit-keyframes" | "namespace" | "charset" => false,
            _ => {
                self.omissions.add(Omission::Style, &format!("@{name} {condition}"));
                false
            }
        })
    }

    fn rule_without_block(&mut self, _: bool, _: &ParserState) -> Result<(), ()> {
        Ok(())
    }

    fn parse_block(&mut self, holds: bool, _: &ParserState, input: &mut Parser<'i>) -> Parsed<()> {
        if holds {
            self.read(input);
        }
        rest(input).map(drop)
    }
}

struct DeclarationReader;

impl<'i> DeclarationParser<'i> for DeclarationReader {
    type Declaration = Declaration;
    type Error = ();

    fn parse_value(
        &mut self,
        name: CowRcStr<'i>,
        input: &mut Parser<'i>,
        _: &ParserState,
    ) -> Parsed<Declaration> {
        let value = input.parse_until_before(Delimiter::Bang, rest)?.to_owned();
        let important = input.try_parse(cssparser::parse_important).is_ok();
        let name =
            if name.starts_with("--") { name.to_string() } else { name.to_ascii_lowercase() };
        Ok(Declaration { name, value, important })
    }
}

impl AtRuleParser<'_> for DeclarationReader {
    type Prelude = ();
    type AtRule = Declaration;
    type Error = ();
}

impl QualifiedRuleParser<'_> for DeclarationReader {
    type Prelude = ();
    type QualifiedRule = Declaration;
    type Error = ();
}

impl RuleBodyItemParser<'_, Declaration, ()> for DeclarationReader {
    fn parse_declarations(&self) -> bool {
        true
    }

    fn parse_qualified(&self) -> bool {
        false
    }
}

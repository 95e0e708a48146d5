//! Compiles the `ui-*` messages of each language to the table that `assets/studio/text.js` reads, so
//! that the page needs no Fluent parser, and has its labels before any WebAssembly has loaded.
//!
//! A label is text with variables, or one choice among such texts by the plural of `$count`.

use std::fmt::Write as _;
use std::path::Path;
use std::{fs, io};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

/// Writes a module for each code and Fluent file into `languages/`, and a list of them for the
/// command's server into `labels.rs`.
pub fn write(out: &Path, languages: &[(&str, String)]) -> io::Result<()> {
    fs::create_dir_all(out.join("languages"))?;
    let mut list = String::new();
    for (code, file) in languages {
        let (name, module) = (format!("languages/{code}.js"), module(file)?);
        let _ = writeln!(list, "({name:?}, {module:?}),");
        fs::write(out.join(name), module)?;
    }
    fs::write(out.join("labels.rs"), format!("&[{list}]"))
}

fn module(file: &str) -> io::Result<String> {
    let resource = fluent_syntax::parser::parse(file).unwrap_or_else(|(sound_part, _)| sound_part);
    let mut table = String::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let Some(id) = message.id.name.strip_prefix("ui-") else { continue };
        let label = message.value.as_ref().and_then(label).ok_or_else(|| {
            io::Error::other(format!("ui-{id} has more than text, variables and one plural"))
        })?;
        let _ = writeln!(table, "{id:?}: {label},");
    }
    Ok(format!("export default {{\n{table}}};\n"))
}

fn label(pattern: &Pattern<&str>) -> Option<String> {
    let [PatternElement::Placeable { expression: Expression::Select { variants, .. } }] =
        &pattern.elements[..]
    else {
        return string(pattern);
    };
    let forms = variants.iter().map(|variant| match variant.key {
        VariantKey::Identifier { name } => Some(format!("{name}: {}, ", string(&variant.value)?)),
        VariantKey::NumberLiteral { .. } => None,
    });
    Some(format!("{{ {}}}", forms.collect::<Option<String>>()?))
}

/// A JavaScript string with `{name}` for each variable. JavaScript has all of Rust's escapes.
fn string(pattern: &Pattern<&str>) -> Option<String> {
    let parts = pattern.elements.iter().map(|element| match element {
        PatternElement::TextElement { value } => Some(value.replace('\n', " ")),
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::VariableReference { id }),
        } => Some(format!("{{{}}}", id.name)),
        PatternElement::Placeable { .. } => None,
    });
    Some(format!("{:?}", parts.collect::<Option<String>>()?))
}

//! The CSS of an SVG, resolved as a browser would: the cascade, variables and today's colours.
//!
//! cssparser reads the syntax, simplecss matches selectors, and the `color` crate knows colours.

mod colors;
mod context;
mod property;
mod selector;
mod sheet;
mod style;
mod syntax;
mod value;
mod variables;

pub use context::{Context, NOWHERE, id_of};
pub use sheet::{StyleSheet, rules};
pub use style::Style;
pub use variables::{CustomProperties, names_a_variable};

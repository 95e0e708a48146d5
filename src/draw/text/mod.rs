//! Shaped text, for words that are symbols and for the text on pages.

mod breaks;
mod cover;
mod fonts;
mod glyphs;
mod han;
mod line;
mod missing;
mod pen;
mod runs;
mod scripts;
mod titles;
mod typeface;

pub use breaks::Span;
pub use fonts::{Fonts, Weight};
pub use missing::MissingScript;
pub use pen::{LEADING, Pen};
pub use typeface::{BUNDLED_FAMILY, READING_FAMILY, Typeface};

//! The three reasons for which a picture is not decoded.

use std::fmt::Display;

use crate::base::diagnostic::{Diagnostic, Kind};

/// The file breaks the rules of its format.
pub fn damaged(cause: impl Display) -> Diagnostic {
    Diagnostic::of(Kind::Damaged, format!("this picture is damaged or cut short: {cause}"))
        .hint("copy it again from where it came, or save it anew as PNG or JPEG")
}

/// The file may be sound, but Roundel cannot read its kind.
pub fn not_supported(cause: impl Display) -> Diagnostic {
    Diagnostic::of(Kind::Unsupported, format!("this kind of picture is not supported: {cause}"))
        .hint("open it in another program, and save it as PNG or as an ordinary JPEG")
}

pub fn too_large(cause: impl Display) -> Diagnostic {
    Diagnostic::of(Kind::TooLarge, format!("this picture is too large: {cause}"))
        .hint("save a smaller copy; 2,000 pixels across is plenty")
}

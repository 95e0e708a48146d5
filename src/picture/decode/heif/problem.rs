//! The reasons for which a HEIF file is not decoded.

use oxideav_heif::HeifError;

use crate::base::diagnostic::Diagnostic;
use crate::picture::decode::refusal::{damaged, not_supported, too_large};

pub fn larger_than_declared() -> Diagnostic {
    damaged("it is larger than its header says")
}

pub fn unknown_codec(name: [u8; 4]) -> Diagnostic {
    not_supported(format!("it is a HEIF file of the type \"{}\"", name.escape_ascii()))
}

pub fn refusal(error: HeifError) -> Diagnostic {
    match error {
        HeifError::Unsupported(cause) => not_supported(cause),
        HeifError::LimitExceeded(cause) => too_large(cause),
        HeifError::InvalidData(cause) => damaged(cause),
        _ => damaged(error),
    }
}

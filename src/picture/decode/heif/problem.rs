//! The reasons for which a HEIF file is not decoded.

use oxideav_heif::HeifError;

use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::refusal::{damaged, not_supported, too_large, undecodable};

pub fn larger_than_declared() -> Diagnostic {
    damaged(message!("picture-larger-than-declared"))
}

pub fn unknown_codec(name: [u8; 4]) -> Diagnostic {
    not_supported(message!("picture-heif-type", name = name.escape_ascii().to_string()))
}

pub fn refusal(error: HeifError) -> Diagnostic {
    match error {
        HeifError::Unsupported(cause) => not_supported(cause),
        HeifError::LimitExceeded(cause) => too_large(cause),
        HeifError::InvalidData(cause) => damaged(cause),
        _ => undecodable(error),
    }
}

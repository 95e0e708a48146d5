//! Reading a TIFF's tags through the `tiff` crate, and what its errors mean.

use std::io::Cursor;

use tiff::TiffError;
use tiff::tags::Tag;

use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::refusal::{not_supported, too_large, undecodable};

pub type Decoder<Bytes> = tiff::decoder::Decoder<Cursor<Bytes>>;
/// The file as it is, from which only the tags are read.
pub type Tags<'a> = Decoder<&'a [u8]>;

/// A tag's one whole number, or the `default` that the specification gives it.
pub fn number(tags: &mut Tags, tag: Tag, default: u32) -> Result<u32, Diagnostic> {
    Ok(numbers(tags, tag)?.first().copied().unwrap_or(default))
}

/// A tag's whole numbers. There are none if the file lacks the tag.
pub fn numbers(tags: &mut Tags, tag: Tag) -> Result<Vec<u32>, Diagnostic> {
    Ok(tags.find_tag_unsigned_vec(tag).map_err(refusal)?.unwrap_or_default())
}

pub fn refusal(error: TiffError) -> Diagnostic {
    match error {
        TiffError::UnsupportedError(cause) => {
            not_supported(message!("picture-tiff-and", cause = cause.to_string()))
        }
        TiffError::LimitsExceeded => too_large(message!("picture-past-decoder-limit")),
        _ => undecodable(error),
    }
}

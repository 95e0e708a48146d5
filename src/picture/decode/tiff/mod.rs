//! TIFF. Of several pages, the first is read.

mod canvas;
mod colors;
mod directory;
mod samples;
mod subsampled;
mod tags;

use std::io::Cursor;

use image::metadata::Orientation;
use tiff::decoder::Limits;
use tiff::tags::{CompressionMethod, PhotometricInterpretation, Tag};

use self::canvas::Canvas;
use self::colors::SampleColors;
use self::directory::Directory;
use self::samples::SampleLayout;
use self::subsampled::Blocks;
use self::tags::{Decoder, Tags, refusal};
use super::limit::{MOST_BYTES, admit};
use super::original::Original;
use super::profile::Profile;
use super::refusal::{damaged, not_supported};
use crate::base::diagnostic::{Diagnostic, message};
use crate::base::source::MB;

const DNG_VERSION: Tag = Tag::Unknown(50706);
const SUB_DIRECTORIES: Tag = Tag::Unknown(330);
/// The fill order in which each byte starts with its lowest bit, as faxes are sent.
const LOWEST_BIT_FIRST: u16 = 2;

pub fn read(file: &[u8]) -> Result<Original, Diagnostic> {
    let directory = Directory::find(file).ok_or_else(|| damaged(message!("picture-tags-cut")))?;
    check_kind(file, &directory)?;
    let mut tags = Tags::new(Cursor::new(file)).map_err(refusal)?;
    let layout = SampleLayout::of(&mut tags)?;
    let permit = admit(layout.width, layout.height, 4 + 2 * layout.bytes_per_pixel())?;
    let icc = tags.get_tag_u8_vec(Tag::IccProfile).ok();
    let profile = icc.as_deref().map(Profile::from_icc).unwrap_or_default();
    let colors = SampleColors::of(&mut tags, layout, &profile)?;

    let mut canvas = Canvas::new(layout, &colors);
    let mut copy = file.to_vec();
    let grey = PhotometricInterpretation::BlackIsZero.to_u16();
    directory.set(&mut copy, Tag::PhotometricInterpretation, grey.into());
    if let Some(blocks) = Blocks::of(&mut tags)? {
        blocks.relabel(&mut tags, &directory, &mut copy)?;
        blocks.paint(&mut open(copy, &directory, layout)?, &mut canvas)?;
    } else {
        let mut decoder = open(copy, &directory, layout)?;
        layout.each_row(&mut decoder, |x, y, samples| canvas.paint(x, y, samples))?;
    }
    let orientation = tags.get_tag_unsigned(Tag::Orientation).ok().and_then(Orientation::from_exif);
    Ok(Original {
        picture: canvas.finish()?,
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
        profile: if colors.are_inks() { Profile::Srgb } else { profile },
        permit,
    })
}

fn check_kind(file: &[u8], directory: &Directory) -> Result<(), Diagnostic> {
    use CompressionMethod::{
        Deflate, Fax3, Fax4, Huffman, JPEG, LZW, ModernJPEG, OldDeflate, PackBits,
    };
    if is_camera_raw(file, directory) {
        return Err(not_supported(message!("picture-is-raw")));
    }
    let compression = directory.get(file, Tag::Compression).unwrap_or(1);
    let cause = match CompressionMethod::from_u16_exhaustive(compression as u16) {
        CompressionMethod::None | LZW | PackBits | Deflate | OldDeflate | ModernJPEG | Fax4 => {
            return Ok(());
        }
        Huffman | Fax3 => message!("picture-tiff-fax"),
        JPEG => message!("picture-tiff-old-jpeg"),
        _ => message!("picture-tiff-rare-compression", number = compression.to_string()),
    };
    Err(not_supported(cause))
}

/// Most raw files are TIFFs whose first page is only a small preview.
fn is_camera_raw(file: &[u8], directory: &Directory) -> bool {
    let is_canon = file.get(8..11) == Some(b"CR\x02");
    let is_preview = directory.get(file, Tag::NewSubfileType) == Some(1);
    is_canon || directory.has(DNG_VERSION) || (is_preview && directory.has(SUB_DIRECTORIES))
}

/// A decoder for the samples of the relabelled `file`.
fn open(
    mut file: Vec<u8>,
    directory: &Directory,
    layout: SampleLayout,
) -> Result<Decoder<Vec<u8>>, Diagnostic> {
    widen_to_whole_tiles(&mut file, directory);
    let mut limits = Limits::default();
    // A tile may reach beyond the picture.
    let bytes =
        u64::from(layout.width) * u64::from(layout.height) * layout.bytes_per_pixel() + 16 * MB;
    limits.decoding_buffer_size = usize::try_from(bytes).unwrap_or(usize::MAX);
    limits.intermediate_buffer_size = MOST_BYTES as usize;
    let mut decoder = Decoder::new(Cursor::new(file)).map_err(refusal)?.with_limits(limits);
    if decoder.get_tag_unsigned(Tag::FillOrder).is_ok_and(|order: u16| order == LOWEST_BIT_FIRST) {
        // The decoder has read every tag that it needs, so only the samples matter from here on.
        decoder.inner().get_mut().iter_mut().for_each(|byte| *byte = byte.reverse_bits());
    }
    Ok(decoder)
}

/// The decoder reads a tile that reaches past the right edge in small steps, and its LZW reader
/// then takes some sound tiles to be cut short.
fn widen_to_whole_tiles(file: &mut [u8], directory: &Directory) {
    let width = directory.get(file, Tag::ImageWidth).unwrap_or(0);
    let tile_width = directory.get(file, Tag::TileWidth).unwrap_or(1).max(1);
    if let Ok(widened) = u32::try_from(width.next_multiple_of(tile_width)) {
        directory.set(file, Tag::ImageWidth, widened);
    }
}

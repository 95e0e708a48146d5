//! TIFF. Of several pages, the first is read.

mod colors;
mod directory;
mod samples;
mod subsampled;

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageBuffer};
use tiff::TiffError;
use tiff::decoder::Limits;
use tiff::tags::{CompressionMethod, PhotometricInterpretation, Tag};

use self::colors::Colors;
use self::directory::Directory;
use self::samples::Layout;
use self::subsampled::Blocks;
use super::file_type::CAMERA_RAW;
use super::profile::Profile;
use super::refusal::{damaged, not_supported, too_large};
use super::{MOST_BYTES, Original, admit};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::MB;

const DNG_VERSION: Tag = Tag::Unknown(50706);
const SUB_DIRECTORIES: Tag = Tag::Unknown(330);
/// The fill order in which each byte starts with its lowest bit, as faxes are sent.
const LOWEST_BIT_FIRST: u16 = 2;

type Decoder<Bytes> = tiff::decoder::Decoder<Cursor<Bytes>>;
/// The file as it is, from which only the tags are read.
type Tags<'a> = Decoder<&'a [u8]>;

pub fn read(file: &[u8]) -> Result<Original, Diagnostic> {
    let directory =
        Directory::find(file).ok_or_else(|| damaged("its list of tags is not whole"))?;
    check_kind(file, &directory)?;
    let mut tags = Tags::new(Cursor::new(file)).map_err(refusal)?;
    let layout = Layout::of(&mut tags)?;
    let permit = admit(layout.width, layout.height, 4 + 2 * layout.bytes_per_pixel())?;
    let icc = tags.get_tag_u8_vec(Tag::IccProfile).ok();
    let profile = icc.as_deref().map(Profile::from_icc).unwrap_or_default();
    let colors = Colors::of(&mut tags, layout, &profile)?;

    let mut canvas = Canvas::new(layout, &colors);
    let mut copy = file.to_vec();
    directory.set(
        &mut copy,
        Tag::PhotometricInterpretation,
        PhotometricInterpretation::BlackIsZero.to_u16().into(),
    );
    if let Some(blocks) = Blocks::of(&mut tags)? {
        blocks.relabel(&mut tags, &directory, &mut copy)?;
        blocks.paint(&mut open(copy, &directory, layout)?, &mut canvas)?;
    } else {
        layout.each_row(&mut open(copy, &directory, layout)?, |x, y, samples| {
            canvas.paint(x, y, samples)
        })?;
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
        return Err(not_supported(format!("it is {CAMERA_RAW}")));
    }
    let compression = directory.get(file, Tag::Compression).unwrap_or(1);
    let name = match CompressionMethod::from_u16_exhaustive(compression as u16) {
        CompressionMethod::None | LZW | PackBits | Deflate | OldDeflate | ModernJPEG | Fax4 => {
            return Ok(());
        }
        Huffman | Fax3 => "Group 3 fax compression".to_owned(),
        JPEG => "old-style JPEG compression".to_owned(),
        _ => format!("the rare compression number {compression}"),
    };
    Err(not_supported(format!("it is a TIFF with {name}")))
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
    layout: Layout,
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

/// The picture as it is filled in, in 8-bit RGB or RGBA.
struct Canvas<'a> {
    layout: Layout,
    colors: &'a Colors,
    channels: usize,
    bytes: Vec<u8>,
}

impl<'a> Canvas<'a> {
    fn new(layout: Layout, colors: &'a Colors) -> Self {
        let channels = if colors.has_alpha() { 4 } else { 3 };
        Self {
            layout,
            colors,
            channels,
            bytes: vec![0; layout.width as usize * layout.height as usize * channels],
        }
    }

    /// Paints a row of pixels from (`x`, `y`) on. What lies outside the picture is padding.
    fn paint(&mut self, x: usize, y: usize, samples: &[f32]) {
        let mut rows = self.bytes.chunks_mut(self.layout.width as usize * self.channels);
        let Some(row) = rows.nth(y) else { return };
        for (pixel, color) in
            row.chunks_mut(self.channels).skip(x).zip(self.colors.to_rgba(samples))
        {
            pixel.copy_from_slice(&color[..self.channels]);
        }
    }

    fn finish(self) -> Result<DynamicImage, Diagnostic> {
        let Layout { width, height, .. } = self.layout;
        let picture = if self.colors.has_alpha() {
            ImageBuffer::from_raw(width, height, self.bytes).map(DynamicImage::ImageRgba8)
        } else {
            ImageBuffer::from_raw(width, height, self.bytes).map(DynamicImage::ImageRgb8)
        };
        picture.ok_or_else(|| damaged("its size is wrong"))
    }
}

/// A tag's one whole number, or the `default` that the specification gives it.
fn number(tags: &mut Tags, tag: Tag, default: u32) -> Result<u32, Diagnostic> {
    Ok(numbers(tags, tag)?.first().copied().unwrap_or(default))
}

/// A tag's whole numbers. There are none if the file lacks the tag.
fn numbers(tags: &mut Tags, tag: Tag) -> Result<Vec<u32>, Diagnostic> {
    Ok(tags.find_tag_unsigned_vec(tag).map_err(refusal)?.unwrap_or_default())
}

fn refusal(error: TiffError) -> Diagnostic {
    match error {
        TiffError::UnsupportedError(cause) => not_supported(format!("it is a TIFF, and {cause}")),
        TiffError::LimitsExceeded => too_large("a part of it is more than the decoder's limit"),
        _ => damaged(error),
    }
}

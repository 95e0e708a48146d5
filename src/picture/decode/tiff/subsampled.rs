//! YCbCr with less chroma than luma, as section 21 of TIFF 6.0 stores it.
//!
//! A block of pixels is its lumas, row by row, and then one Cb and one Cr. The decoder is told that
//! each row of blocks is a row of grey pixels.

use tiff::tags::{CompressionMethod, PhotometricInterpretation, Tag};

use super::canvas::Canvas;
use super::directory::Directory;
use super::samples::SampleLayout;
use super::tags::{Decoder, Tags, number, numbers};
use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::refusal::{damaged, not_supported};

#[derive(Debug, Clone, Copy)]
pub struct Blocks {
    width: u32,
    height: u32,
}

impl Blocks {
    /// `None` if each pixel has its own chroma, or if the JPEG decoder will give it one.
    pub fn of(tags: &mut Tags) -> Result<Option<Self>, Diagnostic> {
        let is_ycbcr = number(tags, Tag::PhotometricInterpretation, 0)?
            == u32::from(PhotometricInterpretation::YCbCr.to_u16());
        if !is_ycbcr {
            return Ok(None);
        }
        let blocks = match numbers(tags, Tag::ChromaSubsampling)?[..] {
            [1, 1] => return Ok(None),
            [] => Self { width: 2, height: 2 },
            [width @ (1 | 2 | 4), height @ (1 | 2 | 4)] => Self { width, height },
            _ => return Err(damaged(message!("picture-unknown-subsampling"))),
        };
        let layout = SampleLayout::of(tags)?;
        let is_jpeg =
            number(tags, Tag::Compression, 1)? == u32::from(CompressionMethod::ModernJPEG.to_u16());
        if layout.is_planar || layout.channels != 3 || number(tags, Tag::Predictor, 1)? != 1 {
            return Err(not_supported(message!("picture-tiff-rare-layout")));
        }
        Ok((!is_jpeg).then_some(blocks))
    }

    /// The samples of one block.
    fn length(self) -> u32 {
        self.width * self.height + 2
    }

    /// The samples of a row of blocks that covers so many `pixels`.
    fn row_length(self, pixels: u32) -> u32 {
        pixels.div_ceil(self.width).saturating_mul(self.length())
    }

    pub fn relabel(
        self,
        tags: &mut Tags,
        directory: &Directory,
        file: &mut [u8],
    ) -> Result<(), Diagnostic> {
        directory.set(file, Tag::SamplesPerPixel, 1);
        directory.set(file, Tag::BitsPerSample, number(tags, Tag::BitsPerSample, 1)?);
        for tag in [Tag::ImageWidth, Tag::TileWidth] {
            directory.set(file, tag, self.row_length(number(tags, tag, 0)?));
        }
        for tag in [Tag::ImageLength, Tag::TileLength, Tag::RowsPerStrip] {
            directory.set(file, tag, number(tags, tag, 0)?.div_ceil(self.height));
        }
        Ok(())
    }

    /// `decoder` reads the relabelled file.
    pub fn paint(
        self,
        decoder: &mut Decoder<Vec<u8>>,
        canvas: &mut Canvas,
    ) -> Result<(), Diagnostic> {
        let width = self.row_length(canvas.layout.width);
        let height = canvas.layout.height.div_ceil(self.height);
        SampleLayout { width, height, channels: 1, ..canvas.layout }.each_row(
            decoder,
            |x, y, blocks| {
                let left = x / self.length() as usize * self.width as usize;
                for line in 0..self.height as usize {
                    canvas.paint(left, y * self.height as usize + line, &self.pixels(blocks, line));
                }
            },
        )
    }

    /// Y, Cb and Cr for each pixel on one `line` of these `blocks`.
    fn pixels(self, blocks: &[f32], line: usize) -> Vec<f32> {
        let width = self.width as usize;
        let mut samples = Vec::new();
        for block in blocks.chunks_exact(self.length() as usize) {
            let (lumas, chroma) = block.split_at(block.len() - 2);
            for &luma in &lumas[line * width..][..width] {
                samples.extend([luma, chroma[0], chroma[1]]);
            }
        }
        samples
    }
}

//! From a TIFF's strips, tiles and planes to rows of samples, each from 0 to 1.

use tiff::decoder::DecodingResult;
use tiff::tags::{PlanarConfiguration, SampleFormat, Tag};

use super::tags::{Decoder, Tags, number, refusal};
use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::refusal::{damaged, not_supported, too_large};

/// Rows are unpacked into wide numbers, for which no memory has been set aside.
const MOST_SAMPLES_IN_ROW: u64 = 4_000_000;

#[derive(Debug, Clone, Copy)]
pub struct SampleLayout {
    pub width: u32,
    pub height: u32,
    /// The samples of a pixel.
    pub channels: usize,
    pub bits: u32,
    /// Whether each channel has strips or tiles of its own.
    pub is_planar: bool,
}

impl SampleLayout {
    pub fn of(tags: &mut Tags) -> Result<Self, Diagnostic> {
        let (width, height) = tags.dimensions().map_err(refusal)?;
        let channels = number(tags, Tag::SamplesPerPixel, 1)? as usize;
        let bits = number(tags, Tag::BitsPerSample, 1)?;
        if !matches!(bits, 1 | 2 | 4 | 8 | 16 | 32 | 64) {
            return Err(not_supported(message!("picture-tiff-bits", bits = bits.to_string())));
        }
        let format = SampleFormat::from_u16_exhaustive(number(tags, Tag::SampleFormat, 1)? as u16);
        if !matches!(format, SampleFormat::Uint | SampleFormat::IEEEFP) {
            return Err(not_supported(message!("picture-tiff-signed")));
        }
        let is_planar = number(tags, Tag::PlanarConfiguration, 1)?
            == u32::from(PlanarConfiguration::Planar.to_u16());
        Ok(Self { width, height, channels, bits, is_planar })
    }

    pub fn bytes_per_pixel(self) -> u64 {
        (self.channels as u64 * u64::from(self.bits)).div_ceil(8)
    }

    /// Calls `paint` with each row of each strip or tile: where it starts, and its samples.
    ///
    /// The crate's own way to read a whole picture overruns its buffer on the last planar tiles.
    pub fn each_row(
        self,
        decoder: &mut Decoder<Vec<u8>>,
        mut paint: impl FnMut(usize, usize, &[f32]),
    ) -> Result<(), Diagnostic> {
        let (chunk_width, chunk_height) = decoder.chunk_dimensions();
        if u64::from(chunk_width) * self.channels as u64 > MOST_SAMPLES_IN_ROW {
            return Err(too_large(message!("picture-row-too-long")));
        }
        let across = self.width.div_ceil(chunk_width);
        let chunks_in_plane = across * self.height.div_ceil(chunk_height);
        let plane_count = if self.is_planar { self.channels } else { 1 };
        for chunk in 0..chunks_in_plane {
            let indices = (0..plane_count as u32).map(|plane| plane * chunks_in_plane + chunk);
            let planes =
                indices.map(|index| decoder.read_chunk(index)).collect::<Result<Vec<_>, _>>();
            let planes = planes.map_err(refusal)?;
            let left = (chunk % across * chunk_width) as usize;
            let top = (chunk / across * chunk_height) as usize;
            let (width, height) = decoder.chunk_data_dimensions(chunk);
            let mut samples = vec![0.0; width as usize * self.channels];
            for y in 0..height as usize {
                for (index, plane) in planes.iter().enumerate() {
                    let places = samples[index..].iter_mut().step_by(plane_count);
                    self.unpack(plane, y, places)
                        .ok_or_else(|| damaged(message!("picture-short-strip")))?;
                }
                paint(left, top + y, &samples);
            }
        }
        Ok(())
    }

    /// Fills `places` with row `y` of a strip or tile.
    fn unpack<'a>(
        self,
        chunk: &DecodingResult,
        y: usize,
        places: impl ExactSizeIterator<Item = &'a mut f32>,
    ) -> Option<()> {
        match chunk {
            DecodingResult::U8(bytes) if self.bits < 8 => {
                unpack_bits(bytes, self.bits as usize, y, places)
            }
            DecodingResult::U8(all) => fill(all, y, places, |sample| f32::from(sample) / 255.0),
            DecodingResult::U16(all) => fill(all, y, places, |sample| f32::from(sample) / 65535.0),
            DecodingResult::U32(all) => {
                fill(all, y, places, |sample| sample as f32 / u32::MAX as f32)
            }
            DecodingResult::U64(all) => {
                fill(all, y, places, |sample| sample as f32 / u64::MAX as f32)
            }
            DecodingResult::F16(all) => fill(all, y, places, f32::from),
            DecodingResult::F32(all) => fill(all, y, places, |sample| sample),
            DecodingResult::F64(all) => fill(all, y, places, |sample| sample as f32),
            _ => None,
        }
    }
}

fn fill<'a, T: Copy>(
    all: &[T],
    y: usize,
    places: impl ExactSizeIterator<Item = &'a mut f32>,
    share: impl Fn(T) -> f32,
) -> Option<()> {
    let row = all.chunks_exact(places.len()).nth(y)?;
    places.zip(row).for_each(|(place, &sample)| *place = share(sample));
    Some(())
}

/// Samples of few bits share a byte, from its highest bit down. Each row starts a new byte.
fn unpack_bits<'a>(
    bytes: &[u8],
    bits: usize,
    y: usize,
    places: impl ExactSizeIterator<Item = &'a mut f32>,
) -> Option<()> {
    let row = bytes.chunks_exact((places.len() * bits).div_ceil(8)).nth(y)?;
    let most = (1_u8 << bits) - 1;
    for (index, place) in places.enumerate() {
        let first_bit = index * bits;
        let sample = (row[first_bit / 8] >> (8 - bits - first_bit % 8)) & most;
        *place = f32::from(sample) / f32::from(most);
    }
    Some(())
}

//! Telling a picture's format from its content, and decoding it within the limits.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage};

use super::budget::Permit;
use super::jpeg;
use super::profile::Profile;
use crate::diagnostic::Diagnostic;
use crate::source::MB;

pub const MOST_BYTES: u64 = 256 * MB;
const MOST_PIXELS: u64 = 250_000_000;
/// What is left of the largest picture after the first, rough reduction.
const MOST_KEPT_PIXELS: f64 = 16e6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Raster(ImageFormat),
    Heic,
    Avif,
    Svg,
}

pub fn format_of(start: &[u8]) -> Option<Format> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    if start.get(4..8) == Some(b"ftyp") {
        let size = usize::from(start[3]).min(start.len());
        let has = |brands: &[&[u8]]| start[..size].chunks(4).any(|brand| brands.contains(&brand));
        return if has(&[b"avif", b"avis"]) {
            Some(Format::Avif)
        } else {
            has(&[b"heic", b"heix", b"mif1"]).then_some(Format::Heic)
        };
    }
    match image::guess_format(start) {
        // Plenty of text starts with "BM", but it has no zeros in it.
        Ok(Bmp) if !start.iter().take(18).any(|&byte| byte == 0) => None,
        Ok(format @ (Png | Jpeg | WebP | Gif | Bmp | Tiff)) => Some(Format::Raster(format)),
        _ => super::svg::looks_like_svg(start).then_some(Format::Svg),
    }
}

pub fn not_a_picture(file: &[u8]) -> Diagnostic {
    if file.is_empty() {
        return Diagnostic::new("this file is empty").hint("copy it again, or remove it");
    }
    Diagnostic::new("this is not a picture that Roundel can read").hint("save it as PNG, JPEG or SVG, or remove it")
}

fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(format!("this picture is damaged or cut short: {cause}"))
        .hint("copy it again from where it came, or save it anew as PNG or JPEG")
}

/// A decoded picture: upright, but still in its own colour space.
pub struct Decoded {
    pub pixels: RgbaImage,
    pub profile: Profile,
    /// Pixels of the original for each of these.
    pub reduction: f64,
    /// Whether the format is one for photos, so that nothing is lost by storing it as JPEG.
    pub lossy: bool,
    _permit: Permit,
}

/// Refuses a picture past the limits before anything is allocated for it.
/// `weight` is the decoder's need in bytes a pixel.
fn admit(width: u32, height: u32, weight: u64) -> Result<Permit, Diagnostic> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels == 0 {
        return Err(damaged("it has no pixels"));
    }
    let too_large = |why: &str| {
        Diagnostic::new(format!("this picture is too large: {width} × {height} pixels is {why}"))
            .hint("save a smaller copy; 2,000 pixels across is plenty")
    };
    if pixels > MOST_PIXELS {
        return Err(too_large("more than the limit of 250 megapixels"));
    }
    let bytes = pixels * weight + pixels.min(MOST_KEPT_PIXELS as u64) * 4;
    let permit = Permit::take(bytes);
    // A failed allocation in a decoder would abort the program, so ask first.
    Vec::<u8>::new().try_reserve_exact(bytes as usize).map_err(|_| too_large("more than there is memory for"))?;
    Ok(permit)
}

/// Decodes `file`, and reduces it by a whole factor as long as `side` pixels remain each way.
pub fn decode(file: &[u8], format: Format, side: f64) -> Result<Decoded, Diagnostic> {
    let attempt = || match format {
        Format::Raster(format) => raster(file, format),
        Format::Heic => heic(file),
        Format::Avif => avif(file),
        Format::Svg => Err(not_a_picture(file)),
    };
    let (picture, orientation, profile, permit) =
        catch_unwind(AssertUnwindSafe(attempt)).unwrap_or_else(|_| Err(damaged("the decoder gave up")))?;
    let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
    let reduction = (width.min(height) / side).floor().max((width * height / MOST_KEPT_PIXELS).sqrt().ceil()).max(1.0);
    let mut picture = DynamicImage::from(reduced(picture, reduction as usize));
    picture.apply_orientation(orientation);
    let lossy = match format {
        Format::Raster(ImageFormat::WebP) => !file.windows(4).take(4096).any(|chunk| chunk == b"VP8L"),
        Format::Raster(format) => format == ImageFormat::Jpeg,
        _ => true,
    };
    Ok(Decoded { pixels: picture.into_rgba8(), profile, reduction, lossy, _permit: permit })
}

type Full = (DynamicImage, Orientation, Profile, Permit);

fn raster(file: &[u8], format: ImageFormat) -> Result<Full, Diagnostic> {
    let header = (format == ImageFormat::Jpeg).then(|| jpeg::header(file));
    if let Some(header) =
        header.filter(|header| !header.whole && u64::from(header.width) * u64::from(header.height) <= MOST_PIXELS)
    {
        return Err(damaged(if header.width == 0 { "its header is not whole" } else { "its end is missing" }));
    }
    // The size in a PNG's header is read here, since the decoder looks further before it tells.
    if let (ImageFormat::Png, Some(&[a, b, c, d, e, f, g, h])) = (format, file.get(16..).and_then(<[u8]>::first_chunk))
    {
        admit(u32::from_be_bytes([a, b, c, d]), u32::from_be_bytes([e, f, g, h]), 0)?;
    } else if let Some(header) = header.filter(|header| header.width > 0) {
        admit(header.width, header.height, 0)?;
    }
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(MOST_PIXELS * 16);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    // PNG, BMP and baseline JPEG decode straight into the picture. The others hold a second copy or more.
    let copies = match format {
        _ if header.is_some_and(|header| header.progressive) => 3,
        ImageFormat::Png | ImageFormat::Bmp | ImageFormat::Jpeg => 1,
        _ => 2,
    };
    let permit = admit(width, height, u64::from(decoder.color_type().bytes_per_pixel()) * copies)?;
    // Some programs keep a JPEG's "Exif" label in a WebP or a PNG, where the decoder does not expect it.
    let labelled = |exif: Vec<u8>| Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0")?);
    let orientation = decoder.exif_metadata().ok().flatten().and_then(labelled);
    let orientation = orientation.or_else(|| decoder.orientation().ok()).unwrap_or(Orientation::NoTransforms);
    // The `image` crate's `gamma_value` finds none in a file that has one.
    let gamma = || {
        let gamma = png::Decoder::new(Cursor::new(file)).read_info().ok()?.info().gamma()?;
        Some(Profile::Gamma(gamma.into_value().into()))
    };
    let profile =
        decoder.icc_profile().ok().flatten().map(|icc| Profile::from_icc(&icc)).or_else(gamma).unwrap_or_default();
    let picture = match profile
        .print(|| header.and_then(|_| jpeg::inks(file)))
        .and_then(|rgb| RgbImage::from_raw(width, height, rgb))
    {
        Some(printed) => printed.into(),
        None => DynamicImage::from_decoder(decoder).map_err(damaged)?,
    };
    Ok((picture, orientation, profile, permit))
}

fn heic(file: &[u8]) -> Result<Full, Diagnostic> {
    let info = heic_rs::probe(file).map_err(damaged)?;
    let permit = admit(info.width, info.height, 10)?;
    let options = heic_rs::DecodeOptions {
        layout: heic_rs::PixelLayout::Rgba8,
        max_pixels: Some(MOST_PIXELS),
        ..Default::default()
    };
    let picture = heic_rs::decode(file, &options).map_err(damaged)?;
    let context = heic_rs::context::Context::open(file).map_err(damaged)?;
    let properties = context.props(info.primary_item).map_err(damaged)?;
    let coded = || properties.nclx.as_ref().map(|nclx| Profile::from_code_points(nclx.primaries, nclx.transfer));
    let profile = properties.icc.map(Profile::from_icc).or_else(coded).unwrap_or_default();
    let pixels =
        RgbaImage::from_raw(picture.width, picture.height, picture.data).ok_or_else(|| damaged("its size is wrong"))?;
    // The decoder has turned the picture as the container says. Its EXIF orientation only repeats that.
    Ok((pixels.into(), Orientation::NoTransforms, profile, permit))
}

fn avif(file: &[u8]) -> Result<Full, Diagnostic> {
    let info = oxideav_avif::info(file).map_err(damaged)?;
    let permit = admit(info.width, info.height, 24)?;
    let picture =
        oxideav_avif::decode_with(file, &oxideav_avif::DecodeOptions::new().with_max_pixels(Some(MOST_PIXELS)))
            .map_err(damaged)?;
    let coded = Profile::from_code_points(picture.color.primaries.into(), picture.color.transfer.into());
    let profile = picture.metadata.icc.as_deref().map_or(coded, Profile::from_icc);
    let pixels = RgbaImage::from_raw(picture.width(), picture.height(), picture.try_to_rgba8().map_err(damaged)?);
    Ok((pixels.ok_or_else(|| damaged("its size is wrong"))?.into(), Orientation::NoTransforms, profile, permit))
}

/// Each square of `factor` pixels as one, weighted by opacity. It never holds a second copy of the full picture.
fn reduced(picture: DynamicImage, factor: usize) -> RgbaImage {
    if factor == 1 {
        return picture.into_rgba8();
    }
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let mut result = RgbaImage::new(width.div_ceil(factor) as u32, height.div_ceil(factor) as u32);
    let mut columns = vec![0_u32; width * 4];
    for (top, row) in (0..height).step_by(factor).zip(result.as_chunks_mut::<4>().0.chunks_mut(width.div_ceil(factor)))
    {
        let rows = factor.min(height - top);
        columns.fill(0);
        if let Some(rgb) = picture.as_rgb8() {
            // Photos, which are most of the work, need no weighting.
            for line in rgb.chunks(width * 3).skip(top).take(rows) {
                columns.iter_mut().zip(line).for_each(|(sum, &sample)| *sum += u32::from(sample));
            }
            for (pixel, block) in row.iter_mut().zip(columns.as_chunks::<3>().0[..width].chunks(factor)) {
                let sums = block
                    .iter()
                    .fold([0; 3], |sums, column| [sums[0] + column[0], sums[1] + column[1], sums[2] + column[2]]);
                let [r, g, b] = sums.map(|sum| (sum as f32 / (block.len() * rows) as f32 + 0.5) as u8);
                *pixel = [r, g, b, 255];
            }
            continue;
        }
        for line in picture.crop_imm(0, top as u32, width as u32, rows as u32).into_rgba8().chunks(width * 4) {
            for (sums, pixel) in columns.as_chunks_mut::<4>().0.iter_mut().zip(line.as_chunks::<4>().0) {
                (0..3).for_each(|c| sums[c] += u32::from(pixel[c]) * u32::from(pixel[3]));
                sums[3] += u32::from(pixel[3]);
            }
        }
        for (pixel, block) in row.iter_mut().zip(columns.as_chunks::<4>().0.chunks(factor)) {
            let [r, g, b, a] = [0, 1, 2, 3].map(|c| block.iter().map(|column| column[c] as f32).sum::<f32>());
            *pixel = [r / a, g / a, b / a, a / (block.len() * rows) as f32].map(|v| (v + 0.5) as u8);
        }
    }
    result
}

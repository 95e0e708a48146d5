//! One frame of AV1, the codec of AVIF.

use oxideav_av1::decoder::{SpecDecodeSession, SpecFrame};
use oxideav_av1::sequence_header::{ColorConfig, parse_sequence_header};
use oxideav_av1::{Error, ObuIter, ObuType};
use oxideav_heif::av1c::Av1Config;
use oxideav_heif::image::{Chroma, HeifFrame, HeifPixelFormat, Plane};

use super::coded::Coded;
use super::planes::Planes;
use super::problem::{larger_than_declared, refusal};
use super::signal::Signal;
use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::refusal::{damaged, not_supported, undecodable};

pub fn decode(config: &Av1Config, coded: Coded) -> Result<Planes, Diagnostic> {
    // The sequence header belongs with the frame, but some writers keep it only in the container.
    let stream = match color_config(coded.data) {
        Some(_) => coded.data.to_vec(),
        None => [&config.config_obus, coded.data].concat(),
    };
    let color =
        color_config(&stream).ok_or_else(|| damaged(message!("picture-frame-without-header")))?;
    let mut session = SpecDecodeSession::new();
    session.set_max_picture_size(u32::try_from(coded.most_pixels()).unwrap_or(u32::MAX));
    // A progressive picture has several layers, and the last is the best.
    let decoded = session.decode_temporal_unit(&stream).map_err(codec_refusal)?.pop();
    let mut frame = packed(decoded.ok_or_else(|| damaged(message!("picture-no-frame")))?, &color)?;
    if coded.is_alpha && !color.color_range {
        stretch_alpha(&mut frame);
    }
    let signal = Signal {
        primaries: color.color_primaries.into(),
        transfer: color.transfer_characteristics.into(),
        matrix: color.matrix_coefficients.into(),
        full_range: color.color_range,
    };
    Ok(Planes::new(frame, signal))
}

fn color_config(stream: &[u8]) -> Option<ColorConfig> {
    let header = ObuIter::new(stream)
        .map_while(Result::ok)
        .find(|unit| unit.obu_type == ObuType::SequenceHeader)?;
    Some(parse_sequence_header(header.payload).ok()?.color_config)
}

fn packed(decoded: SpecFrame, color: &ColorConfig) -> Result<HeifFrame, Diagnostic> {
    let chroma = match (color.subsampling_x, color.subsampling_y) {
        _ if color.mono_chrome => Chroma::Mono,
        (true, true) => Chroma::Yuv420,
        (true, false) => Chroma::Yuv422,
        (false, _) => Chroma::Yuv444,
    };
    let format = HeifPixelFormat::new(chroma, decoded.bit_depth, false).map_err(refusal)?;
    let strides =
        decoded.plane_dims.iter().map(|&(width, _)| width as usize * format.bytes_per_sample());
    let planes =
        strides.zip(decoded.planes).map(|(stride, data)| Plane::new(stride, data)).collect();
    let frame = HeifFrame { width: decoded.width, height: decoded.height, format, planes };
    frame.validate().map_err(refusal)?;
    Ok(frame)
}

/// The first version of AVIF allowed alpha in the narrow range of video, from 16 to 235.
fn stretch_alpha(frame: &mut HeifFrame) {
    let step = f32::from(1_u16 << (frame.format.bit_depth - 8));
    let opaque = f32::from(frame.format.max_value());
    for y in 0..frame.height {
        for x in 0..frame.width {
            let share = (f32::from(frame.sample(0, x, y)) / step - 16.0) / 219.0;
            frame.set_sample(0, x, y, (share.clamp(0.0, 1.0) * opaque).round() as u16);
        }
    }
}

fn codec_refusal(error: Error) -> Diagnostic {
    match error {
        Error::PictureSizeExceedsLimit => larger_than_declared(),
        Error::ReservedProfile(_)
        | Error::TemporalPointInfoUnsupported
        | Error::RefOrderHintWalkUnsupported => not_supported(error.to_string()),
        _ => undecodable(error),
    }
}

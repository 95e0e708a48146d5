//! One frame of HEVC (ITU-T H.265), the codec of HEIC.

use oxideav_h265::sps::SeqParameterSet;
use oxideav_h265::{
    DecodedFrame, NalUnit, Plane as Channel, SequenceDecoder, SequenceError, collect_nal_units,
};
use oxideav_heif::hvcc::{HevcConfig, split_length_prefixed};
use oxideav_heif::image::{Chroma, HeifFrame, HeifPixelFormat};

use super::coded::Coded;
use super::planes::Planes;
use super::problem::{larger_than_declared, refusal};
use super::signal::Signal;
use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::refusal::{damaged, not_supported, undecodable};

const SEQUENCE_PARAMETER_SET: u8 = 33;
const START_CODE: [u8; 4] = [0, 0, 0, 1];

pub fn decode(config: &HevcConfig, coded: Coded) -> Result<Planes, Diagnostic> {
    let mut decoder = SequenceDecoder::new();
    let mut signal = Signal::UNSPECIFIED;
    let mut has_picture = false;
    for unit in base_layer(config, coded.data)? {
        if unit.header.nal_unit_type == SEQUENCE_PARAMETER_SET {
            let parameters = SeqParameterSet::parse(&unit.rbsp).map_err(undecodable)?;
            let pixels = u64::from(parameters.pic_width_in_luma_samples)
                * u64::from(parameters.pic_height_in_luma_samples);
            if pixels > coded.most_pixels() {
                return Err(larger_than_declared());
            }
            signal = signal_of(&parameters);
        }
        if starts_picture(&unit) && std::mem::replace(&mut has_picture, true) {
            break;
        }
        decoder.push_nal_unit(unit).map_err(codec_refusal)?;
    }
    let frames = decoder.finish().map_err(codec_refusal)?;
    let frame = frames.first().ok_or_else(|| damaged(message!("picture-no-frame")))?;
    Ok(Planes::new(packed(frame, coded)?, signal))
}

/// The parameter sets and then the slices, without the layers that add depth or a second view.
fn base_layer(config: &HevcConfig, data: &[u8]) -> Result<Vec<NalUnit>, Diagnostic> {
    let parameter_sets = config.arrays.iter().flat_map(|array| &array.nal_units).map(Vec::as_slice);
    let slices = split_length_prefixed(data, config.length_size).map_err(refusal)?;
    let mut stream = Vec::new();
    for unit in parameter_sets.chain(slices) {
        stream.extend(START_CODE);
        stream.extend(unit);
    }
    let mut units = collect_nal_units(&stream).map_err(undecodable)?;
    units.retain(|unit| unit.header.nuh_layer_id == 0);
    Ok(units)
}

/// A slice's first bit says whether it is the first of its picture.
fn starts_picture(unit: &NalUnit) -> bool {
    unit.header.is_vcl() && unit.rbsp.first().is_some_and(|byte| byte & 0x80 != 0)
}

fn signal_of(parameters: &SeqParameterSet) -> Signal {
    let mut signal = Signal::UNSPECIFIED;
    let Some(video) =
        parameters.vui_parameters.as_ref().and_then(|vui| vui.video_signal_type.as_ref())
    else {
        return signal;
    };
    signal.full_range = video.video_full_range_flag;
    if let Some(color) = &video.colour_description {
        signal.primaries = color.colour_primaries.into();
        signal.transfer = color.transfer_characteristics.into();
        signal.matrix = color.matrix_coeffs.into();
    }
    signal
}

/// The frame without its padding, in the container's layout: a byte a sample, or two if it is deep.
fn packed(decoded: &DecodedFrame, coded: Coded) -> Result<HeifFrame, Diagnostic> {
    let picture = decoded.output_picture();
    let chroma = Chroma::from_idc(picture.chroma_array_type())
        .ok_or_else(|| damaged(message!("picture-unknown-chroma")))?;
    if chroma != Chroma::Mono && picture.bit_depth_luma() != picture.bit_depth_chroma() {
        return Err(not_supported(message!("picture-heic-depths")));
    }
    let format = HeifPixelFormat::new(chroma, picture.bit_depth_luma(), false).map_err(refusal)?;
    let mut width = picture.width_luma() as u32;
    let mut height = picture.height_luma() as u32;
    if coded.width <= width && coded.height <= height {
        width = coded.width;
        height = coded.height;
    }
    let mut frame = HeifFrame::zeroed(width, height, format).map_err(refusal)?;
    for (plane, channel) in frame.planes.iter_mut().zip([Channel::Luma, Channel::Cb, Channel::Cr]) {
        for (y, row) in plane.data.chunks_mut(plane.stride).enumerate() {
            pack_row(picture.row(channel, y), row, format);
        }
    }
    Ok(frame)
}

fn pack_row(samples: &[u16], row: &mut [u8], format: HeifPixelFormat) {
    if format.bytes_per_sample() == 1 {
        row.iter_mut().zip(samples).for_each(|(byte, &sample)| *byte = sample as u8);
    } else {
        for (bytes, sample) in row.as_chunks_mut().0.iter_mut().zip(samples) {
            *bytes = sample.to_le_bytes();
        }
    }
}

fn codec_refusal(error: SequenceError) -> Diagnostic {
    match error {
        SequenceError::Unsupported(tool) => {
            not_supported(message!("picture-heic-with", tool = tool.to_string()))
        }
        _ => undecodable(error),
    }
}

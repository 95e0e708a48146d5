//! From high dynamic range to the brightness of paper. The curves are those of ITU-R BT.2100.

use image::{DynamicImage, Rgba, RgbaImage};
use moxcms::{CicpColorPrimaries as Primaries, ColorProfile, TransferCharacteristics as Transfer};

use super::gamut::gamut;
use super::sample::to_byte;

/// The brightness of white paper in an HDR picture, by ITU-R BT.2408. It is the unit of light here.
const WHITE_NITS: f32 = 203.0;
const PQ_PEAK_NITS: f32 = 10_000.0;
/// The reference screen for HLG, on which a signal of 75% is white.
const HLG_PEAK_NITS: f32 = 1000.0;
const HLG_GAMMA: f32 = 1.2;
/// Light up to this is kept as it is. Highlights are pressed into the room above it.
const KNEE: f32 = 0.9;
/// The share of the pixels that may be clipped, so that specks and noise do not dim the white.
const CLIPPED: f32 = 0.01;
/// The steps of the tables that stand for the curves.
const STEPS: usize = u16::MAX as usize;

#[derive(Debug, Clone, Copy)]
pub struct Hdr {
    primaries: Primaries,
    is_hlg: bool,
}

impl Hdr {
    /// `None` unless the transfer is PQ or HLG.
    pub fn new(primaries: Primaries, transfer: Transfer) -> Option<Self> {
        let is_hlg = transfer == Transfer::Hlg;
        (is_hlg || transfer == Transfer::Smpte2084).then_some(Self { primaries, is_hlg })
    }

    pub fn to_srgb(self, picture: DynamicImage) -> RgbaImage {
        let signal = picture.into_rgba16();
        let screen = Screen::new(self);
        let peak = screen.peak(signal.as_chunks().0);
        let matrix = screen.gamut.transform_matrix(&ColorProfile::new_srgb()).to_f32().v;
        let levels: Vec<u8> =
            steps().map(|light| to_byte(Transfer::Srgb.gamma(light.into()) as f32)).collect();
        let mut result = RgbaImage::new(signal.width(), signal.height());
        for (pixel, samples) in result.pixels_mut().zip(signal.as_chunks().0) {
            let light = rolled_off(screen.light(samples), peak);
            let linear = matrix.map(|row| dot(row, light).clamp(0.0, 1.0));
            let [red, green, blue] = linear.map(|light| levels[(light * STEPS as f32) as usize]);
            *pixel = Rgba([red, green, blue, to_byte(f32::from(samples[3]) / STEPS as f32)]);
        }
        result
    }
}

/// The HDR screen that a picture was made for.
struct Screen {
    gamut: ColorProfile,
    /// For each 16-bit sample its light: on the screen for PQ, and in the scene for HLG.
    curve: Vec<f32>,
    is_hlg: bool,
}

impl Screen {
    fn new(Hdr { primaries, is_hlg }: Hdr) -> Self {
        // BT.2100 knows no other primaries than BT.2020's.
        let primaries =
            if primaries == Primaries::Unspecified { Primaries::Bt2020 } else { primaries };
        let curve = steps().map(if is_hlg { hlg_scene_light } else { pq_light }).collect();
        Self { gamut: gamut(primaries).unwrap_or_else(ColorProfile::new_srgb), curve, is_hlg }
    }

    fn light(&self, &[red, green, blue, _]: &[u16; 4]) -> [f32; 3] {
        let light = [red, green, blue].map(|sample| self.curve[usize::from(sample)]);
        if !self.is_hlg {
            return light;
        }
        let weights =
            [self.gamut.red_colorant, self.gamut.green_colorant, self.gamut.blue_colorant];
        let luminance = dot(weights.map(|colorant| colorant.y as f32), light);
        let gain = luminance.max(0.0).powf(HLG_GAMMA - 1.0) * HLG_PEAK_NITS / WHITE_NITS;
        light.map(|channel| channel * gain)
    }

    /// The brightest light that is more than a speck, and at least white.
    fn peak(&self, pixels: &[[u16; 4]]) -> f32 {
        // An odd stride does not keep to a few columns of a picture whose width is a round number.
        let visible =
            pixels.iter().step_by((pixels.len() / 100_000) | 1).filter(|pixel| pixel[3] > 0);
        let mut lights: Vec<f32> = visible.map(|pixel| brightest(self.light(pixel))).collect();
        lights.sort_by(|a, b| b.total_cmp(a));
        let clipped = (lights.len() as f32 * CLIPPED) as usize;
        lights.get(clipped).map_or(1.0, |peak| peak.max(1.0))
    }
}

fn steps() -> impl Iterator<Item = f32> {
    (0..=STEPS).map(|step| step as f32 / STEPS as f32)
}

fn pq_light(signal: f32) -> f32 {
    let power = signal.powf(32.0 / 2523.0);
    let ratio = (power - 107.0 / 128.0).max(0.0) / (2413.0 / 128.0 - 2392.0 / 128.0 * power);
    ratio.powf(8192.0 / 1305.0) * PQ_PEAK_NITS / WHITE_NITS
}

fn hlg_scene_light(signal: f32) -> f32 {
    if signal <= 0.5 {
        signal * signal / 3.0
    } else {
        (((signal - 0.559_910_7) / 0.178_832_77).exp() + 0.284_668_92) / 12.0
    }
}

/// Bends the light between the knee and `peak` into that between the knee and white, by Reinhard's
/// curve. All channels are dimmed alike, so a bright sky stays blue. A peak of 1 changes nothing.
fn rolled_off(light: [f32; 3], peak: f32) -> [f32; 3] {
    let level = brightest(light);
    if level <= KNEE {
        return light;
    }
    let room = 1.0 - KNEE;
    let excess = (level.min(peak) - KNEE) / room;
    let most_excess = (peak - KNEE) / room;
    let bent = KNEE + room * excess * (1.0 + excess / most_excess.powi(2)) / (1.0 + excess);
    light.map(|channel| channel * bent / level)
}

fn brightest([red, green, blue]: [f32; 3]) -> f32 {
    red.max(green).max(blue)
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

//! Whether one picture is a copy of another that has been resized, brightened, cropped or turned.
//!
//! A perceptual hash cannot tell: a crop or a slight turn changes as many of its bits as lie between
//! two portraits from one sitting. So the two pictures are laid over each other as well as they go,
//! and must then agree in every part.

use std::f64::consts::FRAC_PI_2;
use std::sync::OnceLock;

use image::{Rgba, RgbaImage, imageops};
use kurbo::{Affine, Point, Vec2};

/// A picture's radius of gyration at each level, in pixels. That radius is the unit of length.
const RADII: [f64; 3] = [5.0, 13.0, 36.0];
/// Two photos must correlate so well at each level for the next to be tried.
const LEAST_CORRELATION: [f32; 3] = [0.85, 0.93, 0.93];
/// The side of the squares in which two pictures must agree, in pixels of the finest level.
const BLOCK: usize = 5;
/// How far they may differ in one such square, in levels of 255.
const MOST_APART: f32 = 13.0;
/// How far brightening or darkening may move a level.
const MOST_TONE_SHIFT: u8 = 90;
const PROBES: usize = 64;

type Probe = [i8; PROBES];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Subject {
    /// Its copy may be cropped, mirrored and brightened, and turned by about a quarter or a half.
    Photo,
    /// Its copy has its whole outline and its colours, at any turn.
    Figure,
}

/// What players will not see in this deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Allowance {
    pub any_color: bool,
    /// In degrees either way.
    pub turn: u8,
}

/// Two pictures that are being compared.
struct Pair<'a> {
    own: &'a Fingerprint,
    other: &'a Fingerprint,
    in_grey: bool,
}

#[derive(Debug)]
pub struct Fingerprint {
    subject: Subject,
    /// From coarse to fine.
    levels: [Level; 3],
    is_grey: bool,
    probe: Probe,
    /// The probe that a copy would have, at each of [`Subject::poses`].
    posed_probes: OnceLock<Vec<(Pose, Probe)>>,
}

/// The picture on white, with its opacity.
#[derive(Debug)]
struct Level {
    pixels: RgbaImage,
    to_pixels: Affine,
}

/// How one picture lies over another.
#[derive(Debug, Clone, Copy)]
struct Pose {
    is_mirrored: bool,
    /// The turn in radians, the logarithm of the scale, and the shift across and down.
    values: [f64; 4],
}

impl Pose {
    fn transform(self) -> Affine {
        let [turn, scale, x, y] = self.values;
        let (sin, cos) = libm::sincos(turn);
        let mirror = if self.is_mirrored { Affine::FLIP_X } else { Affine::IDENTITY };
        Affine::new([cos, sin, -sin, cos, x, y]) * Affine::scale(libm::exp(scale)) * mirror
    }
}

impl Subject {
    /// The poses that a search starts from.
    fn poses(self) -> Vec<Pose> {
        let turned = |degrees: f64| Pose {
            is_mirrored: false,
            values: [degrees.to_radians(), 0.0, 0.0, 0.0],
        };
        if self == Self::Figure {
            return (-35..=36).map(|step| turned(f64::from(step) * 5.0)).collect();
        }
        const STEPS: [f64; 3] = [0.0, -0.16, 0.16];
        let mut poses = Vec::new();
        for (quarter, is_mirrored) in (0..8).map(|n| (f64::from(n % 4) * FRAC_PI_2, n >= 4)) {
            let cropped = (0..27).map(|n| [quarter, STEPS[n / 9], STEPS[n / 3 % 3], STEPS[n % 3]]);
            let tilted = (0..10)
                .map(|n| [quarter + [-0.2, 0.2][n / 5], (n % 5) as f64 * 0.13 - 0.26, 0.0, 0.0]);
            poses.extend(cropped.chain(tilted).map(|values| Pose { is_mirrored, values }));
        }
        poses
    }

    /// What is correlated: lightness, and for a figure, which may be white, its opacity too.
    fn tone(self, color: [f32; 4]) -> f32 {
        if self == Self::Photo { luma(color) } else { luma(color) - 0.3 * color[3] }
    }
}

impl Fingerprint {
    pub fn new(pixels: &RgbaImage, subject: Subject) -> Self {
        let (centre, radius) = centre_and_radius(pixels);
        let mut on_white = pixels.clone();
        for Rgba([red, green, blue, alpha]) in on_white.pixels_mut() {
            for sample in [red, green, blue] {
                *sample = 255 - (u32::from(255 - *sample) * u32::from(*alpha) / 255) as u8;
            }
        }
        let levels = RADII.map(|wanted| Level::new(&on_white, centre, radius, wanted, subject));
        let is_grey = levels[1]
            .pixels
            .pixels()
            .all(|Rgba([red, green, blue, _])| red.abs_diff(*green).max(green.abs_diff(*blue)) < 6);
        let probe = levels[0].probe(subject, Affine::IDENTITY);
        Self { subject, levels, is_grey, probe, posed_probes: OnceLock::new() }
    }

    pub fn is_copy_of(&self, other: &Self, allowance: Allowance) -> bool {
        let in_grey = allowance.any_color || self.is_grey || other.is_grey;
        let pair = Pair { own: self, other, in_grey };
        self.likeliest_poses(other, allowance).into_iter().any(|pose| pair.agrees_near(pose))
    }

    /// A figure may fit nearly as well in several ways, as a star does.
    fn likeliest_poses(&self, other: &Self, allowance: Allowance) -> Vec<Pose> {
        let posed = other.posed_probes.get_or_init(|| {
            let probe = |pose: Pose| other.levels[0].probe(other.subject, pose.transform());
            other.subject.poses().into_iter().map(|pose| (pose, probe(pose))).collect()
        });
        let (least, most_turn, count) = match self.subject {
            Subject::Photo => (0.7, f64::INFINITY, 1),
            Subject::Figure => (0.93, f64::from(allowance.turn).to_radians(), 6),
        };
        let mut likely = Vec::new();
        for (pose, probe) in posed {
            let products =
                probe.iter().zip(&self.probe).map(|(&a, &b)| i32::from(a) * i32::from(b));
            let product: i32 = products.sum();
            if product as f32 > least * PROBE_LENGTH * PROBE_LENGTH
                && pose.values[0].abs() <= most_turn
            {
                likely.push((product, *pose));
            }
        }
        likely.sort_by_key(|&(product, _)| -product);
        likely.into_iter().take(count).map(|(_, pose)| pose).collect()
    }
}

impl Pair<'_> {
    fn agrees_near(&self, mut pose: Pose) -> bool {
        for (level, least) in LEAST_CORRELATION.into_iter().enumerate() {
            let fit;
            (pose, fit) = self.climbed(level, pose);
            if fit < least {
                return false;
            }
        }
        let onto = pose.transform();
        let there = || self.worst_block(onto) < MOST_APART;
        let reversed = Pair { own: self.other, other: self.own, ..*self };
        let back = || reversed.worst_block(onto.inverse()) < MOST_APART;
        // Brightening loses highlights, so a photo can be matched only from the darker copy.
        if self.own.subject == Subject::Photo { there() || back() } else { there() && back() }
    }

    /// The best pose near `pose`, and its correlation.
    fn climbed(&self, level: usize, mut pose: Pose) -> (Pose, f32) {
        let mut best = self.correlation(level, pose);
        for pixels in [0.5, 0.25, 0.12] {
            for _ in 0..8 {
                let before = best;
                for n in 0..8 {
                    let mut tried = pose;
                    tried.values[n / 2] += [pixels, -pixels][n % 2] / RADII[level];
                    let fit = self.correlation(level, tried);
                    if fit > best {
                        (pose, best) = (tried, fit);
                    }
                }
                if best < before + 1e-4 {
                    break;
                }
            }
        }
        (pose, best)
    }

    /// Calls `visit` with every `step`th pixel that the two share: its place, and both colours.
    fn overlay(
        &self,
        level: usize,
        onto: Affine,
        step: usize,
        mut visit: impl FnMut(u32, u32, [f32; 4], [f32; 4]),
    ) {
        let (own, theirs) = (&self.own.levels[level], &self.other.levels[level]);
        let onto = theirs.to_pixels * onto * own.to_pixels.inverse();
        let is_photo = self.own.subject == Subject::Photo;
        let in_grey = |[red, green, blue, alpha]: [f32; 4]| {
            let luma = luma([red, green, blue, alpha]);
            [luma, luma, luma, alpha]
        };
        for (x, y, pixel) in own.pixels.enumerate_pixels().step_by(step) {
            if is_photo && pixel[3] < 250 {
                continue;
            }
            let a = pixel.0.map(f32::from);
            let b = theirs.sample(onto * Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
            match is_photo {
                true if b[3] < 250.0 => {}
                true if self.in_grey => visit(x, y, in_grey(a), in_grey(b)),
                _ => visit(x, y, a, b),
            }
        }
    }

    /// Of their tones. It is 0 if they overlap little.
    fn correlation(&self, level: usize, pose: Pose) -> f32 {
        let step = [1, 1, 5][level];
        let [mut count, mut a, mut b, mut aa, mut bb, mut ab] = [0.0_f32; 6];
        self.overlay(level, pose.transform(), step, |_, _, own, theirs| {
            let [x, y] = [own, theirs].map(|it| self.own.subject.tone(it) - 128.0);
            (count, a, b) = (count + 1.0, a + x, b + y);
            (aa, bb, ab) = (aa + x * x, bb + y * y, ab + x * y);
        });
        if f64::from(count) * (step as f64) < 1.5 * RADII[level] * RADII[level] {
            return 0.0;
        }
        (count * ab - a * b) / ((count * aa - a * a) * (count * bb - b * b)).max(1.0).sqrt()
    }

    /// The mean difference in the square where that is largest.
    fn worst_block(&self, onto: Affine) -> f32 {
        let pixels = &self.own.levels[2].pixels;
        let tones = self.tone_curve(onto);
        let sample = |x: u32, y: u32, channel: usize| {
            let pixel = pixels.get_pixel(x.min(pixels.width() - 1), y.min(pixels.height() - 1));
            f32::from(pixel[channel])
        };
        let columns = (pixels.width() as usize).div_ceil(BLOCK);
        let mut blocks = vec![0.0; columns * (pixels.height() as usize).div_ceil(BLOCK)];
        self.overlay(2, onto, 1, |x, y, own, theirs| {
            let apart: [f32; 4] = std::array::from_fn(|channel| match channel {
                3 => own[3] - theirs[3],
                _ => tones[own[channel] as usize] - theirs[channel],
            });
            // A filter changes a photo's colours more than its lightness.
            let shared = luma(apart);
            let kept = if self.own.subject == Subject::Photo { 0.4 } else { 1.0 };
            let excess = (0..4).map(|channel| {
                // Resampling blurs an edge, and leaves it a fraction of a pixel off.
                let at = |x, y| sample(x, y, channel);
                let slope = (at(x + 1, y) - at(x.saturating_sub(1), y)).abs()
                    + (at(x, y + 1) - at(x, y.saturating_sub(1))).abs();
                (shared + kept * (apart[channel] - shared)).abs() - 0.15 * slope
            });
            blocks[y as usize / BLOCK * columns + x as usize / BLOCK] += excess.fold(0.0, f32::max);
        });
        blocks.into_iter().fold(0.0, f32::max) / (BLOCK * BLOCK) as f32
    }

    /// For each level of a photo, the one that has the same rank in the other. One curve serves all
    /// three channels, so it cannot make one hue of another.
    fn tone_curve(&self, onto: Affine) -> [f32; 256] {
        if self.own.subject != Subject::Photo {
            return std::array::from_fn(|level| level as f32);
        }
        let mut counts = [0; 256];
        let mut theirs = Vec::new();
        self.overlay(2, onto, 1, |_, _, a, b| {
            (0..3).for_each(|channel| counts[a[channel] as usize] += 1);
            theirs.extend(b[..3].iter().map(|&level| level as u8));
        });
        theirs.sort_unstable();
        let mut below = 0;
        std::array::from_fn(|level| {
            let own = level as u8;
            let ranked = theirs.get(below + counts[level] / 2).copied().unwrap_or(own);
            below += counts[level];
            let shift = MOST_TONE_SHIFT;
            ranked.clamp(own.saturating_sub(shift), own.saturating_add(shift)).into()
        })
    }
}

/// The length of a probe, as a vector.
const PROBE_LENGTH: f32 = 250.0;

impl Level {
    /// `picture` has this `centre` and `radius`, and is scaled so that the radius is `wanted`.
    fn new(picture: &RgbaImage, centre: Point, radius: f64, wanted: f64, subject: Subject) -> Self {
        let scale =
            (wanted / radius).min(8.0 * wanted / f64::from(picture.width().max(picture.height())));
        let [width, height] = [picture.width(), picture.height()]
            .map(|side| (f64::from(side) * scale).round().max(2.0));
        let mut pixels = imageops::resize(picture, width as u32, height as u32, imageops::Triangle);
        if subject == Subject::Photo {
            // A photo that was straightened has lost its corners, or has gained blank ones.
            for (x, y, pixel) in pixels.enumerate_pixels_mut() {
                let from_middle =
                    Vec2::new(f64::from(x) + 0.5 - width / 2.0, f64::from(y) + 0.5 - height / 2.0);
                let [across, down] = [from_middle.x / width, from_middle.y / height];
                if across * across + down * down > 0.46 * 0.46 {
                    pixel[3] = 0;
                }
            }
        }
        let to_pixels = Affine::scale_non_uniform(
            width / f64::from(picture.width()),
            height / f64::from(picture.height()),
        ) * Affine::translate(centre.to_vec2())
            * Affine::scale(radius);
        Self { pixels, to_pixels }
    }

    /// Between pixels. Past the edge it has the edge's colour, and no opacity.
    fn sample(&self, at: Point) -> [f32; 4] {
        let (width, height) = (self.pixels.width() as usize, self.pixels.height() as usize);
        let [x, y] = [at.x as f32 - 0.5, at.y as f32 - 0.5];
        let [inner_x, inner_y] =
            [x.clamp(0.0, (width - 1) as f32), y.clamp(0.0, (height - 1) as f32)];
        let [left, top] = [(inner_x as usize).min(width - 2), (inner_y as usize).min(height - 2)];
        let [across, down] = [inner_x - left as f32, inner_y - top as f32];
        let cells = self.pixels.as_chunks::<4>().0;
        let [a, b, c, d] = [0, 1, width, width + 1].map(|step| cells[top * width + left + step]);
        let mut color: [f32; 4] = std::array::from_fn(|channel| {
            let [a, b, c, d] = [a[channel], b[channel], c[channel], d[channel]].map(f32::from);
            let (upper, lower) = (a + (b - a) * across, c + (d - c) * across);
            upper + (lower - upper) * down
        });
        if (x - inner_x).abs() + (y - inner_y).abs() > 1.0 {
            color[3] = 0.0;
        }
        color
    }

    /// The lightness on a grid around the centre, with no mean and with [`PROBE_LENGTH`]. The
    /// product of two is their correlation.
    fn probe(&self, subject: Subject, pose: Affine) -> Probe {
        let spacing = if subject == Subject::Photo { 0.24 } else { 0.4 };
        let onto = self.to_pixels * pose * Affine::scale(spacing);
        let place = |n: usize| [(n % 8) as f32 - 3.5, (n / 8) as f32 - 3.5];
        let mut values: [f32; PROBES] = std::array::from_fn(|n| {
            let [x, y] = place(n).map(f64::from);
            subject.tone(self.sample(onto * Point::new(x, y)))
        });
        // Most photos are lighter on one side, which tells little about them.
        for axis in 0..2 {
            let along = |n: usize| place(n)[axis];
            let slope = (0..PROBES).map(|n| along(n) * values[n]).sum::<f32>()
                / (0..PROBES).map(|n| along(n) * along(n)).sum::<f32>();
            (0..PROBES).for_each(|n| values[n] -= 0.8 * slope * along(n));
        }
        let mean = values.iter().sum::<f32>() / PROBES as f32;
        let length = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f32>().sqrt();
        values.map(|value| ((value - mean) / length.max(1.0) * PROBE_LENGTH) as i8)
    }
}

fn luma([red, green, blue, _]: [f32; 4]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// The centroid of what is opaque, and its radius of gyration.
fn centre_and_radius(pixels: &RgbaImage) -> (Point, f64) {
    let (mut weight, mut sum, mut squares) = (1e-9, Vec2::ZERO, 0.0);
    for (x, y, pixel) in pixels.enumerate_pixels() {
        let (at, own) = (Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5), f64::from(pixel[3]));
        (weight, sum, squares) = (weight + own, sum + at * own, squares + at.hypot2() * own);
    }
    let centre = sum / weight;
    (centre.to_point(), (squares / weight - centre.hypot2()).max(1.0).sqrt())
}

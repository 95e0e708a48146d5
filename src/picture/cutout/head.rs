//! Cutting out heads and shoulders, as one piece.

use image::RgbaImage;
use kurbo::{Affine, Line, ParamCurveNearest, Point, Rect, Size, Vec2};
use ndarray::{Axis, Zip, s};

use super::arch;
use super::area::{self, Area};
use super::face::Face;
use super::people::People;
use super::plane::{self, Plane};
use crate::draw::frame::stretched;
use crate::draw::pixels::whole;
use crate::picture::matte::{Contours, Matte};
use crate::picture::recipe::{from_shares, in_shares};
use crate::picture::{lift, model};

/// Of the square that the model looks at.
const SIDE: f64 = 256.0;
/// The outline is worked out with so many cells across a face, unless that makes too many.
const CELLS_A_FACE: f64 = 64.0;
const MOST_CELLS: f64 = 520.0;
/// In widths of a face: the square around it that the model is shown.
const WINDOW: f64 = 3.8;

/// In widths of a face, and tilted with it.
struct Oval {
    radii: (f64, f64),
    /// How far its centre is above the face's.
    rise: f64,
    /// How far its centre moves towards the ears, as a share of the way.
    back: f64,
}

/// Always kept.
const FACE: Oval = Oval { radii: (0.35, 0.45), rise: 0.0, back: 0.1 };
const HEAD: Oval = Oval { radii: (0.7, 0.85), rise: 0.1, back: 0.6 };
const BUST: Oval = Oval { radii: (1.12, 1.32), rise: 0.02, back: 0.6 };
/// What ends within this is a hat or a bun. What goes on past it is somebody else.
const HAT: Oval = Oval { radii: (1.6, 1.6), rise: 0.35, back: 0.6 };

/// The cells that the outline is worked out on.
struct Canvas {
    /// In the photo's pixels.
    region: Rect,
    shape: (usize, usize),
    to_photo: Affine,
}

impl Canvas {
    fn map<T>(&self, of_point: impl Fn(Point) -> T) -> ndarray::Array2<T> {
        ndarray::Array2::from_shape_fn(self.shape, |at| {
            of_point(self.to_photo * plane::centre_of(at))
        })
    }

    /// For each cell, 0 at the oval's centre and 1 on its edge.
    fn oval(&self, oval: &Oval, face: &Face) -> Plane {
        // A head tilts more than its shoulders do.
        let up = (0.7 * face.up + 0.3 * upward(face)).normalize();
        let aside = up.turn_90();
        let centre = face.centre
            + aside * (oval.back * (face.ears - face.centre).dot(aside))
            + up * (oval.rise * face.width);
        let [across, along] = [aside / oval.radii.0, up / oval.radii.1].map(|it| it / face.width);
        self.map(|at| {
            Vec2::new((at - centre).dot(across), (at - centre).dot(along)).length() as f32
        })
    }
}

/// The photo's own way up, once it is turned.
fn upward(face: &Face) -> Vec2 {
    (face.turn.about(Point::ZERO).inverse() * Point::new(0.0, -1.0)).to_vec2()
}

fn window(face: &Face, frame: Rect) -> Rect {
    let side = WINDOW * face.width;
    Rect::from_center_size(face.centre + upward(face) * (0.15 * face.width), (side, side))
        .intersect(frame)
}

/// `None` if the outline of any of the main people is doubtful.
pub fn outline(pixels: &RgbaImage, people: &People) -> Option<Matte> {
    let frame = whole(pixels);
    let region = people.main.iter().map(|face| window(face, frame)).reduce(|a, b| a.union(b))?;
    let width = people.main.iter().map(|face| face.width).sum::<f64>() / people.main.len() as f64;
    let scale = (CELLS_A_FACE / width).min(MOST_CELLS / region.size().max_side());
    let size = (region.size() * scale).ceil();
    let canvas = Canvas {
        region,
        shape: (size.height as usize, size.width as usize),
        to_photo: from_shares(region) * from_shares(size.to_rect()).inverse(),
    };
    let cells = width * scale;

    let mut kept = bridges(&canvas, &people.main, width);
    let mut faces = Area::default(canvas.shape);
    for face in &people.main {
        kept |= &bust(pixels, &canvas, face, &people.bystanders, cells)?;
        faces |= &canvas.oval(&FACE, face).mapv(|away| away < 1.0);
    }
    arch::round_off_at_frame(&mut kept, in_shares(frame, region));
    let path = smooth_edge(&(kept | faces), cells);
    Some(Matte::Subject(Contours::new(&(canvas.to_photo * path), frame))).filter(Matte::is_sound)
}

/// One person. `cells` span a face.
fn bust(
    pixels: &RgbaImage,
    canvas: &Canvas,
    face: &Face,
    bystanders: &[Face],
    cells: f64,
) -> Option<Area> {
    let likely = likelihood(pixels, canvas, face)?;
    let mut person = likely.mapv(|likely| likely > 0.6);
    let own = canvas.oval(&HEAD, face);
    for other in
        bystanders.iter().filter(|it| it.centre.distance(face.centre) < WINDOW * face.width)
    {
        Zip::from(&mut person)
            .and(&own)
            .and(&canvas.oval(&HEAD, other))
            .for_each(|is_in, &own, &theirs| *is_in &= own < theirs || theirs > 1.5);
    }
    let middle = canvas.oval(&FACE, face).mapv(|away| away < 1.0);
    let within = canvas.oval(&BUST, face).mapv(|away| away < 1.0);
    let bust = (&person & &within) | &middle | hat(canvas, face, &(person & !&within), &likely);

    let unsure = area::count(&(likely.mapv(|likely| (0.2..0.8).contains(&likely)) & within));
    let sees_the_face = mean(&likely, area::pixels(&middle)) > 0.75;
    if !sees_the_face || unsure as f64 > 0.4 * area::count(&bust) as f64 {
        return None;
    }
    // Without what hangs on by a thread.
    let thick = area::grown(&area::shrunk(&bust, 0.1 * cells), 0.1 * cells + 1.0) & bust;
    let pieces = area::islands(&thick);
    Some(area::of_islands(canvas.shape, pieces.iter().find(|it| it.iter().any(|&at| middle[at]))))
}

/// For each cell, how likely the model finds it to be of a person. It is 0 away from `face`.
fn likelihood(pixels: &RgbaImage, canvas: &Canvas, face: &Face) -> Option<Plane> {
    let window = window(face, whole(pixels));
    let mut square = stretched(pixels, window, Size::new(SIDE, SIDE));
    lift::lift(&mut square, 0.0);
    let [grid] = model::person_grid(&face.turn.of_pixels(square))?;
    let grid = face.turn.undone_on(grid.index_axis_move(Axis(0), 0));
    let likely = plane::resampled(&grid, in_shares(window, canvas.region), canvas.shape);
    Some(likely * canvas.map(|at| f32::from(window.contains(at))))
}

fn mean(plane: &Plane, cells: impl Iterator<Item = (usize, usize)>) -> f32 {
    let (sum, count) = cells.fold((0.0, 0.0), |(sum, count), at| (sum + plane[at], count + 1.0));
    sum / f32::max(count, 1.0)
}

/// The pieces of `beyond` that are above the face, and end by themselves.
fn hat(canvas: &Canvas, face: &Face, beyond: &Area, likely: &Plane) -> Area {
    let away = canvas.oval(&HAT, face);
    let height = canvas.map(|at| (at - face.centre).dot(upward(face)) / face.width);
    let near = Zip::from(beyond).and(&away).and(&height);
    let pieces =
        area::islands(&near.map_collect(|&is_in, &away, &up| is_in && away < 1.0 && up > -0.2));
    let is_hat = |piece: &&area::Island| {
        piece.iter().all(|&at| away[at] < 0.96 && height[at] > -0.15)
            && mean(likely, piece.iter().copied()) > 0.88
    };
    area::of_islands(canvas.shape, pieces.iter().filter(is_hat))
}

/// A band from the shoulders of each person to those of the nearest one before them.
fn bridges(canvas: &Canvas, faces: &[Face], width: f64) -> Area {
    let neck = |face: &Face| face.centre - upward(face) * (0.75 * face.width);
    let lines: Vec<Line> = links(faces).iter().map(|(a, b)| Line::new(neck(a), neck(b))).collect();
    let reach = (0.48 * width).powi(2);
    canvas.map(|at| lines.iter().any(|line| line.nearest(at, 0.1).distance_sq < reach))
}

/// The pairs that join all `faces` by the shortest way.
pub fn links(faces: &[Face]) -> Vec<(Face, Face)> {
    let mut apart = faces.to_vec();
    let mut joined = Vec::from_iter(apart.pop());
    let mut links = Vec::new();
    loop {
        let pairs = joined.iter().flat_map(|&from| (0..apart.len()).map(move |to| (from, to)));
        let length = |&(from, to): &(Face, usize)| from.centre.distance(apart[to].centre);
        let Some((from, to)) = pairs.min_by(|a, b| length(a).total_cmp(&length(b))) else {
            return links;
        };
        joined.push(apart[to]);
        links.push((from, apart.remove(to)));
    }
}

/// Past narrow notches, around no holes, and with no sharp corner.
fn smooth_edge(kept: &Area, cells: f64) -> kurbo::BezPath {
    let (rows, columns) = kept.dim();
    let margin = (0.2 * cells) as usize + 2;
    let inner = s![margin..margin + rows, margin..margin + columns];
    let mut padded = Area::default((rows + 2 * margin, columns + 2 * margin));
    padded.slice_mut(inner).assign(kept);
    let closed = area::shrunk(&area::grown(&padded, 0.14 * cells), 0.13 * cells);
    let solid = area::without_specks(&area::without_holes(&closed, f64::INFINITY), 0.1);
    let path = area::contours(&solid, (0.05 * cells).ceil() as usize);
    Affine::translate((-(margin as f64), -(margin as f64))) * path
}

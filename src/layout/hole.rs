//! The largest empty circle on a card.

use wide::f32x4;

use super::contact::Pose;
use super::distance_field::Xy;
use super::problem::Problem;

const FIRST_SIDE: f32 = 10.0;
const LAST_SIDE: f32 = 0.7;

#[derive(Debug, Clone, Copy, Default)]
pub struct Hole {
    pub centre: Xy,
    pub diameter: f32,
}

/// Keeps its list of squares between calls, so that the search allocates nothing.
#[derive(Default)]
pub struct HoleFinder {
    /// Centre, side, and the most room that there can be in it.
    squares: Vec<(Xy, f32, f32)>,
}

impl HoleFinder {
    /// Branch and bound: a square's quarters are measured only if it could hold a larger hole than
    /// the best so far. The symbol `without` is treated as absent.
    pub fn largest(
        &mut self,
        problem: &Problem<'_>,
        poses: &[Pose],
        without: Option<usize>,
    ) -> Hole {
        let size = problem.container.outline.size();
        let [columns, rows] =
            [size.width, size.height].map(|side| (side as f32 / FIRST_SIDE).ceil() as usize);
        let place = |i: usize, count: usize| (i as f32 - (count - 1) as f32 / 2.0) * FIRST_SIDE;
        self.squares.clear();
        for i in 0..columns * rows {
            let at = [place(i % columns, columns), place(i / columns, rows)];
            self.squares.push((at, FIRST_SIDE, f32::MAX));
        }
        let mut centre = [0.0; 2];
        let mut radius = 0.0;
        let mut next = 0;
        while let Some(&(at, side, most)) = self.squares.get(next) {
            next += 1;
            if most < radius + 0.1 {
                continue;
            }
            let x = f32x4::from_array([-0.25, 0.25, -0.25, 0.25]) * side + at[0];
            let y = f32x4::from_array([-0.25, -0.25, 0.25, 0.25]) * side + at[1];
            let rooms = clearance(problem, poses, x, y, without).to_array();
            for (lane, room) in rooms.into_iter().enumerate() {
                let at = [x.as_array()[lane], y.as_array()[lane]];
                if room > radius {
                    centre = at;
                    radius = room;
                }
                if side > LAST_SIDE && room + side * 0.35 > radius {
                    self.squares.push((at, side / 2.0, room + side * 0.35));
                }
            }
        }
        Hole { centre, diameter: 2.0 * radius }
    }
}

/// The distances from four points to the nearest symbol or to the container.
fn clearance(
    problem: &Problem<'_>,
    poses: &[Pose],
    x: f32x4,
    y: f32x4,
    without: Option<usize>,
) -> f32x4 {
    let mut room = -problem.container.measure(x, y)[0];
    for (i, (body, pose)) in problem.bodies.iter().zip(poses).enumerate() {
        let (dx, dy) = (x - pose.at[0], y - pose.at[1]);
        let reach = room.fast_max(f32x4::ZERO) + body.radius * pose.size;
        if without != Some(i) && (dx * dx + dy * dy).simd_lt(reach * reach).any() {
            let (cos, sin) = (pose.cos * pose.per_size, pose.sin * pose.per_size);
            let distance = body.ink().measure(dx * cos + dy * sin, dy * cos - dx * sin)[0];
            room = room.fast_min(distance * pose.size);
        }
    }
    room
}

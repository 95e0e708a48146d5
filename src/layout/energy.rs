//! One card as a function to minimise: the squares of all violations, less a pressure times the log of the ink.
//!
//! The card is scaled to the area of a 75 mm disc, so one tuning serves every size.

use wide::f32x8;

use super::body::{Body, Xy};
use super::contact::{Neighbours, Pose, Slope, Spacing, Wall};
use super::descent::Objective;
use super::sizes::{Ladder, Role};
use crate::geometry::Outline;

/// A miss of 1% in size costs as much as an overlap of 0.4 mm.
const SIZE_WEIGHT: f32 = 1600.0;
/// In inradii of the card: the central symbol stays within the first, and the others outside the second.
const CENTRE: (f32, f32) = (0.235, 0.365);

/// The variables: for each of x, y, turn and growth one row of lanes, then the growth that all share.
/// Each is scaled so that a change of 1 moves an edge by about a millimetre.
pub type State = Vec<f32x8>;

pub struct Card<'a> {
    pub bodies: Vec<&'a Body>,
    pub roles: Vec<Role>,
    pub ladder: Ladder,
    pub wall: Wall,
    /// The card's inradius, if one symbol belongs in its middle.
    pub middle: Option<f32>,
    /// The most that a symbol may turn either way, in radians, unless it may turn freely.
    pub turn_limit: Option<f32>,
    pub spacing: Spacing,
    pub pressure: f32,
    /// The weight of the rules that give way when a card cannot meet them: all but gap, margin and largest size.
    pub wishes: f32,
    /// Where each symbol is drawn towards, as x, y and angle, and how strongly.
    pub anchors: Vec<([f32; 3], f32)>,
    /// A symbol that neither moves nor changes size.
    pub pinned: Option<usize>,
    /// Whether every symbol keeps the angle that it has.
    pub locked_turns: bool,
    pub poses: Vec<Pose>,
    angles: Vec<f32>,
    slopes: Vec<Slope>,
    neighbours: Vec<Neighbours>,
    /// For each symbol, millimetres of edge moved by a radian of turn.
    levers: Vec<f32>,
    shared_lever: f32,
    /// The symbols with the largest and the smallest target.
    extremes: (usize, usize),
    row: usize,
}

impl<'a> Card<'a> {
    pub fn new(bodies: Vec<&'a Body>, roles: Vec<Role>, ladder: Ladder, wall: Outline, gap: f32) -> Self {
        let k = bodies.len();
        let levers: Vec<f32> =
            bodies.iter().zip(&roles).map(|(body, role)| 0.8 * body.radius * role.target.exp()).collect();
        let by_target = |a: &usize, b: &usize| roles[*a].target.total_cmp(&roles[*b].target);
        Self {
            extremes: ((0..k).max_by(by_target).unwrap_or(0), (0..k).min_by(by_target).unwrap_or(0)),
            shared_lever: 1.5 * levers.iter().map(|lever| lever * lever).sum::<f32>().sqrt(),
            levers,
            bodies,
            roles,
            ladder,
            wall: Wall::new(wall),
            middle: None,
            turn_limit: None,
            spacing: Spacing { gap, cushion: 0.0, exact: false, hollows: 1.0 },
            pressure: 0.0,
            wishes: 1.0,
            anchors: Vec::new(),
            pinned: None,
            locked_turns: false,
            poses: vec![Pose::default(); k],
            angles: vec![0.0; k],
            slopes: vec![[0.0; 4]; k],
            neighbours: (0..k * k).map(|_| Neighbours::default()).collect(),
            row: k.next_multiple_of(8),
        }
    }

    pub fn len(&self) -> usize {
        self.bodies.len()
    }

    /// The area of the silhouettes in `poses`.
    pub fn ink(&self) -> f32 {
        self.poses.iter().map(|pose| pose.size * pose.size).sum()
    }

    /// Holes scale with the symbols. This is 1 for eight of them.
    pub fn hole_scale(&self) -> f32 {
        (8.0 / self.len() as f32).sqrt()
    }

    /// How far `poses` are from the rules about sizes and the middle. A miss of 1% in a size counts 0.16.
    pub fn strain(&mut self) -> f32 {
        self.wishes = 1.0;
        self.rules()
    }

    /// Every symbol upright in the middle, at its target size.
    pub fn blank_state(&self) -> State {
        vec![f32x8::ZERO; self.row / 2 + 1]
    }

    pub fn set_exact(&mut self, exact: bool) {
        self.spacing.exact = exact;
        self.neighbours.iter_mut().for_each(Neighbours::forget);
    }

    pub fn position(&self, state: &State, i: usize) -> Xy {
        let values: &[f32] = bytemuck::cast_slice(state);
        [values[i], values[self.row + i]]
    }

    pub fn put(&self, state: &mut State, i: usize, at: Xy) {
        let values: &mut [f32] = bytemuck::cast_slice_mut(state);
        (values[i], values[self.row + i]) = (at[0], at[1]);
    }

    /// With a turn limit, the angle is the limit times the sine of the variable, and so stays within it.
    pub fn turn(&self, state: &mut State, i: usize, angle: f32) {
        let variable = self.turn_limit.map_or(angle, |limit| (angle / limit.max(1e-6)).clamp(-1.0, 1.0).asin());
        bytemuck::cast_slice_mut(state)[2 * self.row + i] = variable * self.levers[i];
    }

    /// Sets how much larger than its target and the shared growth a symbol is, as a logarithm.
    pub fn float(&self, state: &mut State, i: usize, growth: f32) {
        bytemuck::cast_slice_mut(state)[3 * self.row + i] = growth * self.levers[i];
    }

    pub fn grow_all(&self, state: &mut State, growth: f32) {
        bytemuck::cast_slice_mut::<_, f32>(state)[4 * self.row] += growth * self.shared_lever;
    }

    pub fn shared_growth(&self, state: &[f32x8]) -> f32 {
        bytemuck::cast_slice::<_, f32>(state)[4 * self.row] / self.shared_lever
    }

    pub fn angle(&self, i: usize) -> f32 {
        self.angles[i]
    }

    /// Works out `poses` from the variables.
    pub fn pose(&mut self, state: &[f32x8]) {
        let (values, row, shared) = (bytemuck::cast_slice::<_, f32>(state), self.row, self.shared_growth(state));
        for first in (0..self.len()).step_by(8) {
            let group = first..self.len().min(first + 8);
            let (mut angles, mut logs) = ([0.0; 8], [0.0; 8]);
            for i in group.clone() {
                angles[i - first] = values[2 * row + i] / self.levers[i];
                let shared = if self.pinned == Some(i) { 0.0 } else { shared };
                logs[i - first] = self.roles[i].target + shared + values[3 * row + i] / self.levers[i];
            }
            let angles =
                self.turn_limit.map_or(f32x8::from_array(angles), |limit| f32x8::from_array(angles).sin() * limit);
            let (sin, cos) = angles.sin_cos();
            let sizes = f32x8::from_array(logs).exp();
            for i in group {
                let [angle, cos, sin, size] = [angles, cos, sin, sizes].map(|lanes| lanes.as_array()[i - first]);
                self.angles[i] = angle;
                self.poses[i] = Pose {
                    at: [values[i], values[row + i]],
                    cos,
                    sin,
                    size,
                    per_size: size.recip(),
                    log_size: logs[i - first],
                };
            }
        }
    }

    fn add(&mut self, i: usize, slope: Slope) {
        self.slopes[i] = std::array::from_fn(|c| self.slopes[i][c] + slope[c]);
    }

    fn collisions(&mut self) -> f32 {
        let (k, mut energy) = (self.len(), 0.0);
        for i in 0..k {
            let (stored, slope) = self.wall.press(self.bodies[i], &self.poses[i], &self.spacing);
            energy += stored;
            self.add(i, slope);
            let (at, reach) = (
                self.poses[i].at,
                self.bodies[i].radius * self.poses[i].size + self.spacing.gap + self.spacing.cushion,
            );
            for j in 0..i {
                let (dx, dy) = (at[0] - self.poses[j].at[0], at[1] - self.poses[j].at[1]);
                let reach = reach + self.bodies[j].radius * self.poses[j].size;
                if dx * dx + dy * dy > reach * reach {
                    continue;
                }
                for (a, b) in [(i, j), (j, i)] {
                    let (mover, still) = ((self.bodies[a], &self.poses[a]), (self.bodies[b], &self.poses[b]));
                    if let Some((stored, on_a, on_b)) = self.neighbours[a * k + b].press(mover, still, &self.spacing) {
                        energy += stored;
                        self.add(a, on_a);
                        self.add(b, on_b);
                    }
                }
            }
        }
        energy
    }

    /// The rules about each symbol's size and place, and about the ratio of sizes.
    fn rules(&mut self) -> f32 {
        let (mut energy, wish) = (0.0, self.wishes * SIZE_WEIGHT);
        let (poses, slopes) = (&self.poses, &mut self.slopes);
        let smallest = poses.iter().map(|pose| pose.log_size).fold(f32::MAX, f32::min);
        for (i, (pose, role)) in poses.iter().zip(&self.roles).enumerate() {
            let (over, under) = ((pose.log_size - role.largest).max(0.0), (role.smallest - pose.log_size).max(0.0));
            energy += SIZE_WEIGHT * over * over + wish * under * under;
            slopes[i][3] += 2.0 * (SIZE_WEIGHT * over - wish * under);
            if pose.log_size - smallest > self.ladder.widest {
                for (j, other) in poses.iter().enumerate() {
                    let over = (pose.log_size - other.log_size - self.ladder.widest).max(0.0);
                    energy += wish * over * over;
                    slopes[i][3] += 2.0 * wish * over;
                    slopes[j][3] -= 2.0 * wish * over;
                }
            }
            if let Some(inradius) = self.middle {
                let away = (pose.at[0] * pose.at[0] + pose.at[1] * pose.at[1] + 1e-9).sqrt();
                let miss = if role.central {
                    (away - CENTRE.0 * inradius).max(0.0)
                } else {
                    (away - CENTRE.1 * inradius).min(0.0)
                };
                energy += 2.0 * self.wishes * miss * miss;
                (0..2).for_each(|c| slopes[i][c] += 4.0 * self.wishes * miss * pose.at[c] / away);
            }
            if let Some(&([x, y, angle], pull)) = self.anchors.get(i) {
                let lever = self.levers[i];
                let off = [pose.at[0] - x, pose.at[1] - y, (self.angles[i] - angle) * lever];
                energy += pull * off.iter().map(|v| v * v).sum::<f32>();
                (0..3).for_each(|c| slopes[i][c] += 2.0 * pull * off[c] * if c == 2 { lever } else { 1.0 });
            }
        }
        let (large, small) = self.extremes;
        let under = (self.ladder.narrowest - (poses[large].log_size - poses[small].log_size)).max(0.0);
        slopes[large][3] -= 2.0 * wish * under;
        slopes[small][3] += 2.0 * wish * under;
        energy + wish * under * under
    }
}

impl Objective for Card<'_> {
    fn evaluate(&mut self, state: &[f32x8], gradient: &mut [f32x8]) -> f32 {
        self.pose(state);
        self.slopes.fill([0.0; 4]);
        let ink = self.ink();
        let mut energy = self.collisions() + self.rules() - self.pressure * (ink / super::REFERENCE_AREA).ln();
        let (values, row) = (bytemuck::cast_slice::<_, f32>(state), self.row);
        gradient.fill(f32x8::ZERO);
        let gradient: &mut [f32] = bytemuck::cast_slice_mut(gradient);
        for i in (0..self.len()).filter(|&i| self.pinned != Some(i)) {
            let (lever, [x, y, turn, grow]) = (self.levers[i], self.slopes[i]);
            let grow = grow - 2.0 * self.pressure * self.poses[i].size * self.poses[i].size / ink;
            let turn = if self.locked_turns { 0.0 } else { turn };
            let floated = values[3 * row + i] / lever;
            let past = floated - floated.clamp(-self.ladder.float, self.ladder.float);
            energy += self.wishes * SIZE_WEIGHT * past * past;
            (gradient[i], gradient[row + i]) = (x, y);
            gradient[2 * row + i] =
                turn / lever * self.turn_limit.map_or(1.0, |limit| limit * (values[2 * row + i] / lever).cos());
            gradient[3 * row + i] = (grow + 2.0 * self.wishes * SIZE_WEIGHT * past) / lever;
            gradient[4 * row] += grow / self.shared_lever;
        }
        energy
    }
}

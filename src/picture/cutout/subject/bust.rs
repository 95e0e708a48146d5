//! Where a person's head and shoulders are.

use kurbo::{Circle, Rect, Shape};

use crate::picture::cutout::area::{self, Area};
use crate::picture::cutout::plane;

/// The head in a person's outline, for when no face shows: the largest circle at its top.
pub fn head_in(person: &Area) -> Option<Circle> {
    let room = area::distances(&!person).mapv(f64::from);
    let trunk = room.iter().copied().fold(0.0, f64::max);
    // A raised arm is thinner than a head.
    let circles = || {
        let all =
            room.indexed_iter().map(|(at, &radius)| Circle::new(plane::centre_of(at), radius));
        all.filter(move |circle| circle.radius > 0.33 * trunk)
    };
    let top = circles().map(|circle| circle.center.y - circle.radius).reduce(f64::min)?;
    let at_top = circles().filter(|circle| circle.center.y - 1.3 * circle.radius <= top);
    let head = at_top.max_by(|a, b| a.radius.total_cmp(&b.radius))?;
    // A head is higher than it is wide.
    Some(Circle::new(head.center + (0.0, 0.1 * head.radius), 1.3 * head.radius))
}

/// The box around the oval that holds a head and its shoulders.
pub fn around(head: Circle) -> Rect {
    let centre = head.center + (0.0, 0.1 * head.radius);
    Rect::from_center_size(centre, (3.5 * head.radius, 3.4 * head.radius))
}

pub fn keep_within(person: &mut Area, oval: Rect) {
    let oval = oval.to_ellipse();
    for (at, is_in) in person.indexed_iter_mut() {
        *is_in = *is_in && oval.contains(plane::centre_of(at));
    }
}

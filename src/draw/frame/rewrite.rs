//! Copies of items in which something is changed throughout.

use std::sync::Arc;

use super::tree::{ColorStop, Drawing, Gradient, Item, Paint};
use crate::base::color::Color;

/// `items`, with `change` in place of each one that holds no others. It is also given the length of
/// that item's unit, where the outermost has `scale`. Masks stay as they are.
pub fn rewritten(
    items: &[Item],
    scale: f64,
    change: &dyn Fn(&Item, f64) -> Vec<Item>,
) -> Vec<Item> {
    let mut result = Vec::new();
    for item in items {
        match item {
            Item::Group(group) => {
                let scale = scale * group.transform.determinant().abs().sqrt();
                let copy = group.with_items(rewritten(&group.items, scale, change));
                result.extend((!copy.items.is_empty()).then(|| copy.into()));
            }
            Item::Shared(drawing) => {
                result.push(Item::Shared(Drawing::new(rewritten(&drawing.items, scale, change))));
            }
            leaf => result.extend(change(leaf, scale)),
        }
    }
    result
}

/// Pictures keep their colours.
pub fn recolored(items: &[Item], change: &dyn Fn(Color) -> Color) -> Vec<Item> {
    rewritten(items, 1.0, &|leaf, _| {
        let mut leaf = leaf.clone();
        match &mut leaf {
            Item::Fill { paint: Paint::Solid(color), .. } | Item::Stroke { color, .. } => {
                *color = change(*color);
            }
            Item::Fill { paint: Paint::Gradient(gradient), .. } => {
                let changed = |stop: &ColorStop| ColorStop { color: change(stop.color), ..*stop };
                let stops = gradient.stops.iter().map(changed).collect();
                *gradient = Arc::new(Gradient { stops, ..**gradient });
            }
            Item::Text(text) => text.color = change(text.color),
            _ => {}
        }
        vec![leaf]
    })
}

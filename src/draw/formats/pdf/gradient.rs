//! Gradients as PDF shadings.

use std::sync::Arc;

use kurbo::Affine;
use pdf_writer::types::FunctionShadingType;
use pdf_writer::{Name, Ref};

use super::stream::{Ink, Stream};
use super::writer::PdfWriter;
use crate::base::color::Color;
use crate::draw::frame::{Area, ColorStop, Gradient, Group, Item, Paint, Plates};

impl PdfWriter<'_> {
    pub(super) fn gradient(
        &mut self,
        area: &Area,
        gradient: &Gradient,
        opacity: f32,
        stream: &mut Stream,
    ) {
        if gradient.stops.iter().any(|stop| stop.opacity < 1.0) {
            return self.group(&masked(area, gradient, opacity), stream);
        }
        let shading = self.shading(gradient, stream.ink);
        self.opacity(opacity, stream);
        stream.clip(area);
        stream.transform(gradient.transform);
        stream.content.shading(Name(stream.resources.add("Shading", shading).as_bytes()));
    }

    fn shading(&mut self, gradient: &Gradient, ink: Ink) -> Ref {
        let function = self.color_function(gradient, ink);
        let Gradient { from, to, .. } = *gradient;
        let (kind, coordinates) = match gradient.radii {
            None => (FunctionShadingType::Axial, vec![from.x, from.y, to.x, to.y]),
            Some((inner, outer)) => {
                (FunctionShadingType::Radial, vec![from.x, from.y, inner, to.x, to.y, outer])
            }
        };
        let id = self.next.bump();
        let mut shading = self.pdf.function_shading(id);
        shading.shading_type(kind).function(function).extend([true, true]);
        shading.coords(coordinates.into_iter().map(|v| v as f32));
        shading.pair(Name(b"ColorSpace"), ink.space());
        id
    }

    /// Colours are mixed in sRGB and then converted, so that the press shows what the screen does.
    fn color_function(&mut self, gradient: &Gradient, ink: Ink) -> Ref {
        let mut samples = Vec::new();
        for step in 0..=255_u8 {
            let (color, _) = gradient.sample(f32::from(step) / 255.0);
            let components = self.components(color, ink, Plates::Profile);
            samples.extend(components.into_iter().map(|v| (v * 255.0 + 0.01) as u8));
        }
        let id = self.next.bump();
        let range = [0.0, 1.0].repeat(samples.len() / 256);
        let mut function = self.pdf.sampled_function(id, &samples);
        function.domain([0.0, 1.0]).range(range).size([256]).bits_per_sample(8);
        id
    }
}

/// A shading is opaque, so its opacity becomes a mask.
fn masked(area: &Area, gradient: &Gradient, opacity: f32) -> Group {
    let bounds = area.path.control_box();
    let around = Area::of(bounds.inflate(bounds.width() * 0.02, bounds.height() * 0.02));
    let mask = opaque(around, gradient, |stop| Color::grey((stop.opacity * 255.0).round() as u8));
    let colors = opaque(area.clone(), gradient, |stop| stop.color);
    Group { mask: Some(vec![mask]), opacity, ..Group::new(Affine::IDENTITY, vec![colors]) }
}

/// `area` filled with `gradient`, with each stop made opaque and given its `color`.
fn opaque(area: Area, gradient: &Gradient, color: fn(&ColorStop) -> Color) -> Item {
    let recolored = |stop: &ColorStop| ColorStop { color: color(stop), opacity: 1.0, ..*stop };
    let stops = gradient.stops.iter().map(recolored).collect();
    let paint = Paint::Gradient(Arc::new(Gradient { stops, ..*gradient }));
    Item::Fill { area, paint, opacity: 1.0 }
}

//! `box.pdf` and `label.pdf`.

use kurbo::{Affine, Rect, Size};

use super::{Deck, Job};
use crate::card::packaging;
use crate::config::kind::PAPERS;
use crate::export::pdf::{self, Sides};
use crate::frame::Item;
use crate::geometry::Outline;
use crate::impose::{arrange, upright};
use crate::text::Pen;

impl Deck {
    /// `items`, which fill `size`, in the middle of the deck's paper, or of the smallest that holds them.
    fn loose_page(&self, size: Size, items: Vec<Item>, note: &str) -> Vec<u8> {
        let sheet = &self.project.spec.sheet;
        let needed = Size::new(size.width, size.height + 16.0);
        let papers = std::iter::once(sheet.paper).chain(PAPERS.map(|(_, width, height)| Size::new(width, height)));
        let fitting = papers
            .filter_map(|paper| {
                arrange::best(&Outline::rectangle(needed.width, needed.height, 0.0), paper, sheet.margin)
            })
            .map(|fit| fit.page);
        let page = fitting.into_iter().next().unwrap_or(needed + Size::new(2.0 * sheet.margin, 2.0 * sheet.margin));
        let corner = (page - needed).to_vec2() / 2.0;
        let mut items = vec![Item::moved(Affine::translate(corner), items)];
        let note = format!("Print on {:.0} × {:.0} mm paper, at actual size. {note}", page.min_side(), page.max_side());
        let area =
            Rect::new(sheet.margin + 5.0, corner.y + size.height + 4.0, page.width - sheet.margin - 5.0, page.height);
        Pen::new(&self.fonts, 2.8).centred().paragraph(&note, area, &mut items);
        pdf::write([upright::page(page, items)], self.pdf_options(Some(Sides::One)))
    }

    pub(super) fn packaging_jobs(&self) -> Vec<Job<'_>> {
        let (settings, back) = (&self.project.settings, self.project.back(self.picture.as_ref(), &self.fonts));
        let net = self.checked_job("box.pdf", move || {
            let stack = self.front_count() as f64 * settings.number("box.card_thickness").unwrap_or(0.0);
            let packaging::Net { items, size, inside: [w, h, d] } = packaging::net(self.project.spec.rules.outline.size(), stack, back);
            self.loose_page(size, items, &format!("Cut along the solid line, fold along the dashed ones, and glue the flap inside. The box is {w:.0} × {h:.0} × {d:.1} mm."))
        });
        let label = |diameter: f64| {
            self.checked_job("label.pdf", move || {
                let face = back.face(Outline::circle(diameter), 3.0);
                let line = Item::stroke(face.outline.grown(0.2).path(), 0.15, crate::color::Color::grey(150));
                let items = [
                    face.within(face.outline.grown(face.bleed).path()),
                    vec![Item::in_black_ink(vec![line]), Item::DieLine(face.outline.path())],
                ]
                .concat();
                let size = face.outline.grown(face.bleed).size();
                self.loose_page(
                    size,
                    vec![Item::moved(Affine::translate(size.to_vec2() / 2.0), items)],
                    &format!("Cut just inside the line, for a label of {diameter:.0} mm."),
                )
            })
        };
        settings.is_on("box.net").then_some(net).into_iter().chain(settings.number("box.label").map(label)).collect()
    }
}

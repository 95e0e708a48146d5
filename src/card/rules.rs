//! Cards that say how to play.

use kurbo::{Affine, Point};

use super::diagram;
use crate::base::color::Color;
use crate::base::diagnostic::{Argument, Diagnostic, problem};
use crate::design::RuleCard;
use crate::draw::frame::Item;
use crate::draw::ink::Ink;
use crate::draw::text::{Fonts, LEADING, Pen, Span, Weight};
use crate::settings::Settings;
use crate::shape::Outline;

/// Six points, in mm.
const SMALLEST_TYPE: f64 = 2.1;
/// In bytes. No card holds this much, so it is not tried.
const LONGEST_TEXT: usize = 20_000;

/// `card` in the largest type that fits.
pub fn art(card: &RuleCard, settings: &Settings, fonts: &Fonts) -> Result<Vec<Item>, Diagnostic> {
    let outline = settings.outline();
    let inset = (outline.inradius() * 0.12).max(3.0).max(settings.border() + 2.0);
    let area = outline.grown(-inset);
    let accent = settings.back.color;
    let (body, heading) = match settings.rules.deck_fonts {
        true => (Weight::Text, Weight::Title),
        false => (Weight::Regular, Weight::Bold),
    };
    let (ink, accent) = match (settings.front.color.is_dark(), accent.is_dark()) {
        _ if settings.print.ink != Ink::Color => (Color::BLACK, Color::BLACK),
        (true, _) => (Color::WHITE, Color::WHITE),
        (false, true) => (Color::BLACK, accent),
        (false, false) => (Color::BLACK, accent.mix(Color::BLACK, 0.6)),
    };
    let mut size = (area.mean_radius() * 0.115).max(SMALLEST_TYPE);
    while size >= SMALLEST_TYPE && card.text.len() < LONGEST_TEXT {
        let pen = Pen { weight: body, ..Pen::new(fonts, size).centred().colored(ink) };
        if let Some(art) = (Setter { card, area, pen, heading, accent }).set() {
            // A diagram is line art as it is.
            return Ok(if settings.print.ink == Ink::Color {
                art
            } else {
                Ink::Gray.art(art, 0.0)
            });
        }
        size *= 0.97;
    }
    Err(problem!(DoesNotFit, "rule-card-too-long", title = Argument::quoted_few([&card.title])))
}

/// One rule card at one size of type.
struct Setter<'a> {
    card: &'a RuleCard,
    area: Outline,
    pen: Pen<'a>,
    heading: Weight,
    accent: Color,
}

impl Setter<'_> {
    fn heading(&self) -> Pen<'_> {
        Pen { weight: self.heading, ..self.pen }.sized(self.pen.size * 1.65).colored(self.accent)
    }

    fn leading(&self) -> f64 {
        self.pen.size * LEADING
    }

    fn diagram_scale(&self) -> f64 {
        self.pen.size / 3.1
    }

    /// The height of the title and the diagram.
    fn head(&self) -> f64 {
        let below = if self.card.diagram.is_some() {
            15.0 * self.diagram_scale()
        } else {
            0.3 * self.leading()
        };
        self.heading().size * 1.3 + below
    }

    /// Tries each height for the block, since the lines' widths depend on where it starts.
    fn set(&self) -> Option<Vec<Item>> {
        let most = ((self.area.size().height - self.head()) / self.leading()) as usize;
        let fewest = (self.pen.width(&self.card.text) / self.area.size().width) as usize;
        (fewest..=most).find_map(|count| self.in_lines(count))
    }

    /// Sets the card. `None` unless its text fits in `count` lines.
    fn in_lines(&self, count: usize) -> Option<Vec<Item>> {
        let Self { card, pen, .. } = self;
        let top = -(self.head() + count as f64 * self.leading()) / 2.0;
        let lines = pen.wrap(&card.text, |line| self.line_width(top, line));
        let heading = self.heading();
        let room = self.width_between(top + heading.size * 0.2, top + heading.size);
        let title = heading.narrowed(&card.title, room);
        let fits = lines.len() <= count
            && title.size >= pen.size * 1.3
            && self.are_narrow_enough(&lines, top);
        if !fits {
            return None;
        }
        let mut items = title.write(&card.title, (0.0, top + heading.size));
        if let Some(diagram) = card.diagram {
            let scale = self.diagram_scale();
            let place =
                Affine::translate((0.0, top + self.head() - 7.5 * scale)) * Affine::scale(scale);
            items.push(Item::moved(place, diagram::items(diagram, self.accent)));
        }
        for (line, text) in lines.iter().enumerate() {
            items.extend(pen.write(text, (0.0, self.line_top(top, line) + pen.size)));
        }
        Some(items)
    }

    fn are_narrow_enough(&self, lines: &[Span<'_>], top: f64) -> bool {
        lines.iter().enumerate().all(|(n, line)| self.pen.width(line) <= self.line_width(top, n))
    }

    fn line_top(&self, top: f64, line: usize) -> f64 {
        top + self.head() + line as f64 * self.leading()
    }

    fn line_width(&self, top: f64, line: usize) -> f64 {
        self.width_between(self.line_top(top, line), self.line_top(top, line + 1))
    }

    /// How wide a line may be that reaches from `top` to `bottom`, found by halving.
    fn width_between(&self, top: f64, bottom: f64) -> f64 {
        let y = top.abs().max(bottom.abs());
        let mut inside = 0.0;
        let mut outside = self.area.size().width / 2.0;
        for _ in 0..12 {
            let x = f64::midpoint(inside, outside);
            if self.area.distance(Point::new(x, y)) <= 0.0 { inside = x } else { outside = x }
        }
        2.0 * inside
    }
}

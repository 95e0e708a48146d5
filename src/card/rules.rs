//! Cards that say how to play.

use kurbo::{Affine, Point, Rect, Size};

use super::diagram;
use crate::base::color::Color;
use crate::base::diagnostic::{Argument, Diagnostic, problem};
use crate::design::{Diagram, RuleCard};
use crate::draw::frame::Item;
use crate::draw::ink::Ink;
use crate::draw::text::{Fonts, LEADING, Pen, Span, Weight};
use crate::settings::{Settings, key};
use crate::shape::{Outline, Shape};

/// Six points, in mm.
const SMALLEST_TYPE: f64 = 2.1;
/// In bytes. No card holds this much, so it is not tried.
const LONGEST_TEXT: usize = 20_000;
/// The height of the example's cards, in ems of the text.
const EXAMPLE_HEIGHT: f64 = 9.0;

/// One rule card as it is set, around the origin.
#[derive(Clone)]
pub struct RuleArt {
    pub items: Vec<Item>,
    /// What it leaves free for the example.
    pub example: Option<Rect>,
}

/// What rules are written on.
#[derive(Clone, Copy)]
pub struct Surface {
    area: Outline,
    color: Color,
    /// The size of type to try first.
    largest_type: f64,
}

impl Surface {
    pub fn card(settings: &Settings) -> Self {
        let outline = settings.outline();
        let inset = (outline.inradius() * 0.12).max(3.0).max(settings.border() + 2.0);
        let area = outline.grown(-inset);
        Self { area, color: settings.front.color, largest_type: area.mean_radius() * 0.115 }
    }

    /// A part of a white page.
    pub fn paper(size: Size) -> Self {
        let area = Outline::rectangle(size.width, size.height, 0.0);
        Self { area, color: Color::WHITE, largest_type: 3.2 }
    }
}

/// `card` in the largest type that fits. On a small card, the example and blank lines give way.
pub fn art(
    card: &RuleCard,
    surface: Surface,
    settings: &Settings,
    fonts: &Fonts,
) -> Result<RuleArt, Diagnostic> {
    let crowded = || {
        let diagram = card.diagram.filter(|&diagram| diagram != Diagram::Example);
        let plain = RuleCard { diagram, text: card.text.replace("\n\n", "\n"), ..card.clone() };
        let differs = diagram != card.diagram || plain.text != card.text;
        differs.then(|| largest(&plain, surface, settings, fonts))?
    };
    largest(card, surface, settings, fonts).or_else(crowded).ok_or_else(|| {
        let title = Argument::quoted_few([&card.title]);
        let problem = problem!(DoesNotFit, "rule-card-too-long", title = title);
        match &settings.rules.text {
            Some(file) if card.line > 0 => problem.in_file(file).on_line(card.line),
            _ => settings.blame(&[key::rules::cards, key::rules::leaflet], problem),
        }
    })
}

/// The colour of headings on this `ground`.
pub fn accent(settings: &Settings, ground: Color) -> Color {
    let own = settings.back.color;
    match (ground.is_dark(), own.is_dark()) {
        _ if settings.print.ink != Ink::Color => Color::BLACK,
        (true, _) => Color::WHITE,
        (false, true) => own,
        (false, false) => own.mix(Color::BLACK, 0.6),
    }
}

fn largest(
    card: &RuleCard,
    surface: Surface,
    settings: &Settings,
    fonts: &Fonts,
) -> Option<RuleArt> {
    let area = surface.area;
    let (body, heading) = match settings.rules.deck_fonts {
        true => (Weight::Text, Weight::Title),
        false => (Weight::Regular, Weight::Bold),
    };
    let ink = if surface.color.is_dark() { Color::WHITE } else { Color::BLACK };
    let accent = accent(settings, surface.color);
    let mut size = surface.largest_type.max(SMALLEST_TYPE);
    while size >= SMALLEST_TYPE && card.text.len() < LONGEST_TEXT {
        let pen = Pen { weight: body, ..Pen::new(fonts, size).centred().colored(ink) };
        if let Some(mut art) = (Setter { card, area, pen, heading, accent }).set() {
            // A diagram is line art as it is.
            if settings.print.ink != Ink::Color {
                art.items = Ink::Gray.art(art.items, 0.0);
            }
            return Some(art);
        }
        size *= 0.97;
    }
    None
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
        let below = match self.card.diagram {
            Some(Diagram::Example) => (EXAMPLE_HEIGHT + 1.0) * self.pen.size,
            Some(_) => 15.0 * self.diagram_scale(),
            None => 0.3 * self.leading(),
        };
        self.heading().size * 1.3 + below
    }

    /// Tries each height for the block, since the lines' widths depend on where it starts.
    fn set(&self) -> Option<RuleArt> {
        let most = ((self.area.size().height - self.head()) / self.leading()) as usize;
        let fewest = (self.pen.width(&self.card.text) / self.area.size().width) as usize;
        (fewest..=most).find_map(|count| self.in_lines(count))
    }

    /// Sets the card. `None` unless its text fits in `count` lines.
    fn in_lines(&self, count: usize) -> Option<RuleArt> {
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
        let example = (card.diagram == Some(Diagram::Example)).then(|| self.example(top));
        if let Some(diagram) = card.diagram.filter(|_| example.is_none()) {
            let scale = self.diagram_scale();
            let place =
                Affine::translate((0.0, top + self.head() - 7.5 * scale)) * Affine::scale(scale);
            items.push(Item::moved(place, diagram::items(diagram, self.accent)));
        }
        for (line, text) in lines.iter().enumerate() {
            items.extend(pen.write(text, (0.0, self.line_top(top, line) + pen.size)));
        }
        Some(RuleArt { items, example })
    }

    /// The box for the example, whose own corners may be as round as the card's.
    fn example(&self, top: f64) -> Rect {
        let height = EXAMPLE_HEIGHT * self.pen.size;
        let middle = top + self.head() - (height + self.pen.size) / 2.0;
        let reach = height * if self.area.shape() == Shape::Rectangle { 0.5 } else { 0.3 };
        let width = self.width_between(middle - reach, middle + reach);
        Rect::from_center_size((0.0, middle), (width, height))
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

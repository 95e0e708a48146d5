//! Cards that say how to play.

use kurbo::{Affine, Point};

use super::Face;
use super::diagram::Diagram;
use crate::color::Color;
use crate::diagnostic::Diagnostic;
use crate::frame::Item;
use crate::geometry::Outline;
use crate::source::delimited::cleaned;
use crate::text::{Fonts, LEADING, Pen};

/// Six points, in mm.
const SMALLEST_TYPE: f64 = 2.1;
const MOST_CARDS: usize = 50;

#[derive(Debug, Clone)]
pub struct Rule {
    pub title: String,
    pub text: String,
    diagram: Option<Diagram>,
    /// In the user's file.
    pub line: usize,
}

fn rule(title: &str, diagram: Option<Diagram>, text: &str) -> Rule {
    Rule { title: title.to_owned(), text: text.to_owned(), diagram, line: 0 }
}

#[rustfmt::skip]
pub fn games() -> Vec<Rule> {
    vec![
        rule("Magpie", Some(Diagram::Take), "Take one card each. Pile the rest face up in the middle. \
            Name the symbol that your card shares with the pile's top card, and take that card: it is now the one you match.\n\
            Most cards wins."),
        rule("Clear Out", Some(Diagram::Discard), "Lay one card in the middle, and deal out the rest in face-up piles. \
            Name the symbol that your top card shares with the middle one, and put yours on it.\n\
            The first with no cards wins."),
        rule("Not Mine!", Some(Diagram::Pass), "Hold one card each, and show them all at once. \
            Name the symbol that your top card shares with another player's, and pass them all that you hold.\n\
            Whoever ends with every card loses the round."),
        rule("Daisy", Some(Diagram::Ring), "Lay a ring of cards face up, then turn one over in the middle. \
            Name the symbol that it shares with a card of the ring, and grab that card. Lay new rings until the deck runs out.\n\
            Most cards wins."),
        rule("After You", Some(Diagram::Give), "Take one card each. Pile the rest face up in the middle. \
            Name the symbol that the pile's top card shares with another player's, and put it on theirs.\n\
            Fewest cards wins."),
    ]
}

pub fn nim() -> Vec<Rule> {
    let text = "Lay out three heaps of matches. In turn, take any number from one heap. Who takes the last match wins.\n\
        To win, always leave the heaps of a card, or just two equal heaps.\n\
        With 5, 6 and 4, find the card with 6 and 4. It has a 2, so leave 2-6-4. Leaving 5-1-4 or 5-6-3 wins too.";
    vec![rule("Nim", None, text)]
}

/// The user's own: blank lines part the cards, and each card's first line is its title.
pub fn parse(text: &str) -> Result<Vec<Rule>, Diagnostic> {
    let lines: Vec<(usize, String)> = (1..).zip(text.lines().map(cleaned)).collect();
    let card = |block: &[(usize, String)]| {
        let ((line, title), body) = block.split_first()?;
        let body: Vec<&str> = body.iter().map(|(_, line)| line.as_str()).collect();
        Some(Rule { line: *line, ..rule(title, None, &body.join("\n")) })
    };
    let rules: Vec<Rule> = lines.split(|(_, line)| line.is_empty()).filter_map(card).collect();
    if rules.is_empty() || rules.len() > MOST_CARDS {
        let problem =
            Diagnostic::new(format!("this file has {} rule cards, and may have 1 to {MOST_CARDS}", rules.len()));
        return Err(problem.hint("write a title, then its text, then a blank line before the next card"));
    }
    Ok(rules)
}

/// How wide a line may be that reaches from `top` to `bottom`.
fn width_at(area: &Outline, top: f64, bottom: f64) -> f64 {
    let y = top.abs().max(bottom.abs());
    let (mut inside, mut outside) = (0.0, area.size().width / 2.0);
    for _ in 0..12 {
        let x = f64::midpoint(inside, outside);
        if area.distance(Point::new(x, y)) <= 0.0 { inside = x } else { outside = x }
    }
    2.0 * inside
}

impl Rule {
    /// In the largest type that fits. `blank` is a front with nothing on it.
    pub fn face(&self, blank: &Face, accent: Color, fonts: &Fonts) -> Result<Face, Diagnostic> {
        let area = blank.outline.grown(-(blank.outline.inradius() * 0.12).max(3.0));
        let (ink, accent) = match (blank.color.is_dark(), accent.is_dark()) {
            (true, _) => (Color::WHITE, Color::WHITE),
            (false, true) => (Color::BLACK, accent),
            (false, false) => (Color::BLACK, accent.mix(Color::BLACK, 0.6)),
        };
        let sizes =
            std::iter::successors(Some((area.mean_radius() * 0.115).max(SMALLEST_TYPE)), |size| Some(size * 0.97));
        let mut sizes = sizes.take_while(|&size| size >= SMALLEST_TYPE).filter(|_| self.text.len() < 20_000);
        let art = sizes
            .find_map(|size| self.set(&area, Pen::new(fonts, size).centred().colored(ink), accent))
            .ok_or_else(|| {
                Diagnostic::new(format!(
                    "the rule card \"{}\" does not fit this card in type that can be read",
                    self.title.chars().take(40).collect::<String>()
                ))
                .hint("use a larger card, or give shorter rules in rules.text")
            })?;
        Ok(Face { art, ..blank.clone() })
    }

    /// Tries each height for the block, since the lines' widths depend on where it starts.
    fn set(&self, area: &Outline, pen: Pen<'_>, accent: Color) -> Option<Vec<Item>> {
        let (line, heading) = (pen.size * LEADING, pen.bold().sized(pen.size * 1.65).colored(accent));
        let scale = pen.size / 3.1;
        let head = heading.size * 1.3 + if self.diagram.is_some() { 15.0 * scale } else { 0.3 * line };
        let most = ((area.size().height - head) / line) as usize;
        let fewest = (pen.width(&self.text) / area.size().width) as usize;
        (fewest..=most).find_map(|count| {
            let top = -(head + count as f64 * line) / 2.0;
            let width = |n: usize| width_at(area, top + head + n as f64 * line, top + head + (n + 1) as f64 * line);
            let lines = pen.wrap(&self.text, width);
            let title = heading.narrowed(&self.title, width_at(area, top + heading.size * 0.2, top + heading.size));
            let fits = lines.len() <= count
                && title.size >= pen.size * 1.3
                && lines.iter().enumerate().all(|(n, text)| pen.width(text) <= width(n));
            fits.then(|| {
                let mut items = title.write(&self.title, (0.0, top + heading.size));
                let place = Affine::translate((0.0, top + head - 7.5 * scale)) * Affine::scale(scale);
                items.extend(self.diagram.map(|diagram| Item::moved(place, diagram.items(accent))));
                items.extend(
                    lines
                        .iter()
                        .enumerate()
                        .flat_map(|(n, text)| pen.write(text, (0.0, top + head + n as f64 * line + pen.size))),
                );
                items
            })
        })
    }
}

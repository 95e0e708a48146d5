//! Writing on a page: single lines, paragraphs, and text that is fitted to a box.

use kurbo::{Point, Rect};

use super::breaks::{self, Breaks, Span};
use super::fonts::{Fonts, Weight};
use super::line::Line;
use crate::base::color::Color;
use crate::draw::frame::Item;

/// From one baseline to the next, in ems.
pub const LEADING: f64 = 1.3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A way to write on a page. Its `size` is an em, in mm.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub fonts: &'a Fonts,
    pub weight: Weight,
    pub size: f64,
    pub color: Color,
    pub align: Align,
    pub breaks: Breaks,
}

impl<'a> Pen<'a> {
    pub fn new(fonts: &'a Fonts, size: f64) -> Self {
        Self {
            fonts,
            weight: Weight::Regular,
            size,
            color: Color::BLACK,
            align: Align::Left,
            breaks: breaks::by_unicode,
        }
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn width<'t>(&self, text: impl Into<Span<'t>>) -> f64 {
        Line::shape(self.fonts, self.weight, &text.into()).width * self.size
    }

    /// The same pen, made smaller if `text` would be wider than `width`.
    pub fn narrowed<'t>(self, text: impl Into<Span<'t>>, width: f64) -> Self {
        self.sized(self.size * (width / self.width(text)).min(1.0))
    }

    /// One line, with its baseline through `at`.
    pub fn write<'t>(&self, text: impl Into<Span<'t>>, at: impl Into<Point>) -> Vec<Item> {
        let line = Line::shape(self.fonts, self.weight, &text.into());
        let at: Point = at.into();
        let before = match self.align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        line.items(Point::new(at.x - before * line.width * self.size, at.y), self.size, self.color)
    }

    /// Breaks `text` at line feeds and wherever else it must. Line number `n`, from 0, may be
    /// `width(n)` wide.
    pub fn wrap<'t>(&self, text: &'t str, width: impl Fn(usize) -> f64) -> Vec<Span<'t>> {
        let mut lines = Vec::new();
        let space = self.width(" ");
        for paragraph in text.lines() {
            let mut line = 0..0;
            let mut used = 0.0;
            for piece in breaks::pieces(paragraph, self.breaks) {
                let needed = self.width(&paragraph[piece.clone()]);
                let spaces = space * (piece.start - line.end) as f64;
                if !line.is_empty() && used + spaces + needed <= width(lines.len()) {
                    line.end = piece.end;
                    used = used + spaces + needed;
                    continue;
                }
                if !line.is_empty() {
                    lines.push(Span { paragraph, range: line });
                }
                line = piece;
                used = needed;
            }
            lines.push(Span { paragraph, range: line });
        }
        lines
    }

    /// Writes `text` from the top of `area`, and returns the y below it.
    pub fn paragraph(&self, text: &str, area: Rect, items: &mut Vec<Item>) -> f64 {
        let x = match self.align {
            Align::Left => area.x0,
            Align::Centre => area.center().x,
            Align::Right => area.x1,
        };
        let mut y = area.y0;
        for line in self.wrap(text, |_| area.width()) {
            items.extend(self.narrowed(&line, area.width()).write(&line, (x, y + self.size)));
            y += self.size * LEADING;
        }
        y
    }

    /// Writes `text` in the middle of `area`, as large as fits and no larger than this pen.
    pub fn fitted(&self, text: &str, area: Rect) -> Vec<Item> {
        let mut pen = self.centred();
        let mut lines = pen.wrap(text, |_| area.width());
        while !pen.fits(&lines, area) && pen.size > 0.2 {
            pen.size *= 0.94;
            lines = pen.wrap(text, |_| area.width());
        }
        // Capitals are about 0.73 em high.
        let first =
            area.center().y + pen.size * (0.36 - (lines.len() as f64 - 1.0) * LEADING / 2.0);
        let mut items = Vec::new();
        for (n, line) in lines.iter().enumerate() {
            let baseline = first + n as f64 * pen.size * LEADING;
            items.extend(pen.write(line, (area.center().x, baseline)));
        }
        items
    }

    fn fits(&self, lines: &[Span<'_>], area: Rect) -> bool {
        lines.len() as f64 * self.size * LEADING <= area.height()
            && lines.iter().all(|line| self.width(line) <= area.width())
    }
}

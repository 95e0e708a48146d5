//! The incidence matrix as a picture: a row for each card, a column for each symbol.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, BezPath, Line, Rect, Shape, Size};

use crate::base::color::Color;
use crate::design::NamedCards;
use crate::draw::frame::{Frame, Item};
use crate::draw::text::{Fonts, Pen};

const PIXELS_PER_MM: f64 = 5.0;
/// At this resolution each cell is whole pixels.
pub const DPI: f64 = PIXELS_PER_MM * 25.4;

pub fn page(table: &NamedCards) -> Frame {
    let (rows, columns) = (table.cards.len(), table.names.len());
    let cell = (900 / rows.max(columns).max(1)).clamp(4, 60) as f64 / PIXELS_PER_MM;
    let area = Size::new(columns as f64 * cell, rows as f64 * cell);
    let fonts = Fonts::bundled();
    let pen = Pen::new(&fonts, (area.max_side() / 85.0).max(cell.min(10.0) * 0.42).max(2.4))
        .colored(Color::grey(50));
    let edge = (pen.size * 6.0).ceil();
    let label_width = pen.width(&columns.max(rows).to_string()) * 1.3;
    let steps = [1, 2, 5, 10, 20, 50, 100, 200];
    let every = steps.into_iter().find(|&n| n as f64 * cell > label_width).unwrap_or(500);
    let matrix = Matrix { table, cell, area, every };

    let mut items = vec![Item::stroke(matrix.rules(), 0.2, Color::grey(205))];
    for (row, card) in table.cards.iter().enumerate() {
        items.push(Item::fill(matrix.squares(row, card), Color::hex(0x4b2e83)));
    }
    items.extend(matrix.labels(pen));
    items.extend(matrix.headings(pen));
    let size = area + Size::new(edge, edge) + Size::new(1.0, 1.0) * (edge / 3.0).ceil();
    let paper = Item::fill(size.to_rect(), Color::WHITE);
    Frame::new(size, vec![paper, Item::moved(Affine::translate((edge, edge)), items)])
}

/// Lengths are in mm, from the top left corner of the cells.
struct Matrix<'a> {
    table: &'a NamedCards,
    cell: f64,
    area: Size,
    /// One row or column in this many has a label.
    every: usize,
}

impl Matrix<'_> {
    fn has_large_cells(&self) -> bool {
        self.cell > 2.0
    }

    /// Where lines are drawn across `count` rows or columns.
    fn ruled(&self, count: usize) -> impl Iterator<Item = f64> {
        let is_ruled =
            move |&i: &usize| self.has_large_cells() || i % self.every == 0 || i == count;
        (0..=count).filter(is_ruled).map(|i| i as f64 * self.cell)
    }

    /// Those of `count` rows or columns that have a label, each with its middle.
    fn labelled(&self, count: usize) -> impl Iterator<Item = (usize, f64)> {
        (0..count).filter(|i| (i + 1) % self.every == 0).map(|i| (i, (i as f64 + 0.5) * self.cell))
    }

    fn rules(&self) -> BezPath {
        let Size { width, height } = self.area;
        let level = self.ruled(self.table.cards.len()).map(|y| Line::new((0.0, y), (width, y)));
        let upright = self.ruled(self.table.names.len()).map(|x| Line::new((x, 0.0), (x, height)));
        level.chain(upright).flat_map(|line| line.path_elements(0.1)).collect()
    }

    fn squares(&self, row: usize, symbols: &[usize]) -> BezPath {
        let cell = self.cell;
        let inset = if self.has_large_cells() { -cell * 0.08 } else { 0.0 };
        let mut squares = BezPath::new();
        for &symbol in symbols {
            let corner = (symbol as f64 * cell, row as f64 * cell);
            let square = Rect::from_origin_size(corner, (cell, cell)).inset(inset);
            squares.extend(square.path_elements(0.1));
        }
        squares
    }

    fn labels(&self, pen: Pen<'_>) -> Vec<Item> {
        let mut items = Vec::new();
        for (row, y) in self.labelled(self.table.cards.len()) {
            let at = (-pen.size * 0.5, y + pen.size * 0.36);
            items.extend(pen.right().write(&(row + 1).to_string(), at));
        }
        for (column, x) in self.labelled(self.table.names.len()) {
            let name = &self.table.names[column];
            let narrowed = pen.centred().narrowed(name, self.every as f64 * self.cell);
            items.extend(narrowed.write(name, (x, -pen.size * 0.6)));
        }
        items
    }

    fn headings(&self, pen: Pen<'_>) -> Vec<Item> {
        let heading = pen.bold().centred().sized(pen.size * 1.2);
        let mut items = heading.write("Symbol", (self.area.width / 2.0, -pen.size * 3.0));
        let left = Affine::translate((-pen.size * 3.9, self.area.height / 2.0));
        let upward = left * Affine::rotate(-FRAC_PI_2);
        items.push(Item::moved(upward, heading.write("Card", (0.0, 0.0))));
        items
    }
}

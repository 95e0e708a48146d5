//! The rules and the legend on both sides of a sheet, which folds like a map to lie on the cards.
//!
//! Each side is a grid of blocks, all upright when the sheet is open. The first holds the cover.
//! A block is one panel, or several where the cards are too small to read from.

use kurbo::{Affine, BezPath, Line, Point, Rect, Shape, Size};

use super::back::Back;
use super::cover;
use super::faces::CardFaces;
use super::rule_book::RuleBook;
use super::rules::{self, RuleArt, Surface};
use crate::base::color::Color;
use crate::base::diagnostic::Result;
use crate::base::geometry::TOLERANCE;
use crate::deal::{Deal, Slot};
use crate::draw::frame::Item;
use crate::draw::text::{Fonts, Pen};
use crate::language::Language;
use crate::shape::Outline;
use crate::symbol::emoji_name;

// Lengths are in mm.

/// The open sheet has about this much room, if its panels allow.
const WANTED: Size = Size::new(220.0, 140.0);
/// With its bleed and a note, this fits both A4 and Letter.
const LARGEST: Size = Size::new(255.0, 168.0);
const SMALLEST_BLOCK: f64 = 56.0;
/// Around a block. It hides a printer's error between the two sides.
const MARGIN: f64 = 5.0;
/// What each layer of folded paper adds to the stack.
const LAYER: f64 = 0.15;
/// The smallest place in the legend, for one form and its name.
const CELL: Size = Size::new(15.0, 14.0);
const HEADING: f64 = 7.0;

pub struct Leaflet {
    /// The size once it is folded.
    pub panel: Size,
    /// Panels across and down, and then blocks.
    panels: [usize; 2],
    blocks: [usize; 2],
    chapters: Vec<RuleArt>,
    /// How many symbols a block of the legend shows.
    per_block: usize,
    /// Each is printed on both sides, and folded by itself.
    pub sheets: usize,
}

impl Leaflet {
    /// How far the cover runs past the cut.
    pub const BLEED: f64 = 3.0;

    pub(super) fn new(book: &RuleBook<'_>, fonts: &Fonts) -> Result<Self> {
        let card = book.settings.outline().size();
        let (width, columns, across) = divide(card.width, WANTED.width, LARGEST.width, 3);
        let (height, rows, down) = divide(card.height, WANTED.height, LARGEST.height, 2);
        let mut leaflet = Self {
            panel: Size::new(width, height),
            panels: [columns, rows],
            blocks: [across, down],
            chapters: Vec::new(),
            per_block: 0,
            sheets: 0,
        };
        let area = leaflet.block(0).inset(-MARGIN).size();
        for chapter in book.chapters() {
            leaflet.chapters.push(rules::art(
                &chapter,
                Surface::paper(area),
                book.settings,
                fonts,
            )?);
        }
        let fitting = (area.width / (CELL.width * widest(book.deal))).floor().max(1.0)
            * ((area.height - HEADING) / CELL.height).floor().max(1.0);
        let (before, symbols) = (1 + leaflet.chapters.len(), book.deal.symbols.len());
        leaflet.sheets = (before + symbols.div_ceil(fitting as usize)).div_ceil(2 * across * down);
        let left = 2 * leaflet.sheets * across * down - before;
        leaflet.per_block = symbols.div_ceil(left).max(4).min(fitting as usize);
        Ok(leaflet)
    }

    /// When it is open.
    pub fn size(&self) -> Size {
        Size::new(
            self.panel.width * self.panels[0] as f64,
            self.panel.height * self.panels[1] as f64,
        )
    }

    /// When it is folded.
    pub fn thickness(&self) -> f64 {
        (self.sheets * self.panels[0] * self.panels[1]) as f64 * LAYER
    }

    pub fn folds(&self) -> BezPath {
        let Size { width, height } = self.size();
        let inner = |count: usize, step: f64| (1..count).map(move |n| n as f64 * step);
        let upright =
            inner(self.panels[0], self.panel.width).map(|x| Line::new((x, 0.0), (x, height)));
        let level =
            inner(self.panels[1], self.panel.height).map(|y| Line::new((0.0, y), (width, y)));
        upright.chain(level).flat_map(|line| line.path_elements(TOLERANCE)).collect()
    }

    /// Where a block lies on its side. They are counted through all sides.
    fn block(&self, number: usize) -> Rect {
        let [across, down] = self.blocks;
        let size = Size::new(self.size().width / across as f64, self.size().height / down as f64);
        let (column, row) = (number % across, number / across % down);
        Rect::from_origin_size((column as f64 * size.width, row as f64 * size.height), size)
    }

    /// Each side of each sheet, from its top left corner. `example` draws cards into a box.
    pub fn sides(
        &self,
        back: Back<'_>,
        faces: &CardFaces,
        deal: &Deal,
        language: &Language,
        example: &dyn Fn(Rect) -> Vec<Item>,
    ) -> Vec<Vec<Item>> {
        let to_centre = |area: Rect| Affine::translate(area.center().to_vec2());
        let outline = Outline::rectangle(self.panel.width, self.panel.height, 0.0);
        let panel = outline.bounds();
        let with_bleed = Rect { x0: panel.x0 - Self::BLEED, y0: panel.y0 - Self::BLEED, ..panel };
        let front = cover::face(back, faces, deal, outline, Self::BLEED);
        let front = front.within(with_bleed.to_path(TOLERANCE));
        let mut blocks = vec![vec![Item::moved(to_centre(self.panel.to_rect()), front)]];
        for chapter in &self.chapters {
            let items = [chapter.items.clone(), chapter.example.map(example).unwrap_or_default()];
            blocks.push(vec![Item::moved(to_centre(self.block(blocks.len())), items.concat())]);
        }

        let mut symbols: Vec<usize> = (0..deal.symbols.len()).collect();
        symbols.sort_by_key(|&symbol| deal.symbols[symbol].symbol.number);
        let heading = back.title_pen(5.0, rules::accent(back.settings, Color::WHITE));
        let legend = Legend { back, faces, deal, language };
        for (number, part) in symbols.chunks(self.per_block).enumerate() {
            let area = self.block(blocks.len()).inset(-MARGIN);
            let (above, below) =
                (Rect { y1: area.y0 + HEADING, ..area }, Rect { y0: area.y0 + HEADING, ..area });
            let mut items = legend.grid(part, self.per_block, below);
            if number == 0 {
                items.extend(heading.fitted(&language.text("leaflet-legend"), above));
            }
            blocks.push(items);
        }
        let on_a_side = self.blocks[0] * self.blocks[1];
        let mut sides: Vec<Vec<Item>> = blocks.chunks(on_a_side).map(<[_]>::concat).collect();
        sides.resize(2 * self.sheets, Vec::new());
        if let (Some(credit), Some(last)) = (&faces.credit, sides.last_mut()) {
            let Size { width, height } = self.size();
            let pen = Pen::new(back.fonts, 2.1).centred().colored(Color::grey(90));
            last.extend(
                pen.narrowed(credit, width - 2.0 * MARGIN)
                    .write(credit, (width / 2.0, height - 3.0)),
            );
        }
        sides
    }
}

/// Along one side of the sheet: a panel's length, and the numbers of panels and of blocks.
fn divide(card: f64, wanted: f64, largest: f64, fewest_blocks: usize) -> (f64, usize, usize) {
    let in_a_block = (SMALLEST_BLOCK / card).ceil();
    let blocks = ((wanted / (in_a_block * card)).ceil() as usize).max(fewest_blocks);
    let panels = blocks * in_a_block as usize;
    (card.min(largest / panels as f64), panels, blocks)
}

/// How many forms wide a place in the legend must be.
fn widest(deal: &Deal) -> f64 {
    deal.symbols.iter().map(|loaded| loaded.arts.len()).max().unwrap_or(1) as f64
}

struct Legend<'a> {
    back: Back<'a>,
    faces: &'a CardFaces,
    deal: &'a Deal,
    language: &'a Language,
}

impl Legend<'_> {
    /// In the grid of so many `places` that shows them largest.
    fn grid(&self, symbols: &[usize], places: usize, area: Rect) -> Vec<Item> {
        let cell = |columns: usize| {
            Size::new(
                area.width() / columns as f64,
                area.height() / places.div_ceil(columns) as f64,
            )
        };
        let forms = widest(self.deal);
        let picture =
            |columns: usize| (cell(columns).width / forms).min(cell(columns).height - 3.0);
        let columns = (1..=places).max_by(|&a, &b| picture(a).total_cmp(&picture(b))).unwrap_or(1);
        let size = cell(columns);
        let entry = |(place, &symbol): (usize, &usize)| {
            let (column, row) = ((place % columns) as f64, (place / columns) as f64);
            let corner = Point::new(area.x0 + column * size.width, area.y0 + row * size.height);
            self.entry(symbol, Rect::from_origin_size(corner, size).inset(-0.5))
        };
        symbols.iter().enumerate().flat_map(entry).collect()
    }

    /// A symbol's forms side by side, above its name unless one of them is a word.
    fn entry(&self, symbol: usize, cell: Rect) -> Vec<Item> {
        let Self { back, faces, deal, language } = *self;
        let loaded = &deal.symbols[symbol];
        let mut items = Vec::new();
        let mut pictures = cell;
        if !loaded.arts.iter().any(|art| art.is_word) {
            pictures.y1 -= 4.4;
            let name = &loaded.symbol.name;
            let name = back.fonts.legible(emoji_name(name, language).as_ref().unwrap_or(name));
            items.extend(Pen::new(back.fonts, 2.4).fitted(&name, Rect { y0: pictures.y1, ..cell }));
        }
        if back.settings.front.color != Color::WHITE || loaded.arts.len() > 1 {
            let tile = pictures.to_rounded_rect(1.5);
            items.push(Item::fill(tile, back.settings.front.color));
            items.push(Item::in_black_ink(vec![Item::stroke(tile, 0.15, Color::grey(180))]));
        }
        let width = pictures.width() / loaded.arts.len() as f64;
        for (form, art) in loaded.arts.iter().enumerate() {
            let x0 = pictures.x0 + form as f64 * width;
            let area = Rect { x0, x1: x0 + width, ..pictures }.inset(-(width * 0.06).min(1.2));
            items.push(art.fitted_as(faces.symbols.alone(deal, Slot { symbol, form }), area));
        }
        items
    }
}

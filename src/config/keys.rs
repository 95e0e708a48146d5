//! Every setting: its name, its kind, its default and its one line of help.

use super::kind::Kind::{self, *};

pub struct Key {
    pub name: &'static str,
    pub kind: Kind,
    /// In TOML. Where `fixed` is false this is only an example, and the key is unset by default.
    pub example: &'static str,
    pub fixed: bool,
    pub help: &'static str,
}

const fn key(name: &'static str, kind: Kind, default: &'static str, help: &'static str) -> Key {
    Key { name, kind, example: default, fixed: true, help }
}

const fn unset(name: &'static str, kind: Kind, example: &'static str, help: &'static str) -> Key {
    Key { name, kind, example, fixed: false, help }
}

const CUTOUT: Kind = Choice(&["auto", "background", "circle", "rounded", "none"]);
const CARD: Kind = Length(20.0, 1000.0);
const BLEED: Kind = Length(0.0, 50.0);

#[rustfmt::skip]
pub const KEYS: &[Key] = &[
    key("format", Integer(1, 1), "1", "The version of this file's format"),
    key("title", Text(200), "\"Roundel\"", "Printed on the back"),
    key("seed", Integer(0, u64::MAX), "1", "Another number gives another deck"),
    unset("template", Choice(&super::template::NAMES), "\"junior\"", "Settings to start from; this file's own win"),

    unset("symbols.path", Path, "\"pictures\"", "A folder of pictures, or a list; default: the bundled deck"),
    key("symbols.extra", Names, "[]", "More words, emoji and pictures' paths"),
    key("symbols.bundled", Choice(&["emoji", "words", "nim"]), "\"emoji\"", "The deck to use when you give no symbols"),
    key("symbols.cutout", CUTOUT, "\"auto\"", "How a symbol is taken from its picture"),
    key("symbols.require", Names, "[]", "Symbols that must be in the deck"),
    key("symbols.exclude", Names, "[]", "Symbols to leave out"),
    key("symbols.forms", Choice(&["mixed", "split", "first", "second"]), "\"mixed\"", "How to use a list with two columns"),
    unset("symbols.header", Boolean, "true", "Whether a list starts with a header; default: find out"),
    key("symbols.columns", Names, "[]", "A list's columns to use, by heading or number; \"A+B\" joins two"),
    key("symbols.keep_numbers", Boolean, "false", "Print the numbers or bullets before a list's entries"),
    unset("symbols.font", Path, "\"school.ttf\"", "The font of words and the title; default: DejaVu Sans Bold"),

    unset("deck.symbols_per_card", Integer(2, 32), "8", "Default: the most that the symbols fill a deck for, up to 8"),
    unset("deck.cards", Integer(3, 993), "55", "Default: all"),
    unset("deck.table", Path, "\"table.txt\"", "Your own table of cards"),

    key("card.shape", Choice(&["circle", "rectangle", "hexagon"]), "\"circle\"", "The card's shape"),
    key("card.diameter", CARD, "75", "Of a circle, or of a hexagon from side to side"),
    key("card.width", CARD, "63", "Of a rectangle"),
    key("card.height", CARD, "88", "Of a rectangle"),
    key("card.corner_radius", Length(0.0, 500.0), "4", "Of a rectangle or a hexagon"),
    key("card.margin", Length(0.0, 200.0), "3", "From any symbol to the cut"),
    key("card.gap", Length(0.0, 200.0), "2", "Between symbols"),

    unset("layout.center", Boolean, "true", "One central symbol; default: with six or more on a card"),
    key("layout.size_ratio", Number(1.0, 6.0), "2.1", "About the largest symbol over the smallest; 1 for all alike"),
    key("layout.rotation", Number(0.0, 180.0), "180", "Degrees either way; 0 for upright"),
    key("layout.effort", Choice(&["draft", "normal", "best"]), "\"normal\"", "How long to search for full cards"),

    key("front.color", Color, "\"#ffffff\"", "Behind the symbols"),
    key("front.bleed", BLEED, "3", "How far that colour runs past the cut"),

    key("back.color", Color, "\"#4b2e83\"", "The colour of the design, or behind your picture"),
    key("back.design", Choice(&["full", "light", "plain"]), "\"full\"", "Light saves ink; plain is the colour alone"),
    unset("back.image", Path, "\"back.svg\"", "Replaces the design; centred, it covers the card and its bleed"),
    key("back.bleed", BLEED, "10", "How far the back runs past the cut"),

    key("sheet.paper", Paper, "\"a4\"", "A size such as \"320x450\" or \"13x19in\", or a name"),
    key("sheet.margin", Length(0.0, 200.0), "5", "What the printer cannot reach"),
    unset("sheet.spacing", Spacing, "\"bleed\"", "Or a length between cuts; default: \"bleed\", but 0 for square corners"),
    key("sheet.duplex", Choice(&["long-edge", "short-edge", "none"]), "\"long-edge\"", "The edge that the sheet turns on"),
    key("sheet.back_offset", Offset, "[0, 0]", "Moves the backs right and down; see `roundel calibrate`"),
    key("sheet.marks", Choices(&["outline", "crop", "center", "registration", "slug"]), "[\"outline\"]", "The marks to print"),
    key("sheet.ruler", Boolean, "true", "A ruler that shows whether the sheet was scaled"),

    key("print.press", Boolean, "false", "PDF/X-4 in CMYK, and job.pdf for the shop"),
    unset("print.profile", Path, "\"shop.icc\"", "Default: a bundled profile for coated paper"),
    unset("print.cut_color", Text(60), "\"CutContour\"", "The die line's spot colour; default: no die line"),

    key("rules.cards", Boolean, "false", "Add cards with the rules of five games"),
    unset("rules.text", Path, "\"rules.txt\"", "Your own rule cards: a title and a text each, between blank lines"),

    key("box.net", Boolean, "false", "Write box.pdf, a box to cut out and fold"),
    key("box.card_thickness", Length(0.05, 3.0), "0.32", "Of one card; 300 g/m² paper is about 0.32"),
    unset("box.label", CARD, "85", "Write label.pdf, a round label of this diameter for a tin"),

    key("output.separate", Boolean, "false", "Write fronts.pdf and backs.pdf, for turning the paper by hand"),
    key("output.cut_files", Boolean, "false", "Write an SVG and a DXF cut file for each sheet"),
    key("output.cricut", Boolean, "false", "Write transparent PNG sheets for Print Then Cut"),
    unset("output.png_dpi", Number(36.0, 2400.0), "300", "Write one PNG a card, with its bleed, at this resolution"),
    key("output.folders", Boolean, "false", "Write one folder a card, holding its pictures"),
];

/// The keys of a `[pictures."cat.jpg"]` table.
pub const PICTURE_KEYS: &[Key] = &[
    unset("name", Text(200), "\"Tom\"", "Default: the file's name"),
    unset("cutout", CUTOUT, "\"circle\"", "Default: symbols.cutout"),
    unset("crop", Crop, "[0.1, 0, 0.9, 0.75]", "Left, top, right and bottom, from 0 to 1"),
];

/// The American spelling, in which keys and choices are defined.
pub fn respelt(word: &str) -> String {
    word.replace("colour", "color").replace("centre", "center")
}

//! Every setting: its line of help, its name and type, what it takes, and its default.
//!
//! `default` and `unset` take a value in TOML. For `unset` it is only an example. `deck.json`
//! records every setting that is not `unstored`. Art and layouts are cached, so a setting that
//! changes one must reach it through `Treatment` (`symbol/cache.rs`) or `layout_rules`.

use std::path::PathBuf;

use kurbo::{Point, Rect, Vec2};

use super::bundled::{LESSON_NAMES, TEMPLATE_NAMES, THEME_NAMES};
use super::choices::{
    BackDesign, Bundled, Choice, Difficulty, Duplex, Fit, Forms, Likeness, Mark, Merge, WordColors,
    WordStyle,
};
use super::declare::{section, settings};
use super::definition::{default, unset};
use super::named::Named;
use super::paper::Paper;
use super::typed::{Entries, Pairs, Spacing};
use super::value_type::ValueType as Takes;
use crate::base::color::Color;
use crate::design::Rule;
use crate::draw::ink::Ink;
use crate::language;
use crate::layout::Effort;
use crate::picture::{Cutout, Turn};
use crate::shape::Shape;

const CARD_SIZE: Takes = Takes::Length(20.0, 1000.0);
const BLEED: Takes = Takes::Length(0.0, 50.0);
const TAPS: Takes = Takes::Points(24);
const DABS: Takes = Takes::Points(2000);
const FONT: Takes = Takes::Named(&[]);
const FONT_WEIGHT: Takes = Takes::Number(1.0, 1000.0);

settings! {
    /// The version of this file's format
    format: u64 = default(Takes::Integer(1, 1), "1");
    /// Printed on the back
    title: String = default(Takes::Text(200), r#""Roundel""#);
    /// Another number gives another deck
    seed: u64 = default(Takes::Integer(0, u64::MAX), "1");
    /// Sets the symbols on a card, their likeness, sizes and turn
    difficulty: Difficulty = default(Difficulty::TAKES, r#""normal""#);
    /// Settings to start from; this file's own win
    template: Option<String> = unset(Takes::Choice(TEMPLATE_NAMES), r#""junior""#).unstored();
    /// The look of the cards and the box; your own .toml file, or a name
    theme: Named = default(Takes::Named(THEME_NAMES), r#""classic""#);
    /// Of all that is printed for players; your own .ftl file, or a code
    language: Named = default(Takes::Named(language::CODES), r#""en""#);

    ["symbols"] symbols: SymbolSettings {
        /// A folder of pictures, or a list; default: the bundled deck
        path: Option<PathBuf> = unset(Takes::Path, r#""pictures""#).unstored();
        /// More words, emoji and pictures' paths
        extra: Entries = default(Takes::Names, "[]").unstored();
        /// More symbols that have two or more forms
        pairs: Pairs = default(Takes::Pairs, "[]").unstored();
        /// The symbols to use when you give none, and to fill up with
        bundled: Bundled = default(Bundled::TAKES, r#""emoji""#);
        /// A bundled list, unless you give your own
        lesson: Option<String> = unset(Takes::Choice(LESSON_NAMES), r#""clocks""#);
        /// The parts of that list to use, such as the tables; default: all
        parts: Vec<String> = default(Takes::Names, "[]").unstored();
        /// How a symbol is taken from its picture
        cutout: Cutout = default(Cutout::TAKES, r#""auto""#);
        /// Lift dark photos, gently
        enhance: bool = default(Takes::Boolean, "true");
        /// A sticker's border, in mm on a symbol of 15 mm; default: 0.6 for cut-out photos and faint art
        outline: Option<f64> = unset(Takes::Border, "0.6");
        /// Of borders and of discs' rims; default: each symbol has its own
        outline_color: Option<Color> = unset(Takes::Color, r##""#ffffff""##);
        /// Give discs a bold rim in a colour, and not a thin, dark one
        bold_rims: bool = default(Takes::Boolean, "true");
        /// Give each picture its name
        captions: bool = default(Takes::Boolean, "false");
        /// Set names on a ribbon, and not bare under their pictures
        ribbons: bool = default(Takes::Boolean, "true");
        /// Top up to the next complete deck with emoji; default: unless the deck's size is set
        fill: Option<bool> = unset(Takes::Boolean, "false").unstored();
        /// A folder with the models for subject; default: download them once
        models: Option<PathBuf> = unset(Takes::Path, r#""models""#).unstored();
        /// Symbols that must be in the deck
        require: Vec<String> = default(Takes::Names, "[]").unstored();
        /// Symbols to leave out
        exclude: Vec<String> = default(Takes::Names, "[]").unstored();
        /// How to use a list with two columns
        forms: Forms = default(Forms::TAKES, r#""mixed""#);
        /// Rows are one symbol if they share an entry or a value; only an entry; or never
        merge: Merge = default(Merge::TAKES, r#""values""#).unstored();
        /// Give each word an emoji as a second form, where one is sure
        illustrate: bool = default(Takes::Boolean, "false").unstored();
        /// Whether a list starts with a header; default: find out
        header: Option<bool> = unset(Takes::Boolean, "true").unstored();
        /// A list's columns to use, by heading or number; "A+B" joins two
        columns: Vec<String> = default(Takes::Names, "[]").unstored();
        /// Print the numbers or bullets before a list's entries
        keep_numbers: bool = default(Takes::Boolean, "false").unstored();
        /// Of words: a file, or an installed family; default: Andika
        font: Option<Named> = unset(FONT, r#""school.ttf""#);
        /// 400 is regular and 700 bold; default: bold, or the file's own
        font_weight: Option<f64> = unset(FONT_WEIGHT, "700");
    }

    ["words"] words: WordSettings {
        /// On a tinted label, set for new readers; or bare letters, as they were typed
        style: WordStyle = default(WordStyle::TAKES, r#""label""#);
        /// Degrees either way; your own layout.rotation, and a hard deck, set it too
        rotation: f64 = default(Takes::Number(0.0, 180.0), "20");
        /// Whether a word's colour changes from card to card
        colors: WordColors = default(WordColors::TAKES, r#""varied""#);
        /// The colours of words; default: seven dark ones
        palette: Vec<Color> = default(Takes::Colors, "[]");
    }

    ["deck"] deck: DeckSettings {
        /// What the cards have in common
        game: Rule = default(Rule::TAKES, r#""classic""#);
        /// Default: the most that the symbols fill a deck for, up to the difficulty's
        symbols_per_card: Option<usize> = unset(Takes::Integer(2, 32), "8");
        /// Default: all
        cards: Option<usize> = unset(Takes::Integer(3, 993), "55");
        /// How alike the symbols on a card look
        likeness: Likeness = default(Likeness::TAKES, r#""mixed""#);
        /// Your own table of cards
        table: Option<PathBuf> = unset(Takes::Path, r#""table.txt""#);
    }

    ["card"] card: CardSettings {
        /// The card's shape
        shape: Shape = default(Shape::TAKES, r#""circle""#);
        /// Of a circle, or of a hexagon from side to side
        diameter: f64 = default(CARD_SIZE, "75");
        /// Of a rectangle
        width: f64 = default(CARD_SIZE, "63");
        /// Of a rectangle
        height: f64 = default(CARD_SIZE, "88");
        /// Of a rectangle or a hexagon
        corner_radius: f64 = default(Takes::Length(0.0, 500.0), "4");
        /// From any symbol to the cut
        margin: f64 = default(Takes::Length(0.0, 200.0), "3");
        /// Between symbols
        gap: f64 = default(Takes::Length(0.0, 200.0), "2");
    }

    ["layout"] layout: LayoutSettings {
        /// One central symbol; default: with six or more on a card
        center: Option<bool> = unset(Takes::Boolean, "true");
        /// About the largest symbol over the smallest; 1 for all alike; among words, 1.4
        size_ratio: f64 = default(Takes::Number(1.0, 6.0), "2.1");
        /// Large and small symbols, with few between
        contrast: bool = default(Takes::Boolean, "false");
        /// Degrees either way; 0 for upright
        rotation: f64 = default(Takes::Number(0.0, 180.0), "180");
        /// How long to search for full cards
        effort: Effort = default(Effort::TAKES, r#""normal""#);
    }

    ["front"] front: FrontSettings {
        /// Behind the symbols
        color: Color = default(Takes::Color, r##""#ffffff""##);
        /// How far that colour runs past the cut
        bleed: f64 = default(BLEED, "3");
        /// The width of a coloured band along the cut
        ring: f64 = default(Takes::Length(0.0, 50.0), "0");
        /// Default: back.color
        ring_color: Option<Color> = unset(Takes::Color, r##""#f5b700""##);
        /// A picture behind the symbols
        image: Option<PathBuf> = unset(Takes::Path, r#""paper.jpg""#);
        /// How strongly that picture shows, from 0 to 1
        image_opacity: f64 = default(Takes::Number(0.0, 1.0), "0.2");
        /// A tiny number at the edge of each card
        numbers: bool = default(Takes::Boolean, "false");
    }

    ["back"] back: BackSettings {
        /// The colour of the design, or behind your picture
        color: Color = default(Takes::Color, r##""#4b2e83""##);
        /// Light saves ink; plain is the colour alone
        design: BackDesign = default(BackDesign::TAKES, r#""full""#);
        /// A picture that replaces the design
        image: Option<PathBuf> = unset(Takes::Path, r#""back.svg""#);
        /// Whether that picture fills the card and its bleed, or stays whole
        fit: Fit = default(Fit::TAKES, r#""cover""#);
        /// A picture that stays whole, above the title
        logo: Option<PathBuf> = unset(Takes::Path, r#""logo.svg""#);
        /// Give that logo the whole back, in place of the theme's artwork
        large_logo: bool = default(Takes::Boolean, "false");
        /// Print the title on the back; over a picture, by default only a title of your own
        show_title: bool = default(Takes::Boolean, "true");
        /// A smaller line under the title
        subtitle: Option<String> = unset(Takes::Text(200), r#""Class 3B""#);
        /// Of the title: a file, or an installed family; default: the theme's
        font: Option<Named> = unset(FONT, r#""title.ttf""#);
        /// Of the title; 400 is regular and 700 bold
        font_weight: Option<f64> = unset(FONT_WEIGHT, "700");
        /// How far the back runs past the cut
        bleed: f64 = default(BLEED, "10");
    }

    ["sheet"] sheet: SheetSettings {
        /// A size such as "320x450" or "13x19in", or a name
        paper: Paper = default(Takes::Paper, r#""a4""#);
        /// What the printer cannot reach
        margin: f64 = default(Takes::Length(0.0, 200.0), "5");
        /// Or a length between cuts; default: "bleed", but 0 for square corners
        spacing: Option<Spacing> = unset(Takes::Spacing, r#""bleed""#);
        /// The edge that the sheet turns on
        duplex: Duplex = default(Duplex::TAKES, r#""long-edge""#);
        /// Moves the backs right and down; see `roundel calibrate`
        back_offset: Vec2 = default(Takes::Offset, "[0, 0]");
        /// The marks to print
        marks: Vec<Mark> = default(Takes::Choices(Mark::WORDS), r#"["outline"]"#);
        /// A ruler that shows whether the sheet was scaled
        ruler: bool = default(Takes::Boolean, "true");
        /// Sets to print, each with its number on the back
        copies: usize = default(Takes::Integer(1, 99), "1");
    }

    ["shop"] shop: ShopSettings {
        /// For press files, in place of sheet.paper; a size, or a name
        paper: Paper = default(Takes::Paper, r#""sra3""#).unstored();
        /// For press files, in place of sheet.duplex
        duplex: Duplex = default(Duplex::TAKES, r#""long-edge""#).unstored();
        /// For press files, in place of sheet.back_offset
        back_offset: Vec2 = default(Takes::Offset, "[0, 0]").unstored();
    }

    ["print"] print: PrintSettings {
        /// Gray is for a copier; outline is for colouring in
        ink: Ink = default(Ink::TAKES, r#""color""#);
        /// Save paper and ink at home, as the template "home" does
        economy: bool = default(Takes::Boolean, "false").unstored();
        /// How many games job.pdf orders, all alike
        quantity: usize = default(Takes::Integer(1, 100_000), "1");
        /// PDF/X-4 in CMYK, and job.pdf for the shop
        press: bool = default(Takes::Boolean, "false");
        /// Default: a bundled profile for coated paper
        profile: Option<PathBuf> = unset(Takes::Path, r#""shop.icc""#);
        /// The die line's spot colour; default: no die line
        cut_color: Option<String> = unset(Takes::Text(60), r#""CutContour""#);
    }

    ["rules"] rules: RuleSettings {
        /// Add cards with the rules
        cards: bool = default(Takes::Boolean, "false");
        /// Begin with the idea of the game, and with how to settle ties
        intro: bool = default(Takes::Boolean, "true");
        /// Write leaflet.pdf, the rules and the legend, folded to fit the box
        leaflet: bool = default(Takes::Boolean, "false");
        /// Your own rule cards: a title and a text each, between blank lines
        text: Option<PathBuf> = unset(Takes::Path, r#""rules.txt""#);
        /// Set them in the deck's fonts, and not in DejaVu Sans
        deck_fonts: bool = default(Takes::Boolean, "true");
    }

    ["box"] packaging: BoxSettings {
        /// Write box.pdf, a box to cut out and fold
        net: bool = default(Takes::Boolean, "false");
        /// Of one card; 300 g/m² paper is about 0.32
        card_thickness: f64 = default(Takes::Length(0.05, 3.0), "0.32");
        /// Write label.pdf, a round label of this diameter for a tin
        label: Option<f64> = unset(CARD_SIZE, "85");
        /// A picture for the front of the box, the label and the leaflet
        image: Option<PathBuf> = unset(Takes::Path, r#""front.jpg""#);
        /// A few small lines on the back of the box
        small_print: Option<String> = unset(Takes::Text(300), r#""Made by class 3B""#);
    }

    ["output"] output: OutputSettings {
        /// Write fronts.pdf and backs.pdf, for turning the paper by hand
        separate: bool = default(Takes::Boolean, "false");
        /// Write an SVG and a DXF cut file for each sheet
        cut_files: bool = default(Takes::Boolean, "false");
        /// Write transparent PNG sheets for Print Then Cut
        cricut: bool = default(Takes::Boolean, "false");
        /// Write one PNG a card, with its bleed, at this resolution
        png_dpi: Option<f64> = unset(Takes::Number(36.0, 2400.0), "300");
        /// Write one folder a card, holding its pictures
        folders: bool = default(Takes::Boolean, "false");
        /// Write slides.pdf, for playing on a projector
        slides: bool = default(Takes::Boolean, "false");
        /// Write a deck for Tabletop Simulator, and cut-out PNGs of the cards
        tabletop: bool = default(Takes::Boolean, "false");
        /// Where you will host its pictures; default: this computer
        tabletop_url: Option<String> = unset(Takes::Text(500), r#""https://example.org/deck""#);
    }
}

// The keys of a `[pictures."cat.jpg"]` table.
section! {
    PictureSettings, "",
    /// Default: the file's name
    name: Option<String> = unset(Takes::Text(200), r#""Tom""#);
    /// For a word of a list: its text instead, or that of all its forms
    text: Option<Vec<String>> = unset(Takes::Names, r#"["elephant"]"#);
    /// For a word, with symbols.illustrate: an emoji, a picture's path, or [] for none
    picture: Option<Entries> = unset(Takes::Names, r#""🐘""#);
    /// Default: symbols.cutout
    cutout: Option<Cutout> = unset(Cutout::TAKES, r#""circle""#);
    /// Left, top, right and bottom, from 0 to 1
    crop: Option<Rect> = unset(Takes::Crop(0.0), "[0.1, 0, 0.9, 0.75]");
    /// The same, around the subject; it may reach past the edge
    r#box: Option<Rect> = unset(Takes::Crop(1.0), "[0.2, 0.1, 0.6, 1]");
    /// Points on people or parts that it must have; with split, on faces that were missed
    keep: Option<Vec<Point>> = unset(TAPS, "[[0.4, 0.5]]");
    /// Points on people or parts that it must not have
    drop: Option<Vec<Point>> = unset(TAPS, "[[0.55, 0.9]]");
    /// Dabs of a brush that add to its outline
    paint: Option<Vec<Point>> = unset(DABS, "[[0.5, 0.1]]");
    /// Dabs that take from it
    erase: Option<Vec<Point>> = unset(DABS, "[[0.7, 0.4]]");
    /// Default: what sets its faces upright
    turn: Option<Turn> = unset(Turn::TAKES, r#""right""#);
    /// Default: symbols.outline
    outline: Option<f64> = unset(Takes::Border, "0.6");
    /// Make a symbol of each face: "cat.jpg#1", "cat.jpg#2" and so on
    split: Option<bool> = unset(Takes::Boolean, "true");
}

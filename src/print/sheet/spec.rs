//! The settings that concern a sheet.

use kurbo::Vec2;

use crate::settings::{Duplex, Mark, Paper, Settings};

/// Lengths are in mm.
#[derive(Debug, Clone)]
pub struct SheetSpec {
    pub paper: Paper,
    pub margin: f64,
    /// Between the cuts of neighbours.
    pub spacing: f64,
    pub duplex: Duplex,
    pub back_offset: Vec2,
    pub marks: Vec<Mark>,
    pub has_ruler: bool,
    pub front_bleed: f64,
    /// 0 if no backs are printed.
    pub back_bleed: f64,
    pub is_for_press: bool,
}

impl SheetSpec {
    pub fn new(settings: &Settings) -> Self {
        Self {
            paper: settings.sheet.paper.clone(),
            margin: settings.sheet.margin,
            spacing: settings.spacing(),
            duplex: settings.sheet.duplex,
            back_offset: settings.sheet.back_offset,
            marks: settings.sheet.marks.clone(),
            has_ruler: settings.sheet.ruler,
            front_bleed: settings.front.bleed,
            back_bleed: settings.printed_back_bleed(),
            is_for_press: settings.print.press,
        }
    }
}

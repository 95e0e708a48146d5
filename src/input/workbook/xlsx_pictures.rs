//! Where the pictures of an `.xlsx` are.
//!
//! calamine's `picture` feature gives neither a picture's path nor how far into a cell it starts,
//! and holds a copy of its bytes for each cell that shows it.

use std::collections::HashMap;

use super::archive::{self, Archive};
use super::axis::{Axis, Span};
use super::pictures::Picture;
use super::relationships::Relationships;
use super::worksheet::Worksheet;
use super::xml::{Element, each_element, map_elements};
use crate::base::diagnostic::Diagnostic;

const ANCHORS: &[&str] = &["twoCellAnchor", "oneCellAnchor", "absoluteAnchor"];
const EMU_PER_POINT: f64 = 12_700.0;

/// The parts of the pictures that are the values of cells.
pub struct CellPictures {
    /// Excel's "Place in Cell", by the cell's `vm` less 1.
    by_metadata: Vec<Option<String>>,
    /// WPS Office's, by the name in the cell's `=DISPIMG("name",1)`.
    by_name: HashMap<String, String>,
}

impl CellPictures {
    pub fn read(archive: &mut Archive<'_>, workbook: &Relationships) -> Result<Self, Diagnostic> {
        let part = workbook.of_type("cellImage");
        let links = Relationships::of(archive, part)?;
        let named = map_elements(&archive::text(archive, part)?, "pic", |picture| {
            Some((picture.find("cNvPr")?.attribute("name")?.to_owned(), part_of(&picture, &links)?))
        })?;
        let by_name = named.into_iter().flatten().collect();
        Ok(Self { by_metadata: by_metadata(archive, workbook)?, by_name })
    }

    pub fn of_cell(&self, cell: &Element) -> Option<&String> {
        match cell.parsed::<usize>("vm") {
            Some(number) => self.by_metadata.get(number.checked_sub(1)?)?.as_ref(),
            None => self.by_name.get(cell.child("f")?.text().split('"').nth(1)?),
        }
    }
}

/// A cell's metadata names a block, the block a rich value, and one field of that a link.
fn by_metadata(
    archive: &mut Archive<'_>,
    workbook: &Relationships,
) -> Result<Vec<Option<String>>, Diagnostic> {
    let part = workbook.of_type("richValueRel");
    let links = Relationships::of(archive, part)?;
    let mut text = |kind| archive::text(archive, workbook.of_type(kind));
    let parts =
        map_elements(&text("richValueRel")?, "rel", |it| links.with_id(it.attribute("id")))?;
    let fields = map_elements(&text("rdRichValueStructure")?, "s", |structure| {
        structure.all("k").iter().position(|key| key.has("n", &["_rvRel:LocalImageIdentifier"]))
    })?;
    let values = map_elements(&text("rdRichValue")?, "rv", |value| {
        let field = (*fields.get(value.parsed::<usize>("s")?)?)?;
        parts.get(value.all("v").get(field)?.text().parse::<usize>().ok()?)?.as_ref()
    })?;
    let metadata = text("sheetMetadata")?;
    let blocks = map_elements(&metadata, "rvb", |it| *values.get(it.parsed::<usize>("i")?)?)?;
    let part = |record: &&Element| blocks.get(record.parsed::<usize>("v")?)?.cloned();
    let lists = map_elements(&metadata, "valueMetadata", |list| {
        list.all("rc").iter().map(part).collect::<Vec<_>>()
    })?;
    Ok(lists.concat())
}

/// Gives `sheet` the pictures that lie over its cells.
pub fn add_floating(
    archive: &mut Archive<'_>,
    drawing: &str,
    sheet: &mut Worksheet,
) -> Result<(), Diagnostic> {
    let links = Relationships::of(archive, drawing)?;
    each_element(&archive::text(archive, drawing)?, ANCHORS, |anchor| {
        for picture in anchor.all("pic") {
            let is_hidden =
                picture.find("cNvPr").is_some_and(|it| it.has("hidden", &["1", "true"]));
            if is_hidden || sheet.excess.is_some() {
                continue;
            }
            let down = span(&anchor, &sheet.heights, ["row", "rowOff", "y", "cy"]);
            let across = span(&anchor, &sheet.widths, ["col", "colOff", "x", "cx"]);
            let is_cropped = picture.find("srcRect").is_some_and(|crop| {
                ["l", "t", "r", "b"].iter().any(|edge| crop.parsed::<f64>(edge) > Some(0.0))
            });
            let placed = Picture::over(sheet, part_of(picture, &links), down, across);
            sheet.add_picture(Picture { is_cropped, ..placed });
        }
        Ok(())
    })
}

fn part_of(picture: &Element, links: &Relationships) -> Option<String> {
    links.with_id(picture.find("blip")?.attribute("embed"))
}

/// The array has the names that an anchor uses for this axis.
fn span(anchor: &Element, axis: &Axis, [index, offset, position, extent]: [&str; 4]) -> Span {
    let corner = |name| {
        let number = |part| anchor.child(name)?.child(part)?.text().trim().parse::<f64>().ok();
        Some((number(index)? as u32 as usize, number(offset).unwrap_or(0.0) / EMU_PER_POINT))
    };
    let points = |name, attribute| {
        anchor.child(name).and_then(|it| it.parsed(attribute)).unwrap_or(0.0) / EMU_PER_POINT
    };
    match (corner("from"), corner("to")) {
        (Some((index, offset)), Some((last, end))) => {
            Span { index, offset, length: axis.length(index..last) + end - offset }
        }
        (Some((index, offset)), None) => Span { index, offset, length: points("ext", extent) },
        _ => axis.span_at(points("pos", position), points("ext", extent)),
    }
}

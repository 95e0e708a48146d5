//! From an SVG file to usvg's tree, with the pictures that it holds or links to.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use resvg::usvg::{self, ImageKind, Options, Resolvers, Tree};
use roxmltree::{Document, ParsingOptions};

use super::first_problem::FirstProblem;
use super::fonts::SvgFonts;
use super::link::{self, Location};
use super::omissions::Omissions;
use super::plain::{self, NAMESPACE};
use super::{guard, text};
use crate::base::diagnostic::{Diagnostic, Warned, problem};
use crate::base::lock::locked;
use crate::draw::frame::{Colors, Raster, encode_png};
use crate::picture::decode::{self, FileType};
use crate::picture::raster::uncut;

/// Pictures that one SVG may hold or link to, those of the SVGs among them included.
const MOST_IMAGES: usize = 64;

/// Pictures inside it get at most `side` pixels along their shorter side.
pub fn tree(file: &[u8], location: Location<'_>, side: f64) -> Result<Warned<Tree>, Diagnostic> {
    let problem = FirstProblem::default();
    let reader = Reader {
        location,
        side,
        images: AtomicUsize::new(0),
        problem: &problem,
        fonts: SvgFonts::new(location.source, &problem),
        warnings: Mutex::default(),
    };
    let tree = reader.parse(file, true)?;
    if let Some(problem) = problem.take() {
        return Err(problem);
    }
    let mut warnings = Vec::from_iter(reader.fonts.warning());
    warnings.append(&mut locked(&reader.warnings));
    Ok(Warned::new(tree, warnings))
}

/// With every reference expanded. It takes far less time than reading them all.
pub fn element_count(file: &[u8]) -> Result<u64, Diagnostic> {
    guard::check_expansion(&xml(&plain_text(file)?.value)?)
}

fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    problem!(Damaged, "svg-damaged", cause = cause.to_string())
}

fn xml(text: &str) -> Result<Document<'_>, Diagnostic> {
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: 1_000_000, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(damaged)
}

/// The file as text that usvg reads as a browser would read the original.
fn plain_text(file: &[u8]) -> Result<Warned<String>, Diagnostic> {
    let Warned { value: mut text, mut warnings } = text::of(file)?;
    guard::check_text(&text)?;
    // Markup that was copied out of a web page lacks the namespace.
    if !text.contains(NAMESPACE) {
        text = text.replacen("<svg", &format!("<svg xmlns=\"{NAMESPACE}\""), 1);
    }
    let document = xml(&text)?;
    guard::check_expansion(&document)?;
    let mut omissions = Omissions::default();
    let plain = plain::write(&document, &mut omissions)?;
    warnings.extend(omissions.warnings());
    Ok(Warned::new(plain, warnings))
}

struct Reader<'a> {
    location: Location<'a>,
    side: f64,
    images: AtomicUsize,
    problem: &'a FirstProblem,
    fonts: SvgFonts<'a>,
    warnings: Mutex<Vec<Diagnostic>>,
}

impl Reader<'_> {
    fn parse(&self, file: &[u8], outermost: bool) -> Result<Tree, Diagnostic> {
        let text = plain_text(file)?.warn_into(&mut locked(&self.warnings));
        let document = xml(&text)?;
        // References that were in style sheets, in variables or percent-encoded show only now.
        guard::check_expansion(&document)?;
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, data, _, _| self.problem.note(self.image(&data, outermost))),
            resolve_string: Box::new(|href, _, _| self.problem.note(self.linked(href, outermost))),
        };
        let options = Options { font_size: 16.0, ..Options::default() };
        Tree::from_xmltree(&document, &options, &Resolvers { image_href, font: &self.fonts })
            .map_err(damaged)
    }

    fn linked(&self, href: &str, outermost: bool) -> Result<ImageKind, Diagnostic> {
        self.image(&link::read(self.location, href)?, outermost)
    }

    /// Every raster is decoded here, so it obeys the limits and loses its metadata like any other.
    fn image(&self, file: &[u8], outermost: bool) -> Result<ImageKind, Diagnostic> {
        if self.images.fetch_add(1, Ordering::Relaxed) >= MOST_IMAGES {
            return Err(inside(problem!(TooLarge, "svg-too-many-pictures")));
        }
        let image = match decode::file_type(file) {
            Some(FileType::Svg) if outermost => self.parse(file, false).map(ImageKind::SVG),
            Some(FileType::Svg) => Err(problem!(Unsupported, "svg-nested-twice")),
            _ => uncut(file, self.side).map(|cut| embedded(&cut.raster)),
        };
        image.map_err(inside)
    }
}

fn inside(problem: Diagnostic) -> Diagnostic {
    problem.wrapped_in("svg-inner-picture")
}

fn embedded(raster: &Raster) -> ImageKind {
    if let (Colors::Jpeg(file), None) = (&raster.colors, &raster.alpha) {
        return ImageKind::JPEG(Arc::new(file.clone()));
    }
    let size = (raster.width, raster.height);
    ImageKind::PNG(Arc::new(encode_png(&raster.pixels(), size, png::ColorType::Rgba, None)))
}

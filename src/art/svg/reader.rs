//! From an SVG file to usvg's tree, with the pictures that it holds or links to.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use resvg::usvg::{self, ImageKind, Options, Resolvers, Tree};
use roxmltree::{Document, ParsingOptions};

use super::fonts::Fonts;
use super::omissions::Omissions;
use super::{FirstProblem, NAMESPACE, Place, guard, link, plain, text};
use crate::art::decode::{self, Format};
use crate::art::photo;
use crate::diagnostic::Diagnostic;
use crate::frame::{Colors, Item, encode_png};

/// Pictures that one SVG may hold or link to, those of the SVGs among them included.
const MOST_IMAGES: usize = 64;

/// Pictures inside it get at most `side` pixels along their shorter side.
pub fn tree(
    file: &[u8],
    place: Option<Place<'_>>,
    side: f64,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Tree, Diagnostic> {
    let problem = FirstProblem::default();
    let reader = Reader {
        place,
        side,
        images: AtomicUsize::new(0),
        problem: &problem,
        fonts: Fonts::new(place.map(|place| place.source), &problem),
        warnings: Mutex::default(),
    };
    let tree = reader.parse(file, true)?;
    if let Some(problem) = problem.take() {
        return Err(problem);
    }
    warnings.extend(reader.fonts.warning());
    warnings.extend(reader.warnings.into_inner().unwrap_or_else(PoisonError::into_inner));
    Ok(tree)
}

fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(format!("this SVG is damaged or cut short: {cause}"))
        .hint("open it in a drawing program and save it again")
}

fn xml(text: &str) -> Result<Document<'_>, Diagnostic> {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: 1_000_000, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(damaged)
}

/// The file as text that usvg reads as a browser would read the original.
fn plain_text(file: &[u8], warnings: &mut Vec<Diagnostic>) -> Result<String, Diagnostic> {
    let mut text = text::of(file, warnings)?;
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
    Ok(plain)
}

struct Reader<'a> {
    place: Option<Place<'a>>,
    side: f64,
    images: AtomicUsize,
    problem: &'a FirstProblem,
    fonts: Fonts<'a>,
    warnings: Mutex<Vec<Diagnostic>>,
}

impl Reader<'_> {
    fn parse(&self, file: &[u8], outermost: bool) -> Result<Tree, Diagnostic> {
        let text = plain_text(file, &mut self.warnings.lock().unwrap_or_else(PoisonError::into_inner))?;
        let document = xml(&text)?;
        // References that were in style sheets, in variables or percent-encoded show only now.
        guard::check_expansion(&document)?;
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, data, _, _| self.problem.note(self.image(&data, outermost))),
            resolve_string: Box::new(|href, _, _| {
                let file = self.problem.note(link::read(self.place, href))?;
                self.problem.note(self.image(&file, outermost))
            }),
        };
        let options = Options { font_size: 16.0, ..Options::default() };
        Tree::from_xmltree(&document, &options, &Resolvers { image_href, font: &self.fonts }).map_err(damaged)
    }

    /// Every raster is decoded here, so it obeys the limits and loses its metadata like any other.
    fn image(&self, file: &[u8], outermost: bool) -> Result<ImageKind, Diagnostic> {
        let inner = |problem: Diagnostic| {
            Diagnostic::new(format!("a picture inside this SVG cannot be used: {}", problem.message()))
                .hint("export the SVG as a PNG")
        };
        if self.images.fetch_add(1, Ordering::Relaxed) >= MOST_IMAGES {
            return Err(inner(Diagnostic::new("there are more than 64")));
        }
        match decode::format_of(file).ok_or_else(|| inner(decode::not_a_picture(file)))? {
            Format::Svg if outermost => self.parse(file, false).map(ImageKind::SVG).map_err(inner),
            Format::Svg => Err(inner(Diagnostic::new("it is an SVG inside an SVG inside an SVG"))),
            format => {
                let artwork = photo::plain(file, format, self.side).map_err(inner)?;
                let Some(Item::Image { raster, .. }) = artwork.drawing.items.first() else {
                    return Err(inner(photo::blank()));
                };
                Ok(match (&raster.colors, &raster.alpha) {
                    (Colors::Jpeg(file), None) => ImageKind::JPEG(Arc::new(file.clone())),
                    _ => ImageKind::PNG(Arc::new(encode_png(
                        &raster.pixels(),
                        (raster.width, raster.height),
                        png::ColorType::Rgba,
                        None,
                    ))),
                })
            }
        }
    }
}

//! Reading an SVG file. It may link to pictures in its own folder, and to nothing else.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use kurbo::{Affine, Rect};
use resvg::usvg::{self, Font, FontData, FontFamily, FontKey, FontResolver, ImageKind, Options, Resolvers, Tree};

use super::decode::{self, Format};
use super::{Artwork, photo, svg_guard, vector, whole};
use crate::diagnostic::Diagnostic;
use crate::frame::{Colors, Drawing, Item, Raster, encode_png, paint};
use crate::source::{self, Source};

/// Pictures that one SVG may hold or link to, those of the SVGs among them included.
const MOST_IMAGES: usize = 64;

/// Where an SVG lies, for its links.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub source: &'a dyn Source,
    pub file: &'a Path,
}

/// The whole canvas of an SVG. Whatever in it cannot stay vector gets `side` pixels along its longer side.
pub fn read(
    file: &[u8],
    place: Option<Place<'_>>,
    side: f64,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Artwork, Diagnostic> {
    let reader = Reader {
        place,
        side,
        images: AtomicUsize::new(0),
        problem: Mutex::new(None),
        fonts: Mutex::default(),
        replaced: Mutex::default(),
    };
    let tree = reader.parse(file, true)?;
    if let Some(problem) = reader.problem.into_inner().unwrap_or_else(PoisonError::into_inner) {
        return Err(problem);
    }
    if let Some(family) = reader.replaced.into_inner().unwrap_or_else(PoisonError::into_inner) {
        let warning = Diagnostic::new(format!("its text is drawn in DejaVu, not in {family}"));
        warnings.push(warning.hint("to keep the font, convert the text to paths in your drawing program"));
    }
    let canvas = Rect::new(0.0, 0.0, f64::from(tree.size().width()), f64::from(tree.size().height()));
    let ink = tree.root().abs_layer_bounding_box();
    let ink = ink
        .map_or(canvas, |ink| Rect::new(ink.left().into(), ink.top().into(), ink.right().into(), ink.bottom().into()));
    let items = match vector::items(tree.root()) {
        Some(items) if canvas.inflate(canvas.width() * 1e-3, canvas.height() * 1e-3).contains_rect(ink) => items,
        Some(items) => vec![Item::clipped(canvas, items)],
        None => rastered(&tree, ink.intersect(canvas), side).into_iter().collect(),
    };
    Ok(Artwork::new(Drawing::new(items), canvas))
}

/// For filters, patterns and blend modes, which PDF and SVG would not draw alike.
fn rastered(tree: &Tree, rect: Rect, side: f64) -> Option<Item> {
    let scale = side.clamp(600.0, 4000.0) / rect.size().max_side();
    let mut canvas =
        resvg::tiny_skia::Pixmap::new((rect.width() * scale).ceil() as u32, (rect.height() * scale).ceil() as u32)?;
    let transform = Affine::scale(scale) * Affine::translate(-rect.origin().to_vec2());
    resvg::render(tree, paint::skia_transform(transform), &mut canvas.as_mut());
    let pixels = paint::straightened(canvas);
    let rect = transform.inverse().transform_rect_bbox(whole(&pixels));
    Some(Item::Image { raster: Raster::new(pixels, false, f64::MAX), rect })
}

struct Reader<'a> {
    place: Option<Place<'a>>,
    side: f64,
    images: AtomicUsize,
    /// The parser only logs a picture that it cannot load, so the first such problem is kept here.
    problem: Mutex<Option<Diagnostic>>,
    /// Installed fonts that were needed. Their keys follow those of the bundled ones.
    fonts: Mutex<Vec<(Vec<u8>, u32)>>,
    replaced: Mutex<Option<String>>,
}

impl Reader<'_> {
    fn parse(&self, file: &[u8], outermost: bool) -> Result<Tree, Diagnostic> {
        let invalid = |cause: &dyn std::fmt::Display| {
            Diagnostic::new(format!("this SVG is damaged or cut short: {cause}"))
                .hint("open it in a drawing program and save it again")
        };
        let mut text = svg_guard::text(file)?;
        // Markup that was copied out of a web page lacks the namespace.
        if !text.contains("http://www.w3.org/2000/svg") {
            text = text.replacen("<svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"", 1);
        }
        let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: 1_000_000, ..Default::default() };
        let document = roxmltree::Document::parse_with_options(&text, options).map_err(|error| invalid(&error))?;
        svg_guard::check_expansion(&document)?;
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, data, _, _| self.noted(self.image(&data, outermost))),
            resolve_string: Box::new(|href, _, _| {
                self.noted(self.linked(href).and_then(|file| self.image(&file, outermost)))
            }),
        };
        Tree::from_xmltree(
            &document,
            &Options { font_size: 16.0, ..Options::default() },
            &Resolvers { image_href, font: self },
        )
        .map_err(|error| invalid(&error))
    }

    fn noted<T>(&self, result: Result<T, Diagnostic>) -> Option<T> {
        let mut first = self.problem.lock().unwrap_or_else(PoisonError::into_inner);
        result.map_err(|problem| *first = first.take().or(Some(problem))).ok()
    }

    fn linked(&self, href: &str) -> Result<Vec<u8>, Diagnostic> {
        let refusal = |why: &str| {
            let href: String = href.chars().take(100).collect();
            Diagnostic::new(format!("this SVG links to \"{href}\", {why}"))
                .hint("embed the picture in the SVG, or put it in the same folder")
        };
        let outside = || refusal("which is outside its own folder");
        let Place { source, file } =
            self.place.filter(|_| !href.contains("://") && !href.starts_with("//")).ok_or_else(outside)?;
        let folder = source.resolve(source::folder_of(file));
        let path = source.resolve(&folder.join(href.replace("%20", " ")));
        if !path.starts_with(&folder) {
            return Err(outside());
        }
        if source.entry(&path).is_ok_and(|entry| entry == source::Entry::Other) {
            return Err(refusal("which is not a file"));
        }
        source::read(source, &path, decode::MOST_BYTES, "a picture")
            .map_err(|problem| refusal(&format!("but {}", problem.message())))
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

/// Sans, serif and monospace, each regular and bold.
const BUNDLED: [fn() -> &'static [u8]; 6] = [
    dejavu::sans::regular,
    dejavu::sans::bold,
    dejavu::serif::regular,
    dejavu::serif::bold,
    dejavu::sans_mono::regular,
    dejavu::sans_mono::bold,
];

fn has_glyph(font: &[u8], index: u32, c: char) -> bool {
    use skrifa::raw::TableProvider;
    skrifa::FontRef::from_index(font, index).is_ok_and(|font| {
        (font.glyf().is_ok() || font.cff().is_ok() || font.cff2().is_ok())
            && skrifa::charmap::Charmap::new(&font).map(c).is_some()
    })
}

/// Text is drawn in the bundled fonts, so that a deck is the same on every computer.
impl FontResolver for Reader<'_> {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let style = |family: &FontFamily| match family {
            FontFamily::Named(name) => {
                let name = name.to_lowercase();
                let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
                if has(&["mono", "courier"]) {
                    Some(4)
                } else {
                    (has(&["times", "georgia", "serif"]) && !has(&["sans"])).then_some(2)
                }
            }
            FontFamily::Serif => Some(2),
            FontFamily::Monospace => Some(4),
            _ => Some(0),
        };
        if let Some(FontFamily::Named(name)) = font.families().first()
            && !name.starts_with("DejaVu")
            && *name != Options::default().font_family
        {
            self.replaced.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(|| name.clone());
        }
        Some(FontKey(font.families().iter().find_map(style).unwrap_or(0) + u64::from(font.weight() >= 600)))
    }

    fn select_fallback(&self, c: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        if !used.contains(&FontKey(0)) && has_glyph(BUNDLED[0](), 0, c) {
            return Some(FontKey(0));
        }
        let mut fonts = self.fonts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(place) = self.place.filter(|_| !fonts.iter().any(|(font, index)| has_glyph(font, *index, c))) {
            place.source.offer_fonts(&mut |font, index, _| {
                has_glyph(font, index, c).then(|| fonts.push((font.to_vec(), index))).is_some()
            });
        }
        let found = fonts
            .iter()
            .position(|(font, index)| has_glyph(font, *index, c))
            .map(|i| FontKey((BUNDLED.len() + i) as u64));
        self.noted(found.ok_or_else(|| {
            Diagnostic::new(format!("no font has the character \"{c}\" of this SVG's text"))
                .hint("convert the text to paths")
        }))
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        let installed = || {
            self.fonts
                .lock()
                .ok()?
                .get(key as usize - BUNDLED.len())
                .map(|(font, index)| FontData::new(font.clone(), *index))
        };
        BUNDLED.get(key as usize).map(|font| FontData::new(font(), 0)).or_else(installed)
    }
}

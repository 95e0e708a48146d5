//! The files of a build. `docs/files.md` describes each.

mod folders;
mod packaging;

use std::path::PathBuf;
use std::sync::Arc;

use kurbo::Size;
use rayon::prelude::*;

use super::{Deck, Format, Page};
use crate::art::emoji;
use crate::card::Face;
use crate::config::Duplex;
use crate::config::kind::{PAPERS, is_american};
use crate::diagnostic::{Diagnostic, Result};
use crate::export::pdf::{self, Sides, preflight};
use crate::export::{csv, cut, png};
use crate::frame::{Frame, for_each_image};
use crate::geometry::Length;
use crate::impose::{Sheets, Side, pages};
use crate::source::Source;
use crate::symbol::Loaded;

/// Which files to make, and where they will lie.
#[derive(Debug, Clone, Default)]
pub struct Export {
    folder: PathBuf,
    reprint: Option<Vec<usize>>,
    names: Option<Vec<String>>,
}

impl Export {
    /// Every file that the settings ask for. The paths in `deck.json` will start from `folder`.
    pub fn to(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), ..Self::default() }
    }

    /// Only `reprint.pdf`: sheets with just these cards, counted from 0. `output.separate` adds a file for each side.
    #[must_use]
    pub fn reprint(mut self, cards: impl IntoIterator<Item = usize>) -> Self {
        self.reprint = Some(cards.into_iter().collect());
        self
    }

    /// Only the files with these names, such as `sheets.pdf`.
    #[must_use]
    pub fn only(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.names = Some(names.into_iter().map(Into::into).collect());
        self
    }
}

/// A file's name, and how to make it.
type Job<'a> = (String, Box<dyn Fn() -> Result<Vec<u8>> + Send + Sync + 'a>);

fn job<'a>(name: impl Into<String>, make: impl Fn() -> Vec<u8> + Send + Sync + 'a) -> Job<'a> {
    (name.into(), Box::new(move || Ok(make())))
}

/// `stem-07`, with as many digits as `count` has, and at least two.
fn numbered(stem: &str, index: usize, count: usize) -> String {
    format!("{stem}-{:0digits$}", index + 1, digits = count.to_string().len().max(2))
}

impl Deck {
    /// Makes the files, in parallel, and hands each to `save` with its path. Paths have forward slashes.
    ///
    /// # Errors
    /// The first error of `save`, a card to reprint that does not exist, or a press file that fails its check.
    pub fn export(
        &self,
        source: &dyn Source,
        export: &Export,
        save: impl Fn(&str, Vec<u8>) -> Result<()> + Sync,
    ) -> Result<()> {
        if let Some(cards) = &export.reprint {
            if let Some(number) = cards.iter().copied().find(|&number| number >= self.front_count()) {
                return Err(self.no_such_card(number).into());
            }
            cards.par_iter().for_each(|&number| drop(self.front(number)));
            let make = |name: &str, sides: &[Side]| save(name, self.checked(name, self.sheets_pdf(cards, sides))?.0);
            if self.project.settings.is_on("output.separate") {
                let mut names = self.sides().iter().zip(["reprint-fronts.pdf", "reprint-backs.pdf"]);
                names.try_for_each(|(&side, name)| make(name, &[side]))?;
            }
            return make("reprint.pdf", self.sides());
        }
        self.lay_out(|| ());
        let wanted = |name: &str| export.names.as_ref().is_none_or(|names| names.iter().any(|wanted| wanted == name));
        let (all, fronts): (Vec<usize>, Vec<Face>) =
            self.all_fronts().into_iter().map(|number| (number, self.front(number))).unzip();
        if let Some(press) = &self.press {
            let mut rasters = Vec::new();
            let drawings = self.symbols.iter().flat_map(|loaded| &loaded.looks).map(|look| &look.drawing.items);
            drawings
                .chain(self.backs.iter().map(|back| &back.art))
                .for_each(|items| for_each_image(items, 1.0, &mut |raster, _, _| rasters.push(Arc::clone(raster))));
            press.prepare(&rasters);
        }
        let main = || -> Result<()> {
            let make = |name: &str, file: &dyn Fn() -> Vec<u8>| -> Result<f32> {
                if !wanted(name) && !wanted("job.pdf") {
                    return Ok(0.0);
                }
                let (file, most_ink) = self.checked(name, file())?;
                if wanted(name) { save(name, file).map(|()| most_ink) } else { Ok(most_ink) }
            };
            let (sheets, cards) = rayon::join(
                || make("sheets.pdf", &|| self.sheets_pdf(&all, self.sides())),
                || {
                    make("cards.pdf", &|| {
                        pdf::write(fronts.iter().chain(&self.backs).map(Face::page), self.pdf_options(None))
                    })
                },
            );
            let most_ink = sheets?.max(cards?);
            if self.press.is_some() && wanted("job.pdf") {
                let samples = [fronts[0].clone(), self.backs[0].clone()];
                let page = pages::job_sheet(
                    self.office_paper(),
                    &self.project.spec.title,
                    &samples,
                    &self.job_facts(&fronts, most_ink),
                    &self.fonts,
                );
                save("job.pdf", self.office_pdf(vec![page]))?;
            }
            Ok(())
        };
        let mut jobs =
            vec![job("preview.png", || self.preview(&fronts)), job("deck.json", || self.json(source, &export.folder))];
        jobs.extend([job("legend.pdf", || self.legend()), job("cards.csv", || self.spreadsheet())]);
        jobs.extend(
            self.sheet_jobs(&all, &fronts)
                .into_iter()
                .chain(self.packaging_jobs())
                .chain(self.card_jobs(&fronts))
                .chain(self.folder_jobs()),
        );
        let others = || {
            jobs.par_iter()
                .with_max_len(1)
                .filter(|(name, _)| wanted(name))
                .try_for_each(|(name, make)| save(name, make()?))
        };
        let (others, main) = rayon::join(others, main);
        main.and(others)
    }

    /// A press file is read back before it is handed on. Also gives the most ink in it.
    fn checked(&self, name: &str, file: Vec<u8>) -> Result<(Vec<u8>, f32)> {
        let Some(_) = self.press else { return Ok((file, 0.0)) };
        match preflight::check(&file, self.project.spec.cut_color.as_deref()) {
            Ok(most_ink) => Ok((file, most_ink)),
            Err(faults) => {
                let problem =
                    Diagnostic::new(format!("this press file failed its check: {}", faults.join("; "))).in_file(name);
                Err(problem
                    .hint("this is a fault in Roundel, so please report it; print.press = false makes a plain PDF")
                    .into())
            }
        }
    }

    fn checked_job<'a>(&'a self, name: &'a str, make: impl Fn() -> Vec<u8> + Send + Sync + 'a) -> Job<'a> {
        (name.to_owned(), Box::new(move || Ok(self.checked(name, make())?.0)))
    }

    fn sheets_pdf(&self, cards: &[usize], sides: &[Side]) -> Vec<u8> {
        let pages = (0..self.sheet_count(cards.len()))
            .flat_map(|sheet| sides.iter().map(move |&side| self.sheet(cards, sheet, side)));
        let suggested = match (sides.len(), self.project.spec.sheet.duplex) {
            (2, Duplex::LongEdge) => Sides::LongEdge,
            (2, _) => Sides::ShortEdge,
            _ => Sides::One,
        };
        pdf::write(pages, self.pdf_options(Some(suggested)))
    }

    /// For pages that are read and not cut.
    fn office_paper(&self) -> Size {
        let (_, width, height) = PAPERS[usize::from(is_american(&self.project.spec.sheet.paper_name))];
        Size::new(width, height)
    }

    fn office_pdf(&self, pages: Vec<Frame>) -> Vec<u8> {
        pdf::write(pages, pdf::Options { press: None, cut_color: None, ..self.pdf_options(None) })
    }

    fn preview(&self, fronts: &[Face]) -> Vec<u8> {
        let sheet = pages::contact_sheet(&[fronts, &self.backs].concat());
        let per_card =
            Length::from_mm(fronts[0].outline.size().max_side()).dpi(if fronts.len() > 21 { 240.0 } else { 400.0 });
        png::write(&sheet, per_card.min(Length::from_mm(sheet.size.max_side()).dpi(4000.0)), 8)
    }

    fn legend(&self) -> Vec<u8> {
        let caption = |name: &str| match emoji::asset(name).and_then(|asset| asset.label) {
            Some(label) => label.to_owned(),
            None => self.fonts.legible(name),
        };
        let row = |loaded: &'_ Loaded| caption(&loaded.symbol.name);
        let symbols: Vec<_> = self
            .in_listed_order()
            .into_iter()
            .map(|loaded| (row(loaded), loaded.looks.iter().map(|look| &**look).collect()))
            .collect();
        let spec = &self.project.spec;
        self.office_pdf(pages::legend(
            self.office_paper(),
            &spec.title,
            &symbols,
            spec.front_color,
            self.credit(),
            &self.fonts,
        ))
    }

    fn spreadsheet(&self) -> Vec<u8> {
        let header = std::iter::once("Card".to_owned())
            .chain((1..=self.symbols_per_card()).map(|n| format!("Symbol {n}")))
            .collect();
        let row = |(number, card): (usize, &Vec<super::Place>)| {
            std::iter::once((number + 1).to_string())
                .chain(card.iter().map(|place| self.symbols[place.symbol].symbol.name.clone()))
                .collect()
        };
        csv::write(std::iter::once(header).chain(self.cards.iter().enumerate().map(row)))
    }

    fn card_jobs<'a>(&'a self, fronts: &'a [Face]) -> Vec<Job<'a>> {
        let stem = |number: usize| match number.checked_sub(self.cards.len()) {
            None => numbered("card", number, self.cards.len()),
            Some(extra) => format!("rules-{}", extra + 1),
        };
        let fronts = fronts.iter().enumerate().map(|(number, face)| (stem(number), Page::Card(number), face));
        let backs = self
            .backs
            .iter()
            .enumerate()
            .map(|(number, face)| (["back", "back-2"][number].to_owned(), Page::Back(number), face));
        let mut jobs: Vec<Job<'a>> = Vec::new();
        for (stem, page, face) in fronts.chain(backs) {
            jobs.push((format!("cards/{stem}.svg"), Box::new(move || self.render(page, Format::Svg))));
            if let Some(dpi) = self.project.settings.number("output.png_dpi") {
                // A print-on-demand shop wants both sides at one size.
                let face = Face { bleed: self.project.spec.front_bleed, ..face.clone() };
                jobs.push(job(format!("png/{stem}.png"), move || png::write(&face.page(), dpi, 1)));
            }
        }
        jobs
    }

    fn sheet_jobs<'a>(&'a self, all: &'a [usize], fronts: &'a [Face]) -> Vec<Job<'a>> {
        let (settings, mut jobs) = (&self.project.settings, Vec::new());
        if settings.is_on("output.separate") {
            let names = self.sides().iter().zip(["fronts.pdf", "backs.pdf"]);
            jobs.extend(names.map(|(&side, name)| self.checked_job(name, move || self.sheets_pdf(all, &[side]))));
        }
        let count = self.sheet_count(all.len());
        for sheet in (0..count).filter(|_| settings.is_on("output.cut_files")) {
            let stem = numbered("cut/sheet", sheet, count);
            jobs.push(job(format!("{stem}.svg"), move || cut::svg(&self.sheet(all, sheet, Side::Front))));
            jobs.push(job(format!("{stem}.dxf"), move || cut::dxf(&self.sheet(all, sheet, Side::Front))));
        }
        if let Some(arrangement) = self.cricut.as_ref() {
            let places = arrangement.centres.len();
            let sheet =
                move |faces: &[Face]| png::write(&Sheets { arrangement, ..self.sheets() }.cut_out(faces), 300.0, 1);
            let name = |n: usize| format!("{}.png", numbered("cricut/sheet", n, fronts.len().div_ceil(places)));
            jobs.extend(fronts.chunks(places).enumerate().map(|(n, faces)| job(name(n), move || sheet(faces))));
            let backs = self.backs.iter().zip(["cricut/backs.png", "cricut/backs-2.png"]);
            jobs.extend(backs.map(|(back, name)| job(name, move || sheet(&vec![back.clone(); places]))));
        }
        jobs
    }
}

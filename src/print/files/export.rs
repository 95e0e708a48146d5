//! Which files a build has, and making them.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;

use super::output::{Output, check};
use super::tabletop_address::Destination;
use super::{cards, folders, job_sheet, leaflet, overview, packaging, sheets, slides, tabletop};
use crate::base::diagnostic::Result;
use crate::base::source::Source;
use crate::card::CardFace;
use crate::draw::frame::{Item, Raster};
use crate::print::build::Build;
use crate::stored::built;

const JOB_SHEET: &str = "job.pdf";

/// Which files to make, and where they will lie.
#[derive(Debug, Clone, Default)]
pub struct Export {
    folder: PathBuf,
    reprint: Option<Vec<usize>>,
    names: Option<Vec<String>>,
    is_dry: bool,
    /// Where the files will be unzipped, if they are a download.
    unzipped: Option<Destination>,
}

impl Export {
    /// Every file that the settings ask for. The paths in `deck.json` will start from `folder`.
    pub fn to(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), ..Self::default() }
    }

    /// Only `reprint.pdf`: sheets with just these cards, counted from 0. `output.separate` adds a
    /// file for each side.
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

    /// Every file is left empty, which tells the paths without the work.
    pub(crate) fn dry(self) -> Self {
        Self { is_dry: true, ..self }
    }

    pub(crate) fn unzipped_to(self, destination: Destination) -> Self {
        Self { unzipped: Some(destination), ..self }
    }

    fn wants(&self, path: &str) -> bool {
        self.names.as_ref().is_none_or(|names| names.iter().any(|name| name == path))
    }
}

/// Takes a file's path and its bytes.
pub type Save<'a> = &'a (dyn Fn(&str, Vec<u8>) -> Result<()> + Sync);

/// Makes the files in parallel, and hands each to `save`. `changed` gives the cards that differ
/// from those printed before, once all are laid out.
pub fn export(
    build: Build<'_>,
    source: &dyn Source,
    export: &Export,
    changed: &dyn Fn() -> Vec<usize>,
    save: Save<'_>,
) -> Result<()> {
    if let Some(numbers) = &export.reprint {
        return reprint(build, numbers, save);
    }
    build.cards.lay_out_all(|| ());
    let (numbers, changed) = (build.all_fronts(), changed());
    let fronts: Vec<CardFace> = numbers.iter().map(|&number| build.front(number)).collect();

    let mut outputs = vec![
        Output::new("preview.png", || overview::preview(build, &fronts)),
        Output::new("deck.json", || {
            built::write(build.cards, build.settings, build.provenance, source, &export.folder)
        }),
        Output::new("legend.pdf", || overview::legend(build)),
        Output::new("cards.csv", || overview::spreadsheet(&build.cards.deal, build.language)),
    ];
    outputs.extend(sheets::one_side_each(build, &numbers, ["fronts.pdf", "backs.pdf"]));
    if (1..build.cards.count()).contains(&changed.len()) {
        let both_sides = || sheets::pdf(build, &changed, build.sides());
        outputs.push(Output::checked(build, "changed.pdf", both_sides));
        let each_side = ["changed-fronts.pdf", "changed-backs.pdf"];
        outputs.extend(sheets::one_side_each(build, &changed, each_side));
    }
    outputs.extend(sheets::cut_files(build, &numbers));
    outputs.extend(sheets::for_cricut(build, &fronts));
    outputs.extend(packaging::box_and_label(build));
    outputs.extend(leaflet::output(build));
    outputs.extend(slides::output(build));
    outputs.extend(cards::one_file_each(build, &fronts));
    outputs.extend(folders::one_folder_each(build));
    let in_place = || Destination::Folder(source.resolve(&export.folder));
    outputs.extend(tabletop::files(
        build,
        &fronts,
        export.unzipped.clone().unwrap_or_else(in_place),
    ));
    outputs.retain(|output| export.wants(&output.path));
    if export.is_dry {
        let main = ["sheets.pdf", "cards.pdf"].into_iter().chain(build.press.map(|_| JOB_SHEET));
        let mut paths = main.chain(outputs.iter().map(|output| output.path.as_str()));
        return paths.try_for_each(|path| save(path, Vec::new()));
    }
    convert_pictures(build, &fronts);

    let (others, main) = rayon::join(
        || make_all(&outputs, save),
        || main_files(build, &numbers, &fronts, export, save),
    );
    main.and(others)
}

pub fn make_all(outputs: &[Output<'_>], save: Save<'_>) -> Result<()> {
    outputs.par_iter().with_max_len(1).try_for_each(|output| save(&output.path, (output.make)()?))
}

fn reprint(build: Build<'_>, numbers: &[usize], save: Save<'_>) -> Result<()> {
    if let Some(&number) = numbers.iter().find(|&&number| number >= build.front_count()) {
        return Err(build.no_such_card(number).into());
    }
    build.cards.prepare_searches(numbers.iter().flat_map(|&number| build.shown_on(number)));
    numbers.par_iter().for_each(|&number| drop(build.front(number)));
    let mut outputs =
        sheets::one_side_each(build, numbers, ["reprint-fronts.pdf", "reprint-backs.pdf"]);
    outputs
        .push(Output::checked(build, "reprint.pdf", || sheets::pdf(build, numbers, build.sides())));
    outputs.iter().try_for_each(|output| save(&output.path, (output.make)()?))
}

/// For a press, converts each symbol's picture to its inks once, ahead of the files that need it. A
/// backdrop's is cropped for each file, and is converted there.
fn convert_pictures(build: Build<'_>, fronts: &[CardFace]) {
    let Some(press) = build.press else { return };
    let mut rasters = Vec::new();
    fronts.iter().for_each(|face| collect_printed(&face.art, &mut rasters));
    let mut seen = HashSet::new();
    rasters.retain(|raster| seen.insert(Arc::as_ptr(raster)));
    press.prepare(&rasters);
}

fn collect_printed(items: &[Item], rasters: &mut Vec<Arc<Raster>>) {
    for item in items {
        match item {
            Item::Image { raster, .. } => rasters.push(Arc::clone(raster)),
            Item::Group(group) => collect_printed(&group.items, rasters),
            Item::Shared(drawing) => collect_printed(drawing.redacted(), rasters),
            _ => {}
        }
    }
}

/// `sheets.pdf` and `cards.pdf`, and then the job sheet, which reports on both.
fn main_files(
    build: Build<'_>,
    numbers: &[usize],
    fronts: &[CardFace],
    export: &Export,
    save: Save<'_>,
) -> Result<()> {
    let (in_sheets, in_cards) = rayon::join(
        || {
            main_file(build, "sheets.pdf", export, save, || {
                sheets::pdf(build, numbers, build.sides())
            })
        },
        || main_file(build, "cards.pdf", export, save, || cards::pdf(build, fronts)),
    );
    let most_ink = in_sheets?.max(in_cards?);
    if build.press.is_some() && export.wants(JOB_SHEET) {
        save(JOB_SHEET, job_sheet::pdf(build, fronts, most_ink))?;
    }
    Ok(())
}

/// Makes the file if it or the job sheet is wanted, and gives the most ink in it.
fn main_file(
    build: Build<'_>,
    path: &str,
    export: &Export,
    save: Save<'_>,
    make: impl Fn() -> Vec<u8>,
) -> Result<f32> {
    if !export.wants(path) && !export.wants(JOB_SHEET) {
        return Ok(0.0);
    }
    let checked = check(build, path, make())?;
    if export.wants(path) {
        save(path, checked.file)?;
    }
    Ok(checked.most_ink)
}

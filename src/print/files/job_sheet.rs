//! `job.pdf`: what a print shop needs to know.

use super::overview::office_pdf;
use crate::base::diagnostic::counted;
use crate::base::geometry::for_reading;
use crate::card::CardFace;
use crate::draw::ink::Ink;
use crate::print::build::Build;
use crate::print::pages::job_sheet;
use crate::print::sheet::upright;
use crate::print::summary;
use crate::print::warnings::lowest_dpi;
use crate::shape;

const CHECKED: &str = "Both files are written as PDF/X-4, and were read back. Found in order: \
    version and ID, output intent, metadata, page boxes, no RGB, no actions, no missing fonts, ink \
    within 300%, and any die line. This is not a certified PDF/X validation.";

/// `most_ink` was measured in the finished files, in percent.
pub fn pdf(build: Build<'_>, fronts: &[CardFace], most_ink: f32) -> Vec<u8> {
    let samples = [fronts[0].clone(), build.faces.backs[0].clone()];
    let paper = build.settings.sheet.paper.office_size();
    let page = job_sheet::page(
        paper,
        &build.settings.title,
        &samples,
        &facts(build, fronts, most_ink),
        build.fonts,
    );
    office_pdf(build, vec![page])
}

fn facts(build: Build<'_>, fronts: &[CardFace], most_ink: f32) -> Vec<(&'static str, String)> {
    let settings = build.settings;
    let count = fronts.len();
    let backs = counted(build.faces.backs.len() * settings.sheet.copies, "back");
    let copies = match settings.sheet.copies {
        1 => "one of each".to_owned(),
        sets => format!("in {sets} sets, each with its own back"),
    };
    let inks = if settings.print.ink == Ink::Color { "four colours" } else { "black alone" };
    let profile = build.press.map_or("", |press| &press.name);
    let most_ink = most_ink.ceil().min(300.0);
    let mut facts = vec![
        ("Count", format!("{count} different cards, {copies}")),
        ("Finished size", capitalised(shape::in_words(&settings.outline()))),
        ("Bleed", bleed(build)),
        ("Sides", capitalised(format!("{}, in {inks}", summary::sides(settings.sheet.duplex)))),
        ("Suggested stock", "300 g/m² silk".to_owned()),
        ("sheets.pdf", imposition(build)),
        ("cards.pdf", format!("To impose yourself: {count} fronts, one a page, then {backs}.")),
        ("Die line", die_line(settings.print.cut_color.as_deref())),
        ("Profile", format!("{profile}, embedded as the output intent")),
        ("Most ink", format!("{most_ink}% in any one colour or pixel, but for registration marks")),
        ("Lowest resolution", resolution(fronts.iter().chain(&build.faces.backs))),
        ("Checked", CHECKED.to_owned()),
    ];
    facts.extend(build.credit().map(|credit| ("Credit", credit.to_owned())));
    facts
}

fn capitalised(mut text: String) -> String {
    text[..1].make_ascii_uppercase();
    text
}

fn bleed(build: Build<'_>) -> String {
    let settings = build.settings;
    let mut text = format!(
        "Fronts {} mm, backs {} mm.",
        for_reading(settings.front.bleed),
        for_reading(settings.back.bleed)
    );
    let room = for_reading(settings.spacing() / 2.0);
    if room < settings.front.bleed.max(settings.printed_back_bleed()) {
        text += &format!(" Between cards on a sheet, {room} mm each.");
    }
    text
}

fn imposition(build: Build<'_>) -> String {
    let arrangement = &build.plan.arrangement;
    let page = upright::paper(arrangement.page);
    let how = summary::printing(build, build.front_count());
    format!(
        "Imposed: {how}. {} × {} mm, {} up.",
        page.width,
        page.height,
        arrangement.centres.len()
    )
}

fn die_line(color: Option<&str>) -> String {
    match color {
        Some(name) => format!(
            "Spot colour \"{name}\", overprinting, on its own layer. Cut it; do not print it."
        ),
        None => "None".to_owned(),
    }
}

fn resolution<'a>(faces: impl Iterator<Item = &'a CardFace>) -> String {
    match faces
        .flat_map(|face| [&face.backdrop, &face.art])
        .filter_map(|items| lowest_dpi(items))
        .reduce(f64::min)
    {
        Some(dpi) => format!("{} dpi", dpi.floor()),
        None => "All artwork is vector".to_owned(),
    }
}

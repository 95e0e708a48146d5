//! `job.pdf`: what a print shop needs to know, in the deck's language.

use kurbo::Size;

use super::overview::office_pdf;
use crate::base::geometry::for_reading;
use crate::card::{CardFace, Leaflet};
use crate::draw::formats::pdf::CREASE_COLOR;
use crate::draw::ink::Ink;
use crate::print::build::Build;
use crate::print::pages::job_sheet::{self, Fact};
use crate::print::parts::{self, BOX_FILE, LABEL_BLEED, LABEL_FILE, LEAFLET_FILE, Labels};
use crate::print::sheet::upright;
use crate::print::warnings::lowest_dpi;
use crate::settings::Choice;
use crate::shape::Shape;

/// `most_ink` was measured in the finished files, in percent.
pub fn pdf(build: Build<'_>, fronts: &[CardFace], most_ink: f32) -> Vec<u8> {
    let Build { settings, language, fonts, .. } = build;
    let samples = [fronts[0].clone(), build.faces.backs[0].clone()];
    let job = Job(build);
    let mut sections = vec![job.cards(fronts.len())];
    sections.extend(settings.packaging.net.then(|| job.boxes()));
    sections.extend(settings.packaging.label.map(|diameter| job.labels(diameter)));
    sections.extend(build.faces.leaflet.as_ref().map(|leaflet| job.leaflets(leaflet)));
    sections.push(job.files(fronts, most_ink));
    let heading = language.with("job-heading", [("count", job.games().into())]);
    let paper = settings.sheet.paper.office_size();
    let page = job_sheet::page(paper, &heading, &settings.title, &samples, &sections, fonts);
    office_pdf(build, vec![page])
}

/// Each method gives one section, whose first fact is its heading.
struct Job<'a>(Build<'a>);

impl Job<'_> {
    fn games(&self) -> usize {
        self.0.settings.print.quantity * self.0.settings.sheet.copies
    }

    fn text(&self, name: &str) -> String {
        self.0.language.text(&format!("job-{name}"))
    }

    fn fact(&self, name: &str, text: String) -> Fact {
        (self.text(name), text)
    }

    fn size(&self, size: Size) -> String {
        let language = self.0.language;
        let [width, height] = [size.width, size.height].map(|mm| language.length(mm));
        language.with("job-size", [("width", width), ("height", height)])
    }

    /// A part's heading with how many are wanted, its other `facts`, and its stock and finish.
    fn part(&self, name: &str, count: String, facts: impl IntoIterator<Item = Fact>) -> Vec<Fact> {
        let mut section = vec![self.fact(name, count)];
        section.extend(facts);
        section.push(self.fact("stock", self.text(&format!("{name}-stock"))));
        section.push(self.fact("finish", self.text(&format!("{name}-finish"))));
        section
    }

    fn cards(&self, count: usize) -> Vec<Fact> {
        let Build { settings, language, faces, plan, .. } = self.0;
        let copies = settings.sheet.copies;
        let mut heading = language
            .with("job-cards-count", [("count", count.into()), ("games", self.games().into())]);
        if copies > 1 {
            heading += &format!(" {}", language.with("job-cards-sets", [("count", copies.into())]));
        }
        let sheets = self.0.sheet_count(count);
        let imposed = [
            ("sheets", sheets.into()),
            ("size", self.size(upright::paper(plan.arrangement.page)).into()),
            ("up", plan.arrangement.centres.len().into()),
            ("each", settings.print.quantity.into()),
            ("total", (sheets * settings.print.quantity).into()),
        ];
        let single = [("count", count.into()), ("backs", (faces.backs.len() * copies).into())];
        let facts = [
            self.fact("finished-size", self.card_size()),
            self.fact("bleed", self.bleed()),
            self.fact("sides", self.text(&format!("sides-{}", settings.sheet.duplex.word()))),
            ("sheets.pdf".to_owned(), language.with("job-sheets-file", imposed)),
            ("cards.pdf".to_owned(), language.with("job-cards-file", single)),
        ];
        self.part("cards", heading, facts)
    }

    fn card_size(&self) -> String {
        let (language, outline) = (self.0.language, self.0.settings.outline());
        let size = match outline.shape() {
            Shape::Rectangle => self.size(outline.size()).into(),
            Shape::Circle | Shape::Hexagon => language.length(outline.size().height),
        };
        let name = format!("job-{}", outline.shape().word());
        language.with(&name, [("size", size), ("radius", language.length(outline.corner_radius()))])
    }

    fn bleed(&self) -> String {
        let Build { settings, language, .. } = self.0;
        let (front, back) = (settings.front.bleed, settings.back.bleed);
        let bleeds = [("front", language.length(front)), ("back", language.length(back))];
        let text = language.with("job-bleeds", bleeds);
        let room = for_reading(settings.spacing() / 2.0);
        if room >= front.max(settings.printed_back_bleed()) {
            return text;
        }
        format!("{text} {}", language.with("job-bleed-shared", [("size", language.length(room))]))
    }

    fn count(&self) -> String {
        self.0.language.with("job-count", [("count", self.games().into())])
    }

    fn boxes(&self) -> Vec<Fact> {
        let (language, net) = (self.0.language, parts::box_net(self.0));
        let sizes = [
            ("width", language.length(net.width)),
            ("height", language.length(net.height)),
            ("depth", language.number(net.depth, 1)),
        ];
        self.part(
            "box",
            self.count(),
            [(BOX_FILE.to_owned(), language.with("job-box-file", sizes))],
        )
    }

    fn labels(&self, diameter: f64) -> Vec<Fact> {
        let language = self.0.language;
        let Labels { paper, centres } = Labels::new(diameter, self.0.settings);
        let values = [
            ("width", language.length(diameter)),
            ("bleed", language.length(LABEL_BLEED)),
            ("up", centres.len().into()),
            ("size", self.size(upright::paper(paper.size)).into()),
            ("total", self.games().div_ceil(centres.len()).into()),
        ];
        let file = (LABEL_FILE.to_owned(), language.with("job-label-file", values));
        self.part("label", self.count(), [file])
    }

    fn leaflets(&self, leaflet: &Leaflet) -> Vec<Fact> {
        let language = self.0.language;
        let values = [
            ("sheets", leaflet.sheets.into()),
            ("open", self.size(leaflet.size()).into()),
            ("size", self.size(leaflet.panel).into()),
            ("bleed", language.length(Leaflet::BLEED)),
        ];
        let file = (LEAFLET_FILE.to_owned(), language.with("job-leaflet-file", values));
        self.part("leaflet", self.count(), [file])
    }

    fn files(&self, fronts: &[CardFace], most_ink: f32) -> Vec<Fact> {
        let Build { settings, language, faces, press, .. } = self.0;
        let inks = if settings.print.ink == Ink::Color { "four-colors" } else { "black-alone" };
        let spot = |name: &str, color: &str| language.with(name, [("name", color.into())]);
        let die_line = settings.print.cut_color.as_deref().map(|color| spot("job-cut-spot", color));
        // The bundled profile describes itself in English.
        let profile = press.map_or("", |press| match settings.print.profile {
            Some(_) => &press.name,
            None => &press.condition,
        });
        let percent = language.number(most_ink.ceil().min(300.0).into(), 0);
        let all = fronts.iter().chain(&faces.backs).flat_map(|face| [&face.backdrop, &face.art]);
        let resolution = match all.filter_map(|items| lowest_dpi(items)).reduce(f64::min) {
            Some(dpi) => language.with("job-dpi", [("dpi", language.number(dpi.floor(), 0))]),
            None => self.text("vector"),
        };
        let mut facts = vec![
            self.fact("files", self.text(inks)),
            self.fact("die-line", die_line.unwrap_or_else(|| self.text("no-die-line"))),
        ];
        if settings.has_creases() {
            facts.push(self.fact("creases", spot("job-crease-spot", CREASE_COLOR)));
        }
        facts.extend([
            self.fact("profile", language.with("job-intent", [("name", profile.into())])),
            self.fact("most-ink", language.with("job-ink", [("percent", percent)])),
            self.fact("resolution", resolution),
            self.fact("checked", self.text("checks")),
        ]);
        facts.extend(self.0.credit().map(|credit| self.fact("credit", credit.to_owned())));
        facts
    }
}

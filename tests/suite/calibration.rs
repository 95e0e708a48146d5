//! A simulated printer, measured by following the calibration page's own steps.

use kurbo::{Affine, Point, Size, Vec2};

use crate::support::pdf::Pdf;
use crate::support::raster::*;
use crate::support::*;

struct Printer {
    flip: &'static str,
    /// Right and down, on the back.
    error: Vec2,
}

impl Printer {
    /// Where a point of the front page shows through, in the back page's own coordinates.
    fn through(&self, page: Size) -> Affine {
        let sideways = (self.flip == "long-edge") == (page.height > page.width);
        let mirror = if sideways {
            [-1.0, 0.0, 0.0, 1.0, page.width, 0.0]
        } else {
            [1.0, 0.0, 0.0, -1.0, 0.0, page.height]
        };
        Affine::translate(-self.error) * Affine::new(mirror)
    }

    /// The flip and the offset, as a person reads them against the light.
    fn read(&self, file: &[u8]) -> (String, [f64; 2]) {
        let [front, back] =
            [0, 1].map(|page| Raster::of_pdf(file, page, 10.0).blobs(|pixel| pixel[0] < 128));
        let pdf = Pdf::new(file);
        let (through, labels) = (self.through(pdf.page_box(0, "MediaBox").size()), pdf.lines(1));
        let label_near = |at: Point, wanted: &dyn Fn(&str) -> bool| {
            let labels = labels.iter().filter(|(text, _)| wanted(text));
            labels.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at))).unwrap().0.clone()
        };
        let dot = through
            * front
                .iter()
                .find(|blob| blob.area > 30.0 && blob.bounds.width() < 10.0)
                .unwrap()
                .bounds
                .center();
        let ring = back
            .iter()
            .find(|blob| blob.bounds.width() > 20.0 && blob.bounds.contains(dot))
            .unwrap();
        let lines = through
            * front.iter().find(|blob| blob.bounds.width() > 150.0).unwrap().bounds.center();
        let dash = |is_dash: &dyn Fn(Size) -> bool, miss: &dyn Fn(Point) -> f64| {
            let dashes = back
                .iter()
                .filter(|blob| is_dash(blob.bounds.size()))
                .map(|blob| blob.bounds.center());
            let hit = dashes.min_by(|&a, &b| miss(a).abs().total_cmp(&miss(b).abs())).unwrap();
            label_near(hit, &|text| text.parse::<f64>().is_ok()).parse().unwrap()
        };
        let a = dash(&|size| size.width < 0.45 && size.height > 3.1, &|at| at.x - lines.x);
        let b = dash(&|size| size.height < 0.45 && size.width > 5.0, &|at| at.y - lines.y);
        (label_near(ring.bounds.center(), &|text| text.ends_with("-edge")), [a, b])
    }
}

#[test]
fn the_page_tells_the_flip_and_the_offset_that_put_backs_behind_fronts() {
    let dir = tempfile::tempdir().unwrap();
    let back = svg(
        r##"<rect width="100" height="100" fill="#fff"/><circle cx="50" cy="50" r="9" fill="#00f"/>"##,
    );
    let source = memory(stars(3).into_iter().chain([("back.svg".to_owned(), back.into())]));
    for (paper, flip, error) in [
        ("a4", "long-edge", (2.0, 3.0)),
        ("a4", "short-edge", (2.0, 3.0)),
        ("letter", "long-edge", (-3.6, 0.9)),
    ] {
        let printer = Printer { flip, error: error.into() };
        succeed(dir.path(), &format!("calibrate --paper {paper} -o test.pdf"));
        let page = &read_all(dir.path())["test.pdf"];
        assert_says(&Pdf::new(page).text(1), &["back_offset = [A, B]"]);
        let (duplex, offset) = printer.read(page);
        assert_eq!(duplex, flip);
        // The close spacing gives a stagger, and the sheet must still be upright as the page was.
        for spacing in ["bleed", "4", "0"] {
            let settings = format!(
                "input=in; front.color=#ff0000; front.bleed=0; back.image=back.svg; \
                 sheet.marks=[]; sheet.paper={paper}; sheet.spacing={spacing}"
            );
            let deck = load(
                &source,
                &format!(
                    "{settings}; output.cut_files=true; sheet.duplex={duplex}; \
                     sheet.back_offset={offset:?}"
                ),
            );
            let back = Raster::of_pdf(&file(&deck, "sheets.pdf"), 1, 10.0);
            assert!(back.size().height > back.size().width);
            let cuts = vector::polygons(vector::tree(&file(&deck, "cut/sheet-01.svg")).root());
            let dots = back.patches(BLUE, 100.0);
            assert_eq!((cuts.len(), dots.len()), (3, 3));
            for centre in
                cuts.iter().map(|cut| printer.through(back.size()) * vector::bounds(cut).center())
            {
                assert!(
                    dots.iter().any(|dot| dot.center().distance(centre) < 0.25),
                    "{paper}, {flip}: {offset:?}"
                );
            }
        }
    }
}

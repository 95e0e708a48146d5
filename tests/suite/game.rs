//! The back, the rule cards, the box and the label.

use roundel::{Format, Page};

use crate::support::pdf::Pdf;
use crate::support::raster::{PAPER, RED, Raster, is_near};
use crate::support::*;

#[test]
fn the_back_has_the_title_and_nothing_near_the_cut() {
    for design in ["full", "light"] {
        let back = bundled(&format!("k=2; title=Our Zoo; back.design={design}"))
            .render(Page::Back(0), Format::Pdf)
            .unwrap();
        assert_says(&Pdf::new(&back).text(0), &["Our", "Zoo"]);
        let back = Raster::of_pdf(&back, 0, 4.0);
        let band = (0..90).flat_map(|i| {
            [34.5, 37.5, 40.5, 47.0].map(|radius| kurbo::Vec2::from_angle(f64::from(i)) * radius)
        });
        let colors: Vec<_> = band.map(|at| back.about_centre(at.x, at.y)).collect();
        assert!(colors.iter().all(|&color| is_near(color, colors[0], 45)), "{design}");
        assert_eq!(is_near(colors[0], PAPER, 45), design == "light");
    }
}

#[test]
fn five_rule_cards_fill_a_tin_of_sixty_in_every_shape() {
    for shape in ["circle", "rectangle", "hexagon"] {
        let cards = file(
            &bundled(&format!("deck.cards=55; rules.cards=true; card.shape={shape}")),
            "cards.pdf",
        );
        let pdf = Pdf::new(&cards);
        assert_eq!(pdf.pages().len(), 61);
        for (page, ending) in (55..).zip([
            "Any two cards share exactly one symbol",
            "wrong call",
            "Most cards wins",
            "no cards wins",
            "loses the round",
        ]) {
            assert_says(&pdf.text(page), &[ending]);
            let (card, trim) = (Raster::of_pdf(&cards, page, 4.0), pdf.page_box(page, "TrimBox"));
            assert!(
                card.blobs(|pixel| pixel[1] < 128)
                    .iter()
                    .all(|ink| trim.inset(-2.5).contains_rect(ink.bounds))
            );
        }
    }
}

#[test]
fn users_write_their_own_rules() {
    let source = memory([
        ("rules.txt", "Snap\nShout <it> first.\n\nSlow\nTake turns.".to_owned()),
        ("long.txt", format!("Long\n{}", "word ".repeat(900))),
    ]);
    let pdf = Pdf::new(&file(&load(&source, "k=2; rules.text=rules.txt"), "cards.pdf"));
    assert_eq!([pdf.text(3), pdf.text(4)], ["Snap Shout <it> first.", "Slow Take turns."]);
    assert_says(&refusal(&source, "k=2; rules.text=long.txt"), &["long.txt:1", "does not fit"]);
}

#[test]
fn the_box_grows_with_the_deck_and_the_label_has_its_size() {
    let net = |thickness: f64| {
        let deck = bundled(&format!(
            "k=4; box.net=true; box.card_thickness={thickness}; back.design=plain; \
             back.color=#ff0000"
        ));
        let patches = Raster::of_pdf(&file(&deck, "box.pdf"), 0, 4.0).patches(RED, 20.0);
        patches.iter().fold(patches[0], |whole, patch| whole.union(*patch)).size().max_side()
    };
    let (thin, thick) = (net(0.8), net(1.2));
    // Two sides of the box, and at most its glue flap too, are as wide as 13 cards are thick.
    assert!(
        thin > 2.0 * (75.0 + 13.0 * 0.8) && thick - thin > 2.0 * 13.0 * 0.4 - 0.5,
        "{thin}, {thick}"
    );
    let label =
        file(&bundled("k=2; box.label=90; back.design=plain; back.color=#ff0000"), "label.pdf");
    let patches = Raster::of_pdf(&label, 0, 12.0).patches(RED, 2000.0);
    assert!(patches.iter().any(|disc| (disc.width() - 90.0).abs() < 0.5), "{patches:?}");
}

//! The models against `transformers` and LiteRT on the same weights. `tests/data/models.py` and
//! `small_models.py` write their answers.

use image::RgbaImage;
use kurbo::{Point, Rect};
use serde_json::Value;

use super::{Models, Prompt, Sam, face_grids, person_grid};
use crate::base::source::Disk;

/// The picture that `models.py` draws: a ball on a ground with stripes.
fn photo(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let is_ball = x.abs_diff(200).pow(2) + y.abs_diff(170).pow(2) < 90 * 90;
        let color = if is_ball { [230, x % 200, 40] } else { [x / 4, 90 + y / 4, x * y % 97] };
        image::Rgba([color[0] as u8, color[1] as u8, color[2] as u8, 255])
    })
}

#[track_caller]
fn assert_agree(ours: impl IntoIterator<Item = f32>, theirs: &Value, within: f32) {
    let ours: Vec<f32> = ours.into_iter().collect();
    let theirs: Vec<f32> = serde_json::from_value(theirs.clone()).unwrap();
    assert_eq!(ours.len(), theirs.len());
    let worst = ours.iter().zip(theirs).map(|(a, b)| (a - b).abs()).max_by(f32::total_cmp).unwrap();
    println!("the largest difference is {worst}");
    assert!(worst < within, "{worst}");
}

#[test]
fn both_small_models_agree_with_litert() {
    let theirs: Value =
        serde_json::from_str(include_str!("../../../tests/data/small_models.json")).unwrap();
    let portrait = include_bytes!("../../../tests/data/portrait.png");
    let portrait = image::load_from_memory(portrait).unwrap().into_rgba8();
    let middle = image::imageops::crop_imm(&portrait, 32, 0, 192, 192).to_image();
    let [places, logits] = face_grids(&middle).unwrap();
    assert!(logits.iter().any(|&logit| logit > 1.0));
    assert_agree(places.into_iter().step_by(331), &theirs["places"], 1e-2);
    assert_agree(logits.into_iter().step_by(19), &theirs["logits"], 1e-2);
    let [person] = person_grid(&portrait).unwrap();
    assert_agree(person.into_iter().step_by(331), &theirs["person"], 1e-3);
}

#[test]
#[ignore = "needs the models"]
fn both_large_models_agree_with_transformers() {
    let theirs: Value =
        serde_json::from_str(include_str!("../../../tests/data/models.json")).unwrap();
    let networks = Models::new().get(&Disk, None).unwrap();

    let found = networks.detr.detect(&photo(448, 300));
    assert_agree(found.iter().map(|one| one.score), &theirs["scores"], 1e-3);
    assert_agree(found.iter().map(|one| one.class as f32), &theirs["classes"], 0.5);
    let corners = found.iter().flat_map(|one| [one.rect.x0 as f32, one.rect.y1 as f32]);
    assert_agree(corners, &theirs["corners"], 1e-3);

    let features = networks.sam.look(&photo(Sam::SIDE, Sam::SIDE));
    let prompt = Prompt {
        rect: Some(Rect::new(0.2, 0.15, 0.6, 0.5)),
        keep: vec![Point::new(0.4, 0.3)],
        drop: vec![Point::new(0.9, 0.8)],
    };
    let segments = networks.sam.segment(&features, &prompt);
    assert_agree(segments.iter().map(|one| one.quality), &theirs["qualities"], 1e-3);
    let logits = segments.iter().flat_map(|one| one.logits.iter().copied().step_by(331));
    assert_agree(logits, &theirs["logits"], 1e-2);
}

//! Packs stars onto a hexagonal card, and prints the result as SVG.
//!
//!     cargo run --example packer > card.svg

use std::f64::consts::PI;

use roundel::{Contour, Packer};

fn star(points: u32) -> Vec<[f64; 2]> {
    let mut corners = Vec::new();
    for corner in 0..2 * points {
        let angle = f64::from(corner) * PI / f64::from(points);
        let radius = if corner % 2 == 0 { 10.0 } else { 5.5 };
        corners.push([radius * angle.cos(), radius * angle.sin()]);
    }
    corners
}

fn main() -> roundel::Result<()> {
    let stars: Vec<Vec<[f64; 2]>> = (3..11).map(star).collect();
    let mut contours = Vec::new();
    for star in &stars {
        contours.push(Contour::new(star.clone())?);
    }
    let placements = Packer::hexagon(80.0, 3.0).gap(1.5).pack(&contours)?;

    // Placements are in millimetres from the card's centre.
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">"#);
    for ((star, contour), placement) in stars.iter().zip(&contours).zip(&placements) {
        let points: String = star.iter().map(|[x, y]| format!("{x},{y} ")).collect();
        let matrix = contour.transform(placement).map(|number| number.to_string()).join(" ");
        println!(r#"<polygon points="{points}" transform="matrix({matrix})" fill="teal"/>"#);
    }
    println!("</svg>");
    Ok(())
}

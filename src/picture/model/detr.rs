//! DETR (Carion and others, 2020), which finds the people, animals and things in a photo.

use std::f32::consts::TAU;

use image::RgbaImage;
use kurbo::Rect;

use super::attention::Attention;
use super::grid::Grid;
use super::layers::{LayerNorm, Linear, Perceptron, Tokens, relu, sigmoid, softmax};
use super::resnet::ResNet;
use super::weights::Weights;

const CHANNELS: usize = 256;
const LAYERS: usize = 6;
/// The last class, after COCO's, stands for nothing at all.
const CLASSES: usize = 91;

#[derive(Debug, Clone, Copy)]
pub struct Detection {
    /// Its number among COCO's categories.
    pub class: usize,
    /// From 0 to 1.
    pub score: f32,
    /// In shares of the photo.
    pub rect: Rect,
}

pub struct Detr {
    backbone: ResNet,
    projection: Linear,
    encoder: Vec<Layer>,
    decoder: Vec<Layer>,
    last_norm: LayerNorm,
    query_places: Tokens,
    classes: Linear,
    boxes: Perceptron,
}

struct Layer {
    own: (Attention, LayerNorm),
    /// The decoder looks at the photo too.
    to_photo: Option<(Attention, LayerNorm)>,
    perceptron: Perceptron,
    last_norm: LayerNorm,
}

/// Tokens, and the same with their places added.
struct Encoded {
    tokens: Tokens,
    placed: Tokens,
}

impl Detr {
    pub fn read(weights: &Weights<'_>) -> Option<Self> {
        let model = weights.at("model");
        let layers = |part: &str| -> Option<Vec<Layer>> {
            (0..LAYERS).map(|n| Layer::read(&model.at(part).at("layers").at(n))).collect()
        };
        let box_layers = ["layers.0", "layers.1", "layers.2"];
        Some(Self {
            backbone: ResNet::read(&model.at("backbone.conv_encoder.model"))?,
            projection: Linear::read(&model.at("input_projection"))?,
            encoder: layers("encoder")?,
            decoder: layers("decoder")?,
            last_norm: LayerNorm::read(&model.at("decoder.layernorm"), 1e-5)?,
            query_places: model.matrix("query_position_embeddings.weight")?,
            classes: Linear::read(&weights.at("class_labels_classifier"))?,
            boxes: Perceptron::read(&weights.at("bbox_predictor"), &box_layers, relu)?,
        })
    }

    /// A hundred guesses, most of them with a score near 0.
    pub fn detect(&self, photo: &RgbaImage) -> Vec<Detection> {
        let grid = self.backbone.apply(&Grid::of_pixels(photo));
        let places = places(grid.width, grid.height());
        let mut tokens = self.projection.apply(&grid.tokens);
        for layer in &self.encoder {
            tokens = layer.apply(tokens, &places, None);
        }
        let encoded = Encoded { placed: &tokens + &places, tokens };
        let mut queries = Tokens::zeros(self.query_places.dim());
        for layer in &self.decoder {
            queries = layer.apply(queries, &self.query_places, Some(&encoded));
        }
        self.detections(&self.last_norm.apply(queries))
    }

    fn detections(&self, queries: &Tokens) -> Vec<Detection> {
        let mut scores = self.classes.apply(queries);
        softmax(&mut scores);
        let boxes = self.boxes.apply(queries).mapv(|value| f64::from(sigmoid(value)));
        let mut detections = Vec::new();
        for (scores, shares) in scores.rows().into_iter().zip(boxes.rows()) {
            let class = (0..CLASSES).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap_or(0);
            let rect = Rect::from_center_size((shares[0], shares[1]), (shares[2], shares[3]));
            detections.push(Detection { class, score: scores[class], rect });
        }
        detections
    }
}

impl Layer {
    fn read(weights: &Weights<'_>) -> Option<Self> {
        let attention = |name: &str| {
            let norm = LayerNorm::read(&weights.at(format!("{name}_layer_norm")), 1e-5)?;
            Some((Attention::read(&weights.at(name), "out_proj")?, norm))
        };
        Some(Self {
            own: attention("self_attn")?,
            to_photo: attention("encoder_attn"),
            perceptron: Perceptron::read(weights, &["fc1", "fc2"], relu)?,
            last_norm: LayerNorm::read(&weights.at("final_layer_norm"), 1e-5)?,
        })
    }

    fn apply(&self, tokens: Tokens, places: &Tokens, photo: Option<&Encoded>) -> Tokens {
        let (attention, norm) = &self.own;
        let placed = &tokens + places;
        let mut tokens = norm.apply(attention.apply(&placed, &placed, &tokens) + tokens);
        if let (Some((attention, norm)), Some(photo)) = (&self.to_photo, photo) {
            let seen = attention.apply(&(&tokens + places), &photo.placed, &photo.tokens);
            tokens = norm.apply(seen + tokens);
        }
        self.last_norm.apply(self.perceptron.apply(&tokens) + tokens)
    }
}

/// Each place as sines and cosines: of its row in the first half of the channels, and of its column
/// in the second.
fn places(width: usize, height: usize) -> Tokens {
    const HALF: usize = CHANNELS / 2;
    Tokens::from_shape_fn((width * height, CHANNELS), |(i, channel)| {
        let (step, steps) = if channel < HALF { (i / width, height) } else { (i % width, width) };
        let wavelength = libm::powf(10_000.0, (channel % HALF / 2 * 2) as f32 / HALF as f32);
        let angle = (step + 1) as f32 / steps as f32 * TAU / wavelength;
        if channel % 2 == 0 { libm::sinf(angle) } else { libm::cosf(angle) }
    })
}

//! SAM 2.1 (Ravi and others, 2024), which outlines the thing that a box or some points stand for.

use std::f32::consts::TAU;

use image::RgbaImage;
use kurbo::{Point, Rect};
use ndarray::{Array1, Array2, Axis, s, stack};

use super::attention::Attention;
use super::grid::{Enlargement, Grid};
use super::hiera::{Hiera, SIDE};
use super::layers::{LayerNorm, Linear, Perceptron, Tokens, gelu, relu, sigmoid};
use super::weights::Weights;

const THREE_LAYERS: [&str; 3] = ["proj_in", "layers.0", "proj_out"];
/// The decoder's own tokens are one for the object, one for the quality, and one for each mask.
const QUALITY_TOKEN: usize = 1;
const FIRST_MASK_TOKEN: usize = 2;
const MASKS: usize = 4;

/// Places are in shares of the photo.
#[derive(Debug, Clone, Default)]
pub struct Prompt {
    pub rect: Option<Rect>,
    pub keep: Vec<Point>,
    pub drop: Vec<Point>,
}

pub struct Segment {
    /// Over the whole photo. They are positive inside the thing.
    pub logits: Array2<f32>,
    /// The overlap with the truth that the model expects of it, from 0 to 1.
    pub quality: f32,
}

/// What the model has seen in a photo. One serves any number of prompts.
pub struct Features {
    fine: Tokens,
    middle: Tokens,
    coarse: Grid,
}

pub struct Sam {
    backbone: Hiera,
    /// For the backbone's grids, the coarsest first.
    neck: Vec<Linear>,
    to_fine: Linear,
    to_middle: Linear,
    /// Says that there is neither an earlier frame of a video nor an earlier mask.
    fresh_start: Array1<f32>,
    frequencies: Array2<f32>,
    /// For a point to drop, one to keep, and the two corners of a box.
    point_kinds: Tokens,
    not_a_point: Array1<f32>,
    own_tokens: Tokens,
    layers: [TwoWayLayer; 2],
    last_look: (Attention, LayerNorm),
    enlargements: [Enlargement; 2],
    enlarged_norm: LayerNorm,
    masks: Vec<Perceptron>,
    qualities: Perceptron,
}

/// The prompt's tokens and the photo's look at each other.
struct TwoWayLayer {
    own: Attention,
    to_photo: Attention,
    perceptron: Perceptron,
    to_prompt: Attention,
    norms: Vec<LayerNorm>,
}

/// Tokens, and what is added to them to say where or what they are.
struct Placed {
    tokens: Tokens,
    places: Tokens,
}

impl Placed {
    fn sum(&self) -> Tokens {
        &self.tokens + &self.places
    }

    /// Adds what `attention` sees in `other`, and normalises.
    fn look_at(&mut self, other: &Self, attention: &Attention, norm: &LayerNorm) {
        let seen = attention.apply(&self.sum(), &other.sum(), &other.tokens);
        self.tokens = norm.apply(seen + &self.tokens);
    }
}

impl Sam {
    /// The side of the square photo that it takes, in pixels.
    pub const SIDE: u32 = SIDE as u32;

    pub fn read(weights: &Weights<'_>) -> Option<Self> {
        let prompt = weights.at("prompt_encoder");
        let decoder = weights.at("mask_decoder");
        let transformer = decoder.at("transformer");
        let mut own_tokens = decoder.matrix("obj_score_token.weight")?;
        for name in ["iou_token.weight", "mask_tokens.weight"] {
            own_tokens.append(Axis(0), decoder.matrix(name)?.view()).ok()?;
        }
        let neck = (0..4).map(|n| Linear::read(&weights.at("vision_encoder.neck.convs").at(n)));
        let masks = (0..MASKS).map(|n| {
            Perceptron::read(&decoder.at("output_hypernetworks_mlps").at(n), &THREE_LAYERS, relu)
        });
        Some(Self {
            backbone: Hiera::read(&weights.at("vision_encoder.backbone"))?,
            neck: neck.collect::<Option<_>>()?,
            to_fine: Linear::read(&decoder.at("conv_s0"))?,
            to_middle: Linear::read(&decoder.at("conv_s1"))?,
            fresh_start: weights.vector("no_memory_embedding")?
                + prompt.vector("no_mask_embed.weight")?,
            frequencies: prompt.matrix("shared_embedding.positional_embedding")?,
            point_kinds: prompt.matrix("point_embed.weight")?,
            not_a_point: prompt.vector("not_a_point_embed.weight")?,
            own_tokens,
            layers: [
                TwoWayLayer::read(&transformer.at("layers.0"))?,
                TwoWayLayer::read(&transformer.at("layers.1"))?,
            ],
            last_look: (
                Attention::read(&transformer.at("final_attn_token_to_image"), "o_proj")?,
                LayerNorm::read(&transformer.at("layer_norm_final_attn"), 1e-5)?,
            ),
            enlargements: [
                Enlargement::read(&decoder.at("upscale_conv1"))?,
                Enlargement::read(&decoder.at("upscale_conv2"))?,
            ],
            enlarged_norm: LayerNorm::read(&decoder.at("upscale_layer_norm"), 1e-6)?,
            masks: masks.collect::<Option<_>>()?,
            qualities: Perceptron::read(&decoder.at("iou_prediction_head"), &THREE_LAYERS, relu)?,
        })
    }

    /// This is nearly all of the work. `photo` is [`Sam::SIDE`] pixels each way.
    pub fn look(&self, photo: &RgbaImage) -> Features {
        let grids = self.backbone.apply(&Grid::of_pixels(photo));
        let level = |n: usize| grids[n].with(self.neck[3 - n].apply(&grids[n].tokens));
        Features {
            fine: self.to_fine.apply(&level(0).tokens),
            middle: self.to_middle.apply(&level(1).tokens),
            coarse: level(2).map(|tokens| tokens + level(3).doubled().tokens + &self.fresh_start),
        }
    }

    /// The model's single answer, and then three for a prompt that could mean a part or a whole.
    pub fn segment(&self, features: &Features, prompt: &Prompt) -> Vec<Segment> {
        let tokens = self.tokens_of(prompt);
        let mut asked = Placed { places: tokens.clone(), tokens };
        let coarse = &features.coarse;
        let mut photo = Placed { tokens: coarse.tokens.clone(), places: self.places(coarse.width) };
        for (number, layer) in self.layers.iter().enumerate() {
            layer.apply(&mut asked, &mut photo, number == 0);
        }
        asked.look_at(&photo, &self.last_look.0, &self.last_look.1);

        let middle = self.enlargements[0].apply(&coarse.with(photo.tokens));
        let middle = middle.map(|tokens| gelu(self.enlarged_norm.apply(tokens + &features.middle)));
        let fine = self.enlargements[1].apply(&middle).map(|tokens| gelu(tokens + &features.fine));
        let token = |n: usize| asked.tokens.slice(s![n..=n, ..]).to_owned();
        let qualities = self.qualities.apply(&token(QUALITY_TOKEN));
        let mut segments = Vec::new();
        for (n, mask) in self.masks.iter().enumerate() {
            let logits = fine.tokens.dot(&mask.apply(&token(FIRST_MASK_TOKEN + n)).row(0));
            segments.push(Segment {
                logits: logits.into_shape_with_order((fine.width, fine.width)).unwrap_or_default(),
                quality: sigmoid(qualities[(0, n)]),
            });
        }
        segments
    }

    fn tokens_of(&self, prompt: &Prompt) -> Tokens {
        let mut points: Vec<(Point, usize)> = prompt.keep.iter().map(|&at| (at, 1)).collect();
        points.extend(prompt.drop.iter().map(|&at| (at, 0)));
        if let Some(rect) = prompt.rect {
            points.extend([(rect.origin(), 2), (Point::new(rect.x1, rect.y1), 3)]);
        }
        let half_pixel = 0.5 / SIDE as f64;
        let mut rows: Vec<Array1<f32>> =
            self.own_tokens.outer_iter().map(|row| row.to_owned()).collect();
        for (at, kind) in points {
            rows.push(self.place(at + (half_pixel, half_pixel)) + self.point_kinds.row(kind));
        }
        rows.push(self.not_a_point.clone());
        stacked(&rows)
    }

    fn places(&self, width: usize) -> Tokens {
        let share = |step: usize| (step as f64 + 0.5) / width as f64;
        let centres = (0..width * width).map(|i| Point::new(share(i % width), share(i / width)));
        stacked(&centres.map(|at| self.place(at)).collect::<Vec<_>>())
    }

    fn place(&self, at: Point) -> Array1<f32> {
        let centred = Array1::from_iter([at.x, at.y].map(|share| 2.0 * share as f32 - 1.0));
        let angles = centred.dot(&self.frequencies) * TAU;
        angles.mapv(libm::sinf).into_iter().chain(angles.mapv(libm::cosf)).collect()
    }
}

fn stacked(rows: &[Array1<f32>]) -> Tokens {
    stack(Axis(0), &rows.iter().map(|row| row.view()).collect::<Vec<_>>()).unwrap_or_default()
}

impl TwoWayLayer {
    fn read(weights: &Weights<'_>) -> Option<Self> {
        let norms = (1..=4).map(|n| LayerNorm::read(&weights.at(format!("layer_norm{n}")), 1e-5));
        Some(Self {
            own: Attention::read(&weights.at("self_attn"), "o_proj")?,
            to_photo: Attention::read(&weights.at("cross_attn_token_to_image"), "o_proj")?,
            perceptron: Perceptron::read(&weights.at("mlp"), &["proj_in", "proj_out"], relu)?,
            to_prompt: Attention::read(&weights.at("cross_attn_image_to_token"), "o_proj")?,
            norms: norms.collect::<Option<_>>()?,
        })
    }

    fn apply(&self, asked: &mut Placed, photo: &mut Placed, is_first: bool) {
        let tokens = &asked.tokens;
        asked.tokens = self.norms[0].apply(if is_first {
            self.own.apply(tokens, tokens, tokens)
        } else {
            self.own.apply(&asked.sum(), &asked.sum(), tokens) + tokens
        });
        asked.look_at(photo, &self.to_photo, &self.norms[1]);
        asked.tokens = self.norms[2].apply(self.perceptron.apply(&asked.tokens) + &asked.tokens);
        photo.look_at(asked, &self.to_prompt, &self.norms[3]);
    }
}

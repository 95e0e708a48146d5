//! Hiera (Ryali and others, 2023), which turns a photo into the four grids that SAM reads.

use ndarray::{Array2, ArrayView2, Axis, concatenate, s};

use super::attention::attend;
use super::grid::{Convolution, Grid, Kernel};
use super::layers::{LayerNorm, Linear, Perceptron, Tokens, gelu};
use super::weights::Weights;

/// The photo's side in pixels. The model was trained at twice this, which costs five times as much.
pub const SIDE: usize = 512;
const BLOCKS_A_STAGE: [usize; 4] = [1, 2, 7, 2];
const WINDOWS: [usize; 4] = [8, 4, 14, 7];
/// In these blocks every token sees every other.
const GLOBAL_BLOCKS: [usize; 3] = [5, 7, 9];
const HALVING: Kernel = Kernel { side: 2, stride: 2, padding: 0 };

pub struct Hiera {
    patches: Convolution,
    places: Tokens,
    stages: Vec<Vec<Block>>,
}

struct Block {
    first_norm: LayerNorm,
    /// Gives queries, keys and values side by side.
    triples: Linear,
    output: Linear,
    second_norm: LayerNorm,
    perceptron: Perceptron,
    /// The first block of a later stage halves the grid, and widens its tokens with this.
    widen: Option<Linear>,
    heads: usize,
    window: usize,
}

impl Hiera {
    pub fn read(weights: &Weights<'_>) -> Option<Self> {
        let mut stages = Vec::new();
        let mut number = 0;
        for (stage, count) in BLOCKS_A_STAGE.into_iter().enumerate() {
            let mut blocks = Vec::new();
            for block in 0..count {
                let window = match block {
                    _ if GLOBAL_BLOCKS.contains(&number) => (SIDE / 4) >> stage,
                    0 => WINDOWS[stage.saturating_sub(1)],
                    _ => WINDOWS[stage],
                };
                blocks.push(Block::read(&weights.at("blocks").at(number), 1 << stage, window)?);
                number += 1;
            }
            stages.push(blocks);
        }
        let patches = Convolution::read(&weights.at("patch_embed.projection"), 4)?;
        Some(Self { patches, places: places(weights)?, stages })
    }

    /// The grid after each stage, the finest first.
    pub fn apply(&self, photo: &Grid) -> Vec<Grid> {
        let mut grid = self.patches.apply(photo).map(|tokens| tokens + &self.places);
        let mut grids = Vec::new();
        for stage in &self.stages {
            grid = stage.iter().fold(grid, |grid, block| block.apply(grid));
            grids.push(grid.clone());
        }
        grids
    }
}

impl Block {
    fn read(weights: &Weights<'_>, heads: usize, window: usize) -> Option<Self> {
        Some(Self {
            first_norm: LayerNorm::read(&weights.at("layer_norm1"), 1e-6)?,
            triples: Linear::read(&weights.at("attn.qkv"))?,
            output: Linear::read(&weights.at("attn.proj"))?,
            second_norm: LayerNorm::read(&weights.at("layer_norm2"), 1e-6)?,
            perceptron: Perceptron::read(&weights.at("mlp"), &["proj_in", "proj_out"], gelu)?,
            widen: Linear::read(&weights.at("proj")),
            heads,
            window,
        })
    }

    fn apply(&self, grid: Grid) -> Grid {
        let normal = self.first_norm.apply(grid.tokens.clone());
        let seen = self.attend_in_windows(&grid.with(self.triples.apply(&normal)));
        let kept = match &self.widen {
            Some(widen) => grid.with(widen.apply(&normal)).max_pooled(HALVING),
            None => grid,
        };
        let grid = kept.map(|tokens| tokens + self.output.apply(&seen));
        grid.map(|tokens| self.perceptron.apply(&self.second_norm.apply(tokens.clone())) + tokens)
    }

    fn attend_in_windows(&self, triples: &Grid) -> Tokens {
        let channels = triples.tokens.ncols() / 3;
        let mut queries = triples.with(triples.tokens.slice(s![.., ..channels]).to_owned());
        let mut query_window = self.window;
        if self.widen.is_some() {
            queries = queries.max_pooled(HALVING);
            query_window /= 2;
        }
        let mut result = Tokens::zeros(queries.tokens.dim());
        let across = triples.width.div_ceil(self.window);
        for window in 0..across * across {
            let corner = (window % across, window / across);
            let asking = in_window(queries.width, query_window, corner);
            let seen = self.padded(triples, &in_window(triples.width, self.window, corner));
            let answers = attend(
                queries.tokens.select(Axis(0), &asking).view(),
                seen.slice(s![.., channels..2 * channels]),
                seen.slice(s![.., 2 * channels..]),
                self.heads,
            );
            for (token, answer) in asking.into_iter().zip(answers.rows()) {
                result.row_mut(token).assign(&answer);
            }
        }
        result
    }

    /// A window that reaches past the grid is filled with what a token of zeros would give.
    fn padded(&self, triples: &Grid, tokens: &[usize]) -> Tokens {
        let mut rows: Vec<_> = tokens.iter().map(|&token| triples.tokens.row(token)).collect();
        rows.resize(self.window * self.window, self.triples.bias.view());
        let rows: Vec<_> = rows.into_iter().map(|row| row.insert_axis(Axis(0))).collect();
        concatenate(Axis(0), &rows).unwrap_or_default()
    }
}

/// The tokens of a square grid that lie in the window of this column and row.
fn in_window(width: usize, window: usize, (column, row): (usize, usize)) -> Vec<usize> {
    let span = |n: usize| n * window..((n + 1) * window).min(width);
    span(row).flat_map(|y| span(column).map(move |x| y * width + x)).collect()
}

/// What each token is told of its place: a coarse map, enlarged, and a pattern that repeats.
fn places(weights: &Weights<'_>) -> Option<Tokens> {
    const WIDTH: usize = SIDE / 4;
    let coarse = weights.tensor("pos_embed")?;
    let pattern = weights.tensor("pos_embed_window")?;
    let enlarge = bicubic(coarse.shape()[2], WIDTH);
    let mut places = Tokens::zeros((WIDTH * WIDTH, coarse.shape()[1]));
    for (channel, mut column) in places.columns_mut().into_iter().enumerate() {
        let coarse: ArrayView2<'_, f32> = coarse.slice(s![0, channel, .., ..]);
        let fine: Array2<f32> = enlarge.dot(&coarse).dot(&enlarge.t());
        let pattern = pattern.slice(s![0, channel, .., ..]);
        for ((y, x), value) in fine.indexed_iter() {
            column[y * WIDTH + x] = value + pattern[(y % WINDOWS[0], x % WINDOWS[0])];
        }
    }
    Some(places)
}

/// The matrix that enlarges a line as PyTorch's bicubic filter does.
fn bicubic(from: usize, to: usize) -> Array2<f32> {
    const A: f32 = -0.75;
    let mut matrix = Array2::zeros((to, from));
    for new in 0..to {
        let at = (new as f32 + 0.5) * from as f32 / to as f32 - 0.5;
        for old in [-1.0, 0.0, 1.0, 2.0].map(|step| at.floor() + step) {
            let away = (at - old).abs();
            matrix[(new, (old as usize).min(from - 1))] += if away <= 1.0 {
                ((A + 2.0) * away - (A + 3.0)) * away * away + 1.0
            } else {
                A * (((away - 5.0) * away + 8.0) * away - 4.0)
            };
        }
    }
    matrix
}

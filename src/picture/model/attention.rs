//! Attention with several heads.

use ndarray::linalg::general_mat_mul;
use ndarray::{ArrayView2, s};

use super::layers::{Linear, Tokens, softmax};
use super::weights::Weights;

/// With its four projections. DETR and SAM's decoder both have eight heads.
pub struct Attention {
    query: Linear,
    key: Linear,
    value: Linear,
    output: Linear,
}

impl Attention {
    /// The two models have different names for the `output` projection.
    pub fn read(weights: &Weights<'_>, output: &str) -> Option<Self> {
        Some(Self {
            query: Linear::read(&weights.at("q_proj"))?,
            key: Linear::read(&weights.at("k_proj"))?,
            value: Linear::read(&weights.at("v_proj"))?,
            output: Linear::read(&weights.at(output))?,
        })
    }

    pub fn apply(&self, queries: &Tokens, keys: &Tokens, values: &Tokens) -> Tokens {
        let queries = self.query.apply(queries);
        let keys = self.key.apply(keys);
        let values = self.value.apply(values);
        self.output.apply(&attend(queries.view(), keys.view(), values.view(), 8))
    }
}

/// Each head has an equal share of the channels.
pub fn attend(
    queries: ArrayView2<'_, f32>,
    keys: ArrayView2<'_, f32>,
    values: ArrayView2<'_, f32>,
    heads: usize,
) -> Tokens {
    let width = queries.ncols() / heads;
    let scale = (width as f32).sqrt().recip();
    let mut result = Tokens::zeros(queries.dim());
    let mut scores = Tokens::zeros((queries.nrows(), keys.nrows()));
    for head in 0..heads {
        let own = s![.., head * width..(head + 1) * width];
        general_mat_mul(scale, &queries.slice(own), &keys.slice(own).t(), 0.0, &mut scores);
        softmax(&mut scores);
        general_mat_mul(1.0, &scores, &values.slice(own), 0.0, &mut result.slice_mut(own));
    }
    result
}

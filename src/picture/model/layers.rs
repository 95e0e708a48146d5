//! The layers that work on each token by itself.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array1, Array2};
use wide::f32x8;

use super::weights::Weights;

/// A row for each token, and a column for each channel.
pub type Tokens = Array2<f32>;

pub struct Linear {
    /// A row for each output.
    pub weight: Array2<f32>,
    pub bias: Array1<f32>,
}

impl Linear {
    /// A convolution of one pixel is read in the same way.
    pub fn read(weights: &Weights<'_>) -> Option<Self> {
        Some(Self { weight: weights.matrix("weight")?, bias: weights.vector("bias")? })
    }

    pub fn apply(&self, tokens: &Tokens) -> Tokens {
        let mut result = Tokens::zeros((tokens.nrows(), self.bias.len()));
        general_mat_mul(1.0, tokens, &self.weight.t(), 0.0, &mut result);
        result + &self.bias
    }
}

pub struct LayerNorm {
    scale: Array1<f32>,
    bias: Array1<f32>,
    epsilon: f32,
}

impl LayerNorm {
    pub fn read(weights: &Weights<'_>, epsilon: f32) -> Option<Self> {
        Some(Self { scale: weights.vector("weight")?, bias: weights.vector("bias")?, epsilon })
    }

    pub fn apply(&self, mut tokens: Tokens) -> Tokens {
        let count = tokens.ncols() as f32;
        for mut token in tokens.rows_mut() {
            token -= token.sum() / count;
            token *= (token.dot(&token) / count + self.epsilon).sqrt().recip();
            token *= &self.scale;
            token += &self.bias;
        }
        tokens
    }
}

/// Linear layers, with an activation after each but the last.
pub struct Perceptron {
    layers: Vec<Linear>,
    activation: fn(Tokens) -> Tokens,
}

impl Perceptron {
    pub fn read(
        weights: &Weights<'_>,
        names: &[&str],
        activation: fn(Tokens) -> Tokens,
    ) -> Option<Self> {
        let layers = names.iter().map(|name| Linear::read(&weights.at(name)));
        Some(Self { layers: layers.collect::<Option<_>>()?, activation })
    }

    pub fn apply(&self, tokens: &Tokens) -> Tokens {
        let mut result = self.layers[0].apply(tokens);
        for layer in &self.layers[1..] {
            result = layer.apply(&(self.activation)(result));
        }
        result
    }
}

pub fn relu(tokens: Tokens) -> Tokens {
    tokens.mapv_into(|value| value.max(0.0))
}

pub fn gelu(mut tokens: Tokens) -> Tokens {
    by_eights(&mut tokens, |x| x * 0.5 + x.abs() * 0.5 * erf(x.abs() / std::f32::consts::SQRT_2));
    tokens
}

/// For `x` of 0 or more, within 1.5e-7: Abramowitz and Stegun, 7.1.26.
fn erf(x: f32x8) -> f32x8 {
    let t = f32x8::ONE / (1.0 + 0.327_591_1 * x);
    let series = 1.421_413_8 + t * (-1.453_152 + t * 1.061_405_4);
    let series = t * (0.254_829_6 + t * (-0.284_496_72 + t * series));
    1.0 - series * (-x * x).fast_max(f32x8::splat(-50.0)).exp()
}

pub fn sigmoid(value: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-value))
}

/// Makes each row sum to 1.
pub fn softmax(scores: &mut Tokens) {
    for mut row in scores.rows_mut() {
        row -= row.fold(f32::MIN, |most, &score| if score > most { score } else { most });
    }
    // Far below this, the results would be denormal numbers, which are slow.
    by_eights(scores, |x| x.fast_max(f32x8::splat(-50.0)).exp());
    for mut row in scores.rows_mut() {
        row *= row.sum().recip();
    }
}

fn by_eights(tokens: &mut Tokens, function: impl Fn(f32x8) -> f32x8) {
    let one = |value: f32| function(f32x8::splat(value)).to_array()[0];
    let Some(values) = tokens.as_slice_memory_order_mut() else { return tokens.mapv_inplace(one) };
    let (eights, rest) = values.as_chunks_mut::<8>();
    for eight in eights {
        *eight = function(f32x8::from_array(*eight)).to_array();
    }
    for value in rest {
        *value = one(*value);
    }
}

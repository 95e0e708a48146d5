//! Tokens that stand for places in a picture, and the layers that look at their neighbours.

use image::RgbaImage;
use ndarray::{Axis, s};

use super::layers::{Linear, Tokens};
use super::weights::{Weights, rows_of};

/// Of ImageNet's red, green and blue, by which both models were trained.
const MEAN: [f32; 3] = [0.485, 0.456, 0.406];
const DEVIATION: [f32; 3] = [0.229, 0.224, 0.225];

/// Its tokens run row by row.
#[derive(Clone)]
pub struct Grid {
    pub width: usize,
    pub tokens: Tokens,
}

/// A square that slides over a grid.
#[derive(Clone, Copy)]
pub struct Kernel {
    pub side: usize,
    pub stride: usize,
    pub padding: usize,
}

impl Kernel {
    fn steps(self, length: usize) -> usize {
        (length + 2 * self.padding - self.side) / self.stride + 1
    }
}

impl Grid {
    pub fn of_pixels(pixels: &RgbaImage) -> Self {
        let pixel_count = pixels.len() / 4;
        let sample = |(i, c): (usize, usize)| {
            (f32::from(pixels.as_raw()[4 * i + c]) / 255.0 - MEAN[c]) / DEVIATION[c]
        };
        Self {
            width: pixels.width() as usize,
            tokens: Tokens::from_shape_fn((pixel_count, 3), sample),
        }
    }

    pub fn height(&self) -> usize {
        self.tokens.nrows() / self.width
    }

    /// Other tokens at the same places.
    pub fn with(&self, tokens: Tokens) -> Self {
        Self { width: self.width, tokens }
    }

    pub fn map(self, layer: impl FnOnce(Tokens) -> Tokens) -> Self {
        Self { width: self.width, tokens: layer(self.tokens) }
    }

    pub fn max_pooled(&self, kernel: Kernel) -> Self {
        let mut result = self.blank_for(kernel, self.tokens.ncols(), f32::MIN);
        self.slide(kernel, |step, _, token| {
            let mut most = result.tokens.row_mut(step);
            most.zip_mut_with(&self.tokens.row(token), |most, &value| *most = most.max(value));
        });
        result
    }

    /// Twice as wide and high, with each token four times.
    pub fn doubled(&self) -> Self {
        let width = 2 * self.width;
        let origins: Vec<usize> = (0..4 * self.tokens.nrows())
            .map(|i| i / width / 2 * self.width + i % width / 2)
            .collect();
        Self { width, tokens: self.tokens.select(Axis(0), &origins) }
    }

    /// For each step of the kernel, the tokens under it side by side.
    fn patches(&self, kernel: Kernel) -> Self {
        let channels = self.tokens.ncols();
        let mut result = self.blank_for(kernel, kernel.side * kernel.side * channels, 0.0);
        self.slide(kernel, |step, cell, token| {
            let place = s![step, cell * channels..(cell + 1) * channels];
            result.tokens.slice_mut(place).assign(&self.tokens.row(token));
        });
        result
    }

    fn blank_for(&self, kernel: Kernel, channels: usize, value: f32) -> Self {
        let width = kernel.steps(self.width);
        let count = width * kernel.steps(self.height());
        Self { width, tokens: Tokens::from_elem((count, channels), value) }
    }

    /// Calls `visit` with each step of the kernel, each of its cells, and the token under that.
    fn slide(&self, kernel: Kernel, mut visit: impl FnMut(usize, usize, usize)) {
        let Kernel { side, stride, padding } = kernel;
        let height = self.height();
        let across = kernel.steps(self.width);
        for step in 0..across * kernel.steps(height) {
            for cell in 0..side * side {
                let x = (step % across * stride + cell % side).wrapping_sub(padding);
                let y = (step / across * stride + cell / side).wrapping_sub(padding);
                if x < self.width && y < height {
                    visit(step, cell, y * self.width + x);
                }
            }
        }
    }
}

pub struct Convolution {
    pub linear: Linear,
    kernel: Kernel,
}

impl Convolution {
    /// It is padded by half its side. Without a bias in the file, the bias is zero.
    pub fn read(weights: &Weights<'_>, stride: usize) -> Option<Self> {
        let tensor = weights.tensor("weight")?;
        let &[outputs, _, side, _] = tensor.shape() else { return None };
        let weight = rows_of(tensor.permuted_axes(vec![0, 2, 3, 1]))?;
        let bias = weights.vector("bias").unwrap_or_else(|| vec![0.0; outputs].into());
        Some(Self {
            linear: Linear { weight, bias },
            kernel: Kernel { side, stride, padding: side / 2 },
        })
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        if self.kernel.side == 1 && self.kernel.stride == 1 {
            return grid.with(self.linear.apply(&grid.tokens));
        }
        grid.patches(self.kernel).map(|patches| self.linear.apply(&patches))
    }
}

/// A transposed convolution, which makes four tokens of each.
pub struct Enlargement([Linear; 4]);

impl Enlargement {
    pub fn read(weights: &Weights<'_>) -> Option<Self> {
        let tensor = weights.tensor("weight")?;
        let bias = weights.vector("bias")?;
        Some(Self(std::array::from_fn(|corner| Linear {
            weight: tensor.slice(s![.., .., corner / 2, corner % 2]).t().to_owned(),
            bias: bias.clone(),
        })))
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        let width = 2 * grid.width;
        let mut tokens = Tokens::zeros((4 * grid.tokens.nrows(), self.0[0].bias.len()));
        for (corner, linear) in self.0.iter().enumerate() {
            for (i, token) in linear.apply(&grid.tokens).rows().into_iter().enumerate() {
                let x = 2 * (i % grid.width) + corner % 2;
                let y = 2 * (i / grid.width) + corner / 2;
                tokens.row_mut(y * width + x).assign(&token);
            }
        }
        Grid { width, tokens }
    }
}

//! ResNet-50, which turns a photo into the grid that DETR reads.

use ndarray::Axis;

use super::grid::{Convolution, Grid, Kernel};
use super::layers::relu;
use super::weights::Weights;

const BLOCKS_A_STAGE: [usize; 4] = [3, 4, 6, 3];

pub struct ResNet {
    stem: Convolution,
    blocks: Vec<Bottleneck>,
}

struct Bottleneck {
    narrow: Convolution,
    middle: Convolution,
    widen: Convolution,
    /// The first block of a stage changes the grid's shape.
    shortcut: Option<Convolution>,
}

impl ResNet {
    pub fn read(weights: &Weights<'_>) -> Option<Self> {
        let mut blocks = Vec::new();
        for (stage, count) in BLOCKS_A_STAGE.into_iter().enumerate() {
            for block in 0..count {
                let own = weights.at(format!("layer{}.{block}", stage + 1));
                let stride = if stage > 0 && block == 0 { 2 } else { 1 };
                blocks.push(Bottleneck {
                    narrow: normalised(&own, "conv1", "bn1", 1)?,
                    middle: normalised(&own, "conv2", "bn2", stride)?,
                    widen: normalised(&own, "conv3", "bn3", 1)?,
                    shortcut: normalised(&own, "downsample.0", "downsample.1", stride),
                });
            }
        }
        Some(Self { stem: normalised(weights, "conv1", "bn1", 2)?, blocks })
    }

    /// A token for each square of 32 pixels.
    pub fn apply(&self, photo: &Grid) -> Grid {
        let pool = Kernel { side: 3, stride: 2, padding: 1 };
        let start = self.stem.apply(photo).map(relu).max_pooled(pool);
        self.blocks.iter().fold(start, |grid, block| block.apply(grid))
    }
}

impl Bottleneck {
    fn apply(&self, grid: Grid) -> Grid {
        let narrow = self.narrow.apply(&grid).map(relu);
        let change = self.widen.apply(&self.middle.apply(&narrow).map(relu));
        let kept = match &self.shortcut {
            Some(shortcut) => shortcut.apply(&grid),
            None => grid,
        };
        change.map(|tokens| relu(tokens + kept.tokens))
    }
}

/// A convolution with the batch normalisation that follows it folded in.
fn normalised(weights: &Weights<'_>, name: &str, norm: &str, stride: usize) -> Option<Convolution> {
    let mut convolution = Convolution::read(&weights.at(name), stride)?;
    let norm = weights.at(norm);
    let scale = norm.vector("weight")? / (norm.vector("running_var")? + 1e-5).sqrt();
    convolution.linear.bias = norm.vector("bias")? - norm.vector("running_mean")? * &scale;
    convolution.linear.weight *= &scale.insert_axis(Axis(1));
    Some(convolution)
}

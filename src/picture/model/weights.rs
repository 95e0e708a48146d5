//! Reading tensors from a model's file, by the names that `transformers` gives them.

use std::fmt::Display;

use ndarray::{Array1, Array2, ArrayD};
use safetensors::{Dtype, SafeTensors};

/// The tensors whose names start alike. Each method gives `None` for one that is not there.
pub struct Weights<'a> {
    file: &'a SafeTensors<'a>,
    prefix: String,
}

impl<'a> Weights<'a> {
    pub fn new(file: &'a SafeTensors<'a>) -> Self {
        Self { file, prefix: String::new() }
    }

    pub fn at(&self, part: impl Display) -> Self {
        Self { file: self.file, prefix: format!("{}{part}.", self.prefix) }
    }

    pub fn tensor(&self, name: &str) -> Option<ArrayD<f32>> {
        let tensor = self.file.tensor(&format!("{}{name}", self.prefix)).ok()?;
        if tensor.dtype() != Dtype::F32 {
            return None;
        }
        let numbers = tensor.data().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        ArrayD::from_shape_vec(tensor.shape(), numbers.collect()).ok()
    }

    pub fn vector(&self, name: &str) -> Option<Array1<f32>> {
        Some(self.tensor(name)?.into_flat())
    }

    pub fn matrix(&self, name: &str) -> Option<Array2<f32>> {
        rows_of(self.tensor(name)?)
    }
}

/// A row for each index of the first axis.
pub fn rows_of(tensor: ArrayD<f32>) -> Option<Array2<f32>> {
    let rows = *tensor.shape().first()?;
    let columns = tensor.len() / rows;
    tensor.into_shape_clone((rows, columns)).ok()
}

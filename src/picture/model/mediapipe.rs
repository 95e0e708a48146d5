//! Google's two small models, which are bundled: one finds faces, and one tells people from their
//! background. `assets/README.md` has their credit.

use std::sync::{Arc, OnceLock};

use image::RgbaImage;
use ndarray::Array3;
use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};

use crate::base::data;

/// For each cell of a grid over 192 × 192 `pixels`: 16 numbers about a face there, and its logit.
pub fn face_grids(pixels: &RgbaImage) -> Option<[Array3<f32>; 2]> {
    static MODEL: OnceLock<Option<Model>> = OnceLock::new();
    run(&MODEL, data::face_model(), pixels, -1.0)?.try_into().ok()
}

/// How likely each of 256 × 256 `pixels` is to show a person.
pub fn person_grid(pixels: &RgbaImage) -> Option<[Array3<f32>; 1]> {
    static MODEL: OnceLock<Option<Model>> = OnceLock::new();
    run(&MODEL, data::people_model(), pixels, 0.0)?.try_into().ok()
}

/// The model takes samples from `black` to 1. Each output is indexed by channel, row and column.
fn run(
    model: &OnceLock<Option<Model>>,
    file: &[u8],
    pixels: &RgbaImage,
    black: f32,
) -> Option<Vec<Array3<f32>>> {
    let mut samples = Vec::with_capacity(pixels.len());
    let step = (1.0 - black) / 255.0;
    for channel in 0..3 {
        let own = pixels.as_chunks::<4>().0.iter();
        samples.extend(own.map(|pixel| black + step * f32::from(pixel[channel])));
    }
    let shape = [1, 3, pixels.height() as usize, pixels.width() as usize];
    let input = Value::from_shape(shape, samples).ok()?;
    // Photos are worked on side by side, so each keeps to one thread.
    thread_local!(static POOL: Arc<ThreadPool> = Arc::new(ThreadPool::with_num_threads(1)));
    let options = RunOptions::default().with_thread_pool(Some(POOL.with(Arc::clone)));
    let outputs = off_the_pool(|| {
        let model = model.get_or_init(|| load(file)).as_ref()?;
        let inputs = vec![(*model.input_ids().first()?, input.into())];
        model.run(inputs, model.output_ids(), Some(options)).ok()
    })?;
    let grid = |output: Value| {
        let ([_, channels, rows, columns], values) = output.into_shape_vec::<f32, 4>().ok()?;
        Array3::from_shape_vec((channels, rows, columns), values).ok()
    };
    outputs.into_iter().map(grid).collect()
}

fn load(file: &[u8]) -> Option<Model> {
    let operators = op_registry!(
        Add,
        Cast,
        Conv,
        ConvTranspose,
        GlobalAveragePool,
        HardSwish,
        MaxPool,
        Mul,
        Pad,
        Relu,
        Resize,
        Sigmoid
    );
    ModelOptions::with_ops(operators).load(file.to_vec()).ok()
}

/// A thread of rayon's that waits for another pool starts on the next photo meanwhile, and would
/// then wait for the memory that it holds itself. A plain thread only waits.
fn off_the_pool<T: Send>(work: impl FnOnce() -> Option<T> + Send) -> Option<T> {
    if cfg!(target_family = "wasm") {
        return work();
    }
    std::thread::scope(|scope| scope.spawn(work).join().ok().flatten())
}

//! The progress bars of this process. They draw nothing unless standard error is a terminal.

use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};

pub static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// The bar of the latest download, which the studio's page shows too.
#[cfg_attr(not(any(feature = "download", feature = "studio")), expect(dead_code))]
pub static DOWNLOAD: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

pub fn spinner(message: &'static str) -> ProgressBar {
    let bar =
        ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    let bar = BARS.add(bar);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// `counts` is such as `{pos}/{len}`.
pub fn bar_style(counts: &str) -> ProgressStyle {
    ProgressStyle::with_template(&format!("{{msg}} {{bar:30}} {counts}"))
        .unwrap_or_else(|_| ProgressStyle::default_bar())
}

//! Files that lie among pictures, and that nobody means to bring.

use std::path::Path;

use super::extension;

const SYSTEM_FILES: [&str; 7] =
    ["thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", ".ds_store", ".localized", "__macosx"];

/// Whether Windows or macOS leaves a file or a folder of this name by itself.
pub fn is_system_file(name: &str) -> bool {
    name.starts_with("._")
        || name.starts_with("~$")
        || SYSTEM_FILES.contains(&name.to_lowercase().as_str())
}

/// Whether it is what Google Takeout, Apple's Photos or a photo editor exports beside the photos.
/// A video is one only as the moving part of a Live Photo, which has its photo's name.
pub fn is_sidecar(file: &Path, has_photo_of_its_name: impl FnOnce() -> bool) -> bool {
    match extension(file).as_str() {
        "json" | "aae" | "xmp" => true,
        "mov" | "mp4" | "mp" => has_photo_of_its_name(),
        _ => file.ends_with("archive_browser.html"),
    }
}

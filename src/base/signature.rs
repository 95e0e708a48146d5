//! How Roundel knows its own output, so that it never reads a card back as a symbol.

/// Roundel's own SVG and PNG files say this near their start.
pub const SIGNATURE: &str = "Drawn by Roundel";

/// In an output folder, the list of the files that Roundel wrote there: a hash, a space and a path
/// on each line.
pub const MANIFEST: &str = ".roundel/files";

/// In a folder that was unpacked from a zip, the file that says so.
pub const UNZIPPED: &str = ".roundel/unzipped";

/// In a saved zip, the folder of the mattes that models have found, each under its key.
pub const MATTES: &str = ".roundel/mattes";

//! How Roundel knows its own output, so that it never reads a card back as a symbol.

/// Roundel's own SVG and PNG files say this near their start.
pub const SIGNATURE: &str = "Drawn by Roundel";

/// In an output folder, the list of the files that Roundel wrote there: a hash, a space and a path
/// on each line.
pub const MANIFEST: &str = ".roundel/files";

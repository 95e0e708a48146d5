//! The files of the studio's page, which are built into the program.

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../assets/studio/", $name)))),*]
    };
}

const FILES: [(&str, &str); 12] = files!(
    "index.html",
    "style.css",
    "icon.svg",
    "api.js",
    "app.js",
    "dom.js",
    "editor.js",
    "gallery.js",
    "play.js",
    "print.js",
    "settings.js",
    "symbols.js"
);

/// The media type and the text of the file with this name.
pub fn file(name: &str) -> Option<(&'static str, &'static str)> {
    let (_, text) = FILES.iter().find(|(known, _)| *known == name)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript",
    };
    Some((media_type, text))
}

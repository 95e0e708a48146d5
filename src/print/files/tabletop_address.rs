//! The addresses at which Tabletop Simulator finds a deck's pictures. It takes no relative ones.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_encode, utf8_percent_encode};

/// An address that the user gives may be escaped already.
const NOT_IN_A_URL: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>');
const NOT_IN_A_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b':');
/// No host can have this name, so the game never fetches anything in place of a missing picture.
const NO_HOST: &str = "https://roundel.invalid";

/// Where a build's files will lie.
#[derive(Debug, Clone)]
pub enum Destination {
    /// In full.
    Folder(PathBuf),
    /// A page cannot know. The user then copies the pictures into the game's cache, `Mods/Images`.
    Unknown,
}

/// A picture's name in `tabletop/`, and its address.
pub struct Located {
    pub file: String,
    pub url: String,
}

/// The game keeps what it fetched from an address for ever, so an address that is not a file's has
/// the `version` of its picture in it.
pub fn locate(
    name: &str,
    host: Option<&str>,
    destination: &Destination,
    version: impl FnOnce() -> u64,
) -> Located {
    let url = match (host, destination) {
        (Some(host), _) => {
            let host = utf8_percent_encode(host.trim().trim_end_matches('/'), NOT_IN_A_URL);
            format!("{host}/{name}?v={:016x}", version())
        }
        (None, Destination::Folder(folder)) => file_url(&folder.join("tabletop").join(name)),
        (None, Destination::Unknown) => {
            let url = format!("{NO_HOST}/{:016x}/{name}", version());
            // The game's cache names a picture by the letters and digits of its address.
            let letters: String = url.chars().filter(char::is_ascii_alphanumeric).collect();
            return Located { file: format!("{letters}.png"), url };
        }
    };
    Located { file: name.to_owned(), url }
}

fn file_url(path: &Path) -> String {
    let parts = path
        .as_os_str()
        .as_encoded_bytes()
        .split(|&byte| byte == b'/' || char::from(byte) == MAIN_SEPARATOR);
    let parts: Vec<String> =
        parts.map(|part| percent_encode(part, NOT_IN_A_PATH).to_string()).collect();
    let path = parts.join("/");
    // Windows starts a full path with `\\?\`, and one on another computer with `\\?\UNC\`.
    match path.strip_prefix("//%3F/UNC/") {
        Some(shared) => format!("file://{shared}"),
        None => format!("file:///{}", path.trim_start_matches("//%3F/").trim_start_matches('/')),
    }
}

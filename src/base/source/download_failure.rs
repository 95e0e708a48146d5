//! Why a model was not downloaded. A [`Source`](super::Source) does the download, and this words it.

use std::fmt;
use std::path::PathBuf;

use super::ModelFile;
use crate::base::diagnostic::{Diagnostic, Message, Wording, message};

/// Why a download gave no model.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum DownloadFailure {
    /// `HF_HUB_OFFLINE` forbids it.
    Offline,
    /// The processor lacks the ciphers to reach this hub.
    NoCiphers(String),
    /// It was given up after so many bytes.
    Interrupted(u64, Interruption),
    /// What came is not the model.
    Altered,
    /// It cannot be saved as this file, for this reason.
    NotSaved(PathBuf, String),
}

/// What ended one request for a model.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Interruption {
    /// The hub has too many requests.
    Busy,
    /// It sent nothing for too long.
    Silent,
    /// Its answer ended early.
    Ended,
    /// It answered with this HTTP status.
    Status(String),
    /// The network's own words.
    Network(String),
}

impl DownloadFailure {
    /// The error for `file`, with the way to fetch the models by hand.
    pub fn diagnostic(self, file: &ModelFile) -> Diagnostic {
        let name = file.name;
        ModelFile::missing_because(match self {
            Self::Offline => message!("host-offline"),
            Self::NoCiphers(hub) => message!("host-no-ciphers", hub = hub),
            Self::Interrupted(0, why) => {
                message!("host-not-downloaded", name = name, why = why.message())
            }
            Self::Interrupted(bytes, why) => {
                message!(
                    "host-cut-short",
                    name = name,
                    size = bytes / 1_000_000,
                    why = why.message()
                )
            }
            Self::Altered => message!("host-altered", name = name),
            Self::NotSaved(path, why) => {
                message!("host-not-saved", name = name, path = &*path, why = why)
            }
        })
    }
}

impl Interruption {
    fn message(&self) -> Message {
        match self {
            Self::Busy => message!("host-hub-busy"),
            Self::Silent => message!("host-hub-silent"),
            Self::Ended => message!("host-hub-ended"),
            Self::Status(status) => message!("host-hub-status", status = status),
            Self::Network(text) => message!("literal", text = text),
        }
    }
}

impl fmt::Display for Interruption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::terminal().text(&self.message()))
    }
}

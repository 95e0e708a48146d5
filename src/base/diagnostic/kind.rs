//! The kinds of problem, for programs that act on them.

use serde::{Deserialize, Serialize};

/// What a [`Diagnostic`](crate::Diagnostic) is about. Match on this, and not on the message, whose
/// words may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Kind {
    /// A file, a folder, a symbol, a card or a page that was named does not exist.
    NotFound,
    /// A file is there, but cannot be opened.
    Unreadable,
    /// A file cannot be written.
    Unwritable,
    /// A file is broken or cut short.
    Damaged,
    /// A file may be sound, but is of a sort that Roundel does not read.
    Unsupported,
    /// A file was stored by a later release of Roundel.
    NewerFormat,
    /// The input is past one of the stated limits.
    TooLarge,
    /// A path leads out of the folder that it must stay in.
    OutsideFolder,
    /// A setting or an argument does not exist, or cannot have this value.
    InvalidSetting,
    /// A list of symbols or of rules is faulty.
    InvalidList,
    /// A table of cards is faulty.
    InvalidTable,
    /// A picture or an entry has nothing to see.
    Blank,
    /// No font has some of the characters.
    MissingFont,
    /// These symbols make no deck of the size that was asked for.
    NoDeck,
    /// A card does not fit the paper, or symbols or text do not fit a card.
    DoesNotFit,
    /// The card is locked.
    Locked,
    /// Something is in the way: another file, or a change that was made meanwhile.
    Conflict,
    /// A press file failed its check.
    Preflight,
    /// The input could be read in several ways, and one was chosen.
    Guessed,
    /// A file, a row, a column or a part of a picture is not used.
    Skipped,
    /// Text is drawn in another font than the one that was asked for.
    FontSubstituted,
    /// Two symbols are the same, or look alike.
    Repeated,
    /// Something would print too small, too faint or blurred, or a card nearly empty.
    HardToSee,
    /// The cards differ from those that were stored, or an edit no longer applies.
    Changed,
    /// Anything else, such as a diagnostic that a program made with `Diagnostic::new`.
    #[default]
    Other,
    /// The models for subject cut-outs cannot be had, or are not the right ones.
    NoModels,
}

//! What is to be said, before it is put into words.

use std::borrow::Cow;
use std::path::Path;

use serde::{Deserialize, Serialize};

/// The id of a message in `assets/languages`, and the values of its variables.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    /// The user's own text, a name, or another program's words.
    Text(String),
    Number(f64),
    /// A key of `deck.toml`. The page calls it by its control's label.
    Setting(String),
    Message(Box<Message>),
    /// "a, b and c".
    List(Vec<Argument>),
}

/// `message!("too-long", count = 3, word = text)`.
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::diagnostic::Message {
            id: $id.into(),
            arguments: vec![$((
                stringify!($name).into(),
                $crate::base::diagnostic::Argument::from($value),
            )),*],
        }
    };
}

/// `problem!(TooLarge, "too-long", count = 3)`: a diagnostic of that kind, whose hints are the
/// message's attributes `.hint`, `.hint2` and so on.
macro_rules! problem {
    ($kind:ident, $($message:tt)*) => {
        $crate::base::diagnostic::Diagnostic::saying(
            $crate::base::diagnostic::Kind::$kind,
            $crate::base::diagnostic::message!($($message)*),
        )
    };
}

pub(crate) use {message, problem};

impl Argument {
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// The first few of `texts` in quotes, each cut short, and how many more there are.
    pub fn quoted_few(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let quoted =
            |text: &str| message!("quoted", text = text.chars().take(40).collect::<String>());
        let mut items: Vec<Message> = texts.into_iter().map(|text| quoted(text.as_ref())).collect();
        if items.len() > 6 {
            let more = message!("list-more", count = items.len() - 5);
            items.splice(5.., [more]);
        }
        Self::list(items)
    }
}

macro_rules! arguments_from {
    ($($type:ty => $make:expr;)*) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                $make(value)
            }
        }
    )*};
}

arguments_from! {
    String => Self::Text;
    &String => |text: &String| Self::Text(text.clone());
    &str => |text: &str| Self::Text(text.to_owned());
    &Path => |path: &Path| Self::Text(path.display().to_string());
    f64 => Self::Number;
    usize => |count| Self::Number(count as f64);
    u64 => |count| Self::Number(count as f64);
    u32 => |count| Self::Number(f64::from(count));
    Message => |message| Self::Message(Box::new(message));
}

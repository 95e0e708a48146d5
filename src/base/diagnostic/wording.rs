//! Putting messages into words: with flags and keys for a terminal, and with controls for the page.
//!
//! In a language's file, the attribute `.page` takes the place of a message's text on the page, and
//! `.page-hint` that of its `.hint`. One that is `{""}` leaves the hint out there.
//! `{ SETTING("card.gap") }` is that key in a terminal, and its control's label on the page.

use std::fmt;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::message::{Argument, Message, message};
use crate::base::data;

static TERMINAL: LazyLock<Wording> = LazyLock::new(|| Wording::new("en", false));

type Bundle = FluentBundle<Arc<FluentResource>>;

/// One language, for one kind of reader.
pub struct Wording {
    /// The language's own messages, and then the English ones.
    bundles: Vec<Bundle>,
    is_for_page: bool,
}

impl Wording {
    pub fn terminal() -> &'static Self {
        &TERMINAL
    }

    /// `code` is one of the bundled languages.
    pub fn page(code: &str) -> Self {
        Self::new(code, true)
    }

    fn new(code: &str, is_for_page: bool) -> Self {
        let codes = if code == "en" { &[code][..] } else { &[code, "en"] };
        let bundles = codes.iter().map(|code| {
            let resource = FluentResource::try_new(data::language(code).to_owned());
            let resource = Arc::new(resource.unwrap_or_else(|(sound_part, _)| sound_part));
            let labels = is_for_page.then(|| bundle(code, &resource));
            let mut own = bundle(code, &resource);
            let _ = own.add_function("SETTING", move |values, _| match values.first() {
                Some(FluentValue::String(key)) => setting(labels.as_ref(), key).into(),
                _ => FluentValue::Error,
            });
            own
        });
        Self { bundles: bundles.collect(), is_for_page }
    }

    pub fn text(&self, message: &Message) -> String {
        let for_page = self.is_for_page.then(|| self.part(message, Some("page"))).flatten();
        for_page.or_else(|| self.part(message, None)).unwrap_or_else(|| message.id.to_string())
    }

    /// The hints that are attributes of the message. One that only places its `$problem` has that
    /// problem's hints.
    pub fn hints(&self, message: &Message) -> Vec<String> {
        if let Some((_, Argument::Message(inner))) =
            message.arguments.iter().find(|(name, _)| name == "problem")
        {
            return self.hints(inner);
        }
        let hint = |name: &str| {
            let page = format!("page-{name}");
            let for_page = self.is_for_page.then(|| self.part(message, Some(&page))).flatten();
            for_page.or_else(|| self.part(message, Some(name)))
        };
        ["hint", "hint2", "hint3"].into_iter().filter_map(hint).collect()
    }

    /// The first language that has the message gives all of its parts.
    fn part(&self, message: &Message, attribute: Option<&str>) -> Option<String> {
        let mut bundles = self.bundles.iter();
        let (bundle, found) = bundles.find_map(|it| Some((it, it.get_message(&message.id)?)))?;
        let pattern = match attribute {
            Some(name) => found.get_attribute(name)?.value(),
            None => found.value()?,
        };
        let values = message.arguments.iter().map(|(name, value)| (&**name, self.value(value)));
        let values = FluentArgs::from_iter(values);
        Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }

    fn value(&self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Number(number) if number.fract() == 0.0 => (*number).into(),
            other => self.written(other).into(),
        }
    }

    fn written(&self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => {
                number.to_string().replace('.', &self.text(&message!("decimal-mark")))
            }
            Argument::Setting(key) => {
                setting(self.bundles.first().filter(|_| self.is_for_page), key)
            }
            Argument::Message(inner) => self.text(inner),
            Argument::List(items) => {
                let mut items: Vec<String> = items.iter().map(|item| self.written(item)).collect();
                match items.pop() {
                    Some(last) if !items.is_empty() => {
                        self.text(&message!("list-and", first = items.join(", "), last = last))
                    }
                    last => last.unwrap_or_default(),
                }
            }
        }
    }
}

/// For a terminal. This lets a message travel inside an `io::Error`.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&TERMINAL.text(self))
    }
}

impl std::error::Error for Message {}

fn bundle(code: &str, resource: &Arc<FluentResource>) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(Arc::clone(resource));
    bundle
}

/// The label of a key's control in quotes, if there are `labels` and it has one, or else the key.
fn setting(labels: Option<&Bundle>, key: &str) -> String {
    let label = || {
        let labels = labels?;
        let text = |id: &str, values: &FluentArgs<'_>| {
            let pattern = labels.get_message(id)?.value()?;
            Some(labels.format_pattern(pattern, Some(values), &mut Vec::new()).into_owned())
        };
        let label = text(&format!("ui-setting-{}", key.replace('.', "-")), &FluentArgs::new())?;
        text("ui-quoted", &FluentArgs::from_iter([("text", label)]))
    };
    label().unwrap_or_else(|| key.to_owned())
}

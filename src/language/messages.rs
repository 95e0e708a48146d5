//! One language's messages, read from a file in Fluent's syntax (projectfluent.org).

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::bundled;
use super::limit::{check_depth, check_lengths};
use crate::base::diagnostic::{Argument, Diagnostic, Error, Result, Warned, problem};
use crate::base::geometry::for_reading;
use crate::base::source::encoding::Expected;
use crate::base::source::{self, MB, Source};

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::bundled("en"));

/// A message that it lacks is in English.
#[derive(Clone)]
pub struct Language {
    code: String,
    bundle: Arc<FluentBundle<FluentResource>>,
}

// The bundle only caches plural rules behind a lock, so a panic leaves nothing half done. `Project`
// holds a language, and has been released with both traits.
impl UnwindSafe for Language {}
impl RefUnwindSafe for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code)
    }
}

impl Language {
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    pub fn bundled(code: &str) -> Self {
        let resource = FluentResource::try_new(bundled::file(code).to_owned());
        Self::new(code, resource.unwrap_or_else(|(sound_part, _)| sound_part))
    }

    /// The user's own. The file's name, such as `it.ftl`, says which plurals it has.
    pub fn read(source: &dyn Source, path: &Path) -> Result<Warned<Self>> {
        let Warned { value: text, mut warnings } =
            source::read_text(source, path, MB, "a-language", Expected::AnyLanguage)?;
        check_depth(&text).map_err(|problem| problem.in_file(path))?;
        let resource = match FluentResource::try_new(text.clone()) {
            Ok(resource) => resource,
            Err((_, faults)) => {
                let problem =
                    problem!(Damaged, "language-not-fluent", cause = faults[0].to_string());
                return Err(problem.in_file(path).at(&text, faults[0].pos.clone()).into());
            }
        };
        check_lengths(&resource, names(&text)).map_err(|problem| problem.in_file(path))?;
        let code = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = Self::new(&code, resource);
        let faults = language.faults(&text).into_iter().map(|problem| problem.in_file(path));
        Error::unless_empty(faults.collect())?;
        let lacking = language.lacking();
        if !lacking.is_empty() {
            let names = Argument::quoted_few(lacking);
            warnings.push(problem!(Skipped, "language-lacks", names = names).in_file(path));
        }
        Ok(Warned::new(language, warnings))
    }

    fn new(code: &str, resource: FluentResource) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self { code: code.to_owned(), bundle: Arc::new(bundle) }
    }

    pub fn is_english(&self) -> bool {
        self.code == "en"
    }

    pub fn text(&self, name: &str) -> String {
        self.with(name, [])
    }

    /// A message with values for its variables.
    pub fn with<const N: usize>(&self, name: &str, values: [(&str, FluentValue<'_>); N]) -> String {
        let values = FluentArgs::from_iter(values);
        let text = self.own(name, &values).or_else(|| ENGLISH.own(name, &values));
        text.unwrap_or_else(|| name.to_owned())
    }

    /// A number with this many decimals, and the language's decimal mark.
    pub fn number(&self, number: f64, decimals: usize) -> FluentValue<'static> {
        format!("{number:.decimals$}").replace('.', &self.text("decimal-mark")).into()
    }

    /// A length in mm, with only the decimals that it needs.
    pub fn length(&self, mm: f64) -> FluentValue<'static> {
        for_reading(mm).to_string().replace('.', &self.text("decimal-mark")).into()
    }

    /// The file's own name for it, such as `emoji-1f34e`, or else Unicode's. `None` in English,
    /// where the lists of emoji have names already.
    pub fn emoji_name(&self, emoji: &str) -> Option<String> {
        let points = emoji.chars().filter(|&c| c != '\u{fe0f}');
        let name: String = points.map(|c| format!("-{:x}", u32::from(c))).collect();
        let own = self.own(&format!("emoji{name}"), &FluentArgs::new());
        own.or_else(|| {
            Some(bundled::emoji_name(emoji, &self.code).filter(|_| !self.is_english())?.into())
        })
    }

    /// Every message with sample values, for finding the fonts that they need.
    pub fn sample(&self) -> String {
        let values = sample_values(1);
        let texts: Vec<String> =
            english_names().filter_map(|name| self.own(name, &values)).collect();
        texts.join(" ").replace('\n', " ")
    }

    fn own(&self, name: &str, values: &FluentArgs<'_>) -> Option<String> {
        let pattern = self.bundle.get_message(name)?.value()?;
        Some(unwrapped(&self.bundle.format_pattern(pattern, Some(values), &mut Vec::new())))
    }

    fn lacking(&self) -> Vec<&'static str> {
        english_names().filter(|name| !self.bundle.has_message(name)).collect()
    }

    /// A problem for each printed message that names a variable or a message that does not exist.
    fn faults(&self, text: &str) -> Vec<Diagnostic> {
        let mut problems = Vec::new();
        let printed: Vec<&str> = english_names().collect();
        let is_printed = |name: &str| name.starts_with("emoji-") || printed.contains(&name);
        for (line, name) in names(text).filter(|(_, name)| is_printed(name)) {
            let Some(pattern) = self.bundle.get_message(name).and_then(|found| found.value())
            else {
                continue;
            };
            let mut faults = Vec::new();
            for count in [1, 2, 5] {
                self.bundle.format_pattern(pattern, Some(&sample_values(count)), &mut faults);
            }
            problems.extend(faults.first().map(|fault| {
                problem!(Damaged, "language-faulty-message", name = name, cause = fault.to_string())
                    .on_line(line)
            }));
        }
        problems
    }
}

/// The lines of a message run on, and a blank one starts a new line.
fn unwrapped(text: &str) -> String {
    let lines: Vec<String> = text.split("\n\n").map(|line| line.replace('\n', " ")).collect();
    lines.join("\n")
}

/// The name of each message in a file, with its line.
fn names(file: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts = (1..).zip(file.lines()).filter(|(_, line)| line.starts_with(char::is_alphabetic));
    starts.filter_map(|(number, line)| Some((number, line.split_once('=')?.0.trim())))
}

fn english_names() -> impl Iterator<Item = &'static str> {
    names(bundled::file("en")).map(|(_, name)| name)
}

/// Every variable that an English message has, each with this value.
fn sample_values(value: usize) -> FluentArgs<'static> {
    let after_signs = bundled::file("en").split('$').skip(1);
    let variables = after_signs.filter_map(|rest| rest.split(' ').next());
    variables.map(|variable| (variable, value)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_message() {
        for code in bundled::CODES {
            let file = bundled::file(code);
            let resource = FluentResource::try_new(file.to_owned()).expect(code);
            assert_eq!(check_lengths(&resource, names(file)), Ok(()), "{code}");
            let language = Language::bundled(code);
            assert_eq!(language.lacking(), [""; 0], "{code} lacks these");
            assert_eq!(language.faults(file), [], "{code}");
            for (_, name) in names(file).filter(|(_, name)| !name.starts_with("emoji-")) {
                assert!(ENGLISH.bundle.has_message(name), "only {code} has {name}");
            }
        }
    }

    #[test]
    fn counts_take_their_plurals() {
        let russian = Language::bundled("ru");
        let cards = [21, 3, 57].map(|count| russian.with("cards", [("count", count.into())]));
        assert_eq!(cards, ["21 карта", "3 карты", "57 карт"]);
    }
}

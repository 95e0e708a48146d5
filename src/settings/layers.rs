//! Putting the layers together: defaults, a template, the difficulty, a theme, a file and flags.
//! The later wins.

use std::path::Path;

use serde_json::{Value, json};

use super::bundled::THEME_NAMES;
use super::choices::{BackDesign, Difficulty, WordStyle};
use super::keys::{Settings, key};
use super::named::Named;
use super::value_type::ValueType;
use super::values::{Origin, Values};
use super::{implied, parse, shop, template, theme};
use crate::base::diagnostic::{Error, Result, Warned, problem};
use crate::base::source::{self, Source};

/// What is given beside the input.
#[derive(Debug, Clone, Default)]
pub struct Overrides {
    pub template: Option<String>,
    /// Keys and values, as after `--set`.
    pub flags: Vec<(String, String)>,
}

/// The settings of a `deck.toml`, or with no `file`, the defaults.
pub fn from_file(
    source: &dyn Source,
    file: Option<&Path>,
    overrides: &Overrides,
) -> Result<Warned<Settings>> {
    let own = match file {
        Some(file) => parse::file(source, file),
        None => Ok(Warned::clean(Values::default())),
    };
    let (own, flags) = Error::both(own, parse::flags(&overrides.flags))?;
    let chosen = with_word_rotation(own.value.under(flags.clone()));
    let mut base = parse::defaults().under(template(overrides, &chosen)?);
    if let Some(level) = difficulty(&chosen)? {
        base = level.over(base);
    }
    let mut warnings = own.warnings;
    let unthemed = base.clone().under(chosen.clone());
    let mut theme = theme(source, &unthemed)?.warn_into(&mut warnings);
    // The plainest theme leaves the title to any font or weight that has been chosen.
    let fonts = [key::symbols::font, key::back::font_weight];
    let has_own_type = fonts.into_iter().any(|key| chosen.is_chosen(key))
        || base.get(None, key::back::font).is_some();
    if has_own_type && unthemed.typed::<Named>(None, key::theme)?.name == THEME_NAMES[0] {
        theme.remove(key::back::font);
    }
    Ok(Warned::new(finish(base.under(theme).under(chosen), &flags)?, warnings))
}

/// The settings that the `deck.json` at `file` records. Their paths start from `folder`.
///
/// It holds every setting, so here a template, and another difficulty or theme, go on top of them.
pub fn from_stored(
    source: &dyn Source,
    stored: &Value,
    file: &Path,
    folder: &Path,
    overrides: &Overrides,
) -> Result<Settings> {
    let flags = with_word_rotation(parse::flags(&overrides.flags)?);
    let template = template(overrides, &flags)?;
    let mut stored = parse::json(stored, file, folder)?;
    if flags.get(None, key::theme).is_some()
        && let Ok(former) = theme(source, &stored)
    {
        stored = stored.without(&former.value);
    }
    // Another ink brings its own design of the back.
    if flags.get(None, key::print::ink).is_some()
        && stored.typed::<Option<BackDesign>>(None, key::back::design)? == Some(BackDesign::Full)
    {
        stored.remove(key::back::design);
    }
    let theme = theme(source, &flags)?.value;
    let mut base = parse::defaults().under(stored).under(template);
    let as_built = difficulty(&base)?;
    if let Some(level) = difficulty(&flags)?.filter(|&level| Some(level) != as_built) {
        base = level.over(base);
    }
    finish(base.under(theme).under(flags.clone()), &flags)
}

fn finish(mut values: Values, flags: &Values) -> Result<Settings> {
    shop::take_sheet(&mut values, flags);
    implied::fill_in(&mut values);
    Settings::new(values)
}

/// `settings` with the `defaults` of the stored deck in `file` in the place of Roundel's own.
pub fn with_defaults(settings: Settings, defaults: &Value, file: &Path) -> Result<Settings> {
    let defaults = parse::json(defaults, file, source::folder_of(file))?;
    let mut values = settings.values.clone();
    for key in Settings::keys() {
        let is_free = if key.has_default {
            !settings.is_chosen(key)
        } else {
            values.get(None, key).is_none()
        };
        if let Some(default) = defaults.get(None, key).filter(|_| is_free) {
            values.insert(None, key, default.value.clone(), Origin::Roundel);
        }
    }
    Ok(Settings { title: settings.title, ..Settings::new(values)? })
}

/// `settings` for a deck that is mostly words. The usual ratio of sizes would leave some too small
/// to read.
pub fn for_reading(settings: Settings) -> Result<Settings> {
    let ratio = key::layout::size_ratio;
    if settings.words.style == WordStyle::Plain || !settings.is_default(ratio) {
        return Ok(settings);
    }
    with_defaults(settings, &json!({ "layout": { "size_ratio": 1.4 } }), Path::new(""))
}

/// The user's own `layout.rotation` holds for words too, unless they have chosen one for those.
fn with_word_rotation(mut chosen: Values) -> Values {
    if let Some(own) = chosen.get(None, key::layout::rotation).cloned()
        && chosen.get(None, key::words::rotation).is_none()
    {
        chosen.insert(None, key::words::rotation, own.value, Origin::Roundel);
    }
    chosen
}

/// Whether this template says how many symbols a card has, which a difficulty would overrule.
pub fn template_sizes_cards(name: &str) -> bool {
    parse::template(name).is_ok_and(|it| it.get(None, key::deck::symbols_per_card).is_some())
}

fn difficulty(values: &Values) -> Result<Option<Difficulty>> {
    values.typed(None, key::difficulty)
}

/// What the theme among the `chosen` values sets.
fn theme(source: &dyn Source, chosen: &Values) -> Result<Warned<Values>> {
    let Some(named) = chosen.typed(None, key::theme)? else {
        return Ok(Warned::clean(Values::default()));
    };
    let is_missing = |named: &Named| named.file().is_some_and(|file| source.entry(file).is_err());
    if let Some(written) = chosen.get(None, key::theme).filter(|_| is_missing(&named)) {
        let problem = problem!(NotFound, "theme-not-found", path = named.path.as_path());
        return Err(written.origin.blame(problem).into());
    }
    let Warned { value: theme, warnings } = theme::read(source, &named)?;
    Ok(Warned::new(theme.values, warnings))
}

/// The settings for a `deck.json` in `folder`, as nested JSON.
pub fn to_stored(settings: &Settings, source: &dyn Source, folder: &Path) -> Value {
    let mut json = Value::Null;
    for key in Settings::keys().filter(|key| key.is_stored) {
        let file = match key.takes {
            ValueType::Named([]) => {
                settings.named(key).and_then(|font| Some(font.file_in(source)?.to_owned()))
            }
            _ => settings.path(key),
        };
        let value = match file {
            Some(file) => {
                Some(source::relative(&source.resolve(&file), &source.resolve(folder)).into())
            }
            None if key.takes == ValueType::Path => None,
            None => settings.values.get(None, key).map(|written| written.value.clone()),
        };
        if let Some(value) = value {
            *key.name.split('.').fold(&mut json, |table, part| &mut table[part]) = value;
        }
    }
    json
}

/// The template that the request names, or else the one among the `chosen` values, and on top of it
/// what `print.economy` sets.
fn template(overrides: &Overrides, chosen: &Values) -> Result<Values> {
    let requested = overrides.template.clone().filter(|name| !name.is_empty());
    let values = match requested.or(chosen.typed(None, key::template)?) {
        Some(name) => parse::template(&name)?,
        None => Values::default(),
    };
    let is_for_press = values.is_on(key::print::press) || chosen.is_on(key::print::press);
    if chosen.is_on(key::print::economy) && !is_for_press {
        return Ok(values.under(parse::template(template::HOME)?));
    }
    Ok(values)
}

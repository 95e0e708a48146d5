//! A print shop's sheets, which owe nothing to the printer at home.

use super::definition::Key;
use super::keys::{Settings, key};
use super::layers::Overrides;
use super::template;
use super::values::Values;
use crate::base::diagnostic::Diagnostic;

/// Each key of `[shop]`, and the key of `[sheet]` whose place it takes.
const SHOP_KEYS: [(Key, Key); 3] = [
    (key::shop::paper, key::sheet::paper),
    (key::shop::duplex, key::sheet::duplex),
    (key::shop::back_offset, key::sheet::back_offset),
];

/// For a press, gives `values` what the user has set under `[shop]`. The `flags` still win.
pub(super) fn take_sheet(values: &mut Values, flags: &Values) {
    if !values.is_on(key::print::press) {
        return;
    }
    for (shop, sheet) in SHOP_KEYS {
        if let Some(own) = values.get(None, shop).cloned()
            && values.is_chosen(shop)
            && flags.get(None, sheet).is_none()
        {
            values.insert(None, sheet, own.value, own.origin);
        }
    }
}

/// What turns a deck with these settings into a print shop's files. The sheet is that of `[shop]`,
/// and the user's other values stay.
pub fn print_shop_overrides(settings: &Settings) -> Result<Overrides, Diagnostic> {
    const NAME: &str = "print-shop";
    let mut flags = template::assignments(NAME)?;
    flags.retain(|(name, _)| name == key::print::press.name || !settings.is_name_chosen(name));
    flags.push((key::print::economy.name.to_owned(), "false".to_owned()));
    for (shop, sheet) in SHOP_KEYS {
        let value = settings.values.get(None, shop).map(|written| written.value.to_string());
        flags.extend(value.map(|value| (sheet.name.to_owned(), value)));
    }
    let is_for_home = settings.template.as_deref() == Some(template::HOME);
    Ok(Overrides { template: is_for_home.then(|| NAME.to_owned()), flags })
}

//! Custom properties, and `var()`.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::sheet::Declaration;
use super::syntax::{DEEPEST, Piece, pieces, quoted};

/// Variables that name each other twice could double in length at each step.
const LONGEST: usize = 10_000;
/// It is inherited as a variable is, and chooses a side of `light-dark()`.
const SCHEME: &str = "color-scheme";

/// The CSS variables that one element declares, and those that it inherits.
#[derive(Default)]
pub struct CustomProperties {
    /// `None` for one that is declared, but has no valid value.
    own: HashMap<String, Option<String>>,
    inherited: Option<Rc<CustomProperties>>,
}

impl CustomProperties {
    /// Of `declarations`, the last of each name wins.
    pub fn new(declarations: &[&Declaration], inherited: &Rc<Self>) -> Rc<Self> {
        let mut waiting: BTreeMap<&str, &str> = BTreeMap::new();
        for Declaration { name, value, .. } in declarations {
            if name.starts_with("--") || name == SCHEME {
                waiting.insert(name, value);
            }
        }
        waiting.retain(|_, value| !matches!(*value, "inherit" | "unset"));
        // Most schemes that files name change nothing.
        if !inherited.is_dark() {
            waiting.retain(|name, value| *name != SCHEME || is_only_dark(value));
        }
        if waiting.is_empty() {
            return Rc::clone(inherited);
        }
        let mut variables = Self { own: HashMap::new(), inherited: Some(Rc::clone(inherited)) };
        while let Some((&name, _)) = waiting.first_key_value() {
            variables.define(name, &mut waiting, 0);
        }
        Rc::new(variables)
    }

    /// Gives `name` its value, after those among `waiting` that it names.
    fn define(&mut self, name: &str, waiting: &mut BTreeMap<&str, &str>, depth: usize) {
        let Some(value) = waiting.remove(name) else { return };
        // A variable that comes to name itself finds this.
        self.own.insert(name.to_owned(), None);
        let mut look_up = |other: &str, depth: usize| {
            self.define(other, waiting, depth);
            self.get(other).map(str::to_owned)
        };
        let value = substitute(value, &mut look_up, depth).filter(|value| value != "initial");
        self.own.insert(name.to_owned(), value);
    }

    fn get(&self, name: &str) -> Option<&str> {
        match self.own.get(name) {
            Some(value) => value.as_deref(),
            None => self.inherited.as_ref()?.get(name),
        }
    }

    /// The length of the values that this element declares.
    pub fn own_bytes(&self) -> usize {
        self.own.values().flatten().map(String::len).sum()
    }

    /// Whether the dark scheme is the only one that the element allows.
    pub fn is_dark(&self) -> bool {
        self.get(SCHEME).is_some_and(is_only_dark)
    }

    /// `value` with every `var()` replaced. `None` if one has no value and no fallback.
    pub fn fill_in(&self, value: &str) -> Option<String> {
        substitute(value, &mut |name, _| self.get(name).map(str::to_owned), 0)
    }
}

fn is_only_dark(schemes: &str) -> bool {
    schemes.contains("dark") && !schemes.contains("light")
}

pub fn names_a_variable(value: &str) -> bool {
    value.as_bytes().windows(4).any(|word| word.eq_ignore_ascii_case(b"var("))
}

/// Gives a variable's value, from its name and the depth at which it is asked for.
type LookUp<'a> = dyn FnMut(&str, usize) -> Option<String> + 'a;

fn substitute(value: &str, look_up: &mut LookUp<'_>, depth: usize) -> Option<String> {
    if !names_a_variable(value) {
        return Some(value.to_owned()).filter(|value| value.len() <= LONGEST);
    }
    if depth > DEEPEST {
        return None;
    }
    let mut result = String::new();
    for piece in pieces(value) {
        result += &match piece {
            Piece::Function { name, arguments } if name == "var" => {
                variable(arguments, look_up, depth + 1)?
            }
            Piece::Function { name, arguments } => {
                format!("{name}({})", substitute(arguments, look_up, depth + 1)?)
            }
            Piece::Url(url) => format!("url({})", quoted(&url)),
            Piece::Other(text) => text.to_owned(),
        };
        if result.len() > LONGEST {
            return None;
        }
    }
    Some(result)
}

/// The value of `var(--name)` or `var(--name, fallback)`.
fn variable(arguments: &str, look_up: &mut LookUp<'_>, depth: usize) -> Option<String> {
    match arguments.split_once(',') {
        Some((name, fallback)) => {
            look_up(name.trim(), depth).or_else(|| substitute(fallback.trim(), look_up, depth))
        }
        None => look_up(arguments, depth),
    }
}

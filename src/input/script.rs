//! Superscripts and subscripts, which a file gives as formatting, as characters: 2³, H₂O.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Characters, and their raised forms in the same order.
const RAISED: [&str; 2] = [
    "0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVWβγδθφχ",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵝᵞᵟᶿᵠᵡ",
];
const LOWERED: [&str; 2] =
    ["0123456789+-−–=()aehijklmnoprstuvxβγρφχ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓᵦᵧᵨᵩᵪ"];
/// These mean the same at any height.
const UNCHANGED: &str = "®©™°ºª*'′″†";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Script {
    #[default]
    Baseline,
    Superscript,
    Subscript,
}

/// Text in runs, each at one height.
#[derive(Debug, Clone, Default)]
pub struct RichText(Vec<(Script, String)>);

impl RichText {
    pub fn new(script: Script, text: &str) -> Self {
        Self(vec![(script, text.to_owned())])
    }

    pub fn push(&mut self, script: Script, text: &str) {
        match self.0.last_mut() {
            Some((last, run)) if *last == script => *run += text,
            _ => self.0.push((script, text.to_owned())),
        }
    }

    /// A run that Unicode cannot raise or lower is spelt as on a calculator: `2^(0.5)`, `v_y`.
    pub fn to_plain(&self) -> String {
        let plain = |(script, run): &(Script, String)| {
            shifted(*script, run).unwrap_or_else(|| spelt_out(*script, run))
        };
        self.0.iter().map(plain).collect()
    }

    /// Whether [`Self::to_plain`] needs no `^` or `_`.
    pub fn has_unicode_form(&self) -> bool {
        self.0.iter().all(|(script, run)| shifted(*script, run).is_some())
    }
}

fn shifted(script: Script, run: &str) -> Option<String> {
    let [plain, forms] = match script {
        Script::Baseline => return Some(run.to_owned()),
        Script::Superscript => RAISED,
        Script::Subscript => LOWERED,
    };
    let form = |c: char| {
        let stays = c.is_whitespace() || is_combining_mark(c) || UNCHANGED.contains(c);
        let pair = plain.chars().zip(forms.chars()).find(|&(from, to)| c == from || c == to);
        pair.map(|(_, to)| to).or(stays.then_some(c))
    };
    // The accent of "2ème" goes on a raised e.
    run.nfd().map(form).collect()
}

fn spelt_out(script: Script, run: &str) -> String {
    let sign = if script == Script::Superscript { '^' } else { '_' };
    let (text, space) = run.split_at(run.trim_end().len());
    if text.chars().count() == 1 {
        format!("{sign}{run}")
    } else {
        format!("{sign}({text}){space}")
    }
}

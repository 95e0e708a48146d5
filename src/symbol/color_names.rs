//! Telling the names of colours, in the five bundled languages.

/// The stems of a language's names, and the endings that they take.
const NAMES: [(&str, &[&str]); 5] = [
    (
        "red orange yellow green blue purple violet pink brown black white grey gray turquoise \
         indigo beige gold silver",
        &[""],
    ),
    (
        "rouge orange jaune vert bleu violet violette mauve rose marron brun noir blanc blanche gris",
        &["", "e", "s", "es"],
    ),
    (
        "rot gelb grün blau lila violett rosa braun schwarz weiß weiss grau türkis",
        &["", "e", "er", "es", "en", "em"],
    ),
    (
        "rojo roja naranja amarillo amarilla verde azul azules morado morada violeta rosa rosado \
         rosada marrón marrones negro negra blanco blanca gris celeste",
        &["", "s"],
    ),
    (
        "красн оранжев жёлт желт зелён зелен голуб син фиолетов розов коричнев чёрн черн бел сер",
        &["ый", "ий", "ой", "ая", "яя", "ое", "ее", "ые", "ие"],
    ),
];

/// Whether any word of `text` is one, as in "red", "hellblau" or "la voiture verte".
pub fn names_a_color(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
    words.any(|word| {
        let word = word.trim_start_matches("hell").trim_start_matches("dunkel");
        NAMES.iter().any(|(stems, endings)| {
            stems
                .split(' ')
                .filter_map(|stem| word.strip_prefix(stem))
                .any(|it| endings.contains(&it))
        })
    })
}

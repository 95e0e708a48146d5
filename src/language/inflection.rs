//! From a noun as a teacher lists it to the word that a dictionary has.

/// Small letters, with one kind of apostrophe and of "ё".
pub fn plain(text: &str) -> String {
    text.trim().to_lowercase().replace('’', "'").replace('ё', "е").replace('œ', "oe")
}

/// `noun` is [`plain`].
pub fn without_article<'a>(noun: &'a str, language: &str) -> &'a str {
    let articles = match language {
        "en" => "the |a |an |some ",
        "fr" => "le |la |les |l'|un |une |des |du |de la |de l'",
        "de" => "der |die |das |ein |eine ",
        "es" => "el |la |los |las |un |una |unos |unas ",
        _ => return noun,
    };
    articles.split('|').find_map(|article| noun.strip_prefix(article)).map_or(noun, str::trim_start)
}

/// What `noun` would be the plural of, the likeliest first. Most of them are no words. Endings that
/// as often make another noun are left out, as in "Fischer" or "банка".
pub fn singulars(noun: &str, language: &str) -> Vec<String> {
    let endings = match language {
        "en" => "s> ches>ch shes>sh sses>ss xes>x oes>o uses>us ies>y ves>f ves>fe men>man",
        "fr" => "s> aux>au oux>ou eux>eu aux>al",
        "de" => "n> en> e> s> se> innen>in",
        "es" => "s> es> ces>z ones>ón ines>ín anes>án uses>ús",
        "ru" => "ы>а ы> ки>ка ги>га хи>ха ши>ша и>я и>ь ки>к ги>г хи>х жи>ж чи>ч и>й",
        _ => "",
    };
    let replaced = |rule: &str| {
        let (plural, singular) = rule.split_once('>')?;
        Some(
            noun.strip_suffix(plural).filter(|stem| stem.chars().count() > 1)?.to_owned()
                + singular,
        )
    };
    let mut singulars: Vec<String> = endings.split(' ').filter_map(replaced).collect();
    if let Some(at) = noun.rfind(['ä', 'ö', 'ü']).filter(|_| language == "de") {
        let vowel = noun[at..at + 2].replace('ä', "a").replace('ö', "o").replace('ü', "u");
        let bare = [&noun[..at], &vowel, &noun[at + 2..]].concat();
        singulars.extend(
            ["", "e", "er"].iter().filter_map(|it| bare.strip_suffix(it)).map(String::from),
        );
    }
    singulars
}

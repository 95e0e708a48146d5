//! The faces of a split photo, which format 1 knew only by their numbers.
//!
//! Its detector saw only faces that look at the camera. So that each name stays with its face, as
//! many are kept as it had, and those are the clearest.

use serde::Deserialize;

use crate::base::progress::{Progress, ready};
use crate::picture::in_reading_order;
use crate::stored::format::StoredDeck;
use crate::stored::json::{FORMAT, JsonFile};
use crate::symbol::{GroupPhoto, Groups, Loading, Pictures, Symbol};

#[derive(Deserialize)]
struct Ids {
    symbols: Vec<String>,
}

/// For a `deck.edits.json` and an earlier `build`. A later format has its groups, and gives none.
pub fn groups(
    edits: Option<&JsonFile>,
    build: Option<&StoredDeck>,
    listed: &[Symbol],
    pictures: &Pictures<'_>,
) -> Loading<Groups> {
    let settings = pictures.settings;
    let ids = match (edits.filter(|file| file.format < FORMAT), build) {
        (Some(file), _) => file.parse::<Ids>()?.symbols,
        (None, Some(deck)) if deck.groups.is_empty() => {
            deck.symbols.iter().map(|symbol| symbol.id.clone()).collect()
        }
        _ => Vec::new(),
    };
    let mut groups = Groups::new();
    for (name, own) in settings.pictures.iter().filter(|(_, own)| own.split == Some(true)) {
        let photo = listed.iter().find(|symbol| symbol.answers_to(name));
        let Some((id, path)) = photo.and_then(|it| Some((&it.id, it.file()?))) else { continue };
        let number =
            |face: &String| face.strip_prefix(id)?.strip_prefix('#')?.parse::<usize>().ok();
        let dealt: Vec<usize> = ids.iter().filter_map(number).collect();
        if dealt.is_empty() {
            continue;
        }
        let excluded: Vec<usize> = settings.symbols.exclude.iter().filter_map(number).collect();
        let named = settings.pictures.iter().filter_map(|(face, _)| number(face));
        let least = dealt.len() + excluded.len();
        let count = dealt.into_iter().chain(excluded).chain(named).fold(least, usize::max);
        let Some((mut faces, hash)) = ready!(pictures.search_for_faces(path, own.crop)?) else {
            continue;
        };
        faces.sort_by(|a, b| b.clarity.total_cmp(&a.clarity));
        let faces =
            in_reading_order(faces.iter().take(count).map(|it| it.rect).collect(), |it| *it);
        groups
            .insert(id.clone(), GroupPhoto { hash: format!("{hash:016x}"), crop: own.crop, faces });
    }
    Ok(Progress::Done(groups))
}

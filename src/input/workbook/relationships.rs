//! How the parts of an `.xlsx` refer to each other.

use std::collections::BTreeMap;

use super::archive::{self, Archive};
use super::xml::map_elements;
use crate::base::diagnostic::Diagnostic;

/// The type and the target of each link from one part, by its id. Links out of the zip are left out.
pub struct Relationships(BTreeMap<String, (String, String)>);

impl Relationships {
    /// The package's own are those of the part "".
    pub fn of(archive: &mut Archive<'_>, part: &str) -> Result<Self, Diagnostic> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let xml = archive::text(archive, &format!("{folder}_rels/{name}.rels"))?;
        let links = map_elements(&xml, "Relationship", |link| {
            let target = archive::resolve(archive, folder, link.attribute("Target")?)?;
            let kind = link.attribute("Type")?.rsplit('/').next()?.to_owned();
            Some((link.attribute("Id")?.to_owned(), (kind, target)))
        })?;
        Ok(Self(links.into_iter().flatten().collect()))
    }

    pub fn with_id(&self, id: Option<&str>) -> Option<String> {
        self.0.get(id?).map(|(_, target)| target.clone())
    }

    /// The part whose type ends with this word, such as `styles`, or "" if there is none.
    pub fn of_type(&self, word: &str) -> &str {
        let link = self.0.values().find(|(kind, _)| kind.eq_ignore_ascii_case(word));
        link.map_or("", |(_, target)| target)
    }
}

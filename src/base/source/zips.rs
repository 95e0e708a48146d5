//! Paths that run through a zip, such as `family.zip/tom.jpg` or `words.xlsx/xl/media/image1.png`.
//! Nothing is unpacked, so no copy of a photo is left behind.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::zip_file::{MOST_ZIPPED_BYTES, ZipFolder};
use super::{Entry, Source, extension, read};
use crate::base::diagnostic::Diagnostic;
use crate::base::lock::locked;

/// The zips that have been opened, by their paths.
#[derive(Debug, Default)]
pub struct Zips(Mutex<BTreeMap<PathBuf, Arc<ZipFolder>>>);

impl Zips {
    pub fn open(&self, source: &dyn Source, zip: &Path) -> Result<Arc<ZipFolder>, Diagnostic> {
        if let Some(known) = locked(&self.0).get(zip) {
            return Ok(Arc::clone(known));
        }
        let file = read(source, zip, MOST_ZIPPED_BYTES, "a-zip")?;
        let folder = Arc::new(ZipFolder::open(file).map_err(|problem| problem.in_file(zip))?);
        locked(&self.0).insert(zip.to_owned(), Arc::clone(&folder));
        Ok(folder)
    }

    /// The innermost zip that `path` runs through, and the rest of the path. A `.zip` that has been
    /// opened is a folder from then on, while a workbook stays a file.
    pub fn holding<'p>(
        &self,
        source: &dyn Source,
        path: &'p Path,
    ) -> io::Result<Option<(Arc<ZipFolder>, &'p Path)>> {
        for start in path.ancestors() {
            let rest = path.strip_prefix(start).unwrap_or(path);
            let may_hold = match extension(start).as_str() {
                "zip" if locked(&self.0).contains_key(start) => true,
                "zip" | "xlsx" | "xlsm" | "ods" if start != path => {
                    matches!(source.entry(start), Ok(Entry::File { .. }))
                }
                _ => false,
            };
            if may_hold {
                let zip = self.open(source, start);
                return Ok(Some((
                    zip.map_err(|problem| io::Error::other(problem.cause().clone()))?,
                    rest,
                )));
            }
        }
        Ok(None)
    }
}

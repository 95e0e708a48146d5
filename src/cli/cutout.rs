//! `roundel cutout`.

use std::path::{Path, PathBuf};

use roundel::{Diagnostic, Kind, Project, Request, Result};

use super::output::{CUTOUTS, OutputFolder};
use super::{report, save, zipped};
use crate::host::{Host, progress};

pub fn run(
    inputs: &[PathBuf],
    out: &Path,
    uncropped: bool,
    settings: &[(String, String)],
) -> Result<()> {
    let bar = progress::spinner("Cutting out the pictures");
    let project = open(inputs, settings)?;
    let count = project.symbols().iter().filter(|symbol| !symbol.is_excluded()).count();
    if count == 0 {
        let problem = Diagnostic::of(Kind::NotFound, "there are no pictures here");
        return Err(problem.in_file(&inputs[0]).hint("name pictures, or a folder of them").into());
    }
    let output = OutputFolder::open(out, CUTOUTS)?;
    let mut warnings =
        project.cutouts(&Host, uncropped, |name, bytes| output.stage(name, &bytes))?;
    warnings.extend(output.commit(false, &save::inputs(&project))?.warnings);
    bar.finish_and_clear();
    report::warnings(&warnings);
    report::result(&format!(
        "Wrote {count} cut-out{} in {}. Check them in {}.",
        if count == 1 { "" } else { "s" },
        out.display(),
        out.join("contact-sheet.png").display()
    ))
}

/// One input may be whatever `build` takes. Otherwise they are pictures.
fn open(inputs: &[PathBuf], settings: &[(String, String)]) -> Result<Project> {
    let request =
        settings.iter().fold(Request::new(), |request, (key, value)| request.set(key, value));
    if let [only] = inputs {
        match Project::open(&Host, &request.clone().input(zipped::changed_copy_or_itself(only))) {
            Err(error) if error.diagnostics()[0].kind() == Kind::Unsupported => {}
            opened => return opened,
        }
    }
    Project::open(&Host, &inputs.iter().fold(request, Request::picture_file))
}

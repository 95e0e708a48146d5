//! The lessons that the page offers.

use serde::Serialize;

use super::job::Job;
use super::word_list::array;
use crate::base::diagnostic::Result;
use crate::base::progress::{Progress, ready};
use crate::base::source::Memory;
use crate::deck::{Cache, Project, Request};
use crate::input::lesson;
use crate::print::{Format, Page};
use crate::settings::{self, LESSON_NAMES, Overrides, key};
use crate::symbol::Precision;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    /// Of its template too.
    name: &'static str,
    parts: Vec<&'static str>,
    /// The parts that its template has.
    usual: Vec<String>,
}

pub fn all() -> Result<Vec<Lesson>> {
    let described = |&name: &&'static str| {
        let overrides = Overrides { template: Some(name.to_owned()), flags: Vec::new() };
        let usual = settings::from_file(&Memory::new(), None, &overrides)?.value.symbols.parts;
        Ok(Lesson { name, parts: lesson::parts(name), usual })
    };
    LESSON_NAMES.iter().map(described).collect()
}

/// A card of these `parts` of a lesson, in the language of the user's `project`.
pub fn card(
    name: &str,
    parts: &[String],
    project: Option<&Project>,
) -> Result<Progress<Vec<u8>, Job>> {
    let language = project.map(|it| &it.0.settings.language).filter(|it| it.file().is_none());
    let request = Request::new()
        .template(name)
        .set(key::symbols::parts.name, array(parts))
        .set(key::language.name, language.map_or("en", |it| &it.name));
    let (source, cache) = (Memory::new(), Cache::handing_out_jobs());
    let lesson = ready!(Project::open_with(&source, &request, &cache)?);
    let deck = ready!(lesson.load(&source, &cache, Precision::Rough)?);
    deck.render(Page::Draft(0), Format::ScreenSvg).map(Progress::Done)
}

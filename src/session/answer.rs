//! [`Session`], which leads each call to its answer.

use std::path::Path;

use serde_json::{Value, json};

use super::call::{Call, Reply};
use super::change::{self, Outcome};
use super::document::Document;
use super::job::JobResult;
use super::print::{self, Target};
use super::stop::{Stop, unless_waiting, wait_for};
use super::{emoji, start, state, upload};
use crate::base::diagnostic::Result;
use crate::base::source::Store;
use crate::deck::Request;
use crate::print::{Format, Page, render};

/// The studio without its page or its server. A deck's folder is the document: every change is
/// saved there at once, and can be undone.
///
/// ```
/// use roundel::{Call, MemoryStore, Reply, Request, Session};
///
/// let mut session = Session::open(MemoryStore::default(), &Request::new().input("game"))?;
/// let Reply::Json(state) = session.answer(&Call::State) else { unreachable!() };
/// assert!(state.contains(r#""revision":1"#));
/// let card = Call::Page { revision: 1, kind: "card".into(), number: 0 };
/// assert!(matches!(session.answer(&card), Reply::Svg(_)));
/// # Ok::<(), roundel::Error>(())
/// ```
pub struct Session(Document);

impl Session {
    /// For the folder, the list or the `deck.toml` that is the request's input. A folder need not
    /// exist yet. The request's settings are saved with the first change, and nothing is before it.
    ///
    /// # Errors
    /// If the studio cannot work on this input, or a setting is faulty.
    pub fn open(store: impl Store + Send + 'static, request: &Request) -> Result<Self> {
        let (workspace, pending) = start::start(Box::new(store), request)?;
        Ok(Self(Document::new(workspace, pending)))
    }

    /// The deck's folder.
    pub fn folder(&self) -> &Path {
        &self.0.workspace.folder
    }

    /// Sets the date for press files from now on, as [`Request::time`] does at the start.
    pub fn set_time(&mut self, seconds: i64) {
        self.0.workspace.time = seconds;
    }

    /// Answers `call`, or hands out the jobs that must be done first.
    pub fn call(&mut self, call: &Call) -> Reply {
        let outcome = reply(&mut self.0, call);
        if matches!(call, Call::Change(_)) && !matches!(outcome, Err(Stop::Waiting(_))) {
            self.0.workspace.cache.looks.retry_models();
        }
        match outcome {
            Ok(reply) => reply,
            Err(Stop::Waiting(jobs)) => Reply::Jobs(jobs),
            Err(Stop::NotFound) => Reply::NotFound,
            Err(Stop::Refused(error)) => Reply::Refused(
                json!({ "problems": state::problems(&self.0.workspace, error.diagnostics()) })
                    .to_string(),
            ),
        }
    }

    /// Takes in the result of a job. They may come in any order, late or twice.
    pub fn finish(&mut self, result: JobResult) {
        result.put_into(&self.0.workspace.cache);
    }

    /// Answers `call`, and runs any jobs on the spot. It never replies with jobs.
    pub fn answer(&mut self, call: &Call) -> Reply {
        loop {
            match self.call(call) {
                Reply::Jobs(jobs) => {
                    let workspace = &self.0.workspace;
                    for job in jobs {
                        let models = &workspace.cache.looks.models;
                        job.run_with(models, &*workspace.store).put_into(&workspace.cache);
                    }
                }
                reply => return reply,
            }
        }
    }
}

fn reply(document: &mut Document, call: &Call) -> Result<Reply, Stop> {
    Ok(match call {
        Call::State => {
            document.refresh()?;
            json_reply(state::state(document)?)
        }
        Call::Change(change) => json_reply(match change::change(document, change)? {
            Outcome::Done => json!({ "state": state::state(document)? }),
            Outcome::WouldLose(cards) => json!({ "wouldLose": cards }),
        }),
        Call::Upload { name, for_back, bytes } => {
            json_reply(upload::upload(document, name, *for_back, bytes)?)
        }
        Call::Emoji { name } => json_reply(emoji::search(name)),
        Call::Page { revision, kind, number } => {
            Reply::Svg(page(document, *revision, page_named(kind, *number)?)?)
        }
        Call::Placements { revision, number } => {
            let (view, workspace) = document.view_at(*revision)?;
            let deck = view.exact(workspace)?;
            wait_for(deck, deck.build().cards.search_for(*number))?;
            json_reply(state::placements(deck, *number))
        }
        Call::Symbol { revision, id, whole } => {
            let (view, workspace) = document.view_at(*revision)?;
            let project = view.project()?;
            let drawn = workspace.as_if(&view.texts, |source| {
                project.thumbnail_by_jobs(source, &workspace.cache, id, *whole)
            });
            Reply::Svg(unless_waiting(drawn)??)
        }
        Call::Printing { revision, target } => {
            let target = Target::named(target)?;
            let (view, workspace) = document.view_at(*revision)?;
            json_reply(print::how_to_print(view, workspace, target)?)
        }
        Call::File { revision, target, name } => {
            let target = Target::named(target)?;
            let (view, workspace) = document.view_at(*revision)?;
            Reply::File(print::file(view, workspace, target, name)?)
        }
    })
}

fn json_reply(value: impl Into<Value>) -> Reply {
    Reply::Json(value.into().to_string())
}

fn page_named(kind: &str, number: usize) -> Result<Page, Stop> {
    match kind {
        "card" => Ok(Page::Card(number)),
        "draft" => Ok(Page::Draft(number)),
        "back" => Ok(Page::Back(number)),
        "sheet" => Ok(Page::Sheet(number)),
        _ => Err(Stop::NotFound),
    }
}

fn page(document: &mut Document, revision: u64, page: Page) -> Result<Vec<u8>, Stop> {
    let (view, workspace) = document.view_at(revision)?;
    let deck = match page {
        Page::Draft(_) | Page::Back(_) => view.at_hand()?,
        Page::Card(_) | Page::Sheet(_) => view.exact(workspace)?,
    };
    wait_for(deck, render::searches_for(deck.build(), page))?;
    Ok(deck.render(page, Format::ScreenSvg)?)
}

//! [`Session`], which leads each call to its answer.

use std::path::Path;

use serde_json::{Value, json};

use super::action::Change;
use super::bundle::Bundle;
use super::call::{Call, Reply};
use super::change::{self, Outcome};
use super::document::Document;
use super::job::JobResult;
use super::print::{Order, Target};
use super::save::Contents;
use super::stop::{Stop, changed_meanwhile, unless_waiting, wait_for};
use super::{bring, card, emoji, list, review, start, state, upload};
use crate::base::diagnostic::Result;
use crate::base::source::Store;
use crate::deck::{Deck, Request};
use crate::input::list::ListOptions;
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
        Call::Change(change) => json_reply(changed(document, change)?),
        Call::Region { region } => json_reply(document.set_region(region)?),
        Call::Models => {
            document.workspace.cache.looks.retry_models();
            document.reload_if_broken();
            json_reply(())
        }
        Call::Emoji { name } => json_reply(emoji::search(name)),

        Call::Upload { name, for_back, bytes } => {
            json_reply(upload::upload(document, name, *for_back, bytes)?)
        }
        Call::Bring { name, bytes } => json_reply(bring::bring(document, name, bytes)?),
        Call::Attach { name, bytes } => json_reply(bring::attach(document, name, bytes)?),
        Call::Discard => json_reply(document.arrivals.discard(&document.workspace)?),
        Call::List { name, bytes, columns, header, keep_numbers } => {
            let options = ListOptions {
                header: *header,
                columns: columns.clone(),
                keep_numbers: *keep_numbers,
                expected: list::expected_encoding(document),
            };
            json_reply(list::preview(document, name, bytes, &options))
        }

        Call::Page { revision, kind, number } => {
            Reply::Svg(page(document, *revision, page_named(kind, *number)?)?)
        }
        Call::Placements { revision, number } => {
            json_reply(card::placements(with_card(document, *revision, *number)?, *number))
        }
        Call::Card { revision, number } => {
            json_reply(card::card(with_card(document, *revision, *number)?, *number)?)
        }
        Call::Symbol { revision, id, whole } => {
            let (view, workspace) = document.view_at(*revision)?;
            let project = view.project()?;
            let drawn = workspace.as_if(&view.draft, |source| {
                project.thumbnail_by_jobs(source, &workspace.cache, id, *whole)
            });
            Reply::Svg(unless_waiting(drawn)??)
        }
        Call::Theme { revision, name } => {
            let (view, workspace) = document.view_at(*revision)?;
            Reply::Svg(review::back_in_theme(view, workspace, name)?)
        }
        Call::Smallest { revision } => {
            let (view, workspace) = document.view_at(*revision)?;
            json_reply(review::smallest(view.exact(workspace)?)?)
        }
        Call::Cutout { revision, id } => {
            let (view, workspace) = document.view_at(*revision)?;
            json_reply(review::cutout(view, workspace, id)?)
        }

        Call::Printing { revision, target } => {
            json_reply(order(document, *revision, target)?.how_to_print())
        }
        Call::Order { revision, target } => {
            json_reply(order(document, *revision, target)?.summary()?)
        }
        Call::Sheet { revision, target, number } => {
            Reply::Svg(drawn(order(document, *revision, target)?.deck, Page::Sheet(*number))?)
        }
        Call::File { revision, target, name } => {
            Reply::File(order(document, *revision, target)?.file(name)?)
        }
        Call::Zip { revision, target, start } => {
            Reply::File(order(document, *revision, target)?.zip(start)?)
        }
        Call::Calibration { revision } => {
            Reply::File(document.view_at(*revision)?.0.project()?.calibration_page()?)
        }
        Call::Contents => json_reply(contents(document)?.summary()),
        Call::Save => {
            let contents = contents(document)?;
            Reply::File(Bundle::of_contents(&*document.workspace.store, contents)?.to_zip()?)
        }
    })
}

fn contents(document: &mut Document) -> Result<Contents, Stop> {
    document.refresh()?;
    let (view, workspace) = (document.view()?, &document.workspace);
    let project = view.project.as_ref().ok();
    Ok(workspace.as_if(&view.draft, |source| Contents::of(source, &workspace.folder, project))?)
}

fn changed(document: &mut Document, change: &Change) -> Result<Value, Stop> {
    match change::change(document, change)? {
        Outcome::Done(refused) => {
            let mut answer = json!({ "state": state::state(document)? });
            if !refused.is_empty() {
                answer["refused"] = state::problems(&document.workspace, &refused);
            }
            Ok(answer)
        }
        Outcome::WouldLose(cards) => Ok(json!({ "wouldLose": cards })),
        Outcome::Overtaken => Err(changed_meanwhile().into()),
    }
}

/// The deck, once this card is laid out.
fn with_card(document: &mut Document, revision: u64, number: usize) -> Result<&Deck, Stop> {
    let (view, workspace) = document.view_at(revision)?;
    let deck = view.exact(workspace)?;
    wait_for(deck, deck.build().cards.search_for(number))?;
    Ok(deck)
}

fn order<'a>(document: &'a mut Document, revision: u64, target: &str) -> Result<Order<'a>, Stop> {
    let target = Target::named(target)?;
    let (view, workspace) = document.view_at(revision)?;
    Order::new(view, workspace, target)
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
    drawn(deck, page)
}

fn drawn(deck: &Deck, page: Page) -> Result<Vec<u8>, Stop> {
    wait_for(deck, render::searches_for(deck.build(), page))?;
    Ok(deck.render(page, Format::ScreenSvg)?)
}

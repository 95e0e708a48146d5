//! The studio's addresses. They serve its own page only, and are no interface for other programs.

use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::{Path, Query, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use roundel::{Deck, Diagnostic, Error, Export, Format, Page, Project, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::action::{Change, Outcome};
use super::guard::{self, Guard};
use super::session::{Session, View};
use super::{emoji, state, upload};

type Shared = State<Arc<Session>>;

macro_rules! page_files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../assets/studio/", $name)))),*] };
}

const FILES: [(&str, &str); 12] = page_files!(
    "index.html",
    "style.css",
    "icon.svg",
    "api.js",
    "app.js",
    "dom.js",
    "editor.js",
    "gallery.js",
    "play.js",
    "print.js",
    "settings.js",
    "symbols.js"
);

/// What turns any deck into a print shop's files. A home printer's offset and close spacing do not belong in them.
const FOR_A_SHOP: [(&str, &str); 6] = [
    ("print.press", "true"),
    ("print.cut_color", "CutContour"),
    ("sheet.paper", "sra3"),
    ("sheet.marks", r#"["crop", "registration", "slug"]"#),
    ("sheet.spacing", "bleed"),
    ("sheet.back_offset", "[0, 0]"),
];

pub fn router(session: Arc<Session>, guard: Guard) -> Router {
    Router::new()
        .route("/", get(|| file(Path("index.html".to_owned()))))
        .route("/{name}", get(file))
        .route("/api/state", get(current))
        .route("/api/change", post(change))
        .route("/api/upload", post(receive))
        .route("/api/emoji", get(|Query(query): Query<Named>| async move { Json(emoji::search(&query.name)) }))
        .route("/api/{revision}/page/{kind}/{number}", get(page))
        .route("/api/{revision}/placements/{number}", get(placements))
        .route("/api/{revision}/symbol", get(symbol))
        .route("/api/{revision}/print/{target}", get(printing))
        .route("/api/{revision}/print/{target}/{name}", get(download))
        .layer(middleware::from_fn_with_state(Arc::new(guard), guard::check))
        .with_state(session)
}

#[derive(Deserialize)]
struct Named {
    name: String,
    /// The whole picture: uncropped, or for the back.
    #[serde(default)]
    whole: bool,
}

fn refusal(session: &Session, status: StatusCode, error: &Error) -> Response {
    let problems: Vec<Value> = error.diagnostics().iter().map(|problem| state::problem(session, problem)).collect();
    (status, Json(json!({ "problems": problems }))).into_response()
}

/// Runs `work` on a thread of its own, so that a slow card holds up nothing else.
async fn answer<R: IntoResponse>(
    session: Arc<Session>,
    work: impl FnOnce(&Session) -> Result<R> + Send + 'static,
) -> Response {
    let run = move || {
        work(&session)
            .map_or_else(|error| refusal(&session, StatusCode::UNPROCESSABLE_ENTITY, &error), R::into_response)
    };
    tokio::task::spawn_blocking(run)
        .await
        .unwrap_or_else(|_| (StatusCode::INTERNAL_SERVER_ERROR, "Roundel failed at this step.").into_response())
}

fn typed(kind: &'static str, bytes: Vec<u8>) -> Response {
    ([(header::CONTENT_TYPE, kind)], bytes).into_response()
}

async fn file(Path(name): Path<String>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript",
    };
    FILES
        .iter()
        .find(|(known, _)| *known == name)
        .map_or_else(|| StatusCode::NOT_FOUND.into_response(), |(_, text)| typed(kind, (*text).into()))
}

async fn current(State(session): Shared) -> Response {
    answer(session, |session| {
        let view = session.refresh(&mut session.history())?;
        Ok(Json(state::state(session, &view)))
    })
    .await
}

async fn change(State(session): Shared, Json(change): Json<Change>) -> Response {
    answer(session, move |session| {
        Ok(Json(match session.change(&change)? {
            Outcome::Done(view) => json!({ "state": state::state(session, &view) }),
            Outcome::WouldLose(cards) => json!({ "wouldLose": cards }),
        }))
    })
    .await
}

async fn receive(State(session): Shared, Query(query): Query<Named>, request: Request) -> Response {
    let declared =
        request.headers().get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    let body = if declared > Some(upload::MOST_BYTES) {
        None
    } else {
        axum::body::to_bytes(request.into_body(), upload::MOST_BYTES).await.ok()
    };
    let Some(bytes) = body else {
        return refusal(&session, StatusCode::PAYLOAD_TOO_LARGE, &upload::too_large().in_file(&query.name).into());
    };
    answer(session, move |session| Ok(Json(upload::store(session, &query.name, query.whole, &bytes)?))).await
}

async fn page(State(session): Shared, Path((revision, kind, number)): Path<(u64, String, usize)>) -> Response {
    answer(session, move |session| {
        let view = session.view(revision)?;
        let at_hand = || view.exact.get().unwrap_or(&view.rough).as_ref().map_err(Clone::clone);
        let (deck, page) = match kind.as_str() {
            "draft" => (at_hand()?, Page::Draft(number)),
            "back" => (at_hand()?, Page::Back(number)),
            "sheet" => (session.exact(&view)?, Page::Sheet(number)),
            _ => (session.exact(&view)?, Page::Card(number)),
        };
        session.view(revision)?;
        Ok(typed("image/svg+xml", deck.render(page, Format::ScreenSvg)?))
    })
    .await
}

async fn placements(State(session): Shared, Path((revision, number)): Path<(u64, usize)>) -> Response {
    answer(session, move |session| {
        let view = session.view(revision)?;
        let placed = |(name, at): (&str, roundel::Placement)| json!({ "name": name, "x": at.x, "y": at.y, "size": at.size, "angle": at.angle });
        Ok(Json(session.exact(&view)?.card(number).into_iter().flatten().map(placed).collect::<Value>()))
    })
    .await
}

async fn symbol(State(session): Shared, Path(revision): Path<u64>, Query(query): Query<Named>) -> Response {
    answer(session, move |session| {
        let view = session.view(revision)?;
        let project = view.project.as_ref().map_err(Clone::clone)?;
        Ok(typed(
            "image/svg+xml",
            project.thumbnail(&session.source(&view.texts), &session.cache, &query.name, query.whole)?,
        ))
    })
    .await
}

/// For `home` the deck is as its settings say, and so is one that is set up for a press already.
fn with_deck<T>(session: &Session, view: &View, target: &str, work: impl FnOnce(&Deck) -> Result<T>) -> Result<T> {
    let deck = session.exact(view)?;
    if target == "home"
        || deck
            .project()
            .settings()
            .iter()
            .any(|setting| setting.key == "print.press" && setting.value.as_deref() == Some("true"))
    {
        return work(deck);
    }
    let (source, request) = (
        session.source(&view.texts),
        FOR_A_SHOP.into_iter().fold(session.request(), |request, (key, value)| request.set(key, value)),
    );
    work(&Project::open(&source, &request)?.deck(&source, &session.cache)?)
}

async fn printing(State(session): Shared, Path((revision, target)): Path<(u64, String)>) -> Response {
    answer(session, move |session| {
        with_deck(session, &*session.view(revision)?, &target, |deck| {
            Ok(Json(deck.printing(deck.card_count() + deck.extra_count())))
        })
    })
    .await
}

async fn download(State(session): Shared, Path((revision, target, name)): Path<(u64, String, String)>) -> Response {
    answer(session, move |session| {
        let (view, file) = (session.view(revision)?, Mutex::new(None));
        let keep = |_: &str, bytes: Vec<u8>| {
            *file.lock().unwrap_or_else(PoisonError::into_inner) = Some(bytes);
            Ok(())
        };
        with_deck(session, &view, &target, |deck| {
            deck.export(&session.source(&view.texts), &Export::to(&session.folder).only([&name]), keep)
        })?;
        let file = file.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(typed(
            "application/octet-stream",
            file.ok_or_else(|| Diagnostic::new("this deck has no such file").in_file(name))?,
        ))
    })
    .await
}

//! The studio's addresses. Each makes one call, and its reply becomes the response.
//!
//! The page needs only `/api/call` and `/api/progress`. The others are for programs.

use std::sync::Arc;

use axum::extract::{Path, Query, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use roundel::{Call, Change, Reply};
use serde::Deserialize;
use serde_json::json;

use super::guard::{self, Guard};
use super::page;
use super::runner::Runner;

/// The most that a picture may be. A larger upload is refused unread.
const MOST_BYTES: usize = 256_000_000;
const JSON: &str = "application/json";

type Shared = State<Arc<Runner>>;

#[derive(Deserialize)]
struct Named {
    name: String,
    /// The whole picture: uncropped, or for the back.
    #[serde(default)]
    whole: bool,
}

#[derive(Deserialize)]
struct Carried {
    /// The call, if the body is its file.
    json: Option<String>,
}

pub fn router(runner: Arc<Runner>, guard: Guard) -> Router {
    Router::new()
        .route("/", get(|| file(Path("index.html".to_owned()))))
        .route("/{name}", get(file))
        .route(
            "/languages/{name}",
            get(|Path(name): Path<String>| file(Path(format!("languages/{name}")))),
        )
        .route("/api/call", post(any_call))
        .route("/api/progress", get(|State(runner): Shared| async move { Json(runner.progress()) }))
        .route("/api/state", get(state))
        .route("/api/change", post(change))
        .route("/api/upload", post(upload))
        .route("/api/emoji", get(emoji))
        .route("/api/{revision}/page/{kind}/{number}", get(drawn_page))
        .route("/api/{revision}/placements/{number}", get(placements))
        .route("/api/{revision}/symbol", get(symbol))
        .route("/api/{revision}/print/{target}", get(printing))
        .route("/api/{revision}/print/{target}/{name}", get(download))
        .layer(middleware::from_fn_with_state(Arc::new(guard), guard::check))
        .with_state(runner)
}

async fn file(Path(name): Path<String>) -> Response {
    match page::file(&name) {
        Some((media_type, text)) => typed(StatusCode::OK, media_type, text),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn any_call(
    runner: Shared,
    Query(Carried { json }): Query<Carried>,
    request: Request,
) -> Response {
    let Some(body) = body(request).await else { return too_large("") };
    let call = match json {
        Some(json) => serde_json::from_str(&json).map(|call: Call| call.with_bytes(body)),
        None => serde_json::from_slice(&body),
    };
    match call {
        Ok(call) => answer(runner, call).await,
        Err(error) => {
            (StatusCode::BAD_REQUEST, format!("This is no call: {error}")).into_response()
        }
    }
}

async fn state(runner: Shared) -> Response {
    answer(runner, Call::State).await
}

async fn change(runner: Shared, Json(change): Json<Change>) -> Response {
    // Only the page can ask first. A program that sets a cut-out is like the command.
    runner.allow_download();
    answer(runner, Call::Change(change)).await
}

async fn upload(
    runner: Shared,
    Query(Named { name, whole }): Query<Named>,
    request: Request,
) -> Response {
    match body(request).await {
        Some(bytes) => answer(runner, Call::Upload { name, for_back: whole, bytes }).await,
        None => too_large(&name),
    }
}

/// `None` if it is too large.
async fn body(request: Request) -> Option<Vec<u8>> {
    let declared = request
        .headers()
        .get(header::CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    if declared > Some(MOST_BYTES) {
        return None;
    }
    axum::body::to_bytes(request.into_body(), MOST_BYTES).await.ok().map(Vec::from)
}

async fn emoji(runner: Shared, Query(Named { name, .. }): Query<Named>) -> Response {
    answer(runner, Call::Emoji { name }).await
}

async fn drawn_page(
    runner: Shared,
    Path((revision, kind, number)): Path<(u64, String, usize)>,
) -> Response {
    answer(runner, Call::Page { revision, kind, number }).await
}

async fn placements(runner: Shared, Path((revision, number)): Path<(u64, usize)>) -> Response {
    answer(runner, Call::Placements { revision, number }).await
}

async fn symbol(
    runner: Shared,
    Path(revision): Path<u64>,
    Query(Named { name, whole }): Query<Named>,
) -> Response {
    answer(runner, Call::Symbol { revision, id: name, whole }).await
}

async fn printing(runner: Shared, Path((revision, target)): Path<(u64, String)>) -> Response {
    answer(runner, Call::Printing { revision, target }).await
}

async fn download(
    runner: Shared,
    Path((revision, target, name)): Path<(u64, String, String)>,
) -> Response {
    answer(runner, Call::File { revision, target, name }).await
}

/// Makes the call on a thread of its own, so that a slow card holds up nothing else.
async fn answer(State(runner): Shared, call: Call) -> Response {
    match tokio::task::spawn_blocking(move || runner.answer(&call)).await {
        Ok(Reply::Json(text)) => typed(StatusCode::OK, JSON, text),
        Ok(Reply::Svg(file)) => typed(StatusCode::OK, "image/svg+xml", file),
        Ok(Reply::File(file)) => typed(StatusCode::OK, "application/octet-stream", file),
        Ok(Reply::Refused(text)) => typed(StatusCode::UNPROCESSABLE_ENTITY, JSON, text),
        Ok(Reply::NotFound) => StatusCode::NOT_FOUND.into_response(),
        _ => (StatusCode::INTERNAL_SERVER_ERROR, "Roundel failed at this step.").into_response(),
    }
}

fn typed(status: StatusCode, media_type: &'static str, body: impl Into<Vec<u8>>) -> Response {
    (status, [(header::CONTENT_TYPE, media_type)], body.into()).into_response()
}

fn too_large(name: &str) -> Response {
    let problem = json!({
        "message": "this file is larger than the 256 MB that a picture may be",
        "file": name,
        "line": null,
        "hints": ["save a smaller copy"],
        "symbols": [],
    });
    (StatusCode::PAYLOAD_TOO_LARGE, Json(json!({ "problems": [problem] }))).into_response()
}

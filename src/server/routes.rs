//! The studio's addresses: the files of its page, a call to the session, and the jobs' progress.

use std::sync::Arc;

use axum::extract::{Path, Query, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use roundel::{Call, Reply};
use serde::Deserialize;

use super::guard::{self, Guard};
use super::page;
use super::runner::{Caller, Runner};

/// The most that a picture may be. A larger upload is refused unread.
const MOST_BYTES: usize = 256_000_000;
const JSON: &str = "application/json";

type Shared = State<Arc<Runner>>;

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
    let [client, language] = ["roundel-client", "accept-language"].map(|name| {
        let value = request.headers().get(name);
        value.and_then(|value| value.to_str().ok()).unwrap_or_default().to_owned()
    });
    let Some(body) = body(request).await else {
        return (StatusCode::PAYLOAD_TOO_LARGE, "A file may have 256 MB at most.").into_response();
    };
    let call = match json {
        Some(json) => serde_json::from_str(&json).map(|call: Call| call.with_bytes(body)),
        None => serde_json::from_slice(&body),
    };
    match call {
        Ok(call) => answer(runner, call, Caller { client, language }).await,
        Err(error) => {
            (StatusCode::BAD_REQUEST, format!("This is no call: {error}")).into_response()
        }
    }
}

/// `None` if the body is too large.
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

/// Makes the call on a thread of its own, so that a slow card holds up nothing else.
async fn answer(State(runner): Shared, call: Call, caller: Caller) -> Response {
    match tokio::task::spawn_blocking(move || runner.answer(&call, &caller)).await {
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

//! An axum handler that turns a list of words into sheets to print. `main` calls it directly; in a
//! service, route it with `Router::new().route("/deck", post(deck))`.
//!
//!     cargo run --example web_service

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use roundel::{Deck, Export, Kind, Memory, Request};
use serde::Deserialize;

const SHEETS: &str = "sheets.pdf";

#[derive(Deserialize)]
struct Order {
    title: String,
    words: Vec<String>,
}

async fn deck(Json(order): Json<Order>) -> Response {
    // A deck takes about a second of CPU, which would hold up other requests on this thread.
    match tokio::task::spawn_blocking(move || sheets(&order)).await {
        Ok(Ok(pdf)) => ([(header::CONTENT_TYPE, "application/pdf")], pdf).into_response(),
        Ok(Err(error)) => (status(&error), error.to_string()).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

fn sheets(order: &Order) -> roundel::Result<Vec<u8>> {
    // With an empty source, nothing that a visitor types can reach the server's files.
    let no_files = Memory::new();
    let request = Request::new().words(&order.words).set("title", &order.title);
    let deck = Deck::load(&no_files, &request)?;
    let mut files = deck.files(&no_files, &Export::to("out").only([SHEETS]))?;
    Ok(files.remove(SHEETS).unwrap_or_default())
}

fn status(error: &roundel::Error) -> StatusCode {
    match error.diagnostics().first().map(roundel::Diagnostic::kind) {
        Some(Kind::TooLarge) => StatusCode::PAYLOAD_TOO_LARGE,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

fn main() -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    for words in ["red green blue", "red green"] {
        let order = Order {
            title: "Colours".to_owned(),
            words: words.split(' ').map(str::to_owned).collect(),
        };
        println!("{words}: {}", runtime.block_on(deck(Json(order))).status());
    }
    Ok(())
}

//! Who may talk to the studio: this computer's browser, on this page, with the token.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use roundel::{Diagnostic, Result};

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; \
         connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| {
            Diagnostic::new(format!("this computer gives no random numbers: {error}"))
        })?;
        Ok(Self { port, token: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    fn is_own(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port.parse() == Ok(self.port)
    }

    fn refusal(&self, request: &Request) -> Option<&'static str> {
        let header = |name| {
            request.headers().get(name).map(|value: &HeaderValue| value.to_str().unwrap_or(""))
        };
        let token = header(header::AUTHORIZATION)
            .and_then(|value| value.strip_prefix("Bearer "))
            .unwrap_or("");
        // Every byte is compared, so that the time taken tells nothing.
        let differs = token
            .bytes()
            .zip(self.token.bytes())
            .fold(token.len() ^ self.token.len(), |sum, (a, b)| sum | usize::from(a ^ b));
        if !header(header::HOST).is_some_and(|host| self.is_own(host)) {
            Some("The studio answers only at the address that it printed.")
        } else if header(header::ORIGIN).is_some_and(|origin| {
            !origin.strip_prefix("http://").is_some_and(|host| self.is_own(host))
        }) {
            Some("The studio answers only its own page.")
        } else {
            (request.uri().path().starts_with("/api/") && differs != 0)
                .then_some("Open the whole address that the studio printed, token included.")
        }
    }
}

pub async fn check(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let mut response = match guard.refusal(&request) {
        Some(why) => (StatusCode::FORBIDDEN, why).into_response(),
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

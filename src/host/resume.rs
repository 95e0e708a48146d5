//! Fetching a large file as the hub's own client does: it goes on from where a lost connection
//! stopped, and waits when the hub is busy.

use std::io::{self, Read, Write};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;
use roundel::{DownloadFailure, Interruption};
use ureq::Agent;
use ureq::http::{HeaderMap, StatusCode};

use super::progress::BARS;

/// Tries in a row that may bring nothing new.
const MOST_RETRIES: u32 = 5;
/// In seconds. The hub counts requests over five minutes.
const LONGEST_WAIT: u64 = 600;

enum Failure {
    /// Too many requests, with the seconds to wait if the hub gives them.
    Busy(Option<u64>),
    Lost(Interruption),
    Unreachable(String),
    Refused(StatusCode),
}

/// The `size` bytes at `url`.
pub fn fetch(
    agent: &Agent,
    url: &str,
    size: u64,
    bar: &ProgressBar,
) -> Result<Vec<u8>, DownloadFailure> {
    let mut bytes = Vec::with_capacity(size as usize);
    let (mut furthest, mut retries) = (0, 0);
    while let Err(failure) = fetch_rest(agent, url, size, &mut bytes, bar) {
        if bytes.len() > furthest {
            (furthest, retries) = (bytes.len(), 0);
        }
        let is_busy = matches!(failure, Failure::Busy(_));
        let (why, wait) = match failure {
            // If the hub does not say how long, five waits add up to its five minutes.
            Failure::Busy(asked) => (Interruption::Busy, Some(asked.unwrap_or(10 << retries))),
            Failure::Lost(why) => (why, Some(1)),
            // With no network at all, there is nothing to wait for.
            Failure::Unreachable(why) => {
                (Interruption::Network(why), (furthest > 0).then_some(2 << retries))
            }
            Failure::Refused(status) => (Interruption::Status(status.to_string()), None),
        };
        let Some(wait) = wait.filter(|&wait| retries < MOST_RETRIES && wait <= LONGEST_WAIT) else {
            return Err(DownloadFailure::Interrupted(furthest as u64, why));
        };
        if is_busy {
            BARS.suspend(|| drop(writeln!(io::stderr(), "Waiting {wait} s, as {why}.")));
        }
        thread::sleep(Duration::from_secs(wait));
        retries += 1;
    }
    Ok(bytes)
}

/// One request, which adds to `bytes` whatever arrives.
fn fetch_rest(
    agent: &Agent,
    url: &str,
    size: u64,
    bytes: &mut Vec<u8>,
    bar: &ProgressBar,
) -> Result<(), Failure> {
    let mut request = agent.get(url);
    if !bytes.is_empty() {
        request = request.header("range", format!("bytes={}-", bytes.len()));
    }
    let response = request.call().map_err(|error| match error {
        ureq::Error::Timeout(_) => Failure::Lost(Interruption::Silent),
        ureq::Error::Io(ref cause) if cause.kind() != io::ErrorKind::ConnectionRefused => {
            Failure::Lost(Interruption::Network(error.to_string()))
        }
        _ => Failure::Unreachable(error.to_string()),
    })?;
    match response.status() {
        StatusCode::PARTIAL_CONTENT => {}
        // A server that does not know ranges sends the whole file again.
        StatusCode::OK => bytes.clear(),
        StatusCode::TOO_MANY_REQUESTS => return Err(Failure::Busy(asked_wait(response.headers()))),
        status if status.is_server_error() => {
            return Err(Failure::Lost(Interruption::Status(status.to_string())));
        }
        status => return Err(Failure::Refused(status)),
    }
    let start = bytes.len() as u64;
    bar.set_position(start);
    let mut body = bar.wrap_read(response.into_body().into_reader()).take(size - start);
    match body.read_to_end(bytes) {
        _ if bytes.len() as u64 == size => Ok(()),
        Ok(_) => Err(Failure::Lost(Interruption::Ended)),
        Err(error) => Err(Failure::Lost(Interruption::Network(error.to_string()))),
    }
}

/// From `Retry-After: 30`, or the hub's own `RateLimit: "resolvers";r=0;t=30`.
fn asked_wait(headers: &HeaderMap) -> Option<u64> {
    let header = |name: &str| headers.get(name)?.to_str().ok();
    let in_rate_limit = || {
        let mut fields = header("ratelimit")?.split([';', ',']);
        fields.find_map(|field| field.trim().strip_prefix("t=")?.parse().ok())
    };
    header("retry-after").and_then(|seconds| seconds.parse().ok()).or_else(in_rate_limit)
}

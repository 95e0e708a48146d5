//! The studio over HTTP: a session, served on the loopback address.

mod guard;
mod models;
mod page;
mod routes;
mod runner;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::serve::ListenerExt;
use roundel::{Diagnostic, Kind, Result, Session};

use guard::Guard;
use runner::Runner;

/// A port that is open, and not yet answered.
pub struct Server {
    listener: TcpListener,
    guard: Guard,
}

impl Server {
    /// Port 0 is any free one.
    pub fn listen(port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            let why = if error.kind() == io::ErrorKind::AddrInUse {
                "it is in use".to_owned()
            } else {
                error.to_string()
            };
            Diagnostic::of(
                Kind::Conflict,
                format!("the studio cannot listen on port {port}: {why}"),
            )
            .hint("use --port 0 for any free one")
        })?;
        let guard = Guard::new(listener.local_addr().map_err(cannot_run)?.port())?;
        Ok(Self { listener, guard })
    }

    /// The page's address, with its token.
    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// Answers until the program is stopped. `clock` gives the date for press files.
    pub fn serve(self, session: Session, clock: fn() -> i64) -> Result<()> {
        let runner = Runner::new(session, clock).map_err(cannot_run)?;
        let router = routes::router(Arc::new(runner), self.guard);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(cannot_run)?;
        Ok(runtime.block_on(serve(self.listener, router)).map_err(cannot_run)?)
    }
}

async fn serve(listener: TcpListener, router: axum::Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?
        .tap_io(|stream| drop(stream.set_nodelay(true)));
    axum::serve(listener, router).await
}

fn cannot_run(error: io::Error) -> Diagnostic {
    Diagnostic::new(format!("the studio cannot run: {error}")).hint("try again")
}

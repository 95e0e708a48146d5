//! `roundel studio`: a page on the loopback address, for a deck's folder. It uses only the library's public items.

mod action;
mod draft;
mod emoji;
mod guard;
mod routes;
mod session;
mod state;
mod upload;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use roundel::{Diagnostic, Result};

use crate::cli::args::DeckArgs;
use crate::cli::report;

pub fn run(args: &DeckArgs, port: u16, open: bool) -> Result<()> {
    let session = Arc::new(session::Session::new(args)?);
    let failure = |error: std::io::Error| Diagnostic::new(format!("the studio cannot run: {error}")).hint("try again");
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let why =
            if error.kind() == std::io::ErrorKind::AddrInUse { "it is in use".to_owned() } else { error.to_string() };
        Diagnostic::new(format!("the studio cannot listen on port {port}: {why}")).hint("use --port 0 for any free one")
    })?;
    let guard = guard::Guard::new(listener.local_addr().map_err(failure)?.port())?;
    let address = guard.address();
    report::result(&address)?;
    report::aside(&format!(
        "Open that address to work on {}. Changes are saved as you go; Ctrl-C stops the studio.",
        session.folder.display()
    ));
    if open && open::that_detached(&address).is_err() {
        report::aside("No browser could be started, so copy the address into one.");
    }
    let serve = || {
        listener.set_nonblocking(true)?;
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let listener = axum::serve::ListenerExt::tap_io(tokio::net::TcpListener::from_std(listener)?, |stream| {
                drop(stream.set_nodelay(true))
            });
            axum::serve(listener, routes::router(session, guard)).await
        })
    };
    Ok(serve().map_err(failure)?)
}

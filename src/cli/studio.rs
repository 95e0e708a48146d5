//! `roundel studio`.

use roundel::{Result, Session};

use super::args::{self, DeckArgs};
use super::{report, zipped};
use crate::host::Host;
use crate::server::Server;

pub fn run(args: &DeckArgs, port: u16, open_browser: bool) -> Result<()> {
    // A deck that `roundel build` has made here may be printed already.
    let request = zipped::unpacked(args)?.request().earlier_build("out/deck.json");
    let session = Session::open(Host, &request)?;
    let server = Server::listen(port)?;
    report::result(&server.address())?;
    report::aside(&format!(
        "Open that address to work on {}. Changes are saved as you go; Ctrl-C stops the studio.",
        session.folder().display()
    ));
    if open_browser && open::that_detached(server.address()).is_err() {
        report::aside("No browser could be started, so copy the address into one.");
    }
    server.serve(session, args::now)
}

//! The clients of one session, such as a browser's tabs. They share the deck, but each has its own
//! drop and its own steps to undo.

use std::mem;

use super::document::Document;
use super::import::staging::Staging;
use super::undo::history::History;

/// Past this many, the one that has been silent longest is forgotten.
const MOST_CLIENTS: usize = 32;

#[derive(Default)]
pub struct Clients {
    /// The one whose history and staging are in the document.
    served: String,
    /// The latest last.
    others: Vec<Client>,
}

struct Client {
    name: String,
    history: History,
    staging: Staging,
    asked: (Option<Vec<u8>>, Vec<usize>),
}

pub fn serve(document: &mut Document, name: &str) {
    let Document { clients, history, staging, asked, workspace, .. } = document;
    if clients.served == name {
        return;
    }
    let next = match clients.others.iter().position(|client| client.name == name) {
        Some(at) => clients.others.remove(at),
        None => Client {
            name: name.to_owned(),
            history: History::default(),
            staging: staging.another(),
            asked: Default::default(),
        },
    };
    clients.others.push(Client {
        name: mem::replace(&mut clients.served, next.name),
        history: mem::replace(history, next.history),
        staging: mem::replace(staging, next.staging),
        asked: mem::replace(asked, next.asked),
    });
    if clients.others.len() > MOST_CLIENTS {
        let _ = clients.others.remove(0).staging.discard(workspace);
    }
}

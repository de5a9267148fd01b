//! The editor: a page in the browser, and the local server that it calls. `docs/editor.md` is its manual.
//!
//! The server keeps no document. Each call carries the text of an ordinary file, and is answered by the
//! functions that the command line uses. The page changes a [`model`] of that file, which may break any
//! rule while it is being drawn, and has it written back into the text.

mod api;
mod check;
mod drafts;
mod figure;
mod folder;
mod jobs;
mod model;
mod page;
mod play;
mod server;
mod subject;
mod welcome;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use oxhttp::ListeningServer;

use crate::{Error, Limits, Result};
use api::Api;
use folder::Folder;
use server::Server;

/// An editor that is listening.
pub(crate) struct Editor {
    url: String,
    listening: ListeningServer,
}

impl Editor {
    /// Serves the files of a folder, and opens on `file`. Port 0 takes any free one.
    pub fn start(folder: &Path, file: Option<&Path>, port: u16, limits: Limits) -> Result<Editor> {
        let folder = Folder::new(folder, limits)?;
        let first = file.map(|file| folder.name_of(file)).transpose()?;
        let api = Arc::new(Api::new(folder, first, limits));
        let token = random_token()?;
        let listen = |port: u16| {
            let server = Server::new(Arc::clone(&api), port, &token);
            Ok(Editor { url: server.url(), listening: server.listen()? })
        };
        let editor = if port == 0 { on_free_port(listen) } else { listen(port) };
        editor.map_err(|cause| Error::io(&format!("listen on port {port}"), cause.kind()))
    }

    /// The page's address, with its token.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Serves until the program is stopped.
    pub fn wait(self) -> Result<()> {
        self.listening.join().map_err(|cause| Error::io("serve the editor", cause))
    }
}

/// The HTTP crate does not say which port it was given, so one is found first. Another program may
/// take it in between.
fn on_free_port(listen: impl Fn(u16) -> io::Result<Editor>) -> io::Result<Editor> {
    const TRIES: usize = 10;
    for _ in 0..TRIES {
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        match listen(port) {
            Err(cause) if cause.kind() == io::ErrorKind::AddrInUse => {}
            outcome => return outcome,
        }
    }
    Err(io::ErrorKind::AddrInUse.into())
}

/// 128 bits from the system's secure source, in hex.
fn random_token() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|cause| Error::io("make a random token", cause))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

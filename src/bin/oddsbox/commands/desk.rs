//! `oddsbox desk`.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Result;

use crate::cli::DeskOptions;
use crate::console;
use crate::desk::Folder;
use crate::server::{DeskSite, Server, fresh_secret, links};

pub fn run(options: DeskOptions) -> Result<()> {
    let folder = Folder::open(options.folder, options.jdk)?;
    let server = Server::listen(
        SocketAddr::new(Ipv4Addr::LOCALHOST.into(), options.port.unwrap_or(0)),
        0,
    )?;
    let secret = fresh_secret()?;
    let address = links::on_this_computer(server.address()?) + &secret;
    console::print(&format!("Desk: {address}\n"))?;
    console::note("Each decision is saved as you make it. Ctrl-C closes the desk.");
    if !options.no_open {
        links::open_in_browser(address, "Desk");
    }
    server.run(DeskSite::new(secret, folder))
}

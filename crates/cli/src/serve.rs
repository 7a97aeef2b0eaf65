//! `inarow serve`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use clap::Args;
use inarow_online::Link;
use inarow_server::{Config, Limits, Server, ServerError, back_up, restore};
use inarow_support::data_folder;

use crate::error::{Error, Result, note};

/// Host games and competitions
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    inarow serve\n  \
    inarow serve --listen 0.0.0.0:7878 --data faculty-cup")]
pub(crate) struct Serve {
    /// Where to listen. 0.0.0.0:7878 lets in other machines
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:7878", value_parser = address)]
    listen: SocketAddr,
    /// Keep the database here, rather than in the platform's data folder
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// The players' address, where that is a reverse proxy's
    #[arg(long)]
    url: Option<Link>,
    /// What the window's list of hosts on the local network calls this server
    #[arg(long, default_value = "inarow server")]
    name: String,
    /// Stay off that list, as a server on loopback or with --url does
    #[arg(long, conflicts_with = "name")]
    unlisted: bool,
    /// Replace the organiser's link, and print the new one
    #[arg(long)]
    new_organiser_link: bool,
    /// Copy the database to a new file and exit. A running server is not disturbed
    #[arg(long, value_name = "FILE", conflicts_with = "new_organiser_link")]
    backup: Option<PathBuf>,
    /// Check a backup, put it in the database's place and exit. The old database is kept
    #[arg(long, value_name = "FILE", conflicts_with_all = ["new_organiser_link", "backup"])]
    restore: Option<PathBuf>,
}

/// A port alone is on loopback, and an address alone has the usual port.
fn address(text: &str) -> std::result::Result<SocketAddr, &'static str> {
    let text = text.trim();
    if let Ok(port) = text.parse::<u16>() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    } else if let Ok(ip) = text.parse::<IpAddr>() {
        return Ok((ip, Link::DEFAULT_PORT).into());
    }
    let found = text
        .to_socket_addrs()
        .ok()
        .and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("write ADDRESS:PORT, as in 0.0.0.0:7878")
}

fn failure(folder: &Path, error: ServerError) -> Error {
    match error {
        ServerError::Listen(..) => Error::Data(format!("{error}. Choose another with --listen")),
        ServerError::Damaged(_) | ServerError::ForeignLog => Error::Data(format!(
            "{}: {error}. To go back to a backup, use --restore FILE",
            folder.display()
        )),
        _ => Error::Data(format!("{}: {error}", folder.display())),
    }
}

impl Serve {
    pub(crate) fn run(self) -> Result {
        let folder = self.data.or_else(|| Some(data_folder()?.join("server")));
        let folder = folder.ok_or(Error::Usage("there is no home folder: give --data".into()))?;
        if let Some(copy) = self.backup {
            let [from, to] = [folder.display(), copy.display()];
            return back_up(&folder, &copy)
                .map_err(|cause| Error::Data(format!("cannot back up {from} to {to}: {cause}")));
        }
        if let Some(backup) = self.restore {
            let [from, to] = [backup.display(), folder.display()];
            let kept = restore(&folder, &backup)
                .map_err(|cause| Error::Data(format!("cannot restore {from} to {to}: {cause}")))?;
            note(format_args!("Restored {from} to {to}."));
            kept.inspect(|kept| note(format_args!("The old database is in {}.", kept.display())));
            return Ok(());
        }
        let config = Config {
            url: self.url.as_ref().map(Link::to_string),
            announce: (!self.unlisted && self.url.is_none()).then_some(self.name),
            new_organiser_link: self.new_organiser_link,
            ..Config::new(self.listen, Some(folder.clone()))
        };
        let server = Server::start(config).map_err(|error| failure(&folder, error))?;
        // Without the handler a signal still loses nothing, but leaves the database in two files.
        let _ = ctrlc::set_handler(server.stopper());
        // It serves on though nobody reads this.
        let _ = io::stdout().write_all(addresses(&server).as_bytes());
        advise(&server, &folder, self.url.is_some());
        server.wait().map_err(|error| failure(&folder, error))
    }
}

fn addresses(server: &Server) -> String {
    let mut text = format!("Players' address: {}\n", server.url());
    for url in server.other_urls() {
        text += &format!("  or, on another network of this machine: {url}\n");
    }
    if let Some(secret) = server.organiser_secret() {
        text += &format!("Organiser's link: {}/organiser#{secret}\n", server.url());
    }
    text
}

fn advise(server: &Server, folder: &Path, has_proxy: bool) {
    note(match server.organiser_secret() {
        Some(_) => "Open the organiser's link in a browser. Keep it safe: it is shown only once.",
        None => "The organiser's link is as before. If it is lost, add --new-organiser-link.",
    });
    if server.address().ip().is_loopback() && !has_proxy {
        let port = server.address().port();
        note(format_args!(
            "Only this machine can connect. To let others in, add --listen 0.0.0.0:{port}"
        ));
    }
    if server.is_announced() {
        note("Windows on this network list it under Online. To prevent that, add --unlisted.");
    }
    let connections = server.limits().connections;
    if connections < Limits::default().connections {
        note(format_args!(
            "The limit on open files (ulimit -n) allows {connections} connections."
        ));
    }
    note(format_args!(
        "Everything is kept in {}. Ctrl-C stops the server.",
        folder.display()
    ));
}

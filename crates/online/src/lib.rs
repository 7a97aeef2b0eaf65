//! Internal to inarow: the wire protocol and its client.

mod client;
mod discovery;
mod link;
mod name;
mod qr;
pub mod say;
pub mod secret;
pub mod socket;
mod tokens;
pub mod wire;

pub use client::{Client, Connection, Options, RemoteGame, Snapshot};
pub use discovery::{Announcer, Host, HostBrowser};
pub use link::{Link, LinkError};
pub use name::{Name, NameError};
pub use qr::{QrCode, qr_code};

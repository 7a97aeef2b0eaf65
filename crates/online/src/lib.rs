//! Internal to inarow: the wire protocol and its client.

mod client;
mod link;
mod name;
pub mod secret;
pub mod socket;
mod tokens;
pub mod wire;

pub use client::{Client, Connection, Options, RemoteGame, Snapshot};
pub use link::{Link, LinkError};
pub use name::{Name, NameError};

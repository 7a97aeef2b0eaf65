//! The server, the client and their commands, together on loopback.

mod arranging;
mod commands;
mod competitions;
mod crashes;
mod designs;
mod discovery;
mod friendly_options;
mod friends;
mod limits;
mod nuisance;
mod operation;
mod organiser;
mod readiness;
mod reversible;
mod support;
mod trust;

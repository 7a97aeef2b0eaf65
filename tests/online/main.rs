//! The server, the client and their commands, together on loopback.

mod arranging;
mod commands;
mod competitions;
mod crashes;
mod derived;
mod designs;
mod discovery;
mod fair_play;
mod friendly_options;
mod friends;
mod interruptions;
mod large_games;
mod limits;
mod migration;
mod nuisance;
mod operation;
mod organiser;
mod privacy;
mod readiness;
mod reversible;
mod reviews;
mod support;
mod trust;

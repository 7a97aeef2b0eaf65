//! What clients are shown of the other parts, each with its cache. Feeds change no other part.

mod captions;
mod document;
mod game_reports;
mod lobby;
mod news;
mod reports;

pub(crate) use captions::Captions;
pub(crate) use document::Document;

pub(crate) use lobby::LobbyFeed;
pub(crate) use news::EntrantNews;
pub(crate) use reports::{Part, ReportCache, Reports};

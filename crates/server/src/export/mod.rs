//! What can be downloaded of a competition.

mod records;
mod tables;

pub(crate) use records::records;
pub(crate) use tables::{csv, log, standings};

//! Reading and writing records.

mod examples;
mod properties;

//! Reading and writing records.

mod examples;
mod properties;
mod variations;

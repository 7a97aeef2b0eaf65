//! Reading and writing records.

mod examples;
mod foreign;
mod properties;
mod variations;

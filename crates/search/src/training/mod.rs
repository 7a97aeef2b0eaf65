//! What the training of every network shares.

mod adam;
mod quantise;

pub use adam::{Adam, AdamSettings};
pub use quantise::{dequantise, quantise, stored_weights};

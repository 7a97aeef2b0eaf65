//! Takes the place of the `inventory` crate, and collects nothing.
//!
//! Bevy's crates list every reflected type with `inventory`, and no feature turns that off. inarow
//! never reads the list, but it keeps the reflection code of about 700 types in the program.
//! Remove the `[patch]` in the root `Cargo.toml` before you use `reflect_auto_register`, or any
//! other crate that needs `inventory`.

pub use std::option::Option::None as iter;

#[macro_export]
macro_rules! collect {
    ($kind:ty) => {};
}

#[macro_export]
macro_rules! submit {
    ($entry:expr) => {};
}

//! Internal to inarow: generates the sounds and the icon.
fn main() {}

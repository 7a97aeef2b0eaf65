//! Internal to inarow: every command that needs no window.

//! Internal to inarow: search, solvers, books and levels.

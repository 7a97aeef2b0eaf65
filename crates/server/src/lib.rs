//! Internal to inarow: games and competitions online, with their storage and pages.

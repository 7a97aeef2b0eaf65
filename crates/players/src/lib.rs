//! Internal to inarow: whoever answers with a move, and the files that keep their games.

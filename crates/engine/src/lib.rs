//! Rules, notation and records for five in-a-row games.

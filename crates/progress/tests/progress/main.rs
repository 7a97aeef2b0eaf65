mod careers;
mod migration;
mod puzzles;
mod store;
mod support;
mod transfer;

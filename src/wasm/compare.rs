//! Races and experiments, for the page and its workers.

//! Lessons, for the page.

//! What each puzzle's view asks of its rules.

mod no_three;

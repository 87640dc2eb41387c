//! A position of any puzzle, for the code that serves them all.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

/// A puzzle's own type of position. It displays as it is written in a link.
pub trait PositionType: Any + fmt::Display + Send + Sync {}

impl<T: Any + fmt::Display + Send + Sync> PositionType for T {}

/// Only its own puzzle can look inside. A copy costs nothing, however large the position is.
#[derive(Clone)]
pub struct Position(Arc<dyn PositionType>);

impl Position {
    pub fn new(typed: impl PositionType) -> Self {
        // One that is hidden already stays as it is.
        (&typed as &dyn Any).downcast_ref().cloned().unwrap_or_else(|| Self(Arc::new(typed)))
    }

    pub(super) fn typed<T: PositionType>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// Whether it is the puzzle's blank start, which a link leaves out.
    pub fn is_blank(&self) -> bool {
        self.to_string().is_empty()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

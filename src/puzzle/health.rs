//! What the drone has to spend.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

/// The health a drone starts with: at least 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Health(NonZeroU32);

impl Health {
    /// `None` for 0.
    pub fn new(points: u32) -> Option<Self> {
        NonZeroU32::new(points).map(Self)
    }

    /// The least health that survives `burn`.
    pub const fn needed_for(burn: u32) -> Self {
        Self(NonZeroU32::MIN.saturating_add(burn))
    }

    /// Its points.
    pub const fn get(self) -> u32 {
        self.0.get()
    }

    /// Whether at least 1 point is left after `burn`.
    pub const fn survives(self, burn: u32) -> bool {
        burn < self.get()
    }
}

impl fmt::Display for Health {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Text that is not a health.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the health must be a whole number from 1 to 4,294,967,295")]
#[non_exhaustive]
pub struct HealthError;

impl FromStr for Health {
    type Err = HealthError;

    fn from_str(text: &str) -> Result<Self, HealthError> {
        text.trim().parse().map(Self).map_err(|_| HealthError)
    }
}

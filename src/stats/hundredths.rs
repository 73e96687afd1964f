//! Averages, kept exact.

use std::fmt;

/// A figure with two decimal places. It prints with both, and converts to `f64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hundredths(i64);

impl Hundredths {
    /// The quotient with halves rounded up. `None` if there is nothing to divide by.
    pub(super) fn ratio(dividend: i64, divisor: i64) -> Option<Self> {
        (divisor > 0).then(|| Self((200 * dividend + divisor).div_euclid(2 * divisor)))
    }
}

impl From<Hundredths> for f64 {
    fn from(Hundredths(number): Hundredths) -> Self {
        number as f64 / 100.0
    }
}

impl fmt::Display for Hundredths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.abs());
        write!(f, "{sign}{}.{:02}", size / 100, size % 100)
    }
}

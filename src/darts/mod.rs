//! Darts: the board and the rules of x01, which throw streams and cards share.

pub(crate) mod dart;
pub(crate) mod progress;
mod reach;
pub(crate) mod thrower;
mod visit;
pub(crate) mod x01;

pub use dart::{Dart, ParseDartError, Ring};
pub use visit::Visit;
pub use x01::{Rule, Rules, RulesError};

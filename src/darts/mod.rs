//! Darts: the board and the rules of x01, which throw streams and cards share.

pub(crate) mod card;
mod dart;
mod notation;
mod reach;
mod thrower;
pub(crate) mod throws;
mod visit;
mod x01;

pub use dart::Dart;
pub(crate) use visit::Visit;
pub use x01::{Rule, Rules, RulesError};

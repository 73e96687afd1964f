//! Darts, dart by dart: `T20,S5,D16,#,`.

mod evaluate;
mod findings;
mod generate;
mod habit;
mod leg;
mod misread;
mod numbering;
mod parse;
mod reader;
mod repair;
mod style;
mod tree;
mod typed;

pub use evaluate::evaluate;
pub(crate) use findings::CODES;
pub(crate) use generate::generate;
pub use leg::Leg;
pub(crate) use misread::CODES as MISREAD_CODES;
pub use parse::parse;
pub(crate) use reader::ThrowsReader;
pub(crate) use repair::{Likeness, likeness};
pub use tree::{Game, Sheet, Throw};

//! Scrabble words on an empty board: `15H BANQUET`.

mod evaluate;
mod findings;
mod generate;
mod parse;
mod reader;
mod tree;

pub use evaluate::{Scored, evaluate};
pub(crate) use findings::CODES;
pub(crate) use generate::generate;
pub use parse::parse;
pub(crate) use parse::{Resemblance, resemblance};
pub(crate) use reader::PlaysReader;
pub use tree::{Play, Sheet};

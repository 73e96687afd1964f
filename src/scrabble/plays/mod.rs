//! Scrabble words on an empty board: `15H BANQUET`.

mod evaluate;
mod findings;
mod generate;
mod listed;
mod parse;
mod reader;
mod scored;
mod tree;

pub use evaluate::evaluate;
pub(crate) use findings::CODES;
pub(crate) use generate::generate;
pub use parse::parse;
pub(crate) use parse::{Resemblance, is_misshapen, resemblance};
pub(crate) use reader::PlaysReader;
pub use scored::Scored;
pub(crate) use scored::Word;
pub use tree::{Play, Sheet};

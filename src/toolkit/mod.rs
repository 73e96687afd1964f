//! What the grammars share, for building a reader of another kind of sheet.
//!
//! Implement [`Reader`] and hand it to [`stream`]. That brings the decoding, the size limits and
//! the flat memory use of the built-in formats. [`cells`] splits a line as a typist or a
//! spreadsheet would, [`is_comment`] knows the comments, and [`digits_meant`] sees through
//! look-alike characters. `examples/bowling.rs` reads ten-pin bowling this way.

mod cells;
pub(crate) mod dice;
pub(crate) mod findings;
pub(crate) mod fixer;
pub(crate) mod lookalike;
pub(crate) mod prose;
mod reader;
mod stream;
pub(crate) mod style;
pub(crate) mod token;

pub use cells::{Cell, cells};
pub(crate) use cells::{content, is_padding};
pub use fixer::apply_fixes;
pub use lookalike::digits_meant;
pub use prose::is_comment;
pub use reader::{Block, Collected, Reader, Sink};
pub(crate) use stream::Stream;
pub use stream::stream;

pub use crate::text::Fragment;

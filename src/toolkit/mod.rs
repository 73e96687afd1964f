//! What the grammars share, for building a reader of another kind of sheet. It knows no game.
//!
//! Write a grammar of [`nom`] combinators over [`Fragment`]s, from the productions in [`token`] and
//! [`rows`]. [`recover`] and [`line()`] turn what it cannot read into nodes of the tree. Then
//! implement [`Format`], and hand its [`Pipeline`] to [`stream`]. That brings the decoding, the size
//! limits and the flat memory use of the built-in formats. `examples/bowling.rs` does all this.
//!
//! The combinators make nom 8 part of this crate's API. Use the copy that is exported here.

mod aside;
#[cfg(feature = "render")]
pub(crate) mod cases;
pub(crate) mod fixer;
mod format;
pub(crate) mod generator;
mod headings;
pub(crate) mod ledger;
pub(crate) mod lints;
pub(crate) mod lookalike;
pub(crate) mod lookup;
mod pipeline;
pub(crate) mod prose;
mod reader;
mod recovery;
pub mod rows;
pub(crate) mod saving;
pub(crate) mod search;
#[cfg(feature = "render")]
pub(crate) mod shrink;
mod stream;
pub(crate) mod style;
pub mod token;

pub use aside::{Aside, SheetEnd};
pub use fixer::apply_fixes;
pub use format::Format;
pub use headings::Headings;
pub use lookalike::digits_meant;
pub use nom;
pub use pipeline::{Pipeline, evaluate, parse};
pub use prose::is_comment;
pub use reader::{Block, Collected, Reader, Sink};
pub use recovery::{Line, Recovered, Unreadable, ended, line, recover};
pub(crate) use rows::content;
pub use rows::{Cell, cells};
pub(crate) use stream::Stream;
pub use stream::stream;
pub(crate) use token::is_padding;
pub use token::{Parsed, Production};

pub use crate::text::Fragment;

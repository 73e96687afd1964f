//! From bytes to text, and places in that text. Nothing here knows a game.

mod binary;
mod decode;
mod encoding;
mod escape;
mod fragment;
mod input;
mod source;
mod span;
mod splice;
mod tab_map;
mod team;

pub(crate) use binary::Binary;
pub(crate) use decode::{Decoder, Dropped, LIMIT, Refusal, decode};
pub(crate) use encoding::Mark;
#[cfg(feature = "render")]
pub(crate) use encoding::is_utf16;
pub use escape::escape;
#[cfg(feature = "render")]
pub(crate) use escape::is_hidden;
pub(crate) use escape::one_line;
pub use fragment::Fragment;
pub(crate) use fragment::{fold, is_space, single_spaced};
pub use source::{Location, Source};
pub use span::Span;
pub(crate) use splice::splice;
pub(crate) use tab_map::TabMap;
pub(crate) use team::team_key;

//! Any sheet, whatever its format: telling which it is, and reading, fixing or generating it.
//!
//! `formats.rs` has the one entry that each format needs.

mod detect;
mod fix;
mod formats;
mod generate;
mod layouts;
#[cfg(feature = "arbitrary")]
mod legal;
mod open;
mod options;
#[cfg(feature = "render")]
mod parts;
mod read;
mod register;
mod relay;
mod survey;
mod tab_sink;
mod tabs;
mod text_sheet;
mod unreadable;

pub use fix::{Fixes, fix};
pub use formats::{Format, FormatResult, Outcome, UnknownFormat, codes};
pub use generate::{Recipe, generate};
pub use layouts::Layout;
#[cfg(feature = "arbitrary")]
pub use legal::LegalSheet;
pub use open::{Found, OpenSheet};
pub use options::Options;
#[cfg(feature = "render")]
pub(crate) use parts::Part;
pub use read::{check, decode, read};
pub use tabs::TabUse;

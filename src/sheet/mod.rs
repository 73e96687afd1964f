//! Any sheet, whatever its format: telling which it is, and reading, fixing or generating it.
//!
//! `formats.rs` lists the formats.

mod detect;
mod fix;
mod formats;
mod generate;
mod layouts;
#[cfg(feature = "arbitrary")]
mod legal;
mod open;
mod options;
mod outcome;
#[cfg(feature = "render")]
mod parts;
mod read;
mod relay;
mod survey;
mod tab_sink;
mod tabs;
mod text_sheet;
mod unreadable;

pub use fix::{Fixes, fix};
pub use formats::{Format, UnknownFormat, codes};
pub use generate::{Recipe, generate};
pub use layouts::Layout;
#[cfg(feature = "arbitrary")]
pub use legal::LegalSheet;
pub use open::{Found, OpenSheet};
pub use options::Options;
pub use outcome::{FormatResult, Outcome};
#[cfg(feature = "render")]
pub(crate) use parts::Part;
pub use read::{check, decode, read};
pub use tabs::TabUse;

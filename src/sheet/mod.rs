//! Any sheet, whatever its format: telling which it is, and reading, fixing or generating it.

mod detect;
mod fix;
mod format;
mod generate;
mod options;
mod outcome;
mod read;

pub use fix::{Fixes, fix};
pub use format::{Format, UnknownFormat, codes};
pub use generate::{Recipe, generate};
pub use options::Options;
pub use outcome::Outcome;
pub(crate) use read::Opened;
pub use read::{check, read};

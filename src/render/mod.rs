//! Turning results and diagnostics into text, JSON, CSV and HTML. Nothing here reads a sheet or
//! touches a file, and all text from a sheet is made harmless on its way through.

pub(crate) mod csv;
pub(crate) mod diagnostics;
pub(crate) mod explain;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod season;
mod table;
pub(crate) mod text;
mod words;

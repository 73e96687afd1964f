//! Reads darts and Scrabble score sheets as people really write them, scores them, and explains
//! every mistake.
//!
//! ```
//! let mistakes = scoresheet::check("15H BANQUET 58\n01 B0X\n", &Default::default());
//!
//! let messages: Vec<&str> = mistakes.iter().map(|mistake| mistake.message.as_str()).collect();
//! assert_eq!(messages, [
//!     "`15H BANQUET` scores 57, not 58",
//!     "`01` is not a position: it has no column letter",
//!     "`B0X` has `0` in it, which is not a letter",
//! ]);
//! ```
//!
//! # The whole API
//!
//! | To | Use |
//! |---|---|
//! | Check, fix or stream a sheet of any format | [`check`], [`fix`], [`read`] with a [`Sink`] of [`Outcome`]s; [`Options`] |
//! | Know the format first, or pick sheets out of a folder | [`OpenSheet`] |
//! | See the tabs of a workbook as text | [`workbook`] |
//! | Turn saved bytes into text | [`decode`] |
//! | Go from text to a tree, and from a tree to results | `parse` and `evaluate` in [`throws`], [`card`], [`plays`], [`gcg`] and [`pad`] |
//! | Walk a tree, or reuse a combinator | `ast` and `grammar` in the same modules |
//! | Choose the game | [`darts::Rules`], [`scrabble::Equipment`] |
//! | Look into a mistake | [`Diagnostic`], its [`Code`] and [`Fix`]; [`Source`] for lines and columns; [`codes`] |
//! | Show a mistake | [`Report`], which any miette 7 handler prints |
//! | Make test sheets | [`generate`] from a [`Recipe`] |
//! | Test another scorer, and shrink a sheet that it gets wrong | `compare` |
//! | Read another kind of sheet | [`toolkit`] |
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` (default) | The `scoresheet` command, and `render` |
//! | `word-list` (default) | The English words that rank the boards of a [`pad`]: Wordnik's list, in 0.6 MB |
//! | `render` | The modules `stats`, `render` and `compare`: players' statistics; text, JSON, CSV and HTML; and testing another scorer. They need no files, threads or clock |
//! | `workbooks` (default) | Reading `.xlsx`, `.xlsm`, `.xls` and `.ods` wherever a sheet is read. It needs no files, threads or clock |
//! | `arbitrary` | `LegalSheet`, to fuzz a scorer with whole legal games, and `Arbitrary` for darts, rules and positions |
//!
//! With none of them, the library depends on neither clap nor miette's `fancy`.

#[cfg(feature = "render")]
pub mod compare;
pub mod darts;
mod diagnostic;
mod formats;
pub mod paper;
#[cfg(feature = "render")]
pub mod render;
pub mod scrabble;
mod sheet;
#[cfg(feature = "render")]
pub mod stats;
mod text;
pub mod toolkit;
pub mod workbook;

pub use diagnostic::{
    Choice, Code, Diagnostic, Edit, Examples, Figures, Findings, Fix, Label, Report, Severity,
};
pub use formats::{card, gcg, pad, plays, throws};
#[cfg(feature = "arbitrary")]
pub use sheet::LegalSheet;
pub use sheet::{
    Fixes, Format, FormatResult, Found, Layout, OpenSheet, Options, Outcome, Recipe, TabUse, UnknownFormat,
    check, codes, decode, fix, generate, read,
};
pub use text::{Location, Source, Span};
pub use toolkit::Sink;
pub use toolkit::generator::Slip;

/// Runs the Rust examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/toolkit.md")]
struct Manual;

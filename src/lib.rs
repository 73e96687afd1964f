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
//! | Go from text to a tree, and from a tree to results | `parse` and `evaluate` in [`throws`], [`card`], [`plays`] and [`gcg`] |
//! | Choose the game | [`darts::Rules`], [`scrabble::Equipment`] |
//! | Look into a mistake | [`Diagnostic`], its [`Code`] and [`Fix`]; [`Source`] for lines and columns; [`codes`] |
//! | Show a mistake | [`Report`], which any miette 7 handler prints |
//! | Make test sheets | [`generate`] from a [`Recipe`] |
//! | Read another kind of sheet | [`toolkit`] |
//!
//! The `cli` feature, which is on by default, builds the `scoresheet` command. A program that
//! needs only the library turns it off, and then depends on neither clap nor miette's `fancy`.

// Results keep what the command prints, some of which the library alone never reads.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod cli;
pub mod darts;
mod diagnostic;
mod formats;
#[cfg(feature = "cli")]
mod render;
pub mod scrabble;
mod sheet;
#[cfg(feature = "cli")]
mod stats;
mod text;
pub mod toolkit;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command;
pub use diagnostic::{Code, Diagnostic, Edit, Figures, Findings, Fix, Label, Report, Severity};
pub use formats::{card, gcg, plays, throws};
pub use sheet::{Fixes, Format, Options, Outcome, Recipe, UnknownFormat, check, codes, fix, generate, read};
pub use text::{Location, Source, Span};
pub use toolkit::Sink;
pub use toolkit::dice::Slip;

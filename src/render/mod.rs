//! Results, diagnostics and statistics as text, JSON, CSV and HTML: all that the command prints.
//!
//! Nothing here needs files, threads or a clock, and all text from a sheet is made harmless on its
//! way through. Results are written a row at a time, so a huge record costs no memory to print.
//!
//! ```
//! use scoresheet::{Options, Outcome, plays, render};
//!
//! let (scored, _) = plays::evaluate(&plays::parse("8h quiz").0, &Options::default().equipment);
//!
//! let mut out = Vec::new();
//! render::text::outcome(Outcome::from(&scored[0]), true, &mut out)?;
//! render::csv::Rows::default().outcome(Outcome::from(&scored[0]), "club.txt", &mut out)?;
//! assert_eq!(out, b"8H QUIZ 44\nfile,position,word,score\nclub.txt,8H,QUIZ,44\n");
//! # Ok::<(), std::io::Error>(())
//! ```

pub mod cells;
mod contest;
pub mod csv;
pub mod diagnostics;
pub mod diff;
pub mod explain;
pub mod html;
pub mod json;
mod pad;
pub mod season;
mod table;
pub mod text;
mod words;

pub use crate::diagnostic::{count, list};
pub use crate::text::escape;

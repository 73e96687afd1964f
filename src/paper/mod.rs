//! The reader of paper: darts cards and Scrabble pads, in whatever layout they were written.
//!
//! Paper has a few kinds of token and a few ways to arrange them, and it says most things twice. So only
//! its tokens have a [`grammar`]. The arrangement is worked out from the sheet's own arithmetic:
//!
//! 1. `record` cuts the text where the sides are named, and `line`, `labels` and `headings` prepare each line.
//! 2. `sides` deals the figures to the sides by each rule that fits, and `results` finds matches that have no turns.
//! 3. A game, in [`card`](crate::card) or [`pad`](crate::pad), tries each role that the figures could have.
//! 4. `choose` takes the reading that fits best, unless a rival comes close.
//!
//! `read` runs these steps. Nothing here knows a game's rules or its words, which it supplies as a `Game`.

pub mod ast;
mod choose;
mod dates;
pub mod grammar;
mod headings;
mod item;
mod labels;
mod lexer;
mod line;
pub(crate) mod lints;
mod messages;
mod names;
mod naming;
mod read;
mod record;
mod remainder;
pub(crate) mod results;
mod roster;
mod sides;
mod vocabulary;

pub(crate) use choose::{Fit, Reading, Refusal, Sides, choose};
pub(crate) use item::{Gap, Item, touch};
pub(crate) use line::{CommonKey, ItemLine, LineKind, Period, Setting};
pub(crate) use names::{Name, name_length};
pub(crate) use naming::NamingStyle;
pub(crate) use read::{Game, Reader};
pub(crate) use record::{Record, top_of};
pub(crate) use remainder::{Remainder, SpareKind, SpareLine, loose_figures};
pub(crate) use roster::Roster;
pub(crate) use sides::{Contest, Deal, Layout, MOST_SIDES, Part, deals};
pub(crate) use vocabulary::{Column, Cue, Phrases, Term};

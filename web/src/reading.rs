//! How a card or a pad was read, the other ways to read it, and its canonical form.

use scoresheet::card::{self, Match};
use scoresheet::pad::Positions;
use scoresheet::{Diagnostic, Options, Outcome, Source};
use serde::Serialize;

use crate::offsets::{Offsets, Range};
use crate::sink::{Event, read};

/// A sheet of many games may have as many readings and doubts. The page shows this many of each.
const MOST_SHOWN: usize = 5;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// Each different one, in words.
    read_as: Vec<String>,
    doubts: Vec<Doubt>,
    /// Whether any game has no canonical form.
    is_partial: bool,
}

/// A game that is not read until a line says how.
#[derive(Serialize)]
struct Doubt {
    /// Its first line, above which the chosen one goes.
    #[serde(flatten)]
    top: Range,
    choices: Vec<Choice>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Choice {
    read_as: String,
    line: String,
}

impl Reading {
    pub fn add_result(&mut self, outcome: Outcome<'_>) {
        self.is_partial |= !can_be_rewritten(outcome);
        let read_as = match outcome {
            Outcome::Card(played) => played.read_as(),
            Outcome::Pad(recount) => recount.read_as(),
            _ => return,
        };
        if self.read_as.len() < MOST_SHOWN && !self.read_as.iter().any(|seen| seen == read_as) {
            self.read_as.push(read_as.to_owned());
        }
    }

    pub fn add_unscored(&mut self) {
        self.is_partial = true;
    }

    pub fn add_mistake(&mut self, mistake: &Diagnostic, source: &Source, offsets: &Offsets) {
        self.is_partial |= leaves_text_unread(mistake);
        // A workbook cannot be written to, so its finding's help has to do.
        if mistake.choices.is_empty() || source.tab().is_some() || self.doubts.len() == MOST_SHOWN {
            return;
        }
        let choices = mistake
            .choices
            .iter()
            .map(|choice| Choice { read_as: choice.read_as.clone(), line: choice.line.clone() });
        self.doubts.push(Doubt { top: offsets.range(mistake.span), choices: choices.collect() });
    }
}

fn can_be_rewritten(outcome: Outcome<'_>) -> bool {
    match outcome {
        Outcome::Card(played) => played.legs_won().is_some(),
        Outcome::Pad(recount) => recount.has_totals(),
        _ => false,
    }
}

/// An error of the sheet itself, as against one of its sums, is about something that no result holds.
fn leaves_text_unread(mistake: &Diagnostic) -> bool {
    let code = mistake.code.name();
    mistake.is_error() && code.starts_with("sheet::") && code != "sheet::not-canonical"
}

/// The sheet as `convert` writes it. `None` if that would leave out a game.
pub fn canonical(text: &str, options: &Options) -> Option<String> {
    let (mut matches, mut pads, mut is_partial) = (Vec::<Match>::new(), Vec::new(), false);
    read(text.as_bytes(), options, &mut |event| match event {
        Event::Result(outcome, _) if !can_be_rewritten(outcome) => is_partial = true,
        Event::Result(Outcome::Card(played), _) => matches.push(played.clone()),
        Event::Result(Outcome::Pad(recount), _) => pads.push(recount.to_pad(Positions::Written)),
        Event::Result(..) | Event::Unscored => is_partial = true,
        Event::Mistake(mistake, _) => is_partial |= leaves_text_unread(&mistake),
    });
    Some(card::write(&matches) + &pads.join("\n")).filter(|written| !is_partial && !written.is_empty())
}

//! Telling a sheet's format from the start of its content.

use std::cell::LazyCell;

use super::Format;
use crate::formats::card::{is_first_round, is_result_sheet, starts_card};
use crate::formats::pad::{self, Sign};
use crate::formats::plays::{self, Resemblance, has_heading, holds_a_play, resemblance};
use crate::formats::throws::{Likeness, likeness};
use crate::scrabble::Position;
use crate::text::Fragment;
use crate::toolkit::rows::sep_line;
use crate::toolkit::token::{is_blank, whole};
use crate::toolkit::{cells, content, is_comment};

/// Throws and plays are told apart by this many words at most.
const WORDS_WEIGHED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detection<'a> {
    /// `is_plain` says that nothing but a score sheet would look like this.
    Sheet { format: Format, is_plain: bool },
    /// Throws and plays read equally much. This is the first line.
    Tie(Fragment<'a>),
    /// Nothing reads much of it. This is the first line.
    Prose(Fragment<'a>),
    /// Only blank lines and comments.
    Nothing,
}

pub(super) fn detect(sample: Fragment<'_>) -> Detection<'_> {
    let sure = |format| Detection::Sheet { format, is_plain: true };
    let has_results = LazyCell::new(|| is_result_sheet(sample));
    // A GCG note may hold a line of anything, so GCG is looked for first.
    if sample.lines().any(starts_gcg) {
        return sure(Format::Gcg);
    } else if is_pad(sample) && !*has_results {
        return sure(Format::Pad);
    } else if sample.lines().any(starts_card) {
        return sure(Format::Card);
    }

    let is_aside = |line| content(line).is_empty() || is_comment(line) || whole(sep_line, line).is_some();
    let mut lines = sample.lines().filter(|&line| !is_aside(line)).peekable();
    let Some(&top) = lines.peek() else { return Detection::Nothing };
    let (first, lines) = (content(top), lines.map(content));
    if has_heading(sample.starting_at(top.span().start)) {
        return sure(Format::Plays);
    }
    let (mut weights, mut words_left) = (Weights::default(), WORDS_WEIGHED);
    for line in lines {
        words_left -= weights.add(line, words_left);
        // A title is no evidence either way.
        if line == first && weights.throws.max(weights.plays) * 2 < weights.all {
            weights = Weights { has_hash: weights.has_hash, ..Weights::default() };
        }
        if words_left == 0 {
            break;
        }
    }
    let Weights { throws, plays, all, lettered_throws, ringed_throws, has_hash } = weights;
    if (!ringed_throws || throws * 2 < all) && plays * 2 <= all && *has_results {
        return sure(Format::Card);
    } else if !lettered_throws && plays * 2 <= all && sample.lines().any(is_first_round) {
        return Detection::Sheet { format: Format::Card, is_plain: false };
    }
    match throws.max(plays) {
        0 if has_hash && all == 0 => {
            Detection::Sheet { format: Format::Throws, is_plain: content(first).as_str() == "#" }
        }
        best if best * 5 < all || (all == 0 && !has_hash) => Detection::Prose(first),
        _ if throws == plays => Detection::Tie(first),
        _ if throws > plays => Detection::Sheet {
            format: Format::Throws,
            is_plain: throws * 2 >= all && (ringed_throws || (lettered_throws && has_hash)),
        },
        _ => Detection::Sheet { format: Format::Plays, is_plain: plays * 2 > all },
    }
}

/// A table of plays is a game, unless nearly all of them score as they would on an empty board.
fn is_pad(sample: Fragment<'_>) -> bool {
    match pad::sign(sample) {
        Sign::PlayTable(table, rows) => {
            let (sheet, unreadable) = plays::parse(table.as_str());
            let found = [unreadable, plays::evaluate(&sheet, &Default::default()).1].concat();
            found.iter().filter(|finding| finding.is_error()).count() * 4 > rows
        }
        sign => sign == Sign::Pad,
    }
}

/// `#player1`, or `>nick:`
fn starts_gcg(line: Fragment<'_>) -> bool {
    let words = line.trim().as_str();
    let nickname =
        words.strip_prefix('>').and_then(|rest| rest.split_once(':')).map(|(nickname, _)| nickname);
    nickname.is_some_and(|nickname| !nickname.is_empty() && !nickname.contains(is_blank))
        || words
            .get(.."#player1".len())
            .is_some_and(|tag| ["#player1", "#player2"].iter().any(|known| known.eq_ignore_ascii_case(tag)))
}

/// How much of the text each format reads: two for a word that it reads, and one for a near miss.
#[derive(Clone, Copy, Default)]
struct Weights {
    throws: usize,
    plays: usize,
    all: usize,
    lettered_throws: bool,
    /// Whether there is a throw such as `T20`. A tile file has a `B` and an `M` too.
    ringed_throws: bool,
    has_hash: bool,
}

impl Weights {
    /// Returns how many words it weighed.
    fn add(&mut self, line: Fragment<'_>, most: usize) -> usize {
        let (mut words, mut weighed, mut throws_past_a_play) = (0, 0, false);
        for word in cells(line).take(most).map(|cell| cell.text.as_str()) {
            weighed += 1;
            if word == "#" {
                self.has_hash = true;
                // Both formats close with a line of `#`, but only throws have one among other words.
                self.throws += 2 * usize::from(line.as_str() != "#");
                continue;
            }
            words += 1;
            let likeness = likeness(word);
            let is_lettered_throw = likeness == Likeness::Throw && word.starts_with(char::is_alphabetic);
            self.lettered_throws |= is_lettered_throw;
            self.ringed_throws |= is_lettered_throw && word.ends_with(|c: char| c.is_ascii_digit());
            throws_past_a_play |= is_lettered_throw && words > 2;
            self.throws += match likeness {
                Likeness::Throw => 2,
                Likeness::NearMiss => 1,
                Likeness::Prose => 0,
            };
        }
        self.all += 2 * words;
        let is_word = |word: &str| word.chars().take(40).filter(|c| c.is_alphabetic()).count() > 1;
        let is_on_board = |position: Position| position.column() <= 'O' && (1..=15).contains(&position.row());
        self.plays += match resemblance(line).filter(|_| words <= 4 && !throws_past_a_play) {
            Some(Resemblance::Play(position, Some(word)))
                if is_word(word) && (is_on_board(position) || likeness(word) == Likeness::Prose) =>
            {
                2 * words
            }
            Some(Resemblance::Play(position, word))
                if is_on_board(position) && likeness(&position.to_string()) != Likeness::Throw =>
            {
                2 * words - usize::from(word.is_some())
            }
            _ if words <= 6 && (has_heading(line) || holds_a_play(line)) => 2 * words - 1,
            Some(Resemblance::Play(_, Some(word)) | Resemblance::NearMiss(word))
                if likeness(word) == Likeness::Prose && word.contains(char::is_alphabetic) =>
            {
                words + 1
            }
            _ => 0,
        };
        weighed
    }
}

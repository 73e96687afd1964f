//! Telling a sheet's format from the start of its content.

use super::Format;
use crate::diagnostic::{Choice, Diagnostic};
use crate::formats::{card, pad};
use crate::paper::{self, Reading, Refusal};
use crate::formats::plays::{self, Resemblance, has_heading, holds_a_play, resemblance};
use crate::formats::throws::{Likeness, likeness};
use crate::scrabble::Position;
use crate::text::Fragment;
use crate::toolkit::rows::sep_line;
use crate::toolkit::token::{is_blank, whole};
use crate::toolkit::{cells, content, is_comment};

/// Throws and plays are told apart by this many words at most.
const WORDS_WEIGHED: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Detection<'a> {
    /// `is_plain` says that nothing but a score sheet would look like this.
    Sheet { format: Format, is_plain: bool },
    /// Throws and plays read equally much. This is the first line.
    Tie(Fragment<'a>),
    /// It reads as well as darts as it does as Scrabble.
    EitherGame(Vec<Choice>),
    /// Nothing reads much of it. This is the first line.
    Prose(Fragment<'a>),
    /// Only blank lines and comments.
    Nothing,
}

pub(super) fn detect(sample: Fragment<'_>) -> Detection<'_> {
    // A GCG note may hold a line of anything, so GCG is looked for first.
    if sample.lines().any(starts_gcg) {
        return Detection::Sheet { format: Format::Gcg, is_plain: true };
    }
    let (fixed, is_all_read) = fixed_format(sample);
    if is_all_read {
        return fixed;
    }
    let of_game = |format| move |reading: Reading<()>| reading.map(|()| format);
    let readings = card::first_readings(sample).into_iter().map(of_game(Format::Card));
    let mut readings = Vec::from_iter(readings.chain(pad::first_readings(sample).into_iter().map(of_game(Format::Pad))));
    let is_fixed = matches!(fixed, Detection::Sheet { is_plain: true, .. });
    // Figures that are nobody's, and that check nothing, could be anything.
    readings.retain(|reading| reading.has_sides);
    let nearest = readings.iter().max_by_key(|reading| reading.fit.worth).map(|reading| reading.draft);
    match (paper::choose(readings), &fixed) {
        (Ok(Reading { draft: Format::Pad, .. }), Detection::Sheet { format: Format::Plays, .. }) if is_play_list(sample) => fixed,
        (Ok(Reading { draft: format, .. }), _) => Detection::Sheet { format, is_plain: true },
        (Err(Refusal::NoScores), _) => fixed,
        _ if is_fixed => fixed,
        (Err(Refusal::Ambiguous(choices)), _) if choices[0].line.starts_with("game") => Detection::EitherGame(choices),
        (Err(_), _) => nearest.map_or(fixed, |format| Detection::Sheet { format, is_plain: true }),
    }
}

/// Whether it is throws or plays, and whether it holds nothing else.
fn fixed_format(sample: Fragment<'_>) -> (Detection<'_>, bool) {
    let is_aside = |line| content(line).is_empty() || is_comment(line) || whole(sep_line, line).is_some();
    let mut lines = sample.lines().filter(|&line| !is_aside(line)).peekable();
    let Some(&top) = lines.peek() else { return (Detection::Nothing, true) };
    let (first, lines) = (content(top), lines.map(content));
    if has_heading(sample.starting_at(top.span().start)) {
        return (Detection::Sheet { format: Format::Plays, is_plain: true }, false);
    }
    let mut has_title = false;
    let (mut weights, mut words_left) = (Weights::default(), WORDS_WEIGHED);
    for line in lines {
        words_left -= weights.add(line, words_left);
        // A title is no evidence either way.
        if line == first && weights.throws.max(weights.plays) * 2 < weights.all {
            has_title = true;
            weights = Weights { has_hash: weights.has_hash, ..Weights::default() };
        }
        if words_left == 0 {
            break;
        }
    }
    let Weights { throws, plays, all, lettered_throws, ringed_throws, has_hash } = weights;
    let detection = match throws.max(plays) {
        0 if has_hash && all == 0 => {
            Detection::Sheet { format: Format::Throws, is_plain: content(first).as_str() == "#" }
        }
        best if best * 5 < all || (all == 0 && !has_hash) => Detection::Prose(first),
        _ if throws == plays => Detection::Tie(first),
        // Small figures among words are a list of something else.
        _ if throws > plays && !ringed_throws && !has_hash && (throws * 5 < all * 4 || has_title) => Detection::Prose(first),
        _ if throws > plays => Detection::Sheet {
            format: Format::Throws,
            is_plain: throws * 2 >= all && (ringed_throws || (lettered_throws && has_hash)),
        },
        _ => Detection::Sheet { format: Format::Plays, is_plain: plays * 2 > all },
    };
    (detection, !has_title && throws >= all && (lettered_throws || has_hash))
}

/// Plays are a list if nearly all of them score as they would on an empty board, or if no better as a game.
fn is_play_list(sample: Fragment<'_>) -> bool {
    let errors = |found: [Vec<Diagnostic>; 2]| found.iter().flatten().filter(|finding| finding.is_error()).count();
    let (list, unreadable) = plays::parse(sample.as_str());
    let (scored, wrong) = plays::evaluate(&list, &Default::default());
    let as_list = errors([unreadable, wrong]);
    if as_list * 4 <= scored.len() && !scored.is_empty() {
        return true;
    }
    let (games, unreadable) = pad::parse(sample.as_str());
    let is_game = |game: &pad::ast::Game<'_>| game.sides.iter().any(Option::is_some) || game.entries().any(|entry| entry.total.is_some());
    !games.games().iter().any(is_game) && errors([unreadable, pad::evaluate(&games, &Default::default()).1]) > 0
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

//! Telling a sheet's format from the start of its content.

use super::Format;
use crate::diagnostic::{Choice, Diagnostic};
use crate::formats::plays::{self, Resemblance, has_heading, holds_a_play, resemblance};
use crate::formats::throws::{Likeness, likeness};
use crate::formats::{card, pad};
use crate::paper::{self, Reading, Refusal, Sides};
use crate::scrabble::Position;
use crate::text::Fragment;
use crate::toolkit::rows::sep_line;
use crate::toolkit::token::{is_blank, whole};
use crate::toolkit::{cells, content, is_comment};

/// Throws and plays are told apart by this many words at most.
const WORDS_WEIGHED: usize = 200;
/// No visit scores more than three treble 20s.
const BEST_VISIT: u16 = 180;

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
    let (fixed, weights) = fixed_format(sample);
    let Weights {
        throws, plays, all, lettered_throws, has_hash, has_title, has_scores, has_position, ..
    } = weights;
    let may_be_plays = has_position || all == 0;
    let is_all_read = (throws >= all && (lettered_throws || has_hash)) || (plays >= all && !has_scores);
    if is_all_read && !has_title && all + usize::from(has_hash) > 0 {
        return fixed;
    }
    let of_game = |format| move |reading: Reading<()>| reading.map(|()| format);
    let readings = card::PaperReader::first_readings(sample).into_iter().map(of_game(Format::Card));
    let mut readings = Vec::from_iter(
        readings.chain(pad::PaperReader::first_readings(sample).into_iter().map(of_game(Format::Pad))),
    );
    // The more of it a fixed grammar reads, the more a reading has to show.
    readings.retain(|Reading { sides, fit, draft: format, is_declared, .. }| match (&fixed, *format) {
        _ if *sides == Sides::Supposed => false,
        (Detection::Sheet { format: Format::Plays, .. }, Format::Card)
            if may_be_plays && (plays * 3 > all || all == 0) =>
        {
            *is_declared || (fit.checks > 1 && fit.faults < fit.checks && fit.turns * 12 > all)
        }
        (Detection::Sheet { format: Format::Throws, is_plain }, _) if *is_plain || throws * 10 >= all * 9 => {
            *sides == Sides::Named || (!is_plain && fit.checks > 2 && fit.faults * 4 < fit.checks)
        }
        _ => true,
    });
    let sheet = |reading: &Reading<Format>| {
        let is_plain = (reading.sides == Sides::Named && (reading.fit.worth > 0 || reading.is_declared))
            || (reading.fit.checks > 1 && reading.fit.faults * 4 <= reading.fit.checks);
        Detection::Sheet { format: reading.draft, is_plain }
    };
    let nearest = readings.iter().max_by_key(|reading| reading.fit.worth).map(sheet);
    match (paper::choose(readings), &fixed) {
        (
            Ok(Reading { draft: Format::Pad, is_declared: false, sides, .. }),
            Detection::Sheet { format: Format::Plays, .. },
        ) if (may_be_plays || sides != Sides::Named) && is_play_list(sample) => fixed,
        (Ok(reading), _) => sheet(&reading),
        (Err(Refusal::NoScores), _) | (_, Detection::Sheet { is_plain: true, .. }) => fixed,
        (Err(Refusal::Ambiguous(choices)), _) if choices[0].line.starts_with("game") => {
            Detection::EitherGame(choices)
        }
        (Err(_), _) => nearest.unwrap_or(fixed),
    }
}

/// Whether it is throws or plays, and how much of it they read.
fn fixed_format(sample: Fragment<'_>) -> (Detection<'_>, Weights) {
    let is_aside = |line| content(line).is_empty() || is_comment(line) || whole(sep_line, line).is_some();
    let mut lines = sample.lines().filter(|&line| !is_aside(line)).peekable();
    let Some(&top) = lines.peek() else { return (Detection::Nothing, Weights::default()) };
    let (first, lines) = (content(top), lines.map(content));
    if has_heading(sample.starting_at(top.span().start)) {
        return (Detection::Sheet { format: Format::Plays, is_plain: true }, Weights::default());
    }
    let (mut weights, mut words_left) = (Weights::default(), WORDS_WEIGHED);
    for line in lines {
        words_left -= weights.add(line, words_left);
        // A title is no evidence either way.
        if line == first && weights.throws.max(weights.plays) * 2 < weights.all {
            weights = Weights { has_hash: weights.has_hash, has_title: true, ..Weights::default() };
        }
        if words_left == 0 {
            break;
        }
    }
    let Weights { throws, plays, all, lettered_throws, ringed_throws, has_hash, has_title, prose, .. } =
        weights;
    let is_among_words = prose * 10 > all || has_title || (prose > 2 && throws * 4 < all * 3);
    let detection = match throws.max(plays) {
        0 if has_hash && all == 0 => {
            Detection::Sheet { format: Format::Throws, is_plain: content(first).as_str() == "#" }
        }
        best if best * 5 < all || (all == 0 && !has_hash) => Detection::Prose(first),
        _ if throws > plays && !has_hash && counts_down(sample) => Detection::Prose(first),
        _ if throws == plays => Detection::Tie(first),
        // Small figures among words are a list of something else.
        _ if throws > plays && !ringed_throws && !has_hash && is_among_words => Detection::Prose(first),
        _ if throws > plays => Detection::Sheet {
            format: Format::Throws,
            is_plain: throws * 2 >= all && (ringed_throws || (lettered_throws && has_hash)),
        },
        _ => Detection::Sheet { format: Format::Plays, is_plain: plays * 2 > all },
    };
    (detection, weights)
}

/// Whether two lines running end in falling figures that no visit scores. Those are what a player has left, which a
/// sheet of throws never says.
fn counts_down(sample: Fragment<'_>) -> bool {
    let left = |line| {
        let last = cells(content(line)).last()?.text.as_str().parse::<u16>().ok();
        last.filter(|&figure| figure > BEST_VISIT)
    };
    let figures = Vec::from_iter(sample.lines().take(WORDS_WEIGHED).map(left));
    figures.windows(2).any(|pair| pair[0] > pair[1] && pair[1].is_some())
}

/// Plays are a list if nearly all of them score as they would on an empty board, or if no better as a game.
fn is_play_list(sample: Fragment<'_>) -> bool {
    let errors =
        |found: [Vec<Diagnostic>; 2]| found.iter().flatten().filter(|finding| finding.is_error()).count();
    let (list, unreadable) = plays::parse(sample.as_str());
    let (scored, wrong) = plays::evaluate(&list, &Default::default());
    let as_list = errors([unreadable, wrong]);
    if as_list * 4 <= scored.len() && !scored.is_empty() {
        return true;
    }
    let (games, unreadable) = pad::parse(sample.as_str());
    let is_game = |game: &pad::ast::Game<'_>| {
        let plays = || game.entries().filter(|entry| entry.play().is_some());
        let is_named = game.sides.iter().any(Option::is_some)
            && (game.cells().count() > game.sides.len() || game.sides.contains(&None));
        (is_named && plays().count() * 2 > game.cells().count())
            || plays().any(|entry| entry.total.is_some())
            || game.rows().any(|row| row.cells.iter().filter_map(|cell| cell.read()?.play()).count() > 1)
    };
    let is_placed =
        |cell: &pad::ast::Cell<'_>| cell.read().and_then(|entry| entry.play()?.position).is_some();
    let may_make_board =
        games.games().iter().all(|game| game.cells().count() > 2 && game.cells().all(is_placed));
    !games.games().iter().any(is_game)
        && (!may_make_board || errors([unreadable, pad::evaluate(&games, &Default::default()).1]) > 0)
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
    /// How many words are nothing like a throw.
    prose: usize,
    lettered_throws: bool,
    /// Whether there is a throw such as `T20`. A tile file has a `B` and an `M` too.
    ringed_throws: bool,
    has_hash: bool,
    has_title: bool,
    /// Whether a line has more words than a position and a play.
    has_scores: bool,
    /// Whether a line starts with a true position, and not just a near miss.
    has_position: bool,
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
            self.prose += usize::from(likeness == Likeness::Prose);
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
        self.has_scores |= words > 2;
        let is_word = |word: &str| word.chars().take(40).filter(|c| c.is_alphabetic()).count() > 1;
        let is_on_board = |position: Position| position.column() <= 'O' && (1..=15).contains(&position.row());
        let resemblance = resemblance(line).filter(|_| words <= 4 && !throws_past_a_play);
        self.has_position |= matches!(resemblance, Some(Resemblance::Play(..))) || holds_a_play(line);
        self.plays += match resemblance {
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

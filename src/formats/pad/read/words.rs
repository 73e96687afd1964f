//! What the words round an entry's figures say: the play, the rack, and any keywords.

use super::vocabulary::{Item, ItemLine, Term};
use crate::formats::pad::ast::Play;
use crate::paper::ast::Kind;
use crate::paper::{Column, Cue, Gap};
use crate::scrabble::grid::RACK;
use crate::scrabble::{Direction, Position};
use crate::text::{Fragment, Span};

#[derive(Clone, Debug, Default)]
pub(super) struct Words<'a> {
    /// The word that was played, if any could have been.
    pub(super) play: Option<Play<'a>>,
    /// Whether that word is all there is, and is a keyword too: `OUT`, `total`.
    pub(super) is_doubtful: bool,
    pub(super) has_direction: bool,
    pub(super) rack: Option<Fragment<'a>>,
    /// The tiles that were exchanged or left.
    pub(super) tiles: Option<Fragment<'a>>,
    /// The text of what was done.
    pub(super) what: Fragment<'a>,
    /// How many words there are in all.
    pub(super) count: usize,
    terms: Vec<Term>,
    cues: Vec<Cue>,
}

impl<'a> Words<'a> {
    /// Reads the words that `lead` an entry's figures, and its `tail`. With none, they are the empty place `at`.
    pub(super) fn new(line: &ItemLine<'a>, lead: &[Item<'a>], tail: &[Item<'a>], at: Span) -> Self {
        let all = || lead.iter().chain(tail);
        let is_word = |item: &&Item<'a>| item.is_word() && position(item).is_none();
        let mut named: Vec<&Item<'a>> = lead.iter().filter(is_word).collect();
        // The word may follow its score: `44 QUIZ`, `44 for QUIZ`.
        if named.iter().all(|item| is_filler(item))
            && all().all(|item| item.term.is_none_or(|term| !is_ending(term) && term != Term::Plus))
        {
            named.extend(tail.iter().filter(is_word).filter(|item| {
                !item.is_bracketed || (item.term.is_none() && item.cue.is_none() && is_in_capitals(item))
            }));
        }
        let rack = rack(&named, lead).map(|index| named.remove(index));
        let placed = all().find_map(|item| Some((item, position(item)?)));
        let main = main_word(&named, placed.is_some());
        let others: Vec<&Item<'a>> = all()
            .filter(is_word)
            .filter(|item| [rack, main].into_iter().flatten().all(|it| it.span() != item.span()))
            .collect();
        let direction = others.iter().find_map(|item| direction(item, placed?.0));

        let keyword = main.filter(|main| {
            placed.is_none()
                && named.iter().all(|item| item.span() == main.span() || item.has_cue(Cue::Score))
        });
        let keywords = || others.iter().copied().chain(keyword);
        let mut words = Self {
            play: main.map(|main| play(line, main, placed, direction)),
            is_doubtful: keyword.is_some_and(is_keyword),
            has_direction: direction.is_some(),
            rack: rack.map(|rack| rack.text),
            tiles: None,
            what: line.body.slice(Span::at(at.start)),
            count: all().filter(is_word).count(),
            terms: keywords().filter_map(term).collect(),
            cues: keywords().filter_map(|item| item.cue).collect(),
        };
        let mut tiles = others.iter().filter(|item| is_tiles(item, named.len()));
        let exchanged =
            keywords().find(|item| item.term == Some(Term::ExchangeOf)).map(|item| item.text.split_at(1).1);
        words.tiles =
            tiles
                .next()
                .filter(|only| {
                    tiles.next().is_none()
                        && (only.text.bytes().len() > 1 || others.iter().all(|item| !item.is("I")))
                })
                .map(|item| item.text)
                .or(exchanged
                    .filter(|_| words.count <= 2 && !words.says(Term::Tiles) && !words.says(Term::Rack)));
        // `(EQ) +22`
        if matches!(named[..], [only] if only.is_bracketed && term(only).is_none()) && main.is_none() {
            words.terms.push(Term::Out);
        }
        let shown = match main {
            Some(main) => vec![
                main.span(),
                placed.map_or(main.span(), |(item, _)| item.span()),
                words.play.map_or(main.span(), |play| play.word.span()),
            ],
            None => Vec::from_iter(named.iter().map(|item| with_marks(line, item))),
        };
        if let Some((start, end)) =
            shown.iter().map(|span| span.start).min().zip(shown.iter().map(|span| span.end).max())
        {
            words.what = line.body.slice(Span::new(start, end));
        }
        words
    }

    pub(super) fn says(&self, term: Term) -> bool {
        self.terms.contains(&term)
    }

    pub(super) fn has_cue(&self, cue: Cue) -> bool {
        self.cues.contains(&cue)
    }

    pub(super) fn tells_of_ending(&self) -> bool {
        self.terms.iter().any(|&term| is_ending(term))
    }

    pub(super) fn is_scoreless(&self) -> bool {
        (self.says(Term::Pass) || self.says(Term::Exchange) || self.says(Term::ExchangeOf))
            && !(self.says(Term::ExchangeOf) && self.tells_of_ending())
    }

    /// Gives up the word as a play. In capitals it is the tiles left.
    pub(super) fn take_play_for_tiles(&mut self) {
        let word = self.play.take().map(|play| play.word).filter(|_| !self.is_doubtful);
        self.tiles = self.tiles.or(word.filter(|word| !word.as_str().contains(char::is_lowercase)));
    }

    /// Takes in a heading such as `Final scores` from a line above.
    pub(super) fn call_total(&mut self) {
        self.cues.push(Cue::Total);
        self.count += 1;
    }

    /// Whether a word was played, beyond doubt.
    pub(super) fn is_play(&self) -> bool {
        self.play.is_some() && !self.is_doubtful
    }
}

fn is_ending(term: Term) -> bool {
    matches!(term, Term::Tiles | Term::Rack | Term::Out | Term::Minus)
}

/// An item's term. `-FGV` is an exchange, and `loses` or `off` says which way the tiles count.
fn term(item: &Item<'_>) -> Option<Term> {
    match item.term {
        _ if item.sign == Some('-')
            && item.kind == Kind::Word
            && item.mark.is_none_or(|mark| mark != '-')
            && (is_in_capitals(item) || item.term.is_none()) =>
        {
            Some(Term::Exchange)
        }
        None if item.is_one_of("loses lose off") => Some(Term::Minus),
        term => term,
    }
}

fn is_keyword(item: &Item<'_>) -> bool {
    let is_of_entry =
        |term| !matches!(term, Term::Remark | Term::Direction(_) | Term::Heading(_) | Term::ChallengedOff);
    term(item).is_some_and(is_of_entry)
        || item.cue.is_some_and(|cue| {
            (cue.is_outcome() && cue != Cue::Drew) || matches!(cue, Cue::Total | Cue::Score)
        })
        || item.is_one_of("got had")
}

fn is_in_capitals(item: &Item<'_>) -> bool {
    let letters = || item.text.as_str().chars().filter(|c| c.is_alphabetic());
    letters().filter(|c| c.is_lowercase()).count() <= 2.min(letters().count().saturating_sub(2))
        && (letters().skip(1).any(char::is_uppercase) || letters().all(char::is_uppercase))
}

/// A small word of a sentence: `played`, `for`.
fn is_filler(item: &Item<'_>) -> bool {
    let is_small = item.cue.is_some()
        || matches!(item.term, Some(Term::Remark | Term::Direction(_) | Term::Heading(_) | Term::Plus))
        || item.is_one_of("put made makes laid scoring giving");
    is_small && !is_in_capitals(item)
}

fn is_tiles(item: &Item<'_>, words: usize) -> bool {
    let is_marked_off = item.sign == Some('-')
        || (item.is_bracketed && words == 1 && item.term.is_none() && item.cue.is_none());
    let may_be_tiles = item.kind == Kind::Word
        && item.text.as_str().chars().count() <= 3 * RACK
        && !item.text.as_str().contains(' ');
    may_be_tiles
        && (is_marked_off
            || (is_in_capitals(item)
                && (item.is_bracketed
                    || (item.term.is_none()
                        && !item.is("I")
                        && item.cue.is_none_or(|_| item.text.bytes().len() < 4)))))
}

fn position(item: &Item<'_>) -> Option<Position> {
    let is_code =
        item.kind == Kind::Code && (item.term.is_none() || matches!(item.term, Some(Term::Garbled(_))));
    is_code.then(|| item.text.as_str().parse().ok())?
}

/// The direction that an item gives the square at `place`.
fn direction(item: &Item<'_>, place: &Item<'_>) -> Option<Direction> {
    let is_beside =
        item.span().start.abs_diff(place.span().end) <= 2 || item.column == Some(Column::Position);
    match item.term {
        Some(Term::Direction(direction)) => Some(direction),
        _ if is_beside && item.is_one_of("a ac h") => Some(Direction::Across),
        _ if is_beside && item.is_one_of("d dn v") => Some(Direction::Down),
        _ => None,
    }
}

/// Which of an entry's `words` is the rack: the one under that heading, or tiles before what was done.
fn rack(words: &[&Item<'_>], lead: &[Item<'_>]) -> Option<usize> {
    let is_headed = |item: &&Item<'_>| {
        item.column == Some(Column::Rack)
            && !item.is_bracketed
            && (item.term.is_none() || words.len() > 1)
            && words.iter().filter(|it| it.column == Some(Column::Rack)).count() == 1
    };
    let [first, next, ..] = words else { return words.iter().position(is_headed) };
    let (tiles, word) = (first.text.as_str().to_uppercase(), next.text.as_str().to_uppercase());
    let is_placed_between = lead.iter().any(|item| {
        position(item).is_some() && (first.span().end..next.span().start).contains(&item.span().start)
    });
    let letters = || tiles.chars().filter(|c| c.is_alphabetic());
    let is_like_rack = tiles.contains('?')
        || letters().count() == RACK
        || letters().is_sorted()
        || word.chars().filter(|&c| !tiles.contains(c)).count() < 2;
    let is_rack = (is_in_capitals(first) || is_placed_between)
        && !first.is_bracketed
        && first.column != Some(Column::Play)
        && first.term.is_none()
        && lead.iter().all(|item| position(item).is_none() || direction(first, item).is_none())
        && !matches!(next.mark, Some('/' | '+') if next.gap < Gap::Cell)
        && (next.mark != Some(',') || next.gap == Gap::Cell)
        && if term(next).is_some_and(|_| !is_in_capitals(next) || next.sign.is_some()) {
            !matches!(
                term(next),
                Some(Term::ChallengedOff | Term::Remark | Term::Direction(_) | Term::Out | Term::Tiles)
            ) && is_like_rack
        } else if next.is_bracketed {
            tiles == word
        } else {
            !is_filler(next)
                && (is_placed_between || is_like_rack)
                && (next.text.bytes().len() > 1 || term(next).is_some())
        };
    words.iter().position(is_headed).or(is_rack.then_some(0))
}

/// The word that was played. Any others are cross-words, or the rest of a sentence.
fn main_word<'i, 'a>(words: &[&'i Item<'a>], is_placed: bool) -> Option<&'i Item<'a>> {
    let may_be_played = |item: &&&Item<'a>| {
        let is_phrase = item.text.as_str().contains([' ', '\'', '’', '?'])
            || item.sign == Some('-')
            || (item.kind == Kind::Code && item.term.is_some());
        !is_phrase
            && item.column != Some(Column::Counter)
            && (!item.is_bracketed || item.is_starred || words.len() == 1 && is_placed)
            && item.text.as_str().chars().nth(1).is_some()
    };
    let open = Vec::from_iter(words.iter().filter(may_be_played).copied());
    let is_plain = |item: &&&Item<'a>| !is_filler(item) && (term(item).is_none() || is_in_capitals(item));
    let main = match open[..] {
        [only] if words.iter().all(|item| item.span() == only.span() || item.is_bracketed || is_placed) => {
            return Some(only);
        }
        [first, _, ..]
            if !is_in_capitals(first)
                && open.iter().any(|item| is_in_capitals(item))
                && open[1].mark.is_none() =>
        {
            open.iter().find(|item| is_in_capitals(item))?
        }
        [first, ..] if first.is_one_of("played plays found") && open.len() > 1 => {
            open[1..].iter().find(is_plain).unwrap_or(&open[1])
        }
        [first, next, ..] if next.mark == Some('/') || (open.len() == 2 && next.has_cue(Cue::Score)) => {
            return Some(first);
        }
        _ => open.iter().find(is_plain).or(open.first().filter(|_| is_placed))?,
    };
    // In `left with DF` and `exchange ELR` the word is tiles, but not in `went out with QI`.
    let before = || words.iter().take_while(|item| item.span() != main.span());
    let is_of_keyword = |item: &&Item<'a>| {
        term(item).is_some_and(|term| {
            is_ending(term)
                || matches!(term, Term::Exchange | Term::Pass | Term::Time | Term::Challenge | Term::Spread)
        }) || item.has_cue(Cue::Total)
            || item.is("had")
    };
    let goes_out_with = before().any(|item| item.term == Some(Term::Out))
        && before().last().is_some_and(|item| item.is_one_of("with playing"));
    let is_tiles = before()
        .chain(words.iter().filter(|item| {
            !item.is_bracketed
                && (is_in_capitals(main) == is_in_capitals(item) || item.term != Some(Term::Out))
                && item.term != Some(Term::Challenge)
                && item.mark != Some(',')
        }))
        .any(is_of_keyword);
    let is_sentence =
        open.iter().filter(is_plain).filter(|item| !is_in_capitals(item) && item.mark.is_none()).count() > 2
            && !is_in_capitals(main);
    (is_placed || goes_out_with || !(is_tiles || is_sentence)).then_some(*main)
}

fn play<'a>(
    line: &ItemLine<'a>,
    word: &Item<'a>,
    placed: Option<(&Item<'a>, Position)>,
    direction: Option<Direction>,
) -> Play<'a> {
    // Dots stand for the tiles that a word runs into, unless they lead the eye to its score.
    let dots =
        line.body.starting_at(word.span().end).bytes().iter().take_while(|&&byte| byte == b'.').count();
    let is_full_stop = placed.is_none()
        && line.items.iter().all(|item| item.span().start <= word.span().start || item.number().is_none());
    let most_dots = if placed.is_some() && word.gap != Gap::Glued { RACK } else { 2 };
    let are_tiles = is_in_capitals(word) && dots <= most_dots && !is_full_stop;
    let text =
        line.body.slice(Span::new(word.span().start, word.span().end + if are_tiles { dots } else { 0 }));
    let position = placed.map(|(_, position)| {
        direction.map_or(position, |direction| Position::new(position.square(), direction))
    });
    Play {
        word: text,
        is_starred: word.is_starred,
        position,
        at: placed.map_or(text.split_at(0).0, |(item, _)| item.text),
    }
}

/// An item's span, with the sign before it or the brackets round it.
fn with_marks(line: &ItemLine<'_>, item: &Item<'_>) -> Span {
    let Span { start, end } = item.span();
    let (before, after) = (line.body.ending_at(start).as_str(), line.body.starting_at(end).as_str());
    Span::new(start - usize::from(before.ends_with(['(', '-'])), end + usize::from(after.starts_with(')')))
}

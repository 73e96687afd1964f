//! Cutting a contest's parts into segments, and those into games.

use super::closings::closing;
use super::segments::{Cut, Segment, segments};
use super::style::HIGHEST_TURN;
use super::vocabulary::{ItemLine, Term};
use crate::paper::ast::Kind;
use crate::paper::{self, Contest, Cue, Layout, Part};
use crate::scrabble::Direction;
use std::ops::Range;

/// A game's lines and segments, before any style.
pub(super) struct Segmented<'c, 'a> {
    pub(super) contest: &'c Contest<'a, Term>,
    pub(super) lines: Range<usize>,
    pub(super) segments: Vec<Segment<'a>>,
}

/// A contest's games. There are several if the turns start again with no names between.
pub(super) fn games<'c, 'a>(
    rows: &[ItemLine<'a>],
    contest: &'c Contest<'a, Term>,
    layout: Layout,
    is_list: bool,
) -> Vec<Segmented<'c, 'a>> {
    let has_sum = |part: &&Part<'a, Term>| {
        ['+', '='].iter().all(|&mark| part.items.iter().any(|item| item.mark == Some(mark)))
    };
    let cut = match is_list {
        true => Cut::List,
        false if contest.parts.iter().filter(has_sum).count() * 2 > contest.parts.len() => Cut::Sum,
        false => Cut::Turn,
    };
    let of_part = |part: &Part<'a, Term>| segments(part, &rows[part.line], cut);
    let mut all: Vec<Segment<'a>> = contest.parts.iter().flat_map(of_part).collect();
    let mut games = Vec::new();
    let mut end = contest.lines.end;
    for start in (contest.sides * 2..all.len()).rev() {
        let (before, after) = all.split_at(start);
        let between = before[start - 1].line + 1..after[0].line;
        let is_first = |segment: &Segment<'a>| matches!(segment.amounts[..], [score, total] if score.value() == total.value() && score.value() > 0);
        let is_dated =
            |line: &ItemLine<'a>| line.items.iter().any(|item| item.kind == Kind::Date) && !line.has_extras;
        let starts_again = !between.is_empty()
            && after.len() >= contest.sides * 2
            && (after[..contest.sides].iter().all(is_first)
                || (rows[between.clone()].iter().any(is_dated) && after[0].amounts.len() == 1));
        let follows_total = before[start - 1].amounts.last().is_some_and(|last| last.value() > HIGHEST_TURN);
        let is_next_list = is_list
            && !between.is_empty()
            && after[0].side == before[0].side
            && before[start - 1].side != after[0].side
            && follows_total
            && after.len() > 4 * contest.sides;
        if (starts_again || is_next_list) && layout != Layout::Blocks {
            let top = paper::top_of(rows, after[0].line).max(between.start);
            games.push((top..end, all.split_off(start)));
            end = top;
        }
    }
    games.push((contest.lines.start..end, all));
    let segmented = |(lines, mut segments): (Range<usize>, Vec<Segment<'a>>)| {
        drop_bare_squares(&mut segments);
        call_totals(rows, &mut segments, contest.sides);
        drop_words_of_ending(&mut segments, contest);
        if !is_list && layout == Layout::Names {
            segments.dedup_by(|cross_word, main| main.absorb(cross_word));
        }
        Segmented { contest, segments: with_closings(rows, contest, layout, lines.end, segments), lines }
    };
    games.into_iter().rev().map(segmented).collect()
}

/// Positions that all run one way are only squares, and say nothing of the direction.
fn drop_bare_squares(segments: &mut [Segment<'_>]) {
    let directions = || segments.iter().filter_map(|segment| Some(segment.words.play?.position?.direction()));
    let is_one_way = [Direction::Across, Direction::Down].iter().any(|way| directions().all(|it| it == *way));
    if is_one_way && directions().count() > 7 && segments.iter().all(|segment| !segment.words.has_direction) {
        segments
            .iter_mut()
            .filter_map(|segment| segment.words.play.as_mut())
            .for_each(|play| play.position = None);
    }
}

/// A figure for each side under a heading such as `Final scores` is a total, and no turn.
fn call_totals(rows: &[ItemLine<'_>], segments: &mut [Segment<'_>], sides: usize) {
    let Some(start) = segments.len().checked_sub(sides).filter(|&start| start >= sides) else { return };
    let between = rows.get(segments[start - 1].line + 1..segments[start].line).unwrap_or_default();
    let has_heading = between
        .iter()
        .rfind(|line| !line.items.is_empty())
        .is_some_and(|line| line.has_cue(Cue::Total) && line.scores() == 0);
    if has_heading
        && segments[start..].iter().all(|segment| segment.amounts.len() == 1 && !segment.words.is_play())
    {
        segments[start..].iter_mut().for_each(|segment| segment.words.call_total());
    }
}

/// After the last turn, a word beside a `+` is the tiles left or a remark, and a name is a player's.
fn drop_words_of_ending<'a>(segments: &mut [Segment<'a>], contest: &Contest<'a, Term>) {
    let has_sign = |segment: &Segment<'a>| segment.amounts.first().is_none_or(|first| first.sign.is_some());
    let signs_scores = segments.iter().filter(|segment| has_sign(segment)).count() * 2 > segments.len();
    let names_player = |segment: &Segment<'a>| {
        segment.words.play.is_some_and(|play| {
            contest
                .roster
                .spelt(play.word.as_str())
                .is_some_and(|name| name.text.as_str().contains(play.word.as_str()))
        })
    };
    for segment in segments.iter_mut().rev() {
        if names_player(segment) || (has_sign(segment) && !signs_scores && !segment.amounts.is_empty()) {
            segment.words.take_play_for_tiles();
        } else if segment.words.is_play() && !segment.amounts.is_empty() {
            break;
        }
    }
}

/// Reads the lines from the last turn to `end` as sentences, unless they are laid out as the turns are.
fn with_closings<'a>(
    rows: &[ItemLine<'a>],
    contest: &Contest<'a, Term>,
    layout: Layout,
    end: usize,
    mut segments: Vec<Segment<'a>>,
) -> Vec<Segment<'a>> {
    let has_words = segments.iter().filter(|segment| segment.words.is_play()).count() * 4 > segments.len();
    let is_turn = |segment: &Segment<'a>| {
        let is_small =
            segment.words.play.is_some_and(|play| !play.word.as_str().contains(char::is_uppercase));
        let is_remark = (segment.words.count > 4 && !has_words)
            || (segment.words.count > 3
                && is_small
                && contest.roster.mentions(&rows[segment.line].items).len() > 1
                && rows[segment.line].scores() == 1)
            || rows[segment.line].items.iter().any(|item| item.has_cue(Cue::Won)) && segment.words.count > 1;
        let is_score = segment.amounts.first().is_some_and(|first| {
            first.value() < HIGHEST_TURN || segment.amounts.len() > 1 || segment.words.is_play()
        });
        is_score
            && !is_remark
            && if has_words {
                segment.words.is_play()
            } else {
                segment.words.count == 0 && segment.amounts[0].sign.is_none()
            }
    };
    let Some(last) =
        segments.iter().rfind(|segment| is_turn(segment)).or(segments.first()).map(|segment| segment.line)
    else {
        return segments;
    };
    let mut later =
        segments.split_off(segments.partition_point(|segment| segment.line <= last)).into_iter().peekable();
    for (index, line) in rows.iter().enumerate().take(end).skip(last + 1).take(200) {
        let own = Vec::from_iter(std::iter::from_fn(|| later.next_if(|segment| segment.line == index)));
        let mentions = contest.roster.mentions(&line.items);
        let leads =
            mentions.first().is_some_and(|(_, at)| line.items[..at.start].iter().all(|item| !item.is_word()));
        let is_laid_out = match (layout, &own[..]) {
            (_, []) => false,
            (Layout::Names, [sum]) if mentions.is_empty() => sum.words.has_cue(Cue::Total),
            (Layout::Blocks, [sum])
                if mentions.is_empty() && line.scores() == 1 && sum.words.has_cue(Cue::Total) =>
            {
                true
            }
            (Layout::Names, [only]) => {
                leads
                    && only.amounts.len() < 3
                    && !(only.amounts.len() == 2
                        && line.items.iter().any(|item| item.cue.is_some_and(Cue::is_outcome)))
                    && (only.words.is_scoreless()
                        || only.words.is_doubtful
                        || !line.items.iter().any(|item| item.has_cue(Cue::Won) || item.has_cue(Cue::Chat))
                        || only.amounts.len() == 2 && only.words.tells_of_ending())
                    && (mentions.len() == 1 || only.amounts.len() == 2 && only.words.tells_of_ending())
            }
            (Layout::Names, _) => {
                leads
                    && own.iter().all(|segment| segment.words.count <= 1)
                    && line.items.iter().all(|item| !item.cue.is_some_and(Cue::is_outcome))
            }
            _ => {
                let is_final_score = |pair: &[super::vocabulary::Item<'a>]| {
                    pair[1].mark == Some('-') && pair.iter().all(|item| item.number() > Some(HIGHEST_TURN))
                };
                mentions.is_empty()
                    && !line.items.windows(2).any(is_final_score)
                    && own.iter().all(|segment| segment.words.count < 5)
                    && !(line.has_cue(Cue::Total)
                        && line.scores() <= contest.sides + 1
                        && line
                            .items
                            .iter()
                            .any(|item| item.mark == Some(':') || item.mark == Some('-') || item.is_dash()))
            }
        };
        match is_laid_out {
            true => segments.extend(own),
            false if line.is_text() && !line.is_heading => segments.extend(closing(line, index, contest)),
            false => {}
        }
    }
    segments.extend(later);
    segments
}

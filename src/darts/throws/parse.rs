//! The grammar of `grammar/throws.abnf`, with recovery. It knows no rule of the game.

use std::iter::Peekable;

use nom::Parser as _;
use nom::character::complete::one_of;
use nom::combinator::opt;
use nom::multi::fold_many0;
use nom::sequence::terminated;

use super::repair::{self, Likeness, likeness};
use super::tree::{Game, Line, Misread, Record, Sheet, Slip, Throw};
use super::{findings, misread};
use crate::darts::Dart;
use crate::darts::notation::{listed_throw, ring, typed_throw};
use crate::diagnostic::{self, Diagnostic};
use crate::text::{Fragment, Span};
use crate::toolkit::prose::{Aside, AsideKind};
use crate::toolkit::token::{Step, byte, line_end, number, whole};
use crate::toolkit::{self, Cell, cells, content, digits_meant, is_comment};

/// Parses a throw stream. It does not fail: what cannot be read gets a diagnostic.
///
/// ```
/// let (sheet, mistakes) = scoresheet::throws::parse("d20, T2O, 5, #");
///
/// assert_eq!(sheet.games()[0].throws().len(), 2);
/// assert_eq!(mistakes[0].message, "`T2O` is not a throw");
/// ```
pub fn parse(text: &str) -> (Sheet<'_>, Vec<Diagnostic>) {
    let (mut sheet, mut found) = (Sheet::default(), Vec::new());
    let (mut parser, mut rest) = (Parser::default(), Fragment::new(text));
    while !rest.is_empty() {
        let mut record = Record::default();
        let Some(next) = parser.record(rest, true, &mut record) else { break };
        rest = rest.starting_at(next);
        found.append(&mut record.faults);
        found.extend(record.asides.iter().filter_map(|aside| aside.finding(false)));
        found.extend(record.game.misreads.iter().map(|bad| misread::explain(bad, None)));
        sheet.games.extend(record.game.is_begun().then_some(record.game));
    }
    diagnostic::sort(&mut found);
    (sheet, found)
}

/// What the parser remembers between records.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Parser {
    /// Whether a title would come too late now.
    is_past_first_line: bool,
    /// Whether there has been a throw or a `#`.
    pub(super) has_content: bool,
    pub(super) is_closed: bool,
    /// The line on which the last game ended, if there is more on it.
    open_line: Option<OpenLine>,
    /// The number that the last line started with, while lines are numbered.
    last_number: Option<u32>,
    was_numbered: bool,
    /// Round numbers are one mistake however many games have them, but each game needs its fix.
    pub(super) repeats_findings: bool,
}

/// Kept so that a line of many games is searched once, not once for each.
#[derive(Clone, Copy, Debug)]
struct OpenLine {
    end: usize,
    next: usize,
    has_commas: bool,
}

impl Parser {
    /// Reads the next game into `record`, and returns the offset after it. Returns `None`, and
    /// remembers nothing, if the text runs out first and there is more to come.
    #[inline]
    pub(super) fn record<'a>(
        &mut self,
        text: Fragment<'a>,
        is_last: bool,
        record: &mut Record<'a>,
    ) -> Option<usize> {
        record.clear();
        let before = *self;
        let mut rest = text.bytes();
        while record.game.end.is_none() && !self.is_closed && !rest.is_empty() {
            // line = listed-line / typed-line
            let is_plain = self.open_line.is_none() && record.closing.is_none();
            if is_plain && let Some(after) = listed_line(text, rest, &mut record.game) {
                (self.is_past_first_line, self.has_content, rest) = (true, true, after);
            } else {
                rest = self.typed_line(text.starting_at(text.offset_of(rest)), record).bytes();
            }
        }
        if self.is_closed {
            return Some(text.span().end);
        }
        let is_open = record.game.is_begun() || record.closing.is_some() || !record.faults.is_empty();
        if record.game.end.is_none() && is_open && !is_last {
            *self = before;
            return None;
        }
        self.is_closed = record.closing.is_some();
        if self.last_number.is_some() {
            self.settle_numbers(text, record);
        }
        Some(text.offset_of(rest))
    }

    /// `typed-line`, or as much of it as belongs to this game. Returns the text after that.
    fn typed_line<'a>(&mut self, text: Fragment<'a>, record: &mut Record<'a>) -> Fragment<'a> {
        let starts_line = self.open_line.is_none();
        let open = self.open_line.take().unwrap_or_else(|| {
            let (line, after) = text.split_line();
            OpenLine {
                end: line.span().end,
                next: after.span().start,
                has_commas: line.as_str().contains([',', ';']),
            }
        });
        let (line, after) = (text.ending_at(open.end), text.starting_at(open.next));
        if starts_line {
            let extent = Span::new(line.span().start, open.next);
            let kind = self.aside_kind(line);
            let is_content = !matches!(kind, Some(AsideKind::Blank | AsideKind::Comment));
            if let Some((hash, closing)) = record.closing.filter(|_| is_content)
                && closing.starts_line
                && !closing.is_flawed
            {
                record.faults.push(toolkit::findings::after_end(hash, line));
                self.is_closed = true;
                return after;
            }
            self.is_past_first_line |= is_content;
            if let Some(kind) = kind {
                record.asides.push(Aside { kind, line, extent });
                return after;
            }
            self.has_content = true;
            self.note_number(line, &mut record.game);
        }

        let throws_before = record.game.throws.len();
        let flaws = |record: &Record<'_>| record.game.misreads.len() + record.faults.len();
        let flaws_before = flaws(record);
        let mut part = Line {
            span: line.span(),
            throws: 0,
            starts_line,
            ends_line: true,
            has_commas: open.has_commas,
            is_flawed: false,
        };
        if let Some(hash) = typed_throws(line, part, record) {
            record.game.end = Some(hash);
            let more = line.starting_at(hash.end);
            if cells(more).next().is_some() && !reports_comment(more, record) {
                (part.span.end, part.ends_line, self.open_line) = (hash.end, false, Some(open));
            }
        }
        part.throws = record.game.throws.len() - throws_before;
        part.is_flawed = flaws(record) > flaws_before;
        if record.game.is_begun() {
            record.game.lines.push(part);
        }
        if part.ends_line { after } else { text.starting_at(part.span.end) }
    }

    fn aside_kind(&self, line: Fragment<'_>) -> Option<AsideKind> {
        if cells(line).next().is_none() {
            Some(AsideKind::Blank)
        } else if is_comment(line) {
            Some(AsideKind::Comment)
        } else if self.is_past_first_line {
            repair::is_sentence(line).then_some(AsideKind::Stray)
        } else {
            repair::is_prose(line).then_some(AsideKind::Title)
        }
    }

    /// Keeps track of lines that start 1, 2, 3…
    fn note_number(&mut self, line: Fragment<'_>, game: &mut Game<'_>) {
        let mut words = cells(line).map(|cell| cell.text);
        if let Some(first) = words.next()
            && let Some(number) = whole(terminated(number, opt(one_of(".):"))), first.bytes())
            && let Some(second) = words.next()
            && (self.last_number == Some(number.wrapping_sub(1)) || (number == 1 && game.lines.is_empty()))
        {
            self.last_number = Some(number);
            game.numbers.push(Span::new(first.span().start, second.span().start));
        }
    }

    fn settle_numbers(&mut self, text: Fragment<'_>, record: &mut Record<'_>) {
        let game = &mut record.game;
        if !game.is_begun() {
            return;
        }
        if game.numbers.len() < game.lines.iter().filter(|line| line.throws > 0 || line.is_flawed).count() {
            game.numbers.clear();
            self.last_number = None;
        }
        // One or two such lines may be chance, which only the rules can tell.
        let has_full_stop = game
            .numbers
            .first()
            .is_some_and(|&span| content(text.slice(span)).as_str().ends_with(['.', ')', ':']));
        game.is_numbered =
            game.numbers.len() >= if self.was_numbered { 1 } else { 3 - usize::from(has_full_stop) };
        if game.is_numbered {
            let starts = |bad: &Misread<'_>| {
                game.numbers.binary_search_by_key(&bad.text.span().start, |span| span.start)
            };
            game.misreads.retain(|bad| starts(bad).is_err());
            if !self.was_numbered || self.repeats_findings {
                record
                    .faults
                    .push(findings::round_numbers(&game.numbers, |span| content(text.slice(span)).span()));
            }
        }
        self.was_numbered = game.is_numbered;
    }
}

/// `listed-line = *(throw ",") ["#,"] eol`: a line as a program writes it.
#[inline(always)]
fn listed_line<'a>(text: Fragment<'a>, input: &'a [u8], game: &mut Game<'a>) -> Option<&'a [u8]> {
    let (start, throws_before) = (text.offset_of(input), game.throws.len());
    let spanned = |input: &'a [u8]| -> Step<'a, Throw> {
        let (rest, dart) = listed_throw(input)?;
        Ok((rest, Throw { dart, span: Span::new(text.offset_of(input), text.offset_of(rest) - 1) }))
    };
    let throws = fold_many0(spanned, || (), |(), throw| game.throws.push(throw));
    let (rest, ((), hash)) = (throws, opt((byte(b'#'), byte(b',')))).parse(input).ok()?;
    let (end, throws) = (text.offset_of(rest), game.throws.len() - throws_before);
    let Some((after, ())) = line_end(rest).ok().filter(|_| end > start && game.is_begun()) else {
        game.throws.truncate(throws_before);
        return None;
    };
    game.end = hash.map(|_| Span::new(end - 2, end - 1));
    game.lines.push(Line {
        span: Span::new(start, end),
        throws,
        starts_line: true,
        ends_line: true,
        has_commas: true,
        is_flawed: false,
    });
    Some(after)
}

/// Reads the cells of `line` as far as the `#` that ends the game, which it returns.
fn typed_throws<'a>(line: Fragment<'a>, part: Line, record: &mut Record<'a>) -> Option<Span> {
    let has_commas = part.has_commas;
    let joiner = if has_commas { "," } else { " " };
    let mut words = cells(line).peekable();
    let mut commas_allowed = usize::from(!part.starts_line);
    while let Some(cell) = words.next() {
        if cell.text.as_str().starts_with('#')
            && reports_comment(line.starting_at(cell.text.span().start), record)
        {
            record.game.doubtful_ends.push(record.game.throws.len());
            return None;
        }
        if let Some((hash, _)) = record.closing.take() {
            record.faults.push(findings::stray_end(hash, cell.gap));
        }
        let game = &mut record.game;
        let mut misread = |text, (slip, readings), after| {
            game.misreads.push(Misread { text, after, slip, readings, joiner })
        };
        if let Some((commas, count)) = empty_cells(cell, commas_allowed) {
            misread(commas, (Slip::EmptyCell, vec![vec![Dart::MISS; count], Vec::new()]), game.throws.len());
        }
        commas_allowed = 1;

        let mut word = join_words(line, cell.text, &mut words, has_commas);
        let mut hash = (word.as_str() == "#").then_some(word.span());
        // Elsewhere on a line, `S1#` is more likely `S13` with the shift key held.
        if hash.is_none() && word.as_str().ends_with('#') && words.peek().is_none() {
            let throw = word.ending_at(word.span().end - 1);
            if whole(typed_throw, throw.bytes()).is_some() {
                hash = Some(Span::new(throw.span().end, word.span().end));
                record.faults.push(misread::glued_end(word, joiner));
                word = throw;
            }
        }
        match whole(typed_throw, word.bytes()) {
            Some(dart) => game.throws.push(Throw { dart, span: word.span() }),
            None if hash.is_none() => misread(word, repair::diagnose(word.as_str()), game.throws.len()),
            None => {}
        }
        match hash {
            Some(hash) if game.is_begun() => return Some(hash),
            // Only a bare `#` closes the sheet whatever follows; `#,` may be a doubled end of game.
            Some(hash) => {
                record.closing =
                    Some((hash, Line { is_flawed: has_commas || words.peek().is_some(), ..part }))
            }
            None => {}
        }
    }
    None
}

/// The commas that enclose empty cells before `cell`, and how many those are.
fn empty_cells<'a>(cell: Cell<'a>, allowed: usize) -> Option<(Fragment<'a>, usize)> {
    let mut commas = cell.gap.as_str().match_indices([',', ';']).map(|(index, _)| index);
    let first = commas.nth(allowed)?;
    let last = commas.next_back().unwrap_or(first);
    Some((cell.gap.part(&cell.gap.bytes()[first..=last]), cell.commas() - allowed))
}

/// Takes in the words after `first` that a space has not really parted from it.
fn join_words<'a>(
    line: Fragment<'a>,
    first: Fragment<'a>,
    words: &mut Peekable<impl Iterator<Item = Cell<'a>>>,
    has_commas: bool,
) -> Fragment<'a> {
    let belong_together = |left: Fragment<'_>, right: Fragment<'_>| {
        let starts_with_digit = right.bytes()[0].is_ascii_digit();
        if whole(ring, left.bytes()).is_some() {
            starts_with_digit
                || (digits_meant(right.as_str()).is_some() && likeness(right.as_str()) != Likeness::Throw)
        } else if starts_with_digit {
            has_commas && left.as_str().ends_with(|c: char| c.is_ascii_digit())
        } else {
            [left, right].iter().all(|word| likeness(word.as_str()) == Likeness::Prose)
        }
    };
    let mut last = first;
    while let Some(next) = words.next_if(|next| next.is_loose() && belong_together(last, next.text)) {
        last = next.text;
    }
    line.slice(first.span().to(last.span()))
}

/// Reports `rest` of a line if it is a comment, which needs a line to itself.
fn reports_comment(rest: Fragment<'_>, record: &mut Record<'_>) -> bool {
    let Some(first) = cells(rest).next().map(|cell| cell.text) else { return false };
    let comment = rest.starting_at(first.span().start);
    // The start is enough to tell, and the line may hold a million more games.
    let end = comment.as_str().char_indices().nth(60).map_or(comment.bytes().len(), |(index, _)| index);
    let start = comment.part(&comment.bytes()[..end]);
    let is_trailing_comment = is_comment(start) && repair::is_prose(start);
    if is_trailing_comment {
        record.faults.push(toolkit::findings::trailing_comment(comment));
    }
    is_trailing_comment
}

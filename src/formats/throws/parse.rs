//! The grammar of `grammar/throws.abnf`, with recovery. It knows no rule of the game.

use nom::Parser as _;
use nom::combinator::opt;
use nom::multi::fold_many0;

use super::numbering::Numbering;
use super::tree::{Game, Line, Record, Sheet, Throw};
use super::typed::{reports_comment, typed_throws};
use super::{misread, repair};
use crate::darts::notation::listed_throw;
use crate::diagnostic::{self, Diagnostic};
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::{Step, byte, line_end};
use crate::toolkit::prose::{Aside, AsideKind};
use crate::toolkit::{self, cells, is_comment};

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
    pub(super) numbering: Numbering,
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
        self.numbering.settle(text, record);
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
                record.faults.push(toolkit::lints::after_end(hash, line));
                self.is_closed = true;
                return after;
            }
            self.is_past_first_line |= is_content;
            if let Some(kind) = kind {
                record.asides.push(Aside { kind, line, extent });
                return after;
            }
            self.has_content = true;
            self.numbering.note(line, &mut record.game);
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

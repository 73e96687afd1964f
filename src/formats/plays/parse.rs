//! The grammar of `grammar/plays.abnf`, with recovery. It knows no board and no tiles.

use nom::combinator::opt;
use nom::sequence::delimited;

use super::columns::{Heading, Table, heading};
use super::fields::{
    first_field, glued_word, is_last_column, is_number, is_word, split_position, typed_position,
};
use super::findings;
use super::listed::listed_play;
use super::resemblance::{holds_a_play, resemblance};
use super::tree::{Play, Sheet};
use crate::diagnostic::{self, Diagnostic};
use crate::formats::scrabble_lints::{bad_figure, bad_position, bad_word, no_position, no_word};
use crate::scrabble::Position;
use crate::scrabble::notation::{is_tile_char, position_readings};
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::{Figure, byte, chars1, number, whole};
use crate::toolkit::prose::{Aside, AsideKind};
use crate::toolkit::style::Proofreader;
use crate::toolkit::{self, cells, content, is_comment};

/// Parses a play list. It does not fail: what cannot be read gets a diagnostic.
///
/// ```
/// let (sheet, mistakes) = scoresheet::plays::parse("8-h quiz\nA1 B0X\n");
///
/// assert_eq!(sheet.plays()[0].position().unwrap().to_string(), "8H");
/// assert_eq!(mistakes[0].fix.as_ref().unwrap().edits[0].text, "BOX");
/// ```
pub fn parse(text: &str) -> (Sheet<'_>, Vec<Diagnostic>) {
    let (mut sheet, mut found) = (Sheet::default(), Vec::new());
    Parser::new(false).lines(Fragment::new(text), true, &mut found, |play, found| {
        if let Some(at) = play.filter(|play| play.position.is_none()).map(Play::position_text) {
            found.push(bad_position(at, &position_readings(at.as_str()), false));
        }
        sheet.plays.extend(play);
    });
    diagnostic::sort(&mut found);
    (sheet, found)
}

/// What the parser remembers between lines.
#[derive(Debug, Default)]
pub(super) struct Parser {
    strict: bool,
    is_past_first_line: bool,
    /// Whether there has been a play or a `#`.
    pub(super) has_content: bool,
    pub(super) is_closed: bool,
    table: Option<Table>,
    /// Whether a heading has said that the third column is the score.
    names_score: bool,
    /// Whether text after the closing `#` has been reported, so that no more is read.
    is_abandoned: bool,
}

impl Parser {
    pub(super) fn new(strict: bool) -> Self {
        Self { strict, ..Self::default() }
    }

    /// Calls `each` after every line, with its play if it has one, and returns the offset of the
    /// first line whose meaning depends on text still to come. A position that cannot be read is
    /// left for the caller to report, since the board decides what it meant.
    #[inline(always)]
    pub(super) fn lines<'a>(
        &mut self,
        text: Fragment<'a>,
        is_last: bool,
        found: &mut Vec<Diagnostic>,
        mut each: impl FnMut(Option<&Play<'a>>, &mut Vec<Diagnostic>),
    ) -> usize {
        let mut rest = text.bytes();
        // line = listed-play / typed-line
        while !rest.is_empty() && !self.is_abandoned {
            let unread = rest.len();
            // In strict mode a written score is for the typed line to report.
            while let Ok((after, play)) = listed_play(text, rest)
                && (play.score.is_none() || !self.strict)
            {
                each(Some(&play), found);
                rest = after;
            }
            if rest.len() < unread {
                (self.is_past_first_line, self.has_content) = (true, true);
            } else if let Some((play, after)) = self.typed_line(text.part(rest), is_last, found) {
                each(play.as_ref(), found);
                rest = after.bytes();
            } else {
                return text.offset_of(rest);
            }
        }
        text.span().end
    }

    /// The line's play and the text after it, or `None` if more text must come first.
    #[inline(never)]
    fn typed_line<'a>(
        &mut self,
        text: Fragment<'a>,
        is_last: bool,
        found: &mut Vec<Diagnostic>,
    ) -> Option<(Option<Play<'a>>, Fragment<'a>)> {
        let (line, after) = text.split_line();
        let words = content(line);
        let kind = if words.is_empty() {
            AsideKind::Blank
        } else if is_comment(line) {
            AsideKind::Comment
        } else if words.as_str() == "#" {
            return self.closing(line, after, is_last, found).then_some((None, after));
        } else if let Some(table) = self.table.filter(|table| table.has_row(line)) {
            self.has_content = true;
            return Some((table_row(line, table, found), after));
        } else if let Some(heading) = (!self.has_content).then(|| heading(line)).flatten() {
            if let Heading::Table(table) = heading {
                self.table = Some(table);
                found.extend(self.strict.then(|| findings::uncanonical_table(words)));
                return Some((None, after));
            }
            self.names_score = heading == Heading::Usual { names_score: true };
            AsideKind::Heading
        } else if resemblance(words).is_some() || (self.has_content && cells(words).nth(1).is_none()) {
            (self.is_past_first_line, self.has_content) = (true, true);
            let mistakes = found.len();
            let play = typed_play(words, self.names_score, found);
            if let Some(play) = play.filter(|_| self.strict && found.len() == mistakes) {
                proofread(line, play, found);
            }
            return Some((play.map(|play| Play { text, ..play }), after));
        } else if holds_a_play(words) {
            self.has_content = true;
            AsideKind::Stray
        } else if self.is_past_first_line {
            AsideKind::Stray
        } else {
            AsideKind::Title
        };
        self.is_past_first_line |= !matches!(kind, AsideKind::Blank | AsideKind::Comment);
        let extent = Span::new(line.span().start, after.span().start);
        found.extend(Aside { kind, line, extent }.finding(self.strict));
        Some((None, after))
    }

    /// `closing = "#"`. Says whether enough text has come to tell if anything follows it.
    fn closing(
        &mut self,
        line: Fragment<'_>,
        after: Fragment<'_>,
        is_last: bool,
        found: &mut Vec<Diagnostic>,
    ) -> bool {
        let hash = content(line).span();
        let more = after.lines().find(|&line| !content(line).is_empty() && !is_comment(line));
        match more {
            None if !is_last => return false,
            Some(more) => found.push(toolkit::lints::after_end(hash, more)),
            None if self.strict => {
                let mut reader = Proofreader::new(line, found);
                reader.skip("", hash);
                reader.finish("");
            }
            None => {}
        }
        (self.has_content, self.is_closed, self.is_abandoned) = (true, true, more.is_some());
        true
    }
}

/// `typed-play = typed-position gap typed-word [gap score]`
fn typed_play<'a>(words: Fragment<'a>, names_score: bool, found: &mut Vec<Diagnostic>) -> Option<Play<'a>> {
    let (at, position, rest) = first_field(words);
    let mut fields = cells(rest).map(|cell| cell.text);
    let word = fields.next().filter(|&word| !is_number(word));
    if position.is_none() {
        let joined = split_position(words).map(|(span, position)| findings::split_position(span, position));
        let misshapen = match word {
            _ if joined.is_some() => joined,
            Some(word) if is_word(at) && whole(typed_position, word.bytes()).is_some() => {
                Some(findings::swapped(at, words.slice(Span::new(at.span().end, word.span().start)), word))
            }
            None if is_word(at) && at.bytes().len() > 2 => Some(no_position(at)),
            None => glued_word(at).map(|word| findings::glued(at, word)),
            Some(_) => None,
        };
        if misshapen.is_some() {
            found.extend(misshapen);
            return None;
        }
    }

    let mut play = play(words, (at, position), word, found);
    let mut next = fields.next().filter(|_| word.is_some());
    let is_score = |field: Fragment<'_>| {
        field.as_str().starts_with(|c: char| c.is_ascii_digit() || c == '+' || c == '-')
            || names_score && is_last_column(words, field)
    };
    if let Some(score) = next.filter(|&field| is_score(field)) {
        play.score = written_score(score, found);
        next = fields.next();
    }
    if let Some(extra) = next.map(|field| words.starting_at(field.span().start)) {
        if is_comment(extra) {
            found.push(toolkit::lints::trailing_comment(extra));
        } else {
            found.push(findings::extra_field(extra));
            // What follows may be the rest of the word.
            play.word = play.word.filter(|_| play.score.is_some());
            // Or the rest of the score.
            play.score = play.score.filter(|_| !extra.bytes()[0].is_ascii_digit());
        }
    }
    Some(play)
}

/// A row of a table whose heading says which cell is which.
fn table_row<'a>(line: Fragment<'a>, table: Table, found: &mut Vec<Diagnostic>) -> Option<Play<'a>> {
    let [Some(at), word, score] = table.fields(line) else {
        found.push(findings::empty_position(content(line)));
        return None;
    };
    let play =
        play(line, (at, whole(typed_position, at.bytes())), word.filter(|&word| !is_number(word)), found);
    Some(Play { score: score.and_then(|score| written_score(score, found)), ..play })
}

/// A play with no score. `at` is the position's text, with what that reads as.
fn play<'a>(
    text: Fragment<'a>,
    (at, position): (Fragment<'a>, Option<Position>),
    word: Option<Fragment<'a>>,
    found: &mut Vec<Diagnostic>,
) -> Play<'a> {
    match word {
        None => found.extend(position.map(|_| no_word(at))),
        Some(word) if !is_word(word) => found.push(bad_word(word, is_tile_char)),
        Some(_) => {}
    }
    Play {
        text,
        at: at.span(),
        position,
        word: word.filter(|&word| is_word(word)).map(Fragment::span),
        score: None,
        listing: None,
    }
}

/// `score = ["+"] number ["." 1*"0"]`
fn written_score(text: Fragment<'_>, found: &mut Vec<Diagnostic>) -> Option<Figure> {
    let score = delimited(opt(byte(b'+')), number, opt((byte(b'.'), chars1(|c| c == '0'))));
    let figure = whole(score, text.bytes()).map(|value| Figure { value: value.into(), span: text.span() });
    found.extend(figure.is_none().then(|| bad_figure(text, "score")));
    figure
}

fn proofread(line: Fragment<'_>, play: Play<'_>, found: &mut Vec<Diagnostic>) {
    let (Some(position), Some(word)) = (play.position, play.word_text()) else { return };
    let mut reader = Proofreader::new(play.score.map_or(line, |_| line.ending_at(word.span().end)), found);
    reader.field("", play.at, &position.to_string());
    reader.skip(" ", word.span());
    reader.finish("");
    found.extend(findings::uncanonical_word(word));
    found.extend(
        play.score
            .map(|score| findings::uncanonical_score(score.span, line.starting_at(word.span().end).span())),
    );
}

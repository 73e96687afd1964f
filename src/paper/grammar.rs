//! The grammar of `grammar/paper.abnf`. It reads any line into tokens, and knows no game.
//!
//! ```
//! use scoresheet::paper::{ast::Kind, grammar};
//! use scoresheet::toolkit::Fragment;
//!
//! let (_, lines) = grammar::sheet(Fragment::new("Ann D5 40 on 3rd May # at last\n")).unwrap();
//!
//! let kinds: Vec<Kind> = lines[0].content.tokens.iter().map(|token| token.kind).collect();
//! assert_eq!(kinds, [Kind::Word, Kind::Code, Kind::Figure(40), Kind::Word, Kind::Date]);
//! assert_eq!(lines[0].content.comment.unwrap().as_str(), "# at last");
//! ```

use std::ops::RangeInclusive;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while, take_while_m_n, take_while1};
use nom::character::complete::{anychar, char, one_of, satisfy};
use nom::combinator::{consumed, eof, map_opt, not, opt, peek, recognize, value, verify};
use nom::multi::{many_m_n, many0, many0_count, many1_count};
use nom::sequence::{delimited, preceded, terminated};

use super::ast::{Kind, Token, TokenLine, Tokens};
use crate::text::{Fragment, is_space};
use crate::toolkit::prose::is_month;
use crate::toolkit::token::{digits, is_eol, number, rest_of_line, spaces};
use crate::toolkit::{Parsed, Production, ended, rows};

/// How many more lines a quoted cell may take in, so that a stray quote cannot swallow a game.
pub(super) const MOST_QUOTED_LINES: usize = 8;

/// `sheet = *line`. It reads any text to its end.
pub fn sheet(input: Fragment<'_>) -> Parsed<'_, Vec<TokenLine<'_>>> {
    many0(line).parse(input)
}

/// `line = [hashes] cell *(delimiter cell) [comment] eol`
pub fn line(input: Fragment<'_>) -> Parsed<'_, TokenLine<'_>> {
    let (rest, (_, first)) = (not(eof), opt(hashes)).parse(input)?;
    let mut tokens = first.map_or_else(Vec::new, tokens_of);
    let mut rest = cell(rest, &mut tokens);
    while let Ok((after, token)) = delimiter(rest) {
        tokens.push(token);
        rest = cell(after, &mut tokens);
    }
    let (rest, comment) = opt(comment).parse(rest)?;
    TokenLine::ending(input, rest, Tokens { tokens, comment }).ok_or(nom::Err::Error(()))
}

/// `hashes = *(space / delimiter) 1*"#"`, which start a comment or a Markdown heading.
fn hashes(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    recognize((take_while(|c| is_space(c) || is_delimiter(c)), many1_count(char('#')))).parse(input)
}

/// `cell = quoted-cell / bare-cell`. It adds the cell's tokens, and returns the rest of the input.
fn cell<'a>(input: Fragment<'a>, tokens: &mut Vec<Token<'a>>) -> Fragment<'a> {
    let Ok((rest, quoted)) = quoted_cell(input) else { return bare_cell(input, tokens) };
    let as_mark = |token: Token<'a>| match token.kind {
        Kind::Delimiter(c) => Token { kind: Kind::Mark(c), ..token },
        _ => token,
    };
    tokens.extend(tokens_of(quoted).into_iter().map(as_mark));
    rest
}

/// `quoted-cell = *space DQUOTE *(space / eol / 2DQUOTE / token / delimiter) DQUOTE *space`
fn quoted_cell(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    let is_prose = |line: Fragment<'_>| !line.trim().as_str().starts_with(|c: char| c.is_ascii_digit());
    let stays_in_cell = |text: &Fragment<'_>| {
        text.lines().nth(MOST_QUOTED_LINES).is_none() && text.lines().skip(1).all(is_prose)
    };
    let quoted = recognize(verify(rows::quoted, stays_in_cell));
    ended(delimited(spaces, quoted, spaces), is_delimiter).parse(input)
}

/// `bare-cell = *(space / token)`, as far as a comment.
fn bare_cell<'a>(input: Fragment<'a>, tokens: &mut Vec<Token<'a>>) -> Fragment<'a> {
    let (mut rest, mut is_in_quotes) = (input, false);
    loop {
        let (start, gap) = spaces(rest).unwrap_or((rest, rest));
        let may_be_comment = (!gap.is_empty() || rest == input) && !is_in_quotes;
        match token(start) {
            Ok((after, token)) if !may_be_comment || comment(start).is_err() => {
                if token.kind == Kind::Mark('"') {
                    is_in_quotes = !is_in_quotes
                        && after.as_str().chars().take(200).take_while(|&c| !is_eol(c)).any(|c| c == '"');
                }
                tokens.push(token);
                rest = after;
            }
            _ => return start,
        }
    }
}

/// Every token and delimiter of some text, across its lines.
fn tokens_of(text: Fragment<'_>) -> Vec<Token<'_>> {
    let next = preceded(take_while(|c| is_space(c) || is_eol(c)), alt((token, delimiter)));
    nom::combinator::iterator(text, next).collect()
}

/// `comment = "#" [space *char]`
fn comment(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    recognize((ended(char('#'), is_space), not((spaces, char('|'))), rest_of_line)).parse(input)
}

/// `token = date / time / decimal / figure / word / mark`
pub fn token(input: Fragment<'_>) -> Parsed<'_, Token<'_>> {
    let numeric = alt((
        value(Kind::Time, whole_word(time)),
        value(Kind::Decimal, whole_word(decimal)),
        whole_word(figure).map(Kind::Figure),
    ));
    let numeric = preceded(peek(digits), numeric);
    consumed(alt((value(Kind::Date, whole_word(date)), numeric, word, mark)))
        .map(|(text, kind)| Token { text, kind })
        .parse(input)
}

/// ```abnf
/// date = year date-mark month-number date-mark day
///      / (day date-mark month-number / month-number date-mark day) date-mark (year / short-year)
///      / day "-" month ["-" (year / short-year)]
///      / day ordinal [SP "of"] SP month [[","] SP year]
///      / day [SP] month [","] SP year
///      / month SP day (ordinal [[","] SP year] / [","] SP year)
/// ```
pub fn date(input: Fragment<'_>) -> Parsed<'_, ()> {
    let (any_year, then_year) = (|| alt((year, short_year)), || (opt(char(',')), char(' '), year).map(drop));
    let day_and_month = alt(((day, date_mark, month_number), (month_number, date_mark, day)));
    let after_day = alt((
        (char('-'), month, opt((char('-'), any_year()))).map(drop),
        (ordinal, opt(tag_no_case(" of")), char(' '), month, opt(whole_word(then_year()))).map(drop),
        (opt(char(' ')), month, then_year()).map(drop),
    ));
    let with_figure_first = alt((
        (year, date_mark, month_number, date_mark, day).map(drop),
        (day_and_month, date_mark, any_year()).map(drop),
        (day, after_day).map(drop),
    ));
    let after_month = alt(((ordinal, opt(whole_word(then_year()))).map(drop), then_year()));
    alt((preceded(peek(digits), with_figure_first), (month, char(' '), day, after_month).map(drop)))
        .parse(input)
}

/// `date-mark = "/" / "-" / "."`
fn date_mark(input: Fragment<'_>) -> Parsed<'_, char> {
    one_of("/-.").parse(input)
}

/// `day = ["0"] %x31-39 / ("1" / "2") DIGIT / "30" / "31"`
fn day(input: Fragment<'_>) -> Parsed<'_, ()> {
    number_in(1..=31, 2).parse(input)
}

/// `month-number = ["0"] %x31-39 / "10" / "11" / "12"`
fn month_number(input: Fragment<'_>) -> Parsed<'_, ()> {
    number_in(1..=12, 2).parse(input)
}

/// `year = ("19" / "20") 2DIGIT`
fn year(input: Fragment<'_>) -> Parsed<'_, ()> {
    number_in(1900..=2099, 4).parse(input)
}

/// `short-year = "2" %x31-39 / "3" DIGIT`
fn short_year(input: Fragment<'_>) -> Parsed<'_, ()> {
    number_in(21..=39, 2).parse(input)
}

/// `ordinal = "st" / "nd" / "rd" / "th"`
fn ordinal(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    alt(["st", "nd", "rd", "th"].map(tag_no_case)).parse(input)
}

/// A `month`, by its English name or the start of that.
fn month(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    verify(take_while1(|c: char| c.is_ascii_alphabetic()), |word: &Fragment<'_>| is_month(word.as_str()))
        .parse(input)
}

/// `time = 1*2DIGIT ([(":" / ".") 2DIGIT] [SP] ("am" / "pm") / 1*2(":" 2DIGIT))`
fn time(input: Fragment<'_>) -> Parsed<'_, ()> {
    let some_digits = |fewest| take_while_m_n(fewest, 2, |c: char| c.is_ascii_digit());
    let of_half_day = alt((tag_no_case("am"), tag_no_case("pm")));
    let twelve_hour = (opt((one_of(":."), some_digits(2))), opt(char(' ')), of_half_day).map(drop);
    let twenty_four_hour = many_m_n(1, 2, (char(':'), some_digits(2))).map(drop);
    preceded(some_digits(1), alt((twelve_hour, twenty_four_hour))).parse(input)
}

/// `decimal = 1*DIGIT "." *"0" %x31-39 *DIGIT`
fn decimal(input: Fragment<'_>) -> Parsed<'_, ()> {
    (digits, char('.'), take_while(|c| c == '0'), digits).map(drop).parse(input)
}

/// `figure = 1*9DIGIT ["." 1*"0"]`
fn figure(input: Fragment<'_>) -> Parsed<'_, u32> {
    terminated(number, opt(whole_word((tag("."), take_while1(|c| c == '0'))))).parse(input)
}

/// `word = word-char *(["'" / %x2019] word-char)`
fn word(input: Fragment<'_>) -> Parsed<'_, Kind> {
    let letters = || take_while1(is_word_char);
    recognize((letters(), many0_count((one_of("'’"), letters()))))
        .map(
            |word: Fragment<'_>| {
                if word.as_str().contains(char::is_numeric) { Kind::Code } else { Kind::Word }
            },
        )
        .parse(input)
}

/// `word-char`: a letter or a digit of any script, or an accent.
fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '·' | '\u{300}'..='\u{36F}')
}

/// `mark`: any other character but a space, a delimiter or a line's end.
fn mark(input: Fragment<'_>) -> Parsed<'_, Kind> {
    satisfy(|c| !is_space(c) && !is_delimiter(c) && !is_eol(c)).map(Kind::Mark).parse(input)
}

/// `delimiter = "," / ";" / "|" / HTAB`
fn delimiter(input: Fragment<'_>) -> Parsed<'_, Token<'_>> {
    consumed(verify(anychar, |&c| is_delimiter(c)))
        .map(|(text, c)| Token { text, kind: Kind::Delimiter(c) })
        .parse(input)
}

fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t')
}

/// `production`, unless it stops in the middle of a word.
fn whole_word<'a, T>(production: impl Production<'a, T>) -> impl Production<'a, T> {
    terminated(production, not((opt(one_of("'’")), satisfy(is_word_char))))
}

fn number_in<'a>(range: RangeInclusive<u32>, most_digits: usize) -> impl Production<'a, ()> {
    map_opt(consumed(number), move |(text, value)| {
        (text.bytes().len() <= most_digits && range.contains(&value)).then_some(())
    })
}

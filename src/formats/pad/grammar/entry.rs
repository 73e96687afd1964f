//! One entry. Several keywords are words too, so the figures say which is meant: `pass 0` is a pass
//! and `pass 12` a play, as `time -10` is a penalty and `time 10` a play.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take, take_while1};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{consumed, not, opt, recognize, value, verify};
use nom::multi::many1_count;
use nom::sequence::{delimited, preceded, terminated};

use crate::formats::pad::ast::{Action, Entry, Play};
use crate::formats::plays::grammar::position;
use crate::toolkit::token::{Figure, figure, gap, is_padding, number, spaces};
use crate::toolkit::{Fragment, Headings, Parsed, Production, ended};

static LABELS: Headings<Action<'static>> = Headings(&[
    (Action::Challenge, &["challenge", "chal", "bonus"]),
    (Action::GoingOut(None), &["tiles", "tiles left"]),
    (Action::Overtime, &["time", "overtime", "ot"]),
]);

/// `entry = deed / rack gap deed / unworded`
///
/// ```
/// use scoresheet::toolkit::Fragment;
///
/// let (rest, entry) = scoresheet::pad::grammar::entry(Fragment::new("8D RETAINS 66/66  OH 12")).unwrap();
/// assert_eq!((entry.play().unwrap().word.as_str(), rest.as_str()), ("RETAINS", "  OH 12"));
/// ```
pub fn entry(input: Fragment<'_>) -> Parsed<'_, Entry<'_>> {
    let racked = (rack, gap, deed).map(|(rack, _, entry)| Entry { rack: Some(rack), ..entry });
    consumed(alt((deed, racked, unworded))).map(|(text, entry)| Entry { text, ..entry }).parse(input)
}

/// `deed = scoreless / adjustment / play`
fn deed(input: Fragment<'_>) -> Parsed<'_, Entry<'_>> {
    alt((scoreless, adjustment, play)).parse(input)
}

/// `scoreless = (scoreless-move / dash count) link zero [then total] / scoreless-move [link total]`.
/// Only the 0 tells a move that is all letters from a word with a score.
fn scoreless(input: Fragment<'_>) -> Parsed<'_, Entry<'_>> {
    let zero = preceded(link, figures(verify(score, |score| score.value == 0)));
    let is_no_word = |(what, _): &(Fragment<'_>, Action<'_>)| !what.as_str().chars().all(char::is_alphabetic);
    let lone_total = terminated(preceded(link, total), not((link, total)));
    let no_score = not((gap, opt((position, gap)), score));
    alt((
        (consumed(alt((scoreless_move, counted_exchange))), zero),
        (verify(consumed(scoreless_move), is_no_word), opt(lone_total).map(|total| (None, total))),
        (consumed(scoreless_move), no_score.map(|()| (None, None))),
    ))
    .map(scored)
    .parse(input)
}

/// `scoreless-move = pass / exchange`
pub(in crate::formats::pad) fn scoreless_move(input: Fragment<'_>) -> Parsed<'_, Action<'_>> {
    alt((pass, exchange)).parse(input)
}

/// `pass = "pass" / 1*dash`
fn pass(input: Fragment<'_>) -> Parsed<'_, Action<'_>> {
    value(Action::Pass, token(alt((tag_no_case("pass"), recognize(many1_count(dash)))))).parse(input)
}

/// `exchange = (dash / %s"x") rack / "x" count / exchange-word [[SP] count / SP rack]`
fn exchange(input: Fragment<'_>) -> Parsed<'_, Action<'_>> {
    let exchange_word = alt(["exchanged", "exchange", "exch.", "exch", "change", "swap"].map(tag_no_case));
    let tiles = alt((preceded(opt(char(' ')), count), preceded(char(' '), rack)));
    alt((
        preceded(alt((dash, char('x'))), rack).map(Some),
        preceded(one_of("xX"), count).map(Some),
        token(preceded(exchange_word, opt(tiles))),
    ))
    .map(Action::Exchange)
    .parse(input)
}

/// `dash count`, which is a minus score unless a 0 follows
pub(super) fn counted_exchange(input: Fragment<'_>) -> Parsed<'_, Action<'_>> {
    preceded(dash, count).map(|count| Action::Exchange(Some(count))).parse(input)
}

/// `count = %x31-37`
fn count(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    token(recognize(one_of("1234567"))).parse(input)
}

/// `adjustment = (label gap signed / bracketed gap (signed / score)) [then total]`
fn adjustment(input: Fragment<'_>) -> Parsed<'_, Entry<'_>> {
    alt((
        (consumed(label), preceded(gap, consumed(figures(signed)))),
        (consumed(bracketed), preceded(gap, consumed(figures(alt((signed, score)))))),
    ))
    .map(|((what, action), (text, figures))| scored(((what, action.signed(text)), figures)))
    .parse(input)
}

/// `label = "challenge" / "chal" / "bonus" / "tiles" [1*space "left"] / "time" / "overtime" / "ot"`
pub(in crate::formats::pad) fn label(input: Fragment<'_>) -> Parsed<'_, Action<'_>> {
    LABELS.name().parse(input)
}

/// `bracketed = "(" (label / tiles) ")"`. In capitals, `(OT)` and `(TIME)` are tiles.
pub(super) fn bracketed(input: Fragment<'_>) -> Parsed<'_, Action<'_>> {
    let is_lower_case = |(text, _): &(Fragment<'_>, Action<'_>)| text.as_str().contains(char::is_lowercase);
    let label = terminated(verify(consumed(label), is_lower_case), char(')')).map(|(_, action)| action);
    let tiles = terminated(tiles, char(')')).map(|tiles| Action::GoingOut(Some(tiles)));
    token(preceded(char('('), alt((label, tiles)))).parse(input)
}

/// `play = placed-word gap score [then total]`
fn play(input: Fragment<'_>) -> Parsed<'_, Entry<'_>> {
    (consumed(placed_word.map(Action::Play)), preceded(gap, figures(score))).map(scored).parse(input)
}

/// `placed-word = position gap word / word [gap position]`
pub(in crate::formats::pad) fn placed_word(input: Fragment<'_>) -> Parsed<'_, Play<'_>> {
    let position = || token(consumed(position));
    let placed = |play, (at, position)| Play { position: Some(position), at, ..play };
    alt((
        (position(), gap, word).map(move |(at, _, play)| placed(play, at)),
        (word, opt(preceded(gap, position()))).map(move |(play, at)| at.map_or(play, |at| placed(play, at))),
    ))
    .parse(input)
}

/// `word = (*word-part letters *word-part / 1*word-part "(" letters ")" *word-part) ["*"] / "(" letters ")"
/// (1*word-part ["*"] / "*")`, though not just `(EQ)`
fn word(input: Fragment<'_>) -> Parsed<'_, Play<'_>> {
    let letters = || take_while1(is_letter);
    let part = alt((letters(), tag("."), delimited(char('('), letters(), char(')'))));
    let word = verify(recognize(many1_count(part)), |word: &Fragment<'_>| word.as_str().contains(is_letter));
    token((preceded(not(bracketed), take(0_usize)), word, opt(char('*'))))
        .map(|(at, word, star)| Play { word, is_starred: star.is_some(), position: None, at })
        .parse(input)
}

/// `unworded = (signed / score) [then total]`
pub(super) fn unworded(input: Fragment<'_>) -> Parsed<'_, Entry<'_>> {
    (take(0_usize), consumed(figures(alt((signed, score)))))
        .map(|(what, (text, figures))| scored(((what, Action::Unworded.signed(text)), figures)))
        .parse(input)
}

/// `rack = tiles`
pub(super) fn rack(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    token(tiles).parse(input)
}

/// `tiles = 1*(letter / "?")`
fn tiles(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    take_while1(|c| is_letter(c) || c == '?')(input)
}

/// `score [then total]`, where `then = link / *space ("/" / "=") *space`
fn figures<'a>(score: impl Production<'a, Figure>) -> impl Production<'a, Figures> {
    let then = alt((recognize((spaces, one_of("/="), spaces)), link));
    token((score.map(Some), opt(preceded(then, total))))
}

/// `score = ["+"] amount`
pub(super) fn score(input: Fragment<'_>) -> Parsed<'_, Figure> {
    ended(figure(preceded(opt(char('+')), amount)), ends_score).parse(input)
}

/// `signed = ("+" / dash) amount`
pub(super) fn signed(input: Fragment<'_>) -> Parsed<'_, Figure> {
    ended(figure(alt((preceded(char('+'), amount).map(i64::from), negative))), ends_score).parse(input)
}

/// `total = [dash] amount`
pub(super) fn total(input: Fragment<'_>) -> Parsed<'_, Figure> {
    token(figure(alt((amount.map(i64::from), negative)))).parse(input)
}

fn negative(input: Fragment<'_>) -> Parsed<'_, i64> {
    preceded(dash, amount).map(|size| -i64::from(size)).parse(input)
}

/// `amount = number [".0"]`, as a program may save a column that has empty cells
fn amount(input: Fragment<'_>) -> Parsed<'_, u32> {
    terminated(number, opt(tag(".0"))).parse(input)
}

/// `link = 1*(space / DQUOTE) / 1*2(*(space / DQUOTE) delimiter) *(space / DQUOTE)`, with at most one empty
/// cell in it. After more, a figure is the next side's.
fn link(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    verify(gap, |gap: &Fragment<'_>| gap.as_str().matches([',', ';', '\t']).nth(2).is_none()).parse(input)
}

/// `dash = "-" / %x2013 / %x2014 / %x2212`
fn dash(input: Fragment<'_>) -> Parsed<'_, char> {
    satisfy(|c| matches!(c, '-' | '–' | '—' | '−'))(input)
}

/// `production`, if it ends where a word does.
fn token<'a, T>(production: impl Production<'a, T>) -> impl Production<'a, T> {
    ended(production, is_separator)
}

/// `separator = padding / "|"`
pub(super) fn is_separator(c: char) -> bool {
    c == '|' || is_padding(c)
}

fn ends_score(c: char) -> bool {
    matches!(c, '/' | '=') || is_separator(c)
}

/// `letter`, with what some tiles are spelt with. Whether it is a tile is for the set to say.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || matches!(c, '[' | ']' | '·' | '\u{300}'..='\u{36F}')
}

/// The score and the total.
type Figures = (Option<Figure>, Option<Figure>);

/// The entry of an action and its text, with its figures.
fn scored<'a>(((what, action), (score, total)): ((Fragment<'a>, Action<'a>), Figures)) -> Entry<'a> {
    Entry { text: what, rack: None, action, what, score, total }
}

impl Action<'_> {
    /// What it is, given the sign that its `figures` start with.
    pub(super) fn signed(self, figures: Fragment<'_>) -> Self {
        match (self, dash(figures).is_ok()) {
            (Self::GoingOut(tiles), true) => Self::Deduction(tiles),
            (Self::Unworded, true) => Self::Deduction(None),
            (Self::Unworded, false) if figures.as_str().starts_with('+') => Self::Challenge,
            _ => self,
        }
    }
}

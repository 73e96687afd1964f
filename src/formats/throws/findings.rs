//! Findings about whole games of throws.

use super::habit::OddLine;
use super::leg::Leg;
use super::tree::{Game, PER_LINE, Throw};
use crate::darts::Rules;
use crate::darts::x01::End;
use crate::diagnostic::{Code, Diagnostic, Fix, count};
use crate::text::{Fragment, Span};

pub(crate) static CODES: &[&Code] = &[
    &UNFINISHED,
    &FILLED_TURN,
    &AFTER_WIN,
    &MISSING_END,
    &STRAY_END,
    &ODD_LINE,
    &DROPPED_DART,
    &ROUND_NUMBERS,
];

/// A game whose last throw is not a winning dart.
pub(super) struct Ending<'e> {
    pub(super) game: &'e Game<'e>,
    /// The turns as far as they go.
    pub(super) leg: &'e Leg,
    /// How many throws it took to win, if anyone did.
    pub(super) used: Option<usize>,
    pub(super) rules: Rules,
}

impl Ending<'_> {
    /// Where the trouble shows, and what is to be seen there.
    fn symptom(&self) -> (Span, String) {
        let throws = &self.game.throws;
        let last = throws[throws.len() - 1].span;
        if let Some(used) = self.used {
            return (throws[used].span.to(last), format!("player {} had already won", self.leg.winner()));
        }
        let [first, second] = self.leg.rounds().last().unwrap_or_default();
        (self.game.end.unwrap_or(last), format!("player 1 has {first} left, and player 2 has {second}"))
    }

    fn last_bust(&self) -> Option<(Span, String)> {
        let turns = &self.leg.turns;
        let (index, bust) = turns.iter().enumerate().rev().find_map(|(index, turn)| match turn.end {
            End::Bust(bust) => Some((index, bust)),
            _ => None,
        })?;
        let thrown: usize = turns[..=index].iter().map(|turn| usize::from(turn.darts)).sum();
        let (player, round, score) = (index % 2 + 1, index / 2 + 1, turns[index].left);
        let label =
            format!("player {player} bust from {score} in round {round}: this {}", bust.reason(self.rules));
        Some((self.game.throws[thrown - 1].span, label))
    }
}

/// `padding` and `other_rules` are causes under which the game would end properly.
pub(super) fn bad_ending(ending: &Ending<'_>, padding: &[Span], other_rules: Option<Rules>) -> Diagnostic {
    let finding = match ending.used {
        Some(used) => extra_throws(ending, used),
        None => unfinished(ending),
    };
    if let Some(&first) = padding.first() {
        let throws = &ending.game.throws;
        let with_gap = |span: &Span| {
            let next = throws.get(throws.partition_point(|throw| throw.span.start <= span.start));
            (Span::new(span.start, next.map_or(span.end, |throw| throw.span.start)), String::new())
        };
        finding
            .with_related(first, "likely cause: written after a bust, to fill the turn")
            .with_help(format!(
                "a bust ends the turn at once, and the next dart is the opponent's; the game ends properly without the {} after a bust",
                count(padding.len(), "dart")
            ))
            .with_fix(Fix::of(false, padding.iter().map(with_gap)))
    } else if let Some(Rules { start, opening, .. }) = other_rules.filter(|_| finding.is_error()) {
        finding
            .with_help(format!(
                "is this another game? it ends properly with `--start {start} --in {opening}`"
            ))
            .with_fix(None)
    } else {
        finding
    }
}

pub(super) static UNFINISHED: Code =
    Code::error("throws::unfinished", "a game that ends before anyone has won")
        .explained(
            "A game is won on exactly 0, by default with a double. Going below 2, or reaching 0 in another \
         ring, is a bust: the turn ends at once and its darts do not count. A wrong dart, darts written \
         after a bust, or the wrong `--start`, `--in` or `--out` all leave a game unfinished.",
        )
        .examples("D20,T20,T20,M,M,M,T20,T19,T8,#,\n", "D20,T20,T20,M,M,M,T20,T19,D12,#,\n");

fn unfinished(ending: &Ending<'_>) -> Diagnostic {
    let (span, scores) = ending.symptom();
    let Rules { start, opening, finish } = ending.rules;
    let finding = Diagnostic::new(
        &UNFINISHED,
        span,
        format!("game {} ends before anyone has won: {scores}", ending.leg.number),
    )
    .with_label("nobody is on 0")
    .with_help(format!("the game is {start}, {opening} in, {finish} out; look for a wrong or missing dart"));
    match ending.last_bust() {
        Some((span, label)) => finding.with_related(span, label),
        None => finding,
    }
}

pub(super) static FILLED_TURN: Code = Code::warning("throws::filled-turn", "darts after the win that only fill the turn")
    .explained("Some scorers write three darts for every turn. The game was over at the winning dart, and the result stands.")
    .examples("D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,D12,M,M,#,\n", "D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,D12,#,\n");

static AFTER_WIN: Code = Code::error("throws::after-win", "throws that go on after the game was won")
    .explained(
        "The result as of the winning dart stands, but more throws than would fill the turn mean that \
         the players did not think the game was over. Look for a wrong dart before the win.",
    )
    .examples("D20,T20,T20,M,M,M,T20,T19,D12,S5,\nS1,#,\n", "D20,T20,T20,M,M,M,T20,T19,D12,#,\n");

fn extra_throws(ending: &Ending<'_>, used: usize) -> Diagnostic {
    let (span, _) = ending.symptom();
    let (leg, winning) = (ending.leg, ending.game.throws[used - 1].span);
    let extra = ending.game.throws.len() - used;
    let fills_turn = leg.turns.last().is_some_and(|turn| usize::from(turn.darts) + extra <= 3);
    let message = format!("game {} has {} after the winning dart", leg.number, count(extra, "throw"));
    let (code, help) = match fills_turn {
        true => (&FILLED_TURN, "the result stands; a turn ends at the winning dart, and need not be filled"),
        false => (&AFTER_WIN, "if the players did go on, a dart before the win is wrong"),
    };
    Diagnostic::new(code, span, message)
        .with_label("not scored")
        .with_related(
            winning,
            format!("player {} wins here, in round {}", leg.winner(), leg.turns.len().div_ceil(2)),
        )
        .with_help(help)
        .with_fix(fills_turn.then(|| Fix::likely(Span::new(winning.end, span.end), "")))
}

static MISSING_END: Code = Code::error("throws::missing-end", "two whole games with no `#` between them")
    .explained("The throws after a winning dart make a whole game of their own, so a `#` was left out. Both games are scored.")
    .examples(
        "D20,T20,T20,M,M,M,T20,T19,D12,\nB,T20,T20,M,M,M,T20,T17,D10,#,\n",
        "D20,T20,T20,M,M,M,T20,T19,D12,#,\nB,T20,T20,M,M,M,T20,T17,D10,#,\n",
    );

pub(super) fn missing_end(game: &Game<'_>, leg: &Leg, next: usize) -> Diagnostic {
    let (winning, next) = (game.throws[next - 1], game.throws[next]);
    let line = game.lines[game.lines.partition_point(|line| line.span.end < winning.span.end)];
    let end = match line.has_commas {
        true if line.throws == PER_LINE && line.span.end < next.span.start => ",\n#",
        true => ",#",
        false => " #",
    };
    Diagnostic::new(&MISSING_END, winning.span, format!("a `#` is missing after game {}", leg.number))
        .with_label(format!("player {} wins here", leg.winner()))
        .with_related(next.span, "a whole new game starts here")
        .with_fix(Fix::safe(Span::at(winning.span.end), end))
}

static STRAY_END: Code = Code::error("throws::stray-end", "a `#` with no game to end")
    .explained("A second `#` after a game ends nothing. It may have been typed twice, or a game may be missing before it.")
    .examples(
        "D20,T20,T20,M,M,M,T20,T19,D12,#,\n#,\nB,T20,T20,M,M,M,T20,T17,D10,#,\n",
        "D20,T20,T20,M,M,M,T20,T19,D12,#,\nB,T20,T20,M,M,M,T20,T17,D10,#,\n",
    );

/// `next_gap` is the gap before the next word.
pub(super) fn stray_end(hash: Span, next_gap: Fragment<'_>) -> Diagnostic {
    let with_gap = if next_gap.span().start == hash.end { hash.to(next_gap.span()) } else { hash };
    Diagnostic::new(&STRAY_END, hash, "this `#` ends nothing, since no game is open")
        .with_help("delete it, unless a game is missing before it")
        .with_fix(Fix::likely(with_gap, ""))
}

pub(super) static ODD_LINE: Code = Code::warning("throws::odd-line", "nine or eleven throws on a line, among lines of ten")
    .explained(
        "Where the lines run in tens, a line of nine or eleven has probably lost or gained a dart, which \
         hands later darts to the wrong player. The game still ends properly, but perhaps not as it was played.",
    )
    .examples(
        "D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,M,M,M,M,M,M,M,\nD12,#,\n",
        "D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,M,M,M,M,M,M,M,M,\nD12,#,\n",
    );

fn line_fault(line: &OddLine) -> (String, &'static str) {
    let cause = if line.length < PER_LINE {
        "a dart may have been dropped"
    } else {
        "a dart may have been typed twice"
    };
    (format!("this line has {} throws instead of {PER_LINE}", line.length), cause)
}

pub(super) fn odd_line(line: &OddLine) -> Option<Diagnostic> {
    let (message, cause) = line_fault(line);
    let warning = Diagnostic::new(&ODD_LINE, line.span, message + ", so the result may be wrong");
    line.stands_out.then(|| warning.with_label(cause).with_help("check the line against the paper"))
}

pub(super) static DROPPED_DART: Code =
    Code::error("throws::dropped-dart", "a dropped or doubled dart that spoils the game")
        .explained(
            "One dart too few or too many hands every later turn to the wrong player, so the game goes wrong \
         far from the slip. Where the lines run in tens, the line of nine or eleven shows where it is.",
        )
        .examples(
            "D20,T20,T20,M,M,T20,T19,M,M,\nM,M,D12,#,\n",
            "D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,D12,#,\n",
        );

pub(super) fn dropped_dart(ending: &Ending<'_>, line: OddLine) -> Diagnostic {
    let (message, cause) = line_fault(&line);
    let (span, symptom) = ending.symptom();
    let finding = Diagnostic::new(
        &DROPPED_DART,
        line.span,
        format!("{message}, and game {} does not end properly", ending.leg.number),
    )
    .with_label(cause)
    .with_related(span, symptom);
    match doubled_dart(ending, line) {
        Some([first, second]) => finding
            .with_help(format!("the game ends properly with one `{}` fewer on that line", first.dart))
            .with_fix(Fix::likely(Span::new(first.span.end, second.span.end), "")),
        None => finding
            .with_help("every dart after the slip goes to the wrong turn; check the line against the paper"),
    }
}

/// Two like darts side by side on a long line, without one of which the game ends properly.
fn doubled_dart(ending: &Ending<'_>, line: OddLine) -> Option<[Throw; 2]> {
    let game = ending.game;
    let first: usize = game.lines[..line.index].iter().map(|line| line.throws).sum();
    let is_doubled = |&index: &usize| {
        let mut darts = game.darts();
        darts.remove(index) == game.throws[index - 1].dart && ending.rules.ends_properly(&darts)
    };
    let index = (first + 1..first + game.lines[line.index].throws)
        .filter(|_| line.length > PER_LINE)
        .find(is_doubled)?;
    Some([game.throws[index - 1], game.throws[index]])
}

static ROUND_NUMBERS: Code = Code::error("throws::round-numbers", "lines that start 1, 2, 3…")
    .explained("A bare number is a single, so a column of round numbers would be scored as darts. Numbered games get no result.")
    .examples(
        "1,D20,T20,T20,M,M,M\n2,T20,T19,M,M,M,M\n3,D12,#\n",
        "D20,T20,T20,M,M,M\nT20,T19,M,M,M,M\nD12,#\n",
    );

/// Each of `numbers` takes in the gap after it; `digits` leaves that out.
pub(super) fn round_numbers(numbers: &[Span], digits: impl Fn(Span) -> Span) -> Diagnostic {
    let message = "the lines are numbered, and the numbers would be read as singles";
    let finding = Diagnostic::new(&ROUND_NUMBERS, digits(numbers[0]), message)
        .with_label("not a dart?")
        .with_help("delete the numbers, or write `S1`, `S2`… if they are darts; no numbered game is scored")
        .with_fix(Fix::of(false, numbers.iter().map(|&span| (span, String::new()))));
    match numbers.get(1) {
        Some(&second) => finding.with_related(digits(second), "or this?"),
        None => finding,
    }
}

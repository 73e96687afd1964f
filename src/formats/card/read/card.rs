//! From the chosen reading of a match to its card: the names, the headings, the rounds and the claims.

use std::collections::HashSet;

use super::ledger::{DraftLeg, DraftMatch};
use super::legs::{Game, Legs};
use super::statements::Statements;
use super::titles;
use super::vocabulary::{ItemLine, Record, Term};
use crate::darts::Rule;
use crate::diagnostic::nearest;
use crate::formats::card::ast::{Card, Field, Heading, Item, Key, Round, Score, Value, Visit};
use crate::paper::results::{self, Ending, Found, MOST_LEGS};
use crate::paper::{Contest, Cue, Layout, LineKind, Name, Period, name_length};
use crate::text::Span;
use crate::toolkit::token::Figure;

pub(super) fn cards<'a>(record: &Record<'a>, legs: &Legs<'a>, read_as: &str) -> Vec<Card<'a>> {
    let is_declared = legs.is_declared;
    let card = |(contest, game, draft): &(Contest<'a, Term>, Game, DraftMatch)| {
        let mut is_turn = vec![false; contest.lines.len()];
        let visits = || draft.legs.iter().flat_map(|leg| &leg.visits);
        visits()
            .map(|(line, _)| line)
            .chain(&draft.idle_lines)
            .for_each(|line| is_turn[line - contest.lines.start] = true);
        let statements = Statements::new(&record.rows, contest.lines.clone(), &contest.roster);
        let mut writer = CardWriter { contest, draft, legs, is_declared, is_turn, statements };
        writer.add_players();
        let implied_starts = writer.add_game(game);
        writer.add_legs();
        writer.add_result();
        let CardWriter { mut statements, is_turn, .. } = writer;
        statements.add_misspelt_keys(|line| !is_turn[line - contest.lines.start]);

        // A remark such as `Ann finished on 40 in 15 darts` says again what the visits say.
        let figures: HashSet<i64> =
            visits().flat_map(|(_, visit)| [visit.points(), visit.score_left()]).flatten().collect();
        let most_darts =
            draft.legs.iter().map(|leg| 3 * leg.visits.len().div_ceil(contest.sides)).max().unwrap_or(0);
        let (statements, remainder) =
            statements.finish(|figure| figures.contains(&figure) || figure <= most_darts as i64);
        let (sides, text) = (contest.sides, record.text_of(contest.lines.clone()));
        Card {
            text,
            statements,
            sides,
            read_as: read_as.to_owned(),
            is_declared,
            implied_starts,
            remainder,
            ..Card::default()
        }
    };
    legs.matches.iter().map(card).collect()
}

struct CardWriter<'w, 'a> {
    contest: &'w Contest<'a, Term>,
    draft: &'w DraftMatch,
    legs: &'w Legs<'a>,
    is_declared: bool,
    /// Whether each of the contest's lines holds visits.
    is_turn: Vec<bool>,
    statements: Statements<'w, 'a>,
}

impl<'w, 'a> CardWriter<'w, 'a> {
    fn first_turn(&self) -> usize {
        self.contest.lines.start + self.is_turn.iter().position(|&is_turn| is_turn).unwrap_or(0)
    }

    /// The lines of titles and remarks.
    fn prose(&self) -> Vec<(usize, &'w ItemLine<'a>)> {
        let lines = self.contest.lines.clone().zip(&self.is_turn).filter(|(_, is_turn)| !**is_turn);
        lines
            .map(|(index, _)| (index, &self.statements.lines[index]))
            .filter(|(_, line)| line.kind != LineKind::Setting)
            .collect()
    }

    fn add_players(&mut self) {
        let (names, lines) = (&self.contest.roster.names, self.statements.lines);
        for (line, name) in &self.contest.strangers {
            self.statements.add(*line, lines[*line].words(), Item::Stranger(name.text));
        }
        let Some(first) = names.first().filter(|_| !self.statements.has_key(|key| key == Key::Players))
        else {
            return;
        };
        let index = lines.partition_point(|line| line.extent.end <= first.text.span().start);
        let on_line = names
            .iter()
            .map(|name| name.text.span())
            .filter(|span| span.end <= lines[index].extent.end && span.start >= lines[index].extent.start);
        let field = Field::new(
            Key::Players,
            Value::Names(names.iter().map(Name::written).collect()),
            on_line.fold(first.text.span(), Span::to),
        );
        match self.contest.lines.contains(&index) {
            true if self.is_turn[index - self.contest.lines.start] => {
                self.statements.imply_field(self.first_turn(), index, field)
            }
            true => self.statements.add(
                index,
                lines[index].body.slice(field.value_span),
                Item::Field(field.into()),
            ),
            // The names were given above an earlier match, whose text is gone by the time this one is shown.
            false => self.imply_at_top(field.key, field.value),
        }
    }

    fn imply_at_top(&mut self, key: Key, value: Value) {
        let top = self.first_turn();
        self.statements.imply_field(
            top,
            top,
            Field::new(
                key,
                value,
                self.statements.lines[top]
                    .items
                    .first()
                    .map_or(Span::at(self.statements.lines[top].extent.start), |item| item.span()),
            ),
        );
    }

    /// Adds what the titles and the figures say of the game. Returns a start that is only a likely one.
    fn add_game(&mut self, game: &Game) -> Option<Vec<u16>> {
        let (top, won) = (self.first_turn(), self.won(self.draft.legs.len()));
        for (index, line) in self.prose().into_iter().filter(|&(index, _)| index < top) {
            for field in titles::in_title(line) {
                let is_length = |key| matches!(key, Key::BestOf | Key::FirstTo | Key::Legs);
                // Friends play on after a match is won, and a title does not stop them.
                let holds = match (field.key, &field.value) {
                    (Key::BestOf, Value::Numbers(length)) => {
                        won.iter().sum::<usize>() as i64 <= length[0].value
                            && won.iter().all(|&won| 2 * won as i64 <= length[0].value + 1)
                            && !self.is_won_early(length[0].value / 2 + 1)
                    }
                    (Key::FirstTo, Value::Numbers(length)) => !self.is_won_early(length[0].value),
                    (Key::Legs, Value::Numbers(length)) => {
                        won.iter().sum::<usize>() as i64 == length[0].value
                    }
                    (Key::Date, _) => true,
                    _ => line.kind != LineKind::Comment || !self.is_declared,
                };
                self.statements.use_up(field.value_span);
                if holds
                    && !(line.kind == LineKind::Comment && self.is_declared)
                    && !self
                        .statements
                        .has_key(|key| key == field.key || (is_length(key) && is_length(field.key)))
                {
                    self.statements.imply_field(index, index, field);
                }
            }
        }
        if game.rules[0].opening == Rule::Double && !self.statements.has_key(|key| key == Key::In) {
            self.imply_at_top(Key::In, Value::Rule(Rule::Double));
        }
        let starts: Vec<u16> = game.rules.iter().map(|rules| rules.start).collect();
        if self.statements.has_key(|key| key == Key::Start) {
            return None;
        } else if !game.is_start_shown {
            return Some(starts);
        }
        let span = Span::at(self.statements.lines[top].extent.start);
        self.imply_at_top(
            Key::Start,
            Value::Numbers(starts.into_iter().map(|start| Figure { value: start.into(), span }).collect()),
        );
        None
    }

    /// The legs that each side has won, of the first so many.
    fn won(&self, legs: usize) -> Vec<usize> {
        (0..self.contest.sides)
            .map(|side| self.draft.legs[..legs].iter().filter(|leg| leg.winner == Some(side)).count())
            .collect()
    }

    /// Whether a side has `needed` legs before the last one is played.
    fn is_won_early(&self, needed: i64) -> bool {
        self.won(self.draft.legs.len().saturating_sub(1)).iter().any(|&won| won as i64 >= needed)
    }

    fn add_legs(&mut self) {
        let lines = self.statements.lines;
        let headings: Vec<usize> =
            self.contest.lines.clone().filter(|&index| lines[index].period.is_some()).collect();
        let is_leg_heading = |index: &usize| lines[*index].period.is_some_and(|period| !period.is_set);
        // A card that is held to its headings has each of them checked, and one that is missing reported.
        let keeps_headings = self.is_declared && self.add_written_headings(&headings);
        let mut from = self.contest.lines.start;
        for (number, leg) in (1..).zip(&self.draft.legs) {
            let (top, first) = leg.visits[0];
            let above = &headings[headings.partition_point(|&index| index < from)
                ..headings.partition_point(|&index| index <= top)];
            if !keeps_headings {
                above
                    .iter()
                    .filter(|index| !is_leg_heading(index))
                    .for_each(|&index| self.add_heading(index, None, None));
                let first_side =
                    (self.legs.layout != Layout::Columns && !self.legs.is_in_runs).then_some(first.side);
                match above.iter().copied().rfind(is_leg_heading) {
                    Some(index) => self.add_heading(index, Some(number), first_side),
                    None => {
                        let number = Figure { value: number, span: Span::at(first.span.start) };
                        self.statements.imply(
                            top,
                            lines[top].body.slice(first.span),
                            Item::Heading(Heading { number, opener: None, first_side }),
                        );
                    }
                }
            }
            self.add_rounds(leg);
            from = leg.visits.iter().map(|&(line, _)| line + 1).max().unwrap_or(from);
        }
        self.draft.idle_lines.iter().for_each(|&line| self.statements.use_up(lines[line].body.span()));
    }

    /// Adds each heading below the names as it is written. Returns whether there is any.
    fn add_written_headings(&mut self, headings: &[usize]) -> bool {
        let players = self
            .statements
            .fields()
            .find(|(_, field)| field.key == Key::Players)
            .map_or(0, |(index, _)| index);
        let below = &headings[headings.partition_point(|&index| index < players)..];
        below.iter().for_each(|&index| self.add_heading(index, None, None));
        for (index, line) in self.prose().into_iter().filter(|(index, line)| {
            *index > players && line.is_text() && line.period.is_none() && (1..=4).contains(&line.items.len())
        }) {
            let word = &line.items[0];
            let is_numbered =
                line.items.get(1).is_none_or(|number| !number.is_plain_word() || word.is("leg"));
            if word.is_word()
                && is_numbered
                && !word.is("legs")
                && line.mark_after(0) != Some(':')
                && nearest(word.text.as_str(), ["leg"]).is_some_and(|(_, slips)| slips <= 1)
            {
                self.statements.add(
                    index,
                    line.words(),
                    Item::BadHeading((!word.is("leg") && line.items.len() > 1).then(|| word.span())),
                );
            }
        }
        !below.is_empty()
    }

    /// Adds the heading on a line. With a `number`, it is counted as that leg whatever it says.
    fn add_heading(&mut self, index: usize, number: Option<i64>, first_side: Option<usize>) {
        let line = &self.statements.lines[index];
        let Some(Period { number: written, is_set }) = line.period else { return };
        let is_turn = self.is_turn[index - self.contest.lines.start];
        let says_first = |item: &super::vocabulary::Item<'_>| {
            item.is_one_of("first throw throws throwing start starts started")
        };
        let named = self
            .contest
            .roster
            .mentions(&line.items)
            .into_iter()
            .next()
            .map(|(side, _)| self.contest.roster.names[side].text);
        let as_written = || {
            let words = &line.items[line.items.iter().take_while(|item| item.is_dash()).count()
                ..line.items.iter().position(says_first)?];
            Some(line.text_of(words))
                .filter(|_| self.is_declared && (name_length(words) > 0 || named.is_some()))
        };
        let opener = as_written()
            .or(named.filter(|_| first_side.is_none()))
            .filter(|_| !is_turn && line.items.iter().any(says_first));
        let heading = Heading {
            number: Figure { value: number.unwrap_or(written.value), ..written },
            opener,
            first_side,
        };
        let item = if is_set { Item::Set(heading) } else { Item::Heading(heading) };
        match is_turn {
            true => self.statements.imply(index, line.body.slice(written.span), item),
            false => self.statements.add(index, line.words(), item),
        }
    }

    /// A row is a round. Otherwise a round is a visit by each side in turn, or each side's next.
    fn add_rounds(&mut self, leg: &DraftLeg) {
        let (sides, opener) = (self.contest.sides, leg.visits[0].1.side);
        let (mut rounds, mut thrown): (Vec<Vec<(usize, Visit)>>, _) = (Vec::new(), vec![0; sides]);
        for &(line, visit) in &leg.visits {
            let place = |side: usize| (side + sides - opener) % sides;
            let goes_on = |&(last_line, last): &(usize, Visit)| {
                if self.legs.layout == Layout::Columns {
                    last_line == line
                } else {
                    place(last.side) < place(visit.side)
                }
            };
            let round = if self.legs.is_in_runs {
                thrown[visit.side]
            } else {
                rounds.len() - usize::from(rounds.last().and_then(|round| round.last()).is_some_and(goes_on))
            };
            rounds.resize(rounds.len().max(round + 1), Vec::new());
            rounds[round].push((line, visit));
            thrown[visit.side] += 1;
            self.statements.use_up(self.statements.lines[line].body.span());
        }
        let last_line = leg.visits.iter().map(|&(line, _)| line).max().unwrap_or(0);
        for mut round in rounds {
            let (index, first) = round[0];
            let line = &self.statements.lines[index];
            round.sort_by_key(|(_, visit)| visit.side);
            let item = Item::Round(Round { visits: round.into_iter().map(|(_, visit)| visit).collect() });
            match self.legs.layout {
                Layout::Columns => self.statements.add(index, line.words(), item),
                _ => self.statements.imply(
                    if self.legs.is_in_runs { last_line } else { index },
                    line.body.slice(first.span),
                    item,
                ),
            }
        }
    }

    /// Adds the last score or winner that a remark claims. One between the legs is a running score.
    fn add_result(&mut self) {
        let last_turn =
            self.contest.lines.start + self.is_turn.iter().rposition(|&is_turn| is_turn).unwrap_or(0);
        let (top, won) = (self.first_turn(), self.won(self.draft.legs.len()));
        let (mut score, mut winner) = (None, None);
        for (index, line) in self.prose().into_iter().filter(|(_, line)| line.is_text() && !line.is_heading) {
            let found = results::on_line(line).into_iter().rev().find_map(|found| {
                self.score(&found, &won)
                    .filter(|_| index > last_turn || (index < top && found.names.len() == 2))
                    .map(|score| (score, found.at))
            });
            score =
                found.map(|(score, at)| (index, Field::new(Key::Result, Value::Score(score), at))).or(score);
            if let ([(side, at)], true) = (
                &self.contest.roster.mentions(&line.items)[..],
                line.has_cue(Cue::Won) && index > last_turn && line.items.len() < 8,
            ) {
                winner = Some((
                    index,
                    Field::new(
                        Key::Result,
                        Value::Score(Score::WonBy(*side)),
                        line.text_of(&line.items[at.clone()]).span(),
                    ),
                ));
            }
        }
        if let Some((index, field)) =
            score.or(winner).filter(|_| !self.statements.has_key(|key| key == Key::Result))
        {
            self.statements.imply_field(index.max(last_turn), index, field);
        }
    }

    /// A claimed score in the order of the sides. With no name to go by, either order will do.
    fn score(&self, found: &Found<'a>, won: &[usize]) -> Option<Score> {
        let (Ending::Figures(figures, stars), &[first, second]) = (found.ending, won) else { return None };
        let sides: Vec<Option<usize>> =
            found.names.iter().map(|name| self.contest.roster.side_of(name)).collect();
        let is_reversed = match sides[..] {
            _ if figures.iter().any(|figure| figure.value > MOST_LEGS)
                || (found.shape == results::Shape::Cells && !found.is_called_total && sides.len() < 2) =>
            {
                return None;
            }
            [Some(side), Some(other)] if side != other => side == 1,
            [Some(side)] => side == 1,
            [_, _] => return None,
            _ => figures.map(|figure| figure.value as usize) == [second, first],
        };
        let order = if is_reversed { [1, 0] } else { [0, 1] };
        Some(Score::Won { figures: order.map(|side| figures[side]), stars: order.map(|side| stars[side]) })
    }
}

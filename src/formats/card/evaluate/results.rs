//! Matches that have a result and no visits, and the claims that stand with them.

use std::collections::{HashMap, HashSet};

use super::claims::{Judge, check_stars};
use super::night::{Night, Tally};
use super::roster::{Roster, sides};
use super::settings::{Settings, shortened};
use crate::darts::Rules;
use crate::formats::card::ast::{Card, Field, Item, Key, Score, Statement, Value};
use crate::formats::card::fault::{Faults, Ignored, LegFault, PlayerFault, ResultFault};
use crate::formats::card::outcome::{Match, Reported, Side};
use crate::text::{Span, fold};
use crate::toolkit::token::Figure;

/// The matches of a card of results, and how many more its mistakes leave without one.
pub(super) fn read(
    card: &Card<'_>,
    night: &mut Night,
    defaults: Rules,
    faults: &mut Faults,
) -> (Vec<Match>, usize) {
    let statements = &card.statements[..];
    let mut sheet = Results {
        card,
        night,
        defaults,
        faults,
        matches: Vec::new(),
        unscored: 0,
        scope: Scope::default(),
        rules: defaults,
    };
    let end = statements.iter().rposition(ends_match).map_or(0, |last| last + 1);
    // What stands below the last result holds where nothing else is said.
    let footer = Settings::read(&statements[end..], sheet.faults).shared();
    for statements in statements[..end].split_inclusive(ends_match) {
        sheet.take(statements, &footer);
    }
    sheet.take_claims(&statements[end..]);
    sheet.close_scope();
    if sheet.night.has_teams() && !statements.iter().any(|statement| statement.has_key(Key::Total)) {
        for pair in statements.windows(2).filter(|pair| is_same_row(&pair[0], &pair[1])) {
            sheet.faults.add(pair[1].span(), ResultFault::Repeated);
        }
    }
    if let Some(players) = statements[end..].iter().find(|statement| names_players(statement)) {
        sheet.faults.add(players.span(), LegFault::NoLegs);
    }
    (sheet.matches, sheet.unscored)
}

fn ends_match(statement: &Statement<'_>) -> bool {
    matches!(statement.item, Item::Result(_) | Item::BadResult(_)) || statement.has_key(Key::Result)
}

fn is_same_row(statement: &Statement<'_>, next: &Statement<'_>) -> bool {
    matches!(statement.item, Item::Result(_)) && statement.text.as_str() == next.text.as_str()
}

fn names_players(statement: &Statement<'_>) -> bool {
    statement.field().is_some_and(|field| matches!(field.value, Value::Names(_)))
}

struct Results<'r, 'c> {
    card: &'c Card<'c>,
    night: &'r mut Night,
    defaults: Rules,
    faults: &'r mut Faults,
    matches: Vec<Match>,
    unscored: usize,
    scope: Scope<'c>,
    /// The game of the latest match.
    rules: Rules,
}

/// The matches that a claim may be about: those since the teams were last named.
#[derive(Default)]
struct Scope<'c> {
    first: usize,
    /// How many of the matches have their sides in `by_name`.
    indexed: usize,
    /// The latest match in which each player and side played, and who they are in it.
    by_name: HashMap<String, (usize, usize, Option<usize>)>,
    /// Claims that stand above their matches.
    waiting: Vec<&'c Field>,
    /// Whether a mistake has been reported that accounts for any name that is not found.
    is_excused: bool,
    /// Whether the night's total has been given, so that claims are for all its matches.
    is_of_night: bool,
    strangers: HashSet<String>,
}

impl<'c> Results<'_, 'c> {
    /// Takes a result, with the statements between it and the one before.
    fn take(&mut self, statements: &'c [Statement<'c>], footer: &Settings) {
        let Some((last, _)) = statements.split_last() else { return };
        let players = statements.iter().position(names_players);
        let teams =
            statements.iter().position(|statement| statement.field().is_some_and(|it| it.key.names_teams()));
        let start = teams.into_iter().chain(players).min().unwrap_or(statements.len());
        self.take_claims(&statements[..start]);
        if teams.is_some() {
            self.close_scope();
        }
        self.scope
            .waiting
            .extend(statements[start..].iter().filter_map(Statement::field).filter(|it| is_claim(it)));
        self.night.begin(statements, players.unwrap_or(statements.len()), self.faults);

        let own = Settings::read(statements, self.faults);
        if let (Item::Result(row), None) = (&last.item, players)
            && let Some(total) = self.night.total_in(row)
        {
            self.night.share(&own);
            return self.claim(&total);
        }
        let settings = own.or(&self.night.settings).or(footer);
        self.rules = settings.rules(self.defaults, 2).map_or(self.defaults, |rules| rules[0]);
        let roster = match (&last.item, players) {
            (Item::Field(_), Some(_)) => {
                Some(Roster::read(statements, 2, self.faults)).filter(|it| !it.is_in_doubt)
            }
            (Item::Field(field), None) => {
                self.fail(field.score().map(|_| field.value_span), ResultFault::NoSides)
            }
            (item, _) => {
                self.night.share(&own);
                if let Some(index) = players {
                    self.faults.add(statements[index].span(), LegFault::NoLegs);
                }
                self.sides_of_row(item, last.span())
            }
        };
        match (roster, last.score()) {
            (Some(roster), Some(score)) => self.add(roster, score, last, settings),
            _ if last.field().is_some_and(|field| matches!(field.value, Value::Empty)) => {}
            _ => {
                self.unscored += 1;
                self.excuse();
            }
        }
    }

    fn fail(&mut self, at: Option<Span>, fault: ResultFault) -> Option<Roster> {
        self.faults.add(at?, fault);
        None
    }

    fn excuse(&mut self) {
        self.scope.is_excused = true;
        self.night.lose_count();
        self.update_last();
    }

    fn update_last(&mut self) {
        if let Some(last) = self.matches.last_mut() {
            self.night.update(last);
        }
    }

    fn sides_of_row(&mut self, item: &Item<'_>, at: Span) -> Option<Roster> {
        let Item::Result(row) = item else { return None };
        // One name against two is no match of players, and `Crown` may well play the `Rose & Crown`.
        let whole =
            || row.names.each_ref().map(|name| Side { name: name.clone(), throwers: vec![name.clone()] });
        let [first, second] = row.names.each_ref().map(|name| name.contains('&') || name.contains(" and "));
        let may_be_teams = first != second && (row.is_between_teams || !self.night.has_teams());
        sides(&row.names, 2)
            .or_else(|fault| match fault {
                PlayerFault::SharedName if may_be_teams => Ok(whole().into()),
                fault => Err(fault),
            })
            .map(|sides| Roster::of(sides, Some(at)))
            .map_err(|fault| self.faults.add(at, fault))
            .ok()
    }

    fn add(&mut self, mut roster: Roster, score: &Score, statement: &Statement<'_>, settings: Settings) {
        let at = match &statement.item {
            Item::Result(row) => row.score_span,
            _ => statement.field().map_or(statement.span(), |field| field.value_span),
        };
        let (errors, mut reported, mut sets) = (self.faults.errors(), Reported::default(), None);
        match score {
            Score::WonBy(side) => reported.legs[*side] = 1,
            Score::ForfeitBy(name) => {
                reported.walkover = roster.find(name, at, self.faults).map(|(side, _)| 1 - side)
            }
            Score::Walkover(side) => reported.walkover = Some(*side),
            Score::WalkoverTo(name) => {
                reported.walkover = roster.find(name, at, self.faults).map(|(side, _)| side)
            }
            Score::Won { figures, .. } if settings.sets.is_some() => sets = Some(won(figures).to_vec()),
            Score::Won { figures, .. } => reported.legs = won(figures),
        }
        if let Score::Won { figures, .. } = score {
            match fault_of_length(won(figures), &settings) {
                Some(fault) => self.faults.add(at, fault),
                None => check_stars(score, at, self.faults),
            }
        }
        reported.has_error = self.faults.errors() > errors;
        reported.is_between_teams = matches!(&statement.item, Item::Result(row) if row.is_between_teams);
        let span = roster.span.unwrap_or(at).to(statement.span());
        let mut played = Match {
            sets,
            is_unfinished: reported.has_error,
            ..super::unplayed(self.card, span, &roster, settings, self.rules)
        };
        played.reported = Some(reported);
        self.night.add(&mut played, |_, _| Some(Tally::default()), self.faults);
        if let Some(reported) = &mut played.reported {
            reported.has_error = self.faults.errors() > errors;
        }
        self.matches.push(played);
        self.scope.is_of_night = false;
    }

    fn take_claims(&mut self, statements: &'c [Statement<'c>]) {
        for field in statements.iter().filter_map(Statement::field).filter(|field| is_claim(field)) {
            if self.matches.len() == self.scope.first {
                self.scope.waiting.push(field)
            } else {
                self.claim(field)
            }
        }
    }

    fn close_scope(&mut self) {
        for field in std::mem::take(&mut self.scope.waiting) {
            self.claim(field);
        }
        self.scope = Scope { first: self.matches.len(), indexed: self.matches.len(), ..Scope::default() };
    }

    fn claim(&mut self, field: &Field) {
        let Value::Tallies(claims) = &field.value else {
            self.scope.is_of_night = true;
            self.night.check_total(field, self.faults);
            return self.update_last();
        };
        let is_one_a_side = claims.len() == 2 && claims.iter().all(|(name, _)| name.is_empty());
        self.index_players();
        for (side, (name, figure)) in claims.iter().enumerate() {
            let who = match self.scope.by_name.get(&fold(name)) {
                _ if is_one_a_side && self.matches.len() == self.scope.first + 1 => {
                    (self.scope.first, side, None)
                }
                Some(&who) => who,
                None => {
                    self.claim_of_nobody(field, name, *figure);
                    continue;
                }
            };
            self.let_stand(field.key, who, *figure);
        }
    }

    /// A walkover or a faulty result takes a player's claims only if they have no other match.
    fn index_players(&mut self) {
        for (index, played) in self.matches.iter().enumerate().skip(self.scope.indexed) {
            let is_best = played.has_sound_result_only() && !played.is_walkover();
            for (side, players) in played.sides.iter().enumerate() {
                let throwers = players.throwers.iter().enumerate().map(|(at, name)| (name, Some(at)));
                for (name, thrower) in [(&players.name, None)].into_iter().chain(throwers) {
                    let who = self.scope.by_name.entry(fold(name)).or_insert((index, side, thrower));
                    if is_best {
                        *who = (index, side, thrower);
                    }
                }
            }
        }
        self.scope.indexed = self.matches.len();
    }

    fn claim_of_nobody(&mut self, field: &Field, name: &str, figure: Figure) {
        let teams = self.matches.last().and_then(Match::teams);
        if name.is_empty() || teams.is_some_and(|teams| teams.iter().any(|team| fold(team) == fold(name))) {
            if figure.value > 0 {
                self.faults.add(figure.span, Ignored::NobodysClaim);
            }
        } else if let Some((member, played)) = self.night.member(name).zip(self.matches.last_mut()) {
            let mut judge = Judge { rules: self.rules, standing: &mut played.claims, faults: self.faults };
            judge.of_night(field.key, name, figure, member);
        } else if !self.scope.is_excused && self.scope.strangers.insert(fold(name)) {
            let sides = self.matches[self.scope.first..].iter().rev().flat_map(|played| &played.sides);
            let known = sides.flat_map(|side| &side.throwers).take(48).map(|name| shortened(name)).collect();
            self.faults.add(field.value_span, PlayerFault::Unknown { name: name.to_owned(), known });
        }
    }

    fn let_stand(&mut self, key: Key, (index, side, thrower): (usize, usize, Option<usize>), figure: Figure) {
        let Match { sides, claims, .. } = &mut self.matches[index];
        let name = thrower.map_or(&sides[side].name, |thrower| &sides[side].throwers[thrower]);
        let mut judge = Judge { rules: self.rules, standing: claims, faults: self.faults };
        match self.night.member(name).filter(|member| self.scope.is_of_night && member.tally.is_some()) {
            Some(member) => judge.of_night(key, name, figure, member),
            None => judge.let_stand(key, name, figure),
        }
    }
}

fn is_claim(field: &Field) -> bool {
    matches!(field.key, Key::Total | Key::Maximums | Key::HighFinish)
}

fn won(figures: &[Figure; 2]) -> [usize; 2] {
    figures.map(|figure| figure.value as usize)
}

fn fault_of_length(won: [usize; 2], settings: &Settings) -> Option<ResultFault> {
    let Some((length, _)) = settings.sets.or(settings.length) else {
        return (won == [0; 2]).then_some(ResultFault::NothingWon);
    };
    let is_short = !length.is_decided(&won);
    (is_short || !length.allows(won)).then_some(ResultFault::Impossible { won, length, is_short })
}

//! What one match of a file hands on to the next: the settings, the teams and the running total.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::settings::Settings;
use crate::formats::card::ast::{Field, Key, ResultRow, Score, Statement, Value};
use crate::formats::card::fault::{Faults, Ignored, PlayerFault, ResultFault};
use crate::formats::card::outcome::{Match, Meeting, Rows};
use crate::text::{Span, fold, team_key};

/// How many more bytes a team's name may have than another spelling of it. A name may be of any length, and
/// this spares comparing a long one with every row.
const MOST_OMITTED: usize = 32;

#[derive(Default)]
pub(crate) struct Night {
    /// What holds for a match that does not say otherwise.
    pub(super) settings: Settings,
    has_begun: bool,
    meeting: Option<Meeting>,
    /// The teams that have met since a date was last written, each pair in its written order.
    met_on_date: HashSet<[String; 2]>,
    members: HashMap<String, Member>,
    /// What the teams have won in all, and since the last `total`.
    won: [Won; 2],
}

/// Someone who has played for a team tonight.
#[derive(Clone, Copy)]
pub(super) struct Member {
    /// `None` once they have been reported for playing on both.
    side: Option<usize>,
    /// That of their matches with visits. `None` if one of those has an error.
    pub(super) tally: Option<Tally>,
    /// Whether they have played a match that has no visits.
    pub(super) has_results: bool,
}

/// What some visits give for the claims.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) maximums: i64,
    pub(super) high_finish: i64,
}

impl Tally {
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            maximums: self.maximums + other.maximums,
            high_finish: self.high_finish.max(other.high_finish),
        }
    }

    pub(super) fn of(self, key: Key) -> i64 {
        if key == Key::Maximums { self.maximums } else { self.high_finish }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Won {
    matches: [usize; 2],
    legs: [usize; 2],
    sets: [usize; 2],
    is_in_doubt: bool,
}

impl Night {
    /// Takes in the statements of a match. Those `above` its players hold for later matches too, if it is
    /// the first of the file or of two teams.
    pub(super) fn begin(&mut self, statements: &[Statement<'_>], above: usize, faults: &mut Faults) {
        let named = teams(statements, faults);
        if !std::mem::replace(&mut self.has_begun, true) || named.is_some() {
            let date = self.settings.date.clone();
            self.share(&Settings::read(&statements[..above], &mut Faults::default()));
            // Each card of a night may name the teams again.
            let is_same = |new: &Meeting| {
                self.meeting.as_ref().is_some_and(|old| old.teams == new.teams) && date == self.settings.date
            };
            if let Some(meeting) = named.filter(|new| !is_same(new) || self.won[1] == Won::default()) {
                self.note_date(&meeting, statements);
                (self.meeting, self.members, self.won) = (Some(meeting), HashMap::new(), Default::default());
            }
        }
    }

    /// A date is carried down to other teams' nights, but not to the return fixture of a night that had it.
    fn note_date(&mut self, meeting: &Meeting, statements: &[Statement<'_>]) {
        let [home, away] = meeting.teams.each_ref().map(|team| team_key(team));
        if statements.iter().any(|statement| statement.has_key(Key::Date)) {
            self.met_on_date = HashSet::new();
        } else if self.met_on_date.contains(&[away.clone(), home.clone()]) {
            self.settings.date = None;
        }
        self.met_on_date.extend(self.settings.date.is_some().then_some([home, away]));
    }

    pub(super) fn share(&mut self, settings: &Settings) {
        self.settings = settings.shared().or(&self.settings);
    }

    pub(super) fn has_teams(&self) -> bool {
        self.meeting.is_some()
    }

    /// Gives a match its teams, and counts it. `tally` is that of a side's thrower, if it is known.
    pub(super) fn add(
        &mut self,
        played: &mut Match,
        tally: impl Fn(usize, usize) -> Option<Tally>,
        faults: &mut Faults,
    ) {
        if played.sides.len() > 2 {
            return;
        }
        self.set_rows(Rows::Unchecked);
        played.night = self.meeting.clone();
        for won in &mut self.won {
            won.add(played);
        }
        let Some(at) = played.names_span().filter(|_| self.has_teams() && !played.is_between_teams()) else {
            return;
        };
        let mut turncoat = None;
        for (side, players) in played.sides.iter().enumerate() {
            for (thrower, name) in players.throwers.iter().enumerate() {
                let new = Member { side: Some(side), tally: Some(Tally::default()), has_results: false };
                let member = self.members.entry(fold(name)).or_insert(new);
                member.tally = member.tally.zip(tally(side, thrower)).map(|(so_far, more)| so_far.and(more));
                member.has_results |= played.is_result_only();
                if member.side.take_if(|known| *known != side).is_some() {
                    turncoat.get_or_insert(name);
                }
            }
        }
        // A row that is the wrong way round is one mistake, and leaves the total in doubt.
        if let Some(name) = turncoat {
            faults.add(at, PlayerFault::BothTeams(name.clone()));
            self.doubt_total();
        }
    }

    /// Notes a match that could not be read.
    pub(super) fn lose_count(&mut self) {
        self.set_rows(Rows::Missing);
        self.doubt_total();
    }

    /// A night that has lost a match stays so.
    fn set_rows(&mut self, rows: Rows) {
        if let Some(meeting) = self.meeting.as_mut().filter(|meeting| meeting.rows != Rows::Missing) {
            meeting.rows = rows;
        }
    }

    /// Tells a match of this night what the lines below it have shown.
    pub(super) fn update(&self, played: &mut Match) {
        if played.night() == self.meeting.as_ref().map(|meeting| meeting.key) {
            played.night.clone_from(&self.meeting);
        }
    }

    fn doubt_total(&mut self) {
        self.won.iter_mut().for_each(|won| won.is_in_doubt = true);
    }

    /// What is known of someone who has played tonight.
    pub(super) fn member(&self, name: &str) -> Option<Member> {
        self.members.get(&fold(name)).copied()
    }

    /// The total that a row such as `Crown 5-3 Plough` gives below those teams' cards.
    pub(super) fn total_in(&self, row: &ResultRow) -> Option<Field> {
        let (teams, names) = (self.meeting.as_ref()?.teams.each_ref(), row.names.each_ref());
        let [home, away] = teams.map(|team| {
            names
                .iter()
                .position(|name| team.len() <= name.len() + MOST_OMITTED && team_key(name) == team_key(team))
        });
        let (order, &Score::Won { figures, stars }) = ([home?, away?], &row.score) else { return None };
        let played: usize = self.won[0].matches.iter().sum();
        let claimed = (figures[0].value + figures[1].value) as usize;
        let score =
            Score::Won { figures: order.map(|side| figures[side]), stars: order.map(|side| stars[side]) };
        let total = Field::new(Key::Total, Value::Score(score), row.score_span);
        (played > 1 && self.members.len() > 2 && claimed >= played && !row.is_between_teams).then_some(total)
    }

    /// A total is of the whole night so far, or of the matches since the last one.
    pub(super) fn check_total(&mut self, total: &Field, faults: &mut Faults) {
        let Some(Score::Won { figures, .. }) = total.score() else { return };
        let claimed = figures.map(|figure| figure.value as usize);
        let passes = |won: &Won| {
            won.is_in_doubt
                || [won.matches, won.legs].contains(&claimed)
                || (won.sets == claimed && claimed != [0; 2])
        };
        if !self.won.iter().any(passes) {
            let Won { matches, legs, .. } = self.won[usize::from(!self.has_teams())];
            faults.add(total.value_span, ResultFault::Total { claimed, matches, legs });
            // A total that is nearer to the legs is a count of those, and says nothing of the matches.
            let [claimed, matches, legs] = [claimed, matches, legs].map(|[first, second]| first + second);
            if claimed > matches && (legs == matches || claimed - matches < claimed.abs_diff(legs)) {
                self.set_rows(Rows::Missing);
            }
        } else if !self.won[0].is_in_doubt {
            self.set_rows(Rows::Whole);
        }
        self.won[1] = Won::default();
    }
}

impl Won {
    fn add(&mut self, played: &Match) {
        for side in 0..2 {
            self.matches[side] += usize::from(played.winning_side() == Some(side));
            self.legs[side] += played.result().unwrap_or_default()[side];
            self.sets[side] += played.sets().unwrap_or_default()[side];
        }
        self.is_in_doubt |=
            played.result().is_none() || played.reported.as_ref().is_some_and(|it| it.has_error);
    }
}

/// The last teams that some statements name.
fn teams(statements: &[Statement<'_>], faults: &mut Faults) -> Option<Meeting> {
    let mut named: [Option<(&String, Span)>; 2] = [None; 2];
    for field in statements.iter().filter_map(Statement::field) {
        match (field.key, &field.value) {
            (_, Value::Teams(teams)) => named = teams.each_ref().map(|name| Some((name, field.value_span))),
            (Key::Home, Value::Text(name)) => named[0] = Some((name, field.value_span)),
            (Key::Away, Value::Text(name)) => named[1] = Some((name, field.value_span)),
            _ => {}
        }
    }
    match named {
        [Some((home, _)), Some((away, at))] if team_key(home) == team_key(away) => {
            faults.add(at, PlayerFault::SameTeam)
        }
        [Some((home, at)), Some((away, _))] => {
            return Some(Meeting {
                key: at.start,
                teams: Arc::new([home.clone(), away.clone()]),
                rows: Rows::Unchecked,
            });
        }
        [Some((_, at)), None] | [None, Some((_, at))] => faults.add(at, Ignored::LoneTeam),
        [None, None] => {}
    }
    None
}

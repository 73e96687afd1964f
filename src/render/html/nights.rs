//! Team nights: each a line of teams and score, which opens to show its matches.

use maud::{Markup, html};

use super::darts;
use super::gallery::{Exhibit, Gallery};
use super::tables::{MOST_ROWS, overflow};
use crate::render::table::repeated;
use crate::stats::{Night, NightMatch, Score};
use crate::text::escape;

pub(super) fn all(nights: &[Night<'_>], gallery: &Gallery) -> Markup {
    let drawn = &nights[..nights.len().min(MOST_ROWS)];
    html! {
        @for day in drawn.chunk_by(Night::is_same_day) {
            @let full_date = day.iter().find_map(Night::full_date);
            h3 { (escape(&repeated(full_date.as_deref().or(day[0].written_date()).unwrap_or("No date")))) }
            @for one in day { (night(one, gallery, nights.len() == 1)) }
        }
        (overflow(nights.len(), "night"))
    }
}

fn night(night: &Night<'_>, gallery: &Gallery, is_open: bool) -> Markup {
    let [first, second] = night.matches;
    let winner = (first != second && night.is_decided()).then_some(usize::from(second > first));
    let matches: Vec<(&NightMatch, &Exhibit)> =
        night.fixtures.iter().filter_map(|played| Some((played, gallery.fixture(played.number)?))).collect();
    let has_findings = matches.iter().any(|(_, exhibit)| exhibit.game.has_findings);
    let claims = |kind: usize| -> Vec<&str> {
        matches.iter().flat_map(|(_, exhibit)| &exhibit.game.claims[kind]).map(String::as_str).collect()
    };
    html! {
        details.night open[is_open] {
            summary { (line(night.teams, &format!("{first}–{second}"), winner, has_findings)) }
            @for (played, exhibit) in &matches { (one_match(played, exhibit, gallery.is_open())) }
            p.note { "Legs: " (night.legs[0]) "–" (night.legs[1]) "." }
            (darts::claims(&[0, 1].map(claims)))
            @if !night.is_decided() { p.note { "Errors leave this night in doubt, so the table does not count it." } }
        }
    }
}

fn one_match(played: &NightMatch, Exhibit { game, placing, .. }: &Exhibit, is_open: bool) -> Markup {
    let flip = placing.map_or(played.flip, |placing| placing.flip.then(played.flip));
    let sides = flip.of(game.sides.each_ref().map(String::as_str));
    let winner = played.score.and_then(|score| score.winner);
    let line = line(sides, &played.score.map_or("?".to_owned(), figures), winner, game.has_findings);
    html! {
        @if let Some(body) = &game.body {
            details.match open[is_open] { summary { (line) } (body) }
        } @else {
            div.match { (line) }
        }
    }
}

fn figures(score: Score) -> String {
    match (score.sets, score.legs) {
        _ if score.is_walkover() => "w/o".to_owned(),
        (Some([first, second]), _) => format!("{first}–{second} sets"),
        (None, [first, second]) => format!("{first}–{second}"),
    }
}

/// Two names about a score, the winner's in bold.
fn line(names: [&str; 2], score: &str, winner: Option<usize>, has_findings: bool) -> Markup {
    let name =
        |side: usize| html! { span.won[winner == Some(side)] { bdi { (escape(&repeated(names[side]))) } } };
    html! {
        span.line { (name(0)) " " span.score { (score) } " " (name(1)) }
        @if has_findings { span.flag title="has findings" { "✗" } }
    }
}

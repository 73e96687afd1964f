//! Team nights: each a line of teams and score, which opens to show its matches.

use maud::{Markup, html};

use super::darts;
use super::gallery::{Exhibit, Gallery};
use super::tables::{MOST_ROWS, overflow};
use crate::render::table::repeated;
use crate::stats::{Night, NightMatch, Score};
use crate::text::escape;

pub(super) fn all(nights: &[Night], gallery: &Gallery) -> Markup {
    let drawn = &nights[..nights.len().min(MOST_ROWS)];
    html! {
        @for day in drawn.chunk_by(Night::is_same_day) {
            h3 { (escape(Night::date_of(day).unwrap_or("No date"))) }
            @for one in day { (night(one, gallery, nights.len() == 1)) }
        }
        (overflow(nights.len(), "night"))
    }
}

fn night(night: &Night, gallery: &Gallery, is_open: bool) -> Markup {
    let matches: Vec<(&NightMatch, &Exhibit)> =
        night.fixtures.iter().filter_map(|played| Some((played, gallery.exhibit(played.result)?))).collect();
    let has_findings = matches.iter().any(|(_, exhibit)| exhibit.game.has_findings);
    let claims = |kind: usize| -> Vec<&str> {
        matches.iter().flat_map(|(_, exhibit)| &exhibit.game.claims[kind]).map(String::as_str).collect()
    };
    let score = Some(night.score).filter(|_| night.is_decided);
    let line = line(night.teams.each_ref().map(String::as_str), score, has_findings);
    if night.fixtures.is_empty() && night.is_decided {
        return html! { div.night { div.match { (line) } } };
    }
    html! {
        details.night open[is_open] {
            summary { (line) }
            @for (played, exhibit) in &matches { (one_match(played, exhibit, gallery.is_open())) }
            @match (night.is_decided, night.legs) {
                (false, _) => p.note { "Errors leave this night in doubt, so the table does not count it." },
                (true, None) => p.note { "These matches do not add up to the night's written score, which is counted." },
                (true, Some([first, second])) => p.note { "Legs: " (first) "–" (second) "." },
            }
            (darts::claims(&[0, 1].map(claims)))
        }
    }
}

fn one_match(played: &NightMatch, Exhibit { game, .. }: &Exhibit, is_open: bool) -> Markup {
    let line =
        line(played.flip.of(game.sides.each_ref().map(String::as_str)), played.score, game.has_findings);
    html! {
        @if let Some(body) = &game.body {
            details.match open[is_open] { summary { (line) } (body) }
        } @else {
            div.match { (line) }
        }
    }
}

/// Two names about a score, the winner's in bold.
fn line(names: [&str; 2], score: Option<Score>, has_findings: bool) -> Markup {
    let winner = score.and_then(|score| score.winner);
    let score = score.map_or("?".to_owned(), |score| score.to_string().replace('-', "–"));
    let name =
        |side: usize| html! { span.won[winner == Some(side)] { bdi { (escape(&repeated(names[side]))) } } };
    html! {
        span.line { (name(0)) " " span.score { (score) } " " (name(1)) }
        @if has_findings { span.flag title="has findings" { "✗" } }
    }
}

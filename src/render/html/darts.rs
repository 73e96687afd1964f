//! A leg of darts: its chalkboard, and both scores running down.

use std::borrow::Borrow;

use maud::{Markup, html};

use super::findings::FindingSpans;
use super::tables::{MOST_ROWS, overflow};
use crate::darts::Visit;
use crate::diagnostic::count;
use crate::formats::card::Match;
use crate::formats::throws::Leg;
use crate::render::table::repeated;
use crate::text::escape;

pub(super) fn game(game: &Leg) -> Markup {
    leg(&["player 1", "player 2"], &[game.start; 2], 0, &game.visits(), FindingSpans(&[]))
}

pub(super) fn card(played: &Match, spans: FindingSpans<'_>) -> Markup {
    html! {
        @for one in played.legs.iter().take(MOST_ROWS) {
            h4 {
                "Leg " (one.number) ": "
                @match (one.winner, one.darts(), one.finish()) {
                    (Some(side), Some(darts), Some(finish)) => { bdi { (escape(&repeated(played.line_up()[side].name()))) } ", in " (count(darts, "dart")) ", finishing " (finish) }
                    (Some(side), ..) if one.is_decided_on_bull() => { bdi { (escape(&repeated(played.line_up()[side].name()))) } ", on the bull" }
                    _ => "no certain winner",
                }
            }
            (leg(&Vec::from_iter(played.names()), &one.start, one.opener, &one.visits, spans))
        }
        (overflow(played.legs.len(), "leg"))
    }
}

/// Claims of 180s and of high finishes.
pub(super) fn claims(lists: &[Vec<impl Borrow<str>>; 2]) -> Markup {
    html! {
        @for (label, list) in ["180s claimed", "High finishes claimed"].into_iter().zip(lists) {
            @if !list.is_empty() { p.note { (label) ": " (escape(&list.join(", "))) "." } }
        }
    }
}

fn leg(names: &[&str], start: &[u16], opener: usize, visits: &[Visit], spans: FindingSpans<'_>) -> Markup {
    let sides = Vec::from_iter(
        (0..names.len())
            .map(|side| Vec::from_iter(visits.iter().filter(|visit| visit.side == side).take(MOST_ROWS))),
    );
    let rounds = sides.iter().map(Vec::len).max().unwrap_or(0);
    html! {
        div.pair {
            table.chalk {
                thead {
                    tr { @for side in 0..names.len() { th colspan="2" { bdi { (escape(&repeated(names[side]))) } @if side == opener { small { " (first)" } } } } }
                    tr { @for _ in 0..names.len() { th { "scored" } th { "left" } } }
                }
                tbody {
                    tr { @for start in start { td {} td { (start) } } }
                    @for round in 0..rounds {
                        tr {
                            @for side in &sides {
                                @if let Some(visit) = side.get(round) {
                                    @let is_faulty = spans.touch(visit.span);
                                    td.faulty[is_faulty] { @if is_faulty { "✗ " } @if visit.is_bust { "bust" } @else { (visit.points) } }
                                    td.faulty[is_faulty] { @if visit.left == 0 { b { "out" } } @else { (visit.left) } }
                                } @else { td {} td {} }
                            }
                        }
                    }
                }
            }
            @if names.len() == 2 { (chart(names, start, &sides, rounds)) }
        }
        (overflow(visits.len().div_ceil(names.len()), "round"))
    }
}

/// One side's line is solid and the other's dashed, so that they differ without colour.
fn chart(names: &[&str], start: &[u16], sides: &[Vec<&Visit>], rounds: usize) -> Markup {
    let top = usize::from(
        sides.iter().flatten().map(|visit| visit.left).chain(start.iter().copied()).max().unwrap_or(1),
    );
    let x = |round: usize| 40 + 270 * round / rounds.max(1);
    let y = |left: usize| 170 - 160 * left / top;
    let short = |name: &str| escape(&name.chars().take(16).collect::<String>()).into_owned();
    html! {
        svg.chart viewBox="0 0 320 220" role="img" aria-label="Both scores, running down round by round" {
            path.axis d="M40 10V170H310M40 90H310" {}
            @for left in [top, top / 2, 0] { text.end x="35" y=(y(left) + 4) { (left) } }
            @for round in (1..=rounds).step_by(rounds.div_ceil(10).max(1)) { text.mid x=(x(round)) y="184" { (round) } }
            text.end x="40" y="184" { "round" }
            @for side in 0..names.len() {
                @let lefts = std::iter::once(start[side]).chain(sides[side].iter().map(|visit| visit.left));
                polyline class={ "side" (side) } points=(lefts.enumerate().map(|(round, left)| format!("{},{} ", x(round), y(left.into()))).collect::<String>()) {}
                path class={ "side" (side) } d={ "M" (20 + 150 * side) " 205h28" } {}
                text x=(54 + 150 * side) y="209" { (short(names[side])) }
            }
        }
    }
}

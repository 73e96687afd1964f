//! A Scrabble board, with a game or one play on it.

use std::hash::{DefaultHasher, Hash, Hasher};

use maud::{Markup, html};

use super::findings::FindingSpans;
use super::tables::{MOST_ROWS, table};
use crate::formats::gcg::{Audit, Move};
use crate::formats::plays::Scored;
use crate::render::words;
use crate::scrabble::{Board, Grid, Position, Premium, Square, Tile};
use crate::text::Fragment;

/// The side of a square. The first row and column of the picture hold the labels.
const SIDE: usize = 20;

fn corner(square: Square) -> (usize, usize) {
    (SIDE * (square.column + 1), SIDE * (square.row + 1))
}

/// The width and height of a picture, with room for an outline at the edges.
fn size(board: &Board) -> (usize, usize) {
    let (width, height) = corner(Square { row: board.rows, column: board.columns });
    (width + 4, height + 4)
}

/// The empty boards that a page's pictures lie on. Each is drawn once, however many games use it.
#[derive(Default)]
pub(super) struct Boards(Vec<(Board, u64)>);

impl Boards {
    /// The id follows from the board, so that pictures made apart can share a page.
    pub(super) fn id(&mut self, board: &Board) -> u64 {
        if let Some(&(_, id)) = self.0.iter().find(|(known, _)| known == board) {
            return id;
        }
        let mut hasher = DefaultHasher::new();
        empty_board(board, 0).0.hash(&mut hasher);
        self.0.push((board.clone(), hasher.finish()));
        hasher.finish()
    }

    pub(super) fn definitions(&self) -> Markup {
        html! { svg.defs aria-hidden="true" { defs { @for (board, id) in &self.0 { (empty_board(board, *id)) } } } }
    }
}

/// A pattern, because a browser copies every element of a `use` into each game that has it.
fn empty_board(board: &Board, id: u64) -> Markup {
    let (width, height) = size(board);
    html! {
        pattern.board id={ "board" (id) } width=(width) height=(height) patternUnits="userSpaceOnUse" {
            @for square in board.squares() {
                @let ((x, y), premium) = (corner(square), board.premium(square));
                rect class=[(premium != Premium::NONE).then(|| format!("p{premium}"))] x=(x) y=(y) width=(SIDE) height=(SIDE) {}
                @if premium != Premium::NONE { text x=(x + 10) y=(y + 13) { (premium) } }
                @if square.row == 0 { text x=(x + 10) y="14" { (Position::new(square, crate::scrabble::Direction::Down).column()) } }
                @if square.column == 0 { text x="10" y=(y + 13) { (square.row + 1) } }
            }
        }
    }
}

/// A tile to draw.
pub(super) struct Face {
    pub(super) square: Square,
    pub(super) letters: String,
    pub(super) is_settled: bool,
    pub(super) is_supposed_blank: bool,
}

fn face(grid: &Grid, square: Square, tile: Tile) -> Face {
    Face { square, letters: grid.tiles.face(tile), is_settled: true, is_supposed_blank: false }
}

/// `marks` are the positions and lengths of words to outline, with their turns' numbers.
pub(super) fn picture(
    grid: &Grid,
    id: u64,
    tiles: &[Face],
    marks: &[(Position, usize, usize)],
    label: &str,
) -> Markup {
    let (width, height) = size(&grid.board);
    let outlines = |is_settled: bool| -> String {
        let corners =
            tiles.iter().filter(|tile| tile.is_settled == is_settled).map(|tile| corner(tile.square));
        corners.map(|(x, y)| format!("M{x} {y}h20v20h-20z")).collect()
    };
    html! {
        svg.tiles viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(label) {
            rect.squares width=(width) height=(height) fill={ "url(#board" (id) ")" } {}
            path d=(outlines(true)) {}
            @if tiles.iter().any(|tile| !tile.is_settled) { path.unsettled d=(outlines(false)) {} }
            @for Face { square, letters: face, is_supposed_blank, .. } in tiles {
                @let (x, y) = corner(*square);
                text class=[(face.chars().count() > 1).then_some("narrow")] x=(x + 10) y=(y + 15) { (face) }
                @if *is_supposed_blank { text.narrow x=(x + 17) y=(y + 8) { "*" } }
            }
            @for &(position, length, turn) in marks {
                @let squares = position.square().onward(position.direction()).take(length).take_while(|&square| grid.board.contains(square));
                @if let Some(last) = squares.last() {
                    @let ((x, y), (right, bottom)) = (corner(position.square()), corner(last));
                    rect.fault x=(x) y=(y) width=(right - x + SIDE) height=(bottom - y + SIDE) {}
                    circle.fault cx=(x - 2) cy=(y - 2) r="7" {}
                    text.turn x=(x - 2) y=(y + 1) { (turn) }
                }
            }
        }
    }
}

pub(super) fn play(play: &Scored, empty: &Grid, board: u64) -> Markup {
    let (position, word) =
        (play.position(), empty.tiles.split(Fragment::new(play.word())).filter_map(|(tile, _)| tile));
    let squares = position.square().onward(position.direction());
    let tiles: Vec<Face> = squares.zip(word).map(|(square, tile)| face(empty, square, tile)).collect();
    html! { div.pair { (picture(empty, board, &tiles, &[], &format!("{} lies {} from {position}", play.word(), position.direction()))) } }
}

/// The outline of the turn at `index`, if it is a play.
pub(super) fn mark(audit: &Audit, index: usize) -> Option<(Position, usize, usize)> {
    match &audit.turns[index].what {
        Move::Play { laid, .. } => Some((laid.position, laid.length, index + 1)),
        Move::Unplaced { position, word } => {
            Some((*position, word.chars().filter(|c| !"()[]".contains(*c)).count(), index + 1))
        }
        _ => None,
    }
}

pub(super) fn game(audit: &Audit, spans: FindingSpans<'_>, board: u64) -> Markup {
    let grid = &audit.grid;
    let is_faulty = |index: usize| spans.touch(audit.turns[index].line);
    let tiles: Vec<Face> =
        grid.board.squares().filter_map(|square| Some(face(grid, square, grid.get(square)?))).collect();
    let marks: Vec<_> = (0..audit.turns.len().min(MOST_ROWS))
        .filter(|&index| is_faulty(index))
        .filter_map(|index| mark(audit, index))
        .collect();
    html! {
        div.pair {
            div {
                (picture(grid, board, &tiles, &marks, "The board at the end of the game"))
                @if !marks.is_empty() { p.note { "A heavy outline marks a play with a finding, and gives its turn." } }
                @if audit.is_certain {
                    @for verdict in words::verdicts(audit) { p { (verdict) } }
                } @else {
                    p { "The record has a mistake that leaves the result in doubt. The board shows the plays that could be placed, and other scores are as written." }
                }
            }
            (table(&words::turns(audit), "Turns", is_faulty))
        }
    }
}

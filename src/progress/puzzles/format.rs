//! A puzzle as one line of text: its goal, its queue, and its board with a solution drawn in.
//!
//! In `spin:2 LT .......1../.....111../###222####/####2#####`, the cells marked 1 are the first piece of the
//! solution. The picture shows every piece as if no row had been cleared.

use serde::Serialize;

use crate::data::options::{Board, Goal, Options};
use crate::engine::error::Error;
use crate::engine::mode::Mode;
use crate::engine::piece::{Cells, Facing, Footprint, Piece, Point};
use crate::engine::puzzle::PuzzleGoal;
use crate::engine::rules::{Overrides, Rules};

const MOST_PREVIEWS: usize = 5;

/// One piece of a solution.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct Tile {
    pub(crate) piece: Piece,
    /// Each cell's column and row in the cell buffer, with no row cleared before it.
    pub(crate) cells: [(i8, i8); 4],
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct Puzzle {
    pub(crate) options: Options,
    pub(crate) goal: PuzzleGoal,
    /// A solution, in the order that it is played.
    pub(crate) tiles: Vec<Tile>,
    /// The board with that solution drawn in, each piece by its letter.
    pub(crate) solved: String,
}

/// The rows of the well for a puzzle whose stack is so high. A low well has larger cells, and a shorter way down
/// for a finger.
pub(crate) fn well_rows(stack: usize) -> u8 {
    (stack + 4).clamp(14, Rules::MODERN.rows.into()) as u8
}

impl Puzzle {
    /// Fails if the line is damaged, or describes no game that can be started.
    pub(crate) fn read(line: &str) -> Result<Self, Error> {
        let damaged =
            || Error::invalid("puzzle must be a goal, a queue, and a board with a solution drawn in");
        let [goal, queue, picture] = line.split(' ').collect::<Vec<_>>()[..] else { return Err(damaged()) };
        let rows: Vec<_> = picture.split('/').collect();
        let rules = Overrides {
            rows: Some(well_rows(rows.len())),
            previews: Some(queue.len().saturating_sub(1).clamp(1, MOST_PREVIEWS) as u8),
            ..Overrides::default()
        };
        let board = picture.chars().map(|cell| if cell.is_ascii_digit() { '.' } else { cell }).collect();
        let options = Options {
            mode: Some(Mode::Puzzle),
            goal: Some(Goal(goal.into())),
            queue: Some(queue.into()),
            board: Some(Board::Text(board)),
            rules: Some(rules),
            ..Options::default()
        };
        let top = options.clone().with_seed(0).resolve()?.rules.height() as i8 - rows.len() as i8;
        let numbers = (b'1'..=b'9').take_while(|number| picture.as_bytes().contains(number));
        let tiles: Vec<_> =
            numbers.map(|number| tile(&rows, number, top)).collect::<Option<_>>().ok_or_else(damaged)?;
        let letter = |cell: char| {
            let tile = cell.to_digit(10).and_then(|number| tiles.get((number as usize).checked_sub(1)?));
            tile.and_then(|tile| tile.piece.name().chars().next()).unwrap_or(cell)
        };
        let solved = picture.chars().map(letter).collect();
        Ok(Self { options, goal: PuzzleGoal::read(goal)?, tiles, solved })
    }
}

/// The piece that is marked `number`. The picture's first row is row `top` of the cell buffer.
fn tile(rows: &[&str], number: u8, top: i8) -> Option<Tile> {
    let marked = |y: usize| {
        rows[y].bytes().zip(0..=i8::MAX).filter(|&(cell, _)| cell == number).map(move |(_, x)| (x, y as i8))
    };
    let cells: Cells = (0..rows.len()).flat_map(marked).collect::<Vec<_>>().try_into().ok()?;
    // A piece may be drawn apart, round rows that were cleared before it. Those have none of its cells.
    let rows_under =
        |y: i8| (y + 1..rows.len() as i8).filter(|&row| cells.iter().any(|cell| cell.1 == row)).count();
    let joined = cells.map(|(x, y): Point| (x, rows_under(y) as i8));
    let is_narrow = joined.iter().all(|a| joined.iter().all(|b| a.0 - b.0 < 4));
    let mask = is_narrow.then(|| Footprint::of(joined).mask)?;
    let has_shape = |&piece: &Piece| {
        Facing::ALL.iter().any(|&facing| Footprint::of(Rules::MODERN.shapes.of(piece, facing)).mask == mask)
    };
    Some(Tile { piece: Piece::ALL.iter().copied().find(has_shape)?, cells: cells.map(|(x, y)| (x, top + y)) })
}

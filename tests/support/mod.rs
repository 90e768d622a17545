//! Shared by the native and the browser tests. It uses the public API only.

// Each test file uses its own part.
#![allow(dead_code)]

pub mod player;
pub mod random_games;
pub mod samples;

use fourfall::Game;

pub fn cells(game: &Game) -> Vec<u8> {
    let mut cells = Vec::new();
    game.draw(&mut cells);
    cells
}

/// The rows from the top of the stack down, with `#` for a locked cell.
pub fn stack(game: &Game) -> Vec<String> {
    let letter = |&cell: &u8| if (1..=8).contains(&cell) { '#' } else { '.' };
    let cells = cells(game);
    let rows = cells.chunks(game.width()).map(|row| row.iter().map(letter).collect::<String>());
    rows.skip_while(|row| !row.contains('#')).collect()
}

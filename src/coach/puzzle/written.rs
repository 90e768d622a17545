//! Writes a puzzle as the one line of text that `progress::puzzles::format` reads.

use super::Puzzle;
use crate::bot::Move;
use crate::bot::board::WIDTH;
use crate::engine::field::Field;
use crate::engine::notation::write_board;

impl Puzzle {
    /// The goal, the queue, and the board with each piece of a solution drawn in as its number, from 1 to 9.
    pub(super) fn written(&self, field: &Field, solution: &[Move]) -> String {
        let board = write_board(field);
        let mut rows: Vec<Vec<char>> =
            board.split_terminator('/').rev().map(|row| row.chars().collect()).collect();
        for (cells, number) in self.unfolded(solution).into_iter().zip('1'..='9') {
            for (x, y) in cells {
                rows.resize(rows.len().max(y as usize + 1), vec!['.'; WIDTH]);
                rows[y as usize][x as usize] = number;
            }
        }
        let picture: Vec<String> = rows.iter().rev().map(String::from_iter).collect();
        let queue: String = self.queue.iter().map(|piece| piece.name()).collect();
        format!("{} {queue} {}", self.goal.text(), picture.join("/"))
    }
}

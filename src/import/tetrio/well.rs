//! The locked cells, in a well that may be taller than our field.

use crate::engine::field::{Block, ROWS};
use crate::engine::piece::Pose;
use crate::engine::rules::MODERN_SHAPES;

pub(super) struct Well {
    /// From the floor up to the highest cell.
    pub(super) stack: Vec<Vec<Option<Block>>>,
    width: u8,
    /// The hidden rows count too.
    rows: u8,
}

impl Well {
    pub(super) fn new(width: u8, rows: u8) -> Self {
        Self { stack: Vec::new(), width, rows }
    }

    /// Walls, floor and ceiling count as filled.
    pub(super) fn is_filled(&self, x: i8, y: i8) -> bool {
        x as u8 >= self.width
            || y as u8 >= self.rows
            || self.stack.get(y as usize).is_some_and(|row| row[x as usize].is_some())
    }

    pub(super) fn fits(&self, at: Pose) -> bool {
        !MODERN_SHAPES.cells(at).iter().any(|&(x, y)| self.is_filled(x, y))
    }

    pub(super) fn place(&mut self, at: Pose) {
        for (x, y) in MODERN_SHAPES.cells(at) {
            while self.stack.len() <= y as usize {
                self.stack.push(vec![None; self.width.into()]);
            }
            self.stack[y as usize][x as usize] = Some(Block::Of(at.piece));
        }
    }

    /// Removes the full rows. Returns how many they were, and how many of them were garbage.
    pub(super) fn clear(&mut self) -> (u8, u8) {
        let full = self.stack.extract_if(.., |row| !row.contains(&None));
        full.fold((0, 0), |(rows, garbage), row| {
            (rows + 1, garbage + u8::from(row.contains(&Some(Block::Garbage))))
        })
    }

    /// Pushes a row of garbage in from below, and any row at the top out. Our field loses that row alike only if it is
    /// as tall, so in another well this returns false and does nothing.
    pub(super) fn raise(&mut self, hole: u8) -> bool {
        let rows = usize::from(self.rows);
        let can_follow = self.stack.len() < rows || rows == ROWS;
        if can_follow {
            self.stack.insert(0, (0..self.width).map(|x| (x != hole).then_some(Block::Garbage)).collect());
            self.stack.truncate(rows);
        }
        can_follow
    }
}

//! A piece locks: clears, attacks, the garbage that rises, and whether the game goes on.

use super::Game;
use crate::engine::rules::MODERN_SHAPES;
use crate::engine::source::{Fact, Locked};
use crate::import::tetrio::clears::{Clear, Run};
use crate::import::tetrio::garbage::Blocking;

impl Game<'_> {
    pub(super) fn lock(&mut self) {
        let (at, spin, settings) = (self.pose(), self.piece.spin, self.settings);
        let cells = MODERN_SHAPES.cells(at);
        self.well.place(at);
        self.peak = self.peak.max(self.well.stack.len());
        let (rows, garbage_rows) = self.well.clear();
        let clear = Clear { rows, garbage_rows, spin, is_all_clear: self.well.stack.is_empty() };
        let run = self.tally.count(clear, &self.attack);
        self.gain_levels(rows);
        self.tally.score += clear.points(run) * u64::from(self.level);

        let (attack, sent) = self.fight(clear, run);
        let hold = std::mem::take(&mut self.has_held);
        self.note(Fact::Lock(Locked { piece: at.piece, cells, spin, hold, attack, sent }));
        self.note_score();
        // Our engine takes a whole attack off the meter by itself.
        self.shown = self.shown.saturating_sub(attack);
        self.show_waiting();
        if rows == 0 || settings.garbage.blocking != Blocking::Combo {
            let holes = self.garbage.take_due(self.frame);
            self.raise(&holes);
        }

        let is_hidden = cells.iter().all(|&(_, y)| y >= settings.height as i8);
        self.is_over |= is_hidden && settings.locks_out && !(settings.clutches && rows > 0);
        if !self.is_over {
            let next = self.bag.deal();
            self.spawn(next);
        }
    }

    pub(super) fn gain_levels(&mut self, lines: u8) {
        let Some(levels) = self.settings.levels else { return };
        self.level_lines += u32::from(lines);
        while let Some(left) = self.level_lines.checked_sub(levels.lines(self.level)) {
            (self.level, self.level_lines) = (self.level + 1, left);
        }
        self.gravity.value = levels.gravity(self.level);
    }

    /// Returns the rows of attack, and those of them that were sent. Each part is cancelled and sent by itself.
    fn fight(&mut self, clear: Clear, run: Run) -> (u8, u8) {
        let (rules, garbage, piece) = (&self.attack, &mut self.garbage, self.tally.pieces);
        let before = (garbage.attack, garbage.sent);
        for rows in rules.surge(run) {
            garbage.fight(rows, piece);
        }
        let rows = rules.attack(clear, run, &mut garbage.random);
        garbage.fight(rows, piece);
        if clear.is_all_clear && rules.rewards_all_clear {
            let rows = rules.multiplied(rules.all_clear_rows, &mut garbage.random);
            garbage.fight(rows, piece);
        }
        let narrow = |rows: u32| rows.try_into().unwrap_or(u8::MAX);
        (
            narrow(garbage.attack - before.0),
            if self.settings.is_versus { narrow(garbage.sent - before.1) } else { 0 },
        )
    }

    fn raise(&mut self, holes: &[u8]) {
        for run in holes.chunk_by(u8::eq) {
            let rows = run.iter().filter(|&&hole| self.well.raise(hole)).count() as u8;
            self.is_over |= usize::from(rows) < run.len();
            if rows > 0 {
                self.note(Fact::Rise { hole: run[0], rows });
                self.shown = self.shown.saturating_sub(rows);
            }
        }
        self.peak = self.peak.max(self.well.stack.len());
        self.show_waiting();
    }

    /// In a game of survival a row rises every so many frames, and one more for each piece that comes in on such a frame.
    pub(super) fn raise_timed_garbage(&mut self) {
        let Some((frames, messiness)) = self.settings.timed_garbage else { return };
        if !(self.frame + self.subframe as u32).is_multiple_of(frames) || self.is_over {
            return;
        }
        let (last, random) = (self.timed_hole, &mut self.bag.random);
        let mut hole = last.filter(|_| random.fraction() >= messiness);
        while hole.is_none() {
            hole = Some(random.below(self.settings.width.into()) as u8).filter(|&hole| Some(hole) != last);
        }
        self.timed_hole = hole;
        self.raise(hole.as_slice());
    }
}

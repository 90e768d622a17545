//! A piece locks: clears, score, garbage, and whether the game goes on.

use super::{Falling, Game, Phase, Status};
use crate::engine::event::Happened;
use crate::engine::field::RowSet;
use crate::engine::mode::Goal;
use crate::engine::piece::{Cells, Footprint};
use crate::engine::route::{Target, finesse_faults};
use crate::engine::rules::{Ceiling, Entry, Scoring};
use crate::engine::scoring::{Clear, Spin};

impl Game {
    pub(super) fn lock(&mut self) {
        let Some(piece) = self.falling() else { return };
        let cells = self.rules.shapes.cells(piece.at);
        let spin = self.judge(piece, cells);
        let was_in_danger = self.in_danger();

        self.position.field.place(cells, piece.at.piece);
        self.emit(Happened::Lock { piece: piece.at.piece, cells, spin });
        let cleared = self.position.field.clear_full_rows();
        self.score_lock(cleared, spin);
        let breached = self.breaches_ceiling(cells);
        self.raise_garbage(cleared);

        if self.progress().is_some_and(|(done, goal)| done >= goal) && !matches!(self.goal, Goal::Millis(_)) {
            self.end(Status::Won);
        } else if breached {
            self.top_out();
        }
        if self.status() != Status::Playing {
            return;
        }
        self.warn(was_in_danger);
        match self.rules.fall_time(self.level()).filter(|_| self.rules.entry == Entry::NextStep) {
            Some(step) => self.phase = Phase::Entry { until: self.clock + step },
            None => self.next_piece(),
        }
    }

    /// Counts the piece's finesse faults and returns its spin. Only modern rules know either.
    fn judge(&mut self, piece: Falling, cells: Cells) -> Spin {
        if self.rules.scoring != Scoring::Modern {
            return Spin::None;
        }
        let spin = self.space().spin(piece.at, piece.arrival);
        let target = Target { footprint: Footprint::of(cells), spin };
        self.effort.faults += u32::from(finesse_faults(self.space(), piece.spawn, target, piece.presses));
        spin
    }

    fn score_lock(&mut self, cleared: RowSet, spin: Spin) {
        let (level, rows) = (self.level(), cleared.count_ones() as u8);
        let position = &mut self.position;
        let (clear, points) = match self.rules.scoring {
            Scoring::Modern => {
                let clear = position.streak.lock(rows, spin, position.field.height() == 0);
                (clear, clear.points(level))
            }
            Scoring::PerRow(points) => (
                Clear { rows, spin, combo: 0, back_to_back: false, all_clear: false },
                u64::from(points * u32::from(rows)),
            ),
        };
        position.tally.count(clear);
        position.tally.add_points(points);
        self.effort.lock(self.time(), self.lines());
        if rows > 0 {
            let sent = if self.rules.garbage { self.incoming.cancel(clear.attack()) } else { 0 };
            self.outgoing += u32::from(sent);
            self.emit(Happened::Clear { clear, rows: cleared, points, sent });
        }
        if self.level() > level {
            self.emit(Happened::LevelUp(self.level()));
        }
    }

    fn breaches_ceiling(&self, cells: Cells) -> bool {
        let above = cells.iter().filter(|&&(_, y)| y >= self.rules.rows as i8).count();
        match self.rules.ceiling {
            Ceiling::WholePiece => above == cells.len(),
            Ceiling::AnyCell => above > 0,
            Ceiling::TopRow => above > 0 || self.position.field.height() >= self.rules.rows.into(),
        }
    }

    pub(super) fn raise_garbage(&mut self, cleared: RowSet) {
        let field = &mut self.position.field;
        let risen = match self.goal {
            Goal::GarbageRows(goal) => self.dig.refill(field, cleared, goal),
            _ if cleared == 0 => self.incoming.rise(field),
            _ => Some(0),
        };
        match risen {
            Some(0) => {}
            Some(rows) => self.emit(Happened::Garbage(rows)),
            None => self.top_out(),
        }
    }
}

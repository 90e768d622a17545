//! A piece locks: clears, score, garbage, and whether the game goes on.

use super::{Falling, Game, Phase, Status};
use crate::engine::attack::grown;
use crate::engine::event::Happened;
use crate::engine::field::RowSet;
use crate::engine::micros;
use crate::engine::piece::{Cells, Footprint, Piece, Pose};
use crate::engine::route::{Target, finesse_faults};
use crate::engine::rules::{Ceiling, Goal};
use crate::engine::scoring::{Clear, Spin};
use crate::engine::source::Locked;

const CLASSIC_ROW_POINTS: u64 = 10;

impl Game {
    pub(super) fn lock(&mut self) {
        let Some(piece) = self.falling() else { return };
        let spin = self.judge(piece, self.rules.shapes.cells(piece.at));
        self.settle(piece.at, spin, None);
    }

    /// Makes a piece part of the stack, and goes on to the next. An imported game has `stated` its attack, and its
    /// garbage and its end are facts of their own.
    pub(super) fn settle(&mut self, at: Pose, spin: Spin, stated: Option<Locked>) {
        let cells = self.rules.shapes.cells(at);
        let was_in_danger = self.in_danger();
        let garbage = if stated.is_some() { self.position.field.garbage_rows() } else { 0 };
        let done = self.progress().map_or(0, |(done, _)| done);

        self.position.field.place(cells, at.piece);
        self.emit(Happened::Lock { piece: at.piece, cells, spin });
        let cleared = self.position.field.clear_full_rows();
        if cleared != 0 && at.piece == Piece::T {
            self.last_t_clear = Some(spin);
        }
        self.score_lock(cleared, spin, stated);
        self.effort.quarters.note(self.rules.goal, done, self.time(), self.score());
        if stated.is_some() {
            self.dig.cleared += (cleared & garbage).count_ones();
        } else {
            self.meet_consequences(cells, cleared);
        }
        if self.status() != Status::Playing {
            return;
        }
        self.warn(was_in_danger);
        self.remember();
        match self.rules.entry_delay + if cleared == 0 { 0 } else { self.rules.clear_delay } {
            0 => self.deal(),
            delay => self.phase = Phase::Entry { until: self.clock + micros(delay) },
        }
    }

    /// Lets garbage rise, and ends the game if the lock has won or lost it.
    fn meet_consequences(&mut self, cells: Cells, cleared: RowSet) {
        let breached = self.breaches_ceiling(cells);
        self.raise_garbage(cleared);
        if self.progress().is_some_and(|(done, goal)| done >= goal)
            && !matches!(self.rules.goal, Goal::Millis(_))
        {
            self.end(Status::Won);
        } else if breached {
            self.top_out();
        }
    }

    /// Counts the piece's finesse faults and returns its spin.
    fn judge(&mut self, piece: Falling, cells: Cells) -> Spin {
        let spin = self.space().spin(piece.at, piece.arrival);
        if self.counts_faults {
            let target = Target { footprint: Footprint::of(cells), spin };
            self.effort.faults += u32::from(finesse_faults(self.space(), piece.spawn, target, piece.presses));
        }
        spin
    }

    fn score_lock(&mut self, cleared: RowSet, spin: Spin, stated: Option<Locked>) {
        let (level, rows) = (self.level(), cleared.count_ones() as u8);
        let overtime = self.rules.overtime(self.time());
        let position = &mut self.position;
        let (clear, points) = if self.rules.classic {
            let clear = Clear::plain(rows, spin);
            (
                Clear { attack: self.rules.attack.attack(clear, 0), ..clear },
                CLASSIC_ROW_POINTS * u64::from(rows),
            )
        } else {
            let mut clear = position.streak.lock(rows, spin, position.field.height() == 0, self.rules.attack);
            clear.attack = stated.map_or_else(|| grown(clear.attack, overtime), |stated| stated.attack);
            (clear, clear.points(level))
        };
        position.tally.count(clear);
        position.tally.add_points(points);
        if let Goal::Puzzle(goal) = self.rules.goal {
            self.achieved = goal.step(self.achieved, clear, position.field.garbage_rows() != 0);
        }
        self.effort.lock(self.time(), self.lines());
        if rows > 0 {
            let left = self.incoming.cancel(clear.attack);
            let sent = if self.rules.versus { stated.map_or(left, |stated| stated.sent) } else { 0 };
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
            Ceiling::TopRow => above > 0 || self.position.field.height() >= usize::from(self.rules.rows),
        }
    }

    pub(super) fn raise_garbage(&mut self, cleared: RowSet) {
        let field = &mut self.position.field;
        let risen = match self.rules.goal {
            _ if self.rules.imported => Some(0),
            Goal::GarbageRows(goal) => self.dig.refill(field, cleared, goal),
            _ if self.rules.digs => self.dig.refill(field, cleared, u32::MAX),
            _ if cleared == 0 => self.incoming.rise(field, self.clock),
            _ => Some(0),
        };
        match risen {
            Some(0) => {}
            Some(rows) => self.emit(Happened::Garbage(rows)),
            None => self.top_out(),
        }
    }
}

//! What keys and timers do to the falling piece.

use super::{Falling, Game, Phase};
use crate::engine::event::Happened;
use crate::engine::input::{Action, Direction};
use crate::engine::moves::Arrival;
use crate::engine::piece::{Pose, Turn, corner};
use crate::engine::placements::Placement;
use crate::engine::rules::{Gravity, LockDelay, MAX_LIFTS, MAX_RESETS};

const SOFT_DROP_POINTS: u64 = 1;
const HARD_DROP_POINTS: u64 = 2;

impl Game {
    pub(super) fn press(&mut self, action: Action, head_start: u32) -> bool {
        if !self.rules.takes(action) || !self.keys.down.set(action, true) {
            return false;
        }
        self.effort.keys += 1;
        if let Phase::Falling(piece) = &mut self.phase {
            match action {
                // Where the next step locks a resting piece, putting that off would keep it in play.
                Action::SoftDrop
                    if self.rules.lock_delay == LockDelay::Step && piece.resting_since.is_some() => {}
                Action::SoftDrop => piece.stepped = self.clock,
                Action::HardDrop | Action::Hold => {}
                _ => piece.presses = piece.presses.saturating_add(1),
            }
        }
        match action {
            Action::Left => self.tap(Direction::Left, head_start),
            Action::Right => self.tap(Direction::Right, head_start),
            Action::SoftDrop => _ = self.fall(),
            Action::HardDrop => self.hard_drop(),
            Action::RotateCw => self.turn(Turn::Clockwise),
            Action::RotateCcw => self.turn(Turn::Counter),
            Action::Rotate180 => self.turn(Turn::Half),
            Action::Hold => self.swap_hold(),
        }
        true
    }

    fn tap(&mut self, direction: Direction, head_start: u32) {
        self.keys.charge(direction, self.clock, head_start);
        self.shift(direction, false);
    }

    pub(super) fn repeat(&mut self, direction: Direction) {
        self.shift(direction, self.keys.handling.arr == 0);
    }

    fn shift(&mut self, direction: Direction, to_wall: bool) {
        let space = self.space();
        let step = |at| space.step(at, direction.dx(), 0).map(|to| self.pulled_down(to));
        let Some(mut to) = self.falling().and_then(|piece| step(piece.at)) else { return };
        while to_wall && let Some(further) = step(to) {
            to = further;
        }
        self.steer(to, Arrival::Moved);
        self.emit(Happened::Move);
    }

    fn turn(&mut self, turn: Turn) {
        let Some(piece) = self.falling() else { return };
        let Some((kicked, arrival)) = self.space().turn(piece.at, turn) else { return };
        let to = self.pulled_down(kicked);
        if to.y > piece.at.y && !self.spend_lift() {
            return;
        }
        let arrival = if to == kicked { arrival } else { Arrival::Moved };
        self.steer(to, arrival);
        self.keys.hold_off(self.clock);
        self.emit(Happened::Rotate(self.space().spin(to, arrival)));
    }

    /// Under instant gravity a piece is never in the air, not even part way through a slide.
    pub(crate) fn pulled_down(&self, at: Pose) -> Pose {
        if self.rules.gravity == Gravity::Instant { self.space().landing(at) } else { at }
    }

    /// Whether the piece may be kicked upward once more. Version 1 has no limit, and so lets kicks keep a
    /// piece in the air for ever.
    fn spend_lift(&mut self) -> bool {
        let Phase::Falling(piece) = &mut self.phase else { return false };
        piece.lifts = piece.lifts.saturating_add(1);
        piece.lifts <= MAX_LIFTS || self.rules.version == 1 || self.rules.gravity == Gravity::None
    }

    /// A shift or turn that succeeded: it restarts the lock delay, and costs a reset after a touch-down.
    fn steer(&mut self, to: Pose, arrival: Arrival) {
        let Phase::Falling(piece) = &mut self.phase else { return };
        piece.resets = piece.resets.map(|resets| resets.saturating_add(1));
        // A piece that leaves the stack has a full row's time, for as long as it has resets to pay with.
        // Classic steps keep their beat, and version 1 left whatever remained of the running step.
        let restarts_gravity = self.rules.version > 1 && self.rules.lock_delay != LockDelay::Step;
        if restarts_gravity && piece.resting_since.is_some() && piece.resets <= Some(MAX_RESETS) {
            piece.stepped = self.clock;
        }
        self.put(to, arrival);
    }

    pub(super) fn put(&mut self, to: Pose, arrival: Arrival) {
        let resting = self.space().step(to, 0, -1).is_none();
        let Phase::Falling(piece) = &mut self.phase else { return };
        let row = to.y + corner(self.rules.shapes.of(to.piece, to.facing)).1;
        if row < piece.lowest_row {
            (piece.lowest_row, piece.resets) = (row, None);
        }
        if resting {
            piece.resets.get_or_insert(0);
        }
        (piece.at, piece.arrival, piece.resting_since) = (to, arrival, resting.then_some(self.clock));
    }

    /// Returns whether there was a row to fall.
    pub(super) fn fall(&mut self) -> bool {
        let falls = self.falling().filter(|piece| self.space().step(piece.at, 0, -1).is_some());
        falls.map(|piece| self.lower(piece.at, 1)).is_some()
    }

    /// By rows that are known to be free.
    pub(super) fn lower(&mut self, at: Pose, rows: i8) {
        self.put(at.moved(0, -rows), Arrival::Moved);
        if self.keys.soft_dropping() {
            self.position.tally.add_points(SOFT_DROP_POINTS * rows as u64);
        }
    }

    /// Locks the piece as if keys had taken it there and dropped it. Returns whether they could have.
    pub(super) fn place(&mut self, placement: Placement) -> bool {
        let Some(end) = self.end_of(placement) else { return false };
        if placement.hold {
            self.swap_hold();
        }
        let Phase::Falling(piece) = &mut self.phase else { return false };
        // Keys that were pressed before it are no fault of this move.
        piece.presses = 0;
        let rows = (piece.at.y - end.at.y).max(0) as u8;
        self.effort.placed = true;
        self.put(end.at, end.arrival);
        self.emit(Happened::Drop { piece: end.at.piece, cells: self.rules.shapes.cells(end.at), rows });
        if self.rules.lock_delay != LockDelay::Step {
            self.position.tally.add_points(HARD_DROP_POINTS * u64::from(rows));
        }
        self.lock();
        true
    }

    fn hard_drop(&mut self) {
        let Some(Falling { at, .. }) = self.falling().filter(|_| self.clock >= self.guard_until) else {
            return;
        };
        let to = self.space().landing(at);
        let rows = (at.y - to.y) as u8;
        if rows > 0 {
            self.put(to, Arrival::Moved);
        }
        self.emit(Happened::Drop { piece: to.piece, cells: self.rules.shapes.cells(to), rows });
        if self.rules.lock_delay != LockDelay::Step {
            self.position.tally.add_points(HARD_DROP_POINTS * u64::from(rows));
            self.lock();
        }
    }
}

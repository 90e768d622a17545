//! What keys and timers do to the falling piece.

use super::{Falling, Game, Phase, Status};
use crate::engine::dealer::Dealt;
use crate::engine::event::Happened;
use crate::engine::field::Field;
use crate::engine::input::{Action, Direction};
use crate::engine::moves::Arrival;
use crate::engine::piece::{Placement, Turn, corner};
use crate::engine::rules::{Entry, Locking};

const SOFT_DROP_POINTS: u64 = 1;
const HARD_DROP_POINTS: u64 = 2;

impl Game {
    pub(super) fn press(&mut self, action: Action, head_start: u32) -> bool {
        if !self.rules.actions.contains(action) || !self.keys.down.set(action, true) {
            return false;
        }
        self.effort.keys += 1;
        if let Phase::Falling(piece) = &mut self.phase {
            match action {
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
        let (space, dx) = (self.space(), direction.dx());
        if let Some(to) = self.falling().and_then(|piece| space.step(piece.at, dx, 0)) {
            self.steer(if to_wall { space.slide(to, dx, 0) } else { to }, Arrival::Moved);
            self.emit(Happened::Move);
        }
    }

    fn turn(&mut self, turn: Turn) {
        if let Some((to, arrival)) = self.falling().and_then(|piece| self.space().turn(piece.at, turn)) {
            self.steer(to, arrival);
            self.keys.hold_off(self.clock);
            self.emit(Happened::Rotate(self.space().spin(to, arrival)));
        }
    }

    /// A shift or turn that succeeded: it restarts the lock delay, and costs a reset after a touch-down.
    fn steer(&mut self, to: Placement, arrival: Arrival) {
        if let Phase::Falling(Falling { resets: Some(resets), .. }) = &mut self.phase {
            *resets = resets.saturating_add(1);
        }
        self.put(to, arrival);
    }

    fn put(&mut self, to: Placement, arrival: Arrival) {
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
        let Some(to) = self.falling().and_then(|piece| self.space().step(piece.at, 0, -1)) else {
            return false;
        };
        self.put(to, Arrival::Moved);
        if self.keys.soft_dropping() {
            self.position.tally.add_points(SOFT_DROP_POINTS);
        }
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
        if self.rules.locking != Locking::AtStep {
            self.position.tally.add_points(HARD_DROP_POINTS * u64::from(rows));
            self.lock();
        }
    }

    fn swap_hold(&mut self) {
        let Some(piece) = self.falling().filter(|piece| piece.can_hold) else { return };
        let held = self.position.hold.replace(piece.at.piece);
        let incoming = held.map_or_else(|| self.position.dealer.deal(), Dealt::unturned);
        self.emit(Happened::Hold);
        self.spawn(incoming, false);
    }

    pub(super) fn next_piece(&mut self) {
        if self.rules.forgiving {
            self.history.push(&self.position);
        }
        self.deal();
    }

    fn deal(&mut self) {
        let dealt = self.position.dealer.deal();
        self.spawn(dealt, true);
    }

    fn spawn(&mut self, dealt: Dealt, can_hold: bool) {
        let (x, y) = self.rules.spawn;
        let mut at = Placement { piece: dealt.piece, facing: dealt.facing(self.rules), x, y };
        if !self.space().fits(at) {
            self.top_out();
            if self.status() != Status::Playing {
                return;
            }
        }
        if self.rules.entry == Entry::Falling {
            at = self.space().step(at, 0, -1).unwrap_or(at);
        }
        self.phase = Phase::Falling(Falling {
            at,
            arrival: Arrival::Moved,
            stepped: self.clock,
            resting_since: None,
            resets: None,
            lowest_row: i8::MAX,
            can_hold,
            spawn: at,
            presses: 0,
        });
        self.put(at, Arrival::Moved);
        self.keys.hold_off(self.clock);
        self.emit(Happened::Spawn(dealt.piece));
    }

    pub(super) fn top_out(&mut self) {
        if self.rules.forgiving {
            self.position.field = Field::new(self.rules.width);
            self.emit(Happened::Wipe);
        } else {
            self.end(Status::Over);
        }
    }

    /// Takes back the last lock or, on the first piece, the hold.
    pub(super) fn undo(&mut self) -> bool {
        self.travel(-1, Happened::Undo) || !self.can_hold() && self.travel(0, Happened::Undo)
    }

    pub(super) fn travel(&mut self, steps: isize, event: Happened) -> bool {
        let Some(position) = self.history.travel(steps) else { return false };
        self.position = position;
        self.effort.assisted = true;
        self.emit(event);
        self.deal();
        true
    }
}

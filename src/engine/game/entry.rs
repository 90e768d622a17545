//! How a piece comes into play: from the dealer, from hold, or back through undo.

use super::{Falling, Game, Phase, Status};
use crate::engine::dealer::Dealt;
use crate::engine::event::Happened;
use crate::engine::field::Field;
use crate::engine::input::Action;
use crate::engine::moves::Arrival;
use crate::engine::piece::{Piece, Pose, Turn};
use crate::engine::position::Position;

impl Game {
    pub(crate) fn swap_hold(&mut self) {
        if let Some(piece) = self.falling().filter(|_| self.can_hold()) {
            self.hold_and_spawn(piece.at.piece);
        }
    }

    fn hold_and_spawn(&mut self, piece: Piece) {
        let held = self.position.hold.replace(piece);
        let incoming = held.map_or_else(|| self.position.dealer.deal(), Dealt::unturned);
        self.emit(Happened::Hold);
        self.spawn(incoming, false);
    }

    /// Keeps the position before a piece is dealt, for undo.
    pub(super) fn remember(&mut self) {
        if self.rules.forgiving {
            self.history.push(&self.position);
        }
    }

    pub(super) fn deal(&mut self) {
        let Position { dealer, hold, .. } = &mut self.position;
        let next = if dealer.is_empty() { hold.take().map(Dealt::unturned) } else { Some(dealer.deal()) };
        let Some(dealt) = next else {
            self.ran_out = true;
            return self.end(Status::Over);
        };
        if self.is_initial(Action::Hold) && self.has_other_piece() {
            self.hold_and_spawn(dealt.piece);
        } else {
            self.spawn(dealt, true);
        }
    }

    /// Whether the key is down, and acts on a piece as it comes in.
    fn is_initial(&self, action: Action) -> bool {
        self.rules.initial && self.keys.down.contains(action)
    }

    fn spawn(&mut self, dealt: Dealt, can_hold: bool) {
        let (x, y) = self.rules.spawn;
        let mut at = Pose { piece: dealt.piece, facing: dealt.facing(&self.rules), x, y };
        let turns = [Turn::Clockwise, Turn::Counter, Turn::Half];
        if let Some(turn) = turns.into_iter().find(|&turn| self.is_initial(Action::turning(turn))) {
            let turned = Pose { facing: at.facing.turned(turn), ..at };
            at = if self.space().fits(turned) { turned } else { at };
        }
        if self.rules.imported {
            at = self.lifted_clear(at);
        } else if !self.space().fits(at) {
            self.top_out();
            if self.status() != Status::Playing {
                return;
            }
        }
        if self.rules.drops_in {
            at = self.space().step(at, 0, -1).unwrap_or(at);
        }
        self.phase = Phase::Falling(Falling {
            at,
            arrival: Arrival::Moved,
            stepped: self.clock,
            resting_since: None,
            resets: None,
            lowest_row: i8::MAX,
            lifts: 0,
            can_hold,
            spawn: at,
            presses: 0,
        });
        self.put(self.pulled_down(at), Arrival::Moved);
        self.keys.hold_off(self.clock);
        self.emit(Happened::Spawn(dealt.piece));
    }

    pub(super) fn top_out(&mut self) {
        let (keys, locks) = (self.effort.keys, self.effort.locks);
        // Left alone under gravity, a forgiving game would fill and empty its field without end, and a
        // short replay could cost any amount of work. So it takes a key a piece to be forgiven again.
        let abandoned = self.last_wipe.is_some_and(|last| keys - last.0 < locks - last.1);
        if self.rules.forgiving && !abandoned {
            self.last_wipe = Some((keys, locks));
            self.position.field = Field::new(self.rules.width);
            self.emit(Happened::Wipe);
        } else {
            self.end(Status::Over);
        }
    }

    /// Takes back the last lock or, on the first piece, the hold.
    pub(super) fn undo(&mut self) -> bool {
        let has_held = self.falling().is_some_and(|piece| !piece.can_hold);
        self.travel(-1, Happened::Undo) || has_held && self.travel(0, Happened::Undo)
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

//! What a player can see, which is all that the search is given.

use super::board::Board;
use super::evaluation::State;
use super::generator::Turning;
use super::shape::Move;
use crate::engine::attack::{AttackTable, grown};
use crate::engine::field::ROWS;
use crate::engine::game::Game;
use crate::engine::piece::{Piece, Pose};
use crate::engine::rules::Spins;
use crate::engine::scoring::{Clear, Streak};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Situation {
    pub board: Board,
    /// The piece in play, then the previews.
    pub queue: Vec<Piece>,
    pub hold: Option<Piece>,
    /// Locks in a row that cleared.
    pub combo: u32,
    /// The last clears in a row that were each a quad or a spin, as far as the table counts them.
    pub chain: u8,
    pub table: AttackTable,
    /// How far the game is past its margin time, in ms.
    pub overtime: u32,
    pub turning: Turning,
    /// Rows of garbage that wait to rise.
    pub waiting: u32,
    /// Where the piece in play has got to, if it isn't new.
    pub(crate) at: Option<Pose>,
    pub(crate) hold_spent: bool,
}

impl Situation {
    /// `None` once the game has ended. Its rules must be modern ones.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let (at, _) = game.pose()?;
        Some(Self {
            board: Board::of(&game.position.field),
            queue: std::iter::once(at.piece).chain(game.next()).collect(),
            hold: game.hold(),
            combo: game.position.streak.clears,
            chain: game.position.streak.chain,
            table: game.rules.attack,
            overtime: game.rules.overtime(game.time()),
            turning: Turning { rotation: game.options().rotation, half_turns: true, spins: game.rules.spins },
            waiting: game.waiting_garbage(),
            at: Some(at),
            hold_spent: !game.can_hold(),
        })
    }

    /// Every move of the piece in play, and of the one that a hold would bring.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        let Some(&piece) = self.queue.first() else { return moves };
        self.turning.moves(&self.board, piece, self.at, |found| moves.push(found));
        if let Some(other) = self.other().filter(|&other| other != piece) {
            self.turning.moves(&self.board, other, None, |found| moves.push(found));
        }
        moves
    }

    /// How many pieces are known, the one in hold included.
    pub(crate) fn in_sight(&self) -> u32 {
        self.queue.len() as u32 + u32::from(self.hold.is_some())
    }

    /// The piece that a hold would bring.
    fn other(&self) -> Option<Piece> {
        self.hold.or(self.queue.get(1).copied()).filter(|_| !self.hold_spent)
    }

    /// Whether a move's piece has to come by a hold.
    pub(crate) fn holds_for(&self, chosen: Move) -> bool {
        self.queue.first() != Some(&chosen.piece)
    }

    /// Goes on to the next piece. Returns false, and changes nothing, unless the move is a resting place of
    /// the piece in play or in hold. It needn't be one of [`moves`](Self::moves): other games have other kicks.
    pub fn play(&mut self, played: Move) -> bool {
        self.lock(played).is_some()
    }

    /// As [`play`](Self::play), and gives what the move cleared and its attack.
    pub(crate) fn lock(&mut self, played: Move) -> Option<Clear> {
        let offered = self
            .queue
            .first()
            .is_some_and(|&first| [Some(first), self.other()].contains(&Some(played.piece)));
        if !offered || !self.board.supports(played) {
            return None;
        }
        let holds = self.holds_for(played);
        let first = self.queue.remove(0);
        if holds && self.hold.replace(first).is_none() {
            self.queue.remove(0);
        }
        let mut streak = Streak { clears: self.combo, chain: self.chain };
        let rows = self.board.lock(played);
        let clear = streak.lock(rows, played.spin, self.board.is_empty(), self.table);
        (self.combo, self.chain, self.at, self.hold_spent) = (streak.clears, streak.chain, None, false);
        Some(Clear { attack: grown(clear.attack, self.overtime), ..clear })
    }

    /// Whether a T-spin sends more than the same rows would without it.
    pub(super) fn spins_pay(&self) -> bool {
        self.turning.spins != Spins::None && self.table != AttackTable::Classic
    }

    /// The state that a search starts from, and the pieces that follow its reserve.
    pub(super) fn start(&self) -> (State, &[Piece]) {
        let (reserve, queue) = match (self.hold, &self.queue[..]) {
            (None, [first, rest @ ..]) => (Some(*first), rest),
            (hold, queue) => (hold, queue),
        };
        let state = State {
            board: self.board,
            reserve,
            combo: self.combo.min(u8::MAX.into()) as u8,
            chain: self.chain,
            table: self.table,
            spins_pay: self.spins_pay(),
            waiting: self.waiting.min(ROWS as u32) as u8,
            risen: 0,
        };
        (state, queue)
    }
}

//! One side of a game with no clock and no keys, for duels and tuning: it takes whole moves, and leaves
//! the pieces, the scoring and the garbage to the engine.

use super::board::Board;
use super::generator::Turning;
use super::shape::Move;
use super::situation::Situation;
use crate::engine::attack::AttackTable;
use crate::engine::dealer::Dealer;
use crate::engine::field::Field;
use crate::engine::garbage::Incoming;
use crate::engine::piece::Piece;
use crate::engine::rules::Rules;

/// Why a side has lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// No keys make that move, or not as that spin.
    IllegalMove,
    TopOut,
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// Rows of attack, before cancelling.
    pub attack: u8,
    /// Those left for the other side.
    pub sent: u8,
    /// Rows of garbage that rose.
    pub risen: u8,
    /// How many pieces joined the previews.
    pub dealt: usize,
}

pub struct Seat {
    situation: Situation,
    field: Field,
    dealer: Dealer,
    dealt: usize,
    incoming: Incoming,
}

impl Seat {
    /// The seed decides the pieces and the holes, as in versus. The kicks are `srs`, with no half turns.
    pub fn new(seed: u32) -> Self {
        let mut seat = Self {
            situation: Situation::default(),
            field: Field::new(Rules::MODERN.width),
            dealer: Dealer::new(seed, &Rules::MODERN, &[]),
            dealt: 0,
            incoming: Incoming::new(seed, &Rules::MODERN),
        };
        seat.deal();
        seat
    }

    /// The same seat under another table of attacks, with other kicks and spins.
    pub fn under(mut self, table: AttackTable, turning: Turning) -> Self {
        (self.situation.table, self.situation.turning) = (table, turning);
        self
    }

    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn field(&self) -> Field {
        self.field
    }

    /// Whether a cell is filled.
    pub fn filled(&self, x: usize, y: usize) -> bool {
        self.field.code(x, y) != 0
    }

    /// What is left in the bag after the previews, in an order that gives nothing away.
    pub fn bag(&self) -> Vec<Piece> {
        let left = Piece::ALL.len() - self.dealt % Piece::ALL.len();
        let mut bag: Vec<_> = self.dealer.upcoming().take(left).map(|dealt| dealt.piece).collect();
        bag.sort_by_key(|&piece| piece as u8);
        bag
    }

    pub fn receive(&mut self, rows: u8) {
        if rows > 0 {
            self.incoming.receive(rows, 0);
            self.situation.waiting = self.incoming.rows();
        }
    }

    /// # Errors
    /// The move isn't legal, and nothing has changed; or it has lost the game.
    pub fn play(&mut self, placed: Move) -> Result<Played, Loss> {
        let is_legal = self.situation.moves().contains(&placed);
        let attack = is_legal.then(|| self.situation.lock(placed)).flatten().ok_or(Loss::IllegalMove)?.attack;
        self.field.place(placed.cells(), placed.piece);
        let rows = self.field.clear_full_rows().count_ones() as u8;
        let sent = self.incoming.cancel(attack);
        let risen = if rows == 0 { self.incoming.rise(&mut self.field, 0).ok_or(Loss::TopOut)? } else { 0 };
        self.situation.board = Board::of(&self.field);
        self.situation.waiting = self.incoming.rows();
        let dealt = self.deal();
        let blocked = self.situation.turning.count(&self.situation.board, self.situation.queue[0]) == 0;
        if blocked || placed.y >= Rules::MODERN.rows {
            return Err(Loss::TopOut);
        }
        Ok(Played { attack, sent, risen, dealt })
    }

    fn deal(&mut self) -> usize {
        let count = 1 + usize::from(Rules::MODERN.previews) - self.situation.queue.len();
        self.situation.queue.extend((0..count).map(|_| self.dealer.deal().piece));
        self.dealt += count;
        count
    }
}

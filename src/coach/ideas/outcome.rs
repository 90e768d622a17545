//! What a line comes to. The coach's and the player's are played from the same position by the same rules, with no
//! garbage but what was there.

use crate::bot::{Board, Budget, Move, Search, Situation, Term, Weights};
use crate::coach::history::{Position, Turn};
use crate::engine::piece::Piece;
use crate::engine::rules::Rules;
use crate::engine::scoring::Spin;

/// A field is no worse than one that the search rates this much higher: half a row of attack.
const ABOUT_EQUAL: i32 = 50;

/// The state after some moves, and their totals.
#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) situation: Situation,
    /// The last move, and the situation that it was made in.
    last: Option<(Move, Situation)>,
    /// The rows of garbage that are left.
    garbage: u32,
    /// The rows that were waiting, and that a move with no clear has let in.
    risen: u32,
    pub(super) rows: u32,
    pub(super) attack: u32,
    pub(super) cancelled: u32,
    pub(super) dug: u32,
    pub(super) t_spins: u32,
    pub(super) quads: u32,
    /// Whether a plain clear ended a back-to-back.
    pub(super) broke_chain: bool,
    /// Whether the stack would have reached the top, or had garbage under its all clear.
    pub(super) is_unsound: bool,
}

impl Outcome {
    /// One for each of the moves, for as long as their pieces are in sight.
    pub(super) fn along(from: &Position, moves: impl IntoIterator<Item = Move>) -> Vec<Self> {
        let mut outcome = Self {
            situation: from.situation.clone(),
            last: None,
            garbage: from.field.garbage_rows() as u32,
            risen: 0,
            rows: 0,
            attack: 0,
            cancelled: 0,
            dug: 0,
            t_spins: 0,
            quads: 0,
            broke_chain: false,
            is_unsound: false,
        };
        moves.into_iter().map_while(|placed| outcome.play(placed).map(|()| outcome.clone())).collect()
    }

    /// The player's own, until a move needs garbage that rose on the way.
    pub(super) fn played(turns: &[Turn]) -> Vec<Self> {
        let mut risen = 0;
        let lowered = turns.iter().map_while(|Turn { played, risen: then, .. }| {
            let cells = played.cells().map(|(x, y)| (x, y.saturating_sub(risen)));
            risen = risen.saturating_add_unsigned(*then);
            Move::covering(played.piece, cells, played.spin)
        });
        let in_game = turns.iter().position(|turn| turn.fatal).map_or(usize::MAX, |last| last + 1);
        Self::along(&turns[0].before, lowered.take(in_game))
    }

    fn play(&mut self, placed: Move) -> Option<()> {
        let before = self.situation.clone();
        let clear = self.situation.lock(placed)?;
        let (full, attack) = (before.board.clone().place(placed), u32::from(clear.attack));
        let mut garbage = Board::default();
        garbage.0[0] = self.garbage;
        garbage.remove(full);
        self.dug += (self.garbage & full).count_ones();
        self.garbage = garbage.rows();

        let waiting = &mut self.situation.waiting;
        self.cancelled += attack.min(*waiting);
        *waiting = waiting.saturating_sub(attack);
        self.risen += if clear.rows == 0 { std::mem::take(waiting) } else { 0 };

        self.rows += u32::from(clear.rows);
        self.attack += attack;
        self.t_spins += u32::from(placed.piece == Piece::T && clear.spin == Spin::Full && clear.rows > 0);
        self.quads += u32::from(clear.rows == 4);
        self.broke_chain |= before.chain > 0 && self.situation.chain == 0;
        let is_over = self.situation.board.height() + self.risen > Rules::MODERN.rows.into();
        self.is_unsound |= is_over || clear.all_clear && self.risen > 0;
        self.last = Some((placed, before));
        Some(())
    }

    /// The rows that its back-to-back holds, and will send when it ends.
    pub(super) fn charge(&self) -> u32 {
        self.situation.table.charge(self.situation.chain).into()
    }

    /// Whether its last move cleared a row.
    pub(super) fn ends_in_clear(&self) -> bool {
        self.situation.combo > 0
    }

    /// Whether it has no more covered cells than the other, and is no higher by more than a row.
    pub(super) fn is_as_tidy_as(&self, other: &Self) -> bool {
        let (own, other) = (self.situation.board, other.situation.board);
        own.covered().count() <= other.covered().count() && own.height() <= other.height() + 1
    }

    /// Whether the search thinks as well of its shape, its slots, its back-to-back and its hold.
    pub(super) fn is_as_promising_as(&self, other: &Self, weights: &Weights) -> bool {
        self.promise(weights) + ABOUT_EQUAL >= other.promise(weights)
    }

    fn promise(&self, weights: &Weights) -> i32 {
        let Some((last, before)) = &self.last else { return 0 };
        // The terms from `Attack` on are what a lock earns, which is counted apart.
        let mut of_field = *weights;
        of_field.0[Term::Attack as usize..].fill(0);
        of_field.0[Term::Combo as usize] = 0;
        let before = Situation { waiting: 0, ..before.clone() };
        Search::among(&[*last], &before, &of_field, Budget { nodes: 1, depth: 1 }).ranking()[0].1
    }
}

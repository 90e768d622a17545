//! Counting the [`Term`]s of a lock and of the state that it leaves.

use super::board::{Board, WIDTH, height};
use super::shape::Move;
use super::slot;
use super::surface::Surface;
use super::term::Term;
use crate::engine::attack::{AttackTable, grown};
use crate::engine::piece::{Facing, Piece};
use crate::engine::rules::Rules;
use crate::engine::scoring::{Clear, Spin, Streak};

const WELL_ROWS: i32 = Rules::MODERN.rows as i32;
const HIGH_FROM: i32 = WELL_ROWS / 2;
const DANGER_FROM: i32 = WELL_ROWS - 6;
/// The columns that new pieces appear in.
const SPAWN_COLUMNS: std::ops::Range<usize> = 3..7;
/// Slots that are counted, each on the board that the last one's spin leaves.
const MAX_SLOTS: usize = 2;

/// All that the future depends on, apart from the pieces to come.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) board: Board,
    /// The piece in hold or, while that is empty, the one in play: either way, the alternative to the next.
    pub(super) reserve: Option<Piece>,
    pub(super) combo: u8,
    pub(super) chain: u8,
    pub(super) table: AttackTable,
    /// Whether a T-spin sends more than the same rows would without it.
    pub(super) spins_pay: bool,
    /// Rows of garbage that can still be cancelled.
    pub(super) waiting: u8,
    /// Rows that have risen. Their holes aren't known, so they count as height only.
    pub(super) risen: u8,
}

impl State {
    /// Takes the `next` piece, or the reserve, which the next then replaces.
    #[inline(always)]
    pub(super) fn take(&mut self, piece: Piece, next: Option<Piece>) {
        if Some(piece) != next {
            self.reserve = next;
        }
    }

    /// Locks a piece, `overtime` ms after the margin time. Returns `None` if that loses the game. The attack that
    /// it gives hasn't grown, since the other side's grows as much, but what it cancels has.
    #[inline(always)]
    pub(super) fn lock(&mut self, placed: Move, overtime: u32) -> Option<Clear> {
        let locked_out = i32::from(placed.y) + i32::from(self.risen) >= WELL_ROWS;
        let rows = self.board.lock(placed);
        let mut streak = Streak { clears: self.combo.into(), chain: self.chain };
        let clear = streak.lock(
            rows,
            placed.spin,
            rows > 0 && self.risen == 0 && self.board.height() == 0,
            self.table,
        );
        (self.combo, self.chain) = (streak.clears.min(u8::MAX.into()) as u8, streak.chain);
        if rows == 0 {
            self.risen += std::mem::take(&mut self.waiting);
        } else if self.waiting > 0 {
            self.waiting = self.waiting.saturating_sub(grown(clear.attack, overtime));
        }
        let blocked = self.spawn_height() + i32::from(self.risen) > WELL_ROWS;
        (!locked_out && !blocked).then_some(clear)
    }

    /// The state once all garbage has risen, with its holes in the worst place: under the highest column.
    #[inline(always)]
    pub(super) fn with_garbage_risen(&self) -> Self {
        // The columns under the spawn have to stay within a board's rows.
        let room = (u32::BITS as i32 - 1 - self.spawn_height()).max(0) as u8;
        let rows = self.waiting.saturating_add(self.risen).min(room);
        if rows == 0 {
            return *self;
        }
        let highest = (0..WIDTH).max_by_key(|&x| self.board.0[x]).unwrap_or(0);
        Self { board: self.board.raised(rows, highest), waiting: 0, risen: 0, ..*self }
    }

    /// `t_next` says that the next piece is a T.
    #[inline(always)]
    pub(super) fn count(&self, t_next: bool, add: &mut impl FnMut(Term, i32)) {
        add(Term::BackToBack, (self.chain > 0).into());
        add(Term::Chain, self.chain.saturating_sub(1).into());
        add(Term::Combo, self.combo.into());
        add(Term::HeldT, (self.reserve == Some(Piece::T)).into());
        add(Term::HeldI, (self.reserve == Some(Piece::I)).into());

        let mut surface = Surface::of(self.board);
        let lift = i32::from(self.waiting) + i32::from(self.risen);
        add(Term::High, (self.board.height() as i32 + lift - HIGH_FROM).max(0).pow(2));
        add(Term::Danger, (self.spawn_height() + lift - DANGER_FROM).max(0).pow(2));

        // A slot's roof is no flaw, so the rest is judged as the spin would leave it.
        for nth in 0..MAX_SLOTS {
            let Some(spin) = slot::find(&surface).filter(|_| self.spins_pay) else { break };
            let mut board = surface.board;
            let rows = board.lock(spin);
            let terms = match spin.facing {
                Facing::South => [Term::Slot0, Term::Slot1, Term::Slot2, Term::Slot2],
                _ => [Term::Twist1, Term::Twist1, Term::Twist2, Term::Twist3],
            };
            add(terms[usize::from(rows)], 1);
            if rows < 2 {
                break;
            }
            add(Term::SlotWithT, (nth == 0 && (t_next || self.reserve == Some(Piece::T))).into());
            surface = Surface::of(board);
        }
        surface.count(add);
    }

    #[inline(always)]
    pub(super) fn spawn_height(&self) -> i32 {
        height(self.board.0[SPAWN_COLUMNS].iter().fold(0, |any, column| any | column)) as i32
    }
}

/// Counts what a lock achieved, with `to_come` pieces after it in the search.
#[inline(always)]
pub(super) fn count_lock(piece: Piece, clear: Clear, to_come: usize, add: &mut impl FnMut(Term, i32)) {
    add(Term::WastedT, (piece == Piece::T && (clear.rows == 0 || clear.spin == Spin::None)).into());
    add(Term::WastedI, (piece == Piece::I && clear.rows < 4).into());
    let kind = match (clear.spin, clear.rows) {
        (_, 0) => return,
        (Spin::None, 1) => Term::Single,
        (Spin::None, 2) => Term::Double,
        (Spin::None, 3) => Term::Triple,
        (Spin::None, _) => Term::Quad,
        (Spin::Mini, _) => Term::MiniSpin,
        (Spin::Full, 1) => Term::SpinSingle,
        (Spin::Full, 2) => Term::SpinDouble,
        (Spin::Full, _) => Term::SpinTriple,
    };
    add(kind, 1);
    add(Term::AllClear, clear.all_clear.into());
    add(Term::Attack, clear.attack.into());
    add(Term::Tempo, i32::from(clear.attack) * to_come as i32);
}

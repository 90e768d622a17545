//! Counting the [`Term`]s of a lock and of the state that it leaves. The search sums them as they come,
//! and the review keeps them apart to say why one move beats another.

use std::array::from_fn;

use super::board::{Board, WIDTH, below, height};
use super::shape::Move;
use super::slot;
use super::term::Term;
use crate::engine::piece::{Facing, Piece};
use crate::engine::rules::MODERN;
use crate::engine::scoring::{Clear, Spin, Streak};

const WELL_ROWS: i32 = MODERN.rows as i32;
const HIGH_FROM: i32 = WELL_ROWS / 2;
const DANGER_FROM: i32 = WELL_ROWS - 6;
/// The columns that new pieces appear in.
const SPAWN_COLUMNS: std::ops::Range<usize> = 3..7;
/// Cells above a hole beyond these make it no harder to judge.
const MAX_COVER: u32 = 6;
/// Slots that are counted, each on the board that the last one's spin leaves.
const MAX_SLOTS: usize = 2;
const EVEN_ROWS: u32 = 0x5555_5555;

/// All that the future depends on, apart from the pieces to come.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) board: Board,
    /// The piece in hold or, while that is empty, the one in play: either way, the alternative to the next.
    pub(super) reserve: Option<Piece>,
    pub(super) combo: u8,
    pub(super) back_to_back: bool,
    /// Rows of garbage that can still be cancelled.
    pub(super) waiting: u8,
    /// Rows that have risen. Their holes aren't known, so they count as height only.
    pub(super) risen: u8,
}

impl State {
    /// Locks a piece. Returns `None` if that loses the game.
    #[inline(always)]
    pub(super) fn lock(&mut self, placed: Move) -> Option<Clear> {
        let locked_out = i32::from(placed.y) + i32::from(self.risen) >= WELL_ROWS;
        let rows = self.board.lock(placed);
        let mut streak = Streak { clears: self.combo.into(), hard: self.back_to_back };
        let clear = streak.lock(rows, placed.spin, rows > 0 && self.risen == 0 && self.board.height() == 0);
        (self.combo, self.back_to_back) = (streak.clears.min(u8::MAX.into()) as u8, streak.hard);
        if rows == 0 {
            self.risen += std::mem::take(&mut self.waiting);
        } else {
            self.waiting = self.waiting.saturating_sub(clear.attack());
        }
        let spawn = self.board.0[SPAWN_COLUMNS].iter().fold(0, |any, column| any | column);
        let blocked = u64::from(spawn) >> (WELL_ROWS - i32::from(self.risen)).max(0) != 0;
        (!locked_out && !blocked).then_some(clear)
    }

    /// `t_next` says that the next piece is a T.
    #[inline(always)]
    pub(super) fn count(&self, t_next: bool, add: &mut impl FnMut(Term, i32)) {
        add(Term::BackToBack, self.back_to_back.into());
        add(Term::Combo, self.combo.into());
        add(Term::HeldT, (self.reserve == Some(Piece::T)).into());
        add(Term::HeldI, (self.reserve == Some(Piece::I)).into());

        let mut surface = Surface::of(self.board);
        let lift = i32::from(self.waiting) + i32::from(self.risen);
        let highest = |heights: &[i32]| heights.iter().fold(0, |most, &height| most.max(height));
        add(Term::High, (highest(&surface.heights) + lift - HIGH_FROM).max(0).pow(2));
        add(Term::Danger, (highest(&surface.heights[SPAWN_COLUMNS]) + lift - DANGER_FROM).max(0).pow(2));

        // A slot's roof is no flaw, so the rest is judged as the spin would leave it.
        for nth in 0..MAX_SLOTS {
            let Some(spin) = slot::find(&surface.board, &surface.tops, &surface.covered) else { break };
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
        add(Term::Height, highest(&surface.heights));
        surface.count_texture(add);
        surface.count_holes(add);
        let well = surface.count_well(add);
        surface.count_steps(well, add);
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
    add(Term::Attack, clear.attack().into());
    add(Term::Tempo, i32::from(clear.attack()) * to_come as i32);
}

/// A board with what most terms need to know about its columns.
struct Surface {
    board: Board,
    heights: [i32; WIDTH],
    /// The bit of each column's first free row.
    tops: [u32; WIDTH],
    /// The empty cells below that.
    covered: [u32; WIDTH],
}

/// The bits in all of `masks`, counted two masks at a time.
#[inline(always)]
fn bits(masks: [u32; WIDTH]) -> i32 {
    masks.as_chunks().0.iter().map(|&[a, b]| (u64::from(a) | u64::from(b) << 32).count_ones() as i32).sum()
}

impl Surface {
    #[inline(always)]
    fn of(board: Board) -> Self {
        let heights = board.0.map(|column| height(column) as i32);
        let tops = heights.map(|height| (1u64 << height) as u32);
        Self { board, heights, tops, covered: from_fn(|x| tops[x].wrapping_sub(1) & !board.0[x]) }
    }

    #[inline(always)]
    fn count_texture(&self, add: &mut impl FnMut(Term, i32)) {
        let columns = &self.board.0;
        // Walls are filled: each empty cell beside one is a change, less the two that every row has.
        let walls = columns[0].count_ones() + columns[WIDTH - 1].count_ones();
        let inner = bits(from_fn(|x| if x + 1 < WIDTH { columns[x] ^ columns[x + 1] } else { 0 }));
        add(Term::Transitions, inner - walls as i32);
        let dark = bits(from_fn(|x| columns[x] & EVEN_ROWS << (x % 2)));
        add(Term::Parity, (2 * dark - bits(*columns)).abs());
    }

    #[inline(always)]
    fn count_holes(&self, add: &mut impl FnMut(Term, i32)) {
        if self.covered.iter().fold(0, |any, covered| any | covered) == 0 {
            return;
        }
        let columns = &self.board.0;
        // Sliding in takes two open columns.
        let open = |a: usize, b: usize| match (self.tops.get(a), self.tops.get(b)) {
            (Some(a), Some(b)) => a.wrapping_neg() & b.wrapping_neg(),
            _ => 0,
        };
        let holes: [u32; WIDTH] =
            from_fn(|x| self.covered[x] & !(open(x + 1, x + 2) | open(x.wrapping_sub(1), x.wrapping_sub(2))));
        let (count, rows) = (bits(holes), holes.iter().fold(0, |any, holes| any | holes));
        add(Term::Holes, count);
        add(Term::Overhangs, bits(self.covered) - count);
        add(Term::Roofs, bits(from_fn(|x| self.covered[x] & columns[x] >> 1)));
        if rows == 0 {
            return;
        }
        add(Term::HoleRows, rows.count_ones() as i32);
        let (next, mut cover, mut next_cover) = (height(rows), 0, 0);
        for (&holes, &top) in holes.iter().zip(&self.heights) {
            let above = (top as u32 - height(holes)).min(MAX_COVER);
            cover += if holes == 0 { 0 } else { above };
            next_cover += if height(holes) == next { above } else { 0 };
        }
        add(Term::Cover, cover as i32);
        add(Term::NextCover, next_cover as i32);
    }

    /// Returns the well: the lowest column.
    #[inline(always)]
    fn count_well(&self, add: &mut impl FnMut(Term, i32)) -> usize {
        let heights = &self.heights;
        let lowest = (0..WIDTH).fold(i32::MAX, |least, x| least.min(heights[x] << 4 | x as i32));
        let (well, floor) = ((lowest & 15) as usize, (lowest >> 4) as u32);
        let others = (0..WIDTH).fold(!0, |all, x| all & if x == well { !0 } else { self.board.0[x] });
        let rows = (others & !below(floor)).count_ones() as i32;
        add(Term::WellRows, rows.min(4));
        add(Term::DeepWell, (rows - 4).max(0));
        let places = [Term::WellAt0, Term::WellAt1, Term::WellAt2, Term::WellAt3, Term::WellAt4];
        add(places[well.min(WIDTH - 1 - well)], 1);
        if (1..WIDTH - 1).contains(&well) {
            let rim = heights[well - 1];
            let gap = (rim - heights[well + 1]).abs();
            let backs = |x: usize| heights.get(x).is_some_and(|&back| ((back - rim - 1) as u32) < 2);
            add(Term::RimLevel, (gap == 0).into());
            add(Term::RimBacked, ((gap == 0) & (backs(well + 2) | backs(well.wrapping_sub(2)))).into());
            add(Term::Rim1, (gap == 1).into());
            add(Term::Rim2, (gap >= 2).into());
            add(Term::RimCliff, (gap - 2).max(0));
        }
        well
    }

    #[inline(always)]
    fn count_steps(&self, well: usize, add: &mut impl FnMut(Term, i32)) {
        // The other nine columns have eight steps between them, which suits vector registers.
        let kept: [i32; WIDTH - 1] =
            from_fn(|x| if x < well { self.heights[x] } else { self.heights[x + 1] });
        let rises: [i32; WIDTH - 2] = from_fn(|x| if x + 1 == well { 0 } else { kept[x + 1] - kept[x] });
        let sum = |count: &dyn Fn(usize) -> i32| (0..rises.len()).map(count).sum::<i32>();
        add(Term::Step1, sum(&|x| (rises[x].abs() == 1).into()));
        add(Term::Step2, sum(&|x| (rises[x].abs() == 2).into()));
        add(Term::Step3, sum(&|x| (rises[x].abs() >= 3).into()));
        add(Term::Cliff, sum(&|x| (rises[x].abs() - 3).max(0)));
        let depth = |x: usize| if x == 0 { rises[0] } else { rises[x].min(-rises[x - 1]) };
        let (left, right) = (rises[0], -rises[WIDTH - 3]);
        add(Term::Pit2, sum(&|x| (depth(x) == 2).into()) + i32::from(right == 2));
        add(Term::Pit3, sum(&|x| (depth(x) >= 3).into()) + i32::from(right >= 3));
        add(Term::LowEdge, left.clamp(0, 2) + right.clamp(0, 2));
    }
}

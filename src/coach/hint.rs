//! The best move for the player, with its keys and its point.

use super::advice::Adviser;
use super::hindsight::gaps_made;
use super::history::History;
use super::mistakes::{after, has_slot};
use super::style::Style;
use crate::bot::route::Route;
use crate::bot::solver::{all_clear, picture};
use crate::bot::{Board, Move, Situation};
use crate::engine::named;
use crate::engine::route::Step;
use crate::engine::scoring::Spin;

named! {
    #[cfg_attr(feature = "worker", derive(tsify::Tsify))]
    pub(crate) enum Point {
        AllClear = "allClear",
        Spin = "spin",
        Quad = "quad",
        SetsUpSpin = "setsUpSpin",
        Tuck = "tuck",
        Uncovers = "uncovers",
        Clears = "clears",
        SetsUpQuad = "setsUpQuad",
        Slot = "slot",
        Clean = "clean",
        ShortGap = "shortGap",
        LeastHarm = "leastHarm",
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(super) best: Move,
    /// From where the piece is now: a hold if so, the steps, and then a hard drop.
    pub(super) hold: bool,
    pub(super) steps: Vec<Step>,
    /// With the rows of its clear, or the pieces until an all clear or until a gap is mended.
    pub(super) point: (Point, usize),
}

impl History {
    /// `None` once the game has ended. It goes for any all clear in sight if it `seeks_all_clear`.
    pub(crate) fn hint(&self, style: Option<Style>, seeks_all_clear: bool) -> Option<Hint> {
        let situation = &Situation::of(&self.game)?;
        let adviser = Adviser::new(situation, style.unwrap_or_else(|| Style::of(self)));
        let sought = seeks_all_clear.then(|| all_clear(situation)).flatten();
        let line = sought.or_else(|| Some(adviser.line(adviser.best()?)))?;
        let best = line[0];
        let Route { hold, steps, .. } = Route::to(best, &self.game, situation)?;
        Some(Hint { best, hold, steps, point: point(situation, &line) })
    }

    /// The all clear that the pieces in sight make, if any: how many it takes, and its [`picture`].
    pub(crate) fn all_clear(&self) -> Option<(usize, String)> {
        let moves = all_clear(&Situation::of(&self.game)?)?;
        Some((moves.len(), picture(&self.game.position.field, &moves)))
    }
}

/// What a line's first move does, or leads to.
fn point(situation: &Situation, line: &[Move]) -> (Point, usize) {
    let (before, first) = (situation.board, line[0]);
    let (mut board, mut cells, mut gaps) = (before, Board(first.columns()), gaps_made(before, first));
    let (is_clean, mut sets_up, mut mended) = (gaps.is_empty(), None, None);
    for (age, &placed) in line.iter().enumerate() {
        let piece = Board(placed.columns());
        let full = board.place(placed);
        let rows = full.count_ones() as usize;
        let has_part = cells.rows() & full != 0 || !(gaps & piece).is_empty();
        if has_part && (rows == 4 || rows > 0 && placed.spin == Spin::Full) {
            sets_up.get_or_insert((age, rows));
        }
        for each in [&mut board, &mut cells, &mut gaps] {
            each.remove(full);
        }
        gaps = gaps & board.covered();
        mended = mended.or(gaps.is_empty().then_some(age));
    }
    let (next, rows) = (after(situation, first).board, before.clone().lock(first).into());
    match sets_up {
        _ if board.is_empty() => (Point::AllClear, line.len()),
        Some((0, 4)) => (Point::Quad, 4),
        Some((0, rows)) => (Point::Spin, rows),
        Some((_, rows @ ..4)) => (Point::SetsUpSpin, rows),
        _ if !(before.covered() & Board(first.columns())).is_empty() => (Point::Tuck, 0),
        _ if next.covered().count() < before.covered().count() => (Point::Uncovers, 0),
        _ if rows > 0 => (Point::Clears, rows),
        Some(_) if is_clean => (Point::SetsUpQuad, 4),
        _ if is_clean => (Point::Clean, 0),
        _ if has_slot(next) && !has_slot(before) => (Point::Slot, 0),
        _ => mended.map_or((Point::LeastHarm, 0), |pieces| (Point::ShortGap, pieces)),
    }
}

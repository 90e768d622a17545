//! Drills that a player makes from a fumen: what its pages are, and pieces that suit them.

mod all_clear;
mod opener;
mod order;
mod shape;
mod tiling;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use self::all_clear::{DealtAllClear, MOST_ROWS, USUAL_ROWS};
use self::opener::DealtOpener;
use self::shape::settled;
use self::tiling::{GREY, cells_of, code_at};
use crate::bot::board::WIDTH;
use crate::engine::error::Error;
use crate::engine::field::Field;
use crate::engine::kicks::Rotation;
use crate::engine::notation::read_rows;
use crate::engine::piece::Piece;

/// Later pages aren't looked at.
const MAX_PAGES: usize = 100;
/// A fumen's field has no more.
const MAX_PAGE_ROWS: usize = 23;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum DrillKind {
    Opener,
    AllClear,
}

/// A fumen to deal a drill from.
#[derive(Deserialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct Drawing {
    /// Each page's board, with its piece drawn in.
    pages: Vec<String>,
    /// The piece that the first page has in hold.
    #[serde(default)]
    hold: Option<Piece>,
    /// Without this, it is whichever the pages look like.
    #[serde(default)]
    kind: Option<DrillKind>,
}

/// Why a fumen can't be a drill. The page words these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Obstacle {
    Blank,
    /// Its cells can't be cut into pieces.
    NoPieces,
    TooLong,
    /// No order of its pieces can be placed by keys.
    Unbuildable,
    /// The board is too high for an all clear.
    TooHigh,
    /// The board's gaps don't come to a number of pieces.
    Uneven,
    NoAllClear,
}

#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum DealtDrill {
    Opener(DealtOpener),
    AllClear(DealtAllClear),
    Refused { obstacle: Obstacle },
}

impl Drawing {
    /// Fails only if a page is no board.
    pub(crate) fn deal(&self, rotation: Rotation, seed: u32) -> Result<DealtDrill, Error> {
        let pages = self.pages.iter().flat_map(|page| shape::panels(page)).take(MAX_PAGES);
        let pages = pages.map(|page| read_rows(page, WIDTH as u8, true));
        let pages = pages.collect::<Result<Vec<_>, _>>()?;
        let dealt = self.deal_from(&pages, rotation, seed);
        Ok(dealt.unwrap_or_else(|obstacle| DealtDrill::Refused { obstacle }))
    }

    fn deal_from(&self, pages: &[Field], rotation: Rotation, seed: u32) -> Result<DealtDrill, Obstacle> {
        let first = pages.iter().find(|page| page.height() > 0).ok_or(Obstacle::Blank)?;
        if pages.iter().any(|page| page.height() > MAX_PAGE_ROWS) {
            return Err(Obstacle::TooLong);
        }
        let drawn = shape::drawn_in(pages);
        let is_grey = drawn.complete.is_empty() && cells_of(first).all(|cell| code_at(first, cell) == GREY);
        // Pieces that finish a board are a solution of it.
        let solution = drawn.complete.first().filter(|shape| shape.ends_empty() && shape.start.height() > 0);
        let board = solution.map_or_else(|| settled(first, |_| true), |shape| shape.start);

        let random = || Rand32::new(seed.into());
        let opener = || {
            let shapes = if is_grey { shape::colourings(first) } else { drawn.clone() };
            opener::deal(shapes, is_grey, rotation, &mut random()).map(DealtDrill::Opener)
        };
        let all_clear =
            |rows| all_clear::deal(&board, self.hold, rows, &mut random()).map(DealtDrill::AllClear);
        // A board that shows a full row is the end of an opener, unless a solution has filled it.
        let is_setup = match solution {
            Some(shape) => shape.whole.height() <= USUAL_ROWS as usize,
            None => drawn.complete.is_empty() && board.height() == first.height(),
        };
        match self.kind {
            Some(DrillKind::Opener) => opener(),
            Some(DrillKind::AllClear) => all_clear(MOST_ROWS),
            None if is_setup => all_clear(USUAL_ROWS).or_else(|_| opener()).or_else(|_| all_clear(MOST_ROWS)),
            None => opener(),
        }
    }
}

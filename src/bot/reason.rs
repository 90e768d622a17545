//! Why one move is worse than another, in a player's words.

use super::evaluation::count_lock;
use super::shape::Move;
use super::situation::Situation;
use super::term::Term;
use super::weights::Weights;
use crate::engine::field::{Block, Field};
use crate::engine::named;
use crate::engine::piece::Piece;
use crate::engine::scoring::Spin;

named! {
    pub(crate) enum Reason {
        Hole = "hole",
        Well = "well",
        SpinReady = "spinReady",
        QuadReady = "quadReady",
        AllClearReady = "allClearReady",
        Slot = "slot",
        WastedT = "wastedT",
        BackToBack = "backToBack",
        Garbage = "garbage",
        ClearReady = "clearReady",
        Height = "height",
        Bumpy = "bumpy",
        NextPieces = "nextPieces",
    }
}

/// A smaller difference than this explains nothing: the loss shows only with the pieces to come.
const TELLING: i32 = 40;

impl Reason {
    /// The reason that a term speaks for.
    fn of(term: Term) -> Self {
        use Term::*;
        match term {
            Height | High | Danger => Self::Height,
            Holes | HoleRows | Overhangs | Roofs | Cover | NextCover => Self::Hole,
            Transitions | Step1 | Step2 | Step3 | Cliff | Pit2 | Pit3 | LowEdge => Self::Bumpy,
            RimLevel | RimBacked | Rim1 | Rim2 | RimCliff => Self::Bumpy,
            WellRows | DeepWell | WellAt0 | WellAt1 | WellAt2 | WellAt3 | WellAt4 => Self::Well,
            Slot0 | Slot1 | Slot2 | Twist1 | Twist2 | Twist3 | SlotWithT => Self::Slot,
            BackToBack => Self::BackToBack,
            WastedT | HeldT => Self::WastedT,
            HeldI | WastedI => Self::NextPieces,
            Combo | Attack | Tempo | Single | Double | Triple | Quad => Self::ClearReady,
            MiniSpin | SpinSingle | SpinDouble | SpinTriple | AllClear => Self::ClearReady,
        }
    }

    pub(super) fn why(
        played: Move,
        better: Move,
        situation: &Situation,
        field: &Field,
        weights: &Weights,
    ) -> Self {
        let [ours, theirs] = [played, better].map(|placed| Outcome::of(placed, situation, weights));
        let (Some(ours), Some(theirs)) = (ours, theirs) else { return Self::Height };
        let spun = |placed: Move, outcome: &Outcome| placed.spin == Spin::Full && outcome.rows > 0;
        if theirs.all_clear && !ours.all_clear {
            return Self::AllClearReady;
        } else if spun(better, &theirs) && !spun(played, &ours) {
            return Self::SpinReady;
        } else if theirs.rows == 4 && ours.rows < 4 {
            return Self::QuadReady;
        }
        let gap = |reason: Self| theirs.worths[reason as usize] - ours.worths[reason as usize];
        let applies = |reason: &Self| match reason {
            Self::ClearReady => theirs.rows > ours.rows,
            Self::WastedT => played.piece == Piece::T,
            _ => gap(*reason) >= TELLING,
        };
        let widest = Self::ALL.iter().copied().filter(applies).max_by_key(|&reason| gap(reason));
        // A new hole is what a player sees first, even where it also makes for a rougher stack.
        let seals = ours.holes > theirs.holes && gaps_below(played, field).next().is_some();
        match if seals { Some(Self::Hole) } else { widest.filter(|&reason| gap(reason) >= TELLING) } {
            Some(Self::Hole | Self::Well) if buries_garbage(played, field) => Self::Garbage,
            Some(Self::Hole) if blocks_well(played, field) => Self::Well,
            Some(Self::Height | Self::Bumpy) if theirs.rows > ours.rows => Self::ClearReady,
            Some(reason) => reason,
            None => Self::NextPieces,
        }
    }
}

/// What a move does at once.
struct Outcome {
    rows: u8,
    all_clear: bool,
    holes: i32,
    /// By reason.
    worths: [i32; Reason::ALL.len()],
}

impl Outcome {
    /// `None` if it loses the game.
    fn of(placed: Move, situation: &Situation, weights: &Weights) -> Option<Self> {
        let (mut state, queue) = situation.start();
        state.take(placed.piece, queue.first().copied());
        let clear = state.lock(placed)?;
        let (mut worths, mut holes) = ([0; Reason::ALL.len()], 0);
        let mut add = |term, count| {
            worths[Reason::of(term) as usize] += weights.worth(term, count);
            holes += if term == Term::Holes { count } else { 0 };
        };
        count_lock(placed.piece, clear, 0, &mut add);
        state.count(false, &mut add);
        Some(Self { rows: clear.rows, all_clear: clear.all_clear, holes, worths })
    }
}

/// The column and row of each empty cell below the move's cells.
fn gaps_below(placed: Move, field: &Field) -> impl Iterator<Item = (usize, usize)> {
    let cells = placed.cells();
    let under = cells.into_iter().flat_map(|(x, top)| (0..top).map(move |y| (x, y)));
    under
        .filter(move |&(x, y)| !field.filled(x, y) && !cells.contains(&(x, y)))
        .map(|(x, y)| (x as usize, y as usize))
}

/// Whether it lies above the hole of the top garbage row.
fn buries_garbage(placed: Move, field: &Field) -> bool {
    let is_garbage =
        |&y: &usize| (0..field.width().into()).any(|x| field.code(x, y) == Block::Garbage.code());
    let top = (0..field.height()).rfind(is_garbage);
    gaps_below(placed, field).any(|(_, y)| Some(y) == top)
}

/// Whether it shuts two or more rows that lacked only that column.
fn blocks_well(placed: Move, field: &Field) -> bool {
    let ready = |&(well, y): &(usize, usize)| {
        let open = (y..field.height()).all(|y| field.code(well, y) == 0);
        open && (0..field.width().into()).all(|x| x == well || field.code(x, y) != 0)
    };
    let mut rows = gaps_below(placed, field).filter(ready).map(|(_, y)| y);
    rows.next().is_some_and(|first| rows.any(|other| other != first))
}

//! Every place where keys can lock a piece, for a program that picks one instead of steering to it.

use serde::{Deserialize, Serialize};

use super::error::Error;
use super::field::ROWS;
use super::game::{Game, Status};
use super::input::{Action, Direction};
use super::moves::Arrival;
use super::piece::{Piece, Pose, Turn};
use super::route::Step;
use super::rules::{Gravity, LockDelay};
use super::scoring::Spin;

/// No kick reaches further down than this, so above the stack by more, one row is like the next.
const KICK_ROWS: i8 = 4;

/// A place where a piece can lock, and how it would count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Placement {
    /// The falling piece, or the one that a hold brings.
    pub piece: Piece,
    /// Each cell's column and row in the cell buffer.
    pub cells: [(i8, i8); 4],
    /// The spin that the lock counts as.
    pub spin: Spin,
    /// Whether the falling piece is held first.
    pub hold: bool,
}

impl Placement {
    /// Whether both put the same piece on the same cells, with the same spin.
    fn is_like(&self, other: &Self) -> bool {
        (self.piece, self.spin) == (other.piece, other.spin)
            && other.cells.iter().all(|cell| self.cells.contains(cell))
            && self.cells.iter().all(|cell| other.cells.contains(cell))
    }
}

/// A piece at rest, and what last moved it.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub(super) at: Pose,
    pub(super) arrival: Arrival,
}

impl Game {
    /// Every distinct place and spin that keys can reach now: the falling piece's, and then those of the piece that
    /// a hold brings. [`Input::Place`](crate::Input::Place) locks one.
    ///
    /// ```
    /// use fourfall::{Game, Input, Mode, Options};
    ///
    /// let mut game = Game::new(Options::new(Mode::Marathon, 7))?;
    /// let highest_row = |cells: [(i8, i8); 4]| cells.iter().map(|&(_, row)| row).min();
    /// let lowest = game.placements().into_iter().max_by_key(|placement| highest_row(placement.cells));
    /// game.input(Input::Place(lowest.unwrap()), 500)?;
    /// assert_eq!((game.pieces(), game.is_ranked()), (1, false));
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn placements(&self) -> Vec<Placement> {
        let mut found = Vec::<Placement>::new();
        for hold in [false, true] {
            self.find_end(hold, |placement| {
                if !found.iter().any(|other| other.is_like(&placement)) {
                    found.push(placement);
                }
                false
            });
        }
        found
    }

    /// Refuses a placement that keys can't reach. A game that has ended ignores it, as it does any input.
    pub(super) fn admit(&self, placement: Placement) -> Result<(), Error> {
        if self.status() == Status::Playing && self.end_of(placement).is_none() {
            return Err(Error::invalid("placement must be one that keys can reach at that time"));
        }
        Ok(())
    }

    pub(super) fn end_of(&self, placement: Placement) -> Option<End> {
        self.find_end(placement.hold, |found| found.is_like(&placement))
    }

    /// Offers the ways to lock the piece to `is_wanted`, nearest first, until it takes one.
    fn find_end(&self, hold: bool, mut is_wanted: impl FnMut(Placement) -> bool) -> Option<End> {
        let (mut from, space) = (self.pose()?, self.space());
        if hold {
            let mut held = self.can_hold().then(|| self.clone())?;
            held.swap_hold();
            // In zen, a piece with no room to come in empties the field.
            from = held.pose().filter(|_| held.position.field == self.position.field)?;
        }
        // An origin can lie outside the field, by less than a piece's length.
        let mut seen = [[0u64; ROWS + 8]; 4];
        let (steps, mut reached, mut next) = (self.steps(), vec![from], 0);
        while let Some(&(at, arrival)) = reached.get(next) {
            next += 1;
            let landed = space.landing(at);
            let end = End { at: landed, arrival: if landed == at { arrival } else { Arrival::Moved } };
            let cells = self.rules.shapes.cells(landed).map(|cell| self.on_screen(cell));
            if is_wanted(Placement { piece: at.piece, cells, spin: space.spin(landed, end.arrival), hold }) {
                return Some(end);
            }
            // A place that is come to again may be another spin, but it leads nowhere new.
            let (row, bit) = (&mut seen[at.facing as usize][(at.y + 4) as usize], 1 << (at.x + 4));
            let is_new = std::mem::replace(row, *row | bit) & bit == 0;
            if !is_new || landed == at && self.rules.lock_delay == LockDelay::Millis(0) {
                continue;
            }
            for &step in &steps {
                let Some((moved, arrival)) = step.take(space, at) else { continue };
                let skipped =
                    if step == Step::Down { (space.sky_below(moved) - KICK_ROWS).max(0) } else { 0 };
                let to = self.pulled_down(moved.moved(0, -skipped));
                reached.push((to, if to == moved { arrival } else { Arrival::Moved }));
            }
        }
        None
    }

    /// What a player can do to the piece under these rules. Without a soft drop, they can wait for gravity.
    fn steps(&self) -> Vec<Step> {
        let turns = [Turn::Clockwise, Turn::Counter, Turn::Half];
        let turns = turns.into_iter().filter(|&turn| self.rules.takes(Action::turning(turn))).map(Step::Turn);
        let falls = self.rules.takes(Action::SoftDrop) || self.rules.gravity != Gravity::None;
        turns
            .chain([Direction::Left, Direction::Right].map(Step::Tap))
            .chain(falls.then_some(Step::Down))
            .collect()
    }
}

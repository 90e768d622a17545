//! The taps that take the piece in play to each place, for a player who picks a place with one switch.

use super::field::Field;
use super::game::Game;
use super::input::{Action, Direction};
use super::piece::{Cells, Footprint, Piece, Turn};
use super::route::Step;

/// Only taps, since a held key's effect depends on the player's handling.
const TAPS: [(Step, Action); 5] = [
    (Step::Turn(Turn::Clockwise), Action::RotateCw),
    (Step::Turn(Turn::Counter), Action::RotateCcw),
    (Step::Tap(Direction::Left), Action::Left),
    (Step::Tap(Direction::Right), Action::Right),
    (Step::Down, Action::SoftDrop),
];

pub(crate) struct TapRoute {
    pub(crate) piece: Piece,
    pub(crate) cells: Cells,
    /// The fewest, up to and with the hard drop. Soft drop must not be instant.
    pub(crate) taps: Vec<Action>,
}

/// Less is better: covered cells count most, then steps in the surface and height.
fn untidiness(mut field: Field, TapRoute { piece, cells, .. }: &TapRoute) -> i32 {
    field.place(*cells, *piece);
    field.clear_full_rows();
    let (mut cost, mut last) = (0, None);
    for x in 0..field.width() as i8 {
        let height = (0..field.height() as i8).rfind(|&y| field.filled(x, y)).map_or(0, |y| y + 1);
        let covered = (0..height).filter(|&y| !field.filled(x, y)).count() as i32;
        cost += 8 * covered + last.replace(height).map_or(0, |last| i32::from(height.abs_diff(last)));
    }
    cost + cells.iter().map(|&(_, y)| i32::from(y)).sum::<i32>() / 2
}

impl Game {
    /// The tidiest first, so that a good one is soon reached. Tucks are among them.
    pub(crate) fn tap_routes(&self) -> Vec<TapRoute> {
        let Some((from, _)) = self.pose() else { return Vec::new() };
        let space = self.space();
        let mut reached = vec![(from, Vec::new())];
        let mut places: Vec<(i32, TapRoute)> = Vec::new();
        let mut next = 0;
        while let Some((at, taps)) = reached.get(next).cloned() {
            next += 1;
            let then = |action| [&taps[..], &[action]].concat();
            for (step, action) in TAPS.into_iter().filter(|&(_, action)| self.rules.takes(action)) {
                if let Some((to, _)) = step.take(space, at)
                    && reached.iter().all(|&(other, _)| other != to)
                {
                    reached.push((to, then(action)));
                }
            }
            let cells = self.rules.shapes.cells(space.landing(at));
            if places.iter().all(|(_, other)| Footprint::of(other.cells) != Footprint::of(cells)) {
                let place = TapRoute { piece: at.piece, cells, taps: then(Action::HardDrop) };
                let cost = untidiness(self.position.field, &place);
                places.insert(places.partition_point(|&(other, _)| other <= cost), (cost, place));
            }
        }
        places.into_iter().map(|(_, place)| place).collect()
    }
}

//! The fewest key presses that bring a piece to a place: for finesse, hints and the opponent.

use super::field::ROWS;
use super::input::{Action, Direction};
use super::moves::{Arrival, Space};
use super::piece::{Footprint, Pose, Turn};
use super::scoring::Spin;

/// One key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Tap(Direction),
    /// A direction held until the piece stops.
    Slide(Direction),
    Turn(Turn),
    /// Soft drop, held until the piece lands.
    Land,
    /// One tap of soft drop.
    Down,
}

/// The steps that need no soft drop come first.
pub(crate) const STEPS: [Step; 9] = [
    Step::Turn(Turn::Clockwise),
    Step::Turn(Turn::Counter),
    Step::Tap(Direction::Left),
    Step::Tap(Direction::Right),
    Step::Slide(Direction::Left),
    Step::Slide(Direction::Right),
    Step::Turn(Turn::Half),
    Step::Land,
    Step::Down,
];
pub(crate) const LEVEL_STEPS: &[Step] = STEPS.split_at(7).0;

impl Step {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tap(direction) => direction.action().name(),
            Self::Slide(Direction::Left) => "leftWall",
            Self::Slide(Direction::Right) => "rightWall",
            Self::Turn(turn) => Action::turning(turn).name(),
            Self::Land => Action::SoftDrop.name(),
            Self::Down => "down",
        }
    }

    pub(crate) fn take(self, space: Space, at: Pose) -> Option<(Pose, Arrival)> {
        let to = match self {
            Self::Turn(turn) => return space.turn(at, turn),
            Self::Tap(direction) => space.step(at, direction.dx(), 0)?,
            Self::Slide(direction) => space.slide(space.step(at, direction.dx(), 0)?, direction.dx(), 0),
            Self::Land => space.landing(space.step(at, 0, -1)?),
            Self::Down => space.step(at, 0, -1)?,
        };
        Some((to, Arrival::Moved))
    }
}

/// Where a hard drop has to lock the piece, and as what spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Target {
    pub(crate) footprint: Footprint,
    pub(crate) spin: Spin,
}

impl Target {
    /// What a hard drop from here would lock.
    pub(crate) fn below(space: Space, at: Pose, arrival: Arrival) -> Self {
        let landed = space.landing(at);
        let spin = if landed == at { space.spin(at, arrival) } else { Spin::None };
        Self { footprint: Footprint::of(space.rules.shapes.cells(landed)), spin }
    }

    fn is_below(self, space: Space, at: Pose, arrival: Arrival) -> bool {
        // Most places fail on shape or column, which spares dropping the piece.
        let here = Footprint::of(space.rules.shapes.cells(at));
        (here.mask, here.corner.0) == (self.footprint.mask, self.footprint.corner.0)
            && Self::below(space, at, arrival) == self
    }
}

#[derive(Clone, Copy)]
struct Node {
    at: Pose,
    parent: u16,
    step: u8,
    depth: u8,
}

/// Every place that a piece fits in the widest field, and one for the last step.
const MAX_NODES: usize = 4 * 16 * ROWS + 1;

/// Searches breadth first, at most `limit` presses deep, and passes the steps of a shortest route to
/// `found`, last first. Returns how many there are. Allocates nothing, since a lock inside a tick calls it.
pub(crate) fn shortest(
    space: Space,
    (from, arrival): (Pose, Arrival),
    target: Target,
    (steps, limit): (&[Step], u8),
    mut found: impl FnMut(Step),
) -> Option<u8> {
    if target.is_below(space, from, arrival) {
        return Some(0);
    }
    let mut nodes = [Node { at: from, parent: 0, step: 0, depth: 0 }; MAX_NODES];
    // An origin can lie a column outside the field, and a row above it.
    let mut seen = [[0u32; ROWS + 2]; 4];
    let mut first_visit = |at: Pose| {
        let (row, bit) = (&mut seen[at.facing as usize][at.y as usize], 1 << (at.x + 1));
        std::mem::replace(row, *row | bit) & bit == 0
    };
    first_visit(from);
    let (mut next, mut len) = (0, 1);
    while next < len && nodes[next].depth < limit {
        let Node { at, depth, .. } = nodes[next];
        for (index, step) in steps.iter().enumerate() {
            let Some((to, arrival)) = step.take(space, at) else { continue };
            nodes[len] = Node { at: to, parent: next as u16, step: index as u8, depth: depth + 1 };
            if target.is_below(space, to, arrival) {
                while len > 0 {
                    found(steps[usize::from(nodes[len].step)]);
                    len = nodes[len].parent.into();
                }
                return Some(depth + 1);
            }
            len += usize::from(first_visit(to));
        }
        next += 1;
    }
    None
}

/// Presses beyond the fewest that reach `target` from the spawn. Spins have none, and nor do tucks,
/// since no route without a soft drop reaches them.
pub(crate) fn finesse_faults(space: Space, spawn: Pose, target: Target, presses: u8) -> u8 {
    if presses == 0 || target.spin != Spin::None {
        return 0;
    }
    let fewest = shortest(space, (spawn, Arrival::Moved), target, (LEVEL_STEPS, presses - 1), |_| ());
    fewest.map_or(0, |fewest| presses - fewest)
}

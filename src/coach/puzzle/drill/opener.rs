//! Deals a queue that builds one of a fumen's shapes.

use std::cmp::Reverse;

use oorandom::Rand32;
use serde::Serialize;

use super::Obstacle;
use super::order::{Order, Step, Supply, Task, shuffle};
use super::shape::{BAG, Shape, Shapes};
use crate::bot::{Spin, Turning};
use crate::engine::attack::AttackTable;
use crate::engine::kicks::Rotation;
use crate::engine::notation::write_board;
use crate::engine::piece::{Cells, Piece};
use crate::engine::puzzle::{GoalKind, PuzzleGoal};
use crate::engine::scoring::Streak;

const MAX_PIECES: usize = 6 * BAG;
/// With none cleared. The bot's boards have room for no more.
const MAX_ROWS: usize = 30;
/// A search of several bags can lose itself after one bad choice, so it is begun again this many times.
const RESTARTS: usize = 8;
/// This many shapes are tried for one that real bags can build.
const COMPARED: usize = 3;
/// No opener reaches this goal, and under it the hints still turn a T into its slot.
const OUT_OF_REACH: PuzzleGoal = PuzzleGoal { kind: GoalKind::Attack, count: 999 };

/// One try at an opener.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DealtOpener {
    pub(super) board: String,
    pub(super) queue: String,
    pub(super) goal: String,
    /// The last piece makes no feat that could be the goal, so the try is won by placing every tile.
    pub(super) ends_on_shape: bool,
    pub(super) is_mirrored: bool,
    pub(super) tiles: Vec<DealtTile>,
    /// The shape's height, with no row cleared.
    height: usize,
    /// The board with the first bag on it, as it was drawn.
    pub(super) picture: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct DealtTile {
    pub(super) piece: Piece,
    bag: usize,
    /// Rows count from the floor, with none cleared.
    #[cfg_attr(feature = "worker", tsify(type = "[number, number][]"))]
    pub(super) cells: Cells,
}

/// A shape that can be built.
struct Built {
    task: Task,
    order: Order,
    is_from_bags: bool,
}

/// Any of the complete shapes is dealt, or else the longest part of one that can be built. If they are only `guesses`
/// at what was meant, it is one with the most T-spins.
pub(super) fn deal(
    Shapes { mut complete, mut partial }: Shapes,
    guesses: bool,
    rotation: Rotation,
    random: &mut Rand32,
) -> Result<DealtOpener, Obstacle> {
    if complete.is_empty() {
        return Err(Obstacle::NoPieces);
    }
    for shapes in [&mut complete, &mut partial] {
        shapes.retain(|shape| shape.tiles.len() <= MAX_PIECES && shape.whole.height() <= MAX_ROWS);
    }
    if complete.is_empty() && partial.is_empty() {
        return Err(Obstacle::TooLong);
    }
    shuffle(&mut complete, random);
    partial.sort_by_key(|shape| Reverse(shape.tiles.len()));
    let merit =
        |built: &Built| (built.is_from_bags, if guesses { built.task.spins.iter().sum() } else { 0_u8 });
    let mut build = |shape| Built::of(shape, rotation, random);
    let compared = if guesses { complete.len() } else { COMPARED };
    let best = complete.into_iter().filter_map(&mut build).take(compared).max_by_key(merit);
    let built = best.or_else(|| partial.into_iter().find_map(build)).ok_or(Obstacle::Unbuildable)?;
    let mirrored = if random.rand_range(0..2) == 0 { built.mirrored(random) } else { None };
    Ok(built.dealt(mirrored.as_ref()))
}

impl Built {
    fn of(shape: Shape, rotation: Rotation, random: &mut Rand32) -> Option<Self> {
        // No gesture makes a half turn, so one is used only by a shape that needs it.
        let (mut task, order) = [false, true].into_iter().find_map(|half_turns| {
            let turning = Turning { rotation, half_turns, ..Turning::default() };
            let task = Task { spins: vec![0; shape.tiles.len()], shape: shape.clone(), turning };
            let order = task.order(Supply::AsDrawn, random)?;
            Some((task, order))
        })?;
        let drawn = task.keep_best_spins(order, random);
        let from_bags = (0..RESTARTS).find_map(|_| task.order(Supply::Bags, random));
        let is_from_bags = from_bags.is_some();
        let mut order = from_bags.or_else(|| task.order(Supply::Shuffled, random)).unwrap_or(drawn);
        // A piece to spare keeps the game going until the last tile is seen to be placed.
        order.queue.resize(shape.tiles.len() + 1, Piece::O);
        Some(Self { task, order, is_from_bags })
    }

    /// A deal that builds only the mirror image, if the one that is tried is such.
    fn mirrored(&self, random: &mut Rand32) -> Option<Self> {
        (self.is_from_bags && self.task.shape.start.height() == 0).then_some(())?;
        let task = Task { shape: self.task.shape.mirrored(), ..self.task.clone() };
        let order = task.order(Supply::Bags, random)?;
        let builds_both = self.task.order(Supply::Queue(&order.queue), random).is_some();
        (!builds_both).then_some(Self { task, order, is_from_bags: true })
    }

    fn dealt(&self, mirrored: Option<&Self>) -> DealtOpener {
        let mut picture = self.task.shape.start;
        for tile in self.task.shape.tiles.iter().take(BAG) {
            picture.place(tile.cells, tile.piece);
        }
        let Self { task: Task { shape, .. }, order: Order { queue, steps }, .. } = mirrored.unwrap_or(self);
        let tile = |(index, step): (usize, &Step)| {
            let tile = shape.tiles[step.tile];
            DealtTile { piece: tile.piece, bag: index / BAG, cells: tile.cells }
        };
        let goal = goal_of(steps);
        DealtOpener {
            board: write_board(&shape.start),
            queue: queue.iter().map(|piece| piece.name()).collect(),
            goal: goal.unwrap_or(OUT_OF_REACH).text(),
            ends_on_shape: goal.is_none(),
            is_mirrored: mirrored.is_some(),
            tiles: steps.iter().enumerate().map(tile).collect(),
            height: shape.whole.height(),
            picture: write_board(&picture),
        }
    }
}

impl Task {
    /// Requires of each T the best spin that any order gives it, and returns an order that has them all.
    fn keep_best_spins(&mut self, mut order: Order, random: &mut Rand32) -> Order {
        order.steps.iter().for_each(|step| self.spins[step.tile] = step.spun_rows());
        for (index, tile) in self.shape.tiles.clone().into_iter().enumerate() {
            let is_cleared =
                |y: &i8| self.shape.whole.is_full(*y as usize) && tile.cells.iter().any(|cell| cell.1 == *y);
            let most =
                if tile.piece == Piece::T { (0..MAX_ROWS as i8).filter(is_cleared).count() as u8 } else { 0 };
            let known = self.spins[index];
            let better = (known + 1..=most).rev().find_map(|rows| {
                self.spins[index] = rows;
                self.order(Supply::AsDrawn, random)
            });
            match better {
                Some(better) => order = better,
                None => self.spins[index] = known,
            }
        }
        order
    }
}

/// A goal that the last step meets and no earlier one does.
fn goal_of(steps: &[Step]) -> Option<PuzzleGoal> {
    let (last, earlier) = steps.split_last()?;
    let is_only_clear = earlier.iter().all(|step| step.rows == 0);
    let mut streak = Streak::default();
    let attack = |step: &Step| {
        u32::from(streak.lock(step.rows, step.spin, step.empties, AttackTable::Standard).attack)
    };
    let (kind, count) = match (last.spin, last.rows) {
        _ if last.empties && earlier.iter().all(|step| !step.empties) => (GoalKind::AllClear, 1),
        (Spin::Full, rows @ 1..) if is_only_clear => (GoalKind::Spin, rows.into()),
        (_, 4) if is_only_clear => (GoalKind::Quad, 1),
        (Spin::Full, 1..) | (_, 4) => (GoalKind::Attack, steps.iter().map(attack).sum()),
        _ => return None,
    };
    Some(PuzzleGoal { kind, count })
}

//! The [`Term`]s that describe a board's shape. Most of a search's time is spent here, so cells are counted
//! a plane at a time and steps a row of flags at a time, with few branches to mispredict.

use super::board::{Board, WIDTH, below, height};
use super::plane::Plane;
use super::term::Term;

/// All of a board's rows.
pub(super) type Cells = Plane<5>;

/// A board with what most terms need to know about it.
pub(super) struct Surface {
    pub(super) board: Board,
    heights: [i32; WIDTH],
    pub(super) stack: Cells,
    /// The cells with nothing above them.
    pub(super) sky: Cells,
    /// The empty cells that do have something.
    pub(super) covered: Cells,
}

/// The kinds of step from a column to the next. Each has a row of flags in one word, a bit for each column.
#[derive(Clone, Copy)]
enum Step {
    One,
    UpTwoOrMore,
    DownTwoOrMore,
    UpThreeOrMore,
    DownThreeOrMore,
}

impl Step {
    const fn flag(self, set: bool) -> u64 {
        (set as u64) << (self as usize * WIDTH)
    }

    const fn among(self, flags: u64) -> u32 {
        (flags >> (self as usize * WIDTH)) as u32 & below(WIDTH as u32)
    }
}

/// By the rise, as a byte: a step's flags, and its rows beyond three.
static STEPS: [(u64, i32); 256] = {
    let (mut steps, mut byte) = ([(0, 0); 256], 0);
    while byte < steps.len() {
        let rise = byte as i8 as i32;
        let two = Step::UpTwoOrMore.flag(rise >= 2) | Step::DownTwoOrMore.flag(rise <= -2);
        let three = Step::UpThreeOrMore.flag(rise >= 3) | Step::DownThreeOrMore.flag(rise <= -3);
        steps[byte] =
            (Step::One.flag(rise.abs() == 1) | two | three, rise.unsigned_abs().saturating_sub(3) as i32);
        byte += 1;
    }
    steps
};

impl Surface {
    #[inline(always)]
    pub(super) fn of(board: Board) -> Self {
        let heights = board.0.map(|column| height(column) as i32);
        let (stack, shadow) =
            (Cells::of(&board), Cells::of(&Board(heights.map(|height| below(height as u32)))));
        Self { board, heights, stack, sky: !shadow, covered: shadow & !stack }
    }

    #[inline(always)]
    pub(super) fn count(&self, add: &mut impl FnMut(Term, i32)) {
        add(Term::Height, height(self.stack.flattened()) as i32);
        // Every run of cells starts and ends with a change, but one at a wall joins the wall instead.
        let runs = (self.stack & !self.stack.moved(1, 0)).count() as i32;
        let at_walls = self.board.0[0].count_ones() + self.board.0[WIDTH - 1].count_ones();
        add(Term::Transitions, 2 * (runs - at_walls as i32));
        self.count_holes(add);
        let well = self.count_well(add);
        self.count_steps(well, add);
    }

    #[inline(always)]
    fn count_holes(&self, add: &mut impl FnMut(Term, i32)) {
        // Sliding in takes two open columns.
        let porch = self.sky & self.sky.moved(-1, 0);
        let holes = self.covered & !(porch.moved(-1, 0) | porch.moved(2, 0));
        let (count, rows) = (holes.count() as i32, holes.flattened());
        add(Term::Holes, count);
        add(Term::Overhangs, self.covered.count() as i32 - count);
        add(Term::Roofs, (self.covered & self.stack.moved(0, -1)).count() as i32);
        if rows == 0 {
            return;
        }
        let cover = |holes: Cells| {
            let two = holes | holes.moved(0, 1);
            (self.stack & (two | two.moved(0, 2)).moved(0, 1)).count() as i32
        };
        add(Term::HoleRows, rows.count_ones() as i32);
        add(Term::Cover, cover(holes));
        add(Term::NextCover, cover(holes & Cells::rows(1 << rows.ilog2())));
    }

    /// Returns the well: the lowest column.
    #[inline(always)]
    fn count_well(&self, add: &mut impl FnMut(Term, i32)) -> usize {
        let heights = &self.heights;
        // The column rides in the low bits, so that finding the lowest takes no branch.
        let lowest = (0..WIDTH).fold(i32::MAX, |least, x| least.min(heights[x] << 4 | x as i32));
        let (well, floor) = ((lowest & 15) as usize, (lowest >> 4) as u32);
        let gaps = !(self.stack | Cells::column(well));
        let rows = (!gaps.flattened() & !below(floor)).count_ones() as i32;
        add(Term::WellRows, rows.min(4));
        add(Term::DeepWell, (rows - 4).max(0));
        let places = [Term::WellAt0, Term::WellAt1, Term::WellAt2, Term::WellAt3, Term::WellAt4];
        add(places[well.min(WIDTH - 1 - well)], 1);
        if (1..WIDTH - 1).contains(&well) {
            let rim = heights[well - 1];
            let gap = (rim - heights[well + 1]).abs();
            let backs = |x: usize| heights.get(x).is_some_and(|&back| (1..=2).contains(&(back - rim)));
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
        let (mut flags, mut cliffs, mut beside_well) = (0, 0, 0b11 << well >> 1);
        for (x, pair) in self.heights.windows(2).enumerate() {
            let rise = if beside_well & 1 == 0 { pair[1] - pair[0] } else { 0 };
            let (step, cliff) = STEPS[usize::from(rise as u8)];
            (flags, cliffs, beside_well) = (flags | step << x, cliffs + cliff, beside_well >> 1);
        }
        let bits = |flags: u32| flags.count_ones() as i32;
        // Steps, and columns with such a step or a wall on both sides.
        let tally = |up: Step, down: Step| {
            let (up, down) = (up.among(flags), down.among(flags));
            (bits(up | down), bits((up | 1 << (WIDTH - 1)) & (down << 1 | 1)))
        };
        let (steps2, pits2) = tally(Step::UpTwoOrMore, Step::DownTwoOrMore);
        let (steps3, pits3) = tally(Step::UpThreeOrMore, Step::DownThreeOrMore);
        add(Term::Step1, bits(Step::One.among(flags)));
        add(Term::Step2, steps2 - steps3);
        add(Term::Step3, steps3);
        add(Term::Cliff, cliffs);
        add(Term::Pit2, pits2 - pits3);
        add(Term::Pit3, pits3);
        let low = |edge: usize, next: usize| {
            (self.heights[next] - self.heights[edge]).clamp(0, 2) * i32::from(edge != well)
        };
        add(Term::LowEdge, low(0, 1) + low(WIDTH - 1, WIDTH - 2));
    }
}

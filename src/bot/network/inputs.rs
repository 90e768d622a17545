//! What the network sees. Each input is a small fact that is either true or not, such as "column 3 is two rows above
//! the lowest". About sixty are true of any one state.

use crate::bot::bag::Bag;
use crate::bot::board::{Board, WIDTH, below, height};
use crate::bot::evaluation::State;
use crate::bot::term::Term;
use crate::engine::piece::Piece;

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident: $sizes:expr,)+) => {
        /// A kind of fact. Its parts are small numbers, and there is an input for each way to fill them in.
        #[derive(Clone, Copy)]
        enum Kind { $($(#[$doc])* $kind,)+ }

        /// How many values each part of each kind can have.
        const SIZES: &[&[usize]] = &[$(&$sizes),+];
    };
}

kinds! {
    /// A term of the weights that describes a state, and its count.
    Term: [Term::HeldT as usize, 12],
    /// The height of the lowest column, which is called the floor here.
    Floor: [17],
    /// A column, and its height above the floor.
    Level: [WIDTH, 12],
    /// Three columns side by side, and the two steps between them.
    Steps: [WIDTH - 2, 7, 7],
    /// A column's highest covered cell: the three cells to its left, the three to its right, and the one below.
    Nook: [8, 8, 2],
    /// That cell's column, and its height above the floor.
    NookPlace: [WIDTH, 8],
    /// The filled cells above it, and the empty ones from it down.
    NookSize: [4, 6],
    /// A row from the floor up: its gaps, how many of them are covered, and whether they lie apart.
    Row: [8, 6, 3, 2],
    /// One of the first shafts under the floor, as garbage leaves them: its column and its depth.
    Shaft: [SHAFTS, WIDTH, 4],
    /// The height of that shaft's column above the floor.
    ShaftCover: [SHAFTS, 10],
    /// The piece in reserve, or none.
    Reserve: [8],
    /// The pairs of cells on a field that is low enough for an all clear.
    Cells: [24],
    /// A piece that is in the previews, and how far off it is.
    Shown: [7, 6],
    /// A piece that isn't, and how far off the bag is likely to deal it.
    Due: [7, 15],
}

const SHAFTS: usize = 3;
const ALL_CLEAR_ROWS: u32 = 6;

/// The number of each kind's first input, and after those the number of inputs.
const STARTS: [usize; SIZES.len() + 1] = {
    let (mut starts, mut kind) = ([0; SIZES.len() + 1], 0);
    while kind < SIZES.len() {
        let (mut inputs, mut part) = (1, 0);
        while part < SIZES[kind].len() {
            inputs *= SIZES[kind][part];
            part += 1;
        }
        starts[kind + 1] = starts[kind] + inputs;
        kind += 1;
    }
    starts
};

pub(super) const INPUTS: usize = STARTS[SIZES.len()];

impl Kind {
    /// The input's number. A part that is out of range counts as the nearest that is in it.
    #[inline(always)]
    fn input<const N: usize>(self, parts: [i32; N]) -> usize {
        let sizes = SIZES[self as usize];
        let within = (0..N).fold(0, |at, i| at * sizes[i] + parts[i].clamp(0, sizes[i] as i32 - 1) as usize);
        STARTS[self as usize] + within
    }
}

/// Visits what is true of the pieces to come: those `shown`, and then what is left in the `bag`.
pub(super) fn of_pieces(shown: &[Piece], bag: Bag, mut visit: impl FnMut(usize)) {
    let left = bag.pieces().count();
    for &piece in Piece::ALL {
        let wait = if bag.pieces().any(|other| other == piece) { left / 2 } else { left + 3 };
        visit(match shown.iter().position(|&other| other == piece) {
            Some(at) => Kind::Shown.input([piece as i32, at as i32]),
            None => Kind::Due.input([piece as i32, (shown.len() + wait) as i32]),
        });
    }
}

/// Visits what is true of a state, given one of its terms.
#[inline(always)]
pub(super) fn of_term(term: Term, count: i32, visit: &mut impl FnMut(usize)) {
    if count > 0 && (term as usize) < Term::HeldT as usize {
        let steps = match term {
            Term::High | Term::Danger => (count as f32).sqrt() as i32,
            Term::Transitions => count / 4 + 1,
            Term::Height | Term::Cover => count / 2 + 1,
            _ => count,
        };
        visit(Kind::Term.input([term as i32, steps - 1]));
    }
}

/// Visits all else that is true of a state.
#[inline(always)]
pub(super) fn of_state(state: &State, visit: &mut impl FnMut(usize)) {
    let board = &state.board;
    let heights = board.0.map(|column| height(column) as i32);
    let floor = heights.iter().fold(i32::MAX, |least, &height| least.min(height));
    visit(Kind::Reserve.input([state.reserve.map_or(0, |piece| piece as i32 + 1)]));
    visit(Kind::Floor.input([floor]));
    if board.height() <= ALL_CLEAR_ROWS {
        visit(Kind::Cells.input([board.count() as i32 / 2]));
    }
    for (x, &height) in (0..).zip(&heights) {
        visit(Kind::Level.input([x, height - floor]));
    }
    for (x, &[left, middle, right]) in (0..).zip(heights.windows(3).flat_map(<[i32]>::first_chunk)) {
        visit(Kind::Steps.input([x, middle - left + 3, right - middle + 3]));
    }
    of_nooks(board, floor, visit);
    of_rows(board, floor, visit);
    of_shafts(board, floor, visit);
}

/// The covered cells from the floor up, which are what spins are built of.
#[inline(always)]
fn of_nooks(board: &Board, floor: i32, visit: &mut impl FnMut(usize)) {
    for (x, covered) in board.covered().0.into_iter().enumerate() {
        let y = height(covered) as i32 - 1;
        if y < floor {
            continue;
        }
        // The walls and the ground count as filled.
        let three =
            |x: usize| board.0.get(x).map_or(7, |&column| (u64::from(column) << 1 | 1) >> y & 7) as i32;
        let gap = y + 1 - height(board.0[x] & below(y as u32)) as i32;
        visit(Kind::Nook.input([three(x.wrapping_sub(1)), three(x + 1), three(x) & 1]));
        visit(Kind::NookPlace.input([x as i32, y - floor]));
        visit(Kind::NookSize.input([height(board.0[x]) as i32 - y - 2, gap - 1]));
    }
}

#[inline(always)]
fn of_rows(board: &Board, floor: i32, visit: &mut impl FnMut(usize)) {
    let (gaps, covered) = (!*board, board.covered());
    let starts = Board(std::array::from_fn(|x| gaps.0[x] & if x == 0 { !0 } else { board.0[x - 1] }));
    // Each row's count lies in four bits of one word, so all the rows are added up at once.
    let counts =
        |cells: Board| cells.0.iter().map(|&column| SPREAD[(column >> floor) as u8 as usize]).sum::<u32>();
    let (gaps, covered, starts) = (counts(gaps), counts(covered), counts(starts));
    for row in 0..(board.height() as i32 - floor).min(8) {
        let count = |counts: u32| (counts >> (4 * row) & 15) as i32;
        visit(Kind::Row.input([row, count(gaps) - 1, count(covered), count(starts) - 1]));
    }
}

/// A byte with each of its bits moved to a place four times as high.
static SPREAD: [u32; 256] = {
    let (mut spread, mut byte) = ([0; 256], 1);
    while byte < spread.len() {
        spread[byte] = spread[byte >> 1] << 4 | byte as u32 & 1;
        byte += 1;
    }
    spread
};

#[inline(always)]
fn of_shafts(board: &Board, floor: i32, visit: &mut impl FnMut(usize)) {
    let mut top = floor;
    for nth in 0..SHAFTS as i32 {
        let gap = |y: i32| board.0.iter().position(|column| column >> y & 1 == 0);
        let Some(x) = (top > 0).then(|| gap(top - 1)).flatten() else { return };
        let bottom = height(board.0[x] & below(top as u32)) as i32;
        visit(Kind::Shaft.input([nth, x as i32, top - bottom - 1]));
        visit(Kind::ShaftCover.input([nth, height(board.0[x]) as i32 - floor]));
        top = bottom;
    }
}

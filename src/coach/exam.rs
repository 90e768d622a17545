//! Games with known answers, for the tests and the benchmark: scripted players, some of whose pieces land a
//! column off. The labels follow from the script and from the engine's field, never from the review.

use oorandom::Rand32;

use super::hindsight::is_clean;
use super::review::Review;
use super::style::Style;
use crate::bot::job::Job;
use crate::bot::opponent::taps;
use crate::bot::route::Route;
use crate::bot::{Budget, Move, Search, Situation, Spin};
use crate::engine::event::Happened;
use crate::engine::field::{Block, RowSet};
use crate::engine::named;
use crate::{Action, Game, Input, Lines, Mode, Options, Recorder, Side};

const PIECES: usize = 100;
/// Pieces from one misdrop to the soonest next, and that a lasting one's gap stays for.
const SPACING: usize = 25;
const LASTING: usize = 4;

named! {
    pub enum Player {
        /// Plain drops, flat in nine columns, with quads in the tenth. It covers no cell unless it must.
        Stacker = "quad stacker",
        Sprinter = "sprinter",
        Spinner = "T-spin stacker",
        Digger = "digger",
    }
}

/// What the review made of some games. Each pair is the moves that it marked, and all of that kind.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// Misdrops with a gap that was still covered when the fourth piece after came.
    pub misdrops: [usize; 2],
    /// How many of those it didn't mark, and the player went on to make a setup of, to spin into, or to open by spins and quads alone.
    pub spared: usize,
    /// Moves with nothing covered before or after them.
    pub sound: [usize; 2],
    /// Every move of the games with no misdrop, those that cover cells on purpose included.
    pub meant: [usize; 2],
}

pub struct Script {
    pub replay: Vec<u8>,
    /// Whether any cell was covered, before each move and after the last.
    covered: Vec<bool>,
    lasting: Vec<usize>,
    /// The misdrops that a spin or a quad was made of.
    redeemed: Vec<usize>,
}

impl Player {
    pub const EACH: &[Self] = Self::ALL;

    /// Its own search, narrower than the coach's, so that the two often differ.
    fn choose(self, situation: &Situation) -> Option<Move> {
        let (style, nodes) = match self {
            Self::Stacker => (Style::Quads, 1500),
            Self::Sprinter | Self::Digger => (Style::Lines, 4000),
            Self::Spinner => (Style::Spins, 20_000),
        };
        let mut firsts = situation.moves();
        if self == Self::Stacker {
            firsts.retain(|&first| situation.board.is_plain_drop(first));
            let must_cover = !firsts.iter().any(|&first| is_clean(situation.board, first));
            firsts.retain(|&first| must_cover || is_clean(situation.board, first));
        }
        Search::among(&firsts, situation, style.weights(), Budget::nodes(nodes)).best()
    }

    /// A game of a hundred pieces, with misdrops if it `slips`.
    pub fn play(self, seed: u32, slips: bool) -> Script {
        let (mode, lines) = match self {
            Self::Stacker | Self::Spinner => (Mode::Ultra, None),
            Self::Sprinter => (Mode::Sprint, Some(Lines::Count(100))),
            Self::Digger => (Mode::Dig, Some(Lines::Count(100))),
        };
        let mut recorder =
            Recorder::new(Options { lines, ..Options::new(mode, seed) }).expect("valid options");
        let (mut dice, mut covered, mut lasting) = (Rand32::new(seed.into()), Vec::new(), Vec::new());
        // The last misdrop, and those of its gaps that are still covered.
        let (mut last, mut gaps) = (None, Vec::new());
        // Whether a row above them has gone by a plain clear.
        let (mut burned, mut redeemed) = (false, Vec::new());
        let mut setup = Setup::default();
        while let Some(situation) = Situation::of(recorder.game()) {
            let (index, before) = (covered.len(), covered_cells(recorder.game()));
            covered.push(!before.is_empty());
            lasting.extend(last.filter(|last| index == last + LASTING && !gaps.is_empty()));
            let Some(meant) = self.choose(&situation).filter(|_| index < PIECES) else { break };
            let is_due = slips && (last.map_or(8, |last| last + SPACING)..PIECES - 8).contains(&index);
            let slip = beside(&situation, meant, if dice.rand_range(0..2) == 0 { -1 } else { 1 });
            let slip = slip.filter(|_| is_due && dice.rand_range(0..3) == 0);
            press(&mut recorder, &situation, slip.unwrap_or(meant));
            let game = recorder.game();
            let (now, rows) = (covered_cells(game), cleared(game));
            let floor = gaps.iter().map(|&(_, y)| y).min().filter(|_| slip.is_none());
            let is_hard = meant.spin != Spin::None || rows.count_ones() == 4;
            let is_dug = floor.is_some_and(|floor| rows >> floor != 0);
            let spins_in = rows != 0
                && slip.is_none()
                && meant.spin != Spin::None
                && meant.cells().iter().any(|&(x, y)| gaps.contains(&(x as usize, y as usize)));
            setup.follow(&situation, slip, meant, game);
            burned = slip.is_none() && (burned || is_dug && !is_hard);
            gaps = if slip.is_some() {
                let old = shifted(before, game);
                last = Some(index);
                now.into_iter().filter(|cell| !old.contains(cell)).collect()
            } else {
                shifted(gaps, game).into_iter().filter(|cell| now.contains(cell)).collect()
            };
            redeemed
                .extend(last.filter(|_| spins_in || setup.worked || is_dug && !burned && gaps.is_empty()));
        }
        Script { replay: recorder.replay(), covered, lasting, redeemed }
    }

    /// Reviews a game with misdrops and one without for each seed.
    pub fn score(self, seeds: std::ops::Range<u32>) -> Score {
        let mut score = Score::default();
        for (seed, slips) in seeds.flat_map(|seed| [(seed, false), (seed, true)]) {
            let Script { replay, covered, lasting, redeemed } = self.play(seed, slips);
            let findings = Review::new(&replay, None).and_then(Job::finish).expect("a whole replay");
            for index in 0..covered.len() - 1 {
                let is_marked = findings.mistakes.iter().any(|mistake| mistake.index == index);
                score.spared +=
                    usize::from(lasting.contains(&index) && redeemed.contains(&index) && !is_marked);
                let kinds = [
                    (&mut score.misdrops, lasting.contains(&index)),
                    (&mut score.sound, !covered[index] && !covered[index + 1]),
                    (&mut score.meant, !slips),
                ];
                for ([marked, all], _) in kinds.into_iter().filter(|&(_, is)| is) {
                    (*marked, *all) = (*marked + usize::from(is_marked), *all + 1);
                }
            }
        }
        score
    }
}

/// Follows the last misdrop, to see whether the player makes a setup of it: a wall or roof of a T-spin double or triple
/// within seven pieces, or part of a bag on an empty field that leads to one by its 16th piece.
#[derive(Default)]
struct Setup {
    cells: Vec<(usize, usize)>,
    /// The pieces since the field was last empty, and how many there were before the misdrop.
    age: usize,
    misdrop_age: usize,
    worked: bool,
}

impl Setup {
    fn follow(&mut self, before: &Situation, slip: Option<Move>, meant: Move, game: &Game) {
        self.age = if before.board.is_empty() { 0 } else { self.age + 1 };
        // A misdrop from before an all clear has no part in what follows.
        self.misdrop_age = if self.age == 0 { usize::MAX } else { self.misdrop_age };
        let rows = cleared(game);
        let is_wall = |&(x, y): &(usize, usize)| {
            let touches = |&(tx, ty): &(i8, i8)| x.abs_diff(tx as usize) <= 1 && y.abs_diff(ty as usize) <= 1;
            rows >> y & 1 == 1 || meant.cells().iter().any(touches)
        };
        if let Some(slip) = slip {
            let cells = slip.cells().map(|(x, y)| (x as usize, y as usize)).into();
            *self = Self { cells, age: self.age, misdrop_age: self.age, worked: false };
        } else if meant.spin == Spin::Full && rows.count_ones() >= 2 && self.age > self.misdrop_age {
            self.worked |= self.age <= self.misdrop_age + 7 && self.cells.iter().any(is_wall);
            self.worked |= self.misdrop_age < 7 && self.age < 16;
        }
        self.cells.retain(|&(_, y)| rows >> y & 1 == 0);
        self.cells = shifted(std::mem::take(&mut self.cells), game);
    }
}

/// Empty cells under a player's piece, with no garbage between.
fn covered_cells(game: &Game) -> Vec<(usize, usize)> {
    let field = &game.position.field;
    let gaps = |x| {
        let column =
            (0..field.height()).rev().take_while(move |&y| field.code(x, y) != Block::Garbage.code());
        let is_empty = move |&y: &usize| field.code(x, y) == 0;
        column.skip_while(is_empty).filter(is_empty).map(move |y| (x, y))
    };
    (0..game.width()).flat_map(gaps).collect()
}

/// Where cells are after the last lock's clear and garbage.
fn shifted(mut cells: Vec<(usize, usize)>, game: &Game) -> Vec<(usize, usize)> {
    let happened: Vec<_> = since_lock(game).collect();
    for (_, y) in &mut cells {
        for kind in happened.iter().rev() {
            match *kind {
                Happened::Clear { rows, .. } => *y -= (rows & ((1 << *y) - 1)).count_ones() as usize,
                Happened::Garbage(rows) => *y += usize::from(rows),
                _ => {}
            }
        }
    }
    cells
}

/// The rows that the last lock cleared.
fn cleared(game: &Game) -> RowSet {
    let rows = |kind| if let Happened::Clear { rows, .. } = kind { Some(rows) } else { None };
    since_lock(game).find_map(rows).unwrap_or(0)
}

/// Newest first.
pub(super) fn since_lock(game: &Game) -> impl Iterator<Item = Happened> {
    game.events.iter().rev().map(|event| event.kind).take_while(|kind| !matches!(kind, Happened::Lock { .. }))
}

/// The same drop one column across, if it covers a cell and the move that was meant doesn't.
fn beside(situation: &Situation, meant: Move, across: i8) -> Option<Move> {
    let board = situation.board;
    let columns = |placed: Move, dx: i8| placed.cells().map(|(x, y)| (x + dx, y - placed.cells()[0].1));
    let is_slip = |&other: &Move| {
        (other.piece, other.spin, columns(other, 0)) == (meant.piece, Spin::None, columns(meant, across))
            && board.is_plain_drop(other)
    };
    situation
        .moves()
        .into_iter()
        .find(is_slip)
        .filter(|&slip| is_clean(board, meant) && !is_clean(board, slip))
}

/// Makes a move by taps, all in one millisecond so that gravity has no say.
pub(super) fn press(recorder: &mut Recorder, situation: &Situation, placed: Move) {
    let route = Route::to(placed, recorder.game(), situation).expect("a move that was generated");
    let time = i64::from(recorder.game().time()) + 10;
    for action in taps(&route).into_iter().chain([Action::HardDrop]) {
        for input in [Input::Press(action), Input::Release(action)] {
            recorder.input(Side::Player, input, time).expect("a plain key");
        }
    }
}

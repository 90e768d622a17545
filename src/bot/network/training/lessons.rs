//! Makes lessons, by wandering from search to search through games with garbage.

use std::sync::Arc;

use oorandom::Rand32;

use crate::bot::bag::Bag;
use crate::bot::board::{Board, WIDTH};
use crate::bot::evaluation::State;
use crate::bot::judge::Judge;
use crate::bot::network::Network;
use crate::bot::search::{Budget, LOST, Search};
use crate::bot::situation::Situation;
use crate::engine::piece::Piece;

/// The states in one lesson.
pub(super) const RIVALS: usize = 4;
/// The piece in play and the previews.
pub(super) const IN_SIGHT: usize = 6;
const LESSONS_A_GAME: u32 = 60;
const LESSONS_AVERAGED: f32 = 2000.0;
/// In rows of attack.
const TOP_OUT_COST: f32 = 25.0;
/// The rows that can rise in six pieces, each as likely as the next: in a quiet game, and in a duel.
const DRIPS: &[u8] = &[0, 0, 1, 1, 1];
const BURSTS: &[u8] = &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 4, 4, 5, 5, 6, 7, 8, 10];
/// One attack's rows share a hole.
const ROWS_A_HOLE: u8 = 5;

/// States that were rivals in one search. They meet the same pieces and garbage, so luck is no part of how they differ.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub(super) states: [State; RIVALS],
    pub(super) worths: [f32; RIVALS],
    /// The pieces that come, and what was left in the bag before them.
    pub(super) pieces: [Piece; IN_SIGHT],
    pub(super) bag: Bag,
}

pub(super) struct Lessons {
    dice: Rand32,
    nodes: u32,
    rivals: [State; RIVALS],
    pieces: [Piece; IN_SIGHT],
    bag: Bag,
    garbage: &'static [u8],
    left_in_game: u32,
    /// The mean of what searches have found lately. It is taken off, so that a usual state stays worth nothing.
    usual: f32,
}

impl Lessons {
    /// Each search tries so many placements.
    pub(super) fn new(seed: u64, nodes: u32) -> Self {
        let (rivals, pieces) = ([Situation::default().start().0; RIVALS], [Piece::I; IN_SIGHT]);
        let dice = Rand32::new(seed);
        Self {
            dice,
            nodes,
            rivals,
            pieces,
            bag: Bag::FULL,
            garbage: DRIPS,
            left_in_game: 0,
            usual: IN_SIGHT as f32,
        }
    }

    /// Searches from each rival, under the garbage of the pieces that the search places, and goes on from the best.
    pub(super) fn next(&mut self, network: &Arc<Network>) -> Lesson {
        if self.left_in_game == 0 {
            self.begin_game();
        }
        self.left_in_game -= 1;
        let judge = Judge::by(network.clone(), self.bag_after(IN_SIGHT));
        let rows = self.pick(self.garbage);
        let holes = [self.roll(WIDTH), self.roll(WIDTH)];
        let placed = 2 + self.roll(IN_SIGHT - 1);
        let found = self.rivals.map(|state| {
            let board = state.board.raised(rows.min(ROWS_A_HOLE), holes[0]);
            self.search(board.raised(rows.saturating_sub(ROWS_A_HOLE), holes[1]), &state, &judge, placed)
        });
        let worths =
            found.each_ref().map(|(worth, _)| worth.map_or(-TOP_OUT_COST, |worth| worth - self.usual));
        let lesson = Lesson { states: self.rivals, worths, pieces: self.pieces, bag: self.bag };
        self.usual += worths[0] / LESSONS_AVERAGED;

        let best = (0..RIVALS).max_by(|&a, &b| worths[a].total_cmp(&worths[b])).unwrap_or(0);
        match &found[best] {
            (Some(_), beam) => self.go_on(beam, placed),
            (None, _) => self.left_in_game = 0,
        }
        lesson
    }

    /// The best worth that a search finds, unless every line loses, and its beam once so many pieces are `placed`.
    fn search(&self, board: Board, state: &State, judge: &Judge, placed: usize) -> (Option<f32>, Vec<State>) {
        let situation = Situation {
            board,
            queue: self.pieces.to_vec(),
            hold: state.reserve,
            combo: state.combo.into(),
            chain: state.chain,
            ..Situation::default()
        };
        let mut search = Search::judged(&situation, Some(judge.clone()), Budget::nodes(self.nodes));
        let beam = search.beam_after(placed);
        search.advance(u32::MAX);
        let best = search.ranking().first().map(|&(_, worth)| worth).filter(|&worth| worth > LOST / 2);
        (best.map(|worth| worth as f32 / 100.0), beam)
    }

    fn begin_game(&mut self) {
        let reserve = self.pick(Piece::ALL);
        self.bag = Bag::FULL.without(reserve);
        self.deal_from(0);
        self.rivals = [State { reserve: Some(reserve), ..Situation::default().start().0 }; RIVALS];
        self.garbage = self.pick(&[DRIPS, BURSTS, BURSTS, BURSTS]);
        self.left_in_game = LESSONS_A_GAME;
    }

    /// The next rivals are the best of a beam, and others from further and further down it.
    fn go_on(&mut self, beam: &[State], placed: usize) {
        let reaches: [usize; RIVALS] = [0, 8, 30, usize::MAX];
        self.rivals = reaches.map(|reach| match reach.min(beam.len() - 1) {
            0 => beam[0],
            reach => beam[1 + self.roll(reach)],
        });
        self.bag = self.bag_after(placed);
        self.pieces.rotate_left(placed);
        self.deal_from(IN_SIGHT - placed);
    }

    fn deal_from(&mut self, first: usize) {
        for at in first..IN_SIGHT {
            self.pieces[at] = self.pick(&self.bag_after(at).pieces().collect::<Vec<_>>());
        }
    }

    fn bag_after(&self, dealt: usize) -> Bag {
        self.bag.after(&self.pieces[..dealt])
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.dice.rand_range(0..sides as u32) as usize
    }

    fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.roll(among.len())]
    }
}

impl Lesson {
    /// The same lesson in a mirror, where it is as good as true.
    pub(super) fn mirrored(mut self) -> Self {
        let mirror = |piece| match piece {
            Piece::S => Piece::Z,
            Piece::Z => Piece::S,
            Piece::L => Piece::J,
            Piece::J => Piece::L,
            other => other,
        };
        for state in &mut self.states {
            state.board.0.reverse();
            state.reserve = state.reserve.map(mirror);
        }
        Self { pieces: self.pieces.map(mirror), bag: Bag::of(self.bag.pieces().map(mirror)), ..self }
    }
}
